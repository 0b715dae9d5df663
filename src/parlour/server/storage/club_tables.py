"""The index of tables: whose they are, which are open to all, and how they came out."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, case, delete, func, insert, select, tuple_, update

from parlour.server.storage.club_schema import open_tables, results
from parlour.server.storage.club_schema import profile_tables as held


class Holding(NamedTuple):
    table: str
    key: str
    at: float
    hidden: bool


class SeatResult(NamedTuple):
    seat: int
    player: str | None
    side: int
    place: int
    outcome: str


class Tally(NamedTuple):
    subject: str | None
    """A game's id, or an opponent."""
    won: int
    drawn: int
    lost: int


_HOLDINGS = select(held.c.table_id, held.c.key, held.c.at, held.c.hidden)


def set_holders(
    connection: Connection, table: str, holders: Collection[tuple[str, str]], over: bool, at: float
) -> bool:
    """Make these keys and profiles the table's, and say whether any is new."""
    here = held.c.table_id == table
    known = {(row.key, row.profile) for row in connection.execute(select(held).where(here))}
    for key, profile in known - set(holders):
        connection.execute(delete(held).where(here, held.c.key == key, held.c.profile == profile))
    # A finished table keeps its place in the history, though a rematch or a new name changes its seating.
    connection.execute(update(held).where(here, ~held.c.over).values(over=over, at=at))
    row = {"table_id": table, "over": over, "at": at, "hidden": False, "looked": 0}
    if new := [{**row, "key": key, "profile": profile} for key, profile in set(holders) - known]:
        connection.execute(insert(held), new)
    return bool(new)


def latest(
    connection: Connection, profile: str, over: bool, most: int, before: tuple[float, str] | None = None
) -> list[Holding]:
    query = _HOLDINGS.where(held.c.profile == profile, held.c.over == over)
    if before:
        query = query.where(tuple_(held.c.at, held.c.table_id) < before)
    query = query.order_by(held.c.at.desc(), held.c.table_id.desc()).limit(most)
    return [Holding(*row) for row in connection.execute(query)]


def among(connection: Connection, profile: str, tables: Collection[str] | None = None) -> list[Holding]:
    """A profile's holdings at these tables, or at all."""
    query = _HOLDINGS.where(held.c.profile == profile)
    query = query if tables is None else query.where(held.c.table_id.in_(tables))
    return [Holding(*row) for row in connection.execute(query)]


def hide(connection: Connection, profile: str, table: str, key: str | None, hidden: bool) -> bool:
    change = update(held).where(held.c.profile == profile, held.c.table_id == table).values(hidden=hidden)
    return connection.execute(change.where(held.c.key == key) if key else change).rowcount > 0


def set_open(connection: Connection, tables: Collection[str], still_open: dict[str, float]) -> None:
    """Of these tables, offer those that are `still_open`, each with the time when it was made."""
    connection.execute(delete(open_tables).where(open_tables.c.table_id.in_(tables)))
    if still_open:
        connection.execute(
            insert(open_tables), [{"table_id": t, "created": at} for t, at in still_open.items()]
        )


def newest_open(connection: Connection, since: float, most: int) -> list[str]:
    query = select(open_tables.c.table_id).where(open_tables.c.created > since)
    return list(connection.scalars(query.order_by(open_tables.c.created.desc()).limit(most)))


def set_results(connection: Connection, table: str, game: str, seats: Sequence[SeatResult]) -> None:
    connection.execute(delete(results).where(results.c.table_id == table))
    connection.execute(
        insert(results), [{**each._asdict(), "table_id": table, "game": game} for each in seats]
    )


def by_game(connection: Connection, player: str) -> list[Tally]:
    counts = (func.count(case((results.c.outcome == each, 1))) for each in ("won", "drawn", "lost"))
    query = select(results.c.game, *counts).where(results.c.player == player).group_by(results.c.game)
    return [Tally(*row) for row in connection.execute(query.order_by(func.count().desc(), results.c.game))]


def by_opponent(connection: Connection, player: str, most: int) -> list[Tally]:
    """How often the player finished ahead of, level with and behind each of those they met most."""
    own, other = results.c, results.alias().c
    outcomes = (own.place < other.place, own.place == other.place, own.place > other.place)
    query = (
        select(other.player, *(func.count(case((each, 1))) for each in outcomes))
        .where(own.player == player, other.table_id == own.table_id, other.side != own.side)
        .group_by(other.player)
        .order_by(func.count().desc(), other.player)
    )
    return [Tally(*row) for row in connection.execute(query.limit(most))]


def held_among(connection: Connection, tables: Collection[str]) -> set[str]:
    """Those of the tables that some profile holds."""
    return set(connection.scalars(select(held.c.table_id).where(held.c.table_id.in_(tables))))
