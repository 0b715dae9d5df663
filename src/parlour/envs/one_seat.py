"""The Gymnasium environment: the learner has one seat, and bots have the rest."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from parlour.envs.base import MODES, BaseEnv, rendered
from parlour.envs.codec import Observation
from parlour.envs.episodes import Episodes
from parlour.envs.opponents import Opponents, opponent_of, pool_of
from parlour.envs.play import Recorded
from parlour.envs.starts import Start, start_from
from parlour.kernel.errors import IllegalChoice
from parlour.kernel.game import Setup
from parlour.kernel.match import Match
from parlour.kernel.registry import find_game

Step = tuple[Observation, float, bool, bool, dict[str, Any]]


class SingleEnv(BaseEnv, gymnasium.Env[Observation, np.int64]):
    """The learner is asked only where it has a choice. An action that the mask forbids loses the episode."""

    metadata = {"render_modes": MODES, "render_fps": 2}

    def __init__(
        self,
        game: str,
        opponents: Opponents,
        players: int | None = None,
        *,
        reward: str = "win",
        render_mode: str | None = None,
        version: int | None = None,
        **settings: Any,
    ) -> None:
        codec = self._configure(Setup(find_game(game), players, settings), reward, render_mode, version)
        self.action_space = spaces.Discrete(len(codec.words))
        self.observation_space = self._observations()
        self._episodes = Episodes(Start(codec), reward, pool_of(opponents, codec.setup.game.id), Recorded)
        self._episodes.deal(self.np_random)

    @property
    def match(self) -> Match:
        return self._episodes.play.match()

    @match.setter
    def match(self, match: Match) -> None:
        self._episodes.play = Recorded(match)

    @property
    def seat(self) -> int:
        return self._episodes.seat

    @seat.setter
    def seat(self, seat: int) -> None:
        self._episodes.seat = int(seat)

    def add_opponent(self, opponent: Any) -> None:
        """Add a bot, or a bot's name, to the pool. `parlour.envs.policy` makes a bot of a checkpoint."""
        self._episodes.pool.append(opponent_of(opponent, self.match.game))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Seats rotate from one episode to the next. A seed fixes the seat, the deal and the opponents.

        `options` holds settings, a `position` or the learner's `seat`, for this episode.
        """
        self._episodes.start = start_from(options, self._codec, seated=True)
        super().reset(seed=seed)
        self._episodes.begin(self.np_random, seed)
        if self.render_mode == "human":
            self.render()
        return self._observe(), self._info()

    def step(self, action: Any) -> Step:
        episodes = self._episodes
        try:
            option = self._codec.option(episodes.options(), action)
        except IllegalChoice as error:
            return self._observe(), -1.0, True, False, self._info(illegal=str(error))
        episodes.play.choose(option)
        episodes.play_to_a_choice()
        result, reward = episodes.play.result(), episodes.earned()[episodes.seat]
        ended, capped = (False, False) if result is None else (result.finished, not result.finished)
        if self.render_mode == "human":
            self.render()
        return self._observe(), reward, ended, capped, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        return self._codec.mask(self._episodes.actions).view(np.bool_)

    def action_of(self, option: str) -> int:
        """The action that takes one of the learner's open options."""
        return self._episodes.action_of(option)

    def state(self) -> Observation:
        """Every seat's observation, from seat 0, for a centralised critic. It holds their secrets."""
        return self._episodes.start.codec.observe_all(self.match)

    def render(self) -> Any:
        return rendered(self.match, self.seat, self.render_mode)

    def _observe(self) -> Observation:
        return self._episodes.seen_by(self._episodes.seat)

    def _info(self, **more: Any) -> dict[str, Any]:
        return {"action_mask": self._codec.mask(self._episodes.actions), "seat": self._episodes.seat, **more}
