"""What a seat's options are worth, and whether it can force a win this turn, from its knowledge alone."""

from collections.abc import Iterator
from math import isfinite
from typing import Any, NamedTuple

from parlour.bots.effort import Effort
from parlour.bots.hindsight import is_open
from parlour.bots.playouts import play_to_end, search_guide, win_shares
from parlour.bots.ranking import Race, Standing
from parlour.bots.solver import Finisher, Solution, solve
from parlour.kernel.direct_bot import DirectBot, imagined_world
from parlour.kernel.game import Json
from parlour.kernel.match import Match, Perspective
from parlour.kernel.rng import seeded
from parlour.kernel.runtime.engine import Engine

_SOLVING = 0.3
"""The part of the seconds that the solver may take."""
_FEWEST_STEPS, _MOST_STEPS = 2000, 200_000
_STEPS_PER_PLAYOUT = 20
_FINISHING_STEPS = 600
_CHECKS = 200
"""The worlds in which a line that the solver could not prove must not lose."""


class Analysis(NamedTuple):
    options: list[tuple[str, Standing]]
    """The best first. If the effort was stopped, those that had no playout yet are missing."""
    usual: str
    """What the game's expert or heuristic would choose."""
    forced_win: tuple[str, ...] | None
    """Options that win this turn, up to the first whose sequel depends on what it reveals."""
    proved: bool
    """Whether that line reveals nothing. Otherwise it won in every world tried, the unkind ones included."""
    solved: bool
    """False if the search for a win ran out of effort, so that it may have missed one."""

    def json(self) -> Json:
        return {
            "options": [
                {"option": option, "share": share, "interval": list(interval), "playouts": games}
                for option, (share, interval, games) in self.options
            ],
            "usual": self.usual,
            "forced_win": None if self.forced_win is None else list(self.forced_win),
            "proved": self.proved,
            "solved": self.solved,
        }


def analyze(perspective: Perspective, effort: Effort, seed: int = 0) -> Analysis:
    """Take each option in the same imagined worlds, and let the game's best quick bot play on for all."""
    effort.begin()
    options = perspective.decision.options
    steps = int(min(max(effort.playouts * _STEPS_PER_PLAYOUT, _FEWEST_STEPS), _MOST_STEPS))
    solution = solve(perspective, steps, _SOLVING * effort.seconds if isfinite(effort.seconds) else None)
    trials = _Trials(perspective, solution, seed)
    forced = solution.forced and bool(solution.line) and (solution.exact or trials.upholds_the_line())
    usual = trials.guide(seed).choose(perspective)
    # Among options that do equally well, these come first.
    order = list(dict.fromkeys([*solution.line[:forced], usual, *options]))
    open_to_doubt = order[forced:]
    with effort.portion(1) as rest:
        ranked = Race(open_to_doubt, trials.play).run(rest) if open_to_doubt else []
    if forced:
        low = 1.0 if solution.exact else 1 - 3 / _CHECKS
        ranked.insert(0, (order[0], Standing(1.0, (low, 1.0), 0 if solution.exact else _CHECKS)))
    line = solution.line if forced else None
    return Analysis(ranked, usual, line, forced and solution.exact, solution.complete)


class _Trials:
    def __init__(self, perspective: Perspective, solution: Solution, seed: int) -> None:
        self._perspective, self._solution, self._seed = perspective, solution, seed
        self._seat = perspective.seat
        self.guide: Any = search_guide(imagined_world(perspective, 0).game)

    def play(self, tasks: list[tuple[str, range]]) -> Iterator[list[float]]:
        for option, numbers in tasks:
            yield [self._share(option, self._world_seed(number)) for number in numbers]

    def upholds_the_line(self) -> bool:
        """The solver tries few worlds, so look for one in which its line ends the match without a win."""
        for number in range(_CHECKS):
            world = self._after(self._solution.line, self._world_seed(number))
            if not world.pending() and win_shares(world)[self._seat] < 1:
                return False
        return True

    def _world_seed(self, number: int) -> int:
        return seeded(number, f"analysis {self._seed}").word() >> 2

    def _after(self, line: tuple[str, ...], seed: int) -> Engine:
        """An imagined world, after as much of the line as is open in it."""
        world = imagined_world(self._perspective, seed)
        for option in line:
            if not is_open(Match(world), self._seat, option):
                break
            world.choose(self._seat, option)
        return world

    def _share(self, option: str, seed: int) -> float:
        line, guide = self._solution.line, self.guide(seed)
        world = self._after(line if line[:1] == (option,) else (option,), seed)
        if line and isinstance(guide, DirectBot):
            self._finish_turn(world, Finisher(guide, _FINISHING_STEPS))
        if world.pending():
            world.game.rehearse(world.state)
            if hasattr(guide, "estimate"):
                return float(guide.estimate(world, self._seat)[0])
            play_to_end(world, self.guide, seed)
        return win_shares(world)[self._seat]

    def _finish_turn(self, world: Engine, finisher: Finisher) -> None:
        """Where a win is in sight, an option must not be blamed for the guide's missing it."""
        while world.pending() and world.pending()[0].seat == self._seat:
            world.choose(self._seat, finisher.choose(Perspective(world, self._seat)))
