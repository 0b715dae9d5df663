"""What a program is told of a table. Like a view, it is built up from what the reader may know."""

from dataclasses import asdict
from typing import Any

from pydantic import BaseModel, Field

from parlour.kernel.game import Json
from parlour.server.tables.clocks import TimeControl
from parlour.server.tables.seats import Clock, Pace, Proposal, Undo
from parlour.server.tables.state import TableState
from parlour.server.web.messages import Wording


class Problem(BaseModel):
    error: str


PROBLEMS: dict[int | str, dict[str, Any]] = {status: {"model": Problem} for status in ("4XX", 500, 503)}


class Decision(BaseModel):
    id: int
    kind: str
    prompt: str
    options: list[str]


class Result(BaseModel):
    scores: list[int]
    winners: list[int]
    finished: bool
    reason: str


class Seat(BaseModel):
    name: str
    open: bool
    bot: str | None
    out: str | None = Field(description="`resigned` or `time`, for a seat that has lost so.")
    expected: bool = Field(description="Whether its player has a token, but has not yet used it here.")


class Facts(BaseModel):
    id: str
    game: str
    started: bool
    seats: list[Seat]
    pace: Pace
    afresh: bool = Field(description="Whether chance was drawn afresh, after an undo or for a record.")
    undo: Undo | None
    rematch: str | None
    time_control: TimeControl
    paused: bool
    proposal: Proposal | None = Field(description="A request to pause, resume or abandon that is open.")


class ChatLine(BaseModel):
    name: str
    text: str


class State(BaseModel):
    seat: int | None = Field(description="Whose eyes these are; null for a spectator.")
    view: dict[str, Any] | None = Field(description="Null until the match starts.")
    log: list[str]
    decision: Decision | None
    waiting: list[int] = Field(description="The seats that the match waits for.")
    result: Result | None
    clocks: list[Clock]
    table: Facts
    chat: list[ChatLine]


def reader_of(state: TableState, key: str | None) -> int | None:
    """The key's seat; of several, the first that is waited for."""
    held = state.seating.held_by(key)
    if len(held) > 1:
        held = [seat for seat in state.waiting() if seat in held] or held
    return held[0] if held else None


def match_part(state: TableState, seat: int | None) -> Json:
    """The part of a `State` that any move may change, the log aside."""
    decision, result = state.decision(seat), state.result()
    return {
        "seat": seat,
        "view": state.match.view(seat) if state.seating.started else None,
        "decision": decision
        and {
            "id": state.decision_id(decision.seat),
            "kind": decision.kind,
            "prompt": decision.prompt,
            "options": decision.options,
        },
        "waiting": state.waiting(),
        "result": result and asdict(result),
        "clocks": [clock.model_dump() for clock in state.turns.clocks],
    }


def table_part(state: TableState) -> Json:
    """The part of a `State` that changes only with the table's revision."""
    seating = state.seating
    seats = [
        {"name": name, "open": seat.open, "bot": seat.bot, "out": seat.out, "expected": seat.expected}
        for name, seat in zip(seating.names(), seating.seats, strict=True)
    ]
    public = seating.model_dump(
        include={"started", "pace", "afresh", "undo", "rematch", "paused", "proposal"}
    )
    public["time_control"] = seating.time_control.model_dump()
    return {
        "table": {"id": state.id, "game": state.game.id, "seats": seats, **public},
        "chat": state.chat,
    }


def whole_state(key: str | None, state: TableState) -> Json:
    """For `messages.encoded`, which words its log."""
    seat, names = reader_of(state, key), state.seating.names()
    log = Wording(state.log(seat).copy(), names)
    return {**match_part(state, seat), "log": log, **table_part(state)}
