"""The batch: many matches behind Gymnasium's vector interface."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from multiprocessing import RawArray
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from parlour.envs.base import MODES, BaseEnv
from parlour.envs.codec import Observation
from parlour.envs.jobs import Job
from parlour.envs.opponents import Opponents, opponent_of, pool_of
from parlour.envs.rows import Arrays, Rows, bytes_for
from parlour.envs.starts import Start, start_from
from parlour.kernel.bot import Bot
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.game import Json, Setup
from parlour.kernel.registry import find_game

MOST_MATCHES = 65_536
MOST_JOBS = 256

Info = dict[str, Any]


class BatchEnv(BaseEnv, VectorEnv[Any, Any, Any]):
    """A row is asked only where it has a choice, and begins its next match in the step that ends one.

    The observations and masks that it returns are written over by the next step: copy what you keep.
    """

    metadata = {"render_modes": MODES, "render_fps": 2, "autoreset_mode": AutoresetMode.SAME_STEP}

    def __init__(
        self,
        game: str,
        count: int,
        opponents: Opponents | None = None,
        players: int | None = None,
        *,
        jobs: int = 1,
        reward: str = "win",
        render_mode: str | None = None,
        version: int | None = None,
        **settings: Any,
    ) -> None:
        self._jobs: list[Job] = []
        self.num_envs = count = _whole(count, "count of matches", 1, MOST_MATCHES)
        jobs = min(_whole(jobs, "number of jobs", 1, MOST_JOBS), count)
        codec = self._configure(Setup(find_game(game), players, settings), reward, render_mode, version)
        self.single_observation_space = self._observations()
        self.single_action_space = spaces.Discrete(len(codec.words))
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        pool = [] if opponents is None else pool_of(opponents, codec.setup.game.id)
        self._seated, self._begun = bool(pool), False
        self._adviser: object = None
        spans = pairwise(count * job // jobs for job in range(jobs + 1))
        self._open([Rows(Start(codec), reward, pool, first, last - first) for first, last in spans])

    def _open(self, shares: list[Rows]) -> None:
        """This process plays the first share itself."""
        codec, count = self._codec, self.num_envs
        self._memory = RawArray("b", bytes_for(codec, count))
        self._arrays, self._own, self._jobs = Arrays(self._memory, codec, count), shares[0], []
        self._own.attach(Arrays(self._memory, codec, count, self._own.span))
        try:
            for rows in shares[1:]:
                self._jobs.append(Job(rows, self._memory, codec, count))
            for job in self._jobs:
                job.ready()
        except BaseException:
            self.close()
            raise

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Row `n` is seeded with `seed + n`. `options` hold for every match until the next reset."""
        start, seeds = start_from(options, self._codec, self._seated), _seeds(seed, self.num_envs)
        super().reset(seed=seeds[0])
        self._begun = False
        self._call("reset", start, seeds)
        self._begun = True
        return self._arrays.observations, self._shown()

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, Info]:
        """The reward is that of the seat which acted, and `info["rewards"]` has every seat's."""
        arrays, actions = self._arrays, np.asarray(actions)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise ParlourError(
                f"A step takes {self.num_envs} whole numbers, not {actions.dtype} of shape {actions.shape}."
            )
        self._require_reset()
        arrays.actions[:], actors = actions, arrays.seats.copy()
        # A step that fails halfway leaves some rows ahead of the arrays.
        self._begun = False
        finals = self._call("step")
        self._begun = True
        info, rewards = self._shown(), arrays.rewards.copy()
        info |= {"rewards": rewards, "_rewards": info["_seat"]}
        if finals:
            over, illegal = arrays.ended | arrays.capped, arrays.illegal.copy()
            info |= {"final_obs": np.full(self.num_envs, None), "_final_obs": over, "_final_info": over}
            info["final_info"] = {"seat": actors, "_seat": over, "illegal": illegal, "_illegal": illegal}
            for row, observation in finals:
                info["final_obs"][row] = observation
        own = rewards[np.arange(self.num_envs), actors]
        return arrays.observations, own, arrays.ended.copy(), arrays.capped.copy(), info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._arrays.masks

    def action_of(self, option: str, row: int = 0) -> int:
        """The action that takes one of the open options of a row's seat to move."""
        self._require_reset()
        return int(self._call("action_of", option, _whole(row, "row", 0, self.num_envs - 1))[0])

    def advice(self, bot: str | Bot = "heuristic") -> NDArray[np.int64]:
        """The action that a bot would take in each row, for imitation."""
        self._require_reset()
        fresh = None if bot == self._adviser else opponent_of(bot, self._codec.setup.game.id)
        self._adviser = None
        actions = np.array(self._call("advice", fresh), np.int64)
        self._adviser = bot
        return actions

    def add_opponent(self, opponent: Any) -> None:
        """Add a bot, or a bot's name, to the pool. `parlour.envs.policy` makes a bot of a checkpoint."""
        if not self._seated:
            raise ParlourError("This batch plays every seat. Make one with opponents= to have a pool.")
        self._call("add_opponent", opponent_of(opponent, self._codec.setup.game.id))

    def record(self, row: int = 0) -> Json:
        """The record of a row's match so far, secrets included."""
        self._require_reset()
        record: Json = self._call("record", _whole(row, "row", 0, self.num_envs - 1))[0]
        return record

    def state(self) -> Observation:
        """For each row, every seat's observation from seat 0, for a centralised critic."""
        self._require_reset()
        return np.stack(self._call("states"))

    def render(self) -> Any:
        """Each row's table as its seat to move sees it. `human` prints them instead."""
        self._require_reset()
        drawings = tuple(self._call("drawings", "html" if self.render_mode == "html" else "ansi"))
        if self.render_mode != "human":
            return drawings
        print(*drawings, sep="\n")
        return None

    def close_extras(self, **_: Any) -> None:
        while self._jobs:
            self._jobs.pop().close()

    def __del__(self) -> None:
        with suppress(Exception):
            self.close_extras()

    def __getstate__(self) -> dict[str, Any]:
        live = ("_memory", "_arrays", "_own", "_jobs", "_adviser")
        kept = {name: value for name, value in vars(self).items() if name not in live}
        return {**kept, "_adviser": None, "shares": self._call("whole"), "numbers": bytes(self._memory)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        shares, numbers = state.pop("shares"), state.pop("numbers")
        vars(self).update(state)
        self._open(shares)
        memoryview(self._memory).cast("B")[:] = numbers

    def _call(self, method: str, *arguments: Any) -> list[Any]:
        """Have every share of the rows do this at once, and join their answers."""
        if self.closed:
            raise ParlourError("The batch is closed.")
        answers: list[Any] = []
        errors: list[Exception] = []
        try:
            for job in self._jobs:
                job.ask(method, arguments)
            # Every answer is collected even after an error, or the next call would be given it.
            for answer in [lambda: getattr(self._own, method)(*arguments), *(j.answer for j in self._jobs)]:
                try:
                    answers += answer()
                except Exception as error:
                    errors.append(error)
        except KeyboardInterrupt:
            if self._jobs:
                self.close()
            raise
        if errors:
            raise errors[0]
        return answers

    def _require_reset(self) -> None:
        if not self._begun:
            raise ParlourError("Reset the batch first.")

    def _shown(self) -> Info:
        if self.render_mode == "human":
            self.render()
        arrays, everywhere = self._arrays, np.ones(self.num_envs, bool)
        masks, seats = arrays.masks.view(np.int8), arrays.seats.copy()
        return {"action_mask": masks, "_action_mask": everywhere, "seat": seats, "_seat": everywhere}


def _whole(number: Any, name: str, least: int, most: int) -> int:
    if not (hasattr(number, "__index__") and least <= index(number) <= most):
        raise ParlourError(f"The {name} is a whole number from {least} to {most:,}, not {quoted(number)}.")
    return index(number)


def _seeds(seed: Any, count: int) -> list[int | None]:
    if seed is None:
        return [None] * count
    seeds = [seed + row for row in range(count)] if isinstance(seed, int | np.integer) else seed
    listed = isinstance(seeds, list | tuple | np.ndarray) and len(seeds) == count
    if listed and all(each is None or (isinstance(each, int | np.integer) and each >= 0) for each in seeds):
        return [None if each is None else int(each) for each in seeds]
    raise ParlourError(
        f"A seed is a whole number from 0, or one for each of {count} rows, not {quoted(seed)}."
    )
