# parlour: compiled
"""What kind of deck a player has built, and so which of its cards it would be better off without."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.bots.heuristic import standing
from parlour.games.dominion.bots.heuristic.evaluation import Evaluation, actions_of, is_junk
from parlour.games.dominion.bots.heuristic.manner import (
    EXPENDABLE,
    KEEP,
    KEEP_MONEY,
    TRASH_GENTLY,
    TRASH_HARD,
    Manner,
)
from parlour.games.dominion.model.pieces import ACTION, NOTHING, STARTING, TREASURE, VICTORY, Card
from parlour.games.dominion.model.state import HAND_SIZE
from parlour.games.dominion.rules.questions import CASH, GIVE, SALVAGE

_PROBES: Final = 12
_RUINOUS: Final = 20.0


class Build:
    """An `engine` chains Actions and wants no other cards in their way. A `rush` scores by its bulk.

    Whoever bought the cards may know better what they are for, so one that was paid for is taken to be good.
    """

    def __init__(self, deck: Evaluation, manner: Manner) -> None:
        self.deck = deck
        self.manner = manner
        self.fodder: list[Card] = []  # the poor cards that its Actions need
        self.strength = 0  # the most cards that one of its Actions trashes
        self.rush = False
        self.recycles = False  # whether it gets something for a card that it trashes
        self.money = deck.money
        chaining = paid_treasures = 0
        for card in deck.owned:
            if card.score is not None:
                self.rush = True
            if card.types & ACTION and card.outlay > 1:
                chaining += 1 if actions_of(card) or card.gist.replays else 0
                gist = card.gist
                self.strength = max(self.strength, 2 if card.knack.aim == GIVE else gist.trashes)
                self.recycles = self.recycles or gist.upgrades > 0 or card.knack.aim == SALVAGE
                if gist.trashes:
                    # Its coins are only a way to rate it, or an option besides the trashing.
                    self.money += min(max(gist.coins, 0), 1) - gist.coins
                needed = card.knack.thrives_on
                if needed is not None and not card.gist.trashes:
                    self.fodder.append(needed)
            elif card.types & TREASURE and card.outlay > 1:
                paid_treasures += 1
        self.engine = not self.rush and chaining >= 2 and len(deck.action_cards) > paid_treasures
        self.bought = len(deck.action_cards) + paid_treasures
        self.styles = list(manner.styles.values())
        self._riddances: dict[Card, float] = {}

    def least_money(self) -> int:
        """A deck with less cannot buy what it needs next. The further it is built, the dearer that is."""
        deck = self.deck
        if KEEP_MONEY in self.styles:
            return 9
        if TRASH_HARD in self.styles:
            return 4
        if TRASH_GENTLY in self.styles or self.strength < 2:
            return 7
        return min(deck.taste.floor + max(len(deck.action_cards) - 2, 0) // 2, 8)

    def can_spare(self, coins: int) -> bool:
        """Whether the deck can lose this much money, besides that of the cards already picked."""
        deck = self.deck
        picked = standing.picked(deck.state.zones[deck.seat])
        for card in picked:
            coins += card.coins
        if deck.size - deck.cycled - len(picked) <= HAND_SIZE and TRASH_HARD not in self.styles:
            # It is all drawn every turn, so no Treasure is in the way.
            return self.money - coins >= max(self.least_money(), deck.best.cost)
        return self.money - coins >= self.least_money()

    def is_junk(self, card: Card) -> bool:
        if card.role == STARTING:
            return card.actions < 2 or self.deck.terminals < 3
        if self.styles and self.manner.style(card) == EXPENDABLE:
            return self.engine and self.deck.money > self.deck.best.cost
        return is_junk(card)

    def is_spent(self, card: Card) -> bool:
        """Whether a card has done what it was bought for."""
        deck, gist = self.deck, card.gist
        needed = card.knack.thrives_on
        if card.knack.breeds:
            return deck.state.zones[deck.seat].count(card) > 1
        if needed is not None:
            return deck.state.zones[deck.seat].count(needed) == 0
        if gist.trashes and not (gist.upgrades or gist.gains or gist.points or card.knack.aim):
            return deck.junk <= (1 if self.can_spare(1) else min(deck.treasure, 3))
        return gist.junks > 0 and not gist.trashes and deck.junk_left(card) == 0

    def riddance(self, card: Card) -> float:
        """The coins that are won by no longer owning a card, whatever money that leaves."""
        coins = self._riddances.get(card)
        if coins is None:
            coins = self._riddances[card] = self._riddance(card)
        return coins

    def _riddance(self, card: Card) -> float:
        deck, taste = self.deck, self.deck.taste
        if card.knack.survives:
            return 0.1
        if self.manner.style(card) == KEEP:
            return -_RUINOUS
        if self.is_junk(card):
            return self._junk_riddance(card)
        coins = -taste.lasting * deck.value(card, 1)
        if card.gist is not NOTHING and not card.types & VICTORY and self.is_spent(card):
            return min(coins, taste.lasting * deck.par * deck.horizon / 2)
        points = max(deck.points_held(card), 0 if card.score is None else 2)
        if card.types & ACTION or card.gist is not NOTHING:
            paid = taste.paid * card.outlay * (1.5 if self.engine else 1)
            coins = min(coins, -taste.lasting * (points + paid * deck.horizon))
        return min(coins, -0.4 * card.outlay * (1.0 if points else min(deck.horizon + 0.25, 1.0)) - points)

    def _junk_riddance(self, card: Card) -> float:
        deck, taste = self.deck, self.deck.taste
        coins = taste.lasting * (
            (deck.par - min(deck.worth(card, 1), 1.0)) * deck.horizon - deck.points_held(card)
        )
        if card.coins:
            coins += taste.thin * deck.horizon * (taste.thinning if self._wants_to_be_thin() else 1)
        if card.points < 0:
            return coins
        if self.rush and self._adds_to_others(card):
            return min(coins, 0.0) - 0.5
        if card in self.fodder and self._is_needed(card):
            return min(coins, 0.0) - 1
        if card.points > 0 and self.manner.gain(deck, card) > 0:
            return min(coins, -0.5)
        return coins

    def _wants_to_be_thin(self) -> bool:
        """A strong trasher shows as much, once there is a better card to be drawn in a Copper's place."""
        if TRASH_HARD in self.styles or TRASH_GENTLY in self.styles:
            return TRASH_GENTLY not in self.styles
        return self.engine or (self.strength > 1 and self.bought > 1)

    def _adds_to_others(self, card: Card) -> bool:
        """Whether cards that score by others score by this one."""
        state, seat = self.deck.state, self.deck.seat
        more = standing.score_with(state, seat, [card] * _PROBES) - state.score(seat)
        return more - _PROBES * card.points >= 2

    def _is_needed(self, card: Card) -> bool:
        """An Action that cashes in one card needs one for each play. Others need all that there are."""
        wanted = 0
        for action in self.deck.action_cards:
            if action.knack.thrives_on is card and not action.gist.trashes:
                wanted += 1 if action.knack.aim == CASH else self.deck.size
        zones = self.deck.state.zones[self.deck.seat]
        return zones.count(card) - standing.picked(zones).count(card) <= wanted
