"""What the club has to say of a table: on its own page, and among the open ones."""

from contextlib import suppress
from time import time

from pydantic import BaseModel, Field
from sqlalchemy import Connection

from parlour.server.club import limits
from parlour.server.club.events import records
from parlour.server.club.history import Rating, RatingStep
from parlour.server.club.overview import Overview, Overviews, players_of
from parlour.server.club.passes import pass_for
from parlour.server.club.rating import NEWCOMER
from parlour.server.club.terms import why_uncounted, why_unrated
from parlour.server.errors import Damaged, Missing
from parlour.server.storage import club_profiles, club_ratings, club_tables
from parlour.server.tables.registry import TableRegistry
from parlour.server.tables.table import NO_TABLE


class RatedSeat(BaseModel):
    name: str
    rating: Rating | None = Field(description="Null for a guest or an open seat.")
    change: RatingStep | None


class EventLink(BaseModel):
    id: str
    name: str


class TableTerms(BaseModel):
    rated: bool
    why_not: str | None = Field(description="For a table that was opened as rated, and no longer is.")
    listed: bool
    seats: list[RatedSeat] = Field(description="Empty unless the table is rated.")
    event: EventLink | None = Field(description="Only for those who take part in it.")
    token: str | None = Field(description="The caller's, if their profile holds a seat here.")


class OpenTable(BaseModel):
    id: str
    game: str
    title: str
    names: list[str | None] = Field(description="For each seat; null where it is open.")
    rated: bool
    clock: str = Field(description="In words; empty without one.")


def terms_of(connection: Connection, registry: TableRegistry, id: str, profile: str | None) -> TableTerms:
    tables = Overviews(registry.store, [id])
    if id not in tables:
        raise Damaged if tables.damaged else Missing(NO_TABLE)
    table, seating = tables[id], tables[id].seating
    holders = club_profiles.holders(connection, table.table_keys())
    players, changes = players_of(seating, holders), club_ratings.at_tables(connection, [id])
    offered = registry.opponents.offered(table.game).values()
    why_not = why_uncounted(table, players, offered) if seating.rated and not changes else None
    skills = club_ratings.in_game(connection, table.game.id, [each for each in players.seats if each])
    seats = [
        RatedSeat(
            name=name,
            rating=Rating.of(skills.get(player, NEWCOMER)) if player else None,
            change=RatingStep.of(change) if (change := changes.get((id, seat))) and change.player else None,
        )
        for seat, (name, player) in enumerate(zip(seating.names(), players.seats, strict=True))
    ]
    own = [seat.key for seat, player in zip(seating.seats, players.seats, strict=True) if player == profile]
    own = [key for key, holder in holders if holder == profile and key in own] or [
        key for key, holder in holders if holder == profile
    ]
    rated = seating.rated and why_not is None
    return TableTerms(
        rated=rated,
        why_not=why_not,
        listed=seating.listed and not seating.started,
        seats=seats if rated else [],
        event=_event_of(connection, table, profile),
        token=next((pass_for(key) for key in own if key), None),
    )


def _event_of(connection: Connection, table: Overview, profile: str | None) -> EventLink | None:
    if table.seating.event and profile:
        with suppress(Missing):
            record = records.read(connection, table.seating.event)
            if profile == record.organiser or record.event.entrant_of(profile) is not None:
                return EventLink(id=record.id, name=record.event.name)
    return None


def open_tables(connection: Connection, registry: TableRegistry) -> list[OpenTable]:
    ids = club_tables.newest_open(connection, time() - limits.OPEN_SECONDS, limits.OPEN_TABLES)
    tables = Overviews(registry.store, ids)
    return [
        OpenTable(
            id=id,
            game=game.id,
            title=game.title,
            names=[
                None if seat.open else name for seat, name in zip(seating.seats, seating.names(), strict=True)
            ],
            rated=seating.rated and not why_unrated(seating, registry.opponents.offered(game).values()),
            clock=seating.time_control.words(),
        )
        for id, game, _, _, seating, _ in (tables[each] for each in ids if each in tables)
    ]
