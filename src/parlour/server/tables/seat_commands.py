"""Taking seats, and what the host can do about who sits where."""

from secrets import SystemRandom
from typing import Literal

from pydantic import Field

from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Json
from parlour.kernel.inspection import checked_seat
from parlour.server.errors import Forbidden, NotNow
from parlour.server.tables.match_commands import Caller, Command, hand_to_bot
from parlour.server.tables.opponents import Opponent
from parlour.server.tables.seats import Name, Seat, Seating, key_of, new_token
from parlour.server.tables.state import FROM_A_RECORD, TableState


def seat_bot(seating: Seating, seat: int, opponent: Opponent) -> None:
    seating.seats[seat] = Seat()
    seating.seats[seat] = Seat(
        name=seating.unused(opponent.seat_name), bot=opponent.name, strategy=opponent.strategy
    )


class Join(Command):
    """Take an open seat. The answer has its `token`; a caller who has one already adds the seat to it."""

    do: Literal["join"]
    name: Name = ""
    seat: int | None = Field(default=None, description="By default, the first that is open.")

    def run(self, state: TableState, caller: Caller) -> Json:
        caller.seats(state)
        seats = state.seating.seats
        free = [number for number, seat in enumerate(seats) if seat.open and self.seat in (None, number)]
        if not free or state.seating.started:
            raise NotNow("No seat is open." if self.seat is None else "That seat is not open.")
        token = new_token()
        seating = state.edit()
        seats[free[0]].name = ""
        seats[free[0]] = Seat(name=seating.unused(self.name), key=caller.key or key_of(token))
        return {"seat": free[0]} if caller.key else {"seat": free[0], "token": token}


class Rename(Command):
    """Change your name."""

    do: Literal["rename"]
    name: Name
    seat: int | None = None

    def run(self, state: TableState, caller: Caller) -> None:
        seat = caller.seat(state, self.seat)
        seating = state.edit()
        seating.seats[seat].name = ""
        seating.seats[seat].name = seating.unused(self.name)


class HostCommand(Command):
    def run(self, state: TableState, caller: Caller) -> Json | None:
        caller.seats(state)
        if not state.seating.hosted_by(caller.key):
            raise Forbidden("Only the host can do that.")
        if state.over:
            raise NotNow("The match is over.")
        return self.as_host(state, caller)

    def as_host(self, state: TableState, caller: Caller) -> Json | None:
        raise NotImplementedError


class Arrange(HostCommand):
    """Before the start, reorder the players, which settles the teams and who starts."""

    do: Literal["arrange"]
    order: list[int] | None = Field(
        default=None, description="The present seats in their new order; none shuffles."
    )

    def as_host(self, state: TableState, caller: Caller) -> None:
        _require_unstarted(state)
        seats = state.seating.seats
        order = SystemRandom().sample(range(len(seats)), len(seats)) if self.order is None else self.order
        if sorted(order) != list(range(len(seats))):
            raise ParlourError(f"The order must name each of the seats 0 to {len(seats) - 1} once.")
        seating = state.edit()
        chairs = seating.chairs or range(len(seats))
        seating.seats, seating.chairs = [seats[seat] for seat in order], [chairs[seat] for seat in order]


class Start(HostCommand):
    """Start the match, with bots in the seats that are still open."""

    do: Literal["start"]

    def as_host(self, state: TableState, caller: Caller) -> None:
        _require_unstarted(state)
        seating = state.edit()
        for number, seat in enumerate(seating.seats):
            if seat.open:
                seat_bot(seating, number, caller.opponents.stand_in(state.game))
        seating.started = True
        if seating.afresh:
            state.note(FROM_A_RECORD)


class HostSeatCommand(HostCommand):
    seat: int

    def occupant(self, state: TableState) -> Seat:
        if state.seating.started and state.seating.at_stake:
            raise Forbidden("At a rated table, the host has no say over a seat once the match has started.")
        return state.seating.seats[checked_seat(state.match, self.seat)]


class HandToBot(HostSeatCommand):
    """Have a bot play a seat. In a match under way, its player can come back and reclaim it."""

    do: Literal["bot"]
    bot: str | None = None

    def as_host(self, state: TableState, caller: Caller) -> None:
        occupant, game = self.occupant(state), state.game
        opponent = caller.opponents.named(game, self.bot) if self.bot else caller.opponents.stand_in(game)
        if not state.seating.started:
            seat_bot(state.edit(), self.seat, opponent)
        elif occupant.person:
            hand_to_bot(state, self.seat, opponent.name, " was marked as away by the host.")
        else:
            raise NotNow("A bot is playing that seat already.")


class Remove(HostSeatCommand):
    """Void a seat's token. Before the start the seat is open again; afterwards a bot plays it."""

    do: Literal["remove"]

    def as_host(self, state: TableState, caller: Caller) -> None:
        occupant = self.occupant(state)
        if not state.seating.started:
            state.edit().seats[self.seat] = Seat()
        elif occupant.key is None:
            raise NotNow("Nobody holds that seat.")
        else:
            occupant.key = None
            bot = caller.opponents.stand_in(state.game, occupant.bot).name
            hand_to_bot(state, self.seat, bot, " was removed by the host.")


class Reissue(HostSeatCommand):
    """Give a seat a new `token`, which is in the answer, and void the old one. Everybody is told."""

    do: Literal["reissue"]

    def as_host(self, state: TableState, caller: Caller) -> Json:
        occupant, token = self.occupant(state), new_token()
        state.edit()
        # Somebody who has been playing is not waited for afresh: their clock runs on.
        occupant.expected |= occupant.key is None or not state.seating.started
        occupant.key = key_of(token)
        if not state.seating.started and occupant.bot:
            occupant.name, occupant.bot, occupant.strategy = "", None, None
        if state.seating.started:
            # The host could look at the hand with it, so it is never done in silence.
            state.note("The host made a new link for the seat of ", self.seat, ".")
        return {"seat": self.seat, "token": token}


def arrive(state: TableState, key: str | None) -> None:
    """Note that the holder of a key has come to the table."""
    if not state.seating.expects(key):
        return
    seating = state.edit()
    for seat in seating.held_by(key):
        seating.seats[seat].expected = False
    start_if_complete(seating)


def start_if_complete(seating: Seating) -> None:
    if seating.starts_itself and not seating.absent() and not any(seat.open for seat in seating.seats):
        seating.started = True


def _require_unstarted(state: TableState) -> None:
    if state.seating.started:
        raise NotNow("The match has started.")
