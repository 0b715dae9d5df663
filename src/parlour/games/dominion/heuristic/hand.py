"""What cards and effects are worth to the hand that a player holds, in coins."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.card import ACTION, TREASURE, Card, ordered
from parlour.games.dominion.heuristic import standing
from parlour.games.dominion.heuristic.gists import Gist, gist_of
from parlour.games.dominion.heuristic.outlook import TASTE, Outlook, actions_of, is_terminal
from parlour.games.dominion.state import ACTION_PHASE, START

POINT: Final = 1.6
"""The coins that a point of lasting value is worth now."""
_LEAST_MONEY: Final = 7
"""A deck with less cannot rebuild itself."""


class Hand:
    """`actions` are those that the hand can still use: a fresh turn's one, when it is another's turn."""

    def __init__(self, deck: Outlook) -> None:
        state = deck.state
        self.deck: Final = deck
        self.state: Final = state
        self.zones: Final = state.zones[deck.seat]
        self.cards: Final = ordered(standing.unpicked(self.zones))
        self.own_turn: Final = state.active == deck.seat
        self.actions = 1
        self.coins = 0
        if self.own_turn:
            self.actions = state.actions if state.phase in (START, ACTION_PHASE) else 0
            self.coins = state.coins
        self.spare = self.actions
        self.waiting = 0
        for card in self.cards:
            if card.types & ACTION:
                self.waiting += 1
                self.spare += actions_of(card) - 1 if self.actions else -1
            elif card.types & TREASURE:
                self.coins += card.coins + gist_of(card).coins

    def use(self, card: Card) -> float:
        """What a card of the hand would bring in the coming turn."""
        if card.types & TREASURE:
            return self.deck.brings(card)
        if not card.types & ACTION or not self.actions:
            return 0.0
        coins = self.deck.brings(card)
        if gist_of(card).replays:
            return self.deck.typical_action() if self.waiting > 1 else 0.05
        if actions_of(card) > 1 and self.spare < 1:
            return coins + 1
        if is_terminal(card) and self.spare < 0 and self._is_worst_terminal(card, coins):
            return 0.1 + coins / 100
        return max(coins, 0.05)

    def _is_worst_terminal(self, card: Card, coins: float) -> bool:
        for other in self.cards:
            if other is not card and is_terminal(other) and self.deck.brings(other) < coins:
                return False
        return True

    def next_use(self, card: Card) -> float:
        """What a card would bring if it were drawn next."""
        if card.types & ACTION and self.own_turn and self.actions and self.spare < 0 and is_terminal(card):
            return 0.1
        return self.deck.worth(card, 1)

    def purchase(self, coins: int) -> float:
        """The value of the best card that so many coins would buy."""
        best = 0.0
        for card in self.state.on_offer():
            if self.state.cost(card) <= coins:
                best = max(best, self.deck.value(card))
        return best

    def best_gain(self, limit: int, exact: bool = False) -> float:
        """The value of a gain that cannot be refused."""
        best, found = 0.0, False
        for card in self.state.on_offer():
            cost = self.state.cost(card)
            if cost == limit or (cost < limit and not exact):
                value = self.deck.value(card)
                best, found = max(best, value) if found else value, True
        return best

    def loss(self, card: Card) -> float:
        """What the coming turn loses without a card of the hand."""
        use = self.use(card)
        if card.types & TREASURE and self.own_turn:
            poorer = self.purchase(self.coins - card.coins - gist_of(card).coins)
            return use / 4 + 0.75 * POINT * (self.purchase(self.coins) - poorer)
        return use

    def riddance(self, card: Card, from_hand: bool = True) -> float:
        """What is won by no longer owning a card."""
        coins = -POINT * self.deck.value(card, 1)
        if card.coins and self._money_left() - card.coins < _LEAST_MONEY:
            coins = min(coins, 0.0) - 2
        return coins - self.loss(card) if from_hand else coins

    def _money_left(self) -> int:
        money, picked = self.deck.money, self.zones.picked
        if picked is not None:
            for card in picked[len(picked) - self.zones.picks :]:
                money -= card.coins
        return money

    def effect(self, gist: Gist, without: Card | None = None) -> float:
        """What an effect would bring now. `without` is a card that would first leave the hand."""
        deck = self.deck
        cards = self.cards.copy()
        if without is not None and without in cards:
            cards.remove(without)
        undrawn = len(self.zones.deck) + len(self.zones.discard) + len(self.zones.buried)
        coins = gist.coins + min(gist.cards, undrawn + gist.discards) * deck.drawn(self.actions > 0)
        coins += gist.points * POINT * 0.8 + gist.sifts * TASTE.sift + deck.attack(gist)
        if gist.actions:
            coins += self._actions(gist.actions)
        if gist.buys:
            coins += 1.2 if self.coins >= (deck.best.cost + 2) * self.state.buys else 0.05
        if gist.gains:
            coins += POINT * self.best_gain(gist.gains)
        if gist.discards:
            coins -= _total(sorted([self.use(card) for card in cards])[: gist.discards])
        if gist.trashes:
            gains = sorted([self.trade(card, gist.upgrades) for card in cards], reverse=True)
            coins += _total(gains[: gist.trashes])
        return coins

    def trade(self, card: Card, more: int, exact: bool = False) -> float:
        """What is won by trashing a card of the hand, for one that costs `more` if that is not 0."""
        gained = self.best_gain(self.state.cost(card) + more, exact) if more else 0.0
        return self.riddance(card) + POINT * gained

    def _actions(self, count: int) -> float:
        """More Actions are worth the cards that could not be played without them."""
        stuck = [self.deck.brings(card) for card in self.cards if card.types & ACTION]
        if self.actions:
            stuck = sorted(stuck)[: max(-self.spare, 0)]
        return 0.04 + _total(sorted(stuck, reverse=True)[:count])


def _total(values: list[float]) -> float:
    """Added in order, since `sum` rounds differently from one Python to the next."""
    total = 0.0
    for value in values:
        total += value
    return total
