# parlour: compiled
"""Rules, and their conditions as trees that work themselves out."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.bots.strategy.terms import Group, Measure, Seat

AND: Final = 0
OR: Final = 1
LESS: Final = 2
AT_MOST: Final = 3
MORE: Final = 4
AT_LEAST: Final = 5
EQUAL: Final = 6
UNEQUAL: Final = 7
PLUS: Final = 8
MINUS: Final = 9
TIMES: Final = 10
OVER: Final = 11

_ENDLESS: Final = 1e18


class Expression:
    def value(self, you: Seat) -> float:
        raise NotImplementedError


class Number(Expression):
    def __init__(self, number: float) -> None:
        self.number = number

    def value(self, you: Seat) -> float:
        return self.number


class Term(Expression):
    def __init__(self, name: str, measure: Measure, group: Group) -> None:
        self.name: Final = name
        self.measure: Final = measure
        self.group: Final = group

    def value(self, you: Seat) -> float:
        return float(self.measure(you, self.group))


class Operation(Expression):
    def __init__(self, operator: int, left: Expression, right: Expression) -> None:
        self.operator: Final = operator
        self.left: Final = left
        self.right: Final = right

    def value(self, you: Seat) -> float:
        left = self.left.value(you)
        if self.operator == AND and not left:
            return 0.0
        if self.operator == OR and left:
            return 1.0
        return operate(self.operator, left, self.right.value(you))


def operate(operator: int, left: float, right: float) -> float:
    """Truth is 1, and falsehood 0."""
    if operator == LESS:
        holds = left < right
    elif operator == AT_MOST:
        holds = left <= right
    elif operator == MORE:
        holds = left > right
    elif operator == AT_LEAST:
        holds = left >= right
    elif operator == EQUAL:
        holds = left == right
    elif operator == UNEQUAL:
        holds = left != right
    elif operator == AND:
        holds = left != 0 and right != 0
    elif operator == OR:
        holds = left != 0 or right != 0
    elif operator == PLUS:
        return left + right
    elif operator == MINUS:
        return left - right
    elif operator == TIMES:
        return left * right
    else:
        # A count of nothing must not stop a game: "one Smithy per Gold" is asked before any Gold is owned.
        return left / right if right else left * _ENDLESS
    return 1.0 if holds else 0.0


class Rule:
    """A card, or a type of cards, and when to choose it. `line` is its place in its file, if it has one.

    With the words of an `option`, it says what to answer when that card asks.
    """

    def __init__(
        self, text: str, group: Group, condition: Expression | None, line: int, option: str = ""
    ) -> None:
        self.option: Final = option
        self.text: Final = text
        self.group: Final = group
        self.condition: Final = condition
        self.line: Final = line

    def holds(self, you: Seat) -> bool:
        return self.condition is None or self.condition.value(you) != 0
