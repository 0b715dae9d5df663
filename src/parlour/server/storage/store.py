"""Reading and appending rows. Every method blocks, so callers on the event loop use a thread."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from secrets import token_hex
from typing import NamedTuple

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Connection,
    ScalarSelect,
    Text,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    tuple_,
)
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from parlour.server.errors import Unavailable
from parlour.server.storage.club_queue import enqueue
from parlour.server.storage.database import cause_of, connect
from parlour.server.storage.schema import changes, tables

CHANNEL = "parlour_changes"
DELETED = "-"

_log = logging.getLogger(__name__)
_PAGE = 200
_DELETED_AT_ONCE = 20
_PROBE_BYTES = 16 * 2**10
_ROWS_AT_ONCE = 100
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
    def __init__(self, address: str, upgrade: bool = True) -> None:
        self.engine = connect(address, upgrade)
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
                _insert_together(connection, sorted(batch, key=lambda c: c[:2]))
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
        return self._summarise(tables.c.id.in_(ids))

    def every_summary(self) -> Iterator[TableSummary]:
        """The newest table first. It reads a page at a time, so that no transaction is long."""
        age = (tables.c.created, tables.c.id)
        ids = select(tables.c.id).order_by(*(each.desc() for each in age)).limit(_PAGE).correlate(None)
        page = self._summarise(tables.c.id.in_(ids))
        while page:
            yield from page
            older = tuple_(*age) < (page[-1].created, page[-1].id)
            page = self._summarise(tables.c.id.in_(ids.where(older)))

    def _summarise(self, which: ColumnElement[bool]) -> list[TableSummary]:
        older = changes.alias()
        rooms = select(older.c.room).where(older.c.table_id == tables.c.id, older.c.room.is_not(None))
        room = rooms.order_by(older.c.number.desc()).limit(1).correlate(tables).scalar_subquery()
        # An outer join, so that a table that has lost its rows is still found, to be called damaged.
        newest = tables.outerjoin(
            changes, (changes.c.table_id == tables.c.id) & (changes.c.number == _newest())
        )
        query = select(tables.c.id, tables.c.game, tables.c.created, changes.c.at, changes.c.turns, room)
        query = query.select_from(newest).where(which).order_by(tables.c.created.desc(), tables.c.id.desc())
        with self.transaction() as connection:
            return [TableSummary(*row) for row in connection.execute(query)]

    def delete(self, ids: Sequence[str], idle_since: float | None = None) -> int:
        """Delete tables with their changes, but none that has changed after `idle_since`. Says how many."""
        query, count = delete(tables).returning(tables.c.id), 0
        if idle_since is not None:
            query = query.where(~exists().where(changes.c.table_id == tables.c.id, changes.c.at > idle_since))
        for start in range(0, len(ids), _DELETED_AT_ONCE):
            with self.transaction() as connection:
                some = query.where(tables.c.id.in_(ids[start : start + _DELETED_AT_ONCE]))
                payloads = [f"{self.name} {DELETED}{table}" for table in connection.scalars(some)]
                if self.shared and payloads:
                    connection.execute(_ANNOUNCE, {"payloads": payloads})
            count += len(payloads)
        return count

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
        """Raise `Unavailable` unless a commit can find room for more than a move takes. It leaves no row."""
        probe = token_hex(12)
        row = {"id": probe, "game": "", "created": 0, "creator": "", "header": token_hex(_PROBE_BYTES // 2)}
        with self.transaction() as connection:
            connection.execute(insert(tables), row)
            connection.execute(delete(tables).where(tables.c.id == probe))


def _insert_together(connection: Connection, batch: Sequence[Change]) -> None:
    """Many rows to a statement: after each statement, this thread must wait for the interpreter again."""
    row = f"({', '.join(['?' if connection.dialect.paramstyle == 'qmark' else '%s'] * len(Change._fields))})"
    for start in range(0, len(batch), _ROWS_AT_ONCE):
        rows = batch[start : start + _ROWS_AT_ONCE]
        statement = (
            f"INSERT INTO {changes.name} ({', '.join(Change._fields)}) VALUES {', '.join([row] * len(rows))}"
        )
        connection.exec_driver_sql(statement, tuple(chain.from_iterable(rows)))


def _newest() -> ScalarSelect[int]:
    each = changes.alias()
    numbers = select(func.max(each.c.number)).where(each.c.table_id == tables.c.id)
    return numbers.correlate(tables).scalar_subquery()
