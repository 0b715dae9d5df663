"""Subscriptions to Web Push, and how far each subscriber has been told of each table."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from parlour.server.storage.club_schema import profile_tables as held
from parlour.server.storage.club_schema import subscriptions
from parlour.server.storage.schema import changes


class Watch(NamedTuple):
    profile: str
    table: str
    key: str
    looked: int
    call: str | None
    since: float | None
    told: float | None


def subscribe(connection: Connection, profile: str, id: str, body: str, at: float, most: int) -> None:
    """Past the limit the oldest gives way, since a browser that is cleared never says so."""
    connection.execute(delete(subscriptions).where(subscriptions.c.id == id))
    connection.execute(insert(subscriptions), {"id": id, "profile": profile, "created": at, "body": body})
    for old in list(of_profile(connection, profile))[most:]:
        unsubscribe(connection, profile, old)


def unsubscribe(connection: Connection, profile: str, id: str) -> bool:
    own = (subscriptions.c.profile == profile) & (subscriptions.c.id == id)
    return connection.execute(delete(subscriptions).where(own)).rowcount > 0


def of_profile(connection: Connection, profile: str) -> dict[str, str]:
    """Each subscription's JSON by its id, the newest first."""
    query = select(subscriptions.c.id, subscriptions.c.body).where(subscriptions.c.profile == profile)
    return {row[0]: row[1] for row in connection.execute(query.order_by(subscriptions.c.created.desc()))}


def unsettled(connection: Connection, begun_by: float) -> list[Watch]:
    """Subscribers' tables that have changed, or where a wait that had begun by then has not been told."""
    newest = select(func.max(changes.c.number)).where(changes.c.table_id == held.c.table_id).scalar_subquery()
    untold = (held.c.since <= begun_by) & (func.coalesce(held.c.told, 0) < held.c.since)
    columns = held.c["profile", "table_id", "key", "looked", "call", "since", "told"]
    query = select(*columns).where(
        held.c.profile.in_(select(subscriptions.c.profile)),
        held.c.over == False,  # noqa: E712
        ~held.c.hidden,
        untold | (newest > held.c.looked),
    )
    return [Watch(*row) for row in connection.execute(query)]


def turns_after(connection: Connection, table: str, number: int, most: int) -> list[tuple[int, float, str]]:
    """The number, time and turns of the last changes after that one, the oldest first."""
    query = select(changes.c.number, changes.c.at, changes.c.turns).where(
        changes.c.table_id == table, changes.c.number > number
    )
    rows = connection.execute(query.order_by(changes.c.number.desc()).limit(most))
    return [(row.number, row.at, row.turns) for row in rows][::-1]


def advance(connection: Connection, old: Watch, new: Watch) -> bool:
    """False if another process, or the player's own page, was there first."""
    same = (held.c.key == old.key, held.c.looked == old.looked, held.c.told.is_not_distinct_from(old.told))
    values = {"looked": new.looked, "call": new.call, "since": new.since, "told": new.told}
    change = update(held).where(_at(old.profile, old.table), *same).values(values)
    return connection.execute(change).rowcount > 0


def seen(connection: Connection, profile: str, table: str, at: float) -> bool:
    return connection.execute(update(held).where(_at(profile, table)).values(told=at)).rowcount > 0


def _at(profile: str, table: str) -> ColumnElement[bool]:
    return (held.c.profile == profile) & (held.c.table_id == table)
