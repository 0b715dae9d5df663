# parlour: compiled
"""Reading and writing out values as a template does, with short ways for the commonest."""

from __future__ import annotations

from typing import Any, Final

from jinja2 import StrictUndefined
from markupsafe import Markup, escape

ABSENT: Final[Any] = StrictUndefined()
_OF_A_DICT: Final = set(dir(dict))

ATTRIBUTE: Final = 0
ITEM: Final = 1
"""A step whose key is a constant, or else the value at another `Route`."""


class Route:
    """A way from one of a part's variables, by its place among them, to a value that the part reads."""

    def __init__(self, variable: int, steps: list[tuple[int, object]], called: bool) -> None:
        self.variable: Final = variable
        self.steps: Final = steps
        self.called: Final = called

    def follow(self, variables: tuple[Any, ...]) -> Any:
        """It never fails, since the part itself may go this way only where that is safe."""
        value = variables[self.variable]
        try:
            for kind, key in self.steps:
                if kind == ATTRIBUTE:
                    value = attribute(value, str(key))
                else:
                    value = _item(value, key.follow(variables) if isinstance(key, Route) else key)
        except Exception:
            return ABSENT
        return value


def attribute(value: Any, name: str) -> Any:
    """An attribute or else an item, as in Jinja; or else `ABSENT`."""
    if type(value) is dict and name not in _OF_A_DICT:
        return value.get(name, ABSENT)
    found = getattr(value, name, ABSENT)
    if found is ABSENT:
        try:
            return value[name]
        except (TypeError, LookupError, AttributeError):
            pass
    return found


def attribute_or_undefined(value: Any, name: str) -> Any:
    found = attribute(value, name)
    return StrictUndefined(obj=value, name=name) if found is ABSENT else found


def escaped(value: Any) -> Any:
    """As `escape`, which would copy even what is markup already."""
    kind = type(value)
    if kind is Markup:
        return value
    if kind is int or (
        kind is str and not ("&" in value or "<" in value or ">" in value or '"' in value or "'" in value)
    ):
        return str(value)
    return escape(value)


def _item(value: Any, key: Any) -> Any:
    try:
        return value[key]
    except (TypeError, LookupError, AttributeError):
        return getattr(value, key, ABSENT) if isinstance(key, str) else ABSENT
