"""A profile's sets of components in the JSON API."""

import asyncio
import re
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, Field
from pydantic_core import from_json, to_json

from parlour.kernel.errors import ParlourError
from parlour.kernel.files import check_size
from parlour.kernel.forms import Form, checked
from parlour.server import limits
from parlour.server.club import sets
from parlour.server.errors import Missing
from parlour.server.storage import club_sets
from parlour.server.web.door import no_password
from parlour.server.web.editor.sets import VERSION, OwnSet
from parlour.server.web.identity import Member, club_of

router = APIRouter(prefix="/profile/sets")

SetId = Annotated[str, Path(pattern="^[A-Za-z0-9_-]{1,40}$", description="Of the caller's own choosing.")]
_NO_SET = "The profile has no such set."


class KeptSet(Form):
    set: dict[str, Any] = Field(description="As docs/formats.md describes it. Its values may still be wrong.")
    revision: str | None = Field(
        default=None, description="To replace a set, the revision that you began from."
    )

    def text(self) -> str:
        """A set of another version is kept as it is, for the Parlour that can read it."""
        text = to_json(self.set)
        check_size(len(text), limits.SET, "The set")
        if self.set.get("version", VERSION) == VERSION:
            checked(OwnSet, self.set, "The set")
        if not (isinstance(game := self.set.get("game"), str) and re.fullmatch(r"[\w.-]{1,100}", game)):
            raise ParlourError("The set must name its game.")
        return text.decode()


class Revision(BaseModel):
    revision: str | None


@router.get("/{set}")
@no_password
async def read_set(request: Request, set: SetId, member: Member) -> KeptSet:
    if (found := await club_of(request).read(club_sets.read, member.id, set)) is None:
        raise Missing(_NO_SET)
    return KeptSet(revision=found[0], set=from_json(found[1]))


@router.put("/{set}")
@no_password
async def save_set(request: Request, set: SetId, kept: KeptSet, member: Member) -> Revision:
    """It gets 409 if the set has been changed since that revision."""
    text, game = await asyncio.to_thread(kept.text), kept.set["game"]
    return Revision(
        revision=await club_of(request).write(sets.save, member.id, set, game, text, kept.revision)
    )


@router.delete("/{set}")
@no_password
async def delete_set(request: Request, set: SetId, member: Member) -> Revision:
    if not await club_of(request).write(club_sets.remove, member.id, set):
        raise Missing(_NO_SET)
    return Revision(revision=None)
