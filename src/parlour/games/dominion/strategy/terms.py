"""What a condition can ask about. Each term is a function of the player, and of the cards that it names."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

from parlour.games.dominion.card import Card, count_of
from parlour.games.dominion.heuristic import standing
from parlour.games.dominion.mover import Mover
from parlour.games.dominion.state import BUY_PHASE


class Group:
    """The cards that a name stands for: one card, or all of a type."""

    def __init__(self, name: str, cards: list[Card]) -> None:
        self.name: Final = name
        self.cards: Final = cards
        self.only: Final = cards[0] if len(cards) == 1 else None
        self._members: Final = [False] * (max([card.number for card in cards], default=-1) + 1)
        for card in cards:
            self._members[card.number] = True

    def has(self, card: Card) -> bool:
        return card.number < len(self._members) and self._members[card.number]

    def among(self, cards: list[Card]) -> int:
        if self.only is not None:
            return count_of(cards, self.only)
        count = 0
        for card in cards:
            if self.has(card):
                count += 1
        return count


Measure: TypeAlias = Callable[[Mover, Group], int]


def owned(you: Mover, group: Group) -> int:
    return group.among(you.zones.owned()) if group.only is None else you.zones.count(group.only)


def rivals_own(you: Mover, group: Group) -> int:
    return sum([group.among(cards) for cards in standing.rivals_cards(you.state, you.seat)])


def supply(you: Mover, group: Group) -> int:
    state = you.state
    if group.only is not None:
        return state.left(group.only)
    return sum([standing.pile_size(state, card) for card in state.on_offer() if group.has(card)])


def hand(you: Mover, group: Group) -> int:
    return group.among(standing.unpicked(you.zones))


def in_play(you: Mover, group: Group) -> int:
    return group.among([played.card for played in you.zones.in_play])


def resolving(you: Mover, group: Group) -> int:
    card = you.state.resolving
    return 1 if card is not None and group.has(card) else 0


def cards(you: Mover, _: Group) -> int:
    return len(you.zones.owned())


def rival_cards(you: Mover, _: Group) -> int:
    return len(you.state.zones[(you.seat + 1) % you.state.players].owned())


def money(you: Mover, _: Group) -> int:
    total = 0
    for card in you.zones.owned():
        total += card.coins
    return total


def undrawn(you: Mover, _: Group) -> int:
    return len(you.zones.deck) + len(you.zones.discard) + len(you.zones.buried)


def hand_size(you: Mover, _: Group) -> int:
    return len(standing.unpicked(you.zones))


def coins(you: Mover, _: Group) -> int:
    return you.state.coins if you.state.active == you.seat else 0


def buys(you: Mover, _: Group) -> int:
    return you.state.buys if you.state.active == you.seat else 1


def actions(you: Mover, _: Group) -> int:
    return you.state.actions if you.state.active == you.seat else 1


def buying(you: Mover, _: Group) -> int:
    return 1 if you.state.active == you.seat and you.state.phase == BUY_PHASE else 0


def turn(you: Mover, _: Group) -> int:
    return you.zones.turns


def players(you: Mover, _: Group) -> int:
    return you.state.players


def score(you: Mover, _: Group) -> int:
    return you.state.score(you.seat)


def rival_score(you: Mover, _: Group) -> int:
    state = you.state
    return max([standing.known_score(state, seat, you.seat) for seat in standing.rivals(state, you.seat)])


def lead(you: Mover, group: Group) -> int:
    return score(you, group) - rival_score(you, group)


def empty_piles(you: Mover, _: Group) -> int:
    return you.state.empty_piles()


def smallest_pile(you: Mover, _: Group) -> int:
    return min([count for count in you.state.supply if count], default=0)


def gains_to_end(you: Mover, _: Group) -> int:
    return standing.gains_to_end(you.state)
