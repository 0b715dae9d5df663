"""Reading an uploaded record. A parser keeps the interpreter until it is done, even on a thread."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

from parlour.kernel.files import parse_json
from parlour.server.tables.errands import ERRAND_SECONDS
from parlour.server.tables.registry import TableRegistry

_LARGE = 2**20


async def check_json(registry: TableRegistry, text: str | bytes, name: str) -> None:
    """Refuse what `parse_json` would. A worker looks at a large text."""
    if len(text) < _LARGE:
        parse_json(text, name)
    else:
        await registry.bots.workers.errands.submit(_check, text, name, seconds=ERRAND_SECONDS)


def _check(text: str | bytes, name: str) -> None:
    parse_json(text, name)


async def parsed(text: str | bytes) -> Any:
    """Of a text that has been checked. The hook lets the event loop have the interpreter meanwhile."""
    if len(text) < _LARGE:
        return json.loads(text)
    return await asyncio.to_thread(json.loads, text, object_hook=lambda each: each)


class _Request(Request):
    async def json(self) -> Any:
        return await parsed(await self.body())


class LargeJsonRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def handle(request: Request) -> Response:
            return await handler(_Request(request.scope, request.receive))

        return handle
