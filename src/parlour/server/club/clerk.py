"""The club's work in the background. Any process may do any of it, and none of it is on a move's way."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from parlour.server.club.alerts import Alerts
from parlour.server.club.events.tables import do_chores
from parlour.server.club.index import index_some
from parlour.server.errors import NotNow, Unavailable
from parlour.server.storage import club_queue
from parlour.server.storage.club_access import ClubAccess
from parlour.server.tables.registry import TableRegistry

_log = logging.getLogger(__name__)
_PAUSE = 1
_PAUSE_AFTER_TROUBLE = 15
_MOST_BATCHES = 40


class Clerk:
    def __init__(self, registry: TableRegistry, access: ClubAccess, alerts: Alerts) -> None:
        self._registry = registry
        self._access = access
        self._alerts = alerts
        self._tending = asyncio.Lock()
        self._closing = asyncio.Event()

    @asynccontextmanager
    async def at_work(self) -> AsyncIterator[None]:
        rounds = asyncio.gather(*map(self._repeat, (self._index, self._tend_events, self._alerts.send_due)))
        try:
            yield
        finally:
            self._closing.set()
            await rounds
            self._alerts.close()

    async def catch_up(self) -> None:
        """For a reader who must see what has just happened. If nothing can be written, they see less."""
        with suppress(Unavailable):
            if await self._index():
                await self._tend_events()

    async def tend_events(self) -> None:
        """As `catch_up`, and see that every event's tables are open. What fails now is done later."""
        with suppress(Unavailable):
            await self._index()
            await self._tend_events()

    async def _index(self) -> bool:
        """Whether there was anything to do."""
        for batches in range(_MOST_BATCHES):
            if not await self._access.read(club_queue.oldest, 1):
                return batches > 0
            # A table was deleted meanwhile. The next batch leaves it out.
            with suppress(NotNow):
                await self._access.write(index_some, self._registry)
        return True

    async def _tend_events(self) -> None:
        async with self._tending:
            if await do_chores(self._access, self._registry):
                await self._index()

    async def _repeat(self, work: Callable[[], Awaitable[object]]) -> None:
        pause = _PAUSE
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), pause)
                return
            try:
                await work()
                pause = _PAUSE
            except Exception as error:
                pause = _PAUSE_AFTER_TROUBLE
                if not isinstance(error, Unavailable):
                    _log.exception("The club's work failed, and will be tried again.")
