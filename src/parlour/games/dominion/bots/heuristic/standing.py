# parlour: compiled
"""Facts that both kinds of bot go by: what is held, how near the end is, and who is known to be ahead."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.model.knowledge import less
from parlour.games.dominion.model.pieces import Card
from parlour.games.dominion.model.state import DominionState, as_known_to
from parlour.games.dominion.model.zones import Zones
from parlour.games.dominion.rules.questions import is_plain_treasure

_FAR: Final = 1000


def unpicked(zones: Zones) -> list[Card]:
    """The hand, without the cards that have been picked to leave it."""
    return zones.hand[: len(zones.hand) - zones.picks] if zones.picked is zones.hand else zones.hand


def picked(zones: Zones) -> list[Card]:
    cards = zones.picked
    return [] if cards is None else cards[len(cards) - zones.picks :]


def all_plain(treasures: list[Card]) -> bool:
    for card in treasures:  # noqa: SIM110 (a loop compiles to much less than a generator)
        if not is_plain_treasure(card):
            return False
    return True


def dearest(cards: list[Card]) -> Card:
    best = cards[0]
    for card in cards:
        if card.outlay > best.outlay or (card.outlay == best.outlay and card.number > best.number):
            best = card
    return best


def choosy_card(state: DominionState) -> Card | None:
    """A card on offer that is not sold to everybody, so that a poor Treasure may be better left unplayed."""
    for card in state.layout.kingdom:
        if card.unbuyable is not None and state.left(card):
            return card
    return None


def rivals(state: DominionState, seat: int) -> list[int]:
    return [other for other in range(state.players) if other != seat]


def score_with(state: DominionState, seat: int, gained: list[Card]) -> int:
    """A seat's score if it had these cards too. They are lent to it, since some cards score by the others."""
    if state.layout.talliers:
        state = as_known_to(state, seat)
    buried = state.zones[seat].buried
    buried.extend(gained)
    score = state.score(seat)
    del buried[len(buried) - len(gained) :]
    return score


class Tallies:
    """The points that Landmarks and their like reckon for a seat at one moment, which are slow to count."""

    def __init__(self, state: DominionState, seat: int) -> None:
        self._known: Final = as_known_to(state, seat)
        self._seat: Final = seat
        self._now: Final = self._known.tallied(seat)
        self._added: Final[dict[int, int]] = {}

    def added_by(self, card: Card) -> int:
        """What one more copy of a card would add."""
        if card.number not in self._added:
            buried = self._known.zones[self._seat].buried
            buried.append(card)
            self._added[card.number] = self._known.tallied(self._seat) - self._now
            buried.pop()
        return self._added[card.number]


def tallied_by(state: DominionState, seat: int, card: Card) -> int:
    """What a Landmark's points would lose with one copy fewer."""
    known = as_known_to(state, seat)
    before, zones = known.tallied(seat), known.zones[seat]
    stand_in = Zones(seat, [], less(zones.owned(), [card, *[aside.card for aside in zones.aside]]), [], [])
    stand_in.aside = zones.aside
    known.zones[seat] = stand_in
    after = known.tallied(seat)
    known.zones[seat] = zones
    return before - after


def lead(state: DominionState, seat: int, gained: list[Card]) -> float:
    """By how much a seat with these gains would win if the game ended. Fewer turns count half a point."""
    mine, turns = score_with(state, seat, gained), state.zones[seat].turns
    least = float(_FAR)
    for other in rivals(state, seat):
        theirs = state.zones[other].turns
        tie_break = 0.0 if turns == theirs else 0.5 if turns < theirs else -0.5
        least = min(least, mine - state.known_score(other, seat) + tie_break)
    return least


def pile_size(state: DominionState, card: Card) -> int:
    """The size of the Supply pile that the card belongs to."""
    slot = state.layout.slot(card)
    return state.supply[slot] if slot >= 0 else 0


def decides(state: DominionState, card: Card) -> bool:
    slot = state.layout.slot(card)
    return slot >= 0 and state.layout.piles[slot].decides


def gains_to_end(state: DominionState) -> int:
    """The fewest gains that would end the game."""
    fewest = _FAR
    smallest = [_FAR] * state.layout.piles_to_end
    for slot in range(len(state.supply)):
        count = state.supply[slot]
        if state.layout.piles[slot].decides:
            fewest = min(fewest, count)
        elif count < smallest[-1]:
            place = len(smallest) - 1
            while place > 0 and smallest[place - 1] > count:
                smallest[place] = smallest[place - 1]
                place -= 1
            smallest[place] = count
    total = 0
    for count in smallest:
        total += count
    return min(fewest, total)


def would_end(state: DominionState, card: Card) -> bool:
    """Whether gaining the card from the Supply would end a game that would otherwise go on."""
    if pile_size(state, card) != 1:
        return False
    last_pile = decides(state, card) or state.empty_piles() + 1 >= state.layout.piles_to_end
    return last_pile and gains_to_end(state) > 0


def is_penultimate(state: DominionState, card: Card) -> bool:
    """Whether gaining the card would leave one of a pile that ends the game."""
    return pile_size(state, card) == 2 and decides(state, card)
