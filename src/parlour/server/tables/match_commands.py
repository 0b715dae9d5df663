"""What players can do in a match. Each command checks first, so that a refusal leaves the table as it was."""

from dataclasses import dataclass
from time import time
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.forms import Form
from parlour.kernel.game import Json
from parlour.kernel.inspection import is_midway
from parlour.kernel.roster import CAUSES, Cause
from parlour.render import board_of
from parlour.server import limits
from parlour.server.errors import Forbidden, NotNow
from parlour.server.tables.opponents import Opponents
from parlour.server.tables.seats import Pace, Undo, one_line
from parlour.server.tables.state import TableState


@dataclass(frozen=True)
class Caller:
    """Whoever sent a command."""

    key: str | None
    opponents: Opponents

    def seats(self, state: TableState) -> list[int]:
        return state.seating.held_by(self.key)

    def seat(self, state: TableState, wanted: int | None) -> int:
        """The caller's seat, or the wanted one of several."""
        held = self.seats(state)
        if not held or (wanted is not None and wanted not in held):
            raise Forbidden("That takes the seat's own token.")
        return held[0] if wanted is None else wanted

    def playing(self, state: TableState, wanted: int | None) -> int:
        """As `at_the_table`, and the table must not be paused."""
        seat = self.at_the_table(state, wanted)
        if state.seating.paused:
            raise NotNow("The table is paused.")
        return seat

    def at_the_table(self, state: TableState, wanted: int | None) -> int:
        """The caller's seat, which a person must be playing in a match under way."""
        seat = self.seat(state, wanted)
        if not (state.pending or state.seating.paused):
            raise NotNow("The match is over." if state.over else "The match has not started.")
        if not state.seating.seats[seat].person:
            raise NotNow("A bot is playing this seat.")
        return seat


class Command(Form):
    ref: int | None = Field(
        default=None, description="On a socket, comes back with the answer to this command."
    )

    def run(self, state: TableState, caller: Caller) -> Json | None:
        """Do it, and return whatever only the caller is to be told."""
        raise NotImplementedError


class SeatCommand(Command):
    seat: int | None = Field(default=None, description="Which seat, for a token that holds several.")


class Move(Command):
    """Answer a decision."""

    do: Literal["move"] = "move"
    decision: int = Field(description="The id of the decision.")
    option: str

    def run(self, state: TableState, caller: Caller) -> None:
        held, named = caller.seats(state), self.decision % state.match.players
        seat = caller.playing(state, named if named in held else None)
        if state.decision(seat) is None or self.decision != state.decision_id(seat):
            raise NotNow("That decision is no longer open.")
        state.choose(seat, self.option)
        _drop_request(state, seat)


class TakeBack(SeatCommand):
    """Withdraw your last choice, if it showed nothing new and nothing rests on it."""

    do: Literal["take-back"]
    decision: int | None = Field(
        default=None, description="The id of your open decision, to make a repeat harmless."
    )

    def run(self, state: TableState, caller: Caller) -> None:
        seat = caller.playing(state, self.seat)
        if self.decision not in (None, state.decision_id(seat)):
            raise NotNow("The match has moved on since.")
        match = state.taken_back(seat)
        if match is None:
            raise NotNow("That can no longer be taken back, but you can ask for an undo.")
        state.take_back(seat, match)
        _drop_request(state, seat)


class AskUndo(SeatCommand):
    """Ask to go back to before your last move, whatever has happened since."""

    do: Literal["undo"]

    def run(self, state: TableState, caller: Caller) -> None:
        seat = caller.playing(state, self.seat)
        if state.seating.undo:
            raise NotNow("An undo has been asked for already.")
        _before_last_move(state, seat)
        others = [other for other in state.seating.people() if other not in caller.seats(state)]
        state.edit().undo = Undo(seat=seat, awaited=others)
        if others:
            state.note(seat, " asked for an undo.")
        undo_if_agreed(state)


class Consent(SeatCommand):
    """Agree to the undo that was asked for, or refuse it. Whoever asked withdraws it by refusing."""

    do: Literal["consent"]
    agree: bool

    def run(self, state: TableState, caller: Caller) -> None:
        held, undo = caller.seats(state), state.seating.undo
        caller.seat(state, self.seat)
        concerned = [seat for seat in held if undo and seat in (undo.seat, *undo.awaited)]
        if undo is None or not concerned:
            raise NotNow("No undo is waiting for your answer.")
        if self.agree:
            state.edit().undo = Undo(seat=undo.seat, awaited=[s for s in undo.awaited if s not in held])
            undo_if_agreed(state)
        else:
            state.edit().undo = None
            state.note(concerned[0], " withdrew the undo." if undo.seat in held else " refused the undo.")


class Resign(SeatCommand):
    """Lose the match. It ends if only one side remains, and otherwise a bot plays the seat."""

    do: Literal["resign"]

    def run(self, state: TableState, caller: Caller) -> None:
        seat = caller.at_the_table(state, self.seat)
        _put_out(state, [seat], "resigned", caller.opponents)


class Reclaim(SeatCommand):
    """Take your seat back from the bot that the host handed it to."""

    do: Literal["reclaim"]

    def run(self, state: TableState, caller: Caller) -> None:
        seat = caller.seat(state, self.seat)
        if state.seating.seats[seat].out or state.seating.seats[seat].person or state.over:
            raise NotNow("There is no seat to take back from a bot.")
        state.edit().seats[seat].bot = None
        state.moved(seat)
        state.note(seat, " came back to the table.")


class Assist(Command):
    """Have the table answer your questions that have one answer, or a standing answer."""

    do: Literal["assist"]

    def run(self, state: TableState, caller: Caller) -> None:
        for seat in caller.seats(state):
            if not state.seating.seats[seat].assisted:
                state.edit().seats[seat].assisted = True


class Stand(SeatCommand):
    """Switch one of the game's standing answers on or off."""

    do: Literal["standing"]
    name: str
    on: bool

    def run(self, state: TableState, caller: Caller) -> None:
        seat = caller.playing(state, self.seat)
        offered = board_of(state.game).standing_answers(state.scene(seat))
        if self.on and self.name not in [each.name for each in offered]:
            raise ParlourError(f"There is no standing answer {quoted(self.name)}.")
        occupant = state.edit().seats[seat]
        occupant.standing = [name for name in occupant.standing if name != self.name] + [self.name] * self.on


class SetPace(Command):
    """Set how fast the bots move."""

    do: Literal["pace"]
    pace: Pace

    def run(self, state: TableState, caller: Caller) -> None:
        if not state.seating.hosted_by(caller.key):
            caller.seat(state, None)
        state.edit().pace = self.pace


class Chat(SeatCommand):
    """Say something to the table."""

    do: Literal["chat"]
    text: Annotated[str, Field(max_length=limits.CHAT), AfterValidator(one_line)]

    def run(self, state: TableState, caller: Caller) -> None:
        if state.seating.hosted_by(caller.key) and not caller.seats(state):
            name = "Host"
        else:
            name = state.seating.names()[caller.seat(state, self.seat)]
        if self.text:
            state.say(name, self.text)


def call_time(state: TableState, opponents: Opponents) -> None:
    """Only the clocks that ran out first: the match may end before any other does."""
    deadline = state.deadline()
    if deadline is not None and deadline <= time():
        clocks = enumerate(state.turns.clocks)
        late = [seat for seat, c in clocks if c.since is not None and c.since + c.left == deadline]
        _put_out(state, late, "time", opponents)


def _put_out(state: TableState, seats: list[int], cause: Cause, opponents: Opponents) -> None:
    for seat in seats:
        state.put_out(seat, cause)
    for seat in seats:
        if state.match.pending:
            hand_to_bot(state, seat, opponents.stand_in(state.game).name, f" {CAUSES[cause]}.")
        else:
            state.note(seat, f" {CAUSES[cause]}.")


def hand_to_bot(state: TableState, seat: int, bot: str, why: str) -> None:
    occupant = state.edit().seats[seat]
    occupant.bot, occupant.strategy = bot, None
    state.note(seat, f"{why} A bot took over the seat.")
    _drop_request(state, seat)
    undo_if_agreed(state)


def undo_if_agreed(state: TableState) -> None:
    undo = state.seating.undo
    if undo is None or any(seat in state.seating.people() for seat in undo.awaited):
        return
    seating = state.edit()
    seating.undo = None
    try:
        place = _before_last_move(state, undo.seat)
    except NotNow:
        return
    state.rewind(place)
    seating.afresh = True
    state.note(undo.seat, " undid a move and all since. Shuffles and dice are drawn afresh from here.")


def _drop_request(state: TableState, seat: int) -> None:
    if state.seating.undo and state.seating.undo.seat == seat:
        state.edit().undo = None


def _before_last_move(state: TableState, seat: int) -> int:
    """The place in the history where the seat began its last move that was not made for it."""
    history = state.history
    for place in reversed(history.choices()):
        if place >= state.seating.inherited and history.entries[place]["seat"] == seat:
            match = history.before(place)
            if state.automatic(seat, match) is None and not is_midway(match, seat):
                return place
    raise NotNow("You have made no move to undo.")
