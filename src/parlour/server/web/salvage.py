"""A damaged table's page, and its two routes of the JSON API."""

import asyncio

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field
from pydantic_core import from_json

from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Json
from parlour.server import limits
from parlour.server.errors import Damaged
from parlour.server.tables.salvage import Remains, play_on, remains_of
from parlour.server.templating import rendered
from parlour.server.web import api_models
from parlour.server.web.api import Key
from parlour.server.web.messages import encoded
from parlour.server.web.middleware import client_of, registry_of

router = APIRouter(prefix="/api/v1", responses=api_models.PROBLEMS)

_LINES = 30


class Salvaged(BaseModel):
    state: api_models.State = Field(description="As the table stood before the damage.")
    readable: int = Field(description="How many of its changes can be read.")
    changes: int
    record: Json | None = Field(description="Of the readable part, if the match is known to have ended.")
    sequel: str | None = Field(description="The table at which the match goes on, if there is one.")


class Sequel(BaseModel):
    id: str


async def _remains(request: Request, id: str) -> Remains:
    registry_of(request).requests.spend(client_of(request), limits.DRAWING)
    return await remains_of(registry_of(request), id)


@router.get("/tables/{id}/salvage", response_model=Salvaged, tags=["host"])
async def read_salvage(request: Request, id: str, key: Key) -> Json:
    """What can be read of a damaged table, as the token's seat saw it."""
    state, changes, over, sequel = await _remains(request, id)
    seen = await encoded(await asyncio.to_thread(api_models.whole_state, key, state))
    return {
        "state": {**from_json(seen), "decision": None},
        "readable": state.number,
        "changes": changes,
        "record": await asyncio.to_thread(state.match.record) if over else None,
        "sequel": sequel,
    }


@router.post("/tables/{id}/salvage", tags=["host"])
async def play_on_from_salvage(request: Request, id: str, key: Key) -> Sequel:
    """Go on from the last readable move, at a new table with the same tokens. Asking again is harmless."""
    registry_of(request).requests.spend(client_of(request), limits.DRAWING)
    return Sequel(id=await play_on(registry_of(request), id, key, client_of(request)))


async def page(request: Request, id: str) -> HTMLResponse:
    """It takes no token, so it shows what a spectator saw."""
    try:
        remains = await _remains(request, id)
    except ParlourError:
        return HTMLResponse(rendered("damaged.html", id=id, remains=None), Damaged.status)
    names = remains.state.seating.names()
    log = [sentence.text(names) for sentence in remains.state.log(None)[-_LINES:]]
    return HTMLResponse(
        rendered("damaged.html", id=id, remains=remains, names=names, log=log), Damaged.status
    )
