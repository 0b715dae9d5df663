"""Reading a rule such as `Smithy if owned(Smithy) < owned(Treasure) / 11`."""

import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cache, lru_cache, reduce
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedInput, UnexpectedToken, v_args

from parlour.games.dominion.bots.strategy import rules, terms
from parlour.games.dominion.bots.strategy.opening import NOTHING, Opening
from parlour.games.dominion.bots.strategy.options import words_of
from parlour.games.dominion.bots.strategy.rules import Expression, Number, Operation, Rule, Term
from parlour.games.dominion.bots.strategy.terms import Group, Measure
from parlour.games.dominion.components.catalogue import CARDS, CATALOGUE, LANDSCAPES, MIXED, find_card, key
from parlour.games.dominion.model import tokens
from parlour.games.dominion.model.pieces import ACTION, LANDSCAPE, TYPE_NAMES, Card
from parlour.kernel.errors import ParlourError, quoted, suggestion

LONGEST_RULE = 1000
DEEPEST_NESTING = 20
MOST_OPERATIONS = 100

_GRAMMAR = r"""
?start: either
?either: both ("or"i both)*
?both: negation ("and"i negation)*
?negation: "not"i negation -> denial | comparison
?comparison: sum (COMPARE sum)*
?sum: product (ADD product)* -> chain
?product: atom (MULTIPLY atom)* -> chain
?atom: NUMBER -> number | ADD atom -> signed | NAME ["(" CARD ")"] -> term | "(" either ")"

COMPARE: "<=" | ">=" | "==" | "!=" | "<" | ">" | "="
ADD: "+" | "-"
MULTIPLY: "*" | "/"
NUMBER: /[0-9]{1,15}(\.[0-9]+)?/
NAME: /[a-z_]+/i
CARD: /[^()]+/
%ignore /\s+/
"""
_OPERATORS = {
    "<": rules.LESS,
    "<=": rules.AT_MOST,
    ">": rules.MORE,
    ">=": rules.AT_LEAST,
    "==": rules.EQUAL,
    "=": rules.EQUAL,
    "!=": rules.UNEQUAL,
    "+": rules.PLUS,
    "-": rules.MINUS,
    "*": rules.TIMES,
    "/": rules.OVER,
}
_TYPOGRAPHY = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "–": "-", "×": "*", "÷": "/"})

OF_CARDS: dict[str, Measure] = {
    "owned": terms.owned,
    "rivals_own": terms.rivals_own,
    "supply": terms.supply,
    "hand": terms.hand,
    "in_play": terms.in_play,
    "resolving": terms.resolving,
}
PLAIN: dict[str, Measure] = {
    "cards": terms.cards,
    "rival_cards": terms.rival_cards,
    "money": terms.money,
    "undrawn": terms.undrawn,
    "hand_size": terms.hand_size,
    "coins": terms.coins,
    "buys": terms.buys,
    "actions": terms.actions,
    "buying": terms.buying,
    "turn": terms.turn,
    "players": terms.players,
    "score": terms.score,
    "rival_score": terms.rival_score,
    "lead": terms.lead,
    "empty_piles": terms.empty_piles,
    "smallest_pile": terms.smallest_pile,
    "gains_to_end": terms.gains_to_end,
}
FIRST_TERMS = frozenset([*OF_CARDS, *PLAIN])
"""Those of format 1."""
OF_CARDS |= {
    "deck": terms.deck,
    "discard": terms.discard,
    "gained": terms.gained,
    "cost": terms.cost,
    "bought": terms.bought,
    "aside": terms.aside,
    "tavern": terms.tavern,
    "inherited": terms.inherited,
    "points_on": terms.points_on,
    "card_token": terms.token_on(tokens.PLUS_CARD),
    "action_token": terms.token_on(tokens.PLUS_ACTION),
    "buy_token": terms.token_on(tokens.PLUS_BUY),
    "coin_token": terms.token_on(tokens.PLUS_COIN),
    "cost_token": terms.token_on(tokens.CHEAPER),
    "trashing_token": terms.token_on(tokens.TRASHING),
}
PLAIN |= {
    "deck_size": terms.deck_size,
    "discard_size": terms.discard_size,
    "gains": terms.gains,
    "potions": terms.potions,
    "debt": terms.debt,
    "coffers": terms.coffers,
    "victory_tokens": terms.victory_tokens,
    "journey": terms.journey,
    "minus_card": terms.minus_card,
    "minus_coin": terms.minus_coin,
    "money_aside": terms.money_aside,
}
_NO_CARDS = Group("", [])


def _actions(card: Card) -> int:
    return card.actions + card.gist.actions


_ROLES: dict[str, Callable[[Card], bool]] = {
    "Terminal": lambda card: card.has(ACTION) and _actions(card) == 0,
    "Cantrip": lambda card: card.has(ACTION) and card.actions > 0 and card.cards > 0,
    "Splitter": lambda card: card.has(ACTION) and _actions(card) > 1,
    "Trasher": lambda card: card.gist.trashes > 0,
}


@cache
def _groups() -> dict[str, Group]:
    named = {**CARDS, **LANDSCAPES}
    cards = list(named.values())
    kinds = [Group(name, [card for card in cards if card.has(bit)]) for bit, name in TYPE_NAMES.items()]
    kinds += [Group(name, list(filter(fits, CARDS.values()))) for name, fits in _ROLES.items()]
    groups = {key(group.name + ending): group for group in kinds for ending in ("", "s")}
    piles = {name: Group(pile.name, list(pile.kin)) for name, pile in MIXED.items()}
    return piles | groups | {name: Group(card.name, [card]) for name, card in named.items()}


def find_group(name: str) -> Group | None:
    card = find_card(name)
    return _groups().get(key(card or name))


def near_names(name: str) -> list[str]:
    """The names of which this one may be a slip of the pen, and not merely the least unlike."""
    return get_close_matches(name[:80].title(), {group.name for group in _groups().values()}, 1, 0.8)


def _hint(name: str) -> str:
    if re.search(r"[<>=(]", name):
        return " A rule is written 'Card' or 'Card if condition'."
    if re.search(r"[,;]", name):
        return " Give each rule its own quotes."
    return suggestion(name.strip(), (group.name for group in _groups().values()))


def group_named(name: str) -> Group:
    group = find_group(name)
    if group is None:
        raise ParlourError(f"There is no card {quoted(name.strip())}.{_hint(name)}")
    return group


@v_args(inline=True)
class _Builder(Transformer[Token, Expression]):
    def number(self, digits: str) -> Expression:
        return Number(float(digits))

    def signed(self, sign: str, operand: Expression) -> Expression:
        return Operation(_OPERATORS[sign], Number(0.0), operand)

    def term(self, word: str, argument: str | None) -> Expression:
        name = word.casefold()
        if name in OF_CARDS and argument is not None:
            return Term(name, OF_CARDS[name], group_named(argument))
        if name in PLAIN and argument is None:
            return Term(name, PLAIN[name], _NO_CARDS)
        if name in OF_CARDS:
            raise ParlourError(f"'{name}' needs a card, as in {name}(Gold).")
        if name in PLAIN:
            raise ParlourError(f"'{name}' takes no card.")
        hint = suggestion(name, [*OF_CARDS, *PLAIN])
        if group := find_group(name):
            hint = f" To count that card, write owned({group.name})."
        raise ParlourError(f"A condition cannot ask for {quoted(str(word))}.{hint}")

    def chain(self, left: Expression, *rest: Any) -> Expression:
        for sign, right in zip(rest[::2], rest[1::2], strict=True):
            left = Operation(_OPERATORS[sign], left, right)
        return left

    def comparison(self, *parts: Any) -> Expression:
        return self.both(*(self.chain(*parts[place : place + 3]) for place in range(0, len(parts) - 1, 2)))

    def denial(self, operand: Expression) -> Expression:
        return Operation(rules.EQUAL, operand, Number(0.0))

    def both(self, *parts: Expression) -> Expression:
        return reduce(lambda left, right: Operation(rules.AND, left, right), parts)

    def either(self, *parts: Expression) -> Expression:
        return reduce(lambda left, right: Operation(rules.OR, left, right), parts)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", transformer=_Builder())


def parts_of(expression: Expression | None) -> Iterator[Expression]:
    """An expression and all that it is made of."""
    waiting = [] if expression is None else [expression]
    while waiting:
        part = waiting.pop()
        yield part
        if isinstance(part, Operation):
            waiting += [part.right, part.left]


def _check_nesting(text: str) -> None:
    depth = 0
    for sign in text:
        depth += (sign == "(") - (sign == ")")
        if depth > DEEPEST_NESTING:
            raise ParlourError(f"A condition may nest brackets {DEEPEST_NESTING} deep at most.")


@lru_cache(maxsize=4096)
def _condition(text: str) -> Expression:
    _check_nesting(text)
    try:
        condition: Any = _parser().parse(text)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedCharacters) or (isinstance(error, UnexpectedToken) and error.token):
            rest = quoted(text[error.pos_in_stream :])
            raise ParlourError(f"The condition {quoted(text)} makes no sense from {rest} on.") from None
        raise ParlourError(f"The condition {quoted(text)} stops short.") from None
    # Counted as they are worked out, since a chained comparison uses its middle twice.
    operations = (part for part in parts_of(condition) if isinstance(part, Operation))
    if any(count >= MOST_OPERATIONS for count, _ in enumerate(operations)):
        raise ParlourError(f"A condition may hold {MOST_OPERATIONS} operations at most.")
    assert isinstance(condition, Expression)
    return condition


def read_rule(text: str, line: int = 0) -> Rule:
    text, name, condition = _parts(text)
    return Rule(text, group_named(name), None if condition is None else _condition(condition), line)


def read_choice(text: str, line: int = 0) -> Rule:
    """A rule such as `Steward: trash if hand(Curse) > 0`."""
    text, head, condition = _parts(text)
    name, _, option = head.partition(":")
    if not words_of(option):
        raise ParlourError(f'A choice is written as in "Steward: cards if actions > 0", not {quoted(text)}.')
    group = group_named(name)
    return Rule(text, group, None if condition is None else _condition(condition), line, option.strip())


def _parts(text: str) -> tuple[str, str, str | None]:
    """A rule as a tidy whole, and what stands before and after its `if`."""
    if len(text) > LONGEST_RULE:
        raise ParlourError(f"A rule may be {LONGEST_RULE} characters long at most.")
    text = " ".join(text.translate(_TYPOGRAPHY).split())
    name, *condition = re.split(r"\bif\b", text, maxsplit=1, flags=re.IGNORECASE)
    if not key(name):
        raise ParlourError(f"The rule {quoted(text)} names no card.")
    return text, name, condition[0].strip() if condition else None


def read_opening(text: str, line: int = 0) -> Opening:
    """`Militia / Silver`, `Witch / nothing`, or `Chapel` alone, which leaves the other hand to the rules."""
    names = [name.strip() for name in re.split(r"[/,]", text[:LONGEST_RULE])]
    if len(names) > 2 or not all(names):
        raise ParlourError(f'An opening is two cards, as in "Militia / Silver", not {quoted(text)}.')
    cards = []
    for name in names:
        if key(name) not in (NOTHING, "any"):
            card = find_card(name) or group_named(name).only
            if card is None or card.role == LANDSCAPE:
                raise ParlourError(f"An opening names cards of the Supply, and {quoted(name)} is none.")
            cards.append(card)
    return Opening(cards, len(names) == 2 and "any" not in map(key, names), line)


CATALOGUE.on_change(_groups.cache_clear)
CATALOGUE.on_change(_condition.cache_clear)
