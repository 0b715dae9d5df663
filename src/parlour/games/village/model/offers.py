# parlour: compiled
"""What an offer is made of."""

from functools import lru_cache
from typing import Final, NamedTuple

HAND: Final = "hand"
VILLAGE: Final = "village"
MOST_PICKS: Final = 3
"""On each side of an offer, without free trade."""


class Pick(NamedTuple):
    card: str
    place: str

    def __str__(self) -> str:
        return in_words(self)


def in_words(pick: Pick) -> str:
    return pick.card if pick.place == HAND else f"{pick.card} (built)"


pick_of: Final = lru_cache(maxsize=1024)(Pick)
"""Finding a pick costs less than making it."""


class Offer(NamedTuple):
    to: int
    give: tuple[Pick, ...] = ()
    want: tuple[Pick, ...] = ()


class Draft:
    """An offer that its seat is still composing. No other seat knows that it exists."""

    def __init__(self, offer: Offer, counters: int = 0, dropped: tuple[Pick, ...] = ()) -> None:
        self.offer: Final = offer
        self.counters: Final = counters
        """The number of the other player's offer that sending this one declines."""
        self.dropped: Final = dropped
        """Picks that became illegal, which the seat is told of until it sends or cancels the draft."""
