"""Making plans for a kingdom: the obvious ones to begin with, and then changes to those that did well."""

from collections.abc import Iterator
from itertools import product

from parlour.authoring import Rng
from parlour.games.dominion.bots.heuristic.evaluation import actions_of, is_dead, is_terminal
from parlour.games.dominion.components.catalogue import card_named
from parlour.games.dominion.model.pieces import ACTION, CURSE, EVENT, TREASURE, VICTORY, Card
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.optimizer import plans
from parlour.games.dominion.optimizer.drafts import Drafter
from parlour.games.dominion.optimizer.plans import RANGES, Clause, Gene, Plan, gene, tidied

MOST_RULES = 22
MOST_CLAUSES = 2


class Breeder:
    def __init__(self, state: DominionState, rng: Rng) -> None:
        self.rng = rng
        self.kingdom = list(state.layout.kingdom)
        self.events = list(state.layout.extras.events)
        piles = [pile.card for pile in state.layout.piles]
        basics = [card for card in piles if card not in self.kingdom and card.cost and not card.has(CURSE)]
        self.cards = {card.name: card for card in basics + self.kingdom + self.events}
        self.money = self._money()
        self._drafter = Drafter(rng, "Colony" in self.cards, self.kingdom)

    def _money(self) -> Plan:
        greening = [gene("Duchy", plans.LATE, 4), gene("Estate", plans.LATE, 2), gene("Gold")]
        if "Colony" in self.cards:
            top = [gene("Colony", plans.RICH, 22), gene("Province", plans.LATE, 6), gene("Platinum")]
            return (*top, *greening, gene("Silver"))
        return (gene("Province", plans.RICH, 14), *greening, gene("Duchy", plans.LATE, 5), gene("Silver"))

    def starters(self, drafts: int) -> list[Plan]:
        """Money alone, money with each card, rushes for each Victory card, and some drafts of engines."""
        found = [self.money]
        for card in self.kingdom:
            for most in (1, 2) if is_terminal(card) else (2, 9):
                found.append(self.added(self.money, gene(card.name, plans.FEWER, most)))
        found += self._rushes()
        found += (self.draft() for _ in range(drafts))
        return list(dict.fromkeys(map(tidied, found)))

    def added(self, plan: Plan, rule: Gene) -> Plan:
        """With the rule just above the first Treasure that is no dearer, or else last."""
        cost = card_named(rule.card).outlay
        if card_named(rule.card).price.potions and all(other.card != "Potion" for other in plan):
            plan = self.added(plan, gene("Potion", plans.FEWER, 1))
        for place, other in enumerate(plan):
            card = card_named(other.card)
            if not is_dead(card) and card.outlay <= cost:
                return (*plan[:place], rule, *plan[place:])
        return (*plan, rule)

    def _rushes(self) -> Iterator[Plan]:
        gainers = [card for card in self.kingdom if card.gist.gains or card.buys]
        for land in (card for card in self.kingdom if card.score is not None):
            duchies = gene("Duchy", plans.AFTER, 4)
            yield (
                gene("Province"),
                gene("Duchy", plans.LATE, 4),
                gene(land.name, plans.LATE, 6),
                *self.money[1:],
            )
            yield (gene("Gold", plans.FEWER, 1), duchies, gene(land.name), gene("Silver"))
            for gainer, first in product(gainers, (2, 5)):
                head = (gene(gainer.name, plans.FEWER, first), gene(land.name), gene("Duchy"))
                yield (*head, gene("Estate", plans.AFTER, 9), gene(gainer.name), gene("Silver"))

    def draft(self) -> Plan:
        """Mostly an engine, with a card for each of its parts that the kingdom has."""
        if not self.rng.below(10):
            return self._drafter.rush()[1]
        return self._drafter.draft(self.rng.pick(self.kingdom))

    def child(self, parent: Plan, other: Plan) -> Plan:
        """A changed copy of the parent, which may borrow from the other."""
        plan = parent
        while plan == parent or not self.rng.below(3):
            change = self.rng.pick(
                [
                    *[self._add] * 4,
                    *[self.nudge] * 4,
                    self.drop,
                    self._move,
                    self._move,
                    self._swap,
                    self._reword,
                    None,
                    None,
                ]
            )
            changed = tidied(self._borrow(plan, other) if change is None else change(plan))
            plan = changed if 0 < len(changed) <= MOST_RULES else plan
        return plan

    def _clause(self, card: Card) -> Clause:
        forms = [plans.FEWER] * 4 + [plans.ONE_IN, plans.AFTER, plans.BEFORE, plans.EARLY, plans.SHORT]
        if card.has(ACTION):
            forms += [plans.BUILT]
            forms += [plans.ROOM if is_terminal(card) else plans.CROWDED] * (actions_of(card) != 1) * 2
        elif card.has(EVENT):
            forms = [plans.AFTER, plans.BEFORE, plans.LATE, plans.SHORT, plans.BUILT]
        elif not card.has(TREASURE):
            forms = [plans.LATE] * 3 + [plans.RICH, plans.AFTER, plans.BUILT, plans.FLUSH, plans.BEHIND]
        return self.clause(self.rng.pick(forms + [plans.LATE] * card.has(VICTORY)))

    def clause(self, form: str) -> Clause:
        least, most = RANGES[form]
        if form == plans.FEWER and self.rng.below(3):
            most = 2
        return Clause(form, least + self.rng.below(most - least + 1))

    def _add(self, plan: Plan) -> Plan:
        card = self.rng.pick(self.kingdom + self.events if self.rng.below(5) else list(self.cards.values()))
        return self.taking_up(plan, card)

    def taking_up(self, plan: Plan, card: Card) -> Plan:
        """With a rule for a card or an Event, which need not be of this kingdom."""
        if card.knack.token:
            rule = gene(card.name, plans.UNPLACED[card.knack.token], 1)
        else:
            rule = Gene(card.name, (self._clause(card),) if self.rng.below(6) else ())
        # An Event often pays most as an opening, and one that returns its Buy takes no card's place.
        if card.has(EVENT) and self.rng.below(2):
            opening = gene(card.name, plans.BEFORE, 2 + self.rng.below(4))
            return (rule if card.buys or card.knack.token else opening, *plan)
        return self._placed(plan, rule)

    def _placed(self, plan: Plan, rule: Gene) -> Plan:
        if self.rng.below(3):
            return self.added(plan, rule)
        place = self.rng.below(len(plan) + 1)
        return (*plan[:place], rule, *plan[place:])

    def _borrow(self, plan: Plan, other: Plan) -> Plan:
        new = [rule for rule in other if rule.card not in {each.card for each in plan}]
        return self._placed(plan, self.rng.pick(new or list(other)))

    def drop(self, plan: Plan) -> Plan:
        place = self.rng.below(len(plan))
        return plan[:place] + plan[place + 1 :]

    def _move(self, plan: Plan) -> Plan:
        rules, place = list(plan), self.rng.below(len(plan))
        rules.insert(max(place + self.rng.pick([-3, -2, -1, 1, 2, 3]), 0), rules.pop(place))
        return tuple(rules)

    def _swap(self, plan: Plan) -> Plan:
        own = [rule for rule in plan if card_named(rule.card) in self.kingdom]
        if not own:
            return plan
        old = self.rng.pick(own)
        return self.added(
            tuple(r for r in plan if r != old), old._replace(card=self.rng.pick(self.kingdom).name)
        )

    def nudge(self, plan: Plan) -> Plan:
        spots = [(rule, clause) for rule in plan for clause in rule.clauses]
        if not spots:
            return plan
        rule, clause = self.rng.pick(spots)
        least, most = RANGES[clause.form]
        step = self.rng.pick([-1, 1]) * (1 + self.rng.below(1 + (most - least) // 7))
        nudged = clause._replace(n=min(max(clause.n + step, least), most))
        return _with(plan, rule, tuple(nudged if each == clause else each for each in rule.clauses))

    def _reword(self, plan: Plan) -> Plan:
        """Give a rule another clause, or take one away."""
        rule = self.rng.pick(list(plan))
        clauses = list(rule.clauses)
        if clauses and (len(clauses) == MOST_CLAUSES or self.rng.below(2)):
            clauses.pop(self.rng.below(len(clauses)))
        else:
            new = self._clause(card_named(rule.card))
            clauses = [*(clause for clause in clauses if clause.form != new.form), new]
        return _with(plan, rule, tuple(clauses))


def _with(plan: Plan, rule: Gene, clauses: tuple[Clause, ...]) -> Plan:
    return tuple(rule._replace(clauses=clauses) if each == rule else each for each in plan)


def simpler(plan: Plan) -> Iterator[Plan]:
    """The plan less one of its rules, and less one of its clauses."""
    for place in range(len(plan)):
        yield plan[:place] + plan[place + 1 :]
    for rule in plan:
        for clause in rule.clauses:
            yield tidied(_with(plan, rule, tuple(each for each in rule.clauses if each != clause)))
