"""Defining cards, and finding them by name as people type it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypedDict, Unpack

from parlour.games.dominion.card import Card
from parlour.games.dominion.state import DominionState
from parlour.kernel.errors import ParlourError, quoted, suggestion

CARDS: dict[str, Card] = {}
"""Every card, by its `key`. Importing `cards` fills it."""


class Details(TypedDict, total=False):
    cards: int
    actions: int
    buys: int
    coins: int
    points: int
    text: str
    """What the card does beyond its plain bonuses and points."""
    editions: tuple[int, ...]
    score: Callable[[DominionState, int], int]
    """The points of one copy for the given seat, where they vary."""
    discount: Callable[[DominionState], int]


def key(name: object) -> str:
    """A name without its case, spaces, hyphens and apostrophes."""
    return "".join(filter(str.isalnum, str(name).casefold()))


def card_named(name: object) -> Card:
    card = CARDS.get(key(name))
    if card is None:
        raise ParlourError(f"There is no card {quoted(name)}.{suggestion(name, map(str, CARDS.values()))}")
    return card


@dataclass(frozen=True)
class Expansion:
    """Defines the cards of one set."""

    name: str

    def plain(self, name: str, cost: int, types: int, **details: Unpack[Details]) -> Card:
        """A card that does nothing when played but give its bonuses."""
        card = CARDS[key(name)] = Card(len(CARDS), name, self.name, cost, types)
        for field, value in details.items():
            setattr(card, field, value)
        return card

    def card(
        self, cost: int, types: int, name: str = "", **details: Unpack[Details]
    ) -> Callable[[Callable[[Any], Any]], Card]:
        """Decorates an effect, which takes the `Player` and may be a generator. Its name is the card's."""

        def define(effect: Callable[[Any], Any]) -> Card:
            card = self.plain(name or effect.__name__.replace("_", " ").title(), cost, types, **details)
            card.effect = effect
            return card

        return define
