# parlour: compiled
"""A match with its history. A copy is the last keyframe with the steps since played into it again."""

from __future__ import annotations

from operator import index
from typing import Any, Final

from parlour.kernel.asks import Decision
from parlour.kernel.errors import IllegalChoice, ParlourError, quoted, suggestion
from parlour.kernel.game import Result, Setup
from parlour.kernel.history import OPENING, REDEAL, RESEED, Frame, Step, Trail, extended, steps_after
from parlour.kernel.rng import Rng, from_hex, seeded
from parlour.kernel.run import Run
from parlour.kernel.state import State

TOO_LONG: Final = "The match reached its length cap."
_ABSENT: Final = object()


class Engine(Run):
    """A match under way, standing at `head`, which is the frame's opening or a later step of its stretch."""

    def __init__(
        self, setup: Setup, frame: Frame, head: Step, trails: list[Trail | None], fresh: bool = False
    ) -> None:
        keyframe = frame.state
        assert keyframe is not None
        super().__init__(setup.game, keyframe.copy())
        self.setup = setup
        self.longest: int = self.game.longest
        self.frame = frame
        self.head = head
        self.trails = trails
        self.imagined = False
        self.seed: str | None = None
        self.outcome: Result | None = None
        self.decisions: tuple[Decision, ...] | None = None
        self.moves: list[dict[str, Any]] = []
        if fresh:
            self.state.events = head.events
        self._replay()

    def _replay(self) -> None:
        if self.state.ending:
            return
        self.open()
        if self.head is not self.frame.opening:
            for step in steps_after(self.frame.opening, self.head):
                if step.seat == REDEAL:
                    self._redeal(step)
                else:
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
            self.frame = Frame(state.copy(), self.head)
            if state.ending:
                return
            state.events = self.head.events
            self.open()

    def pending(self) -> tuple[Decision, ...]:
        decisions = self.decisions
        if decisions is None:
            self.moves = []
            listed: list[Decision] = []
            for ask in self.asks():
                moves = ask.moves()
                self.moves.append(moves)
                listed.append(Decision(ask.seat, ask.kind, ask.prompt(), tuple(moves)))
            decisions = self.decisions = tuple(listed)
        return decisions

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
        seat = self.seat(who, IllegalChoice)
        place = self.place(seat)
        if place < 0:
            raise IllegalChoice(self.not_asked(seat))
        value = self.moves[place].get(option, _ABSENT) if isinstance(option, str) else _ABSENT
        if value is _ABSENT:
            value = self.asks()[place].late(str(option)) if again else None
            if value is None:
                raise IllegalChoice(self._not_open(place, option))
        frame, head, state = self.frame, self.head, self.state
        step = self.head = Step(head, seat, str(option), value)
        self.decisions = None
        state.events = step.events
        state.informed = 0
        draws = state.rng.draws
        try:
            self.send(seat, value)
            self._carry_on()
        except BaseException:
            # A rule failed or was interrupted halfway: stand where we stood.
            keyframe = frame.state
            assert keyframe is not None
            self.frame, self.head, self.state = frame, head, keyframe.copy()
            self._replay()
            raise
        step.final = bool(state.informed >> seat & 1) or state.rng.draws != draws or self.ask is None
        self.trails[seat] = extended(self.trails[seat], frame, step.final)

    def reseed(self, rng: Rng) -> None:
        """Draw all chance from here on from another generator. Nothing earlier can be taken back."""
        if self.ask is not None:
            self.head = Step(self.head, RESEED, rng.hex(), None)
            self.trails = [None] * self.state.players
            self.follow(self.head)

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
        twin = Engine(self.setup, self.frame, self.head, self.trails.copy())
        twin.imagined = self.imagined
        twin.seed = self.seed
        twin.outcome = self.outcome
        twin.decisions = self.decisions
        twin.moves = self.moves
        return twin

    def resample(self, seat: int, seed: object) -> Engine:
        if not any(ask.seat == seat for ask in self.asks()):
            raise ParlourError(f"Only a seat with an open decision can resample. {self.not_asked(seat)}")
        twin = Engine(self.setup, self.frame, self.head, [None] * self.state.players)
        twin.imagined = True
        step = twin.head = Step(self.head, REDEAL, "", (seat, seed))
        # How many choices the others have made may be a secret.
        step.choices = 0
        twin._redeal(step)
        return twin

    def _redeal(self, step: Step) -> None:
        deal: Any = step.value
        self.state.rng = seeded(deal[1], "resample")
        self.game.redeal(self.state, deal[0])

    def known_past(self) -> list[Step]:
        """Every step so far; for a resample, only those since it was dealt."""
        start: Step | None = self.head
        while start is not None and start.seat != REDEAL:
            start = start.before
        return steps_after(start, self.head)


def begin(setup: Setup, state: State) -> Engine:
    """A match that starts from this state."""
    opening = Step(None, OPENING, "", state)
    return Engine(setup, Frame(state, opening), opening, [None] * setup.players, fresh=True)
