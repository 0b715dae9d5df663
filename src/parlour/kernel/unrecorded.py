# parlour: compiled
"""A match played on by option strings but without history, which most of a learner's matches never need."""

from __future__ import annotations

from typing import Any

from parlour.kernel.asks import Ask, Decision, Together
from parlour.kernel.game import Result
from parlour.kernel.match import Match, engine_of
from parlour.kernel.runtime.engine import TOO_LONG
from parlour.kernel.runtime.run import Run, replayed


class Unrecorded:
    """Takes decisions one at a time. It notes only the options, from which `match` catches up on demand."""

    def __init__(self, match: Match) -> None:
        engine = engine_of(match)
        self._match = match
        self._since: list[str] = []
        self._left = engine.longest - engine.head.choices
        self._run = Run(engine.game, engine.state) if engine.ask is None else replayed(engine.tape_so_far())
        self._moves: dict[str, Any] | None = None
        self._result: Result | None = None
        self.state: Any = self._run.state
        self.ask = _first(self._run.ask)
        """The question to answer next, or `None` once the match is over."""

    def __reduce__(self) -> tuple[object, ...]:
        return Unrecorded, (self.match(),)

    def match(self) -> Match:
        """The same match with its history. It is for reading, and stands still until the next call."""
        match = self._match
        for option in self._since:
            match.choose(match.pending[0].seat, option)
        self._since.clear()
        return match

    def decision(self) -> Decision:
        assert self.ask is not None
        return self.ask.listing().decisions[0]

    def options(self) -> dict[str, Any]:
        """The decision's options, as keys. This spares the wording of its prompt."""
        moves = self._moves
        if moves is None:
            assert self.ask is not None
            moves = self._moves = self.ask.moves()
        return moves

    def result(self) -> Result | None:
        if self.ask is None and self._result is None:
            self._result = self._run.game.result(self.state)
        return self._result

    def choose(self, option: str) -> None:
        """Answer `ask` with one of its options."""
        run, ask = self._run, self.ask
        assert ask is not None
        run.send(ask.seat, self.options()[option])
        self._since.append(option)
        self._left -= 1
        if self._left <= 0 and (run.ask is not None or not run.state.ending):
            run.state.end(TOO_LONG, False)
            run.ask = None
        while run.ask is None and not run.state.ending:
            run.open()
        self.ask, self._moves = _first(run.ask), None


def _first(ask: Ask | None) -> Ask | None:
    return ask.asks[0] if isinstance(ask, Together) else ask
