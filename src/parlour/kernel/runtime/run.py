# parlour: compiled, optimised
"""Driving a game's generators over a state, with no checks and no history."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Any, Final

from parlour.kernel.asks import Ask, Flow, Together
from parlour.kernel.events import Log
from parlour.kernel.rng import from_hex, seeded
from parlour.kernel.runtime.history import OPENING, REDEAL, RESEED, Frame, Step, Tape, steps_after
from parlour.kernel.state import State

CLOSED: Final = object()
"""In place of the value of an option that is not open."""


class Run:
    """A state, and the rule that is waiting on it. `ask` is `None` between stretches and at the end."""

    def __init__(self, game: Any, state: State, rest: Flow | None = None) -> None:
        self.game = game
        self.state = state
        self.resume: Callable[[Any], Ask | None] = _stretches(game, state, rest).send
        self.ask: Ask | None = None
        self.tape: Tape | None = None  # kept by a simulation, if a bot wants it

    def restart(self, state: State) -> None:
        """Drop the rule that is under way, and stand at this keyframe."""
        self.state, self.resume, self.ask = state, _stretches(self.game, state, None).send, None

    def open(self) -> None:
        """Begin the next stretch."""
        self.ask = self.resume(None)

    def send(self, seat: int, value: object) -> None:
        self.ask = self.resume((seat, value) if isinstance(self.ask, Together) else value)

    def shows_news(self, seat: int, value: object) -> bool:
        """Send a seat's answer, and say whether that used chance or showed the seat anything."""
        state = self.state
        state.informed, draws = 0, state.rng.draws
        self.send(seat, value)
        return state.informed >> seat & 1 != 0 or state.rng.draws != draws

    def follow(self, step: Step) -> None:
        """Repeat a step that this process has made."""
        if step.seat == OPENING:
            self.open()
        elif step.seat == RESEED:
            self.state.rng = from_hex(step.option)
        elif step.seat == REDEAL:
            deal: Any = step.value
            self.state.rng = seeded(deal[1], "resample")
            self.game.redeal(self.state, deal[0])
        else:
            self.send(step.seat, step.value)

    def asks(self) -> list[Ask]:
        ask = self.ask
        if ask is None:
            return []
        return ask.asks if isinstance(ask, Together) else [ask]


def stored_value(ask: Ask, option: str) -> object:
    """The value of a choice that is made again, which a take-back may have closed since; or `CLOSED`."""
    moves = ask.moves()
    if option in moves:
        return moves[option]
    late = ask.late(option)
    return CLOSED if late is None else late


def _stretches(game: Any, state: State, rest: Flow | None) -> Generator[Ask | None, Any, None]:
    """Each stretch's questions and then `None`, since catching `StopIteration` is slow in compiled code."""
    if rest is not None:
        yield from rest
        yield None
    stretch = game.stretch
    while True:
        yield from stretch(state)
        yield None


def replayed(tape: Tape) -> Run:
    """A copy of the match as it stands at the end of a tape."""
    run = Run(tape.game, tape.keyframe.copy())
    run.open()
    for step in steps_after(tape.opening, tape.head):
        run.follow(step)
    return run


def fill_log(game: Any, head: Step) -> None:
    """Give the steps up to `head` their events, by a replay from the state with which the match began."""
    if head.logged:
        return
    steps = steps_after(None, head)
    first = steps[0].value
    assert isinstance(first, State)
    rerun = Run(game, first.copy())
    for step in steps:
        log = rerun.state.events = Log()
        # The opening that follows the end begins no stretch.
        if step.seat != OPENING or not (rerun.state.ending or step.choices >= game.longest):
            rerun.follow(step)
        step.latest, step.logged = log.latest, True


def keyframe(game: Any, frame: Frame) -> State:
    """The state at a frame's opening. It is shared, so play only on a copy."""
    earlier = frame.earlier
    if earlier is not None:
        rerun = Run(game, keyframe(game, earlier).copy())
        for step in steps_after(earlier.opening.before, frame.opening.before):
            rerun.follow(step)
        frame.state, frame.earlier = rerun.state.copy(), None
    assert frame.state is not None
    return frame.state
