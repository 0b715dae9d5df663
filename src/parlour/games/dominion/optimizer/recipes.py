"""A whole strategy in a form that can be bred: its purchases, its opening, its trashing and its play."""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.games.dominion.bots.heuristic import manner
from parlour.games.dominion.bots.heuristic.evaluation import is_junk, is_terminal
from parlour.games.dominion.bots.strategy.language import group_named, read_choice, read_opening
from parlour.games.dominion.bots.strategy.model import Strategy
from parlour.games.dominion.bots.strategy.offers import offers_of
from parlour.games.dominion.model.pieces import ACTION, CURSE, RUINS, SHELTER, Card
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.optimizer import plans
from parlour.games.dominion.optimizer.breeding import Breeder, simpler
from parlour.games.dominion.optimizer.first_buys import possible_openings
from parlour.games.dominion.optimizer.plans import Clause, Gene, Plan, gene, merged, rules_of, tidied

_LISTS = ("buy", "trash", "play", "choose")
_THINNING = (manner.TRASH_HARD, manner.TRASH_GENTLY, manner.KEEP_MONEY)


class Recipe(NamedTuple):
    """The heuristic does whatever has no rules."""

    buy: Plan
    rich_opening: str = ""
    """For hands of $5 and $2. It costs too much for the others, which have the plain `opening`."""
    opening: str = ""
    trash: Plan = ()
    play: Plan = ()
    choose: Plan = ()
    styles: tuple[tuple[str, str], ...] = ()
    penultimate: bool = True

    def openings(self) -> list[str]:
        return [text for text in (self.rich_opening, self.opening) if text]

    def length(self) -> int:
        rules = sum(plans.length(getattr(self, name)) for name in _LISTS)
        return rules + len(self.styles) + len(self.openings())

    def strategy(self, name: str = "") -> Strategy:
        sections = {"buy": rules_of(self.buy), "play": rules_of(self.play) or None, "discard": None}
        if self.trash:
            sections["trash"] = rules_of(self.trash)
        if self.choose:
            sections["choose"] = [read_choice(rule.text()) for rule in self.choose]
        return Strategy(
            name,
            sections,
            careful=True,
            penultimate=self.penultimate,
            finish=True,
            opening=tuple(map(read_opening, self.openings())),
            styles=tuple((group_named(card), style) for card, style in self.styles),
        )

    def simpler(self) -> Iterator["Recipe"]:
        """Each with one thing left out."""
        for name in _LISTS:
            shorter = simpler(getattr(self, name))
            yield from (self._replace(**{name: plan}) for plan in shorter if plan or name != "buy")  # type: ignore[arg-type]
        yield from (
            self._replace(styles=tuple(set_ for set_ in self.styles if set_ != s)) for s in self.styles
        )
        yield from (self._replace(rich_opening=""), self._replace(opening=""), self._replace(trash=()))

    def with_both(self, one: "Recipe", other: "Recipe") -> "Recipe":
        """With the changes that made two others of this one."""
        fields = [
            merged(base, first, second) if name == "buy" else second if first == base else first  # type: ignore[arg-type]
            for name, base, first, second in zip(self._fields, self, one, other, strict=True)
        ]
        both = Recipe._make(fields)
        return both if both.buy else one


class Cook:
    """Changes recipes for one kingdom."""

    def __init__(self, state: DominionState, breeder: Breeder) -> None:
        self._breeder, self._rng = breeder, breeder.rng
        self._junk = [card.name for card in state.layout.cards if card.has(SHELTER) and is_junk(card)] + [
            "Ruins"
        ] * any(card.has(RUINS) for card in state.layout.cards)
        self._curses = [card.name for card in state.layout.cards if card.has(CURSE)]
        self._rich = [each.text() for each in possible_openings(state, 5, 2) if not each.fits(4, 3)]
        self._plain = [each.text() for each in possible_openings(state, 4, 3)]

    def child(self, parent: Recipe, other: Recipe) -> Recipe:
        """A changed copy of the parent, which may borrow from the other."""
        changes = [self._open, self._open, self.trashing, self._style, self._play, self._choose, self._end]
        child = parent if self._rng.below(3) else self._rng.pick(changes)(parent)
        return parent._replace(buy=self._breeder.child(parent.buy, other.buy)) if child == parent else child

    def _bought(self, recipe: Recipe) -> list[Card]:
        names = {rule.card for rule in recipe.buy}
        names.update(card.name for text in recipe.openings() for card in read_opening(text).cards)
        return [card for card in self._breeder.kingdom if card.name in names and not card.mixed]

    def _open(self, recipe: Recipe) -> Recipe:
        """Mostly one of the two cards is kept."""
        rng = self._rng
        if self._rich and not rng.below(4):
            return recipe._replace(rich_opening=rng.pick(self._rich))
        kept = rng.pick((recipe.opening or "Silver").split(" / "))
        near = [text for text in self._plain if kept in text.split(" / ")]
        return recipe._replace(opening=rng.pick(near if near and rng.below(4) else self._plain))

    def trashing(self, recipe: Recipe) -> Recipe:
        """With rules for the trash, or with other ones, if it has a card that trashes."""
        rng = self._rng
        if not any(card.gist.trashes for card in self._bought(recipe)):
            return recipe
        if recipe.trash and rng.below(4):
            return recipe._replace(trash=self._breeder.nudge(recipe.trash))
        early = Clause(plans.EARLY, 2 + rng.below(4))
        copper = Gene("Copper", (Clause(plans.SPARE_MONEY, 4 + rng.below(6)), early))
        rules = (*map(gene, self._curses + self._junk), Gene("Estate", (early,)), copper)
        return recipe._replace(trash=() if recipe.trash else rules)

    def _style(self, recipe: Recipe) -> Recipe:
        cards = self._bought(recipe)
        styles = [(card.name, style) for card in cards if card.gist.trashes for style in _THINNING]
        styles += [(card.name, manner.KEEP) for card in cards if card.gist.trashes or card.gist.once]
        styles += [(card.name, manner.ONLY_IF_NEEDED) for card in cards if is_terminal(card) and card.cards]
        styles += [("Silver", manner.EXPENDABLE)] * any(card.gist.trashes for card in cards)
        if not styles:
            return recipe
        new = self._rng.pick(styles)
        kept = [each for each in recipe.styles if each[0] != new[0]]
        return recipe._replace(styles=tuple(kept if new in recipe.styles else [*kept, new]))

    def _play(self, recipe: Recipe) -> Recipe:
        """A card is played before the others of its kind, perhaps only while there is enough to draw."""
        cards = [card for card in self._bought(recipe) if card.has(ACTION) and not card.gist.replays]
        if not cards:
            return recipe
        card = self._rng.pick(cards)
        forms = [plans.ONLY_TERMINALS] * is_terminal(card) + [plans.UNDRAWN] * bool(
            card.cards and self._rng.below(2)
        )
        new = Gene(card.name, tuple(map(self._breeder.clause, forms)))
        return recipe._replace(play=(new, *(rule for rule in recipe.play if rule.card != card.name)))

    def _choose(self, recipe: Recipe) -> Recipe:
        options = [
            f"{card.name}: {option}"
            for card in self._bought(recipe)
            if card.effect is not None and any(each.startswith("take +") for each in offers_of(card))
            for option in offers_of(card)
            if option.startswith("take +") or option[-1].isdecimal()
        ]
        if not options:
            return recipe
        form = self._rng.pick([plans.BEFORE, plans.AFTER, plans.SPARE_ACTIONS, plans.STUCK])
        new = Gene(self._rng.pick(options), (self._breeder.clause(form),))
        return recipe._replace(choose=tidied((new, *recipe.choose)))

    def _end(self, recipe: Recipe) -> Recipe:
        return recipe._replace(penultimate=not recipe.penultimate)
