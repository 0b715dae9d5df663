"""Environment steps a second, each with its observation and mask, beside PettingZoo's own Texas Hold'em."""

from argparse import ArgumentParser
from itertools import count
from random import Random
from statistics import median
from typing import Any

import numpy as np
import pettingzoo
from harness import Work, banner, rates, ratio

from parlour.envs import aec, batch
from parlour.kernel.registry import all_games

PEER = "texas_holdem_v4"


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


def batched_steps(env: Any) -> Work:
    """A decision with one option is played within a step, and does not count as one."""
    random, (rows, width) = np.random.default_rng(0), env.action_masks().shape
    env.reset(seed=0)

    def work() -> int:
        for _ in range(20):
            legal = np.flatnonzero(env.action_masks())
            starts = legal.searchsorted(np.arange(rows + 1) * width)
            drawn = starts[:-1] + (random.random(rows) * (starts[1:] - starts[:-1])).astype(int)
            env.step(legal[drawn] % width)
        return 20 * rows

    return work


def unseeded(env: Any) -> Any:
    """Seeding makes the peer rebuild itself, which would be no fair part of its steps."""
    reset = env.reset
    reset(seed=0)
    env.reset = lambda seed: reset()
    return env


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="default: all")
    parser.add_argument("--count", type=int, default=128, help="the matches of a batch")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    games = arguments.games or [game.id for game in all_games() if game.companion("encoding")]
    works = {PEER: steps(unseeded(pettingzoo.make("aec", f"classic/{PEER}")))}
    for game in games:
        works |= {game: steps(aec(game)), f"{game}, batched": batched_steps(batch(game, arguments.count))}
    measured = rates(works, arguments.rounds)
    print(banner())
    for name, rounds in measured.items():
        print(f"{name:26} {median(rounds):8,.0f} steps a second  {ratio(rounds, measured[PEER]):5.1f}x")


if __name__ == "__main__":
    main()
