"""The `search` bot: information-set Monte Carlo tree search for any game.

Each iteration imagines a match that the seat cannot tell from the real one, and plays it out. At the root
the options race on the same imagined matches, so that luck cancels, and the weaker half drops out again and
again. The guide's own option is kept unless another has shown itself better.
"""

from math import ceil, inf, log2, sqrt
from time import monotonic
from typing import Any

from parlour.bots.chance import RandomBot
from parlour.bots.playouts import Playouts
from parlour.kernel.bot import BotMaker
from parlour.kernel.game import Game
from parlour.kernel.match import Perspective, engine_of
from parlour.kernel.rng import seeded

CAUTION = 1.0
"""By how many standard errors an option must beat the guide's."""
HOPELESS = 2.0
FEWEST_ROUNDS = 4


class Budget:
    """What one choice may cost: iterations, which is reproducible, or else seconds."""

    def __init__(self, iterations: int | None, seconds: float) -> None:
        self._iterations = iterations
        self._seconds = seconds
        self._began = monotonic()
        self.done = 0

    def spent(self) -> float:
        """The part that is used up."""
        if self._iterations is None:
            return (monotonic() - self._began) / self._seconds
        return self.done / self._iterations


class Challenger:
    """An option, and by how much it has beaten the guide's in each imagined match."""

    def __init__(self, option: str) -> None:
        self.option = option
        self.rounds = 0
        self._sum = self._squares = 0.0

    def add(self, gain: float) -> None:
        self.rounds += 1
        self._sum += gain
        self._squares += gain * gain

    def gain(self, errors: float = 0) -> float:
        """The mean gain, plus some standard errors."""
        if self.rounds < 2:
            return errors * inf if errors else self._sum
        mean = self._sum / self.rounds
        # A few rounds can agree by chance, so assume some spread until many have.
        spread = max(0.0, self._squares - self._sum * mean) + 0.1 * bool(self._squares)
        return mean + errors * sqrt(spread / (self.rounds - 1) / self.rounds)


class SearchBot:
    def __init__(
        self, game: Game[Any], seed: int, iterations: int | None = None, seconds: float = 1.0
    ) -> None:
        self._make_guide: BotMaker = RandomBot if type(game).heuristic is Game.heuristic else game.heuristic()
        self._guide = self._make_guide(seed)
        self._rng = seeded(seed, "search bot")
        self._iterations = iterations
        self._seconds = seconds

    def choose(self, perspective: Perspective) -> str:
        options = perspective.decision.options
        if len(options) == 1:
            return options[0]
        budget = Budget(self._iterations, self._seconds)
        guided = self._guide.choose(perspective)
        field = [Challenger(option) for option in options if option != guided]
        self._rng.shuffle(field)
        field = self._race(perspective, guided, field, budget)
        best = max(field, key=lambda each: each.gain(-CAUTION), default=None)
        return best.option if best and best.gain(-CAUTION) > 0 else guided

    def _race(
        self, perspective: Perspective, guided: str, field: list[Challenger], budget: Budget
    ) -> list[Challenger]:
        """The challengers that are left when the budget is spent."""
        playouts: Playouts | None = None
        halvings = ceil(log2(len(field) + 1))

        def value(option: str, seed: int) -> float:
            nonlocal playouts
            world = engine_of(perspective.imagine(seed))
            playouts = playouts or Playouts(self._make_guide, world.setup.players)
            budget.done += 1
            return playouts.value(world, perspective.seat, option, seed)

        while field and budget.spent() < 1:
            seed = self._rng.word() >> 2
            standard = value(guided, seed)
            for challenger in field:
                if budget.spent() >= 1:
                    break
                challenger.add(value(challenger.option, seed) - standard)
            field = _survivors(field, most=2 ** max(0, halvings - int(budget.spent() * halvings)))
        return field


def _survivors(field: list[Challenger], most: int) -> list[Challenger]:
    """The best few, less those that cannot catch up or that make no difference."""
    field = sorted((each for each in field if each.rounds), key=lambda each: -each.gain())[:most]
    bar = max([0.0, *(each.gain(-HOPELESS) for each in field)])
    hopeful = [each for each in field if each.rounds < FEWEST_ROUNDS * 4 or each.gain(HOPELESS) > bar]
    return hopeful
