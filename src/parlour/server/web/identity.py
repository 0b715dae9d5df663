"""Who is asking: a seat by its token, and a profile by its cookie or its secret."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from parlour.server.club.club import Club
from parlour.server.club.passes import key_in_pass
from parlour.server.errors import Refusal
from parlour.server.storage import club_profiles
from parlour.server.storage.club_profiles import Profile
from parlour.server.tables.seats import key_of

# The longest that browsers allow. Each visit starts it again.
_COOKIE_SECONDS = 400 * 24 * 3600
_bearer = HTTPBearer(
    auto_error=False, scheme_name="Profile", description="A profile's secret, in place of its cookie."
)


class NoProfile(Refusal):
    status = 401

    def __init__(self) -> None:
        super().__init__("That takes a profile. Open your private link, or sit down at a table first.")


def club_of(connection: HTTPConnection) -> Club:
    club: Club = connection.app.state.club
    return club


async def key_in(connection: HTTPConnection, token: str | None) -> str | None:
    """The key for which a token stands at a table. A pass without its profile is a token of no seat."""
    if not token:
        return None
    if (key := key_in_pass(token)) and (secret := await cookie_of(connection)):
        held = await club_of(connection).read(club_profiles.holds, key_of(secret), key)
        return key if held else key_of(token)
    return key_of(token)


async def cookie_of(connection: HTTPConnection) -> str | None:
    return connection.cookies.get(await club_of(connection).cookie_name())


async def set_cookie(request: Request, response: Response, secret: str | None) -> None:
    """`None` signs the browser out."""
    public = urlsplit(club_of(request).registry.config.public_url or "")
    secure = request.url.scheme == "https" or (public.scheme, public.hostname) == (
        "https",
        request.url.hostname,
    )
    name, seconds = await club_of(request).cookie_name(), _COOKIE_SECONDS if secret else 0
    response.set_cookie(name, secret or "", seconds, secure=secure, httponly=True, samesite="lax")


async def profile_with(connection: HTTPConnection, secret: str | None) -> Profile | None:
    return await club_of(connection).read(club_profiles.with_secret, key_of(secret)) if secret else None


async def _secret(
    request: Request, credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    return credentials.credentials if credentials else await cookie_of(request)


Secret = Annotated[str | None, Depends(_secret)]


async def _visitor(request: Request, secret: Secret) -> Profile | None:
    return await profile_with(request, secret)


Visitor = Annotated[Profile | None, Depends(_visitor)]
"""The caller's profile, or `None` for a guest."""


async def _member(visitor: Visitor) -> Profile:
    if visitor is None:
        raise NoProfile
    return visitor


Member = Annotated[Profile, Depends(_member)]
