"""Playing a plan against rivals. A trial is plain data, so any process can play it, with the same result."""

import json
from functools import lru_cache
from typing import NamedTuple

from parlour.games.dominion.card import ACTION, TREASURE
from parlour.games.dominion.heuristic import Heuristic
from parlour.games.dominion.optimizer.plans import Plan, strategy_of
from parlour.games.dominion.state import DominionState
from parlour.games.dominion.strategy.loading import read_strategy
from parlour.games.dominion.strategy.model import HEURISTIC
from parlour.kernel.direct import DirectBot, play_out
from parlour.kernel.game import Setup
from parlour.kernel.registry import find_game
from parlour.kernel.rng import seeded
from parlour.kernel.run import Run

Rival = Plan | str
"""A plan, the text of a strategy file, or the word for the heuristic."""

_WIN = 48
_WIDEST_MARGIN = 12
ENGINE_ACTIONS = 8


class Trial(NamedTuple):
    """The numbered games of a series. Plans that play the same numbers get the same deals and rivals."""

    table: str
    plan: Plan
    rivals: tuple[Rival, ...]
    series: str
    numbers: range


class Showing(NamedTuple):
    """Sums over games. `marks` are for winning, and some for the margin, which is less a matter of luck."""

    games: int = 0
    marks: int = 0
    actions: int = 0
    treasures: int = 0

    def plus(self, other: "Showing") -> "Showing":
        return Showing(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def fitness(self) -> float:
        return self.marks / (self.games * (_WIN + 2 * _WIDEST_MARGIN))

    def kind(self) -> str:
        """An engine ends with many Actions, and with more of them than of the Treasures that it bought."""
        return "engine" if self.actions >= max(ENGINE_ACTIONS * self.games, self.treasures) else "money"


def table_of(setup: Setup) -> str:
    return json.dumps(setup.describe())


@lru_cache(maxsize=8)
def _setup(table: str) -> Setup:
    described = json.loads(table)
    return Setup(find_game(described["game"]), described["players"], described["settings"])


@lru_cache(maxsize=128)
def _bot(rival: Rival) -> DirectBot:
    if rival == HEURISTIC:
        return Heuristic()
    return (read_strategy(rival, "rival") if isinstance(rival, str) else strategy_of(rival))()


def play(trial: Trial) -> Showing:
    setup = _setup(trial.table)
    game, mine, rivals = setup.game, _bot(trial.plan), [_bot(rival) for rival in trial.rivals]
    total = Showing()
    for number in trial.numbers:
        turn, seat = divmod(number, setup.players)
        bots = [rivals[turn % len(rivals)]] * setup.players
        bots[seat] = mine
        state = game.setup(setup.players, setup.settings, seeded(number, trial.series))
        play_out(Run(game, state), bots, game.longest)
        total = total.plus(_showing(setup, state, seat))
    return total


def _showing(setup: Setup, state: DominionState, seat: int) -> Showing:
    scores, winners = list(setup.game.scores(state)), setup.game.winners(state)
    margin = scores.pop(seat) - max(scores)
    marks = _WIDEST_MARGIN + max(min(margin, _WIDEST_MARGIN), -_WIDEST_MARGIN)
    if seat in winners:
        marks += _WIN // len(winners)
    bought = [card.types for card in state.zones[seat].owned() if card.cost > 1]
    actions, treasures = (len([types for types in bought if types & kind]) for kind in (ACTION, TREASURE))
    return Showing(1, marks if state.finished else 0, actions, treasures)
