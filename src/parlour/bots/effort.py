"""What a long piece of thinking may cost, how far it has come, and stopping it early."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic

from parlour.kernel.errors import ParlourError, quoted

Watch = Callable[[float], object]
"""Is told now and then which part is spent, and answers with something true to stop the work."""

_BETWEEN_REPORTS = 0.1


class Effort:
    """It ends with its seconds or its playouts. Another thread may read it or stop it."""

    def __init__(self, seconds: float = inf, playouts: float = inf, watch: Watch | None = None) -> None:
        self.seconds = seconds
        self.playouts = playouts
        self.done = 0
        self.stopped = False
        self._watch = watch
        self._began: float | None = None
        self._reported = -inf

    def begin(self) -> None:
        """Start the clock, unless it runs already."""
        if self._began is None:
            self._began = monotonic()

    def stop(self) -> None:
        self.stopped = True

    def elapsed(self) -> float:
        return 0 if self._began is None else monotonic() - self._began

    def spent(self) -> float:
        """The part that is used up."""
        part = min(1, max(self.done / self.playouts, self.elapsed() / self.seconds))
        if self._watch is not None and monotonic() - self._reported >= _BETWEEN_REPORTS:
            self._reported = monotonic()
            self.stopped |= bool(self._watch(part))
        return 1 if self.stopped else part

    @contextmanager
    def portion(self, until: float) -> Iterator["Effort"]:
        """An effort for one stage of the work, which lasts from now until that part of this one is spent."""
        self.begin()
        share, done = max(until - self.spent(), 1e-6), self.done

        def watch(_: float) -> bool:
            self.done = done + part.done
            self.spent()
            return self.stopped

        part = Effort(self.seconds * share, self.playouts * share, watch)
        part.begin()
        try:
            yield part
        finally:
            self.done = done + part.done


def effort_of(seconds: float | None, games: int | None, usual: float, watch: Watch | None = None) -> Effort:
    """A user's budget, checked: so many seconds or, which can be repeated, so many games."""
    if seconds is not None and games is not None:
        raise ParlourError("Give the budget in seconds or in games, not in both.")
    for name, amount in (("seconds", seconds), ("games", games)):
        if amount is not None and not (isinstance(amount, int | float) and 0 < amount < 10**10):
            raise ParlourError(f"The number of {name} is {quoted(amount)}. Choose one above 0.")
    return Effort(seconds or usual, watch=watch) if games is None else Effort(playouts=games, watch=watch)
