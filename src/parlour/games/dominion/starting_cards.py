"""The settings for what a seat starts with: its opening hands, or cards of its own, as in
`hand: Potion, Estate, 3 Copper; deck: 4 Copper, 2 Estate`."""

import re
from collections import Counter
from typing import Any, NamedTuple

from parlour.authoring import ParlourError, Setting, quoted, shuffled
from parlour.games.dominion.components.catalogue import card_named
from parlour.games.dominion.model.pieces import LANDSCAPE, STARTING, Card
from parlour.games.dominion.model.state import HAND_SIZE, DominionState
from parlour.games.dominion.model.zones import Zones

MOST_CARDS = 100
_LONGEST = 8000
_OPENINGS = {"any": 0, "5/2": 5, "4/3": 4, "3/4": 3, "2/5": 2}
_USUAL = {"Copper": 7, "Estate": 3}


class OpeningSetting(Setting):
    """The Coppers in the first hand of every seat, or of each in turn; 0 leaves them to chance."""

    def read(self, value: Any) -> tuple[int, ...]:
        parts = str(value).casefold().replace(" ", "").replace("-", "/").split(",")
        if not all(part in _OPENINGS for part in parts):
            raise self.refuse(value, f"one of {', '.join(_OPENINGS)}, or one of those for each seat.")
        return tuple(_OPENINGS[part] for part in parts)

    def write(self, value: tuple[int, ...]) -> str:
        return ",".join(f"{coppers}/{7 - coppers}" if coppers else "any" for coppers in value)


class StartingCards(NamedTuple):
    """The `top` cards lie on the shuffled `deck`, the first uppermost. With no `hand`, five are drawn."""

    hand: tuple[Card, ...] = ()
    top: tuple[Card, ...] = ()
    deck: tuple[Card, ...] = ()
    discard: tuple[Card, ...] = ()

    def cards(self) -> list[Card]:
        return [card for zone in self for card in zone]

    def text(self) -> str:
        zones = zip(self._fields, self, strict=True)
        return "; ".join(f"{name}: {', '.join(map(str, cards))}" for name, cards in zones if cards)


def read_starting_cards(text: str) -> StartingCards:
    """Cards for which no place is named are the deck."""
    zones: dict[str, list[Card]] = {name: [] for name in StartingCards._fields}
    for part in filter(str.strip, text.split(";")):
        name, _, items = part.rpartition(":")
        zone = zones.get(name.strip().casefold() or "deck")
        if zone is None:
            raise ParlourError(f"Starting cards lie in {', '.join(zones)}, not in {quoted(name.strip())}.")
        for count, written in re.findall(r"\s*([0-9]{0,9})\s*([^,\s][^,]*)", items):
            card = card_named(written)
            if card.role == LANDSCAPE or card.mixed:
                raise ParlourError(f"Nobody can start with {card}.")
            if int(count or 1) + sum(map(len, zones.values())) > MOST_CARDS:
                raise ParlourError(f"A seat may start with {MOST_CARDS} cards at most.")
            zone += [card] * int(count or 1)
    return StartingCards(*map(tuple, zones.values()))


class StartingCardsSetting(Setting):
    """Those of every seat, or of each in turn, with `|` between. A seat with none has the usual ten."""

    def read(self, value: Any) -> tuple[StartingCards, ...]:
        if not isinstance(value, str) or len(value) > _LONGEST:
            raise self.refuse(value, "a text such as 'hand: 5 Copper; deck: 2 Silver, 3 Estate'.")
        starts = tuple(map(read_starting_cards, value.split("|")))
        return starts if any(start.cards() for start in starts) else self.default

    def write(self, value: tuple[StartingCards, ...]) -> str:
        return " | ".join(start.text() for start in value)


def pileless(starts: tuple[StartingCards, ...]) -> tuple[Card, ...]:
    """The cards among them that no game has a pile of."""
    return tuple(dict.fromkeys(card for start in starts for card in start.cards() if card.role == STARTING))


def hand_out(state: DominionState, starts: tuple[StartingCards, ...]) -> None:
    """Replace the seats' cards. All but the usual Coppers and Estates come out of the Supply."""
    layout = state.layout
    if len(starts) not in (1, state.players):
        raise ParlourError(f"The setting start lists {len(starts)} seats, but the match has {state.players}.")
    for seat in range(state.players):
        start = starts[seat % len(starts)]
        for card, count in Counter(start.cards()).items():
            taken = 0 if card.role == STARTING else max(count - _USUAL.get(card.name, 0), 0)
            if taken > state.left(card):
                raise ParlourError(f"The Supply has too few of {card} for the starting cards.")
            for _ in range(taken):
                state.take_from_pile(card)
        if start.cards():
            hand, top, deck, discard = (list(map(layout.own, zone)) for zone in start)
            deck = shuffled(deck, state.rng) + top[::-1]
            hand = hand or [deck.pop() for _ in deck[:HAND_SIZE]]
            state.zones[seat] = Zones(seat, hand, deck, discard, [])
