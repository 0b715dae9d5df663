"""The routes of hints and reviews."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import HTMLResponse

from parlour.kernel.game import Json
from parlour.kernel.inspection import checked_seat
from parlour.server import limits
from parlour.server.coaching.hints import Hints
from parlour.server.coaching.review_text import outcome_page
from parlour.server.coaching.reviews import Reviews
from parlour.server.tables.errands import errand
from parlour.server.tables.registry import TableRegistry
from parlour.server.web.api import Key
from parlour.server.web.middleware import client_of, registry_of
from parlour.server.web.pages.replays import finished


@asynccontextmanager
async def _coaching(app: FastAPI) -> AsyncIterator[None]:
    registry: TableRegistry = app.state.registry
    app.state.hints = Hints(registry.bots.workers.hints)
    app.state.reviews = Reviews(registry.bots.workers.reviews, registry.store)
    yield


router = APIRouter(include_in_schema=False, lifespan=_coaching)


@router.post("/t/{id}/hint")
async def hint(request: Request, id: str, decision: int, key: Key) -> Json:
    hints: Hints = request.app.state.hints
    return await hints.give(await registry_of(request).table(id), key, decision, client_of(request))


@router.get("/t/{id}/review")
async def review_page(request: Request, id: str, seat: int = 0) -> HTMLResponse:
    """What needs no playouts. The page then asks for the rest."""
    state = await finished(request, id)
    registry, seat = registry_of(request), checked_seat(state.match, seat)
    registry.requests.spend(client_of(request), limits.DRAWING)
    return HTMLResponse(
        await errand(registry.bots.workers.errands, registry.store, state, outcome_page, seat)
    )


@router.post("/t/{id}/review")
async def review_progress(request: Request, id: str, seat: int = 0) -> Json:
    state = await finished(request, id)
    reviews: Reviews = request.app.state.reviews
    return reviews.progress(state, checked_seat(state.match, seat), client_of(request))
