"""What can still be read of a damaged table, and playing on from there. Its own rows are left as they are."""

import asyncio
from bisect import bisect_left
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy.exc import IntegrityError

from parlour.server.errors import Damaged, Forbidden, Missing, NotNow
from parlour.server.storage.store import Change, Store
from parlour.server.tables.create import continued, from_a_record, seated_again
from parlour.server.tables.registry import TABLE_ID, TableRegistry
from parlour.server.tables.seats import Seating, Turns, key_of
from parlour.server.tables.state import TableState
from parlour.server.tables.table import NO_TABLE


class Remains(NamedTuple):
    state: TableState
    """The table as it stood before the damage, but for the tokens, which are the newest that can be read."""
    changes: int
    """How many it had in all."""
    over: bool
    """Whether it is known to have ended, before the damage or after."""
    sequel: str | None
    """The table at which it goes on, if there is one."""


async def remains_of(registry: TableRegistry, table: str) -> Remains:
    """Raises `Damaged` if nothing at all can be read."""
    if not TABLE_ID.fullmatch(table):
        raise Missing(NO_TABLE)
    try:
        await (await registry.table(table)).read(lambda state: None, newest=True)
    except Damaged:
        return await asyncio.to_thread(_read, registry.store, table)
    raise NotNow("This table is not damaged.")


async def play_on(registry: TableRegistry, table: str, key: str | None, client: str) -> str:
    """The table at which the same tokens go on from the last move that can be read."""
    remains = await remains_of(registry, table)
    old = remains.state.seating
    if not (old.held_by(key) or old.hosted_by(key)):
        raise Forbidden("Only a player can go on with this table.")
    if remains.over:
        raise NotNow("The match is over.")
    if remains.sequel is None:
        match = continued(remains.state.match)
        seating = seated_again(old, key, **from_a_record(match))
        for number, seat in enumerate(old.seats):
            if seat.out:
                seating.seats[number] = seat
        with suppress(IntegrityError):
            await registry.create(match, seating, client, id=_sequel_of(table))
    return _sequel_of(table)


def _sequel_of(table: str) -> str:
    """There can be only one, or a player could look at the others' hands in a spare."""
    return key_of(f"after {table}")[: len(table)]


def _read(store: Store, table: str) -> Remains:
    header, changes = store.header(table) or "", store.changes(table)
    state = _before_the_damage(table, header, changes)
    over, newest = state.over, state.seating
    for change in changes:
        with suppress(ValueError):
            over |= Turns.model_validate_json(change.turns).result is not None
        with suppress(ValueError):
            newest = Seating.model_validate_json(change.room or "")
    # A token that was made void after the damage must not open a hand again.
    if len(newest.seats) == len(state.seating.seats):
        state.seating.host = newest.host
        for number, seat in enumerate(newest.seats):
            if not state.seating.started:
                state.seating.seats[number] = seat
            state.seating.seats[number].key = seat.key
            state.seating.seats[number].bot = seat.bot
    sequel = _sequel_of(table) if store.header(_sequel_of(table)) else None
    return Remains(state, max(len(changes), state.number), over, sequel)


def _before_the_damage(table: str, header: str, changes: list[Change]) -> TableState:
    """The longest beginning that loads, found by halving."""

    def fails(count: int) -> bool:
        try:
            TableState.stored(table, header, changes[: count + 1])
        except Damaged:
            return True
        return False

    return TableState.stored(table, header, changes[: bisect_left(range(len(changes)), True, key=fails)])
