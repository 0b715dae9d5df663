"""What every request passes first: who may ask, how often, and how much."""

from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from parlour.kernel.errors import ParlourError
from parlour.kernel.files import check_size
from parlour.server import limits
from parlour.server.errors import Forbidden, TooLarge, status_of
from parlour.server.study.limits import REQUEST as STUDY_REQUEST
from parlour.server.tables.registry import TableRegistry
from parlour.server.templating import rendered
from parlour.server.web.large_json import check_json

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "worker-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    b"content-security-policy": _POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}
_HOME_NAMES = (".localhost", ".local", ".lan", ".home.arpa", ".internal")
_ADVICE = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "1"}, 503: {"retry-after": "1"}}


def registry_of(connection: HTTPConnection) -> TableRegistry:
    registry: TableRegistry = connection.app.state.registry
    return registry


def client_of(connection: HTTPConnection) -> str:
    """Whom a limit counts against: an address or, in IPv6, the network that one household gets."""
    host = connection.client.host if connection.client else ""
    try:
        return str(ip_network(f"{host}/64", strict=False)) if ":" in host and "." not in host else host
    except ValueError:
        return host


def wants_a_page(connection: HTTPConnection) -> bool:
    return "text/html" in connection.headers.get("accept", "") and not connection.url.path.startswith("/api/")


def refusal(connection: HTTPConnection, status: int, message: str) -> Response:
    """A page for somebody who followed a link, and JSON for everything else."""
    if wants_a_page(connection):
        return Response(rendered("error.html", message=message), status, media_type="text/html")
    return JSONResponse({"error": message}, status, _ADVICE.get(status))


class SafetyMiddleware:
    def __init__(self, app: ASGIApp, registry: TableRegistry) -> None:
        self._app = app
        self._registry = registry
        self._public = urlsplit(registry.config.public_url or "")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = list({**_HEADERS, **dict(message["headers"])}.items())
            await send(message)

        connection, is_socket = HTTPConnection(scope), scope["type"] == "websocket"
        try:
            self._registry.requests.spend(client_of(connection))
            self._check_host(connection.headers)
            if is_socket or scope["method"] not in ("GET", "HEAD"):
                self._check_origin(connection.headers)
                receive = receive if is_socket else await self._read_body(connection, receive)
        except ParlourError as error:
            return await refusal(connection, status_of(error), str(error))(scope, receive, send_with_headers)
        await self._app(scope, receive, send if is_socket else send_with_headers)

    def _check_host(self, headers: Headers) -> None:
        """Refuse a public name that is not ours, which a hostile site could point at this machine."""
        try:
            name = urlsplit(f"//{headers.get('host', '')}").hostname or ""
            if "." in name and not name.endswith(_HOME_NAMES) and name != self._public.hostname:
                ip_address(name)
        except ValueError:
            raise Forbidden("The server does not go by this name. Start it with --public-url.") from None

    def _check_origin(self, headers: Headers) -> None:
        host = headers.get("host")
        ours = (None, f"http://{host}", f"https://{host}", self._registry.config.public_url)
        if headers.get("origin") not in ours:
            raise Forbidden("That came from a page of another site.")

    async def _read_body(self, connection: HTTPConnection, receive: Receive) -> Receive:
        path = connection.scope["path"]
        upload = path in ("/api/v1/tables", "/open", "/api/v1/events") or path.startswith(
            ("/new/", "/api/v1/profile/sets/")
        )
        study = path.startswith(("/api/v1/studies/", "/study/"))
        limit = limits.UPLOAD if upload else STUDY_REQUEST if study else limits.MESSAGE
        _check_size(int(connection.headers.get("content-length", 0)), limit)
        body = bytearray()
        while True:
            message = await receive()
            body += (part := message.get("body", b""))
            _check_size(len(body), limit)
            self._registry.requests.spend(client_of(connection), len(part) / limits.MESSAGE)
            if not message.get("more_body"):
                break
        if path.startswith("/api/") and body:
            await check_json(self._registry, bytes(body), "The request")
            # curl calls JSON a form unless it is told otherwise.
            others = [pair for pair in connection.scope["headers"] if pair[0] != b"content-type"]
            connection.scope["headers"] = [*others, (b"content-type", b"application/json")]
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        return again


def _check_size(size: int, limit: int) -> None:
    try:
        check_size(size, limit, "The request")
    except ParlourError as error:
        raise TooLarge(str(error)) from None
