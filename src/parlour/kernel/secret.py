"""A game's secrets, written down so that the conformance suite can try to find them out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from parlour.kernel.game import Json


@dataclass(frozen=True)
class Secret:
    """Two positions that differ in one hidden thing alone. A position's `choices` make it a line of play.

    At least one of the seats that it is hidden from must have an open decision, so that it can resample.
    Spectators never know a secret.
    """

    name: str
    one: Json
    other: Json
    hidden_from: Sequence[int]
    read: Callable[[Any], object]
    """Picks the secret out of a state."""
    redealt: bool = True
    """False for what a resample wipes rather than deals afresh, such as a half-composed offer."""
