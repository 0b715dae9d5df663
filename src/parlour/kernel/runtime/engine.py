# parlour: compiled, optimised
"""A match with its history. A copy is the last keyframe with the steps since played into it again."""

from __future__ import annotations

from operator import index
from typing import Any, Final

from mypy_extensions import mypyc_attr

from parlour.kernel.asks import Decision, Listing
from parlour.kernel.errors import IllegalChoice, ParlourError, quoted, suggestion
from parlour.kernel.game import Result, Setup
from parlour.kernel.rng import Rng, from_hex
from parlour.kernel.runtime.history import (
    OPENING,
    REDEAL,
    RESEED,
    Frame,
    Step,
    Tape,
    Trail,
    extended,
    steps_after,
)
from parlour.kernel.runtime.run import CLOSED, Run, keyframe, stored_value
from parlour.kernel.state import State

TOO_LONG: Final = "The match reached its length cap."
_OVER: Final = Listing((), [])
_MOST_SKIPPED: Final = 15
"""How many keyframes in a row may be left for later, which bounds the replay that makes one."""


@mypyc_attr(free_list_len=1)
class Engine(Run):
    """A match under way, standing at `head`, which is the frame's opening or a later step of its stretch."""

    def __init__(
        self,
        setup: Setup,
        frame: Frame,
        head: Step,
        trails: list[Trail | None],
        like: Engine | None = None,
    ) -> None:
        # A fork is spared looking into the game, which is interpreted.
        game = setup.game if like is None else like.game
        ask = None if like is None else like.ask
        resumes = ask is not None and ask.resumable()
        if like is not None and ask is not None and resumes:
            state = like.state.copy()
            super().__init__(game, state, ask.rest(state))
        else:
            super().__init__(game, keyframe(game, frame).copy())
        self.setup = setup
        self.longest: int = game.longest if like is None else like.longest
        self.frame = frame
        self.head = head
        self.trails = trails
        self.imagined = False
        self.seed: str | None = None
        self.outcome: Result | None = None
        self.listed: Listing | None = None
        self.skipped = 0
        self.keeps_all = False
        if resumes:
            self.open()
        else:
            self._replay()

    def _replay(self) -> None:
        if self.state.ending:
            return
        self.open()
        if self.head is not self.frame.opening:
            for step in steps_after(self.frame.opening, self.head):
                self.follow(step)
        self._carry_on()

    def _carry_on(self) -> None:
        """Open stretches until somebody is asked or the match is over."""
        state = self.state
        if self.ask is not None and self.head.choices >= self.longest:
            state.end(TOO_LONG, False)
            self.ask = None
            return
        while self.ask is None:
            if self.head.choices >= self.longest and not state.ending:
                state.end(TOO_LONG, False)
            self.head = Step(self.head, OPENING, "", None)
            self.frame = self._next_frame()
            if state.ending:
                return
            state.events = self.head if self.head.logged else None
            self.open()

    def _next_frame(self) -> Frame:
        """Most matches are only played onwards, so keyframes are skipped until one has been wanted."""
        if self.keeps_all or self.skipped == _MOST_SKIPPED or self.state.ending:
            self.skipped = 0
            return Frame(self.state.copy(), self.head)
        self.skipped += 1
        return Frame(None, self.head, self.frame.earlier or self.frame)

    def keyframe(self) -> State:
        self.keeps_all = True
        return keyframe(self.game, self.frame)

    def tape_so_far(self) -> Tape:
        return Tape(self.game, self.keyframe(), self.frame.opening, self.head)

    def _listing(self) -> Listing:
        listed = self.listed
        if listed is None:
            listed = self.listed = _OVER if self.ask is None else self.ask.listing()
        return listed

    def pending(self) -> tuple[Decision, ...]:
        return self._listing().decisions

    @property
    def moves(self) -> list[dict[str, Any]]:
        """The options of each pending decision, with their values."""
        return self._listing().moves

    def place(self, seat: int) -> int:
        """Where a seat's decision stands among the pending ones, or -1."""
        for place, decision in enumerate(self.pending()):
            if decision.seat == seat:
                return place
        return -1

    def seat(self, seat: Any, error: type[ParlourError] = ParlourError) -> int:
        """A caller's seat number, checked."""
        if isinstance(seat, int) or hasattr(seat, "__index__"):
            number = seat if isinstance(seat, int) else index(seat)
            if 0 <= number < self.state.players:
                return number
        raise error(f"There is no seat {quoted(seat)}: the seats are 0 to {self.state.players - 1}.")

    def choose(self, who: object, option: object, again: bool = False) -> None:
        seat = who if isinstance(who, int) else self.seat(who, IllegalChoice)
        place = self.place(seat)
        if place < 0:
            raise IllegalChoice(self.not_asked(self.seat(seat, IllegalChoice)))
        value = self.moves[place].get(option, CLOSED) if isinstance(option, str) else CLOSED
        if value is CLOSED:
            value = stored_value(self.asks()[place], str(option)) if again else CLOSED
            if value is CLOSED:
                raise IllegalChoice(self._not_open(place, option))
        frame, head, state = self.frame, self.head, self.state
        step = self.head = Step(head, seat, str(option), value)
        self.listed = None
        state.events = step if step.logged else None
        state.informed = 0
        draws = state.rng.draws
        try:
            self.send(seat, value)
            self._carry_on()
        except BaseException:
            # A rule failed or was interrupted halfway: stand where we stood.
            self.frame, self.head = frame, head
            self.restart(keyframe(self.game, frame).copy())
            self._replay()
            raise
        step.final = state.informed >> seat & 1 != 0 or state.rng.draws != draws or self.ask is None
        self.trails[seat] = extended(self.trails[seat], frame, step.final)

    def reseed(self, rng: Rng) -> None:
        """Draw all chance from here on from another generator. Nothing earlier can be taken back."""
        if self.ask is not None:
            self.head = Step(self.head, RESEED, rng.hex(), None)
            self.trails = [None] * self.state.players
            self.follow(self.head)

    def stop(self, reason: str) -> None:
        """End the match where it stands. This is no step of its history, so a fork must be stopped too."""
        if self.ask is not None:
            self.state.end(reason)
            self.ask = None
            self.listed = None

    def redo(self, step: Step) -> None:
        """Repeat a choice or a reseeding from its words, checking it against today's rules."""
        if step.seat == RESEED:
            self.reseed(from_hex(step.option))
        else:
            self.choose(step.seat, step.option, True)

    def not_asked(self, seat: int) -> str:
        if self.ask is None:
            return "The match is over."
        waiting = " and ".join([f"seat {ask.seat}" for ask in self.asks()])
        return f"Seat {seat} has no decision to make: the match is waiting for {waiting}."

    def _not_open(self, place: int, option: object) -> str:
        reason = self.game.why_not(self.state, self.asks()[place], option) if isinstance(option, str) else ""
        if reason:
            return f"{quoted(option)} is not allowed. {reason}"
        return f"{quoted(option)} is not an option now.{suggestion(option, self.moves[place])}"

    def result(self) -> Result | None:
        if self.ask is None and self.outcome is None:
            self.outcome = self.game.result(self.state)
        return self.outcome

    def fork(self) -> Engine:
        self.keeps_all = True
        twin = Engine(self.setup, self.frame, self.head, self.trails.copy(), like=self)
        twin.imagined = self.imagined
        twin.seed = self.seed
        twin.outcome = self.outcome
        twin.listed = self.listed
        return twin

    def resample(self, seat: int, seed: object) -> Engine:
        if not any(ask.seat == seat for ask in self.asks()):
            raise ParlourError(f"Only a seat with an open decision can resample. {self.not_asked(seat)}")
        self.keeps_all = True
        twin = Engine(self.setup, self.frame, self.head, [None] * self.state.players, like=self)
        twin.imagined = True
        step = twin.head = Step(self.head, REDEAL, "", (seat, seed))
        # How many choices the others have made may be a secret.
        step.choices = 0
        step.logged = True
        twin.follow(step)
        return twin

    def known_past(self) -> list[Step]:
        """Every step so far; for a resample, only those since it was dealt."""
        start: Step | None = self.head
        while start is not None and start.seat != REDEAL:
            start = start.before
        return steps_after(start, self.head)


def begin(setup: Setup, state: State) -> Engine:
    """A match that starts from this state. Most are never read, so it keeps no log until one is wanted."""
    opening = Step(None, OPENING, "", state)
    opening.logged = False
    return Engine(setup, Frame(state, opening), opening, [None] * setup.players)
