"""What a study tells the server from its worker, and how it hears that it should stop."""

from collections.abc import Callable, Mapping
from math import inf
from time import monotonic
from typing import NamedTuple

from parlour.kernel.game import Json
from parlour.server.workers.inside import fetch, report

STOPPING = "stopping"
"""The supply that says whether the client has had enough."""
_BETWEEN_UPDATES = 0.4


class Update(NamedTuple):
    progress: float = 0
    result: Json | None = None
    parts: Mapping[str, str] = {}
    """The result as HTML, for each place in its page."""
    record: Json | None = None
    """Of a sample game."""


class Reporter:
    def __init__(self) -> None:
        self.latest = Update()
        self._sent = -inf

    def tell(self, update: Callable[[], Update]) -> bool:
        """Send an update, unless one has just gone. The answer is whether to stop."""
        if monotonic() - self._sent < _BETWEEN_UPDATES:
            return False
        self.latest = update()
        report(self.latest)
        self._sent = monotonic()
        return bool(fetch(STOPPING))

    def watch(self, progress: float) -> bool:
        """The same, where only the progress is new."""
        return self.tell(lambda: self.latest._replace(progress=progress))
