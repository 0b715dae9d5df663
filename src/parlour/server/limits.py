"""How much one client may ask for. docs/hosting.md states each figure."""

from time import monotonic

from parlour.server.errors import TooMany

MESSAGE = 16 * 2**10
UPLOAD = 16 * 2**20
RECORD_ROOM = 10
"""How many times the limits on a written position those in an uploaded record may reach."""
STRATEGY = 256 * 2**10
NAME = 24
SET = 512 * 2**10
SET_NAME = 40
SET_ROWS = 200
CHAT = 500
CHAT_KEPT = 100
CHANGES = 100_000
LISTED = 100
HOST_PAGE = 50
LONGEST_CLOCK = 30 * 24 * 3600
RESUME_ALONE = 24 * 3600
"""Seconds after asking to resume a paused table, from which the others' consent is not needed."""
BURST_SECONDS = 10
SEND_SECONDS = 30
DRAWING = 10
"""How many requests it counts as to have a whole board drawn."""
HINTS = 0.5
"""Hints a second for one address."""
HINTS_OPEN = 6
"""Hints that the server has under way or waiting."""
REVIEW_SECONDS = 20
REVIEW_PLAYOUTS = 8000
REVIEWS_OPEN = 8
REVIEWS_KEPT = 200
GUESSES = 10
"""Wrong passwords from one address, after which it has one in `GUESS_SECONDS`."""
GUESS_SECONDS = 60
PASSWORD = 200
KEEP_ALIVE = 150
"""Seconds for an idle connection. A proxy must give up first, or it posts into one that is closing."""


class RateLimit:
    """A token bucket for each client: `rate` a second, saved up for at most `seconds`."""

    def __init__(self, rate: float, complaint: str, seconds: float = BURST_SECONDS) -> None:
        self._rate = rate
        self._most = rate * seconds
        self._complaint = complaint
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, client: str, cost: float = 1) -> None:
        """Take from the client's bucket, or refuse. A negative cost gives back."""
        now = monotonic()
        level, then = self._buckets.get(client, (self._most, now))
        level = min(self._most, level + (now - then) * self._rate)
        if cost > 0 and level < min(cost, self._most):
            raise TooMany(self._complaint)
        self._buckets[client] = (level - cost, now)

    def prune(self) -> None:
        now = monotonic()
        self._buckets = {
            client: (level, then)
            for client, (level, then) in self._buckets.items()
            if level + (now - then) * self._rate < self._most
        }
