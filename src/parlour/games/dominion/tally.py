# parlour: compiled
"""Counting cards by kind, so that an observation takes one write for each kind and not for each card."""

from __future__ import annotations

from array import array
from typing import Final

from parlour.games.dominion.model.pieces import UNKNOWN, Card
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.model.zones import Zones
from parlour.kernel.slices import Numbers, Slice


def _fifths(most: int) -> list[float]:
    """What adding 0.2 again and again comes to in an observation's single precision."""
    sums = array("f", [0.0])
    for _ in range(most):
        sums.append(sums[-1] + 0.2)
    return list(sums)


_FIFTHS: Final = _fifths(200)


class _Kind:
    def __init__(self, column: int) -> None:
        self.column: Final = column
        self.copies = 0
        self.is_chained = False
        self.card: Card = UNKNOWN
        self.earlier: _Kind | None = None  # the kinds that have been counted form a chain


class Tally:
    """`columns` has each card's column by its number. Writing the tally out empties it."""

    def __init__(self, columns: list[int]) -> None:
        self._kinds: Final = [_Kind(column) for column in columns]
        self._latest: _Kind | None = None

    def _chain(self, kind: _Kind, card: Card) -> None:
        kind.is_chained, kind.card, kind.earlier, self._latest = True, card, self._latest, kind

    def add(self, cards: list[Card]) -> None:
        for card in cards:
            kind = self._kinds[card.number]
            if not kind.is_chained:
                self._chain(kind, card)
            kind.copies += 1

    def add_owned(self, zones: Zones, viewer: int, all_shown: bool) -> None:
        """Into an empty tally: `Zones.owned`, with `UNKNOWN` for each card of `Zones.unsure`."""
        self.add(zones.hand)
        self.add(zones.deck)
        self.add(zones.buried)
        self.add(zones.looking)
        if zones.aside:
            self.add([aside.card for aside in zones.aside if not aside.face_up])
        if zones.doubts and not all_shown and zones.eyes(viewer) != zones.seat:
            self._blur(zones, viewer)
        self.add(zones.discard)
        self.add(zones.revealed)
        if zones.in_play:
            self.add([played.card for played in zones.in_play])
        if zones.aside:
            self.add([aside.card for aside in zones.aside if aside.face_up])

    def _blur(self, zones: Zones, viewer: int) -> None:
        """The tally holds the cards that lie face down, which spares a search for each doubted kind."""
        unknown = self._kinds[UNKNOWN.number]
        self._chain(unknown, UNKNOWN)
        for card, doubted in zones.doubts.items():
            if doubted[viewer] and not card.own_back:
                kind = self._kinds[card.number]
                unsure = min(doubted[viewer], kind.copies - zones.located(card, viewer))
                kind.copies -= unsure
                unknown.copies += unsure

    def is_simply_scored(self) -> bool:
        """Whether every card is worth its printed points."""
        kind = self._latest
        while kind is not None and kind.card.score is None:
            kind = kind.earlier
        return kind is None

    def score(self, state: DominionState, owner: Zones) -> int:
        """What `state.score` comes to for an owner of these cards."""
        total, kind = owner.tokens + state.tallied(owner.seat), self._latest
        while kind is not None:
            total, kind = total + kind.copies * state.points(kind.card, owner.seat), kind.earlier
        return total

    def write_halves(self, out: Numbers, part: Slice) -> None:
        kind, self._latest = self._latest, None
        while kind is not None:
            part.put(out, kind.copies / 2, kind.column)
            kind.copies, kind.is_chained, kind = 0, False, kind.earlier

    def write_fifths(self, out: Numbers, part: Slice) -> None:
        kind, self._latest = self._latest, None
        while kind is not None:
            fifths = _FIFTHS if kind.copies < len(_FIFTHS) else _fifths(kind.copies)
            part.put(out, fifths[kind.copies], kind.column)
            kind.copies, kind.is_chained, kind = 0, False, kind.earlier
