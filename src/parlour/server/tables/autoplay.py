"""What the server does at a table unasked: bots' moves, automatic answers and calling time."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from time import monotonic, time
from typing import Any, NamedTuple

from parlour.kernel.errors import ParlourError
from parlour.kernel.inspection import is_midway
from parlour.server.errors import Damaged, Missing, Unavailable
from parlour.server.tables.bot_seat import BotSeat, BotWorkers, Thought
from parlour.server.tables.match_commands import call_time
from parlour.server.tables.seats import PACES
from parlour.server.tables.state import TableState
from parlour.server.tables.table import Table

__all__ = ["Autoplayer", "BotWorkers"]

_log = logging.getLogger(__name__)
_MIDWAY_SHARE = 0.4
_RETRY_SECONDS = 1
# Another process that made the last change will be answering for the seat, unless it has died.
_DEFERENCE_SECONDS = 4
_RULE_ATTEMPTS = 3
_MOST_OTHERS = 10
_STUCK_SECONDS = 60


class _Plan(NamedTuple):
    decision: int
    seconds: float
    """How long the answer takes, however soon it is known."""
    thinking: Coroutine[Any, Any, Thought] | None = None
    options: tuple[str, ...] = ()


class Autoplayer:
    def __init__(self, table: Table, workers: BotWorkers) -> None:
        self.table = table
        self._workers = workers
        self._tasks: set[asyncio.Task[None]] = set()
        self._answering: set[int] = set()
        self._bots: dict[tuple[int, str], BotSeat] = {}
        self._stuck: dict[int, tuple[int, float]] = {}
        """For a seat at whose move the rules fail, that decision and when to try it again."""
        self._alarm: asyncio.TimerHandle | None = None
        table.on_change = self.schedule

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def stop(self) -> None:
        self.table.on_change = lambda state: None
        if self._alarm:
            self._alarm.cancel()
        for task in self._tasks:
            task.cancel()

    def refresh(self) -> None:
        """Bring the table up to date, and see to whatever is due."""
        self._start(lambda: self.table.read(self.schedule, newest=True))

    def schedule(self, state: TableState) -> None:
        if state.unsettled:
            self._start(lambda: self.table.change(lambda state: None))
        for seat in state.waiting():
            if seat not in self._answering and self._is_due(state, seat):
                self._answering.add(seat)
                self._start(partial(self._answer_for, seat))
        if self._alarm:
            self._alarm.cancel()
        if state.turns.clocks and (deadline := state.deadline()) is not None:
            wait = max(0, deadline - time()) + 0.05
            self._alarm = asyncio.get_running_loop().call_later(wait, self._start, self._call_time)

    def _is_due(self, state: TableState, seat: int) -> bool:
        decision, again = self._stuck.get(seat, (None, 0))
        return state.autoplayed(seat) and (decision != state.decision_id(seat) or monotonic() > again)

    def _start(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        task = asyncio.create_task(self._persist(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _persist(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        while True:
            try:
                return await work()
            except Unavailable:
                await asyncio.sleep(_RETRY_SECONDS)
            except (Missing, Damaged):
                return None
            except Exception:
                return _log.exception("The server cannot go on at a table.")

    async def _call_time(self) -> None:
        await self.table.change(partial(call_time, opponents=self._workers.opponents))
        await self.table.read(self.schedule)

    async def _answer_for(self, seat: int) -> None:
        try:
            while plan := await self.table.read(partial(self._plan, seat)):
                ready = monotonic() + plan.seconds
                thought = await plan.thinking if plan.thinking else Thought(None)
                await asyncio.sleep(max(0, ready - monotonic()))
                if plan.decision >= 0:
                    await self._give(seat, plan, thought)
        except Unavailable:
            raise
        except Exception:
            self._answering.discard(seat)
            raise

    async def _give(self, seat: int, plan: _Plan, thought: Thought) -> None:
        """If the rules fail at an answer, try it again, then a bot's other options, and tell the players."""
        others = [each for each in plan.options if each != thought.option][-_MOST_OTHERS:]
        fault = "'s move met a fault in the rules"
        attempts = [thought] * _RULE_ATTEMPTS + [
            Thought(each, f"{fault}, so it made another.") for each in others
        ]
        for number, attempt in enumerate(attempts):
            try:
                return await self.table.change(partial(_answer, seat, plan.decision, attempt))
            except ParlourError:
                raise
            except Exception:
                if not number:
                    _log.exception("The rules failed at a move that the server made.")
            await asyncio.sleep(_RETRY_SECONDS / 10)
        told = self._stuck.get(seat, (None,))[0] == plan.decision
        self._stuck[seat] = (plan.decision, monotonic() + _STUCK_SECONDS)
        if not told:
            stuck = f"{fault}. The server will keep trying, and an undo may get round it."
            await self.table.change(lambda state: state.note(seat, stuck))

    def _plan(self, seat: int, state: TableState) -> _Plan | None:
        if seat not in state.waiting() or not self._is_due(state, seat):
            self._answering.discard(seat)
            return None
        deference = 0 if self.table.changed_here else state.at + _DEFERENCE_SECONDS - time()
        if deference > 0:
            return _Plan(-1, min(deference, 0.2))
        state.watched = bool(self.table.spectators)
        decision, occupant = state.decision_id(seat), state.seating.seats[seat]
        if occupant.bot is None:
            return _Plan(decision, self._workers.pause)
        opponent = self._workers.opponents.playing(state.game, occupant)
        # Nobody wants to sit through the rest of a match that the last person has lost.
        given_up = not state.seating.people() and any(each.out for each in state.seating.seats)
        seconds = PACES["instant" if given_up else state.seating.pace] * (
            _MIDWAY_SHARE if is_midway(state.match, seat) else 1
        )
        if self._workers.pause and (seconds or opponent.thinks) and state.speed_tells(seat):
            seconds = max(seconds, self._workers.pause, opponent.thinks)
        if (key := (seat, opponent.name)) not in self._bots:
            self._bots[key] = BotSeat(self._workers, seat, state.history.seed)
        asked = state.decision(seat)
        assert asked is not None
        return _Plan(decision, seconds, self._bots[key].think(state, opponent), asked.options)


def _answer(seat: int, decision: int, thought: Thought, state: TableState) -> None:
    """Give a bot's option or the automatic one, unless the table has moved on meanwhile."""
    if state.decision_id(seat) != decision or seat not in state.waiting():
        return
    option = state.automatic(seat) if state.seating.seats[seat].bot is None else thought.option
    asked = state.decision(seat)
    if option is not None and asked is not None and option in asked.options:
        if thought.trouble:
            state.note(seat, thought.trouble)
        try:
            state.choose(seat, option)
        except ParlourError as error:
            raise RuntimeError("The rules refused an option that they had offered.") from error
