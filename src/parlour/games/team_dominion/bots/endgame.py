# parlour: compiled
"""What the solver needs to know of the variant: gifts, claims, steals, and that either teammate may win."""

from __future__ import annotations

from typing import Any, Final

from parlour.games.dominion.bots import winning_moves
from parlour.games.dominion.bots.bounds import next_turn_of, play_of
from parlour.games.dominion.bots.endgame import DominionEndgame
from parlour.games.dominion.bots.reach import turn_reach
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.pieces import ATTACK, TURN_START, Move
from parlour.games.dominion.model.state import ACTION_PHASE, DominionState
from parlour.games.dominion.rules.questions import Phase
from parlour.games.dominion.rules.turn import ending
from parlour.games.team_dominion.model.state import TeamState, mate_of
from parlour.games.team_dominion.rules.durations import is_redirected
from parlour.games.team_dominion.rules.questions import CLAIM, TeamAsk
from parlour.kernel.asks import Ask


def _plain(ask: Ask) -> Ask:
    return ask.plain if isinstance(ask, TeamAsk) and ask.plain is not None else ask


def _has_an_attack(state: DominionState, seat: int) -> bool:
    zones = state.zones[seat]
    if state.phase != ACTION_PHASE:
        return False
    draws = any(play_of(card).cards for card in zones.hand)
    return any(card.types & ATTACK for card in (zones.owned() if draws else zones.hand + state.plays[-1:]))


class TeamEndgame(DominionEndgame):
    def side(self, seat: int) -> list[int]:
        return [seat, mate_of(seat)]

    def reach(self, state: DominionState, ask: Ask, lucky: bool) -> Reach:
        claimed = Reach()
        for effect in state.effects:
            if (
                effect.seat == mate_of(ask.seat)
                and is_redirected(effect)
                and effect.trigger.moment == TURN_START
            ):
                claimed.add(next_turn_of(effect.trigger.card))
                # Paying for the claim may trash a card.
                claimed.trashes += 1
        if state.zones[(ask.seat - 1) % state.players].aside and _has_an_attack(state, ask.seat):
            claimed.handy, claimed.points = claimed.handy + 1, LOTS  # by stealing any card
        return turn_reach(state, self.at_rest(ask), lucky, claimed)

    def tries(self, state: Any, ask: Ask, lucky: bool, first: bool) -> list[object]:
        plain = _plain(ask)
        moves = winning_moves.tries(state, plain, self.reach(state, ask, lucky), self.side(ask.seat), first)
        if plain is ask or not isinstance(ask, TeamAsk):
            return moves
        closing = bool(ending(state))
        cards = [move.card if isinstance(move, Move) and move.verb == "buy" else move for move in moves]
        for move in ask.team_moves():
            if move.verb == CLAIM or (closing if move.card is None else move.card in cards):
                moves.append(move)
        return moves

    def key(self, state: Any, ask: Ask) -> object:
        team: TeamState = state
        spent = team.kept, team.own_actions, team.own_buys, team.has_claimed, team.owed, team.passes
        return super().key(state, ask), spent

    def at_rest(self, ask: Ask) -> bool:
        return isinstance(_plain(ask), Phase)

    def may_expose(self, state: Any, ask: Ask, move: object) -> bool:
        return super().may_expose(state, _plain(ask), move)


ENDGAME: Final = TeamEndgame
