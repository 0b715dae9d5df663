"""The club's pages: one's own profile, another player's, signing in, and the ratings."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial

import segno
from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from parlour.kernel.registry import all_games
from parlour.server import limits
from parlour.server.club import history
from parlour.server.club.events.event import FORMATS
from parlour.server.club.overview import installed
from parlour.server.tables.create import game_named
from parlour.server.templating import rendered
from parlour.server.web.club.event_api import list_events
from parlour.server.web.club.profile_api import link_for
from parlour.server.web.club.table_api import Cursor, Id, page_of_tables, read_player, read_ratings
from parlour.server.web.door import no_password
from parlour.server.web.identity import Secret, Visitor, club_of
from parlour.server.web.middleware import client_of

router = APIRouter()


def club_page(template: str, /, **variables: object) -> HTMLResponse:
    tools = {"moment": partial(datetime.fromtimestamp, tz=UTC), "plotted": _plotted, "formats": FORMATS}
    return HTMLResponse(rendered(f"club/{template}.html", **variables, **tools, installed=installed))


def qr_code(link: str) -> Markup:
    return Markup(
        segno.make(link).svg_inline(omitsize=True, border=2, light="#fff", title="The link as a code")
    )


def _plotted(values: Sequence[int]) -> str:
    """As the points of a line in a box of 100 by 100."""
    low, span = min(values), max(1, max(values) - min(values))
    return " ".join(
        f"{100 * place / (len(values) - 1):.1f},{92 - 84 * (value - low) / span:.1f}"
        for place, value in enumerate(values)
    )


@router.get("/profile")
@no_password
async def profile_page(request: Request, visitor: Visitor, before: Cursor = None) -> HTMLResponse:
    if visitor is None:
        return club_page("signin", signed_in=None)
    club = club_of(request)
    club.registry.requests.spend(client_of(request), limits.DRAWING)
    played = await page_of_tables(request, visitor.id, True, before)
    going = await page_of_tables(request, visitor.id, False, None)
    record = await club.read(history.record_of, club.registry.opponents, visitor.id)
    return club_page("player", player=record, played=played, going=going.tables, paged=before is not None)


@router.get("/profile/settings")
@no_password
async def settings_page(request: Request, visitor: Visitor, secret: Secret) -> HTMLResponse:
    if not (visitor and secret):
        return club_page("signin", signed_in=None)
    link = link_for(request, secret).link
    return club_page("settings", player=visitor, link=link, code=qr_code(link))


@router.get("/signin")
@no_password
async def sign_in_page(visitor: Visitor) -> HTMLResponse:
    return club_page("signin", signed_in=visitor)


@router.get("/players/{id}")
async def player_page(request: Request, id: Id) -> HTMLResponse:
    club_of(request).registry.requests.spend(client_of(request), limits.DRAWING)
    return club_page("player", player=await read_player(request, id), played=None, paged=False)


@router.get("/club")
async def club_home(request: Request, visitor: Visitor, game: str | None = None) -> HTMLResponse:
    chosen = game_named(game) if game else all_games()[0]
    return club_page(
        "club",
        games=all_games(),
        chosen=chosen,
        leaders=await read_ratings(request, chosen.id),
        events=await list_events(request, visitor) if visitor else [],
        visitor=visitor,
    )
