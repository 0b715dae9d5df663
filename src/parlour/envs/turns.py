"""The PettingZoo environment: every seat is an agent, and they act one at a time."""

from secrets import randbits
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from parlour.envs.base import MODES, BaseEnv, rendered
from parlour.envs.codec import Observation, Rewards
from parlour.envs.starts import Start, start_from
from parlour.kernel.game import Setup
from parlour.kernel.registry import find_game


class TurnsEnv(BaseEnv, AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        reward: str = "win",
        render_mode: str | None = None,
        version: int | None = None,
        **settings: Any,
    ) -> None:
        super().__init__()
        codec = self._configure(Setup(find_game(game), players, settings), reward, render_mode, version)
        name = f"parlour_{codec.setup.game.id.replace('-', '_')}_v{self.version}"
        self.metadata = {"name": name, "render_modes": MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(codec.setup.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(codec.words)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._observations(),
                action_mask=spaces.Box(0, 1, (len(codec.words),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seed = randbits(128)
        self._begin(Start(codec), None)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, the match is that of `parlour.new`. Later resets without one follow from it.

        `options` holds settings or a `position`, for this episode.
        """
        self._begin(start_from(options, self._codec, seated=False), seed)
        if self.render_mode == "human":
            self.render()

    def _begin(self, start: Start, seed: int | None) -> None:
        self._seed = self._seed + 2**64 if seed is None else int(seed)
        self._start, self.match = start, start.match(self._seed)
        self._rewards = Rewards(self._reward, self.match)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select()

    def _select(self) -> None:
        decision = self.match.pending[0]
        self.agent_selection = self.possible_agents[decision.seat]
        self._actions = self._start.codec.numbered(decision.seat, decision.options)

    def observe(self, agent: str) -> dict[str, Any]:
        actions = self._actions if agent == self.agent_selection else {}
        observation = self._start.codec.observe(self.match, self._seats[agent])
        return {"observation": observation, "action_mask": self._codec.mask(actions)}

    def state(self) -> Observation:
        """Every seat's observation, from seat 0, for a centralised critic. It holds their secrets."""
        return self._start.codec.observe_all(self.match)

    def action_of(self, option: str) -> int:
        """The action that takes one of the open options of the agent to act."""
        return self._start.codec.action(next(iter(self.match.pending), None), option)

    def step(self, action: Any) -> None:
        """Raises `IllegalChoice`, and changes nothing, for an action that the mask forbids."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.match.choose(self._seats[agent], self._codec.option(self._actions, action))
        self._cumulative_rewards[agent] = 0.0
        result = self.match.result
        if result is None and self._reward == "win":
            self.rewards = dict.fromkeys(self.agents, 0.0)
        else:
            self.rewards = dict(zip(self.agents, self._rewards.since(self.match), strict=True))
            self._accumulate_rewards()
        if result is None:
            self._select()
        else:
            self._actions = {}
            self.terminations = dict.fromkeys(self.agents, result.finished)
            self.truncations = dict.fromkeys(self.agents, not result.finished)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the agent to act sees it."""
        return rendered(self.match, self._seats[self.agent_selection], self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
