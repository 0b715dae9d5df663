"""The host's password. Every route needs it, except those that a table's link leads to."""

import hmac
import re
import unicodedata
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import Field
from starlette.requests import HTTPConnection

from parlour.kernel.errors import ParlourError
from parlour.kernel.forms import Form
from parlour.server import limits
from parlour.server.errors import PasswordNeeded
from parlour.server.limits import RateLimit
from parlour.server.storage.server_secrets import lasting_secret
from parlour.server.storage.store import Store
from parlour.server.templating import rendered
from parlour.server.web.api_models import PROBLEMS
from parlour.server.web.middleware import client_of

Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])

COOKIE = "parlour_door"
HEADER = "parlour-password"
_COOKIE_SECONDS = 400 * 24 * 3600
_OPEN = re.compile(
    r"/health|/mine|/static/.*|/games/.*|/api/v1/tables/[^/]+(/.*)?|/t/[^/]+(?!/play-on)(/.*)?", re.DOTALL
)
_exempt: set[object] = set()

router = APIRouter(prefix="/api/v1", responses=PROBLEMS)


class Door:
    def __init__(self, store: Store, password: str | None) -> None:
        self._secret, self.pass_ = b"", None
        self._guesses = RateLimit(
            1 / limits.GUESS_SECONDS,
            "That is too many wrong passwords. Wait a minute, and try again.",
            limits.GUESSES * limits.GUESS_SECONDS,
        )
        if password is not None:
            if not password.strip() or len(password) > limits.PASSWORD:
                raise ParlourError(f"The password must have 1 to {limits.PASSWORD} characters.")
            self._secret = lasting_secret(store, "door").encode()
            self.pass_ = self._sealed(password)

    def _sealed(self, password: str) -> str:
        """What the cookie holds. It tells nothing of the password, and is void once that is changed."""
        typed = unicodedata.normalize("NFKC", password).strip()
        return hmac.new(self._secret, typed.encode(errors="replace"), "sha256").hexdigest()

    def check(self, guess: str, client: str) -> None:
        """Past the limit even the right password is refused, or the limit would stop nobody."""
        if self.pass_ is None:
            return
        self._guesses.spend(client)
        if not hmac.compare_digest(self._sealed(guess), self.pass_):
            self._guesses.prune()
            raise PasswordNeeded("That is not the password.")
        self._guesses.spend(client, -1)

    def admits(self, connection: HTTPConnection) -> bool:
        cookie = connection.cookies.get(COOKIE, "").encode()
        if self.pass_ is None or hmac.compare_digest(cookie, self.pass_.encode()):
            return True
        if (header := connection.headers.get(HEADER)) is not None:
            self.check(header.encode("latin-1").decode(errors="replace"), client_of(connection))
        return header is not None


def no_password(endpoint: Endpoint) -> Endpoint:
    """Marks a route that a guest may use, because it has a secret of its own or gives nothing away."""
    _exempt.add(endpoint)
    return endpoint


async def admitted(connection: HTTPConnection) -> bool:
    """Whether the visitor may open tables and browse."""
    door: Door = connection.app.state.door
    return door.admits(connection)


async def guard(connection: HTTPConnection) -> None:
    """Runs before every route."""
    scope = connection.scope
    if not (_OPEN.fullmatch(scope["path"]) or scope["endpoint"] in _exempt or await admitted(connection)):
        raise PasswordNeeded("That takes this server's password. Ask its host.")


def page() -> HTMLResponse:
    """In place of a page that needs the password. It loads that page again once it has been given."""
    return HTMLResponse(rendered("password.html"), PasswordNeeded.status, {"www-authenticate": "Bearer"})


class Knock(Form):
    password: Annotated[str, Field(max_length=2 * limits.PASSWORD)]


@router.post("/password", tags=["host"])
@no_password
async def give_password(request: Request, knock: Knock, response: Response) -> dict[str, str]:
    """Trade the password for a cookie. A program may instead send it each time, as `Parlour-Password`."""
    door: Door = request.app.state.door
    door.check(knock.password, client_of(request))
    if door.pass_ is not None:
        secure = request.url.scheme == "https"
        response.set_cookie(COOKIE, door.pass_, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax")
    return {"status": "ok"}
