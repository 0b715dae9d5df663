# parlour: compiled
"""Driving a game's generators over a state, with no checks and no history."""

from __future__ import annotations

from typing import Any

from parlour.kernel.asks import Ask, Flow, Together
from parlour.kernel.history import RESEED, Step
from parlour.kernel.rng import from_hex
from parlour.kernel.state import State


class Run:
    """A state, and the rule that is waiting on it. `ask` is `None` between stretches and at the end."""

    def __init__(self, game: Any, state: State) -> None:
        self.game = game
        self.state = state
        self.flow: Flow | None = None
        self.ask: Ask | None = None

    def open(self) -> None:
        """Begin the next stretch."""
        flow: Flow = self.game.stretch(self.state)
        self.flow = flow
        self.ask = next(flow, None)

    def send(self, seat: int, value: object) -> None:
        flow = self.flow
        assert flow is not None
        try:
            self.ask = flow.send((seat, value) if isinstance(self.ask, Together) else value)
        except StopIteration:
            self.ask = None

    def follow(self, step: Step) -> None:
        """Repeat a choice or a reseeding that this process has made."""
        if step.seat == RESEED:
            self.state.rng = from_hex(step.option)
        else:
            self.send(step.seat, step.value)

    def asks(self) -> list[Ask]:
        ask = self.ask
        if ask is None:
            return []
        return ask.asks if isinstance(ask, Together) else [ask]
