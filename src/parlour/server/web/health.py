"""What a monitor or a load balancer asks."""

import asyncio

from fastapi import APIRouter, Request

from parlour.server import limits
from parlour.server.web.api_models import Problem
from parlour.server.web.middleware import client_of, registry_of

router = APIRouter()


@router.head("/health", include_in_schema=False)
@router.get("/health", responses={503: {"model": Problem}})
async def health(request: Request) -> dict[str, str]:
    """200 while the server can write to its database."""
    registry = registry_of(request)
    # It waits for the disk, as moves do.
    registry.requests.spend(client_of(request), limits.DRAWING)
    await asyncio.to_thread(registry.store.check)
    return {"status": "ok"}
