"""How the club reaches the database. Its queries are functions of a connection, to be combined at will."""

import asyncio
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from parlour.server.errors import NotNow
from parlour.server.storage.server_secrets import lasting_secret
from parlour.server.storage.store import Store

P = ParamSpec("P")
T = TypeVar("T")

_CLUB_LOCK = 0x636C7562


class ClubAccess:
    def __init__(self, store: Store) -> None:
        self.store = store
        # Waiting here, a writer takes up none of the threads that tables need.
        self._writing = asyncio.Lock()
        self._secrets: dict[str, str] = {}

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **more: P.kwargs
    ) -> T:
        def run() -> T:
            with self.store.transaction() as connection:
                return query(connection, *args, **more)

        return await asyncio.to_thread(run)

    async def write(self, act: Callable[Concatenate[Connection, P], T], *args: P.args, **more: P.kwargs) -> T:
        """One transaction, during which no process writes anything else of the club's."""

        def alone(connection: Connection) -> T:
            lock = f"SELECT pg_advisory_xact_lock({_CLUB_LOCK})" if self.store.shared else "BEGIN IMMEDIATE"
            connection.exec_driver_sql(lock)
            return act(connection, *args, **more)

        async with self._writing:
            try:
                return await self.read(alone)
            except IntegrityError:
                raise NotNow("The profile or the table has just been deleted.") from None

    async def secret(self, name: str) -> str:
        """256 random bits in hexadecimal, the same for as long as the database lasts."""

        if name not in self._secrets:
            self._secrets[name] = await asyncio.to_thread(lasting_secret, self.store, name)
        return self._secrets[name]
