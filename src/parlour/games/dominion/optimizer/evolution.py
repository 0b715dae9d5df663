"""The search. It starts from what the expert buys. Each generation then races changed recipes against the
best so far, whose champions join the expert among the rivals."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import combinations

from parlour.authoring import BotMaker, ParlourError, Setup, seeded
from parlour.bots.effort import Effort
from parlour.bots.solver import Finisher
from parlour.games.dominion.bots.strategy.loading import shipped
from parlour.games.dominion.bots.strategy.model import HEURISTIC, Strategy
from parlour.games.dominion.optimizer.breeding import Breeder
from parlour.games.dominion.optimizer.imitation import imitations, on_sale, watch
from parlour.games.dominion.optimizer.recipes import Cook, Recipe
from parlour.games.dominion.optimizer.trials import (
    EXPERT,
    Rival,
    Showing,
    Spread,
    Trial,
    dealt,
    play,
    table_of,
)

KINDS = ("money", "engine", "rush")
_CHILDREN = 36
_DRAFTS = 60
_HEATS = ((16, 12), (48, 6), (144, 3))
"""How many games the recipes have played by the end of each heat, and how many of them go on."""
_TASK = 24
"""The most games that are sent to a worker at once."""
_WATCHING = 0.05
"""The most of the effort that goes to watching the expert."""
_WATCHED, _MOST_WATCHED = 12, 240
"""The games of a task, and of all."""
_LARGEST_POOL = 4
_COST_OF_A_CLAUSE = 0.001
_FINAL_FROM = 0.86


class _Spent(Exception):
    """The effort ran out in the middle of a generation."""


class Search:
    """`setup` is the given one with its kingdom dealt. `yardsticks` name the bots that judge the result."""

    yardsticks = ("big-money", HEURISTIC, EXPERT)

    def __init__(
        self, setup: Setup, seed: int, rivals: Sequence[BotMaker] = (), spread: Spread = map
    ) -> None:
        self.setup, state = dealt(setup, seed)
        self.generations = 0
        self._seed, self._spread, self._table = seed, spread, table_of(self.setup)
        self._piles = [card.name for card in on_sale(state)]
        self._breeder = Breeder(state, seeded(seed, "breeding"))
        self._cook = Cook(state, self._breeder)
        self._named = [self._rival(each) for each in rivals]
        self._imitations: list[Recipe] = []
        self._pool: list[Recipe] = []
        self._elite: dict[str, list[Recipe]] = {}
        self._parents: dict[Recipe, Recipe] = {}
        self._mergers: list[Recipe] = []

    def _rival(self, maker: BotMaker) -> Rival:
        if isinstance(maker, Strategy):
            return maker.toml()
        if maker is self.setup.game.heuristic():
            return HEURISTIC
        if isinstance(maker(0), Finisher):
            return EXPERT
        raise ParlourError("A rival to train against is a strategy, or the heuristic or the expert.")

    def run(self, effort: Effort) -> None:
        """Until the effort is spent. The first generation, which is short, ends only if it is stopped."""
        effort.begin()
        with suppress(_Spent):
            while not self.generations or effort.spent() < 1:
                self.step(effort)

    def step(self, effort: Effort) -> None:
        spent = effort.spent()
        if not self.generations:
            self._imitations = self._watched(effort)
            self._race([*self._imitations, Recipe(self._breeder.money)], 1, effort)
        elif self.generations == 1:
            drafts = map(Recipe, self._breeder.starters(_DRAFTS))
            self._race([*self._imitations, *map(self._with_trashing, drafts)], 1, effort)
        elif spent < _FINAL_FROM:
            # Early gains are large and show in a few games. Later ones are small and need many.
            self._race(self._children(), 1 + int(spent * min(self.generations, 24) / 6), effort)
        else:
            # A shorter recipe wins where the difference is slight, so this weeds out rules that do nothing.
            best = next(iter(self.best().values()))
            self._parents = dict.fromkeys(best.simpler(), best)
            self._race([*self._mergers, *self._parents], 1 + min(self.generations, 24) // 12, effort)
        self.generations += 1
        champion = next(iter(self.best().values()))
        if champion not in self._pool and self.generations % 3 == 1:
            self._pool = [*self._pool[1 - _LARGEST_POOL :], champion]

    def best(self) -> dict[str, Recipe]:
        """The best recipe of each kind that was found, the stronger first."""
        return {kind: recipes[0] for kind, recipes in self._elite.items()}

    def findings(self) -> dict[str, str]:
        """The same as the texts of strategy files."""
        return {kind: recipe.strategy(f"Evolved {kind}").toml() for kind, recipe in self.best().items()}

    def _watched(self, effort: Effort) -> list[Recipe]:
        starts, series, seen = range(0, _MOST_WATCHED, _WATCHED), f"watching {self._seed}", []
        tasks = ((self._table, series, range(start, start + _WATCHED)) for start in starts)
        for watched in self._spread(watch, tasks):
            seen.append(watched)
            effort.done += _WATCHED
            if effort.spent() >= _WATCHING:
                break
        return imitations(seen, self._piles)

    def _with_trashing(self, recipe: Recipe) -> Recipe:
        return self._cook.trashing(recipe) if self._breeder.rng.below(2) else recipe

    def _children(self) -> list[Recipe]:
        rng, leaders = self._breeder.rng, next(iter(self._elite.values()))
        everybody = [recipe for recipes in self._elite.values() for recipe in recipes]
        # Each kind keeps breeding, since an engine is poor until all of its parts are right.
        choices = [*[leaders[0]] * 8, *leaders, *self.best().values(), *self._elite.get("engine", [])]
        drafts = [self._with_trashing(Recipe(self._breeder.draft())) for _ in range(2)]
        donors = [*everybody, *drafts, *self._imitations[:3]]
        parents = [rng.pick(choices) for _ in range(_CHILDREN)]
        self._parents = {self._cook.child(each, rng.pick(donors)): each for each in parents}
        return [*self._mergers, *self._parents, *drafts]

    def _rivals(self) -> tuple[Rival, ...]:
        """A third of the games are against the expert, so that beating one's own past is not enough."""
        others: list[Rival] = [*list(self.best().values())[1:2], *self._named, shipped()["big-money"].toml()]
        pool: list[Rival] = [*self._pool[::-1]] or others
        turns = range(max(len(others), len(pool)))
        return tuple(rivals[turn % len(rivals)] for turn in turns for rivals in ([EXPERT], pool, others))

    def _race(self, newcomers: Iterable[Recipe], length: int, effort: Effort) -> None:
        """Successive halving on common deals. The best recipe of each kind so far runs to the end."""
        holders = list(self.best().values())[:2]
        former = [recipe for recipes in self._elite.values() for recipe in recipes]
        showings = dict.fromkeys([*former, *newcomers], Showing())
        running, played, rivals = list(showings), 0, self._rivals()
        series = f"tuning {self._seed} {self.generations}"

        def standing(recipe: Recipe) -> tuple[int, float]:
            fitness = showings[recipe].fitness() - _COST_OF_A_CLAUSE * recipe.length()
            return showings[recipe].games, fitness

        for games, going_on in _HEATS if self.generations else _HEATS[:1]:
            numbers = range(played, games * length)
            parts = [numbers[start : start + _TASK] for start in range(0, len(numbers), _TASK)]
            trials = [Trial(self._table, each, rivals, series, part) for each in running for part in parts]
            for trial, showing in zip(trials, self._spread(play, trials), strict=True):
                showings[trial.recipe] = showings[trial.recipe].plus(showing)
                effort.done += len(trial.numbers)
                if effort.spent() >= 1 and (self.generations or effort.stopped):
                    raise _Spent
            played, ranked = numbers.stop, sorted(showings, key=standing, reverse=True)
            by_kind = {kind: [each for each in ranked if showings[each].kind() == kind] for kind in KINDS}
            hopefuls = [
                each for kin in by_kind.values() for each in kin[: (going_on + 2) // 4] if each in running
            ]
            running = list(dict.fromkeys([*holders, *hopefuls, *ranked[: going_on - 1]]))
        kinds = dict.fromkeys(showings[each].kind() for each in ranked)
        self._elite = {kind: by_kind[kind][:3] for kind in kinds}
        self._mergers = self._merged(ranked)

    def _merged(self, ranked: list[Recipe]) -> list[Recipe]:
        """Where two changes each did better than their parent, the next generation tries both at once."""
        parents, place = self._parents, {recipe: place for place, recipe in enumerate(ranked)}
        better = [each for each in ranked if each in parents and place[each] < place.get(parents[each], 0)]
        pairs = ((one, other) for one, other in combinations(better[:5], 2) if parents[one] == parents[other])
        return [parents[one].with_both(one, other) for one, other in pairs][:5]
