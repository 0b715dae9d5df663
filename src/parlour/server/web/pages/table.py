"""A table's page, and the files that pages load."""

import asyncio
import gzip
from functools import lru_cache
from pathlib import PurePosixPath

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response

from parlour.render import frame
from parlour.render.reference import set_in_use
from parlour.server.templating import asset, asset_tag, rendered
from parlour.server.web.middleware import registry_of
from parlour.server.web.warmup import warm_up

router = APIRouter(include_in_schema=False)

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PACKED = {"content-encoding": "gzip"}


def _takes_gzip(request: Request) -> bool:
    return "gzip" in (each.strip() for each in request.headers.get("accept-encoding", "").split(","))


@lru_cache(maxsize=256)
def _packed_asset(name: str) -> bytes:
    return gzip.compress(asset(name).encode())


async def packed_page(request: Request, page: str) -> HTMLResponse:
    """For a page with a game's pictures. It must hold no secret, which its packed length could give away."""
    if not _takes_gzip(request):
        return HTMLResponse(page)
    return HTMLResponse(await asyncio.to_thread(gzip.compress, page.encode(), 5), headers=_PACKED)


@router.get("/static/{name:path}")
async def static_file(request: Request, name: str) -> Response:
    headers = {"etag": asset_tag(name), "cache-control": "no-cache", "vary": "accept-encoding"}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    kind = _TYPES[PurePosixPath(name).suffix]
    if _takes_gzip(request):
        return Response(_packed_asset(name), headers=headers | _PACKED, media_type=kind)
    return Response(asset(name), headers=headers, media_type=kind)


@router.get("/t/{id}")
async def table_page(request: Request, id: str) -> HTMLResponse:
    """An empty frame: the token stays in the browser until the socket is open."""
    table = await registry_of(request).table(id)
    setup = await table.read(lambda state: state.history.setup)
    await warm_up(setup)
    game, aside = setup.game, rendered("table_controls.html", components=set_in_use(setup))
    return await packed_page(
        request, rendered("table.html", game=game, id=id, table=frame(game, "", "", aside))
    )
