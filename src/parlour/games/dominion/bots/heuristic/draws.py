# parlour: compiled
"""What drawing would bring. A player knows what their deck and discard pile hold, and of the order only
what they have seen."""

from __future__ import annotations

from parlour.games.dominion.bots.heuristic.evaluation import actions_of, is_junk
from parlour.games.dominion.model.pieces import ACTION, DURATION, TREASURE, Card
from parlour.games.dominion.model.zones import Zones


def undrawn(zones: Zones) -> int:
    return len(zones.deck) + len(zones.discard) + len(zones.buried)


def known_top(zones: Zones) -> list[Card]:
    """The next cards of the deck, as far as their owner knows them."""
    known: list[Card] = []
    place = len(zones.deck) - 1
    while zones.deck_marks.get(place, 0) >> zones.seat & 1:
        known.append(zones.deck[place])
        place -= 1
    return known


class Pile:
    """Some cards, summed up in whole numbers, so that their order cannot show."""

    def __init__(self, cards: list[Card]) -> None:
        self.size = len(cards)
        self.treasure = self.junk = self.buys = self.actions = self.terminals = self.spare = 0
        self.free_coins = self.free_cards = self.terminal_coins = self.terminal_cards = 0
        for card in cards:
            self.buys += card.buys
            if is_junk(card):
                self.junk += 1
            if card.types & TREASURE:
                self.treasure += card.coins + card.gist.coins
            elif card.types & ACTION:
                self._count_action(card)

    def _count_action(self, card: Card) -> None:
        gist = card.gist
        coins = card.coins + max(gist.coins, 0) + gist.replays * 2 + gist.junks + gist.points
        coins += 1 if gist.gains or ((gist.strips or gist.trashes) and not card.actions) else 0
        cards = card.cards + (0 if card.types & DURATION else max(gist.cards - gist.discards, 0))
        self.actions += 1
        if actions_of(card) or gist.replays:
            self.spare += max(card.actions - 1, 0) + gist.replays
            self.free_coins += coins
            self.free_cards += cards
        else:
            self.terminals += 1
            self.terminal_coins += coins
            self.terminal_cards += cards

    def _playable(self, actions: int) -> float:
        return min((actions + self.spare) / (self.terminals + 0.5), 1.0)

    def reach(self, actions: int) -> float:
        """How many cards each one drawn leads to, itself included, with so many Actions left."""
        if actions <= 0 or not self.size:
            return 1.0
        further = self.free_cards + self.terminal_cards * self._playable(actions)
        return self.size / max(self.size - further, self.size / 3)

    def coins(self, actions: int) -> float:
        """What one of its cards brings on average, apart from what it draws."""
        coins = float(self.treasure)
        if actions > 0:
            coins += self.free_coins + self.terminal_coins * self._playable(actions)
        return coins / max(self.size, 1)


class Draws:
    def __init__(self, zones: Zones) -> None:
        self.deck = Pile(zones.deck)
        self.discards = Pile(zones.discard + zones.buried)
        self.size = self.deck.size + self.discards.size
        self.actions = self.deck.actions + self.discards.actions
        self.spare = self.deck.spare + self.discards.spare
        self.buys = self.deck.buys + self.discards.buys
        known = known_top(zones)
        unknown = Pile(zones.deck[: -len(known)]) if known else self.deck
        self._piles = [*[Pile([card]) for card in known], unknown, self.discards]

    def worth(self, count: int, actions: int) -> float:
        """The coins to expect of so many cards, with so many Actions left to play them."""
        coins, left = 0.0, float(count)
        for pile in self._piles:
            reach = pile.reach(actions)
            drawn = min(left * reach, float(pile.size))
            coins += drawn * pile.coins(actions)
            left -= drawn / reach
        return coins

    def chance_of_junk(self, count: int) -> float:
        """That there is some among the next cards."""
        clean = 1.0
        for pile in self._piles:
            for seen in range(min(count, pile.size)):
                clean *= max(pile.size - pile.junk - seen, 0) / (pile.size - seen)
            count -= pile.size
        return 1 - clean
