# parlour: compiled
"""What is fixed for a whole match: its piles, and the abilities that its cards can trigger."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.card import LEFT_BEHIND, Card, Trigger, ordered


class Pile:
    """A Supply pile. It `decides` if the game ends when it alone runs out."""

    def __init__(self, card: Card, size: int, decides: bool = False) -> None:
        self.name: Final = card.name
        self.card: Final = card
        self.size: Final = size
        self.decides: Final = decides


class Layout:
    """Matches with the same kingdom share one. `strays` are cards in the match that have no pile."""

    def __init__(
        self, kingdom: list[Card], piles: list[Pile], strays: list[Card], piles_to_end: int, turn_limit: int
    ) -> None:
        self.kingdom: Final = kingdom
        self.piles: Final = piles
        self.piles_to_end: Final = piles_to_end
        self.turn_limit: Final = turn_limit
        self.sizes: Final = [pile.size for pile in piles]
        self.cards: Final = ordered([pile.card for pile in piles] + strays, True)
        self._slots: Final = [-1] * (self.cards[-1].number + 1)
        for slot, pile in enumerate(piles):
            self._slots[pile.card.number] = slot
        self.triggers: Final[list[Trigger]] = [
            trigger for card in self.cards for trigger in card.triggers if trigger.where != LEFT_BEHIND
        ]
        # A match pays only for the moments at which one of its own cards can trigger.
        self.heard = 0
        for trigger in self.triggers:
            self.heard |= trigger.moment

    def slot(self, card: Card) -> int:
        """The number of the card's pile, or -1."""
        return self._slots[card.number] if card.number < len(self._slots) else -1
