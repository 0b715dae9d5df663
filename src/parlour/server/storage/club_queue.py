"""The queue of tables that the club's index has yet to account for."""

from collections.abc import Iterable, Sequence
from secrets import token_hex
from time import time_ns

from sqlalchemy import Connection, delete, insert, select

from parlour.server.storage.club_schema import club_queue


def enqueue(connection: Connection, tables: Iterable[str]) -> None:
    # Ids sort by time, so that results are counted in the order in which they came.
    if rows := [{"id": f"{time_ns():016x}{token_hex(8)}", "table_id": table} for table in tables]:
        connection.execute(insert(club_queue), rows)


def oldest(connection: Connection, most: int) -> dict[str, str]:
    """The table of each entry, by the entry's id."""
    return {
        row[0]: row[1] for row in connection.execute(select(club_queue).order_by(club_queue.c.id).limit(most))
    }


def remove(connection: Connection, entries: Sequence[str]) -> None:
    connection.execute(delete(club_queue).where(club_queue.c.id.in_(entries)))
