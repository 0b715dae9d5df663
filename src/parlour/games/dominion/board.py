"""Dominion at the table."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from markupsafe import Markup

from parlour.games.dominion.catalogue import CARDS
from parlour.games.dominion.faces import face
from parlour.games.dominion.kingdoms import SIZE, kingdom_cards, recommended
from parlour.games.dominion.seating import Seating, card_in
from parlour.kernel.narration import listing
from parlour.render import Board, Points, Scene, Standing

if TYPE_CHECKING:
    from rich.console import RenderableType

SHOW_MOAT = "show Moat"
PLAY_TREASURES = "play treasures"

_LABELS = {PLAY_TREASURES: "Play Treasures", "end actions": "Go on to buying"}


class DominionBoard(Board):
    template = "dominion/board.html"
    styles: ClassVar[Sequence[str]] = ("dominion/cards.css", "dominion/board.css", "dominion/picker.css")
    art = "dominion/art.html"
    seating: ClassVar[type[Seating]] = Seating

    def context(self, scene: Scene) -> Mapping[str, Any]:
        return {"table": self.seating(scene), "face": face}

    def status(self, scene: Scene) -> str:
        active = scene.view["active"]
        if scene.result or scene.decision:
            return super().status(scene)
        if scene.waiting == (active,):
            return f"{scene.names[active]} is {'buying' if scene.view['phase'] == 'buy' else 'playing'}."
        whose = "Your turn" if active == scene.seat else f"{scene.names[active]} is playing"
        return f"{whose}. {super().status(scene)}"

    def label(self, scene: Scene, option: str) -> str:
        if option == "done" and not scene.view.get("picked"):
            return "No, thanks"
        if option.startswith("topdeck ") and option[8:] == card_in(option):
            return f"Put {option[8:]} on the deck"
        return _LABELS.get(option) or super().label(scene, option)

    def confirm(self, scene: Scene, option: str) -> str:
        if option == "end actions":
            playable = [card_in(each) for each in scene.options if each.startswith("play ")]
            return f"You can still play {listing(playable)}. Go on all the same?" if playable else ""
        if option == "buy Curse":
            return "A Curse only costs you a point. Buy it all the same?"
        if option.startswith("buy ") and PLAY_TREASURES in scene.options:
            return "Treasures cannot be played after a buy. Buy without playing yours?"
        return self._unspent(scene) if option == "end turn" else ""

    def _unspent(self, scene: Scene) -> str:
        view = scene.view
        money = view["coins"] + self.seating(scene).money_in_hand
        for name, pile in view["supply"].items():
            # An early Estate and the like are often rightly left.
            worthwhile = face(name).cost >= (2 if "Action" in face(name).types else 3)
            if worthwhile and pile["count"] and pile["cost"] <= money and view["buys"]:
                return f"You still have ${money} to spend. End your turn all the same?"
        return ""

    def standing_answers(self, scene: Scene) -> Sequence[Standing]:
        answers = [Standing(PLAY_TREASURES, "Always play my plain Treasures")]
        if "Moat" in scene.view["supply"]:
            answers.append(Standing(SHOW_MOAT, "Always show Moat", SHOW_MOAT in scene.options))
        return answers

    def automatic(self, scene: Scene) -> str | None:
        standing = [option for option in scene.options if option in scene.standing]
        return standing[0] if standing else super().automatic(scene)

    def pauses(self, scene: Scene) -> bool:
        return not (scene.decision and scene.decision.kind == "buy")

    def breakdown(self, scene: Scene) -> Sequence[Points]:
        held = [{each["card"]: each for each in player["points"]} for player in scene.view["players"]]
        names = sorted({name for own in held for name in own}, key=lambda name: (-face(name).cost, name))
        return [
            Points(
                name,
                [own[name]["count"] * own[name]["each"] if name in own else 0 for own in held],
                [f"{own[name]['count']} × {own[name]['each']}" if name in own else "" for own in held],
            )
            for name in names
        ]

    def log_text(self, text: str) -> str:
        return _with_cards(text)

    def terminal(self, scene: Scene) -> RenderableType:
        from parlour.games.dominion.terminal import table

        return table(self.seating(scene))

    def picker(self, setting: str) -> tuple[str, Mapping[str, Any]] | None:
        if setting != "kingdom":
            return None
        cards = sorted(kingdom_cards(), key=lambda card: (card.cost, card.name))
        sets = list(dict.fromkeys(card.expansion for card in kingdom_cards()))
        presets: dict[str, list[Any]] = {}
        for kingdom in recommended().values():
            used = {card.expansion for card in kingdom.cards}
            presets.setdefault(" and ".join(name for name in sets if name in used), []).append(kingdom)
        return "dominion/picker.html", {
            "catalogue": cards,
            "presets": presets,
            "sets": sets,
            "types": sorted({kind for card in cards for kind in card.type_names()}),
            "costs": list(dict.fromkeys(f"Costs {card.cost}" for card in cards)),
            "size": SIZE,
            "face": face,
        }


@cache
def _card_names() -> re.Pattern[str]:
    longest_first = sorted((card.name for card in CARDS.values()), key=len, reverse=True)
    return re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})\b")


def _with_cards(text: str) -> Markup:
    named = Markup('<span class="dom-name is-{}" data-zoom="{}">{}</span>')
    return Markup().join(
        named.format(face(part).tint, part, part) if place % 2 else part
        for place, part in enumerate(_card_names().split(text))
    )


BOARD = DominionBoard()
