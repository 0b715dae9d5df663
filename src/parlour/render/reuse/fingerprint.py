# parlour: compiled
"""Values as rows of strings and numbers, which are equal only if no template could tell the values apart."""

from __future__ import annotations

from collections import Counter, OrderedDict, defaultdict
from dataclasses import fields
from enum import Enum
from functools import cache
from itertools import count
from sys import intern
from types import FunctionType
from typing import Any, Final
from weakref import WeakKeyDictionary

from jinja2 import Undefined
from jinja2.environment import TemplateModule
from jinja2.runtime import Macro
from markupsafe import Markup

Fingerprint = tuple[object, ...]
"""Strings, whole numbers and `None` stand for themselves. All else begins with a mark, which is bytes."""

_DATA: Final = (str, int, bool, type(None), tuple, list, dict)
_CODE: Final = (FunctionType, Macro, TemplateModule, type, Enum, type(cache(len)))
_LARGE: Final = 16
_MOST_LASTING: Final = 20_000

# How a value is read.
_ITEMS: Final = 0
_PAIRS: Final = 1
_FIELDS: Final = 2
_TEXT: Final = 3
_IDENTITY: Final = 4
_OPAQUE: Final = 5

_numbers: Final = count()
_LIST: Final = b"list"
_TUPLE: Final = b"tuple"
_DICT: Final = b"dict"
_END: Final = b"end"
_TRUE: Final = b"true"
_FALSE: Final = b"false"


class _Reading:
    """What there is to the values of one class."""

    def __init__(self, kind: Any) -> None:
        self.mark: Final = b"%d" % next(_numbers)
        self.fields: list[str] = []
        self.way = _OPAQUE
        dataclass = vars(kind).get("__dataclass_params__")
        if issubclass(kind, _CODE) or (dataclass and dataclass.frozen and not dataclass.eq):
            self.way = _IDENTITY
        elif dataclass or issubclass(kind, Undefined):
            self.way, self.fields = _FIELDS, [intern(each.name) for each in fields(kind)] if dataclass else []
        elif kind in (Counter, defaultdict, OrderedDict):
            self.way = _PAIRS
        elif kind in (set, frozenset, range) or (issubclass(kind, tuple) and hasattr(kind, "_fields")):
            self.way = _ITEMS
        elif kind in (Markup, float):
            self.way = _TEXT


class _Known:
    """A large value, held so that its id is not given to another, with what was written for it."""

    def __init__(self, value: object, written: list[object]) -> None:
        self.value: Final = value
        self.written: Final = written


class _Lasting:
    """A value that is known by its identity. It is held so that its id is not given to another."""

    def __init__(self, value: object) -> None:
        self.value: Final = value
        self.mark: Final = b"%d" % next(_numbers)


_readings: Final[dict[type, _Reading]] = {}
_lasting: Final[dict[int, _Lasting]] = {}
_first_met: Final[WeakKeyDictionary[object, int]] = WeakKeyDictionary()


def _reading(kind: type) -> _Reading:
    reading = _readings.get(kind)
    if reading is None:
        reading = _readings[kind] = _Reading(kind)
    return reading


def is_helper(value: object) -> bool:
    """Whether it is a function or an object that is there to be called, rather than data."""
    kind = type(value)
    if kind is FunctionType:
        return not hasattr(value, "jinja_pass_arg")
    return kind not in _DATA and _reading(kind).way == _OPAQUE


class Fingerprints:
    """For one drawing, during which no value changes."""

    def __init__(self) -> None:
        self._drawing: Final = next(_numbers)
        self._known: Final[dict[int, _Known]] = {}

    def of(self, values: list[Any]) -> Fingerprint | None:
        """`None` if nothing can be said of what a template would make of them."""
        row: list[object] = []
        for value in values:
            if not self.add(row, value):
                return None
        return tuple(row)

    def add(self, row: list[object], value: Any) -> bool:
        """Write a value at the end of a row, and say whether that could be done. A large one is read once."""
        kind: object = type(value)
        if kind is str or kind is int or kind is bool or value is None:
            return self._write(row, value)
        address = id(value)
        known = self._known.get(address)
        if known is not None:
            row.extend(known.written)
            return True
        start = len(row)
        if not self._write(row, value):
            return False
        if len(row) - start > _LARGE:
            self._known[address] = _Known(value, row[start:])
        return True

    def _write(self, row: list[object], value: Any) -> bool:
        kind: object = type(value)
        if kind is str or kind is int or value is None:
            row.append(value)
            return True
        if kind is bool:
            # As a key, `True` would be taken for 1.
            row.append(_TRUE if value else _FALSE)
            return True
        if kind is tuple:
            row.append(_TUPLE)
            fixed: tuple[object, ...] = value
            for each in fixed:
                if not self._write(row, each):
                    return False
        elif kind is list:
            row.append(_LIST)
            items: list[object] = value
            for each in items:
                if not self.add(row, each):
                    return False
        elif kind is dict:
            row.append(_DICT)
            pairs: dict[object, object] = value
            for name, each in pairs.items():
                if not (self._write(row, name) and self._write(row, each)):
                    return False
        elif not self._add_object(row, value):
            return False
        row.append(_END)
        return True

    def _add_object(self, row: list[object], value: Any) -> bool:
        reading = _reading(type(value))
        way = reading.way
        if way == _IDENTITY:
            lasting = _lasting.get(id(value)) or self._if_lasting(value)
            if lasting is not None:
                row.append(lasting.mark)
            return lasting is not None
        row.append(reading.mark)
        if way == _FIELDS:
            return all(self._write(row, getattr(value, name)) for name in reading.fields)
        if way == _ITEMS:
            return all(self._write(row, each) for each in value)
        if way == _PAIRS:
            return all(self._write(row, each) for each in value.items())
        return way == _TEXT and self._write(row, str(value))

    def _if_lasting(self, value: object) -> _Lasting | None:
        """What was made for this drawing may hold anything of it. What has outlived another cannot."""
        if _first_met.setdefault(value, self._drawing) == self._drawing or hasattr(value, "jinja_pass_arg"):
            return None
        if len(_lasting) > _MOST_LASTING:
            _lasting.clear()
        lasting = _lasting[id(value)] = _Lasting(value)
        return lasting
