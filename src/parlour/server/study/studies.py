"""The studies under way and the latest that have ended, within the limits on each client."""

import asyncio
from collections import Counter
from collections.abc import Callable
from secrets import token_urlsafe
from threading import Event
from typing import Literal, TypeVar

from parlour.server.errors import Missing, TooMany
from parlour.server.limits import RateLimit
from parlour.server.study import limits
from parlour.server.study.updates import STOPPING, Update
from parlour.server.workers.pool import Pool

T = TypeVar("T")
State = Literal["waiting", "running", "done", "stopped", "failed"]

_OVERRUN = 300
"""Seconds beyond its budget, since a study always finishes its first round of games."""
_PATIENCE = 5
"""Seconds in which a study may sum up once it is told to stop. Then its worker is killed."""
_CHECK_SECONDS = 30
_BACKGROUND = 10


class Study:
    def __init__(
        self, client: str, pool: Pool, work: Callable[..., Update], *arguments: object, seconds: float
    ) -> None:
        self.id, self.client, self.pool = token_urlsafe(16), client, pool
        self._stopping = Event()
        supplies = {STOPPING: self._stopping.is_set}
        self._job = pool.submit(work, *arguments, seconds=seconds + _OVERRUN, supplies=supplies)
        # A failure that nobody asks about is no news for the log.
        self._job.future.add_done_callback(lambda future: future.cancelled() or future.exception())

    @property
    def open(self) -> bool:
        return not self._job.future.done()

    @property
    def state(self) -> State:
        if self.open:
            return "waiting" if self._job.queued else "running"
        if self._stopping.is_set() or self._job.future.cancelled():
            return "stopped"
        return "failed" if self._job.future.exception() else "done"

    @property
    def problem(self) -> str | None:
        return str(self._job.future.exception()) if self.state == "failed" else None

    @property
    def update(self) -> Update:
        future = self._job.future
        if future.done() and not future.cancelled() and not future.exception():
            return future.result()
        return self._job.progress or Update()

    async def stop(self) -> None:
        """It keeps what it has found so far."""
        if not self.open:
            return
        self._stopping.set()
        try:
            if not self._job.queued:
                await asyncio.wait([self._job.future], timeout=_PATIENCE)
        finally:
            self._job.cancel()


class Studies:
    def __init__(self) -> None:
        self._studies: dict[str, Study] = {}
        self._starts = RateLimit(
            1 / limits.START_SECONDS,
            "That is a lot of studies. Wait a little, and try again.",
            limits.STARTS * limits.START_SECONDS,
        )
        # Somebody who types must wait neither for a study nor for a table, and must hold up neither.
        self._checker = Pool("check", 1, _BACKGROUND)
        self._checking: Counter[str] = Counter()

    def begin(
        self, client: str, pool: Pool, work: Callable[..., Update], *arguments: object, seconds: float
    ) -> Study:
        clients = [each.client for each in self._studies.values() if each.open]
        if clients.count(client) >= limits.OPEN_EACH:
            raise TooMany(f"You have {limits.OPEN_EACH} studies under way. Stop one, or let it finish.")
        if len(clients) >= limits.OPEN:
            raise TooMany(f"The server has {limits.OPEN} studies to do already. Try again in a minute.")
        self._starts.prune()
        self._starts.spend(client)
        if len(self._studies) >= limits.KEPT:
            del self._studies[next(id for id, each in self._studies.items() if not each.open)]
        study = Study(client, pool, work, *arguments, seconds=seconds)
        self._studies[study.id] = study
        return study

    def named(self, id: str) -> Study:
        if id not in self._studies:
            raise Missing("The server no longer has that study. Start it again.")
        return self._studies[id]

    def ahead_of(self, study: Study) -> int:
        """How many studies a waiting one has before it."""
        queue = [each for each in self._studies.values() if each.open and each.pool is study.pool]
        return queue.index(study) if study.state == "waiting" else 0

    async def check(self, client: str, work: Callable[..., T], *arguments: object) -> T:
        """Do a short piece of work that a request waits for."""
        if self._checking[client] >= limits.CHECKS_EACH or self._checking.total() >= limits.CHECKS_OPEN:
            raise TooMany("The server is busy checking strategies. Try again in a moment.")
        self._checking[client] += 1
        try:
            return await self._checker.submit(work, *arguments, seconds=_CHECK_SECONDS)
        finally:
            self._checking -= Counter([client])

    def close(self) -> None:
        self._checker.close()
