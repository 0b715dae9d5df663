"""The pages of studies. Their scripts do the rest through the JSON routes."""

import asyncio
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from parlour.components.setting import components_of
from parlour.kernel.files import check_size, decode
from parlour.kernel.game import Game, Json
from parlour.kernel.inspection import state_of
from parlour.render.drawing import draw_art
from parlour.server import limits
from parlour.server.study import limits as study_limits
from parlour.server.study.drawing import faces_of
from parlour.server.study.offers import editing_of, study_of
from parlour.server.tables.create import game_named
from parlour.server.templating import rendered
from parlour.server.web.middleware import client_of, registry_of
from parlour.server.web.pages.lobby import setting_fields
from parlour.server.web.pages.replays import finished

router = APIRouter(prefix="/study")


def _page(request: Request, template: str, game: Game[Any], **variables: Any) -> HTMLResponse:
    registry_of(request).requests.spend(client_of(request), limits.DRAWING)
    return HTMLResponse(rendered(f"study/{template}.html", game=game, most=study_limits, **variables))


@router.get("/table/{id}")
async def study_of_a_table(request: Request, id: str) -> RedirectResponse:
    """To the study of the kingdom that a finished match was dealt."""
    state = await finished(request, id)
    dealt = study_of(state.game).as_dealt(state.history.setup, state_of(state.match)).describe()
    fields = {f"set-{name}": value for name, value in dealt["settings"].items()}
    return RedirectResponse(f"/study/{state.game.id}?{urlencode({'players': dealt['players'], **fields})}")


@router.get("/{name}")
async def kingdom_page(request: Request, name: str) -> HTMLResponse:
    study_of(game := game_named(name))
    return _page(request, "kingdom", game, fields=setting_fields(game), art=draw_art(game))


@router.get("/{name}/strategy")
async def strategy_page(request: Request, name: str) -> HTMLResponse:
    study_of(game := game_named(name))
    opponents = registry_of(request).opponents
    return _page(
        request,
        "strategy",
        game,
        fields=setting_fields(game),
        art=draw_art(game),
        editing=editing_of(game),
        cards=sorted(await asyncio.to_thread(faces_of, game)),
        opponents=opponents.offered(game).values(),
        usual=opponents.stand_in(game).name,
    )


@router.post("/{name}/strategy/file")
async def read_strategy_file(request: Request, name: str) -> Json:
    """A file's text, in whichever encoding it was saved."""
    study_of(game_named(name))
    check_size(len(data := await request.body()), limits.STRATEGY, "The strategy")
    return {"text": await asyncio.to_thread(decode, data)}


@router.get("/{name}/changes")
async def changes_page(request: Request, name: str) -> HTMLResponse:
    components_of(game := game_named(name))
    return _page(request, "changes", game, art=draw_art(game))
