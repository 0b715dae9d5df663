"""The editor of an owner's components. Sets are stored with their profile, by `club.sets`."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response
from starlette.datastructures import UploadFile

from parlour.components.setting import components_of
from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Game, Json
from parlour.render.drawing import draw_art
from parlour.server import limits
from parlour.server.errors import Missing
from parlour.server.tables.create import game_named
from parlour.server.templating import rendered
from parlour.server.web.editor.drawings import drawings
from parlour.server.web.editor.files import as_workbook, set_in, uploaded_texts, zipped
from parlour.server.web.editor.forms import forms_of
from parlour.server.web.editor.problems import examined, unlistable_names
from parlour.server.web.editor.sets import read_set
from parlour.server.web.middleware import client_of, registry_of

router = APIRouter(include_in_schema=False)


def _editable(request: Request, name: str) -> Game[Any]:
    registry_of(request).requests.spend(client_of(request), limits.DRAWING)
    game = game_named(name)
    try:
        components_of(game)
    except ParlourError:
        raise Missing(f"{game.title} has no components to edit.") from None
    return game


@router.get("/box/{name}")
async def editor_page(request: Request, name: str) -> HTMLResponse:
    game = _editable(request, name)
    return HTMLResponse(
        rendered("editor.html", game=game, art=draw_art(game), forms=forms_of(components_of(game)))
    )


@router.post("/new/{name}/box/check")
async def check_set(request: Request, name: str, sheet: str = "") -> Json:
    game, body = _editable(request, name), await request.body()

    def checked() -> Json:
        own = read_set(game, body)
        findings = examined(game, own)
        return {
            "problems": [problem._asdict() for problem in unlistable_names(game, own) or findings.problems],
            "cautions": [f"Not for {players} players: {why}" for players, why in findings.unplayable.items()],
            "drawings": drawings(game, own, findings, sheet),
        }

    return await asyncio.to_thread(checked)


@router.post("/new/{name}/box/files")
async def download_set(request: Request, name: str, workbook: bool = False) -> Response:
    """The game's one file or, if it has several, a zip file. Work in progress may be downloaded too."""
    game, body = _editable(request, name), await request.body()
    texts = await asyncio.to_thread(lambda: read_set(game, body).texts(components_of(game)))
    if workbook:
        data = await asyncio.to_thread(as_workbook, components_of(game), texts)
        return Response(data, media_type="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
    if len(texts) > 1:
        return Response(zipped(texts), media_type="application/zip")
    return Response(texts.popitem()[1].encode("utf-8-sig"), media_type="text/csv")


@router.post("/new/{name}/box/load")
async def load_files(request: Request, name: str) -> Json:
    setting = components_of(_editable(request, name))
    async with request.form(max_files=50, max_fields=10) as form:
        files = [each for each in form.getlist("files") if isinstance(each, UploadFile) and each.filename]
        if not files:
            raise ParlourError("Choose the files first.")
        texts = await uploaded_texts(setting, files)
    name, sheets = await asyncio.to_thread(set_in, setting, texts)
    return {"name": name, "sheets": sheets}
