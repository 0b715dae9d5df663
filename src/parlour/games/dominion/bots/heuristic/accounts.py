"""What may come before the purchase of a card: repaying Debt, spending Coffers, and Events."""

from parlour.games.dominion.bots.heuristic import plays, spending
from parlour.games.dominion.bots.heuristic.hand import Hand
from parlour.games.dominion.model.pieces import BIG_HAND, Card, Move
from parlour.games.dominion.rules.questions import REPAY_DEBT, SPEND_COFFERS, BuyPhase

_SAVED = 0.6
"""The coins that a Coffers is worth by being kept for a turn that needs it."""
_WORTHWHILE = 0.05


def first_move(hand: Hand, ask: BuyPhase) -> Move | None:
    state, zones = hand.state, hand.zones
    if zones.debt:
        if state.coins:
            return REPAY_DEBT
        return SPEND_COFFERS if zones.coffers and state.buys else None
    if state.buys and coffers_to_spend(hand):
        return SPEND_COFFERS
    event = _event(hand, ask)
    return None if event is None else event.buying


def coffers_to_spend(hand: Hand) -> int:
    coins = hand.state.coins
    saved = 0.0 if hand.deck.gains_left <= 2 else _SAVED
    worths = [hand.basket(coins + count) - saved * count for count in range(hand.zones.coffers + 1)]
    return worths.index(max(worths))


def event_value(hand: Hand, event: Card) -> float:
    """The points that buying an Event is worth now, by its gist unless it judges for itself."""
    deck = hand.deck
    appeal = event.knack.appeal
    value = (plays.option(hand, event.gist) if appeal is None else appeal(hand)) / deck.taste.lasting
    if event.knack.value is not None:
        value = event.knack.value(deck, value)
    return value - spending.borrowing(deck, event)


def before_treasures(hand: Hand, ask: BuyPhase) -> Move | None:
    """An Event that is worth more, with the Treasures left in the hand, than all that they would buy."""
    for event in ask.events():
        if event.knack.timing == BIG_HAND:
            bought = hand.basket(hand.coins) / hand.deck.taste.lasting
            if event_value(hand, event) > bought + _WORTHWHILE:
                return event.buying
    return None


def _event(hand: Hand, ask: BuyPhase) -> Card | None:
    """An Event that, with what could still be bought after it, beats the best card."""
    state, deck, events = hand.state, hand.deck, ask.events()
    if not events:
        return None
    card = spending.to_buy(deck, spending.affordable(ask))
    best, most = None, _WORTHWHILE
    if card is not None:
        most = spending.merit(deck, [card]) - spending.borrowing(deck, card)
    for event in events:
        value = event_value(hand, event)
        if value > _WORTHWHILE and state.buys + event.buys > 1 and not event.price.debt:
            value += hand.purchase(state.coins - event.cost + event.coins) / deck.taste.lasting
        if value > most:
            best, most = event, value
    return best
