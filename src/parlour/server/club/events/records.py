"""Events in the database: making, reading and changing one within a transaction."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from secrets import token_hex
from time import time
from typing import NamedTuple

from sqlalchemy import Connection

from parlour.server.club import limits
from parlour.server.club.events import progress
from parlour.server.club.events.event import Event
from parlour.server.errors import Missing, NotNow
from parlour.server.storage import club_events
from parlour.server.storage.club_events import StoredEvent
from parlour.server.tables.registry import TABLE_ID


class Record(NamedTuple):
    id: str
    organiser: str | None
    created: float
    event: Event


def create(connection: Connection, organiser: str, event: Event, settings: str) -> str:
    if club_events.organised_by(connection, organiser) >= limits.EVENTS:
        raise NotNow(f"A profile organises at most {limits.EVENTS} events. Delete one first.")
    stored = StoredEvent(token_hex(12), organiser, time(), event.model_dump_json())
    club_events.add(connection, stored, settings)
    return stored.id


def read(connection: Connection, id: str) -> Record:
    if (stored := club_events.with_id(connection, id) if TABLE_ID.fullmatch(id) else None) is None:
        raise Missing("There is no such event. Check the link.")
    return _parsed(stored)


def of_profile(connection: Connection, profile: str, most: int | None = None) -> list[Record]:
    return [_parsed(each) for each in club_events.of_profile(connection, profile, most)]


@contextmanager
def changing(connection: Connection, id: str) -> Iterator[Record]:
    record = read(connection, id)
    yield record
    event = record.event
    members = [each.profile for each in event.entrants.values() if each.profile]
    club_events.save(connection, id, event.model_dump_json(), any(p.chore for p in event.pairings()), members)


def note_result(
    connection: Connection, id: str, table: str, places: list[int] | None, scores: list[int]
) -> None:
    """A table's own result counts unless the organiser or a forfeit has settled it. `None` scores nothing."""
    with suppress(Missing), changing(connection, id) as record:
        for pairing in record.event.pairings():
            if pairing.table == table and not pairing.done:
                pairing.places, pairing.scores, pairing.decided_by = places or [], places and scores, "play"
        progress.advance(record.event)


def forget_profile(connection: Connection, profile: str) -> None:
    """Its results stand under no name. An event of its own that nobody else could start goes with it."""
    for found in of_profile(connection, profile):
        if found.organiser == profile and not found.event.started:
            club_events.remove(connection, found.id)
        elif (number := found.event.entrant_of(profile)) is not None:
            with changing(connection, found.id) as record:
                entrant = record.event.entrants[number]
                entrant.profile, entrant.name = None, ""
                if not record.event.over:
                    progress.drop(record.event, number)


def _parsed(stored: StoredEvent) -> Record:
    return Record(stored.id, stored.organiser, stored.created, Event.model_validate_json(stored.body))
