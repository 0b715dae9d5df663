# parlour: compiled, optimised
"""A match's past: a chain of steps that forks share, and the few keyframes worth keeping."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from parlour.kernel.events import Log
from parlour.kernel.state import State

OPENING: Final = -1
"""The seat of a step that begins a stretch."""
REDEAL: Final = -2
"""The seat of a step that resamples."""
RESEED: Final = -3
"""The seat of a step that replaces the random generator with the one that its `option` describes."""


class Step(Log):
    """A choice, or a step of one of the kinds above, with the events that followed from it.

    It has them only if it is `logged`, as every step after a logged one is.
    """

    def __init__(self, before: Step | None, seat: int, option: str, value: object) -> None:
        super().__init__()
        self.before = before
        self.seat = seat
        self.option = option
        self.value = value
        self.choices: int = (0 if before is None else before.choices) + (1 if seat >= 0 else 0)
        self.stored: list[Any] | None = None  # the events of a step that came from a record
        self.logged: bool = before is None or before.logged
        self.final = False
        # An opening's position is filled in when a record first needs it.
        self.position: dict[str, Any] | None = None

    @property
    def events(self) -> list[Any]:
        return self.in_order() if self.stored is None else self.stored


@mypyc_attr(free_list_len=1)
class Frame:
    """A keyframe and the step that opens its stretch. The keyframe may be missing until its first use: it is
    then replayed from the `earlier` frame or, without one, decoded from a record."""

    def __init__(self, state: State | None, opening: Step, earlier: Frame | None = None) -> None:
        self.state = state
        self.opening = opening
        self.earlier = earlier


class Tape:
    """The stretch under way: its keyframe, and the steps from `opening` to `head`. A bot's search replays it
    into copies."""

    def __init__(self, game: Any, keyframe: State, opening: Step | None, head: Step | None) -> None:
        self.game: Final = game
        self.keyframe: Final = keyframe
        self.opening: Final = opening
        self.head = head

    def latest(self) -> Step | None:
        """The last step, other than a resampling."""
        step = self.head
        while step is not None and step.seat == REDEAL:
            step = step.before
        return step


@mypyc_attr(free_list_len=1)
class Trail:
    """The keyframes, newest first, of the stretches in which a seat made choices that it might take back."""

    def __init__(self, frame: Frame, older: Trail | None) -> None:
        self.frame = frame
        self.older = older


def steps_after(start: Step | None, head: Step | None) -> list[Step]:
    """The steps that lead from `start` to `head`, oldest first. From `None`, that is all of them."""
    steps: list[Step] = []
    while head is not None and head is not start:
        steps.append(head)
        head = head.before
    steps.reverse()
    return steps


def extended(trail: Trail | None, frame: Frame, final: bool) -> Trail | None:
    """A seat's trail after one more choice."""
    if final:
        return None
    return trail if trail is not None and trail.frame.opening is frame.opening else Trail(frame, trail)
