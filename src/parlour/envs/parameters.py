"""A game's settings as OpenSpiel's parameters, each of which has one type and must fit in a game's string."""

import re
from collections.abc import Mapping
from typing import Any

from parlour.kernel.game import Game

_TEXT = "_text"
"""Ends the name of a boolean's twin, which takes whatever else the setting reads, such as a list of cards."""
_SIGNS = {",": "%2C", "(": "%28", ")": "%29", "=": "%3D"}
_ESCAPES = {escape: sign for sign, escape in _SIGNS.items()}


def specification(game: Game[Any]) -> dict[str, Any]:
    """A parameter cannot be `None`, so such a default is the empty string. Version 0 is the default one."""
    defaults = {each.name: "" if each.default is None else each.default for each in game.settings}
    plain = {name: value for name, value in defaults.items() if isinstance(value, str | int)}
    twins = {name + _TEXT: "" for name, value in plain.items() if isinstance(value, bool)}
    return {"players": game.players[0], "version": 0, **plain, **twins}


def typed(given: Mapping[str, Any], specified: Mapping[str, Any]) -> dict[str, Any]:
    """Settings as `parlour.new` takes them, under the names and in the types that OpenSpiel accepts."""
    parameters = {}
    for name, value in given.items():
        text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        if name + _TEXT in specified and not isinstance(value, bool):
            parameters[name + _TEXT] = text
        else:
            parameters[name] = text if isinstance(specified.get(name), str) and value is not None else value
    return parameters


def escaped(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Without the signs at which OpenSpiel splits a game's string. Escaping twice changes nothing."""
    table = str.maketrans(_SIGNS)
    return {
        name: each.translate(table) if isinstance(each, str) else each for name, each in parameters.items()
    }


def settings_from(parameters: Mapping[str, Any]) -> dict[str, Any]:
    settings = {}
    # A twin's name sorts after its boolean's, and so overrides it.
    for name, value in sorted(parameters.items()):
        if isinstance(value, str):
            value = re.sub("|".join(_ESCAPES), lambda found: _ESCAPES[found[0]], value)
        if value != "":
            is_twin = isinstance(parameters.get(name.removesuffix(_TEXT)), bool)
            settings[name.removesuffix(_TEXT) if is_twin else name] = value
    return settings
