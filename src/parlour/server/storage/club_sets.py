"""The sets of components that profiles keep."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from parlour.server.storage.club_schema import profile_sets as sets


class Listed(NamedTuple):
    id: str
    game: str
    revision: str
    size: int


def listed(connection: Connection, profile: str) -> list[Listed]:
    query = select(sets.c.id, sets.c.game, sets.c.revision, sets.c.size).where(sets.c.profile == profile)
    return [Listed(*row) for row in connection.execute(query.order_by(sets.c.id))]


def read(connection: Connection, profile: str, id: str) -> tuple[str, str] | None:
    """Its revision and its JSON."""
    query = select(sets.c.revision, sets.c.body).where(sets.c.profile == profile, sets.c.id == id)
    row = connection.execute(query).first()
    return (row.revision, row.body) if row else None


def save(connection: Connection, profile: str, entry: Listed, body: str) -> None:
    remove(connection, profile, entry.id)
    connection.execute(insert(sets), {**entry._asdict(), "profile": profile, "body": body})


def remove(connection: Connection, profile: str, id: str) -> bool:
    return connection.execute(delete(sets).where(sets.c.profile == profile, sets.c.id == id)).rowcount > 0
