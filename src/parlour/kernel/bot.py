"""What a bot is."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from parlour.kernel.match import Perspective


class Bot(Protocol):
    def choose(self, perspective: Perspective) -> str:
        """One of `perspective.decision.options`."""


BotMaker: TypeAlias = Callable[[int], Bot]
"""Makes a fresh bot from a seed."""
