"""Opening an event's tables, and telling them of drops and corrections.

A table's id is stored before the table is made, so after a crash or in two processes it is still made once.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from secrets import token_hex

from pydantic_core import from_json
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from parlour.kernel.errors import ParlourError
from parlour.server.club.events import records
from parlour.server.club.events.event import Event, Pairing
from parlour.server.errors import Damaged, Missing, NotNow, TooMany, Unavailable
from parlour.server.storage import club_events
from parlour.server.storage.club_access import ClubAccess
from parlour.server.tables.create import game_named, new_match, seating_for
from parlour.server.tables.match_commands import hand_to_bot
from parlour.server.tables.registry import TableRegistry
from parlour.server.tables.seat_commands import start_if_complete
from parlour.server.tables.seats import Seat
from parlour.server.tables.state import TableState

_log = logging.getLogger(__name__)
_REASONS = {"organiser": "The event's organiser gave the result.", "forfeit": "The game was forfeited."}


async def do_chores(access: ClubAccess, registry: TableRegistry) -> bool:
    """Whether there were any."""
    ids = await access.read(club_events.with_chores)
    for id in ids:
        with suppress(Missing):
            event = (await access.read(records.read, id)).event
            settings = await access.read(club_events.settings, id)
            done = [
                each
                for each in event.pairings()
                if each.chore and await _tend(registry, id, event, each, settings)
            ]
            if done:
                await access.write(_tick_off, id, event, done)
    return bool(ids)


async def close_tables(registry: TableRegistry, event: Event) -> None:
    """For an event that is deleted. Games under way go on, but nobody is waited for at the others."""

    def close(state: TableState) -> None:
        if not (state.seating.started or state.over):
            _abandon(state, "The event was deleted.")

    for pairing in event.pairings():
        if pairing.table and not pairing.done:
            with suppress(Missing, Damaged):
                await (await registry.table(pairing.table)).change(close)


async def _tend(registry: TableRegistry, id: str, event: Event, pairing: Pairing, settings: str) -> bool:
    """False if it must be tried again."""
    assert pairing.table is not None
    try:
        if not pairing.done and await asyncio.to_thread(registry.store.header, pairing.table) is None:
            await _open(registry, id, event, pairing, settings)
        if pairing.done or _dropped(event, pairing):
            bot = registry.opponents.stand_in(game_named(event.game)).name
            with suppress(Missing, Damaged, NotNow):
                await (await registry.table(pairing.table)).change(partial(_tell, event, pairing, bot))
    except (TooMany, Unavailable):
        return False
    except ParlourError as error:
        _log.error("An event's table cannot be opened, so its organiser must give the result: %s", error)
    return True


async def _open(registry: TableRegistry, id: str, event: Event, pairing: Pairing, settings: str) -> None:
    match = await asyncio.to_thread(
        new_match, game_named(event.game), len(pairing.entrants), from_json(settings)
    )
    entrants = [event.entrants[each] for each in pairing.entrants]
    seats = [Seat(name=each.name, key=each.key, expected=True) for each in entrants]
    # Nobody is the host, who could look at a hand or hand a seat to a bot.
    terms = {"started": False, "starts_itself": True, "rated": event.rated, "event": id, **event.time.terms()}
    with suppress(IntegrityError):
        await registry.create(
            match, seating_for(seats, token_hex(32), **terms), f"events of {event.maker}", id=pairing.table
        )


def _dropped(event: Event, pairing: Pairing) -> list[int]:
    return [seat for seat, each in enumerate(pairing.entrants) if event.entrants[each].dropped]


def _tell(event: Event, pairing: Pairing, bot: str, state: TableState) -> None:
    if state.over:
        return
    if pairing.done:
        return _abandon(state, _REASONS.get(pairing.decided_by or "", ""))
    for seat in _dropped(event, pairing):
        if not state.seating.seats[seat].out:
            state.put_out(seat, "resigned")
            hand_to_bot(state, seat, bot, " left the event.")
            start_if_complete(state.edit())


def _abandon(state: TableState, reason: str) -> None:
    state.edit().started = True
    state.abandon(reason)


def _tick_off(connection: Connection, id: str, seen: Event, done: list[Pairing]) -> None:
    """Unless a pairing has changed meanwhile, which may be another chore."""
    with records.changing(connection, id) as record:
        for pairing in record.event.pairings():
            if pairing in done and _dropped(record.event, pairing) == _dropped(seen, pairing):
                pairing.chore = False
