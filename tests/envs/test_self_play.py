"""The parts of the self-play example that need no PyTorch."""

from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import parlour
from parlour.envs import aec


@pytest.fixture
def example(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples")
    return import_module("self_play")


def test_a_win_is_credited_to_its_seats_earlier_choices_and_not_to_the_next_match(example, monkeypatch):
    monkeypatch.setattr(example, "FORESIGHT", 1)
    learner = object.__new__(example.Learner)
    learner.env, learner.info = SimpleNamespace(players=3), {"seat": np.array([1])}
    learner.look = lambda: (None, None, np.array([[0.5, 0.25, 0]]))
    seats, rewards = np.array([[0], [2], [0]]), np.array([[[0, 0, 0]], [[-1, -1, 1]], [[0, 0, 0]]])
    returns = learner.returns(np.zeros((3, 1, 3)), seats, rewards, np.array([[False], [True], [False]]))
    assert returns[:, 0].tolist() == [[-1, -1, 1], [1, -1, -1], [0, 0.5, 0.25]]


def test_a_saved_policy_plays_its_best_open_action(example, monkeypatch, tmp_path):
    env = aec("dominion")
    env.step(env.action_of("end actions"))
    outputs = np.array([word == "buy Curse" for word in env.vocabulary], int)
    zeros = {name: np.zeros((2, 2)) for name in ("first", "second", "actions", "values")}
    biases = {"first bias": np.zeros(2), "second bias": np.zeros(2), "actions bias": np.arange(2)}
    monkeypatch.chdir(tmp_path)
    np.savez(
        "dominion-policy.npz", inputs=[0, 1], scales=[1, 1], outputs=outputs, version=1, **zeros, **biases
    )
    assert parlour.bot("self_play:Trained").choose(env.match.perspective(0)) == "buy Curse"
