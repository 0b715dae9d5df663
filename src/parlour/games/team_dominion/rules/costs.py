# parlour: compiled
"""The six ways to pay for a pass or a claim."""

from typing import Final

from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.zones import HAND
from parlour.games.team_dominion.model import log
from parlour.games.team_dominion.rules.players import state_of
from parlour.games.team_dominion.rules.questions import TeamAsk, TeamMove
from parlour.kernel.asks import Asking, Flow

CARD: Final = "card"
ACTION: Final = "action"
BUY: Final = "buy"
NEXT_ACTION: Final = "next action"
NEXT_BUY: Final = "next buy"
NEXT_CARD: Final = "next card"
WORDS: Final = {
    CARD: "a spare card",
    ACTION: "a spare Action",
    BUY: "a spare Buy",
    NEXT_ACTION: "the next turn's Action",
    NEXT_BUY: "the next turn's Buy",
    NEXT_CARD: "the first card of the next hand",
}
PAYMENTS: Final = {cost: TeamMove(f"pay {cost}") for cost in WORDS}


def payable(you: Player, passing: bool = False) -> list[str]:
    """The costs that can be paid now, by public facts alone. A card that is being passed cannot pay."""
    state, zones = state_of(you), you.zones
    spare_cards = len(zones.hand) - passing
    reserved = state.rules.only_granted_counters
    costs = [CARD] if spare_cards > 0 else []
    if state.actions > state.own_actions * reserved:
        costs.append(ACTION)
    if state.buys > state.own_buys * reserved:
        costs.append(BUY)
    costs += [NEXT_ACTION, NEXT_BUY]
    if spare_cards or zones.deck or zones.discard or set(zones.in_play) - set(state.staying()):
        costs.append(NEXT_CARD)
    return [cost for cost in costs if (you.seat, cost) not in state.owed] if state.owed else costs


def can_pay(you: Player, passing: bool = False) -> bool:
    """A player who owes nothing can always promise something of the next turn."""
    return (you.seat, NEXT_BUY) not in state_of(you).owed or bool(payable(you, passing))


def choose_cost(you: Player, text: str, passing: bool = False) -> Asking[str]:
    costs = payable(you, passing)
    move = yield TeamAsk(you.seat, "cost", text, lambda: [PAYMENTS[cost] for cost in costs])
    return next(cost for cost in costs if PAYMENTS[cost] == move)


def pay(you: Player, cost: str) -> Flow:
    state = state_of(you)
    state.say(log.PAID, you.seat, WORDS[cost])
    if cost == CARD and state.rules.trash_spare_card:
        yield from you.trash_from_hand("Trash a card, as the cost.")
    elif cost == CARD:
        spare = yield from you.pick("discard", "Discard a card, as the cost.")
        yield from you.discard([spare] if spare else [], HAND)
    elif cost == ACTION:
        state.actions -= 1
    elif cost == BUY:
        state.buys -= 1
    else:
        state.owed += ((you.seat, cost),)


def apply_at_turn_start(you: Player) -> None:
    state = state_of(you)
    if state.settle_debt(you.seat, NEXT_ACTION):
        state.actions -= 1
        state.own_actions = 0
        state.say(log.SHORT_OF, you.seat, "Action")
    if state.settle_debt(you.seat, NEXT_BUY):
        state.buys -= 1
        state.own_buys = 0
        state.say(log.SHORT_OF, you.seat, "Buy")


def apply_to_new_hand(you: Player) -> None:
    if state_of(you).settle_debt(you.seat, NEXT_CARD):
        you.drop(you.zones.hand[:1], HAND)
