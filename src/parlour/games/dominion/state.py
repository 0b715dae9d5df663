# parlour: compiled
"""A match of Dominion as plain data."""

from __future__ import annotations

from typing import Final, TypeVar

from mypy_extensions import mypyc_attr

from parlour.games.dominion.card import Card, Trigger, count_of
from parlour.games.dominion.layout import Layout
from parlour.kernel.rng import Rng
from parlour.kernel.state import State

D = TypeVar("D", bound="DominionState")

START: Final = "start"
ACTION_PHASE: Final = "action"
BUY_PHASE: Final = "buy"
CLEAN_UP: Final = "clean-up"

# How long an effect lasts.
THIS_TURN: Final = "this turn"
NEXT_TURN: Final = "next turn"
"""Until the start of its owner's next turn, which it still sees."""
FOR_GOOD: Final = "for good"

_NO_MARKS: Final[dict[int, int]] = {}


class Played:
    """One physical card in a play area. An effect can move it only while this very object is still there.

    `holder` is the card that replayed it, which stays in play for as long as this one does.
    """

    def __init__(self, card: Card, holder: Played | None = None) -> None:
        self.card: Final = card
        self.holder: Final = holder


class Effect:
    """An ability that a play left behind. One that outlasts the turn keeps `played` in play, and is cancelled
    if that card leaves or, when it came of a `replay`, if its holder does."""

    def __init__(self, trigger: Trigger, seat: int, lasts: str, played: Played | None, replay: bool) -> None:
        self.trigger: Final = trigger
        self.seat: Final = seat
        self.lasts: Final = lasts
        self.played: Final = played
        self.replay: Final = replay


class Zones:
    """One player's cards, and what the others know of them. The top of a pile is the end of its list.

    A discard pile's order has no meaning in the rules, so it is kept in two parts: `discard` holds the cards
    that everybody saw go there, with the visible one last, and `buried` those that only the owner saw.
    """

    def __init__(
        self, seat: int, hand: list[Card], deck: list[Card], discard: list[Card], buried: list[Card]
    ) -> None:
        self.seat: Final = seat
        self.hand = hand
        self.deck = deck
        self.discard = discard
        self.buried = buried
        self.in_play: list[Played] = []
        self.turns = 0
        # Knowledge is replaced, never changed in place, so that copies can share it. Viewers are the seats,
        # and one more for spectators.
        self.deck_marks: dict[int, int] = _NO_MARKS  # place in the deck -> a bit for each viewer who knows it
        self.hand_facts: tuple[tuple[int, Card], ...] = ()  # (viewer, a card that is surely in the hand)
        # The rest is empty between turns.
        self.revealed: list[Card] = []
        self.looking: list[Card] = []
        self.picked: list[Card] | None = (
            None  # the zone whose last `picks` cards are chosen, but not yet moved
        )
        self.picks = 0
        self.shuffles = 0
        self.deck_moves = 0

    def copy(self) -> Zones:
        twin = Zones(self.seat, self.hand.copy(), self.deck.copy(), self.discard.copy(), self.buried.copy())
        if self.in_play:
            twin.in_play = self.in_play.copy()
        twin.turns = self.turns
        twin.deck_marks = self.deck_marks
        twin.hand_facts = self.hand_facts
        return twin

    def owned(self) -> list[Card]:
        in_play = [played.card for played in self.in_play]
        return self.hand + self.deck + self.discard + self.buried + in_play + self.revealed + self.looking

    def count(self, card: Card) -> int:
        """How many copies the player owns."""
        total = count_of(self.hand, card) + count_of(self.deck, card)
        total += count_of(self.discard, card) + count_of(self.buried, card)
        for played in self.in_play:
            if played.card is card:
                total += 1
        return total + count_of(self.revealed, card) + count_of(self.looking, card)


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class DominionState(State):
    def __init__(self, layout: Layout, zones: list[Zones], rng: Rng) -> None:
        super().__init__(len(zones), rng)
        self.layout = layout
        self.zones = zones
        self.supply = layout.sizes.copy()
        self.trash: list[Card] = []
        self.effects: tuple[Effect, ...] = ()
        self.heard = layout.heard
        self.active = 0
        self.phase: str = START
        self.actions = 1
        self.buys = 1
        self.coins = 0
        # The rest is empty between turns.
        self.has_bought = False
        self.plays: list[Card] = []
        self.discounts: tuple[tuple[int, int], ...] = ()  # (types, coins less)
        self.resolving: Card | None = None
        self.reserved: Card | None = None  # bought, and not yet gained

    def copy(self: D) -> D:
        """A copy of a keyframe."""
        twin = self.blank()
        twin.layout = self.layout
        twin.zones = [zones.copy() for zones in self.zones]
        twin.supply = self.supply.copy()
        twin.trash = self.trash.copy()
        twin.effects = self.effects
        twin.heard = self.heard
        twin.active = self.active
        twin.phase = self.phase
        twin.actions = self.actions
        twin.buys = self.buys
        twin.coins = self.coins
        twin.has_bought = False
        twin.plays = []
        twin.discounts = ()
        twin.resolving = None
        twin.reserved = None
        return twin

    def set_effects(self, effects: tuple[Effect, ...]) -> None:
        self.effects = effects
        self.heard = self.layout.heard
        for effect in effects:
            self.heard |= effect.trigger.moment

    def cost(self, card: Card) -> int:
        """What a card costs at this moment, wherever it is."""
        cost = card.cost
        if card.discount is None and not self.discounts:
            return cost
        if card.discount is not None:
            cost -= card.discount(self)
        for types, less in self.discounts:
            if card.types & types:
                cost -= less
        return max(cost, 0)

    def left(self, card: Card) -> int:
        """How many copies can be had from the Supply."""
        slot = self.layout.slot(card)
        return self.supply[slot] if slot >= 0 else 0

    def on_offer(self) -> list[Card]:
        """The top card of each Supply pile that has one."""
        piles = self.layout.piles
        return [piles[slot].card for slot in range(len(piles)) if self.supply[slot] > 0]

    def empty_piles(self) -> int:
        empty = 0
        for count in self.supply:
            if count == 0:
                empty += 1
        return empty

    def deck_size(self, seat: int) -> int:
        """How many cards a seat counts as owning, for cards that score by that."""
        return len(self.zones[seat].owned())

    def points(self, card: Card, seat: int) -> int:
        """What one copy is worth to a seat."""
        return card.points if card.score is None else card.score(self, seat)

    def score(self, seat: int) -> int:
        total = 0
        for card in self.zones[seat].owned():
            total += self.points(card, seat)
        return total
