"""Live connections, for programs and for pages. Each has its own sender, so a slow one delays nobody."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.security.utils import get_authorization_scheme_param
from pydantic import Field, TypeAdapter, ValidationError

from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Json
from parlour.server import limits
from parlour.server.errors import UNEXPECTED, Refusal, TooMany, Unavailable, complaint, status_of
from parlour.server.tables.dispatch import Commands, perform, welcome
from parlour.server.tables.match_commands import Assist, Command
from parlour.server.tables.state import TableState
from parlour.server.tables.table import Table
from parlour.server.web.feeds import Feed, JsonFeed
from parlour.server.web.html_feed import HtmlFeed
from parlour.server.web.identity import key_in
from parlour.server.web.messages import encoded
from parlour.server.web.middleware import client_of, registry_of
from parlour.server.web.warmup import warm_up

router = APIRouter()
_log = logging.getLogger(__name__)


class Hello(Command):
    """Say who you are, where a header cannot."""

    do: Literal["hello"]
    token: str | None = None
    patches: bool = False
    """Whether a page can be sent its drawing as a difference from the last."""


class Earlier(Command):
    """A page wants the lines of the log before those that it has."""

    do: Literal["earlier"]


class Ping(Command):
    do: Literal["ping"]


class Show(Command):
    do: Literal["show"]
    seat: int | None = None


_MESSAGE: TypeAdapter[Command] = TypeAdapter(
    Annotated[Commands | Hello | Earlier | Ping | Show, Field(discriminator="do")]
)


@router.websocket("/api/v1/tables/{id}/socket")
async def json_socket(socket: WebSocket, id: str) -> None:
    scheme, token = get_authorization_scheme_param(socket.headers.get("authorization"))
    key = await key_in(socket, token.strip()) if scheme.casefold() == "bearer" else None
    await _Connection(socket, lambda key, _: JsonFeed(key), JsonFeed(key)).run(id)


@router.websocket("/t/{id}/socket")
async def page_socket(socket: WebSocket, id: str) -> None:
    origin = socket.headers.get("origin", "")
    await _Connection(
        socket, lambda key, patches: HtmlFeed(key, registry_of(socket), origin, patches), None
    ).run(id)


class _Connection:
    _table: Table

    def __init__(
        self, socket: WebSocket, feed_for: Callable[[str | None, bool], Feed], feed: Feed | None
    ) -> None:
        self._socket = socket
        self._registry, self._client = registry_of(socket), client_of(socket)
        self._feed_for, self._feed = feed_for, feed
        self._changed = asyncio.Event()
        self._sends_begun = self._sends_ended = 0

    async def run(self, table: str) -> None:
        sockets, most = self._registry.sockets, self._registry.config.sockets
        await self._socket.accept()
        sockets[self._client] += 1
        try:
            with suppress(WebSocketDisconnect, TimeoutError):
                try:
                    if sockets[self._client] > most:
                        raise TooMany(f"That is over the limit of {most} open sockets.")
                    self._table = await self._registry.table(table)
                    await welcome(self._table, self._feed.key if self._feed else None)
                    await self._exchange()
                except ParlourError as error:
                    async with asyncio.timeout(limits.SEND_SECONDS):
                        await self._send(_error(error))
                        await self._socket.close(4000 + status_of(error))
        finally:
            sockets[self._client] -= 1
            if not sockets[self._client]:
                del sockets[self._client]

    async def _exchange(self) -> None:
        self._table.watchers.add(self._changed)
        self._changed.set()
        tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._push())]
        try:
            done: set[asyncio.Task[None]] = set()
            # One timer for a connection costs much less than one for each message.
            while not done:
                due = self._sends_begun
                done, _ = await asyncio.wait(
                    tasks, timeout=limits.SEND_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
                if not done and self._sends_ended < due:
                    raise TimeoutError
            await asyncio.gather(*done)
        finally:
            self._table.watchers.discard(self._changed)
            self._table.spectators.discard(self._changed)
            self._table.screens.pop(self._changed, None)
            for task in tasks:
                task.cancel()

    async def _push(self) -> None:
        """Send how the table stands now. What a slow reader has missed meanwhile is never queued."""
        while await self._changed.wait():
            self._changed.clear()
            if (feed := self._feed) is None:
                continue
            try:
                message = await self._table.read(partial(self._look, feed))
            except Unavailable:
                asyncio.get_running_loop().call_later(1, self._changed.set)
                continue
            if feed.spectating != (self._changed in self._table.spectators):
                self._table.spectators ^= {self._changed}
            if message:
                await self._send(message)

    def _look(self, feed: Feed, state: TableState) -> Json | None:
        message, screens = feed.next(state), self._table.screens
        if feed.on_screen is None:
            screens.pop(self._changed, None)
        elif screens.get(self._changed) != feed.on_screen:
            screens[self._changed] = feed.on_screen
            # An automatic answer may have been waiting for the curtain to rise.
            self._table.on_change(state)
        return message

    async def _listen(self) -> None:
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            self._registry.requests.spend(self._client)
            ref = None
            try:
                command = _MESSAGE.validate_json(received.get("text") or received.get("bytes") or "")
                ref = command.ref
                answer = await self._handle(command)
            except ValidationError as error:
                await self._send(_error(Refusal(complaint(error.errors()))))
            except ParlourError as error:
                await self._send({**_error(error), "ref": ref})
            except Exception:
                _log.exception("A command failed.")
                await self._send({"type": "error", "status": 500, "error": UNEXPECTED, "ref": ref})
            else:
                if answer or ref is not None:
                    await self._send({"type": "done", "ref": ref, **answer})

    async def _handle(self, command: Command) -> Json:
        feed = self._feed
        if isinstance(command, Ping):
            return {}
        if isinstance(command, Hello):
            feed = self._feed_for(await key_in(self._socket, command.token), command.patches)
            if isinstance(feed, HtmlFeed):
                self._registry.requests.spend(self._client, limits.DRAWING)
                # The first push says what is wrong with the token or the database.
                with suppress(ParlourError):
                    await warm_up(await self._table.read(lambda state: state.history.setup))
                    await perform(self._registry, self._table, Assist(do="assist"), feed.key, self._client)
            else:
                await welcome(self._table, feed.key)
            self._feed = feed
        elif isinstance(command, Earlier):
            if isinstance(feed, HtmlFeed):
                self._registry.requests.spend(self._client, limits.DRAWING)
                feed.send_earlier()
        elif isinstance(command, Show):
            if isinstance(feed, HtmlFeed):
                feed.show(command.seat)
        else:
            if isinstance(feed, HtmlFeed):
                feed.redraw()
            return await perform(
                self._registry, self._table, command, feed.key if feed else None, self._client
            )
        self._changed.set()
        return {}

    async def _send(self, message: Json) -> None:
        text = (await encoded(message)).decode()
        self._sends_begun += 1
        try:
            await self._socket.send({"type": "websocket.send", "text": text})
        except RuntimeError:
            raise WebSocketDisconnect from None
        self._sends_ended += 1


def _error(error: ParlourError) -> Json:
    return {"type": "error", "status": status_of(error), "error": str(error)}
