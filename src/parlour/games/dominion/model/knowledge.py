# parlour: compiled
"""What others know of a player's cards. A fact is a lower bound: a viewer is sure of one such card."""

from collections.abc import Iterable
from typing import TypeAlias

from parlour.games.dominion.model.pieces import Card, place_of

Facts: TypeAlias = tuple[tuple[int, Card], ...]


def known_to(facts: Facts, viewer: int) -> list[Card]:
    return [card for who, card in facts if who == viewer]


def with_card(facts: Facts, viewers: Iterable[int], card: Card) -> Facts:
    """After these viewers saw the card enter the hand."""
    return facts + tuple([(viewer, card) for viewer in viewers])


def after_showing(facts: Facts, viewers: Iterable[int], cards: list[Card]) -> Facts:
    """After these cards were shown together, and stayed in the hand."""
    unmatched = list(facts)
    for fact in [(viewer, card) for viewer in viewers for card in cards]:
        if fact in unmatched:
            unmatched.remove(fact)
        else:
            facts = (*facts, fact)
    return facts


def without_card(facts: Facts, card: Card | None) -> Facts:
    """After a card left the hand. If it left unseen (`None`), it may have been any one that was known."""
    kept: list[tuple[int, Card]] = []
    dropped: list[tuple[int, Card]] = []
    for fact in facts:
        if (card is None or fact[1] is card) and fact not in dropped:
            dropped.append(fact)
        else:
            kept.append(fact)
    return tuple(kept) if dropped else facts


def less(cards: list[Card], gone: list[Card]) -> list[Card]:
    """The cards, less one copy for each that is gone."""
    left = cards.copy()
    for card in gone:
        place = place_of(left, card)
        if place >= 0:
            left.pop(place)
    return left
