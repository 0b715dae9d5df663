"""A profile in the JSON API: making it, signing in, its preferences and alerts, and leaving."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from parlour.kernel.forms import Form
from parlour.server import limits
from parlour.server.club import profiles
from parlour.server.club.export import export
from parlour.server.club.profiles import Held
from parlour.server.club.push import Subscription
from parlour.server.errors import Missing, PasswordNeeded, Refusal
from parlour.server.storage import club_alerts, club_profiles, club_sets
from parlour.server.storage.club_profiles import Profile
from parlour.server.tables.seats import Name
from parlour.server.web.door import admitted, no_password
from parlour.server.web.identity import (
    Member,
    NoProfile,
    Secret,
    Visitor,
    club_of,
    cookie_of,
    profile_with,
    set_cookie,
)
from parlour.server.web.middleware import client_of

router = APIRouter()


class VoidLink(Refusal):
    status = 401

    def __init__(self) -> None:
        super().__init__(
            "This link signs nobody in. It may have been replaced: the server's host can make a new one."
        )


class ListedSet(BaseModel):
    id: str
    game: str
    revision: str


class OwnProfile(BaseModel):
    id: str
    name: str
    created: float
    preferences: dict[str, str]
    sets: list[ListedSet]
    subscriptions: list[str]


class Session(BaseModel):
    profile: OwnProfile | None


class Link(BaseModel):
    secret: str = Field(description="A program sends it as its bearer token.")
    link: str


class Made(Link):
    profile: OwnProfile


class NewProfile(Form):
    name: Name = ""
    table: Held | None = Field(
        default=None, description="A seat, for a guest who lacks the server's password."
    )


class Changes(Form):
    name: Name | None = None
    preferences: dict[str, str | None] = Field(default_factory=dict, description="Null removes one.")


class SignIn(Form):
    secret: str = Field(max_length=200)


class Subscribed(BaseModel):
    id: str


class PushKey(BaseModel):
    key: str = Field(description="The `applicationServerKey` to subscribe with.")


def _described(connection: Connection, id: str) -> OwnProfile:
    if (profile := club_profiles.with_id(connection, id)) is None:
        raise NoProfile
    return OwnProfile(
        **profile._asdict(),
        preferences=club_profiles.preferences(connection, id),
        sets=[ListedSet(**each._asdict()) for each in club_sets.listed(connection, id)],
        subscriptions=list(club_alerts.of_profile(connection, id)),
    )


def origin_of(request: Request) -> str:
    return club_of(request).registry.config.public_url or str(request.base_url).rstrip("/")


def link_for(request: Request, secret: str) -> Link:
    # After the #, it reaches no log and no link preview.
    return Link(secret=secret, link=f"{origin_of(request)}/signin#{secret}")


@router.get("/session")
@no_password
async def read_session(request: Request, response: Response, visitor: Visitor, secret: Secret) -> Session:
    """The caller's profile, if any. It renews the cookie."""
    if visitor and secret == await cookie_of(request):
        await set_cookie(request, response, secret)
    return Session(profile=await club_of(request).read(_described, visitor.id) if visitor else None)


@router.post("/session")
@no_password
async def sign_in(request: Request, response: Response, wanted: SignIn) -> Session:
    """Trade the secret of a private link for a cookie."""
    club = club_of(request)
    if (profile := await profile_with(request, wanted.secret)) is None:
        raise VoidLink
    await set_cookie(request, response, wanted.secret)
    return Session(profile=await club.read(_described, profile.id))


@router.delete("/session")
@no_password
async def sign_out(request: Request, response: Response) -> Session:
    await set_cookie(request, response, None)
    return Session(profile=None)


@router.post("/profile", status_code=201)
@no_password
async def make_profile(
    request: Request, response: Response, wanted: NewProfile, visitor: Visitor, secret: Secret
) -> Made:
    """A caller who has a profile gets that one again."""
    club = club_of(request)
    if not (visitor and secret):
        if not (await _is_seated(request, wanted.table) or await admitted(request)):
            raise PasswordNeeded("That takes a seat at a table, or this server's password.")
        most = club.registry.config.tables
        visitor, secret = await club.write(profiles.create, wanted.name, client_of(request), most)
    await set_cookie(request, response, secret)
    return Made(profile=await club.read(_described, visitor.id), **link_for(request, secret).model_dump())


async def _is_seated(request: Request, held: Held | None) -> bool:
    return held is not None and bool(await asyncio.to_thread(profiles.valid, club_of(request).store, [held]))


@router.get("/profile")
@no_password
async def read_profile(request: Request, member: Member) -> OwnProfile:
    return await club_of(request).read(_described, member.id)


@router.patch("/profile")
@no_password
async def change_profile(request: Request, changes: Changes, member: Member) -> OwnProfile:
    def change(connection: Connection, profile: Profile) -> OwnProfile:
        profiles.prefer(connection, profile.id, changes.preferences)
        if changes.name is not None:
            club_profiles.rename(connection, profile.id, changes.name)
        return _described(connection, profile.id)

    return await club_of(request).write(change, member)


@router.delete("/profile")
@no_password
async def delete_profile(request: Request, response: Response, member: Member) -> Session:
    """For good. Its seats lose their names, and its ratings, sets and alerts go."""
    await profiles.delete(club_of(request), member)
    await set_cookie(request, response, None)
    return Session(profile=None)


@router.get("/profile/link")
@no_password
async def read_link(request: Request, member: Member, secret: Secret) -> Link:
    return link_for(request, secret or "")


@router.post("/profile/link")
@no_password
async def replace_link(request: Request, response: Response, member: Member) -> Link:
    """Void the old link, and sign out every other device. The body is `{}`."""
    if (secret := await club_of(request).write(profiles.replace_secret, member.id)) is None:
        raise NoProfile
    await set_cookie(request, response, secret)
    return link_for(request, secret)


@router.get("/profile/export")
@no_password
async def export_profile(request: Request, response: Response, member: Member) -> dict[str, Any]:
    """All that the server keeps of the profile."""
    club = club_of(request)
    club.registry.requests.spend(client_of(request), 5 * limits.DRAWING)
    await club.clerk.catch_up()
    response.headers["content-disposition"] = 'attachment; filename="parlour-profile.json"'
    return await club.read(export, club.registry, member.id)


@router.get("/push-key")
@no_password
async def read_push_key(request: Request) -> PushKey:
    return PushKey(key=await club_of(request).alerts.public_key())


@router.post("/profile/subscriptions", status_code=201)
@no_password
async def subscribe(request: Request, subscription: Subscription, member: Member) -> Subscribed:
    """Have alerts sent to a browser's push subscription."""
    return Subscribed(
        id=await club_of(request).alerts.subscribe(member.id, subscription, request.url.hostname or "")
    )


@router.delete("/profile/subscriptions/{subscription}")
@no_password
async def unsubscribe(
    request: Request, subscription: Annotated[str, Path(pattern="^[0-9a-f]{64}$")], member: Member
) -> Subscribed:
    if not await club_of(request).write(club_alerts.unsubscribe, member.id, subscription):
        raise Missing("The profile has no such subscription.")
    return Subscribed(id=subscription)
