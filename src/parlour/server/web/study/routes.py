"""All of the routes of studies. Each needs the host's password, if there is one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import APIRouter, FastAPI

from parlour.server.study.studies import Studies
from parlour.server.web.api_models import PROBLEMS
from parlour.server.web.study import api, pages


@asynccontextmanager
async def _studies(app: FastAPI) -> AsyncIterator[None]:
    with closing(Studies()) as app.state.studies:
        yield


router = APIRouter(lifespan=_studies)
router.include_router(api.router, prefix="/api/v1", tags=["study"], responses=PROBLEMS)
router.include_router(pages.router, include_in_schema=False)
