"""Who sits at a table, and on what terms. The store keeps these as JSON, so fields are only ever added."""

from collections.abc import Collection
from hashlib import sha256
from hmac import compare_digest
from secrets import token_urlsafe
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field

from parlour.kernel.game import Json
from parlour.kernel.narration import seat_name
from parlour.kernel.records.read import stored_result
from parlour.kernel.roster import Cause, Departure, Roster
from parlour.kernel.text import CONTROL
from parlour.server import limits
from parlour.server.errors import UnknownToken
from parlour.server.tables.clocks import TimeControl

Pace = Literal["slow", "normal", "fast", "instant"]
PACES: dict[Pace, float] = {"slow": 1.8, "normal": 0.8, "fast": 0.3, "instant": 0}
Motion = Literal["pause", "resume", "abandon"]


def one_line(text: str) -> str:
    """Text without control characters, which could garble a terminal or the words around it."""
    return " ".join(CONTROL.sub(" ", text).split())


Name = Annotated[str, Field(max_length=limits.NAME), AfterValidator(one_line)]


def new_token() -> str:
    return token_urlsafe(24)


def key_of(token: str) -> str:
    """What is stored of a token. It has 192 random bits, so a plain hash is beyond guessing."""
    return sha256(token.encode()).hexdigest()


class Seat(BaseModel):
    name: str = ""
    key: str | None = None
    """Seats that share a screen share a key."""
    bot: str | None = None
    """The bot that plays here, for good or in a person's stead."""
    strategy: str | None = None
    """The text of an uploaded strategy, which is then the bot."""
    upload: int | None = None
    """In the store, instead of that text: which of the table's uploads it is."""
    out: Cause | None = None
    out_at: int | None = None
    """How many choices the match had seen when the seat went out."""
    out_order: int | None = None
    """How many seats went out before it."""
    expected: bool = False
    """Whether its player has a link, but has not yet come to this table."""
    assisted: bool = False
    """Whether the table answers the empty questions, as it does for people but not for programs."""
    standing: list[str] = []

    @property
    def open(self) -> bool:
        return self.key is None and self.bot is None

    @property
    def person(self) -> bool:
        return self.key is not None and self.bot is None


class Undo(BaseModel):
    seat: int
    awaited: list[int]


class Proposal(BaseModel):
    to: Motion
    seat: int
    awaited: list[int]
    at: float


class Seating(BaseModel):
    """The seats, the host and the terms of play. The database keeps it in the column `room`."""

    seats: list[Seat]
    host: str
    started: bool = False
    pace: Pace = "normal"
    clock: int | None = None
    """Seconds that each person has for the whole match or, with `per_move`, for each move."""
    increment: int = 0
    per_move: bool = False
    paused: bool = False
    abandoned: bool = False
    """Whether the table is over though its match is not."""
    proposal: Proposal | None = None
    inherited: int = 0
    """How many entries of the history came from a record."""
    afresh: bool = False
    undo: Undo | None = None
    rematch: str | None = None
    starts_itself: bool = False
    """Whether the match starts when the last expected player comes, as a rematch does."""
    chairs: list[int] = []
    """Where each seat stood before the host reordered them, so that a page can follow it."""
    rated: bool = False
    """Whether it was opened as rated. `club.terms` says what may yet keep its result from counting."""
    hinted: bool = False
    """Whether a hint was asked for, which is noted only at a rated table."""
    listed: bool = False
    """Whether the front page offers its open seats."""
    event: str | None = None

    @property
    def time_control(self) -> TimeControl:
        if self.per_move:
            return TimeControl(move_time=self.clock)
        return TimeControl(clock=self.clock, increment=self.increment)

    @property
    def at_stake(self) -> bool:
        """Whether it is rated, and no hint or undo has put an end to that."""
        return self.rated and not (self.hinted or self.afresh)

    @property
    def shows_a_record(self) -> bool:
        """Whether the match was over when the table was made, so that nobody here has played it."""
        return bool(self.inherited) and not self.afresh

    def names(self) -> list[str]:
        return [seat.name or seat_name(number) for number, seat in enumerate(self.seats)]

    def roster(self) -> Roster:
        ordered = sorted(enumerate(self.seats), key=lambda pair: pair[1].out_order or 0)
        left = tuple(Departure(number, seat.out, seat.out_at or 0) for number, seat in ordered if seat.out)
        return Roster(tuple(self.names()) if any(seat.name for seat in self.seats) else (), left)

    def put_out(self, number: int, cause: Cause, at: int) -> None:
        seat, earlier = self.seats[number], sum(seat.out is not None for seat in self.seats)
        seat.out, seat.out_at, seat.out_order = cause, at, earlier

    def absent(self) -> list[int]:
        """The people who have yet to come."""
        return [number for number in self.people() if self.seats[number].expected]

    def expects(self, key: str | None) -> bool:
        return key is not None and any(s.expected and compare_digest(s.key or "", key) for s in self.seats)

    def shares_screen(self, number: int) -> bool:
        key = self.seats[number].key
        return any(other != number and self.seats[other].key == key for other in self.people())

    def call_for(self, seats: Collection[int], waiting: Collection[int]) -> str | None:
        """What the table needs of whoever holds these seats, in a few words."""
        people = [number for number in seats if self.seats[number].person]
        if self.undo and any(number in self.undo.awaited for number in people):
            return "Undo requested"
        if self.proposal and any(number in self.proposal.awaited for number in people):
            return f"Asked to {self.proposal.to}"
        if any(number in waiting for number in people):
            return "Your turn"
        if not self.started and any(self.seats[number].expected for number in people):
            return "Waiting for you"
        full = not any(seat.open for seat in self.seats)
        if self.listed and full and not self.started and any(self.seats[n].key == self.host for n in people):
            return "Ready to start"
        return None

    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.person]

    def hosted_by(self, key: str | None) -> bool:
        return key is not None and compare_digest(key, self.host)

    def held_by(self, key: str | None) -> list[int]:
        """The seats of a key: none for a spectator, who has no key, or for a host who does not play."""
        if key is None:
            return []
        held = [number for number, seat in enumerate(self.seats) if compare_digest(seat.key or "", key)]
        if not held and not self.hosted_by(key):
            raise UnknownToken
        return held

    def played_by(self, key: str | None) -> list[int]:
        """The seats that a page may call the reader's own."""
        held = self.held_by(key)
        return [] if self.shows_a_record else held

    def unused(self, name: str) -> str:
        """The name, with a number if somebody has it already."""
        taken = {seat.name.casefold() for seat in self.seats}
        names = (name if count == 1 else f"{name} {count}" for count in range(1, len(self.seats) + 2))
        return next(each for each in names if each.casefold() not in taken) if name else ""


class Clock(BaseModel):
    left: float
    since: float | None = None
    """When it was last started, while it runs."""


class Turns(BaseModel):
    """What every change stores besides its news, so that the newest alone says how a table stands."""

    counts: list[int]
    """How many decisions each seat has had. Others' moves leave it alone, so it tells no secret."""
    waiting: list[int] = []
    clocks: list[Clock] = []
    earned: dict[int, float] = {}
    """The seconds that a seat's last choice added to its clock."""
    result: Json | None = None


def read_standing(room: str, turns: str) -> tuple[Seating, Turns]:
    """From their JSON. A `ValueError` or a `LookupError` says that they do not fit together."""
    seating, read = Seating.model_validate_json(room), Turns.model_validate_json(turns)
    players, result = len(seating.seats), read.result and stored_result(read.result)
    named = {*read.waiting, *(result.winners if result else ())}
    sizes = {len(read.counts), len(read.clocks) or players, len(result.scores) if result else players}
    if sizes != {players} or not named <= set(range(players)):
        raise ValueError("The turns are not those of these seats.")
    return seating, read
