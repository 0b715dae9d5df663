"""PettingZoo steps a second, each with its observation, beside PettingZoo's own Texas Hold'em."""

from itertools import count
from random import Random
from statistics import median
from typing import Any

import numpy as np
from harness import Work, banner, rates, ratio
from pettingzoo.classic import texas_holdem_v4

from parlour.envs import aec
from parlour.kernel.registry import all_games


def steps(env: Any) -> Work:
    seeds, pick = count(), Random(0).choice

    def work() -> int:
        env.reset(seed=next(seeds))
        taken = 0
        for _ in env.agent_iter():
            observation, _, ended, capped, _ = env.last()
            env.step(None if ended or capped else pick(np.flatnonzero(observation["action_mask"])))
            taken += not (ended or capped)
        return taken

    return work


def unseeded(env: Any) -> Any:
    """Seeding makes the peer rebuild itself, which would be no fair part of its steps."""
    reset = env.reset
    reset(seed=0)
    env.reset = lambda seed: reset()
    return env


if __name__ == "__main__":
    works = {"texas_holdem_v4": steps(unseeded(texas_holdem_v4.env()))}
    works |= {game.id: steps(aec(game.id)) for game in all_games() if game.companion("encoding")}
    measured = rates(works)
    print(banner())
    for name, rounds in measured.items():
        times = ratio(rounds, measured["texas_holdem_v4"])
        print(f"{name:18} {median(rounds):8,.0f} steps a second  {times:5.1f}x")
