"""Version 1 of the JSON API over HTTP. docs/http-api.md is its guide."""

import asyncio
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field

from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Json
from parlour.kernel.inspection import setup_of
from parlour.kernel.match import Match
from parlour.kernel.registry import all_games, find_game
from parlour.server.club.terms import check_rated
from parlour.server.tables.clocks import TimeControl
from parlour.server.tables.create import from_a_record, new_match, require_over, seating_for, uploaded_match
from parlour.server.tables.dispatch import AnyCommand, perform, welcome
from parlour.server.tables.errands import errand, record_text
from parlour.server.tables.match_commands import Move
from parlour.server.tables.opponents import Opponents, remarks_on
from parlour.server.tables.seats import Name, Pace, Seat, key_of, new_token
from parlour.server.tables.state import TableState
from parlour.server.tables.table import Table
from parlour.server.web import api_models
from parlour.server.web.identity import key_in
from parlour.server.web.large_json import LargeJsonRoute
from parlour.server.web.messages import encoded
from parlour.server.web.middleware import client_of, registry_of
from parlour.server.workers.job import Job


class NewTable(TimeControl):
    game: str | None = Field(None, description="Needed unless there is a record.", examples=["dominion"])
    players: int | None = Field(None, examples=[2])
    settings: dict[str, Any] | None = None
    record: dict[str, Any] | None = Field(None, description="A match to play on from.")
    bots: list[str | None] | dict[int, str | None] | None = Field(
        None, description="A bot's name or null for each seat, or by seat. A short list fills the last seats."
    )
    names: list[Name] = Field(default_factory=list, max_length=100)
    pace: Pace = "instant"
    rated: bool = Field(False, description="Whether the result moves ratings.")

    def match(self, opponents: Opponents) -> Match:
        if self.record is not None:
            if self.game or self.players or self.settings:
                raise ParlourError("A record brings its own game, players and settings.")
            return uploaded_match(self.record)
        if self.game is None:
            raise ParlourError("Name a game, or send a record.")
        game = find_game(self.game)
        names = self.bots.values() if isinstance(self.bots, dict) else self.bots or []
        bots = [opponents.named(game, name).make for name in dict.fromkeys(names) if name]
        return new_match(game, self.players, game.settings_for(bots, self.settings or {}))

    def bot_names(self, players: int) -> list[str | None]:
        bots = self.bots or {}
        by_seat = bots if isinstance(bots, dict) else dict(enumerate(bots, players - len(bots)))
        if not set(by_seat) <= set(range(players)) or len(self.names) > players:
            raise ParlourError(f"The bots and names must be for the seats 0 to {players - 1}.")
        return [by_seat.get(seat) for seat in range(players)]


class Created(BaseModel):
    id: str
    tokens: list[str | None] = Field(description="One for each seat; null where a bot sits.")
    host: str = Field(description="The token for the host's commands.")


class Answer(BaseModel):
    seat: int | None = None
    token: str | None = None
    rematch: str | None = None


class GameListing(BaseModel):
    id: str
    title: str
    players: list[int]
    settings: dict[str, Any] = Field(description="Each setting's default.")
    bots: list[str]
    caveat: str


_bearer = HTTPBearer(auto_error=False, description="A seat's token. Without one, you are a spectator.")


async def _key(
    request: Request, credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    return await key_in(request, credentials.credentials if credentials else None)


Key = Annotated[str | None, Depends(_key)]
router = APIRouter(prefix="/api/v1", responses=api_models.PROBLEMS, route_class=LargeJsonRoute)


@router.get("/games")
async def list_games(request: Request) -> list[GameListing]:
    return [
        GameListing(
            id=game.id,
            title=game.title,
            players=list(game.players),
            settings={setting.name: setting.default for setting in game.settings},
            bots=list(registry_of(request).opponents.offered(game)),
            caveat=game.caveat,
        )
        for game in all_games()
    ]


@router.post("/tables", status_code=201)
async def create_table(request: Request, wanted: NewTable) -> Created:
    """Start a match."""
    registry, host = registry_of(request), new_token()
    match = await asyncio.to_thread(wanted.match, registry.opponents)
    setup, bots = setup_of(match), wanted.bot_names(match.players)
    tokens = [None if bot else new_token() for bot in bots]
    names = wanted.names + [""] * match.players
    occupants = [
        Seat(name=name, key=key_of(token)) if token else registry.opponents.named(setup.game, bot or "")
        for name, token, bot in zip(names, tokens, bots, strict=False)
    ]
    terms = from_a_record(match) if wanted.record else {}
    seating = seating_for(occupants, key_of(host), pace=wanted.pace, **wanted.terms(), **terms)
    seating.rated = wanted.rated
    check_rated(seating, setup, registry.opponents.offered(setup.game).values())
    id = await registry.create(match, seating, client_of(request), remarks_on(occupants, setup))
    return Created(id=id, tokens=tokens, host=host)


async def _state(table: Table, key: str | None) -> Response:
    message = await table.read(partial(api_models.whole_state, key))
    return Response(await encoded(message), media_type="application/json")


@router.get("/tables/{id}", response_model=api_models.State)
async def read_table(request: Request, id: str, key: Key) -> Response:
    """The table as the token's seat sees it."""
    table = await registry_of(request).table(id)
    await welcome(table, key)
    return await _state(table, key)


@router.post("/tables/{id}/moves", response_model=api_models.State)
async def make_move(request: Request, id: str, move: Move, key: Key) -> Response:
    """Answer a decision. The reply comes once the move is durable; a stale or repeated move gets 409."""
    table = await registry_of(request).table(id)
    await perform(registry_of(request), table, move, key, client_of(request))
    return await _state(table, key)


@router.post("/tables/{id}/commands", response_model=Answer, response_model_exclude_none=True)
async def send_command(request: Request, id: str, command: AnyCommand, key: Key) -> Json:
    """Anything else that a player or the host can do."""
    table = await registry_of(request).table(id)
    return await perform(registry_of(request), table, command, key, client_of(request))


@router.get("/tables/{id}/record", response_model=dict[str, Any])
async def read_record(request: Request, id: str) -> Response:
    """The record of a match that is over."""

    registry = registry_of(request)

    def begun(state: TableState) -> Job[bytes]:
        require_over(state)
        return errand(registry.bots.workers.errands, registry.store, state, record_text)

    job = await (await registry.table(id)).read(begun, newest=True)
    return Response(await job, media_type="application/json")
