# parlour: compiled
"""A turn, which is one stretch of play. It names no card."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion import lines
from parlour.games.dominion.card import (
    BUY_PHASE_END,
    BUYING,
    GAINED,
    LEAVING_PLAY,
    TURN_START,
    Card,
    Move,
    ordered,
)
from parlour.games.dominion.happenings import Happening
from parlour.games.dominion.mover import DISCARD
from parlour.games.dominion.player import Player
from parlour.games.dominion.playing import play, play_treasures
from parlour.games.dominion.questions import END_TURN, ActionPhase, BuyPhase
from parlour.games.dominion.state import (
    ACTION_PHASE,
    BUY_PHASE,
    CLEAN_UP,
    NEXT_TURN,
    START,
    THIS_TURN,
    DominionState,
    Played,
)
from parlour.games.dominion.triggers import settle
from parlour.kernel.asks import Flow

HAND_SIZE: Final = 5


def turn(state: DominionState) -> Flow:
    you = Player(state, state.active)
    if state.phase == START:
        you.zones.turns += 1
        state.say(lines.TURN, you.seat, you.zones.turns)
        state.phase = ACTION_PHASE
        if state.effects or state.heard & TURN_START:
            yield from _start(you)

    move: Move
    if state.phase == ACTION_PHASE:
        # A player with no Action in hand is asked all the same: skipping them would tell so.
        action = ActionPhase(you)
        while state.actions > 0 and you.zones.hand:
            move = yield action
            if move.card is None:
                break
            state.actions -= 1
            yield from play(you, move.card)
        state.phase = BUY_PHASE

    buying = BuyPhase(you)
    while state.buys > 0 or not state.has_bought:
        move = yield buying
        if move is END_TURN:
            break
        flow = _treasure_or_buy(you, move)
        if flow is not None:
            yield from flow
    if state.heard & BUY_PHASE_END:
        yield from settle(you, Happening(BUY_PHASE_END, you.seat, []))

    state.phase = CLEAN_UP
    staying = _staying(you)
    if state.heard & LEAVING_PLAY:
        yield from _leave_play(you, staying)
    _clean_up(you, staying)
    _pass_the_turn(state)


def _start(you: Player) -> Flow:
    state = you.state
    expiring = [effect for effect in state.effects if effect.seat == you.seat and effect.lasts == NEXT_TURN]
    # What lasted until this turn ends first; what waited for it ends once it has happened.
    state.set_effects(
        tuple([each for each in state.effects if each not in expiring or each.trigger.moment == TURN_START])
    )
    yield from settle(you, Happening(TURN_START, you.seat, []))
    state.set_effects(tuple([effect for effect in state.effects if effect not in expiring]))


def _treasure_or_buy(you: Player, move: Move) -> Flow | None:
    """Make a move of the Buy phase: at once where nothing can trigger, else by the flow returned."""
    card, state = move.card, you.state
    if card is None:
        return play_treasures(you)
    if move is card.playing:
        return play(you, card)
    state.buys -= 1
    state.coins -= state.cost(card)
    state.has_bought = True
    state.supply[state.layout.slot(card)] -= 1
    state.say(lines.BOUGHT, you.seat, card)
    if state.heard & (BUYING | GAINED):
        return _complete_purchase(you, card)
    you.put(card, DISCARD)
    return None


def _complete_purchase(you: Player, card: Card) -> Flow:
    """The card is reserved while the buy's triggers resolve, so that they cannot take it."""
    if you.state.heard & BUYING:
        you.state.reserved = card
        yield from settle(you, Happening(BUYING, you.seat, [card]))
        you.state.reserved = None
    yield from you.receive(card, DISCARD, True)


def _staying(you: Player) -> list[Played]:
    """The cards with something still to do in a later turn, and those that replayed them."""
    staying: list[Played] = []
    for effect in you.state.effects:
        played = effect.played
        if effect.lasts != THIS_TURN and played is not None:
            staying.append(played)
            if played.holder is not None:
                staying.append(played.holder)
    return staying


def _leave_play(you: Player, staying: list[Played]) -> Flow:
    leaving = [played for played in you.zones.in_play if played not in staying]
    happening = Happening(LEAVING_PLAY, you.seat, [played.card for played in leaving])
    happening.played = leaving
    yield from settle(you, happening)


def _clean_up(you: Player, staying: list[Played]) -> None:
    """The played cards go on top of the hand, as a careful player would lay them, so that it stays unseen."""
    zones, state = you.zones, you.state
    hand, in_play, covered = zones.hand, zones.in_play, False
    zones.hand, zones.in_play, zones.hand_facts = [], [], ()
    for played in in_play:
        if staying and played in staying:
            zones.in_play.append(played)
        else:
            zones.discard.append(played.card)
            covered = True
    if hand and not covered:
        hand = ordered(hand)
        zones.discard.append(hand.pop(0))
    zones.buried.extend(hand)
    if state.effects:
        state.set_effects(tuple([effect for effect in state.effects if effect.lasts != THIS_TURN]))
    you.draw(HAND_SIZE)


def _pass_the_turn(state: DominionState) -> None:
    state.phase, state.actions, state.buys, state.coins = START, 1, 1, 0
    state.has_bought, state.plays, state.discounts = False, [], ()
    following = (state.active + 1) % state.players
    reason = ending(state)
    if reason:
        state.end(reason)
    elif state.zones[following].turns >= state.layout.turn_limit:
        state.end("The game reached its turn limit.", False)
    else:
        state.active = following
        return
    state.say(lines.ENDED, -1, state.ending)


def ending(state: DominionState) -> str:
    """Why the game would end if the turn ended now, or nothing."""
    empty = 0
    for slot in range(len(state.supply)):
        if state.supply[slot] == 0:
            pile = state.layout.piles[slot]
            if pile.decides:
                return f"The {pile.name} pile ran out."
            empty += 1
    return f"{empty} Supply piles ran out." if empty >= state.layout.piles_to_end else ""
