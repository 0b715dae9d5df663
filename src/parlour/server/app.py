"""The web application: the routes behind the middleware, and one shape for every error."""

import asyncio
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from parlour.kernel.errors import ParlourError
from parlour.server.errors import Refusal, complaint, status_of
from parlour.server.tables.registry import TableRegistry
from parlour.server.web import api, sockets
from parlour.server.web.club import routes as club
from parlour.server.web.editor import routes as editor
from parlour.server.web.middleware import SafetyMiddleware, refusal, registry_of
from parlour.server.web.pages import coaching, guides, lobby, my_tables, pickers, replays, table

_health = APIRouter()


@_health.get("/health", responses={503: {"model": api.Problem}})
async def health(request: Request) -> dict[str, str]:
    """200 while the server can reach its database."""
    await asyncio.to_thread(registry_of(request).store.check)
    return {"status": "ok"}


def create_app(registry: TableRegistry) -> FastAPI:
    # The interactive documentation pages load from a CDN, so only the description itself is served.
    app = FastAPI(
        title="Parlour",
        version=version("parlour"),
        docs_url=None,
        redoc_url=None,
        lifespan=lambda _: registry.open(),
    )
    app.state.registry = registry
    app.add_middleware(SafetyMiddleware, registry=registry)
    for part in (api, sockets, editor, lobby, my_tables, pickers, table, replays, coaching, guides, club):
        app.include_router(part.router)
    app.include_router(_health)

    @app.exception_handler(ParlourError)
    async def refused(request: Request, error: ParlourError) -> Response:
        return refusal(request, status_of(error), str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return refusal(request, Refusal.status, complaint(error.errors()))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        response = refusal(request, error.status_code, f"{error.detail.rstrip('.')}.")
        response.headers.update(error.headers or {})
        return response

    return app
