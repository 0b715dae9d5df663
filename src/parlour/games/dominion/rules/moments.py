# parlour: compiled
"""The moments that abilities respond to."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import DISCARDED, GAINED, TRASHED, Card, Trigger, place_of
from parlour.games.dominion.model.state import BUY_PHASE, Played
from parlour.games.dominion.rules.zones import DECK, DISCARD, NOWHERE, CardMover


class Occasion:
    """A moment, the seat that it concerns and the cards that it concerns. All of it is public."""

    def __init__(self, moment: int, seat: int, cards: list[Card]) -> None:
        self.moment: Final = moment
        self.seat: Final = seat
        self.cards: Final = cards
        self.played: list[Played] = []  # the same cards, where they are in play
        self.immune = 0  # for an Attack, a bit for each seat that it will not touch
        self.owned = True  # false for cards that are trashed straight from the Supply
        self.replaced = False  # for a play, whether its steps are not to be followed
        self.giver = -1  # for a gain, the seat whose gift it is
        self.used: list[Trigger] = []  # by the player whose chance it is

    @property
    def card(self) -> Card:
        return self.cards[0]


class Trashing(Occasion):
    """Cards that have just gone to the trash. The first ability to move one wins."""

    def __init__(self, trasher: CardMover, cards: list[Card], owned: bool) -> None:
        super().__init__(TRASHED, trasher.seat, cards)
        self.trasher: Final = trasher
        self.owned = owned
        self._lying: Final = cards.copy()

    def movable(self, card: Card) -> bool:
        return card in self._lying and card in self.trasher.state.trash

    def lift(self, card: Card) -> bool:
        """Take one of the cards out of the trash, if it is still there."""
        if not self.movable(card):
            return False
        self._lying.remove(card)
        self.trasher.state.trash.remove(card)
        return True


class Discarding(Occasion):
    """Its `cards` are those that everybody saw. The others stay a secret of the state: they are the owner's
    last `unsettled` buried cards, where a resample can deal them afresh."""

    def __init__(self, owner: CardMover, seen: list[Card]) -> None:
        super().__init__(DISCARDED, owner.seat, seen)
        self.owner: Final = owner
        self._unused: Final = seen.copy()
        self._shuffles: Final = owner.zones.shuffles

    def lying(self) -> list[Card]:
        """The seen cards that have not triggered, and are still in the discard pile."""
        if self.owner.zones.shuffles != self._shuffles:
            return []
        pile = self.owner.cards_in(DISCARD)
        return [card for card in self._unused if card in pile]

    def may_hold(self, card: Card) -> bool:
        return self.owner.zones.unsettled > 0 or card in self.lying()

    def holds(self, card: Card) -> bool:
        """A secret."""
        zones = self.owner.zones
        return card in self.lying() or card in zones.buried[len(zones.buried) - zones.unsettled :]

    def use(self, card: Card) -> None:
        """One copy triggers, and so is seen to be in the discard pile."""
        zones = self.owner.zones
        if card in self.lying():
            self._unused.remove(card)
            return
        zones.buried.pop(place_of(zones.buried, card))
        zones.unsettled -= 1
        zones.discard.insert(len(zones.discard) - 1, card)
        self.owner.inform_others()


class Gain(Occasion):
    """A card that has just arrived. The first ability to move it wins; the others find it gone."""

    def __init__(self, gainer: CardMover, card: Card, place: str, bought: bool, from_pile: bool) -> None:
        super().__init__(GAINED, gainer.seat, [card])
        self.gainer: Final = gainer
        self.place: Final = place
        self.from_pile: Final = from_pile
        state = gainer.state
        self.phase: Final = state.phase
        self.own_turn: Final = gainer.seat == state.active
        self.bought: Final = bought and self.own_turn  # a gift was bought by another
        self.buying: Final = self.own_turn and state.phase == BUY_PHASE  # in the gainer's own Buy phase
        # Counted from 1 in the gainer's own turn and Buy phase, and 0 outside them.
        self.number: Final = len(gainer.zones.gained) if self.own_turn else 0
        self.number_in_phase: Final = state.phase_gains if self.buying else 0
        self.cause: Card | None = None  # the card or Event whose effect it is
        self.overpaid: Cost | None = None
        self._moved = False
        self._stamp: Final = self._disturbances()

    def _disturbances(self) -> int:
        """Being covered loses a card on a deck, but in a discard pile only a shuffle does."""
        zones = self.gainer.zones
        return zones.deck_moves if self.place == DECK else zones.shuffles if self.place == DISCARD else 0

    def movable(self) -> bool:
        if self._moved or self._disturbances() != self._stamp:
            return False
        return self.place == DECK or self.card in self.gainer.cards_in(self.place)

    def lift(self) -> bool:
        """Take the card from where it arrived, if it is still there."""
        if not self.movable():
            return False
        self._moved = True
        self.gainer.take(self.card, self.place)
        return True

    def topdeck(self) -> None:
        if self.lift():
            self.gainer.topdeck(self.card, NOWHERE, True)

    def can_exchange(self, new: Card) -> bool:
        return self.movable() and self.gainer.can_swap(self.card, new)

    def exchange(self, new: Card) -> None:
        """The card was gained all the same, and the new one is not."""
        if self.can_exchange(new) and self.lift():
            self.gainer.swap(self.card, new)
