"""The JSON API of whoever runs the server. Nothing here reads a hand."""

import asyncio
from datetime import UTC, datetime
from functools import partial
from hmac import compare_digest
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field

from parlour.kernel.forms import Form
from parlour.server import limits
from parlour.server.club import profiles
from parlour.server.errors import Missing, NotTheHost
from parlour.server.storage import club_profiles
from parlour.server.storage.server_secrets import read_secret, replace_secret
from parlour.server.storage.store import Store
from parlour.server.tables import oversight
from parlour.server.tables.listing import ListedTable, Status, listed_tables
from parlour.server.tables.seats import key_of, new_token, one_line
from parlour.server.web.api_models import PROBLEMS
from parlour.server.web.door import no_password
from parlour.server.web.identity import club_of
from parlour.server.web.middleware import registry_of

_bearer = HTTPBearer(auto_error=False, scheme_name="Host", description="From the link printed at start.")


Search = Annotated[
    str, Query(max_length=100, description="Part of a name or, for tables, of a game or an id.")
]


def new_host_token(store: Store) -> str:
    """It takes the place of the last, on every process that serves this database."""
    token = new_token()
    replace_secret(store, "host", key_of(token))
    return token


async def host_only(
    request: Request, credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> None:
    key = await asyncio.to_thread(read_secret, registry_of(request).store, "host")
    if not (credentials and key and compare_digest(key, key_of(credentials.credentials))):
        raise NotTheHost


router = APIRouter(
    prefix="/api/v1/host", tags=["host"], dependencies=[Depends(host_only)], responses=PROBLEMS
)


class Page(BaseModel):
    tables: list[ListedTable]
    next: int | None = Field(description="The offset of the next page, if there is one.")


class ListedProfile(BaseModel):
    id: str
    name: str
    created: datetime


class LostLink(Form):
    seat: int | None = Field(description="Null for the table's own host.")


class Link(BaseModel):
    token: str
    link: str


def link_to(request: Request, path: str, token: str) -> Link:
    origin = registry_of(request).config.public_url or str(request.base_url).rstrip("/")
    return Link(token=token, link=f"{origin}{path}#{token}")


@router.get("/tables")
@no_password
async def list_tables(
    request: Request,
    search: Search = "",
    status: Status | None = None,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Page:
    """The newest first."""
    every = listed_tables(registry_of(request).store)
    wanted = (each for each in every if status in (None, each.status) and each.mentions(search))
    end = offset + limits.HOST_PAGE
    found = await asyncio.to_thread(lambda: list(islice(wanted, offset, end + 1)))
    return Page(tables=found[: limits.HOST_PAGE], next=end if len(found) > limits.HOST_PAGE else None)


@router.post("/tables/{id}/end", status_code=204)
@no_password
async def end_table(request: Request, id: str) -> None:
    """End the match with no winner."""
    await (await registry_of(request).table(id)).change(oversight.end)


@router.delete("/tables/{id}", status_code=204)
@no_password
async def delete_table(request: Request, id: str) -> None:
    await registry_of(request).delete(id)


@router.post("/tables/{id}/link")
@no_password
async def restore_seat(request: Request, id: str, lost: LostLink) -> Link:
    """A new link in place of a lost one, which stops working. The table's log says so."""
    table = await registry_of(request).table(id)
    return link_to(request, f"/t/{id}", await table.change(partial(oversight.restore_link, lost.seat)))


@router.get("/profiles")
@no_password
async def list_profiles(request: Request, search: Search = "") -> list[ListedProfile]:
    """The newest 50 that have such a name."""
    found = await club_of(request).read(club_profiles.search, one_line(search))
    return [
        ListedProfile(id=id, name=name, created=datetime.fromtimestamp(int(at), UTC))
        for id, name, at in found
    ]


@router.post("/profiles/{id}/link")
@no_password
async def restore_profile(request: Request, id: str) -> Link:
    """A new sign-in link in place of a lost one. The profile's devices are signed out."""
    club = club_of(request)
    secret = await club.write(profiles.replace_secret, one_line(id))
    if secret is None:
        raise Missing("There is no such profile.")
    return link_to(request, "/signin", secret)
