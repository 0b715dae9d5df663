# parlour: compiled
"""One match after another, each played on to the learner's next real choice."""

from collections.abc import Callable
from typing import Any, Final

import numpy as np
from mypy_extensions import mypyc_attr

from parlour.envs.codec import Observation, Rewards
from parlour.envs.opponents import Opponent, Seated
from parlour.envs.play import Play
from parlour.envs.starts import Start
from parlour.kernel.errors import IllegalChoice, ParlourError
from parlour.kernel.match import Match

_MOST_DEALS: Final = 100


@mypyc_attr(serializable=True)
class Episodes:
    """With a pool of opponents the learner has one seat, which rotates. Without, it has them all."""

    def __init__(self, start: Start, reward: Any, pool: list[Opponent], way: Callable[[Match], Play]) -> None:
        self.start, self._reward, self.pool, self._way = start, reward, pool, way
        self.seat = 0
        """The learner's seat, or the one that is to move."""
        self._bots: list[Seated] = []
        self._take_up(start.match(0))

    def _take_up(self, match: Match) -> None:
        self.play, self.rewards = self._way(match), Rewards(self._reward, match)
        self.actions: list[Any] = []
        """The number of each of the learner's open options."""
        self.advisers: list[Seated] = []

    def begin(self, random: np.random.Generator, seed: int | None = None) -> None:
        """Begin a match in which the learner has a choice. A seed says only which seat it takes."""
        turn = (self.seat + 1 if seed is None else seed) % self.start.codec.setup.players
        self.seat = turn if self.start.seat is None else self.start.seat
        for _ in range(_MOST_DEALS):
            self.deal(random)
            self.play_to_a_choice()
            if self.actions:
                return
        who = f"seat {self.seat}" if self.pool else "anybody"
        raise ParlourError(f"{_MOST_DEALS} matches in a row ended before {who} had a choice.")

    def deal(self, random: np.random.Generator) -> None:
        match = self.start.match(int.from_bytes(random.bytes(16)))
        self._take_up(match)
        drawn = [self.pool[random.integers(len(self.pool))] for _ in range(match.players) if self.pool]
        self._bots = [Seated(opponent, int(random.integers(2**62))) for opponent in drawn]

    def play_to_a_choice(self) -> None:
        play, bots = self.play, self._bots
        while (ask := play.ask) is not None:
            if bots and ask.seat != self.seat:
                play.choose(bots[ask.seat].choose(play))
                continue
            options = play.options()
            if len(options) > 1:
                self.seat, self.actions = ask.seat, self._numbered(ask.seat, options)
                return
            play.choose(next(iter(options)))
        self.actions = []

    def _numbered(self, seat: int, options: dict[str, Any]) -> list[Any]:
        """What the codec would answer, which is asked only about options that are new to it."""
        codec = self.start.codec
        known: dict[str, Any] = codec.known[seat]
        try:
            return [known[option] for option in options]
        except KeyError:
            codec.numbered(seat, options)
            return [known[option] for option in options]

    def option(self, action: int) -> str | None:
        """The open option of this number. Of several that share one, it is the last."""
        for place in range(len(self.actions) - 1, -1, -1):
            number: int = self.actions[place]
            if number == action:
                return list(self.play.options())[place]
        return None

    def options(self) -> dict[int, str]:
        """The learner's open options, by action number."""
        return dict(zip(self.actions, self.play.options(), strict=True)) if self.actions else {}

    def action_of(self, option: Any) -> int:
        if self.play.ask is not None and not self.actions:
            raise IllegalChoice("Reset the environment first.")
        return self.start.codec.action(None if self.play.ask is None else self.play.decision(), option)

    def earned(self) -> list[float]:
        """Each seat's reward since the last call."""
        return self.rewards.earned(self.play.state, self.play.result())

    def seen_by(self, seat: int) -> Observation:
        """What a seat observes. Only a seat that is not next costs the match its history."""
        ask: Any = self.play.ask
        if ask is None or ask.seat == seat:
            return self.start.codec.observation(self.play.state, seat, ask)
        return self.start.codec.observe(self.play.match(), seat)
