"""Events. Each is one JSON document, with the game's settings apart, since they may be large."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, union, update

from parlour.server.storage.club_schema import event_members as members
from parlour.server.storage.club_schema import events


class StoredEvent(NamedTuple):
    id: str
    organiser: str | None
    created: float
    body: str


_EVENTS = select(events.c.id, events.c.organiser, events.c.created, events.c.body)


def add(connection: Connection, event: StoredEvent, settings: str) -> None:
    connection.execute(insert(events), {**event._asdict(), "settings": settings, "chores": False})


def with_id(connection: Connection, id: str) -> StoredEvent | None:
    row = connection.execute(_EVENTS.where(events.c.id == id)).first()
    return StoredEvent(*row) if row else None


def settings(connection: Connection, id: str) -> str:
    return connection.scalar(select(events.c.settings).where(events.c.id == id)) or "{}"


def save(connection: Connection, id: str, body: str, chores: bool, profiles: Collection[str]) -> None:
    """`chores` says that some table has yet to be opened or told something."""
    connection.execute(update(events).where(events.c.id == id).values(body=body, chores=chores))
    connection.execute(delete(members).where(members.c.event == id))
    if profiles:
        connection.execute(insert(members), [{"event": id, "profile": each} for each in profiles])


def remove(connection: Connection, id: str) -> None:
    connection.execute(delete(events).where(events.c.id == id))


def with_chores(connection: Connection) -> list[str]:
    return list(connection.scalars(select(events.c.id).where(events.c.chores == True)))  # noqa: E712


def organised_by(connection: Connection, profile: str) -> int:
    return connection.scalar(select(func.count()).where(events.c.organiser == profile)) or 0


def of_profile(connection: Connection, profile: str, most: int | None = None) -> list[StoredEvent]:
    """Those that it organises or plays in, the newest first."""
    ids = union(
        select(members.c.event).where(members.c.profile == profile),
        select(events.c.id).where(events.c.organiser == profile),
    )
    query = _EVENTS.where(events.c.id.in_(ids)).order_by(events.c.created.desc()).limit(most)
    return [StoredEvent(*row) for row in connection.execute(query)]
