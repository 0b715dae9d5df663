"""The pages before a table: choosing a game, setting it up, and opening a record."""

import asyncio
from secrets import randbelow
from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response
from pydantic import Field
from starlette.datastructures import FormData, UploadFile

from parlour.components.setting import Components
from parlour.kernel.errors import ParlourError
from parlour.kernel.files import decode
from parlour.kernel.forms import Form, checked
from parlour.kernel.game import Game, Json
from parlour.kernel.inspection import setup_of
from parlour.kernel.match import Match
from parlour.kernel.registry import all_games
from parlour.kernel.settings import Choice, Flag, Number, Setting
from parlour.render import draw_picker
from parlour.server.club.terms import check_rated
from parlour.server.errors import Missing
from parlour.server.tables.clocks import OFFERED, TimeControl
from parlour.server.tables.create import from_a_record, game_named, new_match, seating_for, uploaded_match
from parlour.server.tables.opponents import Opponent, remarks_on, uploaded_strategy
from parlour.server.tables.seats import Name, Seat, key_of, new_token, one_line
from parlour.server.templating import rendered, team_names
from parlour.server.web.editor.files import uploaded_texts
from parlour.server.web.editor.problems import playable
from parlour.server.web.editor.sets import read_set
from parlour.server.web.large_json import check_json, parsed
from parlour.server.web.middleware import client_of, registry_of

router = APIRouter(include_in_schema=False)

_KINDS = {Flag: "flag", Number: "number", Choice: "choice", Components: "components"}


class _Terms(Form):
    occupants: list[str]
    names: list[Name]
    parts: list[Annotated[str, Field(max_length=200)]]
    first: int | None = Field(ge=0)


@router.get("/")
async def home() -> HTMLResponse:
    return HTMLResponse(rendered("home.html", games=all_games()))


@router.get("/new/{name}")
async def setup_page(request: Request, name: str) -> HTMLResponse:
    game, opponents = game_named(name), registry_of(request).opponents
    page = rendered(
        "setup.html",
        game=game,
        fields=setting_fields(game),
        opponents=opponents.offered(game).values(),
        usual=opponents.stand_in(game).name,
        teams=team_names(game, game.players[-1]),
        clocks=OFFERED,
    )
    return HTMLResponse(page)


@router.get("/new/{name}/{file}")
async def shipped_sheet(name: str, file: str) -> Response:
    for setting in game_named(name).settings:
        if isinstance(setting, Components) and file in (texts := setting.read(None).sheets.exported()):
            return Response(texts[file].encode("utf-8-sig"), media_type="text/csv")
    raise Missing("There is no such file.")


@router.post("/new/{name}")
async def set_up(request: Request, name: str) -> Json:
    game, registry, token = game_named(name), registry_of(request), new_token()
    async with request.form(max_files=50, max_fields=500) as form:
        settings = await posted_settings(game, form)
        match = await asyncio.to_thread(new_match, game, _players(form), settings)
        seats = range(match.players)
        asked = {
            "occupants": [form.get(f"seat-{seat}", "friend") for seat in seats],
            "names": [form.get(f"name-{seat}", "") for seat in seats],
            "parts": [form.get(f"part-{seat}", "") for seat in seats],
            "first": form.get("first") or None,
        }
        terms = checked(_Terms, asked, "The form")
        clock, rated, listed = TimeControl.parse(form.get("clock")), "rated" in form, "listed" in form
        occupants: list[Seat | Opponent] = []
        for seat, kind in enumerate(terms.occupants):
            if kind == "here":
                occupants.append(Seat(name=terms.names[seat], key=key_of(token), assisted=True))
            elif kind == "strategy":
                file = await _file(form, f"strategy-{seat}", "strategy")
                part = one_line(terms.parts[seat])
                occupants.append(await asyncio.to_thread(uploaded_strategy, game, *file, part))
            else:
                occupants.append(
                    Seat() if kind == "friend" else registry.opponents.named(game, kind.removeprefix("bot:"))
                )
    remarks = remarks_on(occupants, setup_of(match))
    # Turning the whole circle keeps neighbours and teams as the host set them.
    first = randbelow(match.players) if terms.first is None else terms.first % match.players
    seating = seating_for(
        occupants[first:] + occupants[:first], key_of(token), rated=rated, listed=listed, **clock.terms()
    )
    check_rated(seating, setup_of(match), registry.opponents.offered(game).values())
    return {"id": await registry.create(match, seating, client_of(request), remarks), "token": token}


async def _file(form: FormData, field: str, what: str) -> tuple[str, bytes]:
    file = form.get(field)
    if not (isinstance(file, UploadFile) and file.filename):
        raise ParlourError(f"Choose the file of a {what} first.")
    return file.filename, await file.read()


@router.post("/open")
async def open_record(request: Request) -> Json:
    async with request.form(max_files=1, max_fields=10) as form:
        _, data = await _file(form, "record", "record")
    text = await asyncio.to_thread(decode, data)
    await check_json(registry_of(request), text, "The record")
    match = await asyncio.to_thread(uploaded_match, await parsed(text))
    return await take_over(request, match, [Seat() for _ in range(match.players)], 0)


async def take_over(request: Request, match: Match, occupants: list[Seat | Opponent], own: int) -> Json:
    """A table that goes on with a match once its host has settled who sits where, or shows a finished one."""
    token, name = new_token(), occupants[own].name if isinstance(occupants[own], Seat) else ""
    if match.pending:
        occupants[own] = Seat(name=name, key=key_of(token), assisted=True)
    seating = seating_for(occupants, key_of(token), started=not match.pending, **from_a_record(match))
    return {"id": await registry_of(request).create(match, seating, client_of(request)), "token": token}


def _usual(setting: Setting) -> Any:
    return setting.default if setting.with_people is None else setting.with_people


def setting_fields(game: Game[Any]) -> list[Json]:
    return [_field(game, setting) for setting in game.settings]


def _field(game: Game[Any], setting: Setting) -> Json:
    name, value = f"set-{setting.name}", _usual(setting)
    other = "flag" if isinstance(value, bool) else "text"
    return {
        "setting": setting,
        "name": name,
        "value": value,
        "kind": next((kind for known, kind in _KINDS.items() if isinstance(setting, known)), other),
        "picker": draw_picker(game, setting.name, name, "" if value is None else str(value)),
    }


def _players(form: FormData) -> object:
    given = form.get("players")
    return int(given) if isinstance(given, str) and given.isdecimal() and len(given) < 4 else given


async def posted_settings(game: Game[Any], form: FormData) -> Json:
    return {setting.name: await posted_setting(game, setting, form) for setting in game.settings}


async def posted_setting(game: Game[Any], setting: Setting, form: FormData) -> Any:
    given = form.getlist(f"set-{setting.name}")
    files = [each for each in given if isinstance(each, UploadFile) and each.filename]
    texts = [each for each in given if isinstance(each, str) and each.strip()]
    if isinstance(setting, Components) and files:
        return await uploaded_texts(setting, files)
    if isinstance(setting, Components) and isinstance(saved := form.get("saved-set"), str):
        return (await asyncio.to_thread(playable, game, read_set(game, saved))).texts
    # A switch posts "off", and then "on" if it is on.
    return texts[-1] if texts else _usual(setting)
