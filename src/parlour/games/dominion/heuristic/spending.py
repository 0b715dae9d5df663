"""Which card to buy or gain: the most valuable, with an eye on the end of the game."""

from __future__ import annotations

from collections.abc import Callable
from itertools import combinations
from typing import Final, TypeAlias

from parlour.games.dominion.card import Card
from parlour.games.dominion.heuristic import standing
from parlour.games.dominion.heuristic.outlook import Outlook

Lead: TypeAlias = Callable[[list[Card]], float]
"""By how much the player would win if the game ended once they had gained these cards."""

_DECISIVE: Final = 100.0


def merit(deck: Outlook, card: Card, lead: Lead) -> float:
    """The value of taking a card from the Supply now."""
    state, value = deck.state, deck.value(card)
    if deck.gains_left > 2:
        return value
    if standing.would_end(state, card):
        margin = lead([card])
        return value + (_DECISIVE if margin > 0 else -_DECISIVE if margin < 0 else 0.0)
    # The last but one hands the game to a rival who takes the last, unless it puts us far enough ahead.
    if standing.is_penultimate(state, card) and lead([card]) < card.points:
        for other in state.on_offer():
            if 0 < other.points < card.points and state.cost(other) <= state.cost(card) and lead([other]) > 0:
                return min(value, deck.value(other) - 0.01)
    return value


def to_buy(deck: Outlook, affordable: list[Card], lead: Lead) -> Card | None:
    state = deck.state
    if 0 < deck.gains_left <= state.buys and state.buys > 1:
        finisher = _winning_finish(deck, affordable, lead)
        if finisher is not None:
            return finisher
    merits = [merit(deck, card, lead) for card in affordable]
    best: Card | None = None
    most = 0.0
    for place, card in enumerate(affordable):
        if merits[place] <= 0:
            continue
        total = merits[place]
        if state.buys > 1:
            # Of two orders of the same pair, the better card goes first.
            total = total * 1.001 + _second(deck, card, affordable, merits)
        if total > most:
            best, most = card, total
    return best


def _second(deck: Outlook, first: Card, affordable: list[Card], merits: list[float]) -> float:
    """The most that another Buy gets from the change."""
    state, most = deck.state, 0.0
    change = state.coins - state.cost(first)
    for place, card in enumerate(affordable):
        if state.cost(card) <= change and (card is not first or state.left(card) > 1):
            # A second copy was valued as if it were the first.
            most = max(most, merits[place] / 2 if card is first and not card.points else merits[place])
    return most


def _winning_finish(deck: Outlook, affordable: list[Card], lead: Lead) -> Card | None:
    """The first of some purchases that would end the game with a win, if there are any."""
    state = deck.state
    low = [card for card in affordable if standing.pile_size(state, card) <= state.buys]
    ways = [[card] for card in low if standing.decides(state, card)]
    ways += [
        list(piles) for piles in combinations(low, max(state.layout.piles_to_end - state.empty_piles(), 1))
    ]
    for way in ways:
        cards = [card for card in way for _ in range(standing.pile_size(state, card))]
        coins = state.coins - sum([state.cost(card) for card in cards])
        if coins >= 0 and len(cards) <= state.buys:
            # The points are bought first, so that the last card is seen to win when its moment comes.
            cards = _points_for(deck, affordable, cards, coins, state.buys - len(cards)) + cards
            if lead(cards) > 0:
                return cards[0]
    return None


def _points_for(
    deck: Outlook, affordable: list[Card], taken: list[Card], coins: int, buys: int
) -> list[Card]:
    """The Victory cards that the change buys, best first."""
    state = deck.state
    bought: list[Card] = []
    for card in sorted(affordable, key=lambda each: -state.points(each, deck.seat)):
        left = state.left(card) - taken.count(card) if state.points(card, deck.seat) > 0 else 0
        while left > 0 and len(bought) < buys and state.cost(card) <= coins:
            bought.append(card)
            coins -= state.cost(card)
            left -= 1
    return bought
