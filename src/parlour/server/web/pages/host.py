"""The host's page. It is an empty frame, which its script fills with the token from the link."""

from typing import Annotated, get_args

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse

from parlour.kernel.game import Json
from parlour.kernel.registry import all_games
from parlour.server.tables.listing import OVER, Status
from parlour.server.templating import rendered
from parlour.server.web.door import no_password
from parlour.server.web.host_api import Page, Search, host_only, list_profiles, list_tables

router = APIRouter(include_in_schema=False)


@router.get("/host")
@no_password
async def host_page() -> HTMLResponse:
    return HTMLResponse(rendered("host.html", statuses=get_args(Status)))


@router.get("/host/tables", dependencies=[Depends(host_only)])
@no_password
async def host_tables(
    request: Request, page: Annotated[Page, Depends(list_tables)], search: Search = ""
) -> Json:
    titles = {game.id: game.title for game in all_games()}
    profiles = await list_profiles(request, search) if search.strip() else []
    return {
        "profiles": rendered("host_profiles.html", profiles=profiles),
        "html": rendered("host_tables.html", tables=page.tables, titles=titles, over=OVER),
        "next": page.next,
    }
