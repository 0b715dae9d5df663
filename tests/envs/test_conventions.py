"""What users of Gymnasium, PettingZoo, sb3 and notebooks expect of any environment."""

import copy
import pickle
from html import unescape
from types import SimpleNamespace

import gymnasium
import numpy as np
import pettingzoo
import pyspiel
import pytest
from open_spiel.python.observation import make_observation

import parlour
import parlour.envs.openspiel
from parlour.components.setting import components_of
from parlour.envs import aec, batch, policy, single
from parlour.games.troyes import encoding
from parlour.kernel.registry import find_game
from parlour.render import notebook
from tests.envs.test_adapters import IDS, first_legal, play

KINGDOM = "Cellar, Market, Militia, Mine, Moat, Remodel, Smithy, Village, Witch, Workshop"
RICH = {"seats": [{"hand": ["Gold"] * 3}, {"hand": ["Copper"]}]}


@pytest.mark.parametrize("game", IDS)
def test_the_registries_make_it(game):
    assert gymnasium.make(f"parlour/{game}-v1", opponents="random").reset(seed=0)[1]["seat"] == 0
    assert pettingzoo.make("aec", f"parlour/{game}-v1", players=4).num_agents == 4


@pytest.mark.filterwarnings("error")
def test_one_id_serves_every_encoding_and_is_not_out_of_date():
    def version(**arguments):
        return gymnasium.make("parlour/dominion-v1", **arguments).unwrapped.version

    assert (version(), version(version=2), version(kingdom="random from all")) == (1, 2, 2)


def test_an_option_has_no_action_before_the_first_reset():
    with pytest.raises(parlour.IllegalChoice, match="Reset the environment first"):
        single("troyes").action_of("pass")


@pytest.mark.parametrize("reward", [None, 3, "points"])
def test_an_unknown_reward_is_refused(reward):
    with pytest.raises(parlour.ParlourError, match="The reward is 'win' or 'score'"):
        batch("troyes", 1, reward=reward)


@pytest.mark.parametrize("game", IDS)
def test_every_move_of_the_heuristic_has_its_action(game):
    env, bot = aec(game), parlour.bot("heuristic")
    env.reset(seed=1)
    twin = parlour.new(game, seed=1)
    while twin.pending and len(twin.log(None)) < 80:
        seat = twin.pending[0].seat
        option = bot.choose(twin.perspective(seat))
        twin.choose(seat, option)
        env.step(env.action_of(option))
    assert env.match.position() == twin.position()
    env.reset()
    with pytest.raises(parlour.IllegalChoice, match="'fly' is not an option now"):
        env.action_of("fly")


@pytest.mark.parametrize("make", [aec, single])
@pytest.mark.parametrize("options", [{"kingdom": KINGDOM}, {"settings": {"kingdom": KINGDOM}}])
def test_reset_takes_settings_for_one_episode(make, options):
    env = make("dominion", turn_limit=7)
    env.reset(seed=0, options=options)
    assert "Witch" in env.match.position()["kingdom"]
    assert env.match.position()["settings"]["turn_limit"] == 7
    env.reset(seed=0)
    assert "Witch" not in env.match.position()["kingdom"]


def test_reset_takes_a_position_and_a_seat():
    env = single("dominion", "random")
    env.reset(seed=1, options={"position": RICH, "seat": 0})
    env.step(env.action_of("play treasures"))
    assert env.action_masks()[env.action_of("buy Province")]


def test_a_setting_that_renames_options_is_followed():
    env = aec("village-in-a-box", offers=0)
    env.reset(seed=0, options={"offers": 9})
    play(env, 300)
    assert any("accepted the offer" in line for line in env.match.log(None))


def one_more_card():
    components = components_of(find_game("village-in-a-box"))
    texts = components.write(components.read(None))
    last = texts["cards.csv"].splitlines()[1]
    return {"cards.csv": texts["cards.csv"] + "Folly," + last.partition(",")[2] + "\n"}


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("dominion", {"kingdon": "random"}, "no setting 'kingdon'. Did you mean 'kingdom'"),
        ("dominion", {"players": 3}, "for 2 players, not 3"),
        ("dominion", {"position": {"players": 3}}, "for 2 players, not 3"),
        ("dominion", {"position": {"game": "rurik"}}, "is for 'rurik'"),
        ("dominion", {"position": {"ending": "Over."}}, "match is over"),
        ("dominion", {"position": "file.json"}, "A position must map"),
        ("dominion", {"seat": 2}, "no seat 2"),
        ("dominion", ["kingdom"], "map settings to values"),
        ("village-in-a-box", {"components": one_more_card()}, "change the environment's spaces"),
    ],
)
def test_options_that_do_not_fit_are_refused(game, options, cause):
    with pytest.raises(parlour.ParlourError, match=cause):
        single(game).reset(options=options)


def test_the_state_is_every_seats_observation():
    env = aec("rurik", 3)
    assert env.state_space.contains(env.state())
    assert np.array_equal(
        env.state().reshape(3, -1), [env.observe(each)["observation"] for each in env.agents]
    )


def test_a_notebook_shows_a_match_as_a_spectator_sees_it():
    match = parlour.new("dominion", seed=1)
    assert unescape(match._repr_html_()) == unescape(notebook(match, None)) != unescape(notebook(match, 0))


@pytest.mark.parametrize("make", [aec, single, lambda game, **more: batch(game, 1, **more)])
def test_human_mode_draws_at_each_reset_and_step(make, capsys):
    env = make("troyes", render_mode="human")
    assert not capsys.readouterr().out
    env.reset(seed=0)
    assert "Player 2" in capsys.readouterr().out
    env.step(
        first_legal(None, env.last()[0]["action_mask"]) if make is aec else env.action_masks().argmax(-1)
    )
    assert "Player 2" in capsys.readouterr().out


def steps(env, count):
    random = np.random.default_rng(0)
    return [env.step(random.choice(np.flatnonzero(env.action_masks())))[0].tobytes() for _ in range(count)]


@pytest.mark.parametrize(
    ("game", "opponent"),
    [
        *((game, "heuristic") for game in IDS),
        *(("dominion", name) for name in ("random", "greedy", "expert", "big-money", "search:2")),
        ("dominion", policy(lambda observation, mask: mask.argmax())),
        ("dominion", parlour.bot("heuristic")),
        ("dominion", parlour.bot("random", seed=1)),
    ],
    ids=lambda each: each if isinstance(each, str) else type(each).__name__,
)
def test_a_copy_and_a_pickle_play_on_alike_with_any_opponent(game, opponent):
    env = single(game, opponent)
    env.reset(seed=1)
    steps(env, 8)
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert steps(env, 8) == steps(twins[0], 8) == steps(twins[1], 8)


@pytest.mark.parametrize("game", IDS)
def test_a_pickled_pettingzoo_environment_plays_on_alike(game):
    env = aec(game)
    play(env, 20)
    twin = pickle.loads(pickle.dumps(env))
    play(env, 20), play(twin, 20)
    assert env.match.position() == twin.match.position()


class PlainModel:
    """As much of sb3's DQN as a bot uses. It rates actions by their numbers, and knows nothing of masks."""

    def __init__(self, actions):
        ratings = SimpleNamespace(numpy=lambda: np.arange(actions)[None])
        ratings.detach = ratings.cpu = lambda: ratings
        self.policy = SimpleNamespace(obs_to_tensor=lambda seen: (seen, False), q_net=lambda seen: ratings)

    def predict(self, observation, state=None, episode_start=None, deterministic=False):
        raise AssertionError


def test_a_plain_model_takes_the_open_action_that_it_rates_highest():
    env = aec("dominion")
    option = policy(PlainModel(len(env.vocabulary))).choose(env.match.perspective(0))
    assert env.action_of(option) == np.flatnonzero(env.last()[0]["action_mask"])[-1]


def test_the_default_version_is_the_oldest_that_can_express_the_settings(monkeypatch):
    class Second(encoding.ENCODING):
        version = 2

        def lacks(self, state=None):
            return ""

    monkeypatch.setattr(encoding, "LATER", [Second], raising=False)
    monkeypatch.setattr(encoding.ENCODING, "lacks", lambda self, state=None: "a crowd" * (self.players > 3))
    assert [
        aec("troyes").version,
        aec("troyes", version=2).version,
        batch("troyes", 1, players=4).version,
    ] == [1, 2, 2]
    with pytest.raises(parlour.ParlourError, match=r"cannot express a crowd\. Ask for version=2"):
        single("troyes", players=4, version=1)
    with pytest.raises(parlour.ParlourError, match="not 3"):
        pyspiel.load_game("parlour_troyes(version=3)")


def dealt(game):
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(7)
    return state


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("dominion", {"kingdom": KINGDOM, "opening": "5/2,4/3", "version": 1}),
        ("dominion", {"kingdom": KINGDOM.split(", ")}),
        ("team-dominion", {"clean_slate": "on"}),
        ("team-dominion", {"clean_slate": True}),
        ("rurik", {"events": False}),
        ("rurik", {"events": "off"}),
        ("rurik", {"events": parlour.new("rurik", seed=1).position()["events"]}),
    ],
)
def test_openspiel_takes_any_setting_and_keeps_it_through_its_string_and_a_pickle(game, settings):
    loaded = pyspiel.load_game(f"parlour_{game.replace('-', '_')}", settings)
    own = {name: value for name, value in settings.items() if name != "version"}
    wanted = parlour.new(game, seed=int.from_bytes(bytes([7] * 16)), **own).position()
    for twin in (loaded, pyspiel.load_game(str(loaded)), pickle.loads(pickle.dumps(loaded))):
        assert str(twin) == str(loaded)
        assert pickle.loads(pickle.dumps(dealt(twin))).match.position() == wanted


def test_openspiels_other_games_load_as_before():
    assert pyspiel.load_game("kuhn_poker(players=3)").num_players() == 3
    with pytest.raises(pyspiel.SpielError, match="Wrong type"):
        pyspiel.load_game("kuhn_poker", {"players": "3"})


def observer(game, private, public=True, recall=False):
    kind = pyspiel.IIGObservationType(public_info=public, perfect_recall=recall, private_info=private)
    return make_observation(game, kind)


@pytest.mark.parametrize("recall", [False, True])
def test_an_observer_without_private_information_shows_no_hand(recall):
    game = pyspiel.load_game("parlour_dominion")
    states = [dealt(game), dealt(game)]
    for state, card in zip(states, ("Gold", "Estate"), strict=True):
        deck = ["Estate" if card == "Gold" else "Gold"]
        seats = [{"hand": ["Copper"]}, {"hand": [card], "deck": deck}]
        state.match = parlour.new("dominion", seed=0, position={"seats": seats})
    public = observer(game, pyspiel.PrivateInfoType.NONE, recall=recall)
    private = observer(game, pyspiel.PrivateInfoType.SINGLE_PLAYER, recall=recall)
    assert public.tensor is None
    assert len({public.string_from(state, 1) for state in states}) == 1
    assert len({private.string_from(state, 1) for state in states}) == 2


@pytest.mark.parametrize(
    ("private", "public"), [("ALL_PLAYERS", True), ("SINGLE_PLAYER", False), ("NONE", False)]
)
def test_any_other_observer_is_refused(private, public):
    with pytest.raises(parlour.ParlourError, match="An observer has the public information"):
        observer(pyspiel.load_game("parlour_troyes"), getattr(pyspiel.PrivateInfoType, private), public)
