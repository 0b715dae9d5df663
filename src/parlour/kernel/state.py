# parlour: compiled, optimised
"""The base of every game's state."""

from __future__ import annotations

from copy import deepcopy
from typing import Any, TypeVar

from mypy_extensions import i64, mypyc_attr

from parlour.kernel.events import Event, Line, Log
from parlour.kernel.rng import Rng

S = TypeVar("S", bound="State")

NOBODY = -1
"""The seat of an event that is no player's doing."""


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class State:
    """Plain data. Between two stretches of play it is all that there is to know about a match."""

    def __init__(self, players: int, rng: Rng) -> None:
        self.players = players
        self.rng = rng
        self.ending = ""
        self.finished = True
        self.events: Log | None = None
        self.informed: i64 = 0
        self.log_depth = 0  # how far the log indents what happens now; 0 between stretches

    def blank(self: S) -> S:
        """A state of the same class with only the fields above, for `copy` to fill in."""
        kind: Any = type(self)
        twin: S = kind.__new__(kind)
        twin.players = self.players
        twin.rng = self.rng.copy()
        twin.ending = self.ending
        twin.finished = self.finished
        twin.events = None
        twin.informed = 0
        twin.log_depth = 0
        return twin

    def copy(self: S) -> S:
        """An independent copy. This one suits any interpreted game; override it for speed."""
        twin = self.blank()
        for name, value in deepcopy({k: v for k, v in vars(self).items() if not hasattr(twin, k)}).items():
            setattr(twin, name, value)
        return twin

    def __deepcopy__(self: S, memo: object) -> S:
        return self.copy()

    def say(
        self,
        line: Line,
        seat: int = -1,
        a: object = None,
        b: object = None,
        c: object = None,
        d: object = None,
    ) -> None:
        """Log an event. Its values must be immutable: pass a tuple, never a live list."""
        events = self.events
        if events is not None:
            events.latest = Event(events.latest, line, seat, a, b, c, d, self.log_depth)

    def inform(self, seat: i64) -> None:
        """Note that `seat` has just been shown something new, so that its choice cannot be taken back."""
        self.informed |= 1 << seat

    def commit(self) -> None:
        """Make the choice under way final, whoever made it: it showed everybody something, or binds."""
        self.informed = -1

    def end(self, reason: str, finished: bool = True) -> None:
        """End the match once this stretch is over. `finished` is false when a length cap stops it."""
        self.ending = reason
        self.finished = finished
