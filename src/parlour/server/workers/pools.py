"""A server's workers. Each kind of work has its own, so that no kind can keep another waiting."""

import os

from parlour.server.workers.pool import Pool

_CORES = os.cpu_count() or 1
_SEARCHING, _BACKGROUND = 5, 10


class Workers:
    def __init__(self) -> None:
        self._pools: list[Pool] = []
        self._guests: dict[str, Pool] = {}
        self.quick = self._pool("bot", 2)
        self.search = self._pool("search", min(max(2, _CORES), 8), _SEARCHING)
        self.unattended = self._pool("unattended", 1, _BACKGROUND)
        """For searches at tables where nobody plays."""
        self.hints = self._pool("hint", 1, _SEARCHING)
        self.errands = self._pool("errand", 2)
        """For what a request waits for, and whose cost grows with a match."""
        self.reviews = self._pool("review", 1, _BACKGROUND)
        self.long = self._pool("long", min(max(1, _CORES // 2), 4), _BACKGROUND)
        """For jobs of minutes."""

    def guest(self, name: str) -> Pool:
        """For one of the host's own bots, which may hang, and may remember things from move to move."""
        if name not in self._guests:
            self._guests[name] = self._pool(name, 3, _SEARCHING, loyal=True)
        return self._guests[name]

    def close(self) -> None:
        for pool in self._pools:
            pool.close()

    def _pool(self, name: str, size: int, niceness: int = 0, loyal: bool = False) -> Pool:
        self._pools.append(Pool(name, size, niceness, loyal))
        return self._pools[-1]
