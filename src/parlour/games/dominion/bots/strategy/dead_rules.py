"""Finding rules that are well formed and can never fire."""

from collections.abc import Iterator

from parlour.games.dominion.bots.strategy.language import parts_of
from parlour.games.dominion.bots.strategy.options import words_of
from parlour.games.dominion.bots.strategy.rules import (
    AND,
    LESS,
    UNEQUAL,
    Expression,
    Number,
    Operation,
    Rule,
    Term,
    operate,
)

_COUNTS = range(10**6)
_POINTS = range(-(10**6), 10**6)
_RANGES = {
    "": range(1),
    "score": _POINTS,
    "rival_score": _POINTS,
    "lead": _POINTS,
    "buying": range(2),
    "resolving": range(2),
    "players": range(2, 7),
}


def dead_rules(rules: list[Rule]) -> Iterator[tuple[Rule, str]]:
    """Each such rule of one list, and why."""
    seen: dict[object, set[frozenset[object]]] = {}
    for rule in rules:
        clauses = _clauses(rule.condition)
        shapes = frozenset(map(_shape, clauses))
        earlier = seen.setdefault((rule.group.name, words_of(rule.option)), set())
        if _impossible(clauses):
            yield rule, "its condition cannot hold"
        elif any(other <= shapes for other in earlier):
            yield rule, f"an earlier rule for {rule.group.name} always applies first"
        earlier.add(shapes)


def _clauses(condition: Expression | None) -> list[Expression]:
    """The parts that must all hold."""
    if isinstance(condition, Operation) and condition.operator == AND:
        return _clauses(condition.left) + _clauses(condition.right)
    return [] if condition is None else [condition]


def _shape(expression: Expression) -> object:
    if isinstance(expression, Operation):
        return expression.operator, _shape(expression.left), _shape(expression.right)
    if isinstance(expression, Term):
        return expression.name, expression.group.name
    assert isinstance(expression, Number)
    return expression.number


def _impossible(clauses: list[Expression]) -> bool:
    """Whether some term has no value that suits all the clauses that concern it alone."""
    by_term: dict[tuple[str, str], list[Expression]] = {}
    for clause in clauses:
        terms = _terms(clause)
        if len(terms) <= 1:
            by_term.setdefault(terms.pop() if terms else ("", ""), []).append(clause)
    return not all(_can_hold(its, _RANGES.get(name, _COUNTS)) for (name, _), its in by_term.items())


def _terms(expression: Expression) -> set[tuple[str, str]]:
    return {(part.name, part.group.name) for part in parts_of(expression) if isinstance(part, Term)}


def _can_hold(clauses: list[Expression], values: range) -> bool:
    """Of many values, only those beside a bound need trying; clauses that are no plain bound are let pass."""
    tried = set(values[:5])
    if len(values) > len(tried):
        bounds = {clause: bound for clause in clauses if (bound := _bound(clause)) is not None}
        tried |= {int(bound) + step for bound in bounds.values() for step in (-1, 0, 1)}
        clauses = list(bounds)
    return any(value in values and all(_value(clause, value) for clause in clauses) for value in tried)


def _bound(clause: Expression) -> float | None:
    """The number with which a clause compares a bare term."""
    if isinstance(clause, Operation) and LESS <= clause.operator <= UNEQUAL:
        for term, other in ((clause.left, clause.right), (clause.right, clause.left)):
            if isinstance(term, Term) and not _terms(other) and abs(bound := _value(other, 0)) < _COUNTS.stop:
                return bound
    return None


def _value(expression: Expression, count: int) -> float:
    if isinstance(expression, Operation):
        return operate(expression.operator, _value(expression.left, count), _value(expression.right, count))
    return expression.number if isinstance(expression, Number) else float(count)
