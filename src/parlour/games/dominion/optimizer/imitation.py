"""Watching the expert play a kingdom, and writing down what it buys as a list of rules.

The list is grown from the top: the next rule is the one that is most often right about the purchases that no
earlier rule would have decided.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour.authoring import Ask, DirectBot, seeded
from parlour.games.dominion.bots.strategy.language import read_rule
from parlour.games.dominion.bots.strategy.opening import Opening
from parlour.games.dominion.bots.strategy.rules import Expression
from parlour.games.dominion.bots.strategy.terms import Seat
from parlour.games.dominion.components.catalogue import card_named
from parlour.games.dominion.model.pieces import ACTION, EVENT, Card, Move
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.optimizer import plans
from parlour.games.dominion.optimizer.plans import RANGES, Clause, Gene, Plan, gene, tidied
from parlour.games.dominion.optimizer.recipes import Recipe
from parlour.games.dominion.optimizer.trials import setup_in
from parlour.games.dominion.rules.questions import BuyPhase
from parlour.kernel.direct_bot import play_direct

_Compare = Callable[[Any, Any], Any]
_FORMS: dict[str, tuple[str, _Compare]] = {
    plans.ROOM: ("owned(Terminal) - owned(Splitter)", np.less),
    plans.CROWDED: ("owned(Splitter) - owned(Terminal)", np.less),
    plans.LATE: ("gains_to_end", np.less_equal),
    plans.EARLY: ("gains_to_end", np.greater),
    plans.RICH: ("money", np.greater),
    plans.AFTER: ("turn", np.greater),
    plans.BEFORE: ("turn", np.less_equal),
    plans.BUILT: ("owned(Action)", np.greater_equal),
    plans.SHORT: ("coins", np.less_equal),
}
"""The forms of clause that do not name their card, each as a measure and how it is compared with a number."""
_MOST_RULES = 16
_DOUBTS = (0.004, 0.015, 0.04)
_FALLBACK = (gene("Province", plans.LATE, 6), gene("Gold"), gene("Silver"))
_LEAST_PRECISION = 0.15
_NEEDLESS = 0.002
"""The part of the purchases that a rule must put right."""
_COST_OF_A_CLAUSE = 0.03


class Purchase(NamedTuple):
    """A Buy after the opening. The lists follow `on_sale`, and `measures` the forms."""

    pile: int
    """-1 for none."""
    affordable: list[bool]
    owned: list[int]
    measures: list[float]


class Watched(NamedTuple):
    purchases: list[Purchase]
    openings: list[str]


def on_sale(state: DominionState) -> list[Card]:
    """The Supply's piles, and then the Events."""
    return [pile.card for pile in state.layout.piles] + state.layout.extras.events


@cache
def _measures() -> list[Expression]:
    conditions = (read_rule(f"Gold if {measure}").condition for measure, _ in _FORMS.values())
    return [condition for condition in conditions if condition is not None]


class _Watcher(DirectBot):
    def __init__(self, bot: DirectBot) -> None:
        self.bot = bot
        self.purchases: list[Purchase] = []
        self.opening: list[Card] = []

    def answer(self, state: Any, ask: Ask) -> object:
        move = self.bot.answer(state, ask)
        if isinstance(ask, BuyPhase) and isinstance(move, Move) and move.verb in ("buy", "end"):
            you, card, wares = Seat(state, ask.seat), move.card, on_sale(state)
            pile = None if card is None else state.layout.pile_of(card)
            if you.zones.turns > 2:
                tops = map(state.top, range(len(state.supply)))
                affordable = [top is not None and ask.can_buy(top) for top in tops]
                affordable += [event in ask.events() for event in state.layout.extras.events]
                owned = [you.zones.count(each) for each in wares]
                measures = [measure.value(you) for measure in _measures()]
                place = -1 if pile is None else wares.index(pile)
                self.purchases.append(Purchase(place, affordable, owned, measures))
            elif card is not None and pile is not None and not card.has(EVENT):
                self.opening.append(card if pile.split else pile)
        return move


def watch(task: tuple[str, str, range]) -> Watched:
    """The expert against itself at a table, in the numbered games of a series."""
    table, series, numbers = task
    setup, watched = setup_in(table), Watched([], [])
    expert: Any = setup.game.expert()(0)
    for number in numbers:
        watchers = [_Watcher(expert) for _ in range(setup.players)]
        play_direct(setup, seeded(number, series), list(watchers))
        for each in watchers:
            watched.purchases.extend(each.purchases)
            watched.openings.append(Opening(each.opening[:2], True).text())
    return watched


def imitations(seen: Sequence[Watched], piles: Sequence[str]) -> list[Recipe]:
    """Lists from the finer to the broader, with the openings that it bought most.

    A list gets into decks that the expert never has, so each also comes with plain money to fall back on.
    """
    purchases = [purchase for each in seen for purchase in each.purchases]
    usual = [text for text, _ in Counter(text for each in seen for text in each.openings).most_common()]
    rich = next((text for text in usual if _is_rich(text)), "")
    plain = next((text for text in usual if not _is_rich(text)), "")
    vocabularies = ([form for form in _FORMS if form != plans.SHORT], list(_FORMS)) if purchases else ()
    fitted = [_fitted(purchases, piles, doubt, forms) for forms in vocabularies for doubt in _DOUBTS]
    fitted += [tidied((*plan, *_FALLBACK)) for plan in fitted]
    return [Recipe(plan, rich, plain) for plan in dict.fromkeys(fitted) if plan]


def _is_rich(text: str) -> bool:
    first = text.split(" / ")[0]
    return first != "nothing" and card_named(first).outlay > 4


def _fitted(purchases: list[Purchase], piles: Sequence[str], doubt: float, forms: Sequence[str]) -> Plan:
    """Each rule is presumed wrong about this part of all purchases, which favours rules that apply often."""
    chosen, affordable, owned, measures = (np.array(column) for column in zip(*purchases, strict=True))
    clauses = [Clause(form, n) for form in (plans.FEWER, *forms) for n in _numbers(form)]
    columns = {
        form: (measures[:, place], compare) for place, (form, (_, compare)) in enumerate(_FORMS.items())
    }
    truths = []
    for pile, name in enumerate(piles):
        columns[plans.FEWER] = owned[:, pile], np.less
        truth = np.stack([columns[form][1](columns[form][0], n) for form, n in clauses], axis=1)
        if not card_named(name).has(ACTION):
            truth[:, [form in (plans.ROOM, plans.CROWDED) for form, _ in clauses]] = False
        truths.append(truth)
    left, rules = np.ones(len(chosen), bool), list[tuple[Gene, int, NDArray[np.bool_]]]()
    while len(rules) < 3 * _MOST_RULES:
        found = [
            _best_rule(truth, left & affordable[:, pile], chosen == pile, doubt * len(chosen))
            for pile, truth in enumerate(truths)
        ]
        pile = max(range(len(piles)), key=lambda each: found[each][0])
        precision, places, covered = found[pile]
        if precision < _LEAST_PRECISION:
            break
        applies = affordable[:, pile] & truths[pile][:, places].all(axis=1)
        rules.append((Gene(piles[pile], tuple(clauses[place] for place in places)), pile, applies))
        left &= ~covered
    return tidied(_pruned(rules, chosen))


def _pruned(rules: list[tuple[Gene, int, NDArray[np.bool_]]], chosen: NDArray[Any]) -> Plan:
    """Without the rules that matter least. Each has its pile, and where it applies."""

    def right(places: list[int]) -> int:
        bought = np.full(len(chosen), -1)
        for _, pile, applies in (rules[place] for place in reversed(places)):
            bought[applies] = pile
        return int((bought == chosen).sum())

    kept = list(range(len(rules)))
    while kept:
        rest = max(([each for each in kept if each != place] for place in kept), key=right)
        if len(kept) <= _MOST_RULES and right(kept) - right(rest) > _NEEDLESS * len(chosen):
            break
        kept = rest
    return tuple(rules[place][0] for place in kept)


def _numbers(form: str) -> range:
    return range(RANGES[form][0], RANGES[form][1] + 1)


def _best_rule(
    truth: NDArray[np.bool_], covered: NDArray[np.bool_], right: NDArray[np.bool_], doubt: float
) -> tuple[float, list[int], NDArray[np.bool_]]:
    """Its precision, its clauses, and the purchases that it decides."""
    best, places = float((covered & right).sum() / (covered.sum() + doubt)), list[int]()
    for cost in (_COST_OF_A_CLAUSE, 2 * _COST_OF_A_CLAUSE):
        precisions = truth[covered & right].sum(0) / (truth[covered].sum(0) + doubt) - cost
        place = int(precisions.argmax())
        if precisions[place] <= best:
            break
        best, places, covered = float(precisions[place]), [*places, place], covered & truth[:, place]
    return best, places, covered
