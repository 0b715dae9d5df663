# parlour: compiled
"""What a condition can ask about. Each term is a function of the player, and of the cards that it names."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

from mypy_extensions import mypyc_attr

from parlour.games.dominion.bots.heuristic import standing
from parlour.games.dominion.model import tokens
from parlour.games.dominion.model.pieces import Card
from parlour.games.dominion.model.state import BUY_PHASE, DominionState, as_known_to
from parlour.games.dominion.model.zones import TAVERN


@mypyc_attr(free_list_len=1)
class Seat:
    """The player whom a condition is about. Cards that they have picked for the trash count as `gone`."""

    def __init__(self, state: DominionState, seat: int) -> None:
        self.state: Final = state
        self.seat: Final = seat
        self.zones: Final = state.zones[seat]
        self.gone = False

    def owned(self) -> list[Card]:
        owned = self.zones.owned()
        if self.gone:
            for card in standing.picked(self.zones):
                owned.remove(card)
        return owned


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
        count = 0
        for card in cards:
            if self.has(card):
                count += 1
        return count


Measure: TypeAlias = Callable[[Seat, Group], int]


def owned(you: Seat, group: Group) -> int:
    return group.among(you.owned()) if group.only is None or you.gone else you.zones.count(group.only)


def rivals_own(you: Seat, group: Group) -> int:
    known = as_known_to(you.state, you.seat)
    return sum([group.among(known.zones[seat].owned()) for seat in standing.rivals(known, you.seat)])


def supply(you: Seat, group: Group) -> int:
    state = you.state
    if group.only is not None:
        return state.left(group.only)
    return sum([standing.pile_size(state, card) for card in state.on_offer() if group.has(card)])


def hand(you: Seat, group: Group) -> int:
    return group.among(standing.unpicked(you.zones))


def deck(you: Seat, group: Group) -> int:
    return group.among(you.zones.deck)


def discard(you: Seat, group: Group) -> int:
    return group.among(you.zones.discard) + group.among(you.zones.buried)


def cost(you: Seat, group: Group) -> int:
    """Of a type, the least in the Supply."""
    state = you.state
    if group.only is not None:
        return state.cost(group.only)
    return min([state.cost(card) for card in state.on_offer() if group.has(card)], default=0)


def in_play(you: Seat, group: Group) -> int:
    return group.among([played.card for played in you.zones.in_play])


def resolving(you: Seat, group: Group) -> int:
    card = you.state.resolving
    return 1 if card is not None and group.has(card) else 0


def gained(you: Seat, group: Group) -> int:
    return group.among(list(you.state.gained_now)) if you.state.active == you.seat else 0


def bought(you: Seat, group: Group) -> int:
    return group.among(list(you.state.bought_events)) if you.state.active == you.seat else 0


def aside(you: Seat, group: Group) -> int:
    return group.among([each.card for each in you.zones.aside])


def tavern(you: Seat, group: Group) -> int:
    return group.among([each.card for each in you.zones.aside if each.where == TAVERN])


def inherited(you: Seat, group: Group) -> int:
    heirs = [card.name for card in you.state.layout.retypers]
    return group.among([each.card for each in you.zones.aside if each.where in heirs])


def points_on(you: Seat, group: Group) -> int:
    return sum([points for pile, points in you.state.pile_points.items() if _is_of(pile, group)])


def _is_of(pile: Card, group: Group) -> bool:
    return group.has(pile) or group.among(list(pile.kin)) > 0


def token_on(token: str) -> Measure:
    """Whether the player's token is on the pile of one of the cards."""

    def measure(you: Seat, group: Group) -> int:
        slot = you.zones.placed.get(token, -1)
        return 1 if slot >= 0 and _is_of(you.state.layout.piles[slot].card, group) else 0

    return measure


def cards(you: Seat, _: Group) -> int:
    return len(you.owned())


def rival_cards(you: Seat, _: Group) -> int:
    return len(you.state.zones[(you.seat + 1) % you.state.players].owned())


def money(you: Seat, _: Group) -> int:
    total = 0
    for card in you.owned():
        total += card.coins
    return total


def undrawn(you: Seat, _: Group) -> int:
    return len(you.zones.deck) + len(you.zones.discard) + len(you.zones.buried)


def deck_size(you: Seat, _: Group) -> int:
    return len(you.zones.deck)


def discard_size(you: Seat, _: Group) -> int:
    return len(you.zones.discard) + len(you.zones.buried)


def hand_size(you: Seat, _: Group) -> int:
    return len(standing.unpicked(you.zones))


def coins(you: Seat, _: Group) -> int:
    return you.state.coins if you.state.active == you.seat else 0


def gains(you: Seat, _: Group) -> int:
    return len(you.state.gained_now) if you.state.active == you.seat else 0


def potions(you: Seat, _: Group) -> int:
    return you.state.potions if you.state.active == you.seat else 0


def debt(you: Seat, _: Group) -> int:
    return you.zones.debt


def coffers(you: Seat, _: Group) -> int:
    return you.zones.coffers


def victory_tokens(you: Seat, _: Group) -> int:
    return you.zones.tokens


def journey(you: Seat, _: Group) -> int:
    return 0 if tokens.JOURNEY_DOWN in you.zones.markers else 1


def minus_card(you: Seat, _: Group) -> int:
    return 1 if tokens.MINUS_CARD in you.zones.markers else 0


def minus_coin(you: Seat, _: Group) -> int:
    return 1 if tokens.MINUS_COIN in you.zones.markers else 0


def money_aside(you: Seat, _: Group) -> int:
    return sum([each.card.coins for each in you.zones.aside])


def buys(you: Seat, _: Group) -> int:
    return you.state.buys if you.state.active == you.seat else 1


def actions(you: Seat, _: Group) -> int:
    return you.state.actions if you.state.active == you.seat else 1


def buying(you: Seat, _: Group) -> int:
    return 1 if you.state.active == you.seat and you.state.phase == BUY_PHASE else 0


def turn(you: Seat, _: Group) -> int:
    return you.zones.turns


def players(you: Seat, _: Group) -> int:
    return you.state.players


def score(you: Seat, _: Group) -> int:
    return you.state.score(you.seat)


def rival_score(you: Seat, _: Group) -> int:
    state = you.state
    return max([state.known_score(seat, you.seat) for seat in standing.rivals(state, you.seat)])


def lead(you: Seat, group: Group) -> int:
    return score(you, group) - rival_score(you, group)


def empty_piles(you: Seat, _: Group) -> int:
    return you.state.empty_piles()


def smallest_pile(you: Seat, _: Group) -> int:
    return min([count for count in you.state.supply if count], default=0)


def gains_to_end(you: Seat, _: Group) -> int:
    return standing.gains_to_end(you.state)
