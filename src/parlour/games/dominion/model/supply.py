# parlour: compiled, optimised
"""What is fixed for a whole match: its piles, and the abilities that its cards can trigger."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from parlour.games.dominion.model.pieces import EVENT, GAINED, SHUFFLING, Card, Trigger, ordered
from parlour.kernel.asks import Listing


class Pile:
    """A Supply pile. It `decides` if the game ends when it alone runs out, and the game ends too when it
    is down to its `goal`."""

    def __init__(self, card: Card, size: int, decides: bool = False, goal: int = 0) -> None:
        self.name: Final = card.name
        self.card: Final = card
        self.size: Final = size
        self.decides: Final = decides
        self.goal: Final = goal


class Extras:
    """What lies beside the ten Kingdom piles: Events and Landmarks, and the piles drawn for some cards."""

    def __init__(self, landscapes: list[Card], bane: Card | None, ferried: Card | None) -> None:
        self.landscapes: Final = landscapes
        self.events: Final = [card for card in landscapes if card.types & EVENT]
        self.bane: Final = bane
        self.ferried: Final = ferried


class SupplyPlan:
    """Matches with the same kingdom share one. `spare` are the piles outside the Supply, and `strays` the
    cards in the match that have no pile. The `kingdom` has the last of the `piles`."""

    def __init__(
        self,
        kingdom: list[Card],
        piles: list[Pile],
        spare: dict[Card, int],
        strays: list[Card],
        piles_to_end: int,
        turn_limit: int,
        extras: Extras,
    ) -> None:
        self.kingdom: Final = kingdom
        self.piles: Final = piles
        self.spare: Final = spare
        self.extras: Final = extras
        self.piles_to_end: Final = piles_to_end
        self.turn_limit: Final = turn_limit
        self.goal: Final = sum([pile.size - pile.goal for pile in piles if pile.goal])
        self.sizes: Final = [pile.size for pile in piles]
        self.none_owned: Final = {card.name: 0 for card in kingdom}
        self.deciding: Final[i64] = sum([1 << slot for slot, pile in enumerate(piles) if pile.decides])
        self._within: Final = [
            sum([1 << slot for slot, pile in enumerate(piles) if pile.card.cost <= coins])
            for coins in range(max([pile.card.cost for pile in piles]) + 1)
        ]
        self.mixed: Final = [slot for slot in range(len(piles)) if piles[slot].card.mixed]
        present = list(spare) + strays
        for pile in piles:
            present.extend(pile.card.kin if pile.card.mixed else [pile.card])
        self.cards: Final = ordered(present, True)
        self._slots: Final = [-1] * (
            max([card.number for card in present + [each.card for each in piles]]) + 1
        )
        for slot, pile in enumerate(piles):
            for card in (pile.card, *pile.card.kin):
                self._slots[card.number] = slot
        used = self.cards + extras.landscapes
        self.classic: Final = all(card.classic for card in used)
        self.talliers: Final = [card for card in used if card.tally is not None]
        ferried = [] if extras.ferried is None else [extras.ferried]
        self.setters: Final = [
            card for card in kingdom + ferried + extras.landscapes if card.sets_up is not None
        ]
        self.bounties: Final = [card for card in used if card.knack.bounty is not None]
        self.retypers: Final = [card for card in used if card.retypes is not None]
        self.backs: Final = [card for card in used if card.own_back]
        self.triggers: Final[list[Trigger]] = [
            trigger for card in used for trigger in card.triggers if not trigger.left_behind
        ]
        self.recalls: Final = not self.classic or any(card.recalls for card in self.cards)
        # Whether each pile always offers one card, at its printed cost, to whoever can pay.
        self.steady: Final = not (self.mixed or extras.events) and all(
            pile.card.discount is None and pile.card.unbuyable is None and pile.card.price.only_coins
            for pile in piles
        )
        self.listings: Final[dict[int, Listing]] = {}  # the questions of a turn, as matches have met them
        # A match pays only for the moments at which one of its own cards can trigger.
        self.heard: i64 = (GAINED if self.recalls else 0) | (SHUFFLING if self.backs else 0)
        for trigger in self.triggers:
            self.heard |= trigger.moment

    def slot(self, card: Card) -> i64:
        """The number of the card's pile, or -1."""
        return self._slots[card.number] if card.number < len(self._slots) else -1

    def within(self, coins: int) -> int:
        """A bit for each pile whose printed cost is so many coins at most."""
        return self._within[min(coins, len(self._within) - 1)] if coins >= 0 else 0

    def pile_of(self, card: Card) -> Card:
        """What stands for the card's pile, in the Supply or not. Its cost and types are the pile's."""
        slot, ferried = self.slot(card), self.extras.ferried
        if slot >= 0:
            return self.piles[slot].card
        return ferried if ferried is not None and card in ferried.kin else card

    def own(self, card: Card) -> Card:
        """The card as this match has it: its twin, if a Kingdom card alters it."""
        slot = self.slot(card)
        return card if slot < 0 or card.mixed else self.piles[slot].card
