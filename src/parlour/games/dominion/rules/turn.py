# parlour: compiled, optimised
"""A turn, which is one stretch of play. It names no card, and a variant changes it through `Hooks`.

A fork enters a turn afresh at the question of either phase, so all that matters there must be in the state.
"""

from parlour.games.dominion.model import log
from parlour.games.dominion.model.ownership import take_stock
from parlour.games.dominion.model.pieces import (
    BUY_PHASE_END,
    BUY_PHASE_START,
    CLEAN_UP_START,
    DAWN,
    LEAVING_PLAY,
    SHUFFLING,
    TURN_END,
    TURN_START,
    Move,
    ordered,
)
from parlour.games.dominion.model.retyping import retype
from parlour.games.dominion.model.state import (
    ACTION_PHASE,
    ANY_TURN,
    BUY_PHASE,
    CLEAN_UP,
    NEXT_TURN,
    START,
    THIS_TURN,
    DominionState,
    ExtraTurn,
)
from parlour.games.dominion.rules.buying import buy
from parlour.games.dominion.rules.extra_turns import by_proxy, next_extra_turn, release
from parlour.games.dominion.rules.hooks import Hooks
from parlour.games.dominion.rules.moments import Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.playing import play_from_hand, play_treasures
from parlour.games.dominion.rules.questions import (
    END_ACTIONS,
    END_TURN,
    REPAY_DEBT,
    SPEND_COFFERS,
    ActionPhase,
    BuyPhase,
    Phase,
)
from parlour.games.dominion.rules.triggers import settle
from parlour.kernel.asks import Flow
from parlour.kernel.narration import counted


def turn(state: DominionState) -> Flow:
    return _turn(state) if state.zones[state.active].possessor < 0 else by_proxy(state, _turn(state))


def _turn(state: DominionState) -> Flow:
    you = Player(state, state.active)
    zones = you.zones
    # A variant adds nothing to a possessed turn.
    hooks: Hooks[Player] | None = state.hooks if zones.possessor < 0 else None
    if state.layout.retypers:
        retype(state)
    if state.phase == START:
        begin_turn(you)
        if state.heard & DAWN:
            yield from settle(you, Occasion(DAWN, you.seat, []))
        if hooks is not None:
            hooks.turn_begins(you)
        if state.effects or state.heard & TURN_START:
            yield from start_abilities(you)

    phase: Phase
    move: Move | None = None
    while state.phase != CLEAN_UP:
        if state.phase == ACTION_PHASE:
            # A player with no Action in hand is asked all the same: skipping them would tell so.
            phase = ActionPhase(you)
            while (state.actions > 0 and zones.hand) or (hooks is not None and hooks.extra_moves(you, phase)):
                move = (yield phase) if hooks is None else (yield from hooks.next_move(you, phase))
                if move is END_ACTIONS:
                    break
                if move is END_TURN:
                    yield from _hand_over(you)
                    return
                if move is not None and move.card is not None:
                    state.actions -= 1
                flow = None if move is None else make_move(you, move)
                if flow is not None:
                    yield from flow
            state.phase = BUY_PHASE
            if state.heard & BUY_PHASE_START:
                yield from settle(you, Occasion(BUY_PHASE_START, you.seat, []))

        phase = BuyPhase(you)
        while state.phase == BUY_PHASE and (
            _may_spend(you) or (hooks is not None and hooks.extra_moves(you, phase))
        ):
            move = (yield phase) if hooks is None else (yield from hooks.next_move(you, phase))
            if move is END_TURN:
                break
            flow = None if move is None else make_move(you, move)
            if flow is not None:
                yield from flow
        # An ability may have ended this Buy phase already, for another Action phase.
        if state.phase == BUY_PHASE:
            if state.heard & BUY_PHASE_END:
                yield from settle(you, Occasion(BUY_PHASE_END, you.seat, []))
            state.phase = CLEAN_UP

    if hooks is not None:
        yield from hooks.clean_up_begins(you)
    if state.heard & CLEAN_UP_START:
        yield from settle(you, Occasion(CLEAN_UP_START, you.seat, []))
    if state.heard & LEAVING_PLAY:
        yield from _leaving_play(you)
    discard_play(state)
    if state.heard & SHUFFLING:
        yield from you.draw(state.next_hand)
    else:
        you.draw_at_once(state.next_hand)
    if hooks is not None:
        hooks.clean_up_ends(you)
    if state.layout.classic and not (state.extra_turns or zones.debt or zones.possessor >= 0):
        pass_the_turn(state, None)
    else:
        yield from _hand_over(you)


def _may_spend(you: Player) -> bool:
    state = you.state
    return state.buys > 0 or not state.has_bought or (you.zones.debt > 0 and you.zones.coffers > 0)


def _hand_over(you: Player) -> Flow:
    """All that may follow the drawing of the next hand."""
    state, zones = you.state, you.zones
    if state.heard & TURN_END:
        yield from settle(you, Occasion(TURN_END, you.seat, []))
    state.set_effects(tuple([effect for effect in state.effects if effect.lasts != THIS_TURN]))
    if zones.possessor < 0:
        you.repay(zones.debt)
    else:
        release(zones, state.players)
    if state.layout.retypers:
        retype(state, False)
    extra: ExtraTurn | None = None
    if ending(state):
        state.extra_turns = ()
    elif state.extra_turns:
        extra = yield from next_extra_turn(state)
    pass_the_turn(state, extra)


def begin_turn(you: Player) -> None:
    state, zones = you.state, you.zones
    if zones.possessor >= 0:
        state.say(log.POSSESSED_TURN, you.seat, zones.possessor)
    elif state.extra_turn:
        state.say(log.EXTRA_TURN, you.seat)
    else:
        zones.turns += 1
        if state.events is not None:
            state.say(log.TURN, you.seat, zones.turns)
    zones.gained = ()
    if zones.in_play:
        state.earlier = tuple(zones.in_play)
    state.phase = ACTION_PHASE


def start_abilities(you: Player) -> Flow:
    state = you.state
    expiring = [
        effect
        for effect in state.effects
        if effect.lasts == ANY_TURN or (effect.seat == you.seat and effect.lasts == NEXT_TURN)
    ]
    # What lasted until this turn ends first; what waited for it ends once it has happened.
    state.set_effects(
        tuple([each for each in state.effects if each not in expiring or each.trigger.moment == TURN_START])
    )
    yield from settle(you, Occasion(TURN_START, you.seat, []))
    state.set_effects(tuple([effect for effect in state.effects if effect not in expiring]))


def make_move(you: Player, move: Move) -> Flow | None:
    """Make a move of either phase: at once where nothing can trigger, else by the flow returned."""
    card = move.card
    if card is not None:
        return play_from_hand(you, card) if move is card.playing else buy(you, card, you)
    if move is SPEND_COFFERS:
        you.spend_coffers(1)
    elif move is REPAY_DEBT:
        you.repay(you.zones.debt)
    else:
        return play_treasures(you)
    return None


def _leaving_play(you: Player) -> Flow:
    staying = you.state.staying()
    leaving = [played for played in you.zones.in_play if played not in staying]
    happening = Occasion(LEAVING_PLAY, you.seat, [played.card for played in leaving])
    happening.played = leaving
    return settle(you, happening)


def discard_play(state: DominionState, with_hand: bool = True) -> None:
    """Clear every play area of the cards that are done. The active player's go on top of the hand, as a
    careful player would lay them, so that it stays unseen."""
    staying = state.staying() if state.effects else None
    for zones in state.zones:
        covered = False
        if zones.in_play:
            for played in zones.in_play:
                if staying is None or played not in staying:
                    zones.discard.append(played.card)
                    covered = True
            if staying is None:
                zones.in_play.clear()
            else:
                zones.in_play = [played for played in zones.in_play if played in staying]
        if zones.seat == state.active and with_hand:
            if zones.doubts:
                take_stock(zones)
            hand, zones.hand_facts = zones.hand, ()
            if hand and not covered:
                hand = ordered(hand)
                zones.discard.append(hand.pop(0))
            zones.buried += hand
            zones.hand.clear()
    if state.effects:
        kept = [each for each in state.effects if each.lasts != THIS_TURN or each.trigger.moment & TURN_END]
        state.set_effects(tuple(kept))


def pass_the_turn(state: DominionState, extra: ExtraTurn | None) -> None:
    state.phase, state.actions, state.buys, state.coins, state.potions = START, 1, 1, 0, 0
    state.forget_turn()
    ordinary = state.active if state.resumes < 0 else state.resumes
    following = (ordinary + 1) % state.players if extra is None else extra.seat
    reason = ending(state)
    if reason:
        state.end(reason)
    elif extra is None and state.zones[following].turns >= state.layout.turn_limit:
        state.end("The game reached its turn limit.", False)
    else:
        state.repeated, state.resumes, state.barred_by = following == state.active, -1, None
        state.active, state.extra_turn = following, extra is not None
        if extra is not None:
            state.resumes = -1 if following == ordinary else ordinary
            state.barred_by = extra.source if extra.source.bars_buying else None
            state.zones[following].possessor = extra.possessor
        return
    state.say(log.ENDED, -1, state.ending)


def ending(state: DominionState) -> str:
    """Why the game would end if the turn ended now, or nothing."""
    empty, goal = state.empty_piles(), state.layout.goal
    if not (goal or state.exhausted & state.layout.deciding or empty >= state.layout.piles_to_end):
        return ""
    for slot in range(len(state.supply)):
        if state.supply[slot] == 0:
            pile = state.layout.piles[slot]
            if pile.decides:
                return f"The {pile.name} pile ran out."
        elif goal and state.supply[slot] <= state.layout.piles[slot].goal:
            return f"The goal of {counted(goal, state.layout.piles[slot].name)} was reached."
    return f"{empty} Supply piles ran out." if empty >= state.layout.piles_to_end else ""
