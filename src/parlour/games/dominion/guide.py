"""Dominion for a newcomer."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from parlour.games.dominion.components.cards.dark_ages_piles import SHELTERS
from parlour.games.dominion.components.catalogue import CARDS, LANDSCAPES, card_named
from parlour.games.dominion.display.faces import face
from parlour.games.dominion.display.picker import cost_names
from parlour.games.dominion.model.pieces import (
    BANE,
    EVENT,
    FERRIED,
    LANDMARK,
    MARKET,
    PRIZE,
    RESERVE,
    REWARD,
    Card,
)
from parlour.render import Entry, Guide, Scene, Topic

_EDITIONS: dict[tuple[int, ...], str] = {(1,): " First edition only.", (2,): " Second edition only."}

# The lessons on the further sets, each with the cards that call for it.
_LESSONS: dict[str, Callable[[Card], object]] = {
    "potions": lambda card: card.price.potions,
    "debt": lambda card: card.price.debt or "Debt" in card.text,
    "coffers": lambda card: "Coffers" in card.text,
    "overpay": lambda card: card.overpay,
    "events": lambda card: card.has(EVENT),
    "landmarks": lambda card: card.has(LANDMARK),
    "tavern": lambda card: card.has(RESERVE) or "Tavern" in card.text,
    "tokens": lambda card: card.expansion == "Adventures" and "token" in card.text,
    "split": lambda card: card.split,
    "outside": lambda card: card.draws in (BANE, FERRIED) or card.has(PRIZE | REWARD),
    "market": lambda card: card.draws == MARKET,
    "possession": lambda card: card.name == "Possession",
}


def _in_game(view: Mapping[str, Any]) -> set[Card]:
    """The piles, their cards, and the Events and Landmarks, without the basic cards."""
    piles = [card_named(name) for name in (*view["kingdom"], *view["spare"], *view.get("landscapes", ()))]
    return {*piles, *(card for pile in piles if pile.mixed for card in pile.kin)}


def _occasion(scene: Scene) -> str:
    """What of the further sets is new about a decision."""
    verbs = {option.partition(" ")[0] for option in scene.options}
    if scene.decision is None or scene.decision.kind not in ("action", "buy"):
        return next((verb for verb in ("call", "overpay", "bid") if verb in verbs), "")
    if "possessed" in scene.details:
        return "possessed"
    player = scene.view["players"][scene.view["active"]]
    if account := next((name for name in ("debt", "coffers") if name in player), ""):
        return account
    return "event" if any(f"buy {name}" in scene.options for name in scene.view.get("landscapes", ())) else ""


class DominionGuide(Guide):
    rules = "dominion/rules.html"
    faces = "dominion/cards.html"
    legible = True

    def texts(self, topic: Topic) -> Mapping[str, str]:
        """The cards that a variant words differently."""
        return {}

    def purpose(self, scene: Scene) -> str:
        aim: str = scene.details.get("aim", "")
        own = scene.view["active"] if "possessed" in scene.details else scene.seat
        return (aim or _occasion(scene)) if scene.details.get("owner") in (None, own) else "theirs"

    def context(self, topic: Topic) -> Mapping[str, Any]:
        texts = self.texts(topic)
        seen = {*topic.view["trash"], *(name for player in topic.view["players"] for name in player["owns"])}
        here = _in_game(topic.view)
        return {
            "lessons": {
                name for name, needs in _LESSONS.items() if not topic.at_table or any(map(needs, here))
            },
            "face": lambda name: face(name, texts.get(name, "")),
            "shelters": any(card.name in seen for card in SHELTERS),
        }

    def cards(self, topic: Topic, faces: Any) -> Iterator[Entry]:
        texts, here = self.texts(topic), _in_game(topic.view)
        cards = [*CARDS.values(), *LANDSCAPES.values()]
        sets = list(dict.fromkeys(card.expansion for card in cards))
        for card in sorted(
            cards,
            key=lambda card: (
                sets.index(card.expansion),
                card.types & (EVENT | LANDMARK),
                card.outlay,
                card.name,
            ),
        ):
            printed, edition = face(card.name, texts.get(card.name, "")), _EDITIONS.get(card.editions, "")
            cost = "" if card.has(LANDMARK) else f", costing {card.price}"
            yield Entry(
                card.name,
                card.expansion,
                faces.still(printed),
                f"{', '.join(printed.types)}{cost}. {printed.rules}{edition}",
                {"Set": [card.expansion], "Type": printed.types, "Cost": cost_names(card)},
                card in here,
            )


GUIDE = DominionGuide()
