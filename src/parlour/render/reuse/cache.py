# parlour: compiled
"""What parts of boards came to, by all that went into them."""

from __future__ import annotations

from typing import Any, Final

from parlour.render.rendering import Fact, current_rendering
from parlour.render.reuse.access import Route
from parlour.render.reuse.fingerprint import Fingerprint
from parlour.render.reuse.runtime import attribute_or_undefined
from parlour.render.reuse.tracing import UNREPEATABLE, Trace

_BYTES: Final = 8 * 2**20
"""About the size of a generation. Each of the two shelves has two."""
_LARGE: Final = 3000
"""The length of markup from which a part is on the shelf of large ones."""
_SMOOTHING: Final = 32
_ENTRY_BYTES: Final = 400
_VALUE_BYTES: Final = 16
_FACT_BYTES: Final = 100
_VARIANTS: Final = 4
_LONGEST_REST: Final = 500


class Site:
    """One part of one template. While its values have no fingerprint, it tries less and less often."""

    def __init__(self, routes: list[Route]) -> None:
        self.routes: Final = routes
        self.failures = 0
        self.rest = 0
        self.length = 0
        """Of its markup, on a moving average."""

    def fail(self) -> None:
        self.failures += 1
        self.rest = min(self.failures // 8, _LONGEST_REST)


class _Drawn:
    def __init__(self, facts: list[Fact], markup: str, other: _Drawn | None) -> None:
        self.facts: Final = facts
        self.markup: Final = markup
        self.other = other
        """An older one from the same values, with other answers to its questions."""


class _Ticket:
    def __init__(self, site: Site, key: Fingerprint, known: _Drawn | None, start: int) -> None:
        self.site: Final = site
        self.key: Final = key
        self.known: Final = known
        self.start: Final = start


class _Shelf:
    """It forgets what has not been asked for in two generations."""

    def __init__(self) -> None:
        self._young: dict[Fingerprint, _Drawn] = {}
        self._old: dict[Fingerprint, _Drawn] = {}
        self._size = 0

    def find(self, key: Fingerprint) -> _Drawn | None:
        drawn = self._young.get(key)
        if drawn is None:
            drawn = self._old.get(key)
            if drawn is not None:
                self.put(key, drawn)
        return drawn

    def put(self, key: Fingerprint, drawn: _Drawn) -> None:
        if self._size > _BYTES:
            self._old, self._young, self._size = self._young, {}, 0
        self._size += (
            _ENTRY_BYTES + _VALUE_BYTES * len(key) + len(drawn.markup) + _FACT_BYTES * len(drawn.facts)
        )
        self._young[key] = drawn


def current_trace() -> Trace | None:
    now = current_rendering()
    trace = None if now is None else now.trace
    return trace if isinstance(trace, Trace) else None


def callee(value: Any, method: str | None) -> Any:
    """What a template calls for `value(...)` or `value.method(...)`, so that a helper's calls are noted."""
    trace = current_trace()
    noting = None if trace is None else trace.noting(value, method)
    if noting is not None:
        return noting
    return value if method is None else attribute_or_undefined(value, method)


class Cache:
    """The seat is in every key, so nothing that was drawn for one seat is ever shown to another."""

    def __init__(self) -> None:
        self.sites: Final[list[Site]] = []
        # Large parts change often, and would soon crowd out the small ones of which they are made.
        self._small: Final = _Shelf()
        self._large: Final = _Shelf()

    def recall(self, number: int, variables: tuple[Any, ...]) -> str | None:
        """What a part drew before from such values. After `None`, it must draw and then call `keep`."""
        trace, site = current_trace(), self.sites[number]
        if trace is None:
            return None
        key = None
        if site.rest:
            site.rest -= 1
        else:
            key = trace.fingerprint(number, site.routes, variables)
            if key is None:
                site.fail()
        if key is None:
            trace.tickets.append(None)
            return None
        newest = self._shelf(site).find(key)
        drawn = newest
        while drawn is not None:
            if trace.holds(drawn.facts):
                trace.rendering.facts.extend(drawn.facts)
                return drawn.markup
            drawn = drawn.other
        trace.tickets.append(_Ticket(site, key, newest, len(trace.rendering.facts)))
        return None

    def keep(self, markup: str) -> str:
        trace = current_trace()
        ticket = None if trace is None else trace.tickets.pop()
        if trace is None or not isinstance(ticket, _Ticket):
            return markup
        facts = trace.rendering.facts[ticket.start :]
        if len(facts) > 1:
            facts = list(dict.fromkeys(facts))
        if UNREPEATABLE in facts:
            ticket.site.fail()
            return markup
        ticket.site.failures = 0
        oldest = drawn = _Drawn(facts, markup, ticket.known)
        for _ in range(_VARIANTS - 1):
            oldest = oldest.other or oldest
        oldest.other = None
        ticket.site.length += (len(markup) - ticket.site.length) // _SMOOTHING
        self._shelf(ticket.site).put(ticket.key, drawn)
        return markup

    def _shelf(self, site: Site) -> _Shelf:
        return self._large if site.length > _LARGE else self._small
