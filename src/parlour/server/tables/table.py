"""A table in memory: one change at a time, and nobody sees a change before it is durable."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from parlour.kernel.errors import ParlourError
from parlour.server.errors import Missing, Unavailable
from parlour.server.storage.store import Store
from parlour.server.storage.writer import Writer
from parlour.server.tables.state import TableState

T = TypeVar("T")

_ATTEMPTS = 20
NO_TABLE = "There is no such table. Check the link."


class Table:
    def __init__(self, table: str, store: Store, writer: Writer, state: TableState | None = None) -> None:
        self.id = table
        self.used = monotonic()
        self.watchers: set[asyncio.Event] = set()
        """Each is set when there is something new to see."""
        self.spectators: set[asyncio.Event] = set()
        self.screens: dict[asyncio.Event, int] = {}
        """The seat that each shared screen shows, while its curtain is up."""
        self.on_change: Callable[[TableState], None] = lambda state: None
        self.changed_here = state is not None or not store.shared
        """Whether the latest change is this process's own."""
        self._store = store
        self._writer = writer
        self._state = state
        self._behind = False
        self._doubted = False
        self._lock = asyncio.Lock()
        if state is not None:
            state.on_screen = self.screens.values()

    @property
    def busy(self) -> bool:
        return bool(self.watchers) or self._lock.locked()

    def fall_behind(self) -> None:
        """Note that the database may know more than this process does."""
        self._behind = True
        for watcher in self.watchers:
            watcher.set()

    def forget(self) -> None:
        """Note that the table may have been deleted, so that it is read afresh."""
        self._doubted = True
        self.fall_behind()

    async def read(self, look: Callable[[TableState], T], newest: bool = False) -> T:
        """Look at the table. `newest` asks the database rather than wait to hear from other processes."""
        unsure = self._behind or self._doubted or (newest and self._store.shared)
        if self._state is not None and not unsure and not self._lock.locked():
            self.used = monotonic()
            return look(self._state)
        async with self._lock:
            self._behind |= newest and self._store.shared
            return look(await self._current())

    async def change(self, act: Callable[[TableState], T]) -> T:
        """Do something to the table, and return once it is durable.

        `act` checks before it alters anything, and runs again if another process was quicker.
        """
        async with self._lock:
            for _ in range(_ATTEMPTS):
                state = await self._current()
                state.watched = bool(self.spectators)
                # Until the store has the change, what is in memory counts for nothing.
                self._state = None
                try:
                    outcome = act(state)
                except ParlourError:
                    self._state = state
                    if self._store.shared and await self._catch_up(state):
                        continue
                    raise
                change = state.settle()
                if change is None:
                    self._state = state
                    if self._store.shared and await self._catch_up(state):
                        continue
                    return outcome
                written = self._writer.append(change)
                try:
                    if await written:
                        return outcome
                finally:
                    # A change that has gone to the disk must be announced even if its caller has hung up.
                    if written.done():
                        self._after_commit(written, state)
        raise Unavailable

    def _after_commit(self, written: asyncio.Future[bool], state: TableState) -> None:
        if written.exception() is not None:
            # The commit may have gone through for all that, so the watchers look again.
            self.fall_behind()
        elif written.result():
            self._state, self.changed_here = state, True
            self._announce(state)

    async def _current(self) -> TableState:
        self.used = monotonic()
        if self._state is None or self._doubted:
            self._state, self._behind, self._doubted = None, False, False
            self._state = await asyncio.to_thread(self._load)
            self._state.on_screen = self.screens.values()
            self._announce(self._state)
        elif self._behind:
            await self._catch_up(self._state)
        return self._state

    def _load(self) -> TableState:
        header = self._store.header(self.id)
        if header is None:
            raise Missing(NO_TABLE)
        return TableState.stored(self.id, header, self._store.changes(self.id))

    async def _catch_up(self, state: TableState) -> bool:
        self._behind = False
        try:
            changes = await asyncio.to_thread(self._store.changes, self.id, state.number)
        except BaseException:
            self._behind = True
            raise
        if changes:
            self._state = None
            state.follow(changes)
            self._state, self.changed_here = state, False
            self._announce(state)
        return bool(changes)

    def _announce(self, state: TableState) -> None:
        for watcher in self.watchers:
            watcher.set()
        self.on_change(state)
