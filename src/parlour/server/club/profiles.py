"""Making a profile, giving it the seats that a browser holds, and deleting it."""

from collections.abc import Mapping, Sequence
from functools import partial
from secrets import token_hex
from time import time

from pydantic import BaseModel, Field
from pydantic_core import to_json
from sqlalchemy import Connection

from parlour.kernel.errors import ParlourError
from parlour.kernel.files import check_size
from parlour.server.club import limits
from parlour.server.club.club import Club
from parlour.server.club.events.records import forget_profile
from parlour.server.club.overview import Overviews, players_of
from parlour.server.errors import TooMany, Unavailable
from parlour.server.storage import club_profiles, club_queue, club_tables
from parlour.server.storage.club_erasure import erase_names
from parlour.server.storage.club_profiles import Profile
from parlour.server.storage.store import Store
from parlour.server.tables.seats import key_of, new_token
from parlour.server.tables.state import TableState

_DAY = 24 * 3600
_NAMELESS = "A player"


class Held(BaseModel):
    """A table and a token for it."""

    id: str = Field(max_length=100)
    token: str = Field(max_length=200)


def create(connection: Connection, name: str, client: str, most_a_day: int) -> tuple[Profile, str]:
    """The profile and its secret, of which only the hash is kept."""
    creator, secret = key_of(client), new_token()
    if club_profiles.made_by(connection, creator, time() - _DAY) >= most_a_day:
        raise TooMany(f"That is over the limit of {most_a_day} new profiles a day.")
    profile = Profile(token_hex(12), name, time())
    club_profiles.add(connection, profile, key_of(secret), creator)
    return profile, secret


def replace_secret(connection: Connection, id: str) -> str | None:
    """Sign every device out, and return the new secret; `None` if there is no such profile."""
    secret = new_token()
    return secret if club_profiles.set_secret(connection, id, key_of(secret)) else None


def prefer(connection: Connection, id: str, changes: Mapping[str, str | None]) -> None:
    merged = {**club_profiles.preferences(connection, id), **changes}
    values = {name: value for name, value in merged.items() if value is not None}
    check_size(len(to_json(values)), limits.PREFERENCES, "The list of preferences")
    club_profiles.set_preferences(connection, id, values)


def valid(store: Store, held: Sequence[Held]) -> dict[tuple[str, str], str]:
    """For each table and key that belong together, the name of the key's seat. It blocks."""
    tables = Overviews(store, [each.id for each in held])
    pairs = ((tables[each.id], key_of(each.token)) for each in held if each.id in tables)
    return {
        (table.id, key): next((seat.name for seat in table.seating.seats if seat.key == key), "")
        for table, key in pairs
        if key in table.table_keys()
    }


def adopt(connection: Connection, store: Store, profile: Profile, held: Sequence[Held]) -> list[Held]:
    """Those of the tokens that are good, which the profile holds from now on."""
    good = valid(store, held)
    club_profiles.hold(connection, profile.id, [key for _, key in good], time())
    for table, key in good:
        club_tables.hide(connection, profile.id, table, key, False)
    club_queue.enqueue(connection, {table for table, _ in good})
    if not profile.name and (names := [name for name in good.values() if name]):
        club_profiles.rename(connection, profile.id, names[-1])
    return [each for each in held if (each.id, key_of(each.token)) in good]


async def delete(club: Club, profile: Profile) -> None:
    """The profile goes last, so that whoever is cut short can ask again."""
    await club.clerk.catch_up()
    for holding in await club.read(club_tables.among, profile.id):
        if await club.read(_is_own, club.store, profile.id, holding.table, holding.key):
            await _erase(club, holding.table, holding.key)

    def remove(connection: Connection) -> None:
        forget_profile(connection, profile.id)
        club_profiles.remove(connection, profile.id)

    await club.write(remove)
    await club.clerk.tend_events()


def _is_own(connection: Connection, store: Store, profile: str, id: str, key: str) -> bool:
    """Not if it merely opened the link of a seat that is somebody else's."""
    if (table := Overviews(store, [id]).get(id)) is None:
        return True
    players = players_of(table.seating, club_profiles.holders(connection, table.table_keys()))
    pairs = zip(table.seating.seats, players.seats, strict=True)
    return all(player in (None, profile) for seat, player in pairs if seat.key == key)


async def _erase(club: Club, id: str, key: str) -> None:
    names = await club.write(erase_names, id, key, _NAMELESS)
    try:
        await (await club.registry.table(id)).change(partial(_blank, key, names))
    except Unavailable:
        raise
    except ParlourError:
        # It cannot be loaded or changed, so the rewritten rows are all that there is of it.
        return


def _blank(key: str, names: set[str], state: TableState) -> None:
    """The same for the table in memory, and a change from which other processes learn of it."""
    for seat in state.edit().seats:
        if seat.key == key:
            seat.name = ""
    state.chat = [{**line, "name": _NAMELESS} if line["name"] in names else line for line in state.chat]
