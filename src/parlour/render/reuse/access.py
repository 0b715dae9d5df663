# parlour: compiled
"""Reading values as a template does."""

from __future__ import annotations

from sys import intern
from typing import Any, Final

from jinja2 import StrictUndefined

ABSENT: Final[Any] = StrictUndefined()
_OF_A_DICT: Final = set(dir(dict))


class Step:
    """To an attribute by its name, or else to an item, whose key is a constant or at another `Route`."""

    def __init__(self, name: str | None, key: object = None) -> None:
        self.name: Final = name and intern(name)
        self.key: Final = key


class Route:
    """A way from one of a part's variables, by its place among them, to a value that the part reads."""

    def __init__(self, variable: int, steps: list[Step], called: bool) -> None:
        self.variable: Final = variable
        self.steps: Final = steps
        self.called: Final = called

    def follow(self, variables: tuple[Any, ...]) -> Any:
        """It never fails, since the part itself may go this way only where that is safe."""
        value = variables[self.variable]
        try:
            for step in self.steps:
                name, key = step.name, step.key
                if name is not None:
                    value = attribute(value, name)
                else:
                    value = item(value, key.follow(variables) if isinstance(key, Route) else key)
        except Exception:
            return ABSENT
        return value


def attribute(value: Any, name: str) -> Any:
    """An attribute or else an item, as in Jinja; or else `ABSENT`."""
    if type(value) is dict and name not in _OF_A_DICT:
        items: dict[object, object] = value
        return items.get(name, ABSENT)
    found = getattr(value, name, ABSENT)
    if found is ABSENT:
        try:
            return value[name]
        except (TypeError, LookupError, AttributeError):
            pass
    return found


def item(value: Any, key: Any) -> Any:
    """An item or else an attribute; or else `ABSENT`."""
    try:
        return value[key]
    except (TypeError, LookupError, AttributeError):
        return getattr(value, key, ABSENT) if isinstance(key, str) else ABSENT
