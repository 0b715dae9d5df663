"""Hints: what the `search` bot would do in a person's place."""

from parlour.kernel.game import Json
from parlour.kernel.match import Match
from parlour.render import board_of, scene_of
from parlour.server import limits
from parlour.server.errors import Forbidden, NotNow, TooMany
from parlour.server.tables.state import TableState
from parlour.server.tables.table import Table
from parlour.server.tables.thinking import Mind, Question
from parlour.server.workers.pool import Pool

ADVISER = "search"
SEED = 0
"""The same at every table, since one made from the match's would be a secret of it."""
_SECONDS = 20


def _give_up_the_rating(state: TableState) -> None:
    if state.over:
        raise NotNow("The match is over.")
    if state.seating.at_stake:
        state.edit().hinted = True
        state.note("A hint was asked for, so this game is not rated.")


class Hints:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._rate_limit = limits.RateLimit(limits.HINTS, "That is a lot of hints. Try again in a moment.")
        self._open = 0

    async def give(self, table: Table, key: str | None, decision: int, client: str) -> Json:
        """An `option` with its `label`; or nothing, if the decision is no longer open."""

        def asked(state: TableState) -> tuple[TableState, int, Match, Question] | None:
            seat = decision % state.match.players
            if seat not in state.seating.held_by(key):
                raise Forbidden("That takes the seat's own token.")
            if not state.among_bots(seat):
                raise Forbidden("Hints are for games against bots alone.")
            if not state.decision(seat) or state.decision_id(seat) != decision:
                return None
            return state, seat, state.match.fork(), Question(state, seat)

        if (found := await table.read(asked, newest=True)) is None:
            return {}
        state, seat, match, question = found
        if self._open >= limits.HINTS_OPEN:
            raise TooMany("The server is busy with other hints. Try again in a moment.")
        self._rate_limit.prune()
        self._rate_limit.spend(client)
        if state.seating.at_stake:
            await table.change(_give_up_the_rating)
        self._open += 1
        try:
            option = await question.put(self._pool, ADVISER, None, Mind(None, SEED), _SECONDS)
        finally:
            self._open -= 1
        label = board_of(state.game).label(scene_of(match, seat, state.seating.names()), option)
        return {"option": option, "label": label}
