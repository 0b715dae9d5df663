"""Beginning many games from one position."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from typing import TypeAlias

from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.files import read_json
from parlour.kernel.game import Json, Setup
from parlour.kernel.hosting import reseed
from parlour.kernel.match import Match, load, start_at
from parlour.kernel.rng import seeded

Position: TypeAlias = Json | Match | str | PathLike[str]
"""A position, a record or a match, or the path of a file with one."""

_DEALS_TRIED = 1000


def position_in(source: Position) -> Json:
    """A record or a match gives the position that it has come to."""
    data = read_json(source) if isinstance(source, str | PathLike) else source
    if isinstance(data, Mapping) and "history" in data:
        data = load(dict(data))
    if isinstance(data, Match):
        return data.position()
    if not isinstance(data, Mapping):
        raise ParlourError(f"A position is a mapping of keys to values, not {quoted(data)}.")
    if not isinstance(data.get("settings", {}), Mapping):
        raise ParlourError("The position's 'settings' must map each setting to its value.")
    return dict(data)


@dataclass(frozen=True)
class Start:
    """What the position says holds in every game. What it leaves out, and all later chance, is new."""

    position: str
    """As JSON."""
    seat: int | None = None
    """All that this seat cannot know is dealt afresh too."""

    def match(self, setup: Setup, seed: int) -> Match:
        match = self._as_written(setup, seed)
        if not match.pending:
            raise ParlourError("The match is over in this position. Give one from before the end.")
        return match if self.seat is None else match.resample(self.seat, seed)

    def _as_written(self, setup: Setup, seed: int) -> Match:
        position, settings = json.loads(self.position), setup.describe()["settings"]
        if not position.get("choices"):
            position.pop("random", None)
        elif "random" in position:
            match = start_at(setup.game, setup.players, settings, position, seed)
            reseed(match, seeded(seed))
            return match
        # Choices may rest on what the position leaves to chance, so only deals that allow them count.
        deals = seeded(seed, "deals")
        for _ in range(_DEALS_TRIED if position.get("choices") else 0):
            try:
                return start_at(setup.game, setup.players, settings, position, deals.word())
            except ParlourError as error:
                if not str(error).startswith("Choice "):
                    raise
        return start_at(setup.game, setup.players, settings, position, seed)
