# parlour: compiled
"""What the parts of one drawing depend on: the values that they read, and the calls that they make.

A helper is a function or an object that `Board.context` made for this drawing. Nothing can be known of it,
but what it returns can. So a part's calls to helpers are made again, and must give the same.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any, Final

from parlour.render.rendering import Fact, Rendering
from parlour.render.reuse.access import Route
from parlour.render.reuse.fingerprint import Fingerprint, Fingerprints, is_helper

UNREPEATABLE: Final = Fact("", None, None)
"""Stands for a call whose arguments or result have no fingerprint."""


class _Call:
    def __init__(
        self, helper: str, method: str | None, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> None:
        self.helper: Final = helper
        self.method: Final = method
        self.args: Final = args
        self.kwargs: Final = kwargs


class Trace:
    def __init__(self, rendering: Rendering, variables: Mapping[str, Any]) -> None:
        self.rendering: Final = rendering
        self._seat: Final = rendering.scene.seat
        self.tickets: Final[list[object]] = []
        """For each part that is being drawn, what the cache needs to keep it."""
        self._variables: Final = variables
        self._helpers: Final = {id(value): name for name, value in variables.items() if is_helper(value)}
        self._prints: Final = Fingerprints()
        self._calls: Final[dict[object, tuple[Fact, object]]] = {}

    def fingerprint(self, part: int, routes: list[Route], variables: tuple[Any, ...]) -> Fingerprint | None:
        row: list[object] = [part, self._seat]
        for route in routes:
            value = route.follow(variables)
            if route.called:
                # A helper counts by its name, since its calls are noted.
                helper = self._helpers.get(id(value))
                row.append(helper)
                if helper is not None:
                    continue
            if not self._prints.add(row, value):
                return None
        return tuple(row)

    def holds(self, facts: list[Fact]) -> bool:
        """In their order, so that nothing is asked which the part itself would not have asked."""
        for fact in facts:
            about = fact.about
            if isinstance(about, _Call):
                now = self._made(fact.kind, about)[0]
            else:
                now = self.rendering.fact(fact.kind, about)
            if now.answer != fact.answer:
                return False
        return True

    def noting(self, value: object, method: str | None) -> object:
        """What to call in place of a helper, or of its method; `None` if the value is no helper."""
        helper = self._helpers.get(id(value))
        return None if helper is None else partial(self._call, helper, method)

    def _call(self, helper: str, method: str | None, /, *args: Any, **kwargs: Any) -> object:
        call = _Call(helper, method, args, kwargs)
        fact, result = self._made(
            self._prints.of([helper, method, len(args), *args, *kwargs, *kwargs.values()]), call
        )
        self.rendering.facts.append(fact)
        return result

    def _made(self, key: object, call: _Call) -> tuple[Fact, object]:
        if key in self._calls:
            return self._calls[key]
        helper = self._variables[call.helper]
        result = (helper if call.method is None else getattr(helper, call.method))(*call.args, **call.kwargs)
        answer = None if key is None else self._prints.of([result])
        if answer is None:
            return UNREPEATABLE, result
        made = self._calls[key] = Fact(key, call, answer), result
        return made
