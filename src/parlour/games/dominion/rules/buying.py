# parlour: compiled, optimised
"""Buying a card or an Event, and the deck of single cards from which a card may let one be bought."""

from parlour.games.dominion.model import log
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import BUY_PHASE_END, BUYING, EVENT, GAINED, PER_GAME, Card
from parlour.games.dominion.model.retyping import retype
from parlour.games.dominion.model.state import ACTION_PHASE, BUY_PHASE, Market
from parlour.games.dominion.rules.hooks import Hooks
from parlour.games.dominion.rules.moments import Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.questions import DRAW_NEXT, FOR_SALE, GET, PAY, BuyPhase
from parlour.games.dominion.rules.triggers import settle
from parlour.games.dominion.rules.zones import DISCARD
from parlour.kernel.asks import Asking, Flow


def buy(you: Player, card: Card, gainer: Player) -> Flow | None:
    """Spend a Buy: at once where nothing can trigger, else by the flow returned."""
    state = you.state
    state.buys -= 1
    state.has_bought = True
    if state.events is not None:
        state.say(log.BOUGHT if gainer is you else log.BOUGHT_FOR, you.seat, card, gainer.seat)
    _pay(you, card)
    if card.types & EVENT:
        return _hold_event(you, card)
    card = state.take_from_pile(card)
    if state.heard & (BUYING | GAINED):
        return _complete_purchase(you, card, gainer, True)
    gainer.put(card, DISCARD)
    if gainer is you:
        state.gained_now += (card,)
    return None


def _pay(you: Player, card: Card) -> None:
    you.state.coins -= you.state.cost(card)
    if not card.price.only_coins:
        you.state.potions -= card.price.potions
        you.take_debt(card.price.debt)


def _hold_event(buyer: Player, event: Card) -> Flow:
    state, you = buyer.state, buyer.acting(event, None)
    state.bought_events = (*state.bought_events, event)
    if event.once == PER_GAME:
        you.zones.markers = tuple(sorted([*you.zones.markers, event.name]))
    state.log_depth += 1
    you.add_counters(event.actions, event.buys, event.coins)
    if event.effect is not None:
        yield from you.resolve(event.effect(you))
    if event.retypes is not None:
        retype(state)
    state.log_depth -= 1


def _complete_purchase(you: Player, card: Card, gainer: Player, from_pile: bool) -> Flow:
    """The card is reserved while the buy's triggers resolve, so that they cannot take it."""
    state = you.state
    overpaid: Cost | None = None
    state.reserved = card
    if card.overpay and gainer is you:
        overpaid = yield from _overpay(you.acting(card, None), card)
    if state.heard & BUYING:
        yield from settle(you, Occasion(BUYING, you.seat, [card]))
    state.reserved = None
    yield from gainer.receive(card, DISCARD, True, from_pile, overpaid)


def _overpay(you: Player, card: Card) -> Asking[Cost | None]:
    state, coins, potions = you.state, 0, 0
    if state.coins:
        text = "overpay by how many coins?"
        coins = yield from you.choose_amount("overpay", text, lambda: state.coins, lambda: card, PAY)
        state.coins -= coins
    if state.potions:
        text = "overpay by how many Potions?"
        potions = yield from you.choose_amount("pour", text, lambda: state.potions, lambda: card, PAY)
        state.potions -= potions
    if not (coins or potions):
        return None
    overpaid = Cost(coins, potions)
    state.say(log.OVERPAID, you.seat, str(overpaid))
    return overpaid


def return_to_actions(you: Player) -> Flow:
    """End this player's Buy phase at once, if it is that, for another Action phase."""
    state = you.state
    if you.seat == state.active and state.phase == BUY_PHASE:
        yield from settle(you, Occasion(BUY_PHASE_END, you.seat, []))
        state.phase, state.has_bought, state.phase_gains = ACTION_PHASE, False, 0
        state.say(log.BACK_TO_ACTIONS, you.seat)


def open_market(you: Player, count: int) -> list[Card]:
    """Turn up cards of the market's deck. `close_market` must follow, and is given what this returns."""
    state, market = you.state, you.state.market
    if market is None or not market.cards:
        return []
    left = max(len(market.cards) - count, 0)
    shown = market.cards[left:][::-1]
    state.market = Market(market.cards[:left], min(market.known, left), market.shown + shown)
    state.commit()
    state.say(log.REVEALED, you.seat, tuple(shown))
    return shown


def close_market(you: Player, shown: list[Card]) -> Flow:
    """Let one of the cards be bought without a Buy, and put the others under the deck."""
    state, left = you.state, shown.copy()
    sold = [card for card in left if you.seat == state.active and BuyPhase(you).can_pay(card)]
    card = yield from you.pick_among("purchase", "you may buy one of these.", sold, GET, True, FOR_SALE)
    if card is not None:
        hooks: Hooks[Player] | None = state.hooks
        seat = you.seat
        if hooks is not None:
            seat = yield from hooks.customer(you, card)
        left.remove(card)
        _put_away(you, card, False)
        state.say(log.BOUGHT if seat == you.seat else log.BOUGHT_FOR, you.seat, card, seat)
        _pay(you, card)
        yield from _complete_purchase(you, card, you.giving_to(seat), False)
    while left:
        card = left[0]
        if len(left) > 1:
            text = "put a card under the deck; the last one ends at the bottom."
            card = yield from you.pick_among("return", text, left, DRAW_NEXT, False, FOR_SALE)
        assert card is not None
        left.remove(card)
        _put_away(you, card, True)
        state.say(log.PUT_UNDER, you.seat, card, you.card)


def _put_away(you: Player, card: Card, under_the_deck: bool) -> None:
    market = you.state.market
    assert market is not None
    back = [card] if under_the_deck else []
    shown = [each for each in market.shown if each is not card]
    you.state.market = Market(back + market.cards, market.known + len(back), shown)
