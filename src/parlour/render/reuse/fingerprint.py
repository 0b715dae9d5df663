# parlour: compiled
"""Values as bytes that are equal only if no template could tell the values apart."""

from __future__ import annotations

import marshal
from collections import Counter, OrderedDict, defaultdict
from dataclasses import fields
from enum import Enum
from functools import cache
from itertools import count
from types import FunctionType
from typing import Any, Final
from weakref import WeakKeyDictionary

from jinja2 import Undefined
from jinja2.environment import TemplateModule
from jinja2.runtime import Macro
from markupsafe import Markup

_dumps: Final[Any] = marshal.dumps
_VERSION: Final = 2
"""Later versions of `marshal` write the same value differently according to how it is shared."""
_PLAIN: Final[set[type]] = {str, int, bool, float, type(None)}
_CODE: Final = (FunctionType, Macro, TemplateModule, type, Enum, type(cache(len)))
_MOST_LASTING: Final = 20_000

# How a value is read.
_ITEMS: Final = 0
_PAIRS: Final = 1
_FIELDS: Final = 2
_TEXT: Final = 3
_IDENTITY: Final = 4
_OPAQUE: Final = 5

_numbers: Final = count()


class _Reading:
    """What there is to the values of one class."""

    def __init__(self, kind: Any) -> None:
        self.mark: Final = b"%d" % next(_numbers)
        self.built_in: Final = kind in (list, tuple, dict, set, frozenset)
        self.fields: list[str] = []
        self.way = _OPAQUE
        dataclass = vars(kind).get("__dataclass_params__")
        if issubclass(kind, _CODE) or (dataclass and dataclass.frozen and not dataclass.eq):
            self.way = _IDENTITY
        elif dataclass or issubclass(kind, Undefined):
            self.way, self.fields = _FIELDS, [each.name for each in fields(kind)] if dataclass else []
        elif kind in (dict, Counter, defaultdict, OrderedDict):
            self.way = _PAIRS
        elif self.built_in or kind is range or (issubclass(kind, tuple) and hasattr(kind, "_fields")):
            self.way = _ITEMS
        elif kind is Markup:
            self.way = _TEXT


class _Known:
    """A fingerprint with its value, which is held so that its id is not given to another."""

    def __init__(self, value: object, made: bytes | None) -> None:
        self.value: Final = value
        self.made: Final = made


_readings: Final[dict[type, _Reading]] = {}
_lasting: Final[dict[int, _Known]] = {}
_first_met: Final[WeakKeyDictionary[object, int]] = WeakKeyDictionary()


def _reading(kind: type) -> _Reading:
    reading = _readings.get(kind)
    if reading is None:
        reading = _readings[kind] = _Reading(kind)
    return reading


def is_helper(value: object) -> bool:
    """Whether it is a function or an object that is there to be called, rather than data."""
    kind = type(value)
    return kind not in _PLAIN and (kind is FunctionType or _reading(kind).way == _OPAQUE)


class Fingerprints:
    """For one drawing, during which no value changes."""

    def __init__(self) -> None:
        self._drawing: Final = next(_numbers)
        self._known: Final[dict[int, _Known]] = {}

    def of(self, values: list[Any]) -> bytes | None:
        """`None` if nothing can be said of what a template would make of them. It spoils the list."""
        for place in range(len(values)):
            value = values[place]
            if type(value) not in _PLAIN:
                made = self._of_one(value)
                if made is None:
                    return None
                values[place] = made
        whole: bytes = _dumps(values, _VERSION)
        return whole

    def _of_one(self, value: Any) -> bytes | None:
        if (type(value) is tuple or type(value) is list) and not value:
            return b"()" if type(value) is tuple else b"[]"
        address = id(value)
        known = self._known.get(address)
        if known is None:
            known = _lasting.get(address)
        if known is None:
            known = self._known[address] = _Known(value, self._read(value))
        return known.made

    def _read(self, value: Any) -> bytes | None:
        reading = _reading(type(value))
        # A list that starts with an object would surely fail.
        if reading.built_in and (reading.way == _PAIRS or not value or _is_plain(next(iter(value)))):
            try:
                whole: bytes = _dumps(value, _VERSION)
            except ValueError:
                pass
            else:
                return whole
        contents: list[Any]
        if reading.way == _FIELDS:
            contents = [getattr(value, name) for name in reading.fields]
        elif reading.way == _ITEMS:
            contents = list(value)
        elif reading.way == _PAIRS:
            contents = [*value, *value.values()]
        elif reading.way == _TEXT:
            contents = [str(value)]
        else:
            return self._identity(value) if reading.way == _IDENTITY else None
        made = self.of(contents)
        return None if made is None else reading.mark + made

    def _identity(self, value: object) -> bytes | None:
        """What was made for this drawing may hold anything of it. What has outlived another cannot."""
        if _first_met.setdefault(value, self._drawing) == self._drawing or hasattr(value, "jinja_pass_arg"):
            return None
        if len(_lasting) > _MOST_LASTING:
            _lasting.clear()
        known = _lasting[id(value)] = _Known(value, b"%d" % next(_numbers))
        return known.made


def _is_plain(value: object) -> bool:
    return type(value) in _PLAIN or type(value) is dict or type(value) is list
