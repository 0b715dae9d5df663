"""Playing a recipe against rivals. A trial is plain data, which any process plays with the same result."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, reduce
from operator import add
from typing import Any, NamedTuple, cast

from parlour.authoring import DirectBot, ParlourError, Setup, seeded
from parlour.games.dominion.bots.heuristic import Heuristic
from parlour.games.dominion.bots.heuristic.evaluation import actions_of
from parlour.games.dominion.bots.strategy.loading import read_strategy
from parlour.games.dominion.bots.strategy.model import HEURISTIC
from parlour.games.dominion.components.cards.prosperity import colony
from parlour.games.dominion.model.pieces import ACTION, SHELTER
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.optimizer.recipes import Recipe
from parlour.kernel.direct_bot import play_direct
from parlour.kernel.registry import find_game

Rival = Recipe | str
"""A recipe, the text of a strategy file, or the word for the heuristic or the expert."""
Spread = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""Like `map`, but it may do the work wherever it likes."""

EXPERT = "expert"

_WIN = 48
_WIDEST_MARGIN = 12
_CHAIN = 4


class Trial(NamedTuple):
    """The numbered games of a series. Recipes that play the same numbers get the same deals and rivals."""

    table: str
    recipe: Recipe
    rivals: tuple[Rival, ...]
    series: str
    numbers: range


class Showing(NamedTuple):
    """Sums over games. `marks` are for winning, and some for the margin, which is less a matter of luck.
    The rest describes the final decks."""

    games: int = 0
    marks: int = 0
    cards: int = 0
    draws: int = 0
    chaining: int = 0
    prizes: int = 0

    def plus(self, other: "Showing") -> "Showing":
        return Showing(*map(add, self, other))

    def fitness(self) -> float:
        return self.marks / (self.games * (_WIN + 2 * _WIDEST_MARGIN))

    def kind(self) -> str:
        """An engine chains Actions that can draw half of its deck. A rush does without Provinces."""
        if self.chaining >= _CHAIN * self.games and 2 * self.draws >= self.cards:
            return "engine"
        return "rush" if self.prizes < self.games else "money"


def dealt(setup: Setup, seed: int) -> tuple[Setup, DominionState]:
    """The set-up with its kingdom no longer left to chance, and a state that it begins in."""
    if len(setup.game.teams(setup.players)) < setup.players:
        raise ParlourError("This weighs one player's purchases, and knows nothing of teams.")
    state = setup.game.setup(setup.players, setup.settings, seeded(seed, "kingdom"))
    return as_dealt(setup, state), state


def as_dealt(setup: Setup, state: DominionState) -> Setup:
    """The set-up with the kingdom that this state has, where that was left to chance."""
    layout, extras, kingdom = state.layout, state.layout.extras, setup.settings["kingdom"]
    if not kingdom.pool and (extras.bane, extras.ferried) == (kingdom.bane, kingdom.ferried):
        return setup
    fixed = replace(
        kingdom,
        cards=tuple(card for card in layout.kingdom if card is not extras.bane),
        colonies=colony in layout.cards,
        shelters=any(card.has(SHELTER) for card in layout.cards),
        landscapes=tuple(extras.landscapes),
        bane=extras.bane,
        ferried=extras.ferried,
    )
    settings = {**setup.describe()["settings"], "kingdom": fixed.listed()}
    return Setup(setup.game, setup.players, settings)


def table_of(setup: Setup) -> str:
    return json.dumps(setup.describe())


@lru_cache(maxsize=8)
def setup_in(table: str) -> Setup:
    described = json.loads(table)
    return Setup(find_game(described["game"]), described["players"], described["settings"])


@lru_cache(maxsize=256)
def _bot(game: str, rival: Rival) -> DirectBot:
    if isinstance(rival, Recipe):
        return rival.strategy()()
    if rival == EXPERT:
        return cast(DirectBot, find_game(game).expert()(0))
    return Heuristic() if rival == HEURISTIC else read_strategy(rival, "rival")()


def endings(trial: Trial) -> Iterator[tuple[DominionState, int]]:
    """The last state of each game, and the recipe's seat."""
    setup = setup_in(trial.table)
    for number in trial.numbers:
        turn, seat = divmod(number, setup.players)
        bots = [_bot(setup.game.id, trial.rivals[turn % len(trial.rivals)])] * setup.players
        bots[seat] = _bot(setup.game.id, trial.recipe)
        yield play_direct(setup, seeded(number, trial.series), bots), seat


def play(trial: Trial) -> Showing:
    setup = setup_in(trial.table)
    return reduce(Showing.plus, (_showing(setup, state, seat) for state, seat in endings(trial)))


def _showing(setup: Setup, state: DominionState, seat: int) -> Showing:
    scores, winners = list(setup.game.scores(state)), setup.game.winners(state)
    margin = scores.pop(seat) - max(scores)
    marks = _WIDEST_MARGIN + max(min(margin, _WIDEST_MARGIN), -_WIDEST_MARGIN)
    if seat in winners:
        marks += _WIN // len(winners)
    zones = state.zones[seat]
    owned = zones.owned()
    actions = [card for card in owned if card.types & ACTION]
    return Showing(
        1,
        marks if state.finished else 0,
        len(owned),
        sum([max(card.cards + card.gist.cards - card.gist.discards, 0) for card in actions]),
        len([card for card in actions if actions_of(card)]),
        sum([zones.count(pile.card) for pile in state.layout.piles if pile.decides]),
    )
