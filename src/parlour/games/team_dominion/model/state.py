# parlour: compiled
"""What a team game keeps beyond a game of Dominion."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import EVENT, Card
from parlour.games.dominion.model.state import DominionState
from parlour.games.team_dominion.model.house_rules import HouseRules

TEAMS: Final = ((0, 2), (1, 3))
TRANSIT: Final = "transit"
"""Where a passed card is set aside. It is the passer's until it is delivered or stolen."""


def team_of(seat: int) -> int:
    return seat % 2


def mate_of(seat: int) -> int:
    return (seat + 2) % 4


@mypyc_attr(serializable=True)
class TeamState(DominionState):
    rules: HouseRules
    owed: tuple[tuple[int, str], ...] = ()
    """The next-turn costs that are not yet applied, each with its payer."""
    slates_used: tuple[int, ...] = ()
    """The teams that have had their Clean Slate."""

    # The rest is as here between turns.
    kept: tuple[Cost, ...] = ()
    """The prices that the active player has paid this turn for cards that they kept, but for those that are
    within another. With Potions and Debt there may be no single highest."""
    own_actions: int = 1
    own_buys: int = 1
    """Whether the Action and the Buy with which the turn began are unspent. They are the first to go."""
    has_claimed: bool = False
    commanded: bool = False
    """Whether a claimed Duration is playing another card, whose gains may not go back either."""
    passes: bool = False
    """Whether the active player ended the Buy phase by announcing a pass."""

    def copy(self) -> TeamState:
        twin = super().copy()
        twin.rules, twin.owed, twin.slates_used = self.rules, self.owed, self.slates_used
        twin.kept, twin.has_claimed = self.kept, self.has_claimed
        twin.own_actions, twin.own_buys = self.own_actions, self.own_buys
        return twin

    def forget_turn(self) -> None:
        super().forget_turn()
        self.kept, self.own_actions, self.own_buys = (), 1, 1
        self.has_claimed = self.passes = False

    @property
    def kept_price(self) -> int | None:
        """The most coins in the price of a card that was bought and kept this turn."""
        return max([price.coins for price in self.kept]) if self.kept else None

    def may_give_bought(self, card: Card) -> bool:
        price = self.price(card)
        return not card.has(EVENT) and any(price.within(kept) for kept in self.kept)

    def keep_bought(self, card: Card) -> None:
        if not self.may_give_bought(card):
            price = self.price(card)
            self.kept = (*[kept for kept in self.kept if not kept.within(price)], price)

    def settle_debt(self, seat: int, cost: str) -> bool:
        """Whether a seat owed this cost, which it then no longer does."""
        if not self.owed or (seat, cost) not in self.owed:
            return False
        self.owed = tuple(each for each in self.owed if each != (seat, cost))
        return True

    def deck_size(self, seat: int) -> int:
        return min(super().deck_size(seat), super().deck_size(mate_of(seat)))

    def land_size(self, seat: int) -> int:
        if not self.rules.silk_road_counts_victory_cards:
            return self.deck_size(seat)
        return min(super().land_size(seat), super().land_size(mate_of(seat)))
