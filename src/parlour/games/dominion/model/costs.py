# parlour: compiled
"""A cost has three parts, so two costs may be neither equal, nor one below the other."""

from __future__ import annotations

from typing import Final


class Cost:
    def __init__(self, coins: int = 0, potions: int = 0, debt: int = 0) -> None:
        self.coins: Final = coins
        self.potions: Final = potions
        self.debt: Final = debt
        self.only_coins: Final = potions == 0 and debt == 0

    def within(self, limit: Cost) -> bool:
        """Whether no part exceeds the limit's."""
        return self.coins <= limit.coins and self.potions <= limit.potions and self.debt <= limit.debt

    def below(self, other: Cost) -> bool:
        return self.within(other) and not other.within(self)

    def plus(self, coins: int) -> Cost:
        """The coins may fall below 0, and then no card is within this cost."""
        return Cost(self.coins + coins, self.potions, self.debt)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cost) and self.within(other) and other.within(self)

    def __hash__(self) -> int:
        return hash((self.coins, self.potions, self.debt))

    def __repr__(self) -> str:
        return f"Cost({self.coins}, {self.potions}, {self.debt})"

    def __str__(self) -> str:
        parts = [f"${self.coins}"] if self.coins or self.only_coins else []
        if self.potions:
            parts.append("a Potion" if self.potions == 1 else f"{self.potions} Potions")
        if self.debt:
            parts.append(f"{self.debt} Debt")
        return " and ".join(parts)


def as_cost(cost: int | Cost) -> Cost:
    """A bare number has no Potions and no Debt."""
    return cost if isinstance(cost, Cost) else Cost(cost)
