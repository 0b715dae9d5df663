"""Train MaskablePPO to play Dominion's first game, on the CPU.

pip install ".[rl]" sb3-contrib
cd examples
python learn_dominion.py
parlour tournament dominion --bots learn_dominion:Trained,random,greedy
parlour serve --bot learn_dominion:Trained
"""

import sys
from functools import cache
from pathlib import Path
from time import process_time

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import parlour
from parlour.envs import policy, single

SAVED = Path("dominion-policy.zip")
VERSION = 1
"""The encoding that the policy learns. Naming it turns a mismatch into an error rather than into bad play."""

# The network is so small that more threads only wait for each other.
torch.set_num_threads(1)


@cache
def saved_model() -> MaskablePPO:
    return MaskablePPO.load(SAVED, device="cpu")


class Trained:
    """The saved policy as a bot."""

    def __init__(self) -> None:
        self._bot = policy(saved_model(), VERSION)

    def choose(self, perspective: parlour.Perspective) -> str:
        return self._bot.choose(perspective)


def win_rate(model: MaskablePPO, games: int) -> float:
    """Against `random`, from both seats, on seeds that training does not use."""
    env, wins = single("dominion", "random", version=VERSION), 0
    for seed in range(10**6, 10**6 + games):
        observation, _ = env.reset(seed=seed)
        over = False
        while not over:
            action, _ = model.predict(observation, action_masks=env.action_masks(), deterministic=True)
            observation, reward, ended, capped, _ = env.step(action)
            over = ended or capped
        wins += reward > 0
    return wins / games


def main(steps: int = 250_000) -> None:
    envs = make_vec_env(lambda: single("dominion", "random", version=VERSION), n_envs=16, seed=1)
    model = MaskablePPO(
        "MlpPolicy", envs, n_steps=128, batch_size=512, n_epochs=3, learning_rate=1e-3, gamma=0.995, seed=1
    )
    for part in range(5):
        model.learn(steps // 5, reset_num_timesteps=False)
        games = 400 if part == 4 else 100
        seconds, rate = process_time(), win_rate(model, games)
        print(f"{model.num_timesteps:7} steps, {seconds:4.0f} s: wins {rate:.1%} of {games}")
    model.save(SAVED)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
