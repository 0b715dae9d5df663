"""A fault of our own is answered like any refusal: as JSON, or with a page."""

import logging

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from parlour.server.errors import UNEXPECTED
from parlour.server.web.middleware import refusal

_log = logging.getLogger(__name__)


class FaultMiddleware:
    """Starlette's handler raises again, and uvicorn then drops a connection that a proxy may be reusing."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        answered = False

        async def send_and_note(message: Message) -> None:
            nonlocal answered
            answered = True
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        except Exception:
            if answered:
                raise
            _log.exception("A request failed.")
            await refusal(HTTPConnection(scope), 500, UNEXPECTED)(scope, receive, send)
