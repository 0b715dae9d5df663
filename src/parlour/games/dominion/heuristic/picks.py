"""Picking a card, by what the question says that the pick is for."""

from collections.abc import Callable

from parlour.games.dominion import questions
from parlour.games.dominion.card import Card
from parlour.games.dominion.heuristic.hand import Hand
from parlour.games.dominion.heuristic.outlook import is_terminal
from parlour.games.dominion.mover import HAND, LOOKING
from parlour.games.dominion.questions import Pick

Appeal = Callable[[Hand, Pick, Card], float]
"""What picking a card is worth, where picking none is worth 0."""


def best_of(cards: list[Card], appeal: Callable[[Card], float], optional: bool) -> Card | None:
    best = max(cards, key=appeal)
    return None if optional and appeal(best) <= 0 else best


def pick(hand: Hand, ask: Pick, cards: list[Card]) -> Card | None:
    appeal = APPEALS[ask.aim]
    return best_of(cards, lambda card: appeal(hand, ask, card), ask.optional)


def _lose(hand: Hand, ask: Pick, card: Card) -> float:
    if ask.owner is not None and ask.owner.seat != ask.seat:
        return hand.deck.value(card)
    if ask.kind == "trash":
        return hand.riddance(card, ask.place == HAND)
    return -hand.use(card) if ask.place == HAND else -hand.next_use(card)


def _redraw(hand: Hand, ask: Pick, card: Card) -> float:
    return hand.deck.density - (hand.use(card) if ask.place == HAND else hand.next_use(card)) + 0.15


def _upgrade(hand: Hand, ask: Pick, card: Card) -> float:
    return hand.trade(card, ask.amount) + (3 + card.cost / 100 if ask.only else 0)


def _cash(hand: Hand, ask: Pick, card: Card) -> float:
    return ask.amount + _lose(hand, ask, card)


def _draw_next(hand: Hand, ask: Pick, card: Card) -> float:
    if ask.place == LOOKING:
        return -hand.next_use(card)
    return hand.next_use(card) - hand.deck.density


def _skip(hand: Hand, ask: Pick, card: Card) -> float:
    return 1 if hand.actions == 0 or (is_terminal(card) and hand.spare <= 0) else -1


APPEALS: dict[str, Appeal] = {
    questions.LOSE: _lose,
    questions.REDRAW: _redraw,
    questions.UPGRADE: _upgrade,
    questions.CASH: _cash,
    questions.DRAW_NEXT: _draw_next,
    questions.SKIP: _skip,
}
