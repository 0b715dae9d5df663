"""An event's page, and the form that makes one."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from parlour.kernel.forms import checked
from parlour.kernel.game import Json
from parlour.server.club import limits
from parlour.server.club.events.commands import NewEvent
from parlour.server.club.events.standings import MEANINGS
from parlour.server.tables.clocks import OFFERED, TimeControl
from parlour.server.tables.create import game_named
from parlour.server.web.club.event_api import make_event, read_event
from parlour.server.web.club.pages import club_page, qr_code
from parlour.server.web.club.profile_api import origin_of
from parlour.server.web.identity import Member, Visitor
from parlour.server.web.pages.lobby import posted_settings, setting_fields

router = APIRouter()


@router.get("/events/new/{name}")
async def new_event_page(name: str) -> HTMLResponse:
    game = game_named(name)
    return club_page("new_event", game=game, fields=setting_fields(game), clocks=OFFERED, most=limits)


@router.post("/new/{name}/event")
async def post_event(request: Request, name: str, member: Member) -> Json:
    game = game_named(name)
    async with request.form(max_files=50, max_fields=500) as form:
        asked = {field: form.get(field) or None for field in ("format", "players", "rounds")}
        asked_too = {"name": form.get("name", ""), "game": game.id, "rated": "rated" in form}
        terms = {
            "settings": await posted_settings(game, form),
            **TimeControl.parse(form.get("clock")).model_dump(),
        }
    event = await make_event(request, checked(NewEvent, {**asked, **asked_too, **terms}, "The form"), member)
    return {"id": event.id}


@router.get("/events/{id}")
async def event_page(request: Request, id: str, visitor: Visitor) -> HTMLResponse:
    event, link = await read_event(request, id, visitor), f"{origin_of(request)}/events/{id}"
    code = qr_code(link) if event.state == "open" else None
    return club_page("event", event=event, link=link, code=code, meanings=MEANINGS, visitor=visitor)
