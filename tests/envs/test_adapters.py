"""The three adapters pass their libraries' own checks, and keep their promises."""

import copy
import pickle

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from open_spiel.python.algorithms import ismcts, mcts
from pettingzoo.test import api_test, seed_test

import parlour
import parlour.envs.openspiel
from parlour.envs import aec, policy, single
from parlour.envs.codec import Rewards, outcome
from parlour.kernel.registry import find_game
from tests.envs.test_encodings import GAMES, TABLES

IDS = [game.id for game in GAMES]
# PettingZoo's checker exempts its own masked games, by name, from this advice.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each"
)


def first_legal(observation, mask):
    return np.flatnonzero(mask)[0]


def play(env, steps=100_000, seed=0):
    """Step an AEC environment at random, and return all that each agent was given."""
    random, totals = np.random.default_rng(seed), dict.fromkeys(env.possible_agents, 0.0)
    for agent in env.agent_iter(steps):
        observation, reward, ended, capped, _ = env.last()
        totals[agent] += reward
        env.step(None if ended or capped else random.choice(np.flatnonzero(observation["action_mask"])))
    return list(totals.values())


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_pettingzoo_accepts_the_environment(game, players):
    api_test(aec(game, players), num_cycles=30)
    seed_test(lambda: aec(game, players), num_cycles=30)


@pytest.mark.parametrize("game", IDS)
def test_the_reward_comes_at_the_end_and_a_copy_plays_on_alike(game):
    env = aec(game)
    env.reset(seed=5)
    assert not any(play(env, 40))
    twin = copy.deepcopy(env)
    assert play(env) == play(twin) == outcome(env.match.result)
    assert env.match.record() == twin.match.record()


@pytest.mark.parametrize(
    ("winners", "finished", "rewards"),
    [
        ((1,), True, [-1, 1, -1]),
        ((0, 1), True, [1, 1, -1]),
        ((0, 1, 2), True, [0, 0, 0]),
        ((1,), False, [0, 0, 0]),
    ],
)
def test_the_rewards_of_a_result(winners, finished, rewards):
    assert outcome(parlour.Result((0, 0, 0), winners, finished, "")) == rewards


def test_score_rewards_add_up_to_the_change_in_score():
    env = aec("dominion", reward="score")
    env.reset(seed=1)
    assert play(env) == [score - 3 for score in env.match.result.scores]


@pytest.mark.parametrize(("together", "wanted"), [(sum, [5, 7, 5, 7]), (max, [4, 7, 4, 7])])
def test_a_score_reward_is_the_change_in_what_the_game_calls_a_teams_score(monkeypatch, together, wanted):
    match, game = parlour.new("dominion", players=4), type(find_game("dominion"))
    scores = iter([[0, 0, 0, 0], [1, 7, 4, 0]])
    monkeypatch.setattr(game, "teams", lambda self, players: [[0, 2], [1, 3]])
    monkeypatch.setattr(game, "team_score", lambda self, members: together(members))
    monkeypatch.setattr(game, "scores", lambda self, state: next(scores))
    assert Rewards("score", match).since(match) == wanted


def test_a_length_cap_is_a_truncation():
    env = aec("dominion", turn_limit=1)
    env.reset(seed=1)
    while env.match.pending:
        env.step(first_legal(None, env.last()[0]["action_mask"]))
    assert env.last()[1:4] == (0.0, False, True)


def test_an_illegal_action_is_refused_by_name():
    env = aec("dominion")
    with pytest.raises(parlour.IllegalChoice, match="buy Province"):
        env.step(env.vocabulary.index("buy Province"))


def test_spaces_are_the_same_for_every_kingdom():
    fixed, dealt = aec("dominion"), aec("dominion", kingdom="random")
    assert (fixed.vocabulary, fixed.slices) == (dealt.vocabulary, dealt.slices)


def test_a_version_that_is_not_there_is_refused():
    with pytest.raises(parlour.ParlourError, match="version 1 and 2, not 3"):
        aec("dominion", version=3)


@pytest.mark.parametrize("game", IDS)
def test_it_renders_as_text_and_html(game):
    assert "Player 2" in aec(game, render_mode="ansi").render()
    assert "<iframe" in aec(game, render_mode="html").render()


@pytest.mark.parametrize("game", IDS)
def test_gymnasium_accepts_the_environment(game):
    check_env(single(game, "random"), skip_render_check=True)


def episode(env, seed=None):
    observation, info = env.reset(seed=seed)
    ended = capped = False
    while not (ended or capped):
        assert env.action_masks().sum() > 1
        observation, reward, ended, capped, info = env.step(first_legal(observation, info["action_mask"]))
    assert reward == outcome(env.match.result)[env.seat]
    return env.match.record()


def test_a_seed_fixes_the_opponents_too_and_seats_rotate():
    env = single("dominion", ["random", "heuristic"], players=3)
    assert episode(env, seed=4) == episode(env, seed=4)
    assert [env.reset()[1]["seat"] for _ in range(4)] == [2, 0, 1, 2]


def test_a_checkpoint_joins_the_pool_and_sees_what_a_learner_sees():
    calls = []

    def checkpoint(observation, mask):
        calls.append(observation)
        return first_legal(observation, mask)

    env = single("dominion", "random")
    env.add_opponent(policy(checkpoint))
    for seed in range(6):
        episode(env, seed)
    assert calls
    assert all(env.observation_space.contains(observation) for observation in calls)


def test_a_forbidden_action_loses_the_episode():
    env = single("dominion", "random")
    env.reset(seed=0)
    _, reward, ended, _, info = env.step(env.vocabulary.index("buy Province"))
    assert (reward, ended, "buy Province" in info["illegal"]) == (-1, True, True)


@pytest.mark.parametrize("kind", [gymnasium.vector.SyncVectorEnv, gymnasium.vector.AsyncVectorEnv])
def test_it_works_in_vector_environments(kind):
    envs, episodes = kind([lambda: single("dominion", "random")] * 2), 0
    envs.reset(seed=1)
    for _ in range(400):
        _, _, ended, _, info = envs.step(np.argmax(envs.call("action_masks"), axis=1))
        assert "illegal" not in info
        episodes += ended.sum()
    envs.close()
    assert episodes >= 2


def spiel(game):
    return pyspiel.load_game(f"parlour_{game.replace('-', '_')}")


@pytest.mark.parametrize("game", IDS)
def test_openspiel_accepts_the_game(game):
    pyspiel.random_sim_test(spiel(game), num_sims=1, serialize=True, verbose=False)
    assert str(pickle.loads(pickle.dumps(spiel(game)))) == str(spiel(game))


@pytest.mark.parametrize("game", IDS)
def test_openspiels_own_search_plays_it(game):
    loaded, random = spiel(game), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(loaded, mcts.RandomRolloutEvaluator(1, random), 2.0, 3, random_state=random)
    state, searched = loaded.new_initial_state(), 0
    while searched < 3:
        legal = state.legal_actions()
        searching = not state.is_chance_node() and len(legal) > 1
        action = bot.step(state) if searching else legal[-1]
        assert action in legal
        searched += searching
        state.apply_action(action)
