"""The web application: the routes behind the middleware, and one shape for every error."""

from importlib.metadata import version

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from parlour.kernel.errors import ParlourError
from parlour.server.errors import Damaged, PasswordNeeded, Refusal, complaint, status_of
from parlour.server.tables.registry import TableRegistry
from parlour.server.web import api, door, health, host_api, salvage, sockets
from parlour.server.web.club import routes as club
from parlour.server.web.editor import routes as editor
from parlour.server.web.faults import FaultMiddleware
from parlour.server.web.middleware import SafetyMiddleware, refusal, wants_a_page
from parlour.server.web.pages import coaching, guides, host, lobby, my_tables, pickers, replays, table
from parlour.server.web.study import routes as study


def create_app(registry: TableRegistry) -> FastAPI:
    # The interactive documentation pages load from a CDN, so only the description itself is served.
    app = FastAPI(
        title="Parlour",
        version=version("parlour"),
        docs_url=None,
        redoc_url=None,
        lifespan=lambda _: registry.open(),
        dependencies=[Depends(door.guard)],
    )
    app.state.registry = registry
    app.state.door = door.Door(registry.store, registry.config.password)
    app.add_middleware(FaultMiddleware)
    app.add_middleware(SafetyMiddleware, registry=registry)
    for part in (
        api,
        sockets,
        editor,
        lobby,
        my_tables,
        pickers,
        table,
        replays,
        coaching,
        guides,
        club,
        study,
    ):
        app.include_router(part.router)
    for part in (health, door, host_api, host, salvage):
        app.include_router(part.router)

    @app.exception_handler(ParlourError)
    async def refused(request: Request, error: ParlourError) -> Response:
        if wants_a_page(request):
            if isinstance(error, PasswordNeeded):
                return door.page()
            if isinstance(error, Damaged) and "id" in request.path_params:
                return await salvage.page(request, request.path_params["id"])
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
