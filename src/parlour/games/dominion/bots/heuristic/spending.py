# parlour: compiled
"""Which card to buy or gain: the most valuable, with an eye on the end of the game."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.bots.heuristic import standing
from parlour.games.dominion.bots.heuristic.evaluation import Evaluation
from parlour.games.dominion.bots.heuristic.finishing import winning_finish
from parlour.games.dominion.model.pieces import BUYING, CURSE, Card
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.questions import BuyPhase

_DECISIVE: Final = 100.0


def affordable(ask: BuyPhase) -> list[Card]:
    return [card for card in ask.you.state.on_offer() if ask.can_buy(card)]


def merit(deck: Evaluation, gained: list[Card]) -> float:
    """The value of taking the first of these cards from the Supply now, and the others with it."""
    state, card, value = deck.state, gained[0], 0.0
    for each in gained:
        value += deck.value(each)
    if deck.gains_left > 2:
        return value
    if standing.would_end(state, card):
        margin = deck.lead(gained)
        return value + (_DECISIVE if margin > 0 else -_DECISIVE if margin < 0 else 0.0)
    # The last but one hands the game to a rival who takes the last, unless it puts us far enough ahead.
    if standing.is_penultimate(state, card) and deck.lead(gained) < card.points:
        for other in deck.offers():
            if (
                0 < other.points < card.points
                and state.cost(other) <= state.cost(card)
                and deck.lead([other]) > 0
            ):
                return min(value, deck.value(other) - 0.01)
    return value


def _with_penalties(state: DominionState, card: Card) -> list[Card]:
    """The card, and a Curse for each token on its pile that waits for a buyer."""
    gained = [card]
    for (source, slot), count in state.tokens.items():
        for trigger in source.triggers:
            if trigger.moment == BUYING and slot == state.layout.slot(card):
                gained += [each for each in state.on_offer() if each.types & CURSE] * count
    return gained


def would_curse_into_a_loss(deck: Evaluation, card: Card) -> bool:
    """Whether an Attack might hand out the last cards of the pile that ends a game that we are losing."""
    state = deck.state
    if not card.gist.junks or state.empty_piles() + 1 != state.layout.piles_to_end:
        return False
    return 0 < deck.junk_left(card) < state.players and deck.lead([]) < -1


def contenders(deck: Evaluation, cards: list[Card]) -> list[Card]:
    """The cards that somebody might want, best first."""
    ranks = sorted([(-merit(deck, [card]), place) for place, card in enumerate(cards) if card.outlay > 1])
    return [cards[place] for _, place in ranks]


def to_gain(deck: Evaluation, cards: list[Card], optional: bool, from_supply: bool) -> Card | None:
    best: Card | None = None
    most = 0.0 if optional else -10 * _DECISIVE
    for card in cards:
        value = merit(deck, [card]) if from_supply else deck.value(card)
        if value > most:
            best, most = card, value
    return best


def borrowing(deck: Evaluation, card: Card) -> float:
    """The points that the Debt of a purchase costs. What this turn's change repays is as good as free."""
    if not card.price.debt:
        return 0.0
    owed = max(card.price.debt + deck.state.cost(card) - deck.state.coins, 0)
    return owed / deck.taste.lasting


def to_buy(deck: Evaluation, cards: list[Card]) -> Card | None:
    state = deck.state
    if 0 < deck.gains_left <= state.buys and state.buys > 1:
        finisher = winning_finish(deck, cards)
        if finisher is not None:
            return finisher
    merits = [merit(deck, _with_penalties(state, card) if state.tokens else [card]) for card in cards]
    if not state.layout.classic:
        merits = [merits[place] - borrowing(deck, card) for place, card in enumerate(cards)]
    best: Card | None = None
    most = 0.0
    for place, card in enumerate(cards):
        total = merits[place]
        if total > 0 and state.buys > 1:
            # Of two orders of the same pair, the better card goes first.
            total = total * 1.001 + _second(state, card, cards, merits)
        if total > most:
            best, most = card, total
    return best


def _second(state: DominionState, first: Card, cards: list[Card], merits: list[float]) -> float:
    """The most that another Buy gets from the change."""
    change, most = state.coins - state.cost(first), 0.0
    for place, card in enumerate(cards):
        if state.cost(card) <= change and (card is not first or state.left(card) > 1):
            # A second copy was valued as if it were the first.
            most = max(most, merits[place] / 2 if card is first and not card.points else merits[place])
    return most
