# parlour: compiled
"""A match's past: a chain of steps that forks share, and the few keyframes worth keeping."""

from __future__ import annotations

from typing import Any, Final

from parlour.kernel.state import State

OPENING: Final = -1
"""The seat of a step that begins a stretch."""
REDEAL: Final = -2
"""The seat of a step that resamples."""
RESEED: Final = -3
"""The seat of a step that replaces the random generator with the one that its `option` describes."""


class Step:
    """A choice, or a step of one of the kinds above, with the events that followed from it."""

    def __init__(self, before: Step | None, seat: int, option: str, value: object) -> None:
        self.before = before
        self.seat = seat
        self.option = option
        self.value = value
        self.choices: int = (0 if before is None else before.choices) + (1 if seat >= 0 else 0)
        self.events: list[Any] = []
        self.final = False
        # An opening's position is filled in when a record first needs it.
        self.position: dict[str, Any] | None = None


class Frame:
    """A keyframe and the step that opens its stretch. One from a record is decoded on first use."""

    def __init__(self, state: State | None, opening: Step) -> None:
        self.state = state
        self.opening = opening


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
