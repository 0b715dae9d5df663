"""Who owns what, once cards have changed hands face down.

A viewer is sure of a lower bound on each card that a player owns. `Zones.doubts` holds what the player owns
beyond that bound, so gains and trashings, which everybody sees, need no book-keeping. Whatever lies open is
certain whatever the doubts say.
"""

from collections import Counter

from parlour.games.dominion.card import Card, ordered
from parlour.games.dominion.knowledge import Facts, known_to, with_card
from parlour.games.dominion.state import DominionState, Zones

UNKNOWN = Card(-1, "Unknown", "", 0, 0)
"""Stands for a card that a viewer cannot name."""


def _hidden(zones: Zones, viewer: int) -> Counter[Card]:
    """The player's cards that this viewer cannot place."""
    marks = zones.deck_marks
    deck = [card for place, card in enumerate(zones.deck) if not marks.get(place, 0) >> viewer & 1]
    face_down = [aside.card for aside in zones.aside if not aside.face_up]
    hidden = Counter(deck + zones.hand + zones.buried + zones.looking + face_down)
    hidden.subtract(known_to(zones.hand_facts, viewer))
    return +hidden


def _unsure(zones: Zones, viewer: int) -> Counter[Card]:
    doubted = Counter(known_to(zones.doubts, viewer))
    return doubted & _hidden(zones, viewer) if doubted and viewer != zones.seat else Counter()


def _facts(doubts: dict[int, Counter[Card]]) -> Facts:
    return tuple((viewer, card) for viewer, cards in doubts.items() for card in ordered([*cards.elements()]))


def _viewers(zones: Zones, players: int) -> list[int]:
    return [viewer for viewer in range(players + 1) if viewer != zones.seat]


def take_stock(zones: Zones, players: int) -> None:
    """Let everybody remember what lies open now, before it is shuffled away."""
    zones.doubts = _facts({viewer: _unsure(zones, viewer) for viewer in _viewers(zones, players)})


def hand_over(state: DominionState, passes: list[tuple[int, Card, int]]) -> None:
    """Put cards that have just left their owners unseen into other hands: each is (giver, card, taker)."""
    for giver, card, taker in passes:
        zones, doubts = state.zones[giver], {}
        for viewer in _viewers(zones, state.players):
            hidden, doubted = _hidden(zones, viewer), Counter(known_to(zones.doubts, viewer))
            if viewer != taker:
                # Any kind may have been the one to go, so the viewer is sure of one fewer of each.
                doubted.update(kind for kind in hidden if kind is not card)
            doubts[viewer] = doubted & hidden
        zones.doubts = _facts(doubts)
    for giver, card, taker in passes:
        zones = state.zones[taker]
        zones.hand.append(card)
        zones.hand_facts = with_card(zones.hand_facts, [giver], card)
        zones.doubts = with_card(zones.doubts, set(_viewers(zones, state.players)) - {giver}, card)
        take_stock(zones, state.players)
        state.inform(taker)


def as_known_to(state: DominionState, viewer: int) -> DominionState:
    """The state for counting and scoring, with `UNKNOWN` for each card of which the viewer cannot be sure.

    It is the state itself if nothing is in doubt, and when the match is over and all cards are shown.
    """
    if state.ending or not any(zones.doubts for zones in state.zones):
        return state
    known = state.copy()
    for zones in state.zones:
        unsure = _unsure(zones, viewer)
        cards = [*(Counter(zones.owned()) - unsure).elements(), *[UNKNOWN] * unsure.total()]
        stand_in = known.zones[zones.seat] = Zones(zones.seat, [], ordered(cards), [], [])
        stand_in.turns, stand_in.tokens = zones.turns, zones.tokens
    return known


def reshare(state: DominionState, seat: int) -> list[tuple[list[Card], list[Card]]]:
    """Deal the cards whose owners a seat cannot tell. For each player: those to give up, and those to get.

    What the other players know beyond a spectator is their secret, and is forgotten.
    """
    given_up = [ordered([*_unsure(zones, seat).elements()]) for zones in state.zones]
    pool = ordered([card for cards in given_up for card in cards])
    state.rng.shuffle(pool)
    swaps = [(cards, [pool.pop() for _ in cards]) for cards in given_up]
    for zones, (lost, got) in zip(state.zones, swaps, strict=True):
        zones.doubts = _facts(
            {
                viewer: Counter(known_to(zones.doubts, seat if viewer == seat else state.players) + got)
                - Counter(lost)
                for viewer in _viewers(zones, state.players)
            }
        )
    return swaps
