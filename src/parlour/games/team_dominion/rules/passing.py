# parlour: compiled
"""Passing a card to the teammate, and stealing it on its way."""

from parlour.games.dominion.model import log as dominion_lines
from parlour.games.dominion.model.ownership import hand_over
from parlour.games.dominion.model.pieces import ACTION, REACTION, Card, ordered
from parlour.games.dominion.model.zones import Aside
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.playing import play, react
from parlour.games.dominion.rules.zones import HAND
from parlour.games.team_dominion.model import log
from parlour.games.team_dominion.model.state import TRANSIT, mate_of
from parlour.games.team_dominion.rules import costs
from parlour.games.team_dominion.rules.players import state_of, teammate
from parlour.games.team_dominion.rules.questions import (
    ATTACK_EVERYBODY,
    ATTACK_OPPONENTS,
    BLOCK,
    DONE,
    PASS,
    STEALS,
    TeamAsk,
    TeamMove,
)
from parlour.kernel.asks import Asking, Flow


def can_pass(you: Player) -> bool:
    return bool(you.zones.hand) and costs.can_pay(you, passing=True)


def pass_a_card(you: Player) -> Flow:
    zones = you.zones
    text = "Pick the card to pass, face down."
    you.hold((yield TeamAsk(you.seat, PASS, text, lambda: _each(PASS, zones.hand))).card, HAND)
    cost = yield from costs.choose_cost(you, "Choose how to pay for the pass.", passing=True)
    [card] = you.release()
    you.take(card, HAND, openly=False)
    zones.aside += (Aside(card, TRANSIT, False, None),)
    you.state.say(dominion_lines.PASSED, you.seat, card, mate_of(you.seat))
    yield from costs.pay(you, cost)


def _each(verb: str, cards: list[Card]) -> list[TeamMove]:
    return [TeamMove(verb, card) for card in ordered(cards, distinct=True)]


def deliver(you: Player) -> None:
    passer = teammate(you)
    for aside in passer.asides(TRANSIT):
        hand_over(you.state, [(passer.seat, passer.take_aside(aside), you.seat)])
        you.state.say(log.DELIVERED, you.seat, aside.card, passer.seat)


def attack(you: Player, card: Card) -> Asking[bool]:
    """Aim an Attack and let the others react. Say whether its steps follow, as they do unless it steals."""
    state, passer = state_of(you), you.right_neighbour()
    if not passer.asides(TRANSIT):
        # An Attack that is played out of turn can meet the other opponent's pass.
        passer = you.left_neighbour()
    aims = [ATTACK_OPPONENTS, ATTACK_EVERYBODY]
    steals = list(STEALS[: len(passer.asides(TRANSIT))]) if state.zones[state.active].possessor < 0 else []
    text = f"{card}: {'steal the passed card instead, or ' if steals else ''}choose whom it hits."
    move = yield TeamAsk(you.seat, "attack", text, lambda: aims + steals, card)
    if move in steals:
        state.say(log.TRIED_TO_STEAL, you.seat, passer.seat)
        if (yield from _blocks(passer, card)):
            move = yield TeamAsk(
                you.seat, "attack", f"{card}: blocked. Choose whom it hits.", lambda: aims, card
            )
    if move == ATTACK_OPPONENTS:
        you.immune |= 1 << mate_of(you.seat)
        state.say(log.SPARED, you.seat, mate_of(you.seat))
    yield from react(you, card)
    if move not in steals:
        return True
    stolen = passer.take_aside(passer.asides(TRANSIT)[steals.index(move)])
    hand_over(state, [(passer.seat, stolen, you.seat)])
    state.say(log.STOLE, you.seat, stolen, passer.seat)
    you.immune = sum(1 << other.seat for other in you.others())
    return state.rules.steal_replaces_only_harm


def _blocks(passer: Player, attacking: Card) -> Asking[bool]:
    """The passer is asked whenever they might hold a Reaction, for silence would tell that they do not."""
    state = state_of(passer)
    if not passer.zones.hand or not any(card.has(REACTION) for card in state.layout.cards):
        return False
    text = f"{attacking} is stealing the card that you passed. Block with a Reaction?"
    move = yield TeamAsk(
        passer.seat, BLOCK, text, lambda: [*_each(BLOCK, passer.in_hand(REACTION)), DONE], attacking
    )
    if move.card is None:
        return False
    passer.show(move.card)
    state.say(log.BLOCKED, passer.seat, move.card)
    if state.rules.blocker == "played" and move.card.has(ACTION):
        yield from play(passer, move.card)
    elif state.rules.blocker != "stays":
        yield from passer.discard([move.card], HAND)
    return True
