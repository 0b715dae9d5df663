"""Events in the JSON API."""

import asyncio

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from parlour.server import limits
from parlour.server.club import limits as club_limits
from parlour.server.club.events import records
from parlour.server.club.events.commands import AnyEventCommand, NewEvent, organised, perform
from parlour.server.club.events.event import Event
from parlour.server.club.events.report import (
    EventReport,
    EventSummary,
    games_csv,
    report_of,
    standings_csv,
    summary_of,
)
from parlour.server.club.events.tables import close_tables
from parlour.server.club.overview import installed
from parlour.server.storage import club_events
from parlour.server.storage.club_profiles import Profile
from parlour.server.web.club.table_api import Done
from parlour.server.web.identity import Member, Visitor, club_of
from parlour.server.web.middleware import client_of

router = APIRouter(prefix="/events")


def _download(text: str, name: str) -> Response:
    # With a byte order mark, Excel reads it as UTF-8.
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(text.encode("utf-8-sig"), headers=headers, media_type="text/csv")


@router.post("", status_code=201)
async def make_event(request: Request, wanted: NewEvent, member: Member) -> EventReport:
    """The caller is its organiser, and joins like anybody else to play. People join at `/events/ID`."""
    club = club_of(request)
    club.registry.requests.spend(client_of(request), limits.DRAWING)
    id = await club.write(
        records.create, member.id, *await asyncio.to_thread(wanted.planned, client_of(request))
    )
    return await read_event(request, id, member)


@router.get("")
async def list_events(request: Request, member: Member) -> list[EventSummary]:
    """Those that the caller organises or plays in, the newest first."""

    def summaries(connection: Connection) -> list[EventSummary]:
        found = records.of_profile(connection, member.id, club_limits.EVENTS)
        return [summary_of(each, member.id) for each in found if installed(each.event.game)]

    await club_of(request).clerk.catch_up()
    return await club_of(request).read(summaries)


@router.get("/{id}")
async def read_event(request: Request, id: str, visitor: Visitor) -> EventReport:
    """Its standings and rounds, for whoever has its link."""

    def report(connection: Connection) -> EventReport:
        return report_of(records.read(connection, id), visitor.id if visitor else None)

    await club_of(request).clerk.tend_events()
    return await club_of(request).read(report)


@router.post("/{id}/commands")
async def send_event_command(
    request: Request, id: str, command: AnyEventCommand, member: Member
) -> EventReport:
    club = club_of(request)
    await club.clerk.catch_up()
    await club.write(perform, id, command, member)
    return await read_event(request, id, member)


@router.delete("/{id}")
async def delete_event(request: Request, id: str, member: Member) -> Done:
    """For its organiser. The games that were played stay in their players' histories."""

    def remove(connection: Connection, caller: Profile) -> Event:
        event = organised(records.read(connection, id), caller)
        club_events.remove(connection, id)
        return event

    club = club_of(request)
    await close_tables(club.registry, await club.write(remove, member))
    return Done(id=id)


@router.get("/{id}/standings.csv", response_class=Response)
async def export_standings(request: Request, id: str) -> Response:
    return _download(standings_csv(await read_event(request, id, None)), "standings.csv")


@router.get("/{id}/games.csv", response_class=Response)
async def export_games(request: Request, id: str) -> Response:
    """A row for each seat at each table."""
    return _download(games_csv(await read_event(request, id, None)), "games.csv")
