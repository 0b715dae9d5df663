"""Profiles, and the keys that they hold."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from parlour.server.storage.club_schema import (
    profile_keys,
    profiles,
    rating_changes,
    ratings,
    results,
    subscriptions,
)

_FOUND = 50


class Profile(NamedTuple):
    id: str
    name: str
    created: float


_PROFILES = select(profiles.c.id, profiles.c.name, profiles.c.created)


def _one(connection: Connection, condition: ColumnElement[bool]) -> Profile | None:
    row = connection.execute(_PROFILES.where(condition)).first()
    return Profile(*row) if row else None


def with_id(connection: Connection, id: str) -> Profile | None:
    return _one(connection, profiles.c.id == id)


def with_secret(connection: Connection, hashed: str) -> Profile | None:
    return _one(connection, profiles.c.secret == hashed)


def search(connection: Connection, text: str) -> list[Profile]:
    """The newest profiles whose names hold the text."""
    # SQLite folds the case of ASCII letters alone, so the usual spellings are tried too.
    spellings = {text, text.lower(), text.capitalize(), text.upper()}
    found = {
        Profile(*row)
        for each in spellings
        for row in connection.execute(
            _PROFILES.where(profiles.c.name.icontains(each, autoescape=True))
            .order_by(profiles.c.created.desc())
            .limit(_FOUND)
        )
    }
    return sorted(found, key=lambda each: -each.created)[:_FOUND]


def names(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    query = select(profiles.c.id, profiles.c.name).where(profiles.c.id.in_(ids))
    return {row[0]: row[1] for row in connection.execute(query)}


def made_by(connection: Connection, creator: str, since: float) -> int:
    query = select(func.count()).where(profiles.c.creator == creator, profiles.c.created > since)
    return connection.scalar(query) or 0


def add(connection: Connection, profile: Profile, hashed: str, creator: str) -> None:
    row = {**profile._asdict(), "secret": hashed, "creator": creator, "preferences": "{}"}
    connection.execute(insert(profiles), row)


def rename(connection: Connection, id: str, name: str) -> None:
    connection.execute(update(profiles).where(profiles.c.id == id).values(name=name))


def set_secret(connection: Connection, id: str, hashed: str) -> bool:
    """The devices that the old secret signed in get no more alerts either."""
    connection.execute(delete(subscriptions).where(subscriptions.c.profile == id))
    return connection.execute(update(profiles).where(profiles.c.id == id).values(secret=hashed)).rowcount > 0


def preferences(connection: Connection, id: str) -> dict[str, str]:
    return dict(
        from_json(connection.scalar(select(profiles.c.preferences).where(profiles.c.id == id)) or "{}")
    )


def set_preferences(connection: Connection, id: str, values: Mapping[str, Any]) -> None:
    connection.execute(
        update(profiles).where(profiles.c.id == id).values(preferences=to_json(values).decode())
    )


def remove(connection: Connection, id: str) -> None:
    """Its results stay, as those of nobody. The rest goes with the profile's row."""
    for table in (results, rating_changes):
        connection.execute(update(table).where(table.c.player == id).values(player=None))
    connection.execute(delete(ratings).where(ratings.c.player == id))
    connection.execute(delete(profiles).where(profiles.c.id == id))


def holds(connection: Connection, hashed: str, key: str) -> bool:
    """Whether the profile with this secret holds the key."""
    query = (
        select(profiles.c.id).join(profile_keys).where(profiles.c.secret == hashed, profile_keys.c.key == key)
    )
    return connection.scalar(query) is not None


def holders(connection: Connection, keys: Collection[str]) -> list[tuple[str, str]]:
    """Each key with a profile that holds it, in the order in which they came by them."""
    query = select(profile_keys.c.key, profile_keys.c.profile).where(profile_keys.c.key.in_(keys))
    rows = connection.execute(query.order_by(profile_keys.c.since, profile_keys.c.profile))
    return [(key, profile) for key, profile in rows]


def hold(connection: Connection, id: str, keys: Collection[str], since: float) -> None:
    new = set(keys) - {key for key, profile in holders(connection, keys) if profile == id}
    if new:
        connection.execute(insert(profile_keys), [{"profile": id, "key": key, "since": since} for key in new])
