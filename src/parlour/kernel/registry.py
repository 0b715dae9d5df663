"""Finding games by id, through the `parlour.games` entry point."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any
from warnings import warn

from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.game import Game
from parlour.kernel.settings import slug

_loaded: dict[str, Game[Any]] = {}


@cache
def _installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="parlour.games")}


def register(game: Game[Any]) -> None:
    """Make a game known to this process without installing it."""
    _loaded[game.id] = game


def find_game(name: str) -> Game[Any]:
    key = slug(name)
    if key not in _loaded:
        if key not in _installed():
            raise ParlourError(f"There is no game {quoted(name)}.{suggestion(key, _installed() | _loaded)}")
        try:
            _loaded[key] = _installed()[key].load()()
        except Exception as error:
            raise ParlourError(f"The game {key} is installed but does not load: {error}") from error
    return _loaded[key]


def all_games() -> list[Game[Any]]:
    """Every installed game, by id. One that does not load is left out with a warning."""
    games = []
    for name in sorted(_installed()):
        try:
            games.append(find_game(name))
        except ParlourError as error:
            warn(str(error), stacklevel=2)
    return games
