# parlour: compiled
"""How near the Supply is to ending the game, and what its cards would score."""

from __future__ import annotations

from parlour.games.dominion.model.bounds import LOTS
from parlour.games.dominion.model.pieces import Card
from parlour.games.dominion.model.state import DominionState


def price(state: DominionState, card: Card) -> int:
    """The least that a card may cost later in the turn, if no effect is left to lower prices."""
    return state.cost(card) if card.discount is None else 0


def to_empty(state: DominionState, slot: int) -> int:
    """How many cards must leave a pile for it alone to end the game; `LOTS` if it cannot."""
    pile = state.layout.piles[slot]
    return max(state.supply[slot] - pile.goal, 0) if pile.decides or pile.goal else LOTS


def is_near(state: DominionState, deciding: int, takes: int) -> bool:
    """A quick test that the end may be so many cards away: from a deciding pile, or from any."""
    low, layout = 0, state.layout
    for slot, left in enumerate(state.supply):
        if left <= takes:
            low += 1
            if left <= deciding and layout.piles[slot].decides:
                return True
    return layout.goal > 0 or (low >= layout.piles_to_end and to_pile_out(state) <= takes)


def to_pile_out(state: DominionState) -> int:
    """The fewest cards that must leave the Supply for enough piles to be empty."""
    total, taken = 0, 0
    supply = state.supply
    for _ in range(state.layout.piles_to_end):
        fewest, bit = LOTS, 0
        for slot in range(len(supply)):
            if supply[slot] < fewest and not taken >> slot & 1:
                fewest, bit = supply[slot], 1 << slot
        total, taken = total + fewest, taken | bit
    return total


def best_gain(state: DominionState, seats: list[int], coins: int) -> int:
    """The most points that one card of at most this price brings to one of these seats."""
    best = 0
    for slot in range(len(state.supply)):
        card = state.layout.piles[slot].card
        if state.supply[slot] and (card.points > 0 or card.score is not None or card.mixed):
            if price(state, card) > coins + (1 if card.mixed else 0):
                continue
            for each in card.kin if card.mixed else (card,):
                best = max(best, each.points)
            if card.score is not None:
                for seat in seats:
                    best = max(best, state.points(card, seat) + 1)
    return best


def scorers(state: DominionState, seats: list[int]) -> int:
    """How many of these seats' cards score by their other cards. One gain adds at most a point to each."""
    count = 0
    for card in state.layout.kingdom:
        if card.score is not None:
            for seat in seats:
                count += state.zones[seat].count(card)
    return count
