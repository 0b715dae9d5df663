"""All of the club's routes, and its work in the background."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from parlour.server.club.club import Club
from parlour.server.web.api_models import PROBLEMS
from parlour.server.web.club import event_api, event_pages, installing, pages, profile_api, set_api, table_api

API_PARTS = (profile_api, set_api, table_api, event_api)
PAGE_PARTS = (pages, event_pages, installing)


@asynccontextmanager
async def _club(app: FastAPI) -> AsyncIterator[None]:
    club = app.state.club = Club(app.state.registry)
    await club.cookie_name()
    async with club.clerk.at_work():
        yield


router = APIRouter(lifespan=_club)
for api in API_PARTS:
    router.include_router(api.router, prefix="/api/v1", tags=["club"], responses=PROBLEMS)
for part in PAGE_PARTS:
    router.include_router(part.router, include_in_schema=False)
