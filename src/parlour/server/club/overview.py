"""How tables stand, from their newest rows alone."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Game
from parlour.kernel.registry import find_game
from parlour.server.errors import Damaged
from parlour.server.storage.store import Store
from parlour.server.tables.registry import TABLE_ID
from parlour.server.tables.seats import Seating, Turns
from parlour.server.tables.summaries import read_summary

BOT = "bot:"
"""What stands before a bot's name where a person has a profile's id."""


def installed(game: str) -> Game[Any] | None:
    """The database may know of games that the server no longer has."""
    try:
        return find_game(game)
    except ParlourError:
        return None


class Overview(NamedTuple):
    id: str
    game: Game[Any]
    created: float
    at: float
    seating: Seating
    turns: Turns

    def table_keys(self) -> set[str]:
        return {self.seating.host, *(seat.key for seat in self.seating.seats if seat.key)}


class Overviews(dict[str, Overview]):
    """Those of some tables that exist, can be read, and are of a game that is installed. It blocks."""

    def __init__(self, store: Store, ids: Collection[str]) -> None:
        self.damaged: set[str] = set()
        wanted = [each for each in set(ids) if TABLE_ID.fullmatch(each)]
        for summary in store.summaries(wanted) if wanted else ():
            try:
                facts = (summary.id, find_game(summary.game), summary.created, summary.at)
                self[summary.id] = Overview(*facts, *read_summary(summary))
            except Damaged:
                self.damaged.add(summary.id)
            except ParlourError:
                continue

    def table_keys(self) -> set[str]:
        return {key for each in self.values() for key in each.table_keys()}


class Players(NamedTuple):
    seats: list[str | None]
    """Each seat's profile or bot. Guests and those who share a screen have neither."""
    doubled: bool
    """Whether one profile alone holds the tokens of several seats."""


def players_of(seating: Seating, holders: Iterable[tuple[str, str]]) -> Players:
    """A seat is the profile's that first showed its token, unless that one had another seat here already."""
    keys = [seat.key for seat in seating.seats]
    held = [(key, profile) for key, profile in holders if keys.count(key) == 1]
    playing: dict[str, str] = {}
    for key, profile in held:
        if profile not in playing.values():
            playing.setdefault(key, profile)
    seats = [
        playing.get(seat.key) if seat.key else f"{BOT}{seat.bot}"[:120] if seat.bot else None
        for seat in seating.seats
    ]
    return Players(seats, any(key not in playing for key, _ in held))
