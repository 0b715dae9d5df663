"""All the tables of one server process: making them, finding them, and letting the idle ones go."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from secrets import token_hex
from time import monotonic, time

from pydantic_core import to_json

from parlour.kernel.match import Match
from parlour.server.config import Config
from parlour.server.errors import Missing, TooMany, Unavailable
from parlour.server.limits import RateLimit
from parlour.server.storage.notifications import ChangeListener
from parlour.server.storage.store import DELETED, Store
from parlour.server.storage.writer import Writer
from parlour.server.tables.autoplay import Autoplayer, BotWorkers
from parlour.server.tables.opponents import Opponents
from parlour.server.tables.seats import Seating, key_of
from parlour.server.tables.state import TableState
from parlour.server.tables.table import NO_TABLE, Table

TABLE_ID = re.compile("[0-9a-f]{24}")
_DAY = 24 * 3600
_SWEEP_SECONDS = 15


class TableRegistry:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.opponents = Opponents(config.bots)
        self.store = Store(config.database)
        self.requests = RateLimit(config.rate, f"That is over the limit of {config.rate} requests a second.")
        self.chat_lines = RateLimit(1, "That is over the limit of one chat line a second.")
        self.sockets: Counter[str] = Counter()
        self._writer = Writer(self.store)
        self.bots = BotWorkers(self.opponents, config.pause, config.bot_seconds)
        self._autoplayers: dict[str, Autoplayer] = {}
        self._making = asyncio.Lock()

    def __len__(self) -> int:
        return len(self._autoplayers)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        listener = ChangeListener(self.store, lambda table: loop.call_soon_threadsafe(self._heard, table))
        if self.store.shared:
            listener.start()
        sweeping = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            sweeping.cancel()
            if self.store.shared:
                await asyncio.to_thread(listener.close)
            for autoplayer in self._autoplayers.values():
                autoplayer.stop()
            self._autoplayers.clear()
            self.bots.close()
            await self._writer.close()
            self.store.close()

    async def create(
        self, match: Match, seating: Seating, client: str, notes: Iterable[str] = (), id: str | None = None
    ) -> str:
        """Store a new table, and return its id. An `id` that is taken raises `IntegrityError`."""
        creator = key_of(client)
        state = await asyncio.to_thread(TableState.new, id or token_hex(12), match, seating)
        for note in dict.fromkeys(notes):
            state.note(note)
        first = await asyncio.to_thread(state.settle)
        assert first is not None
        header = to_json(state.header).decode()
        async with self._making:
            if await asyncio.to_thread(self.store.made_by, creator, time() - _DAY) >= self.config.tables:
                raise TooMany(f"That is over the limit of {self.config.tables} new tables a day.")
            await asyncio.to_thread(self.store.create, match.game, header, creator, first)
        self._autoplayer(state.id, state).schedule(state)
        return state.id

    async def table(self, table: str) -> Table:
        if not TABLE_ID.fullmatch(table):
            raise Missing(NO_TABLE)
        if table not in self._autoplayers and await asyncio.to_thread(self.store.header, table) is None:
            raise Missing(NO_TABLE)
        found = self._autoplayer(table).table
        found.used = monotonic()
        return found

    async def delete(self, table: str) -> None:
        """Delete a table for good. Whoever is at it is told that there is no such table."""
        deleted = await asyncio.to_thread(self.store.delete, [table] if TABLE_ID.fullmatch(table) else [])
        if not deleted:
            raise Missing(NO_TABLE)
        self._forget(table)

    def _forget(self, table: str) -> None:
        if (autoplayer := self._autoplayers.pop(table, None)) is not None:
            autoplayer.stop()
            autoplayer.table.forget()

    def _autoplayer(self, table: str, state: TableState | None = None) -> Autoplayer:
        if table not in self._autoplayers:
            self._autoplayers[table] = Autoplayer(Table(table, self.store, self._writer, state), self.bots)
        return self._autoplayers[table]

    def _heard(self, table: str | None) -> None:
        if table is not None and table.startswith(DELETED):
            return self._forget(table.removeprefix(DELETED))
        for each in self._autoplayers.values() if table is None else [self._autoplayers.get(table)]:
            if each is not None:
                each.table.fall_behind()

    async def _sweep(self) -> None:
        """Wake the tables where a bot or a clock is due, as after a restart, and put idle ones away."""
        interval = min(_SWEEP_SECONDS, self.config.idle)
        while True:
            with suppress(Unavailable):
                for table in await asyncio.to_thread(self.store.due, time() + interval):
                    self._autoplayer(table).refresh()
            await asyncio.sleep(interval)
            self.requests.prune()
            self.chat_lines.prune()
            for table, autoplayer in list(self._autoplayers.items()):
                idle = monotonic() - autoplayer.table.used > self.config.idle
                if idle and not (autoplayer.busy or autoplayer.table.busy):
                    self._autoplayers.pop(table).stop()
