"""The lobby's lists: the tables of a profile and of a browser's tokens, and those that are open to all."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Body, Request
from sqlalchemy import Connection

from parlour.kernel.errors import ParlourError
from parlour.kernel.forms import Form
from parlour.kernel.game import Json
from parlour.kernel.roster import CAUSES
from parlour.server import limits
from parlour.server.club import limits as club_limits
from parlour.server.club.overview import Overview, Overviews
from parlour.server.club.passes import key_in_pass, pass_for
from parlour.server.club.table_terms import open_tables
from parlour.server.storage import club_tables
from parlour.server.storage.club_tables import Holding
from parlour.server.tables.registry import TABLE_ID, TableRegistry
from parlour.server.tables.seats import Seating, Turns, key_of
from parlour.server.tables.state import TableState
from parlour.server.tables.upgrade import is_outdated
from parlour.server.templating import rendered
from parlour.server.web.door import admitted
from parlour.server.web.identity import Visitor, club_of

router = APIRouter(include_in_schema=False)


class _Held(Form):
    id: str
    token: str
    followed: bool = False
    """Whether the browser has been told of this table's rematch. If it has none, it chose to forget it."""


@router.post("/mine")
async def my_tables(
    request: Request, held: Annotated[list[_Held], Body(max_length=limits.LISTED)], visitor: Visitor
) -> Json:
    """How the tables stand, with the `rematches` of them that the browser should hold too."""
    club = club_of(request)
    await club.clerk.catch_up()
    held = [each for each in held if TABLE_ID.fullmatch(each.id) and not key_in_pass(each.token)]
    holdings = await club.read(_holdings, visitor.id, [each.id for each in held]) if visitor else []
    tokens = {(each.table, each.key): pass_for(each.key) for each in holdings if not each.hidden}
    tokens |= {(each.id, key_of(each.token)): each.token for each in held}
    tables = await _find(club.registry, (id for id, _ in tokens))
    rematches = [
        {"of": each.id, "id": table.seating.rematch, "token": each.token}
        for each in held
        if (table := tables.get(each.id)) and key_of(each.token) in table.table_keys()
        if table.seating.rematch and not each.followed
    ]
    tokens |= {(each["id"], key_of(each["token"])): each["token"] for each in rematches}
    tables.update(await _find(club.registry, (each["id"] for each in rematches)))
    for forgotten in (each for each in holdings if each.hidden):
        tokens.pop((forgotten.table, forgotten.key), None)
    rows = [
        _row(tables[id], key, token)
        for (id, key), token in tokens.items()
        if id in tables and key in tables[id].table_keys()
    ]
    rows.sort(key=lambda row: (not row["call"], row["result"] is not None, -row["at"], -row["created"]))
    calls = [row["call"] for row in rows if row["call"]]
    damaged = [(id, token) for (id, _), token in tokens.items() if id in tables.damaged]
    offered = await club.read(open_tables, club.registry) if await admitted(request) else []
    return {
        "html": rendered(
            "my_tables.html", rows=rows, damaged=damaged, causes=CAUSES, has_profile=bool(visitor)
        ),
        "open": rendered("open_tables.html", tables=[each for each in offered if each.id not in tables]),
        "turns": len(calls),
        "calls": calls,
        "rematches": rematches,
    }


def _holdings(connection: Connection, profile: str, in_the_browser: list[str]) -> list[Holding]:
    return [
        *club_tables.latest(connection, profile, False, limits.LISTED),
        *club_tables.latest(connection, profile, True, club_limits.PAGE),
        *club_tables.among(connection, profile, in_the_browser),
    ]


async def _find(registry: TableRegistry, ids: Iterable[str]) -> Overviews:
    tables = await asyncio.to_thread(Overviews, registry.store, list(ids))
    for id in [id for id, table in tables.items() if is_outdated(table.seating)]:
        outdated = tables.pop(id)
        tables.damaged.add(id)
        with suppress(ParlourError):
            seating, turns = await (await registry.table(id)).read(_upgraded)
            tables[id] = outdated._replace(seating=seating, turns=turns)
            tables.damaged.remove(id)
    return tables


def _upgraded(state: TableState) -> tuple[Seating, Turns]:
    return state.seating.model_copy(deep=True), state.turns.model_copy(deep=True)


def _row(table: Overview, key: str, token: str) -> Json:
    seating, turns = table.seating, table.turns
    seats = seating.played_by(key)
    return {
        "id": table.id,
        "token": token,
        "game": table.game,
        "seating": seating,
        "seats": seats,
        "host": seating.hosted_by(key),
        "waiting": turns.waiting,
        "call": None if turns.result else seating.call_for(seats, turns.waiting),
        "result": turns.result,
        "created": table.created,
        "date": datetime.fromtimestamp(table.created, UTC),
        # To the hour, since the exact time would tell of another's private pick.
        "at": table.at // 3600,
    }
