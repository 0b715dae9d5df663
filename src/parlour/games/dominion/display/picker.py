"""What the lobby's kingdom picker offers, and what it shows for a text."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from parlour.authoring import ParlourError, Settings
from parlour.games.dominion.components.catalogue import CATALOGUE, LANDSCAPES, key
from parlour.games.dominion.components.kingdom_text import DRAWN, RANDOM, SIZE, read_request
from parlour.games.dominion.components.kingdoms import (
    ALL,
    LONGEST,
    Kingdom,
    KingdomSetting,
    kingdom_cards,
    set_named,
)
from parlour.games.dominion.display.faces import face
from parlour.games.dominion.model.pieces import BANE, LANDMARK, Card
from parlour.render import Picked

FROM_ALL = f"{RANDOM} from {ALL}"


def cost_names(card: Card) -> list[str]:
    """Each part of a card's cost, as a filter calls it."""
    price = card.price
    coins = [str(card.cost)] if (card.cost or price.only_coins) and not card.has(LANDMARK) else []
    return [*coins, *["Potion"] * bool(price.potions), *["Debt"] * bool(price.debt)]


def _sets() -> list[str]:
    return list(dict.fromkeys(card.expansion for card in (*kingdom_cards(), *LANDSCAPES.values())))


def catalogue(kingdoms: Iterable[Kingdom]) -> dict[str, Any]:
    cards = sorted(kingdom_cards(), key=lambda card: (card.outlay, card.name))
    cards += sorted(LANDSCAPES.values(), key=lambda card: (card.types, card.outlay, card.name))
    presets: dict[str, list[Kingdom]] = {}
    for kingdom in kingdoms:
        sets = kingdom.sets.replace(" 1", " (1st edition)").replace(" 2", " (2nd edition)")
        presets.setdefault(sets, []).append(kingdom)
    costs = {name for card in cards for name in cost_names(card)}
    return {
        "catalogue": cards,
        "presets": presets,
        "sets": _sets(),
        "from_all": FROM_ALL,
        "types": sorted({kind for card in cards for kind in card.type_names()}),
        "costs": [f"Costs {name}" for name in sorted(costs, key=lambda name: (len(name), name))],
        "cost_names": cost_names,
        "size": SIZE,
        "face": face,
    }


def picked(setting: KingdomSetting, text: str, settings: Settings) -> Picked:
    problem, bane = "", None
    try:
        bane = setting.read(text).bane
    except ParlourError as error:
        problem = str(error)
    preset = setting.preset(text)
    if preset:
        text = RANDOM if preset.pool else ", ".join(preset.listed())
    request = read_request(text[:LONGEST])
    extras = request.extras.items()
    drawn = request.drawn | ({BANE: bane} if bane else {})
    cards = [card for card in request.cards if card not in drawn.values()]
    return Picked(
        [card.name for card in (sorted(cards, key=lambda card: card.outlay) if preset else cards)],
        preset.slug if preset else FROM_ALL if key(text) == key(FROM_ALL) else "",
        {
            "from": list(dict.fromkeys(name for item in request.sets for name in _spelled(item))),
            "with": [
                *map(str, request.landscapes),
                *(f"{DRAWN[kind]}: {pile}" for kind, pile in drawn.items()),
                *(name for name, wanted in extras if wanted),
            ],
            "without": [*map(str, request.banned), *(name for name, wanted in extras if not wanted)],
        },
        request.chance,
        problem,
        " ".join(
            f"More settings turns {words} {settings[name]}, whatever the kingdom says."
            for name, words in (("colonies", "Platinum and Colony"), ("shelters", "Shelters"))
            if settings[name] != "auto"
        ),
    )


def _spelled(item: str) -> list[str]:
    """A set or an edition as the picker's controls spell it."""
    with suppress(ParlourError):
        name, edition = set_named(item)
        if name == ALL:
            added = [expansion.name for expansion in CATALOGUE.added]
            return [*(each for each in _sets() if each not in added), *[f"edition {edition}"] * bool(edition)]
        return [f"{name or 'edition'} {edition}" if edition else name]
    return [item]
