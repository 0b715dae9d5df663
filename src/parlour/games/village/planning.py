"""What a hand and a village's free cards are worth, and how to build to get that."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from parlour.games.village.deck import Deck

Counts = tuple[int, ...]
"""A number for each card, in the deck's building order."""

BEAM = 12
"""How many ways of building a hand are followed at once."""
PROMISE = 0.28
"""The share of its best use that a free card is taken to be worth."""
PATIENCE = 0.8
"""What a point next round is worth beside a point now."""


class Plan(NamedTuple):
    worth: float
    points: int
    builds: tuple[str, ...]
    keeps: tuple[str, ...]


class Planner:
    """Plans for one deck. `future` runs from 1, early on, to 0, when only this round's points count."""

    def __init__(self, deck: Deck, draw: int, keep: int) -> None:
        self.names = deck.building_order
        self.index = {name: place for place, name in enumerate(self.names)}
        self.keep = keep
        self.cards = [deck.cards[name] for name in self.names]
        self.needs = [tuple(self.index[name] for name in card.requires) for card in self.cards]
        self.drawn = [1 - (1 - card.copies / deck.size) ** draw for card in self.cards]
        self.promise = [0.0] * len(self.names)
        for place in reversed(range(len(self.names))):
            card = self.cards[place]
            for needed in self.needs[place] if card.copies else ():
                share = PROMISE * (card.points + self.promise[place]) / len(card.requires) ** 0.5
                self.promise[needed] = max(self.promise[needed], share)
        self.plan = lru_cache(maxsize=4096)(self._plan)

    def holding(self, hand: Iterable[str], free: Mapping[str, int]) -> tuple[Counts, Counts]:
        held, standing = [0] * len(self.names), [0] * len(self.names)
        for name in hand:
            held[self.index[name]] += 1
        for name, count in free.items():
            standing[self.index[name]] = count
        return tuple(held), tuple(standing)

    def _plan(self, hand: Counts, free: Counts, future: float) -> Plan:
        """Try building and holding back each card, requirements first."""
        ways: list[tuple[float, list[int], tuple[int, ...]]] = [(0.0, list(free), ())]
        for place, count in enumerate(hand):
            card, needs = self.cards[place], self.needs[place]
            gain = card.points + future * (self.promise[place] - sum(self.promise[each] for each in needs))
            growing = [] if card.attack else ways
            for _ in range(count):
                growing = [
                    (worth + gain, after, (*built, place))
                    for worth, before, built in growing
                    if (after := self._built(before, place)) is not None
                ]
                # A card that needs nothing and costs nothing is always worth building.
                ways = growing if growing and not needs and card.points >= 0 else ways + growing
            if len(ways) > BEAM:
                ways = sorted(ways, key=lambda way: -way[0])[:BEAM]
        return max((self._finished(hand, after, built, future) for _, after, built in ways), key=_merit)

    def _built(self, free: list[int], place: int) -> list[int] | None:
        after = free.copy()
        for needed in self.needs[place]:
            after[needed] -= 1
            if after[needed] < 0:
                return None
        after[place] += 1
        return after

    def _finished(self, hand: Counts, free: list[int], built: tuple[int, ...], future: float) -> Plan:
        points = sum(self.cards[place].points for place in built)
        builds = tuple(self.names[place] for place in built)
        if not future:
            return Plan(points, points, builds, ())
        left = [place for place, count in enumerate(hand) if count for _ in range(count - built.count(place))]
        hope, keeps = self.keeping(left, free)
        # Each further copy of a free card is less likely to find a use.
        hope += sum(self.promise[place] * (2 - 2 * 0.5**count) for place, count in enumerate(free) if count)
        return Plan(points + future * hope, points, builds, keeps)

    def keeping(self, hand: list[int], free: list[int]) -> tuple[float, tuple[str, ...]]:
        """The cards most likely to pay next round, one after the other, and what they promise."""
        hand, stock = hand.copy(), [float(count) for count in free]
        total, keeps = 0.0, []
        for _ in range(min(self.keep, len(hand))):
            hope, chance, place = max(self._prospect(place, stock) for place in hand)
            total += max(hope, 0.0)
            keeps.append(self.names[place])
            hand.remove(place)
            stock[place] += chance
            for needed in self.needs[place]:
                stock[needed] = max(stock[needed] - chance, 0.0)
        return total, tuple(keeps)

    def _prospect(self, place: int, stock: list[float]) -> tuple[float, float, int]:
        card, needs = self.cards[place], self.needs[place]
        if card.attack:
            return -card.points, 1.0, place
        chance = self._chance(place, stock)
        # The promise of a requirement that is already free has been counted once.
        spent = sum(self.promise[each] * min(stock[each], 1.0) for each in needs)
        gain = PATIENCE * (card.points + self.promise[place] - spent)
        return chance * gain, chance, place

    def _chance(self, place: int, stock: list[float]) -> float:
        """Roughly, how likely the card's requirements are to be there by the end of the next round."""
        chance = 1.0
        for needed in self.needs[place]:
            there = stock[needed]
            if there < 1:
                chance *= there + (1 - there) * self.drawn[needed] * self._chance(needed, stock)
        return chance


def _merit(plan: Plan) -> tuple[float, int]:
    return plan.worth, plan.points


planner_for = lru_cache(maxsize=8)(Planner)
