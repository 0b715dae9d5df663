"""What a phone needs to put Parlour on its home screen."""

from pathlib import Path
from typing import Literal

from fastapi import APIRouter
from fastapi.responses import FileResponse, JSONResponse

from parlour.server.web.door import no_password

router = APIRouter()

_MANIFEST = {
    "id": "/",
    "name": "Parlour",
    "short_name": "Parlour",
    "description": "Tabletop games, with friends or against bots.",
    "start_url": "/",
    "scope": "/",
    "display": "standalone",
    "background_color": "#e4dac3",
    "theme_color": "#17624f",
    "icons": [
        {"src": f"/icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
}


@router.get("/manifest.webmanifest")
@no_password
async def manifest() -> JSONResponse:
    return JSONResponse(_MANIFEST, media_type="application/manifest+json")


@router.get("/icons/{size}.png")
@no_password
async def icon(size: Literal["192", "512"]) -> FileResponse:
    return FileResponse(
        Path(__file__).with_name("icons") / f"{size}.png", headers={"cache-control": "max-age=86400"}
    )
