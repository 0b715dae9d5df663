"""Stepping through a finished match or an opened record, and playing on from a moment of it."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse

from parlour.kernel.game import Json
from parlour.kernel.inspection import checked_seat
from parlour.render import frame
from parlour.server import limits
from parlour.server.coaching.moments import drawn_moment
from parlour.server.errors import Forbidden, NotNow
from parlour.server.tables.create import continued, require_over
from parlour.server.tables.dispatch import perform
from parlour.server.tables.errands import errand
from parlour.server.tables.history import History
from parlour.server.tables.seat_commands import Start
from parlour.server.tables.seats import Seat, Seating, key_of
from parlour.server.tables.state import TableState
from parlour.server.templating import rendered
from parlour.server.web.api import Key
from parlour.server.web.middleware import client_of, registry_of
from parlour.server.web.pages.lobby import take_over
from parlour.server.web.pages.table import packed_page
from parlour.server.web.warmup import warm_up
from parlour.server.workers.job import Job

router = APIRouter(include_in_schema=False)

Count = Annotated[int, Query(ge=0)]


async def finished(request: Request, id: str) -> TableState:
    """A match that is over never changes, so it may be read outside the table's turn."""

    def checked(state: TableState) -> TableState:
        require_over(state)
        return state

    return await (await registry_of(request).table(id)).read(checked, newest=True)


def _require_replay(state: TableState) -> None:
    if state.seating.started or not state.seating.inherited:
        require_over(state)


def require_past(state: TableState, key: str | None) -> None:
    """A finished match is for anybody. An unfinished record is for its opener, until play goes on."""
    _require_replay(state)
    if not (state.over or state.seating.hosted_by(key)):
        raise Forbidden("Only whoever opened this record can step through it.")


async def _past(request: Request, id: str, key: str | None) -> tuple[History, Seating]:
    def allowed(state: TableState) -> tuple[History, Seating]:
        require_past(state, key)
        return state.history.snapshot(), state.seating.model_copy(deep=True)

    return await (await registry_of(request).table(id)).read(allowed, newest=True)


@router.get("/t/{id}/replay")
async def replay_page(request: Request, id: str) -> HTMLResponse:
    """It takes no token, so even the length of an unfinished match is left to `replay_moment`."""

    def page(state: TableState) -> str:
        _require_replay(state)
        lessons = request.app.state.reviews.lessons(state)
        last = len(state.history.choices()) if state.over else 0
        aside = rendered("replay_controls.html", last=last, names=state.seating.names(), lessons=lessons)
        table = frame(state.game, "", "", aside)
        return rendered("replay.html", game=state.game, id=id, table=table, over=state.over)

    table = await registry_of(request).table(id)
    await warm_up(await table.read(lambda state: state.history.setup))
    return await packed_page(request, await table.read(page, newest=True))


@router.get("/t/{id}/moment")
async def replay_moment(
    request: Request,
    id: str,
    at: Count,
    key: Key,
    seat: int | None = None,
    before: Annotated[int | None, Query(ge=0)] = None,
) -> Json:
    """With the end of its log; or with the lines that come `before` one."""
    registry = registry_of(request)

    def begun(state: TableState) -> Job[Json]:
        require_past(state, key)
        registry.requests.spend(client_of(request), limits.DRAWING)
        return errand(registry.bots.workers.errands, registry.store, state, drawn_moment, at, seat, before)

    return await (await (await registry.table(id)).read(begun, newest=True))


@router.post("/t/{id}/play-on")
async def play_on(
    request: Request, id: str, at: Count, key: Key, seat: int | None = None, bots: bool = False
) -> Json:
    """A new table in its waiting room; or, with `bots`, under way with a bot in every other seat."""
    (history, seating), opponents = await _past(request, id, key), registry_of(request).opponents
    match = await asyncio.to_thread(history.after, at)
    if not match.pending:
        raise NotNow("The match is over at this point. Step back first.")
    own = match.pending[0].seat if seat is None else checked_seat(match, seat)
    occupants = [
        opponents.playing(history.setup.game, each) if each.bot and not each.key else Seat()
        for each in seating.seats
    ]
    if seating.seats[own].key:
        occupants[own] = Seat(name=seating.seats[own].name)
    opened, registry = await take_over(request, continued(match), occupants, own), registry_of(request)
    if bots:
        table = await registry.table(opened["id"])
        await perform(registry, table, Start(do="start"), key_of(opened["token"]), client_of(request))
    return opened
