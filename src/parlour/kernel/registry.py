"""Finding games by id, and whatever else is offered through a `parlour.*` entry point."""

import os
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any
from warnings import warn

from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.game import Game
from parlour.kernel.plugins import Loader, Plugin, fault_in_words, open_plugin
from parlour.kernel.settings import slug

LOAD = "PARLOUR_LOAD"
"""The variable that lists the paths of `--load`. Every process that Parlour starts inherits it."""

_registered: dict[str, Game[Any]] = {}
_found: dict[tuple[str, str], Game[Any]] = {}


def offered(group: str, kind: type) -> dict[str, Loader]:
    """What loads each thing in a group of entry points, by name: those installed, then those of `--load`.

    A Python file declares no entry points. It offers its instances of `kind`, and its own subclasses of it
    that have an `id`, each under that id or else under its name in the file.
    """
    loaders = dict(_installed(group))
    for plugin in plugins():
        loaders |= plugin.offers(group, kind)
    return loaders


def load_plugin(path: str | os.PathLike[str]) -> None:
    """Add what a folder or a file offers, for this process and those that it starts."""
    place = Path(path).expanduser().resolve()
    if os.pathsep in str(place):
        raise ParlourError(f"Cannot load {place}: its path holds {os.pathsep!r}. Move or rename it.")
    _plugin(str(place))
    os.environ[LOAD] = os.pathsep.join(filter(None, (os.environ.get(LOAD), str(place))))


def plugins() -> list[Plugin]:
    return [_plugin(path) for path in os.environ.get(LOAD, "").split(os.pathsep) if path]


@cache
def _plugin(path: str) -> Plugin:
    return open_plugin(Path(path).expanduser().resolve())


@cache
def _installed(group: str) -> dict[str, Loader]:
    return {point.name: point.load for point in entry_points(group=group)}


def register(game: Game[Any]) -> None:
    """Make a game known to this process without installing it."""
    _registered[game.id] = game


def registered() -> list[Game[Any]]:
    return list(_registered.values())


def find_game(name: str) -> Game[Any]:
    key = slug(name)
    if key in _registered:
        return _registered[key]
    place = (os.environ.get(LOAD, ""), key)
    if place not in _found:
        loaders = _games()
        if key not in loaders:
            raise ParlourError(f"There is no game {quoted(name)}.{suggestion(key, loaders | _registered)}")
        try:
            game = loaders[key]()
            _found[place] = game if isinstance(game, Game) else game()
        except Exception as error:
            raise ParlourError(f"The game {key} does not load: {fault_in_words(error)}.") from error
    return _found[place]


def all_games() -> list[Game[Any]]:
    """Every installed or loaded game, by id. One that does not load is left out with a warning."""
    games = []
    for name in sorted(_games()):
        try:
            games.append(find_game(name))
        except ParlourError as error:
            warn(str(error), stacklevel=2)
    return games


def _games() -> dict[str, Loader]:
    return {slug(name): loader for name, loader in offered("parlour.games", Game).items()}
