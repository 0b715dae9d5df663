"""Choosing the ten Kingdom piles: a recommended list, chance, or ten names as people type them."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from parlour.games.dominion.card import Card
from parlour.games.dominion.catalogue import CARDS, card_named, key
from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.rng import Rng
from parlour.kernel.settings import Setting

SIZE = 10
RANDOM = "random"


@dataclass(frozen=True)
class Kingdom:
    """A choice of piles. It has no slug if it was typed, and no cards if they are left to chance."""

    slug: str
    name: str
    cards: tuple[Card, ...]

    def deal(self, rng: Rng) -> tuple[Card, ...]:
        if self.cards:
            return self.cards
        cards = kingdom_cards()
        rng.shuffle(cards)
        return tuple(cards[:SIZE])


def kingdom_cards() -> list[Card]:
    return [card for card in CARDS.values() if card.expansion != "Basic"]


@cache
def recommended() -> dict[str, Kingdom]:
    """The publisher's recommended kingdoms, by slug."""
    with Path(__file__).with_name("data").joinpath("kingdoms.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return {
        row["slug"]: Kingdom(row["slug"], row["name"], ten_cards(row["cards"].split("+"))) for row in rows
    }


def ten_cards(names: Iterable[object]) -> tuple[Card, ...]:
    cards: list[Card] = []
    allowed = kingdom_cards()
    for name in names:
        card = card_named(name)
        if card not in allowed:
            raise ParlourError(f"{card} is not a Kingdom card.")
        if card in cards:
            raise ParlourError(f"The kingdom names {card} twice.")
        cards.append(card)
    if len(cards) != SIZE:
        raise ParlourError(f"A kingdom has {SIZE} cards, not {len(cards)}.")
    return tuple(cards)


@cache
def _by_key() -> dict[str, Kingdom]:
    named = {key(slug.replace("-and-", "-")): kingdom for slug, kingdom in recommended().items()}
    named |= {key(slug): kingdom for slug, kingdom in recommended().items()}
    return {**named, RANDOM: Kingdom(RANDOM, "Random", ())}


class KingdomSetting(Setting):
    def read(self, value: Any) -> Kingdom:
        if isinstance(value, str):
            if key(value) in _by_key():
                return _by_key()[key(value)]
            names = [name for name in re.split(r"[,;\n\t]", value) if key(name)]
            if len(names) < 2 and key(value) not in CARDS:
                hint = suggestion(value, [*recommended(), RANDOM])
                raise ParlourError(
                    f"There is no kingdom {quoted(value)}.{hint or ' Name ten cards, or say random.'}"
                )
            value = names
        if not isinstance(value, list | tuple):
            raise self.refuse(value, "a kingdom's name, 'random' or ten cards.")
        return Kingdom("", "Your own", ten_cards(value))

    def write(self, value: Kingdom) -> str:
        return value.slug or ", ".join(map(str, value.cards))
