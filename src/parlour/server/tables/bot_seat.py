"""A bot in one seat: which workers think for it, and what happens when it gives no move."""

from collections.abc import Coroutine
from contextlib import suppress
from secrets import choice, randbits, token_hex
from typing import Any, NamedTuple

from parlour.kernel.errors import ParlourError
from parlour.kernel.rng import seeded
from parlour.server.tables.opponents import Opponent, Opponents
from parlour.server.tables.state import TableState
from parlour.server.tables.thinking import Mind, Question
from parlour.server.workers.job import JobLate
from parlour.server.workers.pool import Pool
from parlour.server.workers.pools import Workers

_CHANCES = 3
"""After so many failures in a row, the players are not kept waiting for the bot again."""


class BotWorkers:
    """What the bots of all tables share."""

    def __init__(self, opponents: Opponents, pause: float, seconds: float) -> None:
        self.opponents = opponents
        self.pause = pause
        self.seconds = seconds
        self.workers = Workers()

    def close(self) -> None:
        self.workers.close()

    def pool_for(self, opponent: Opponent, attended: bool) -> Pool:
        """A quick bot never queues behind a search, nor people behind a table of bots alone."""
        if opponent.guest:
            return self.workers.guest(opponent.name)
        if not opponent.thinks:
            return self.workers.quick
        return self.workers.search if attended else self.workers.unattended


class Thought(NamedTuple):
    option: str | None
    trouble: str = ""
    """What the table is to be told, after the seat's name."""


class BotSeat:
    def __init__(self, shared: BotWorkers, seat: int, seed: str | None) -> None:
        self._shared = shared
        self._seat = seat
        own = seeded(seed or randbits(128), f"bot {seat}")
        self._mind, self._stand_in = (Mind(token_hex(8), int(own.hex()[:15], 16)) for _ in range(2))
        self._failures = 0

    def think(self, state: TableState, opponent: Opponent) -> Coroutine[Any, Any, Thought]:
        """The bot's choice. One that fails must not hold up the table, so the usual bot then chooses."""
        pool = self._shared.pool_for(opponent, bool(state.seating.people()))
        return self._think(
            Question(state, self._seat), pool, opponent, self._shared.opponents.stand_in(state.game)
        )

    async def _think(self, question: Question, pool: Pool, opponent: Opponent, usual: Opponent) -> Thought:
        seconds, trouble = self._shared.seconds, ""
        if self._failures < _CHANCES:
            mind, self._mind = self._mind, self._mind.next()
            try:
                option = await question.put(pool, opponent.source, opponent.strategy, mind, seconds)
            except ParlourError as error:
                self._failures += 1
                how = f"took over {seconds:g} s" if isinstance(error, JobLate) else "failed"
                then = "made this move" if self._failures < _CHANCES else "plays on for it"
                trouble = f" {how}, so a stand-in {then}."
            else:
                self._failures = 0
                return Thought(option)
        if usual.name != opponent.name:
            mind, self._stand_in = self._stand_in, self._stand_in.next()
            with suppress(ParlourError):
                return Thought(
                    await question.put(self._shared.workers.quick, usual.source, None, mind, seconds), trouble
                )
        return Thought(choice(question.perspective.decision.options), trouble)
