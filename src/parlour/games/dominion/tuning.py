"""Trying other numbers on the cards, for the lab's sweeps.

Rules and bots know a card by its identity, so a copy with other numbers would not be that card to them.
The card itself is changed instead, in this process and for the length of a batch of games.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import RLock

from parlour.authoring import ParlourError, Settings, quoted, suggestion
from parlour.games.dominion.components.catalogue import CATALOGUE, MIXED, card_named
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import ACTION, EVENT, KINGDOM, LANDMARK, LANDSCAPE, TREASURE, Card

Cell = tuple[str, str, str]
"""A card's name, one of its numbers and a value, as they were typed."""

_MOST = 30
_ONE_AT_A_TIME = RLock()


def check(cells: Sequence[Cell], settings: Settings | None) -> list[str]:
    """The names of the cards. Where the settings deal the kingdom, each must be one that they can deal."""
    cards = [_read(cell)[0] for cell in cells]
    possible = settings["kingdom"].possible() if settings else None
    for card in cards if possible is not None and not any(each.draws for each in possible) else ():
        pile = next((pile for pile in MIXED.values() if card in pile.kin), card)
        if pile.role in (KINGDOM, LANDSCAPE) and pile not in (possible or ()):
            raise ParlourError(
                f"{card} is not in the kingdom, so the sweep would change nothing. "
                f'Add --set "kingdom=random with {pile}".'
            )
    return [card.name for card in cards]


@contextmanager
def tuned(cells: Sequence[Cell]) -> Iterator[None]:
    changes = [
        (each, column, value) for card, column, value in map(_read, cells) for each in _sharing(card, column)
    ]
    with _ONE_AT_A_TIME:
        before = [(card, column, getattr(card, column)) for card, column, _ in changes]
        try:
            _set(changes)
            yield
        finally:
            _set(before)


def _columns(card: Card) -> list[str]:
    if card.has(EVENT):
        return ["cost", "actions", "buys", "coins"]
    bonuses = ["cards", "actions", "buys", "coins"] * card.has(ACTION | TREASURE)
    return ["cost", *bonuses, *["points"] * (card.score is None)]


def _read(cell: Cell) -> tuple[Card, str, int]:
    card, column, value = card_named(cell[0]), cell[1].strip().casefold(), cell[2].strip()
    if card in MIXED.values():
        raise ParlourError(f"{card} is a pile of differing cards. Sweep one of them, such as {card.kin[0]}.")
    if card.has(LANDMARK):
        raise ParlourError(f"{card} is a Landmark, which has no cost or bonus to sweep.")
    if column not in (columns := _columns(card)):
        raise ParlourError(f"{card} has no number {quoted(cell[1])} to sweep.{suggestion(column, columns)}")
    least = -_MOST if column == "points" else 0
    if not re.fullmatch(r"-?[0-9]{1,2}", value) or not least <= int(value) <= _MOST:
        raise ParlourError(
            f"{card}.{column} must be a whole number from {least} to {_MOST}, not {quoted(value)}."
        )
    return card, column, int(value)


def _sharing(card: Card, column: str) -> list[Card]:
    """The card, its twin with other types, and the split pile that has its cost."""
    piles = [pile for pile in MIXED.values() if pile.split and pile.kin[0] is card and column == "cost"]
    return [card, *card.kin, *piles]


def _set(changes: list[tuple[Card, str, int]]) -> None:
    for card, column, value in changes:
        if column == "cost":
            card.outlay += value - card.cost
            card.price = Cost(value, card.price.potions, card.price.debt)
        setattr(card, column, value)
    CATALOGUE.changed()
