# parlour: compiled
"""Unlucky deals, which a forced win must survive: each kind of card comes first, and then the poorest."""

from __future__ import annotations

from parlour.games.dominion.model.knowledge import known_to
from parlour.games.dominion.model.pieces import CURSE, REACTION, Card, ordered
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.model.zones import Zones
from parlour.kernel.rng import Rng


def count(state: DominionState, seat: int) -> int:
    zones = state.zones[seat]
    return max(len(ordered(zones.deck + zones.discard + zones.buried, True)), 1)


def stack(state: DominionState, seat: int, way: int) -> None:
    """Stack every deck, and the seat's next shuffle. The others hold all the defences that they might."""
    for zones in state.zones:
        if zones.seat != seat:
            _arm(zones, seat)
        kinds = _poorest_last(ordered(zones.deck + zones.discard + zones.buried, True), None)
        if not kinds:
            continue
        first = kinds[-1 - way % len(kinds)]
        unknown = _unknown(zones, seat)
        cards = _poorest_last([zones.deck[place] for place in unknown], first)
        for number, place in enumerate(unknown):
            zones.deck[place] = cards[number]
        if zones.seat == seat:
            _stack_shuffle(zones, state.rng.copy(), first)


def _unknown(zones: Zones, seat: int) -> list[int]:
    return [
        place
        for place, card in enumerate(zones.deck)
        if not (zones.deck_marks.get(place, 0) >> seat & 1 or card.own_back)
    ]


def _worth(card: Card) -> int:
    return 2 * (card.coins + card.cards) + (card.actions > 0) + (card.effect is not None)


def _poorest_last(cards: list[Card], first: Card | None) -> list[Card]:
    """The cards as a pile, with the copies of `first` on top and the poorest next."""
    pile: list[Card] = []
    for card in cards:
        if card is not first:
            place = len(pile)
            while place and _worth(pile[place - 1]) < _worth(card):
                place -= 1
            pile.insert(place, card)
    return pile + [card for card in cards if card is first]


def _stack_shuffle(zones: Zones, rng: Rng, first: Card) -> None:
    """Lay out the discard pile so that this generator's shuffle will stack it."""
    cards = zones.buried + zones.discard
    places = list(range(len(cards)))
    rng.shuffle(places)
    buried = len(zones.buried)
    # Discards that may still trigger keep their places, for a waiting question is about them.
    free = [place for place in places if not buried - zones.unsettled <= place < buried]
    for number, card in enumerate(_poorest_last(ordered([cards[place] for place in free]), first)):
        cards[free[number]] = card
    zones.buried, zones.discard = cards[:buried], cards[buried:]


def _arm(zones: Zones, seat: int) -> None:
    """Swap into a hand one of each Reaction and Curse that might be there."""
    hand, known = zones.hand, known_to(zones.hand_facts, seat)
    if zones.picks:
        return
    free: list[int] = []
    for place, card in enumerate(hand):
        if card in known:
            known.remove(card)
        elif not (card.types & (REACTION | CURSE) or card.own_back):
            free.append(place)
    for cards, places in (
        (zones.deck, _unknown(zones, seat)),
        (zones.buried, list(range(len(zones.buried) - zones.unsettled))),
    ):
        for place in places:
            if free and cards[place].types & (REACTION | CURSE) and cards[place] not in hand:
                spot = free.pop()
                hand[spot], cards[place] = cards[place], hand[spot]
