"""The club's tables in the JSON API: a profile's own, the open ones, and the ratings that they lead to."""

from time import time
from typing import Annotated

from fastapi import APIRouter, Body, Path, Query, Request
from pydantic import BaseModel, Field

from parlour.kernel.forms import Form
from parlour.server import limits
from parlour.server.club import history, profiles, table_terms
from parlour.server.club import limits as club_limits
from parlour.server.club.history import Leader, OwnTable, PlayerRecord
from parlour.server.club.profiles import Held
from parlour.server.club.table_terms import OpenTable, TableTerms
from parlour.server.errors import Forbidden, Missing, NotNow
from parlour.server.storage import club_alerts, club_tables
from parlour.server.tables.create import game_named
from parlour.server.tables.state import TableState
from parlour.server.web.api import Key
from parlour.server.web.door import no_password
from parlour.server.web.identity import Member, Visitor, club_of, key_in

router = APIRouter()

Id = Annotated[str, Path(pattern="^[A-Za-z0-9]{1,32}$")]
Cursor = Annotated[
    str | None, Query(pattern=r"^[0-9]{1,12}(\.[0-9]{1,20})?-[0-9a-f]{24}$", description="A page's `next`.")
]
_NOT_HELD = "The profile holds no seat at that table."


class OwnTables(BaseModel):
    tables: list[OwnTable]
    next: str | None = Field(description="The `before` for the next page, if there may be one.")


class Which(Form):
    token: str | None = Field(default=None, description="One of several that the profile holds there.")


class Done(BaseModel):
    id: str


class Listing(Form):
    listed: bool


async def page_of_tables(request: Request, profile: str, over: bool, before: str | None) -> OwnTables:
    club, most = club_of(request), club_limits.PAGE if over else limits.LISTED
    await club.clerk.catch_up()
    at, _, table = (before or "").partition("-")
    holdings = await club.read(
        club_tables.latest, profile, over, most + 1, (float(at), table) if before else None
    )
    tables = await club.read(history.own_tables, club.registry, holdings[:most])
    last = holdings[most - 1] if len(holdings) > most else None
    return OwnTables(tables=tables, next=f"{last.at!r}-{last.table}" if last else None)


@router.get("/profile/tables")
@no_password
async def list_own_tables(
    request: Request, member: Member, over: bool = False, before: Cursor = None
) -> OwnTables:
    """The profile's tables that are under way or, with `over`, its history. The latest come first."""
    return await page_of_tables(request, member.id, over, before)


@router.post("/profile/tables")
@no_password
async def adopt_tables(
    request: Request, held: Annotated[list[Held], Body(max_length=limits.LISTED)], member: Member
) -> list[Held]:
    """Give the profile the seats of these tokens, and of their rematches. The answer has the good ones."""
    club = club_of(request)
    return await club.write(profiles.adopt, club.store, member, held)


@router.post("/profile/tables/{id}/forget")
@no_password
async def forget_table(request: Request, id: Id, which: Which, member: Member) -> Done:
    """Take a table off My tables and stop its alerts. The seat stays the profile's, and in its history."""
    club = club_of(request)
    await club.clerk.catch_up()
    if not await club.write(club_tables.hide, member.id, id, await key_in(request, which.token), True):
        raise Missing(_NOT_HELD)
    return Done(id=id)


@router.post("/profile/tables/{id}/seen")
@no_password
async def see_table(request: Request, id: Id, member: Member) -> Done:
    """Say that the player knows how the table stands, so that this wait needs no alert. The body is `{}`."""
    club = club_of(request)
    await club.clerk.catch_up()
    if not await club.write(club_alerts.seen, member.id, id, time()):
        raise Missing(_NOT_HELD)
    return Done(id=id)


@router.get("/tables/{id}/terms")
async def read_terms(request: Request, id: Id, visitor: Visitor) -> TableTerms:
    """Whether a table is rated, with its players' ratings and what it did to them."""
    club = club_of(request)
    await club.clerk.catch_up()
    return await club.read(table_terms.terms_of, club.registry, id, visitor.id if visitor else None)


@router.put("/open-tables/{id}")
async def list_table(request: Request, id: Id, listing: Listing, key: Key) -> Listing:
    """For a table's host, with that token: offer its open seats on the front page, or stop doing so."""

    def change(state: TableState) -> None:
        if not state.seating.hosted_by(key):
            raise Forbidden("Only the host can do that.")
        if state.seating.started or state.over:
            raise NotNow("The match has started.")
        if state.seating.listed != listing.listed:
            state.edit().listed = listing.listed

    await (await club_of(request).registry.table(id)).change(change)
    return listing


@router.get("/open-tables")
async def list_open_tables(request: Request) -> list[OpenTable]:
    """Take a seat at one with its `join` command."""
    club = club_of(request)
    await club.clerk.catch_up()
    return await club.read(table_terms.open_tables, club.registry)


@router.get("/players/{id}")
async def read_player(request: Request, id: Id) -> PlayerRecord:
    """A profile's ratings, and its results by game and by opponent."""
    club = club_of(request)
    await club.clerk.catch_up()
    return await club.read(history.record_of, club.registry.opponents, id)


@router.get("/ratings/{game}")
async def read_ratings(request: Request, game: str) -> list[Leader]:
    """The highest ratings in a game."""
    club = club_of(request)
    await club.clerk.catch_up()
    return await club.read(history.leaders, club.registry.opponents, game_named(game).id)
