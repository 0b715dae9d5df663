"""Reading and appending rows. Every method blocks, so callers on the event loop use a thread."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from secrets import token_hex
from typing import NamedTuple

from sqlalchemy import ARRAY, Connection, ScalarSelect, Text, bindparam, func, insert, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from parlour.server.errors import Unavailable
from parlour.server.storage.club_queue import enqueue
from parlour.server.storage.database import cause_of, connect
from parlour.server.storage.schema import changes, tables

CHANNEL = "parlour_changes"

_log = logging.getLogger(__name__)
_APPEND = insert(changes)
_ANNOUNCE = select(func.pg_notify(CHANNEL, func.unnest(bindparam("payloads", type_=ARRAY(Text)))))


class Change(NamedTuple):
    """One row of `changes`. The last three are JSON."""

    table_id: str
    number: int
    at: float
    due: float | None
    """When the server itself must next act: for a bot, an automatic answer or a clock."""
    turns: str
    room: str | None
    """The seating, only where it differs from the one before."""
    news: str


class TableSummary(NamedTuple):
    id: str
    game: str
    created: float
    at: float
    turns: str
    room: str


class Store:
    def __init__(self, address: str) -> None:
        self.engine = connect(address)
        self.shared = self.engine.name == "postgresql"
        self.name = token_hex(8)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except IntegrityError:
            raise
        except SQLAlchemyError as error:
            _log.error("The database failed: %s.", cause_of(error))
            raise Unavailable from None

    def create(self, game: str, header: str, creator: str, first: Change) -> None:
        row = {"id": first.table_id, "game": game, "created": first.at, "creator": creator, "header": header}
        with self.transaction() as connection:
            connection.execute(insert(tables), row)
            connection.execute(_APPEND, first._asdict())
            enqueue(connection, [first.table_id])

    def append(self, batch: Sequence[Change]) -> list[bool]:
        """Commit the changes together. One whose number another process has taken is false."""
        try:
            with self.transaction() as connection:
                # In one order everywhere, so that two processes cannot deadlock.
                connection.execute(_APPEND, [each._asdict() for each in sorted(batch, key=lambda c: c[:2])])
                enqueue(connection, [change.table_id for change in batch if change.room])
                if self.shared:
                    payloads = [f"{self.name} {change.table_id}" for change in batch]
                    connection.execute(_ANNOUNCE, {"payloads": payloads})
        except IntegrityError:
            return [len(batch) > 1 and self.append([change])[0] for change in batch]
        return [True] * len(batch)

    def header(self, table: str) -> str | None:
        with self.transaction() as connection:
            header: str | None = connection.scalar(select(tables.c.header).where(tables.c.id == table))
        return header

    def changes(self, table: str, after: int = 0) -> list[Change]:
        query = select(changes).where(changes.c.table_id == table, changes.c.number > after)
        with self.transaction() as connection:
            return [Change(*row) for row in connection.execute(query.order_by(changes.c.number))]

    def summaries(self, ids: Sequence[str]) -> list[TableSummary]:
        """How some tables stand, without their matches."""
        older = changes.alias()
        rooms = select(older.c.room).where(older.c.table_id == tables.c.id, older.c.room.is_not(None))
        room = rooms.order_by(older.c.number.desc()).limit(1).correlate(tables).scalar_subquery()
        query = select(
            tables.c.id, tables.c.game, tables.c.created, changes.c.at, changes.c.turns, room
        ).where(tables.c.id.in_(ids), changes.c.table_id == tables.c.id, changes.c.number == _newest())
        with self.transaction() as connection:
            return [TableSummary(*row) for row in connection.execute(query)]

    def due(self, by: float) -> list[str]:
        """The tables at which the server has something to do by then."""
        newest = (changes.c.table_id == tables.c.id) & (changes.c.number == _newest())
        due = select(changes.c.due).where(newest).correlate(tables).scalar_subquery()
        with self.transaction() as connection:
            return list(connection.scalars(select(tables.c.id).where(due <= by)))

    def made_by(self, creator: str, since: float) -> int:
        query = select(func.count()).where(tables.c.creator == creator, tables.c.created > since)
        with self.transaction() as connection:
            return connection.scalar(query) or 0

    def check(self) -> None:
        with self.transaction() as connection:
            connection.execute(select(tables.c.id).limit(1))


def _newest() -> ScalarSelect[int]:
    each = changes.alias()
    numbers = select(func.max(each.c.number)).where(each.c.table_id == tables.c.id)
    return numbers.correlate(tables).scalar_subquery()
