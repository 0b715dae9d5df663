"""What a bot lends to a card that brings its own judgement.

A card's `Knack` may have a `value(deck, usual)` and an `answer(held, ask)`, and an optional ability may say
whether it is `wanted(held, happening)`. An Event may have an `appeal(held)`, and whatever rewards or punishes
gains a `bounty(deck, card)`. They may read only what the seat knows, and never the order of a hand or of a
pile.
"""

from typing import Protocol

from parlour.games.dominion.model.pieces import Card
from parlour.games.dominion.model.state import DominionState

POINT = 1.3
"""Roughly the coins that a point is worth."""


class Deck(Protocol):
    """One player's cards as a whole."""

    state: DominionState
    seat: int
    owned: list[Card]
    par: float
    """The coins that an average card of the deck brings."""
    horizon: float
    """The points that one more coin in the deck will bring before the game ends."""
    gains_left: int
    """The fewest gains that would end the game."""

    def lead(self, gained: list[Card]) -> float:
        """Above 0 if the player would win a game that ended once they had gained these cards."""

    def value(self, card: Card, held: int = 0) -> float:
        """The points that one more copy is worth; or one that is owned, if `held` is 1."""

    def worth(self, card: Card, held: int = 0) -> float:
        """The coins that the card adds to a hand."""


class Held(Protocol):
    """One player's hand. All its worths are in coins."""

    deck: Deck
    state: DominionState
    cards: list[Card]
    coins: int
    """With those of the Treasures that are still held."""
    actions: int
    waiting: int
    """How many Actions are held."""

    def use(self, card: Card) -> float:
        """What a card of the hand would bring in the coming turn."""

    def next_use(self, card: Card) -> float:
        """What a card would bring if it were drawn next."""

    def riddance(self, card: Card, from_hand: bool = True) -> float:
        """What is won by no longer owning a card."""

    def saving(self, card: Card) -> float:
        """What is won by keeping a card of the hand for the next turn."""

    def purchase(self, coins: int) -> float:
        """The worth of the best card that so many coins would buy."""

    def gain(self, card: Card) -> float:
        """What is won by gaining a card."""

    def best_gain(self, most: int, least: int = 0) -> float:
        """The same, for the best card of the Supply within these costs in coins."""
