"""A buy list in a form that can be bred: every change leaves a strategy that a person can read."""

from typing import NamedTuple

from parlour.games.dominion.bots.strategy.language import read_rule
from parlour.games.dominion.bots.strategy.model import Strategy
from parlour.games.dominion.bots.strategy.rules import Rule
from parlour.games.dominion.model import tokens


class Clause(NamedTuple):
    """A comparison, in which `{card}` and `{n}` stand for the rule's card and for a whole number."""

    form: str
    n: int


class Gene(NamedTuple):
    """One rule."""

    card: str
    clauses: tuple[Clause, ...] = ()

    def text(self) -> str:
        clauses = (clause.form.format(card=self.card, n=clause.n) for clause in self.clauses)
        condition = " and ".join(clause.replace("+ -", "- ").removesuffix(" + 0") for clause in clauses)
        return f"{self.card} if {condition}" if condition else self.card


Plan = tuple[Gene, ...]

FEWER = "owned({card}) < {n}"
ONE_IN = "owned({card}) < cards / {n}"
ROOM = "owned(Terminal) < owned(Splitter) + {n}"
CROWDED = "owned(Splitter) < owned(Terminal) + {n}"
LATE = "gains_to_end <= {n}"
EARLY = "gains_to_end > {n}"
RICH = "money > {n}"
AFTER = "turn > {n}"
BEFORE = "turn <= {n}"
BUILT = "owned(Action) >= {n}"
FLUSH = "coins >= {n}"
SHORT = "coins <= {n}"
BEHIND = "lead < {n}"
UNPLACED = {
    tokens.PLUS_CARD: "card_token(Action) < {n}",
    tokens.PLUS_ACTION: "action_token(Action) < {n}",
    tokens.PLUS_BUY: "buy_token(Action) < {n}",
    tokens.PLUS_COIN: "coin_token(Action) < {n}",
    tokens.CHEAPER: "cost_token(Action) < {n}",
    tokens.TRASHING: "trashing_token(Action) < {n}",
}
# For rules of trashing, of play and of a card's choices.
SPARE_MONEY = "money >= {n}"
ONLY_TERMINALS = "hand(Action) <= hand(Terminal) + {n}"
UNDRAWN = "undrawn > {n}"
SPARE_ACTIONS = "actions > {n}"
STUCK = "actions < hand(Action) + {n}"

RANGES = {
    FEWER: (1, 9),
    ONE_IN: (4, 24),
    ROOM: (0, 4),
    CROWDED: (-3, 2),
    LATE: (1, 9),
    EARLY: (1, 7),
    RICH: (8, 32),
    AFTER: (2, 20),
    BEFORE: (2, 16),
    BUILT: (1, 14),
    FLUSH: (3, 20),
    SHORT: (2, 7),
    BEHIND: (-6, 12),
    **dict.fromkeys(UNPLACED.values(), (1, 1)),
    SPARE_MONEY: (3, 14),
    ONLY_TERMINALS: (0, 0),
    UNDRAWN: (0, 6),
    SPARE_ACTIONS: (0, 1),
    STUCK: (-1, 1),
}
"""The least and the greatest number that makes sense in each form."""


def gene(card: str, form: str = "", n: int = 0) -> Gene:
    return Gene(card, (Clause(form, n),) if form else ())


def _covers(wide: Gene, narrow: Gene) -> bool:
    """Whether the first rule applies whenever the second does."""
    return wide.card == narrow.card and all(
        any(
            form == other.form and (n >= other.n if _eases(form) else n <= other.n)
            for other in narrow.clauses
        )
        for form, n in wide.clauses
    )


def _eases(form: str) -> bool:
    """Whether a greater number makes a clause of this form hold more often."""
    return "<" in form and form != ONE_IN


def tidied(plan: Plan) -> Plan:
    """Without the rules that an earlier one hides, or that the very next one includes."""
    kept: list[Gene] = []
    for rule in plan:
        if kept and _covers(rule, kept[-1]):
            kept.pop()
        if not any(_covers(other, rule) for other in kept):
            kept.append(rule)
    return tuple(kept)


def length(plan: Plan) -> int:
    return sum(1 + len(rule.clauses) for rule in plan)


def rules_of(plan: Plan) -> list[Rule]:
    return [read_rule(rule.text()) for rule in plan]


def strategy_of(plan: Plan, name: str = "", description: str = "") -> Strategy:
    """The heuristic plays the cards, so that the search is spent on what to buy."""
    sections = {"buy": rules_of(plan), "play": None, "discard": None}
    return Strategy(name, sections, description=description, careful=True, penultimate=True)


def merged(base: Plan, one: Plan, other: Plan) -> Plan:
    """With the rules that either has added to their common base, and without those that either dropped."""
    rules = [rule for rule in one if rule in other or rule not in base]
    for place, rule in enumerate(other):
        if rule not in base and rule not in rules:
            above = [rules.index(each) for each in other[:place] if each in rules]
            rules.insert(above[-1] + 1 if above else 0, rule)
    return tidied(tuple(rules))
