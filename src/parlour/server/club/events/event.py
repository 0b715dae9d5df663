"""All that there is to know about one event. The store keeps it as JSON, so fields are only ever added."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from parlour.server.tables.clocks import TimeControl

Format = Literal["swiss", "round-robin", "series"]
FORMATS: dict[Format, str] = {"swiss": "Swiss", "round-robin": "Round robin", "series": "Series"}


class Entrant(BaseModel):
    profile: str | None
    name: str
    key: str
    """Of their seat at each of the event's tables. No token hashes to it: their profile holds it."""
    dropped: bool = False


class Pairing(BaseModel):
    """One table of a round, or a bye."""

    entrants: list[int]
    """In the order of the seats."""
    table: str | None = None
    places: list[int] | None = None
    """Of each seat, once there is a result; none at all if nobody scores."""
    scores: list[int] | None = None
    decided_by: Literal["play", "organiser", "forfeit"] | None = None
    chore: bool = False
    """Whether its table has yet to be opened, or to hear of a correction or a drop."""

    @property
    def bye(self) -> bool:
        return len(self.entrants) == 1

    @property
    def done(self) -> bool:
        return self.bye or self.decided_by is not None


class Event(BaseModel):
    version: Literal[1] = 1
    name: str
    game: str
    format: Format
    sizes: list[int]
    """How many may sit at a table, the wanted number first."""
    length: int | None
    """The number of rounds. A round robin lasts until all have met."""
    time: TimeControl
    rated: bool
    maker: str = ""
    """The hash of the address that made it. The tables of its events share one daily limit."""
    settings: dict[str, str] = {}
    """In words, those that differ from the game's defaults."""
    entrants: dict[int, Entrant] = {}
    joined: int = 0
    rounds: list[list[Pairing]] = []
    over: bool = False

    @property
    def started(self) -> bool:
        return bool(self.rounds)

    def active(self) -> list[int]:
        return [number for number, entrant in self.entrants.items() if not entrant.dropped]

    def entrant_of(self, profile: str | None) -> int | None:
        return next((n for n, each in self.entrants.items() if profile and each.profile == profile), None)

    def pairings(self) -> Iterator[Pairing]:
        return (pairing for pairings in self.rounds for pairing in pairings)
