"""A batch plays the matches that the plain environments play, however it is spread or copied."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest

import parlour
from parlour.envs import batch, single
from parlour.envs.codec import codec_of, outcome
from parlour.kernel.registry import find_game
from tests.envs.test_adapters import IDS

SHORT = {"turn_limit": 3}


def at_random(masks, random):
    return np.array([random.choice(np.flatnonzero(mask)) for mask in masks])


def trace(env, steps, seed=0):
    random, seen = np.random.default_rng(seed), []
    for _ in range(steps):
        *parts, info = env.step(at_random(env.action_masks(), random))
        seen.append([each.tobytes() for each in (*parts, info["seat"], info["rewards"], info["action_mask"])])
    return seen


@pytest.mark.parametrize("game", IDS)
def test_a_row_with_opponents_plays_as_a_single_environment_with_its_seed(game):
    pool = ["random", "heuristic"]
    many, one, random = (
        batch(game, 2, pool, reward="score"),
        single(game, pool, reward="score"),
        np.random.default_rng(0),
    )
    observations, _ = many.reset(seed=6)
    observation, _ = one.reset(seed=7)
    for _ in range(150):
        assert np.array_equal(observations[1], observation)
        assert np.array_equal(many.action_masks()[1], one.action_masks())
        actions = at_random(many.action_masks(), random)
        observations, rewards, ended, capped, info = many.step(actions)
        observation, *outcomes, _ = one.step(actions[1])
        assert [rewards[1], ended[1], capped[1]] == outcomes
        if ended[1] or capped[1]:
            assert np.array_equal(info["final_obs"][1], observation)
            observation, _ = one.reset()
        assert info["seat"][1] == one.seat
    assert many.record(1) == one.match.record()
    assert np.array_equal(many.state()[1], one.state())


@pytest.mark.parametrize("game", IDS)
def test_without_opponents_it_acts_for_every_seat_and_each_gets_its_final_reward(game):
    env = batch(game, 1)
    observations, info = env.reset(seed=3)
    match, ended = parlour.load(env.record()), [False]
    codec = codec_of(match, None)
    while not ended[0]:
        seat, actions = match.pending[0].seat, env.advice("heuristic")
        assert info["seat"][0] == seat
        assert np.array_equal(observations[0], codec.observe(match, seat))
        option = codec.actions(match, seat)[actions[0]]
        assert env.action_of(option) == actions[0]
        match.choose(seat, option)
        while match.pending and len(match.pending[0].options) == 1:
            match.choose(match.pending[0].seat, match.pending[0].options[0])
        observations, rewards, ended, _, info = env.step(actions)
        assert list(info["rewards"][0]) == (outcome(match.result) if match.result else [0] * match.players)
    assert info["rewards"].any()
    assert rewards[0] == info["rewards"][0, seat]
    assert env.action_masks().sum() > 1


def test_it_reuses_its_arrays_and_they_fit_its_spaces():
    env = batch("troyes", 3)
    first, _ = env.reset(seed=0)
    masks = env.action_masks()
    assert env.step(env.advice("random"))[0] is first
    assert env.action_masks() is masks
    assert env.observation_space.contains(first)
    assert env.state_space.contains(env.state()[0])


def test_the_kernels_length_cap_truncates_as_it_does_a_match(monkeypatch):
    monkeypatch.setattr(type(find_game("troyes")), "longest", 12)
    many, one = batch("troyes", 1, "random"), single("troyes", "random")
    many.reset(seed=0), one.reset(seed=0)
    capped = False
    while not capped:
        action = one.action_masks().argmax()
        _, _, ended, capped, _ = one.step(action)
        assert [each[0] for each in many.step([action])[2:4]] == [ended, capped]


def test_a_forbidden_action_loses_that_rows_match_alone():
    env = batch("dominion", 2)
    env.reset(seed=0)
    _, rewards, ended, _, info = env.step([env.action_masks()[0].argmax(), -1])
    assert (list(rewards), list(ended)) == ([0, -1], [False, True])
    assert list(info["final_info"]["illegal"]) == [False, True]


def test_jobs_change_nothing_and_a_copy_plays_on_alike():
    alone, spread = (batch("dominion", 5, ["greedy", "heuristic"], jobs=jobs, **SHORT) for jobs in (1, 3))
    alone.reset(seed=1), spread.reset(seed=1)
    assert trace(alone, 25) == trace(spread, 25)
    assert spread.record(4) == alone.record(4)
    twins = [copy.deepcopy(alone), pickle.loads(pickle.dumps(spread))]
    wanted = trace(alone, 15)
    for twin in [spread, *twins]:
        assert trace(twin, 15) == wanted
        twin.close()
    with pytest.raises(parlour.ParlourError, match="closed"):
        spread.reset()


class Clumsy:
    def choose(self, perspective):
        return "buy the moon"


def test_an_error_in_a_job_is_raised_and_the_batch_can_be_reset():
    env = batch("dominion", 2, Clumsy(), jobs=2)
    with pytest.raises(parlour.ParlourError, match="seat 0 answered 'buy the moon'"):
        env.reset(seed=0)
    with pytest.raises(parlour.ParlourError, match="Reset the batch first"):
        env.step([0, 0])
    assert list(env.reset(seed=0, options={"seat": 0})[1]["seat"]) == [0, 0]
    env.close()


def test_a_script_without_a_guard_is_told_what_to_add_where_processes_are_not_forked(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import multiprocessing, parlour.envs\n"
        "multiprocessing.set_start_method('spawn', force=True)\n"
        "parlour.envs.batch('troyes', 2, jobs=2)\n"
    )
    errors = subprocess.run([sys.executable, script], capture_output=True, text=True).stderr
    assert errors.count("Traceback") == 1
    assert "if __name__ == '__main__'" in errors


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda env: batch("troyes", 0), "count of matches is a whole number from 1"),
        (lambda env: batch("troyes", 2, jobs=0), "number of jobs"),
        (lambda env: batch("troyes", 2, []), "pool of opponents is empty"),
        (lambda env: env.step([0]), r"2 whole numbers, not int64 of shape \(1,\)"),
        (lambda env: env.step([0.5, 1.0]), "not float64"),
        (lambda env: env.reset(seed=[1]), "one for each of 2 rows"),
        (lambda env: env.record(2), "row is a whole number from 0 to 1"),
        (lambda env: env.add_opponent("random"), "plays every seat"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    env = batch("troyes", 2)
    env.reset()
    with pytest.raises(parlour.ParlourError, match=cause):
        mistake(env)


def test_options_hold_until_the_next_reset_and_gymnasiums_wrappers_count_the_episodes():
    made = gymnasium.make_vec("parlour/dominion-v1", 2, opponents="random")
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(made)
    env.reset(seed=0, options={"turn_limit": 1})
    steps = [env.step(made.action_masks().argmax(1)) for _ in range(20)]
    assert sum(capped.sum() for *_, capped, _ in steps) == env.episode_count > 4
