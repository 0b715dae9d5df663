"""An event as its readers see it: in JSON, on its page, and as CSV."""

from pydantic import BaseModel, Field

from parlour.components.cells import write_csv
from parlour.kernel.registry import find_game
from parlour.server.club.events.event import Event, Format, Pairing
from parlour.server.club.events.progress import room_for
from parlour.server.club.events.records import Record
from parlour.server.club.events.standings import TIE_BREAKS, bye_points, points_at, standings_of
from parlour.server.club.history import NAMELESS
from parlour.server.club.passes import pass_for


class StandingRow(BaseModel):
    rank: int
    player: int = Field(description="Their number in this event.")
    profile: str | None
    name: str
    points: float
    tie_breaks: list[float]
    played: int
    dropped: bool


class EventSeat(BaseModel):
    player: int
    name: str
    place: int | None
    score: int | None
    points: float | None


class EventTable(BaseModel):
    table: str | None = Field(description="Null for a bye, or for a forfeit that needed none.")
    seats: list[EventSeat]
    decided_by: str | None = Field(description="`play`, `organiser`, `forfeit` or `bye`; null until then.")


class EventSummary(BaseModel):
    id: str
    name: str
    game: str
    title: str
    format: Format
    state: str = Field(description="`open`, `playing` or `over`.")
    round: int
    length: int | None = Field(description="The number of rounds, where that is known.")
    players: int
    organiser: bool = Field(description="Whether the caller is.")
    you: int | None = Field(description="The caller's number in this event.")
    your_table: str | None = Field(description="Where the caller has yet to play.")


class EventReport(EventSummary):
    table_size: int
    most_players: int
    least_players: int
    rated: bool
    clock: str
    settings: dict[str, str]
    tie_breaks: list[str]
    bye_points: int
    standings: list[StandingRow]
    rounds: list[list[EventTable]]
    token: str | None = Field(
        description="The caller's at every table of the event, along with their cookie."
    )


def summary_of(record: Record, profile: str | None) -> EventSummary:
    event, you = record.event, record.event.entrant_of(profile)
    playing = you in event.active()
    tables = (each.table for each in event.pairings() if playing and you in each.entrants and not each.done)
    return EventSummary(
        id=record.id,
        name=event.name,
        game=event.game,
        title=find_game(event.game).title,
        format=event.format,
        state="over" if event.over else "playing" if event.started else "open",
        round=len(event.rounds),
        length=_length(event),
        players=len(event.entrants),
        organiser=profile is not None and profile == record.organiser,
        you=you,
        your_table=next(tables, None),
    )


def _length(event: Event) -> int | None:
    if event.over:
        return len(event.rounds)
    if event.format == "round-robin" and event.sizes[0] == 2 and event.started:
        return len(event.entrants) - 1 + len(event.entrants) % 2
    return event.length


def report_of(record: Record, profile: str | None) -> EventReport:
    event, summary = record.event, summary_of(record, profile)
    standings = [
        StandingRow(
            rank=row.rank,
            player=row.entrant,
            profile=event.entrants[row.entrant].profile,
            name=event.entrants[row.entrant].name or NAMELESS,
            points=round(float(row.points), 4),
            tie_breaks=[round(float(each), 4) for each in row.tie_breaks],
            played=row.played,
            dropped=event.entrants[row.entrant].dropped,
        )
        for row in standings_of(event)
    ]
    return EventReport(
        **summary.model_dump(),
        table_size=event.sizes[0],
        most_players=room_for(event),
        least_players=min(event.sizes),
        rated=event.rated,
        clock=event.time.words(),
        settings=event.settings,
        tie_breaks=list(TIE_BREAKS[event.format]),
        bye_points=bye_points(event),
        standings=standings,
        rounds=[[_table(event, pairing) for pairing in pairings] for pairings in event.rounds],
        token=None if summary.you is None else pass_for(event.entrants[summary.you].key),
    )


def _table(event: Event, pairing: Pairing) -> EventTable:
    points = points_at(event, pairing)
    seats = [
        EventSeat(
            player=entrant,
            name=event.entrants[entrant].name or NAMELESS,
            place=pairing.places[seat] if pairing.places else None,
            score=pairing.scores[seat] if pairing.scores else None,
            points=round(float(points[entrant]), 4) if pairing.done else None,
        )
        for seat, entrant in enumerate(pairing.entrants)
    ]
    return EventTable(
        table=pairing.table, seats=seats, decided_by="bye" if pairing.bye else pairing.decided_by
    )


def standings_csv(report: EventReport) -> str:
    header = ["rank", "name", "points", *(each.lower() for each in report.tie_breaks), "played", "dropped"]
    rows = (
        (row.rank, row.name, row.points, *row.tie_breaks, row.played, "yes" if row.dropped else "")
        for row in report.standings
    )
    return write_csv([header, *(map(_cell, row) for row in rows)])


def games_csv(report: EventReport) -> str:
    header = ["round", "table", "seat", "name", "place", "score", "points", "decided by"]
    rows = (
        (round, number, seat, each.name, each.place, each.score, each.points, table.decided_by)
        for round, tables in enumerate(report.rounds, 1)
        for number, table in enumerate(tables, 1)
        for seat, each in enumerate(table.seats, 1)
    )
    return write_csv([header, *(map(_cell, row) for row in rows)])


def _cell(value: object) -> str:
    return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
