"""Cards of one's own: the example reaches every part, and changes nothing that does not name it."""

import json
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import parlour
from parlour.envs.codec import codec_of
from parlour.games.dominion.components.catalogue import card_named, find_card
from parlour.games.dominion.display import picker
from parlour.games.dominion.display.faces import card_in, face
from parlour.games.dominion.game import KINGDOM
from parlour.games.dominion.own_expansions import find_expansions
from parlour.kernel.registry import LOAD, load_plugin
from parlour.lab import simulate
from parlour.testing import check_match
from tests.games.dominion.scenario import played

HARBOUR = Path(__file__).parents[3] / "examples/harbour"
ALL_THREE = "random with Pilot, Tide Mill, Wrecker"
HEADER = "from parlour.games.dominion.authoring import *\n"


@contextmanager
def loaded(path):
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv(LOAD, "")
            patch.setattr(sys, "path", sys.path.copy())
            load_plugin(path)
            # A game that was found under the same paths before is not made again.
            find_expansions()
            yield
    finally:
        find_expansions()


@pytest.fixture
def harbour():
    with loaded(HARBOUR):
        yield


def written(folder, code):
    file = folder / f"cards_{folder.name}.py"
    file.write_text(HEADER + code)
    return file


def test_the_examples_cards_do_what_they_say(harbour):
    assert played("Pilot", "stay ashore", piles="Pilot").known_top() == ["Silver"]
    assert played("Pilot", "sail out", "discard Copper", piles="Pilot").totals() == (1, 1, 1, 0)
    assert played("Wrecker, Wrecker", "trash Wrecker", piles="Wrecker").totals() == (1, 0, 1, 3)
    assert played("Tide Mill", piles="Tide Mill").next_round().totals() == (6, 1, 1, 1)


@pytest.mark.parametrize(("game", "bot"), [("dominion", "expert"), ("team-dominion", "heuristic")])
def test_it_conforms(harbour, game, bot):
    start = "Pilot, Tide Mill, Wrecker, 5 Copper"
    check_match(game, bots=[bot, "random"], every=60, kingdom=ALL_THREE, start=start, turn_limit=5)


def test_it_reaches_the_picker_and_the_table():
    plain = face("Smithy").picture
    assert not card_in("buy Pilot")
    with loaded(HARBOUR):
        offered = picker.catalogue([])
        assert (offered["sets"][-1], card_named("Pilot") in offered["catalogue"]) == ("Harbour", True)
        assert (card_in("buy Pilot"), "art-pier" in face("Pilot").picture) == ("Pilot", True)
        auto = {"colonies": "auto", "shelters": "auto"}
        assert "Harbour" not in str(picker.picked(KINGDOM, "random from all", auto))
        assert "Pilot" in str(picker.picked(KINGDOM, "random with Pilot (needs Harbour)", auto))
        assert face("Smithy").picture == plain


def test_the_lab_plays_it_in_other_processes_and_the_bot_buys_it(harbour):
    results = simulate(
        "dominion", games=6, seed=1, jobs=2, settings={"kingdom": ALL_THREE}, sweep="Tide Mill.cost=2,9"
    )
    cheap, dear = (each["mean_uses"]["Tide Mill"] for each in results["variants"])
    assert (results["failed"], cheap > dear) == (0, True)


def test_a_strategy_can_name_it(harbour, tmp_path):
    (tmp_path / "pilot.toml").write_text('buy = ["Province", "Gold", "Pilot", "Silver"]')
    results = simulate("dominion", [tmp_path / "pilot.toml", "big-money"], games=2, seed=1)
    assert next(card["uses"] for card in results["cards"] if card["name"] == "Pilot") > 0


@pytest.mark.parametrize(
    "kingdom", ["random", "random from all", "random from all with Black Market, Young Witch"]
)
def test_no_deal_or_encoding_changes_because_it_is_there(kingdom):
    def dealt():
        matches = [parlour.new("dominion", seed=seed, kingdom=kingdom) for seed in range(8)]
        encoding = type(codec_of(matches[0], None).encoding)(2, codec_of(matches[0], None).setup.settings)
        return [match.record() for match in matches], encoding.words, encoding.slices

    without = dealt()
    with loaded(HARBOUR):
        assert dealt() == without


@pytest.mark.parametrize(
    "setup",
    [
        {"kingdom": ALL_THREE},
        {"kingdom": "random from Seaside, Harbour"},
        {"kingdom": "random without Pilot"},
        {"kingdom": "Pilot, Cellar, Moat, Village, Smithy, Mine, Market, Militia, Remodel, Workshop"},
        {"position": {"seats": [{"hand": ["Pilot"]}]}},
    ],
)
def test_a_record_names_it_and_says_so_where_it_is_missing(setup):
    with loaded(HARBOUR):
        match = parlour.new("dominion", seed=1, **setup)
        record, position = json.loads(json.dumps(match.record())), match.position()
        assert parlour.load(record).record() == record
    for reopen in (lambda: parlour.load(record), lambda: parlour.new("dominion", position=position)):
        with pytest.raises(parlour.ParlourError, match="needs the expansion 'Harbour', which is missing"):
            reopen()


def test_a_kingdom_that_needs_it_has_its_words_and_columns(harbour):
    match = parlour.new("dominion", seed=1, kingdom=ALL_THREE, start="hand: Pilot; deck: 5 Copper")
    match.choose(0, "play Pilot")
    codec = codec_of(match, None)
    assert {codec.words[number] for number in codec.actions(match, 0)} == {"sail out", "stay ashore"}
    assert codec.observe(match, 0)[codec.encoding.slices["source"]].nonzero()[0].tolist() == [441]


def test_a_file_is_an_expansion_with_words_of_its_own(tmp_path):
    code = """
FAIR = Expansion("Fair", words=["sell {card}"])
@FAIR.card(2, ACTION, text="Sell a card, or say why not.")
def stall(you):
    yield from you.pick("sell", "sell a card.")
    yield from you.choose("why not?", ("too dear", "too cheap"))
"""
    with loaded(written(tmp_path, code)):
        match = parlour.new("dominion", seed=1, kingdom="random with Stall", start="hand: Stall, Copper")
        match.choose(0, "play Stall")
        codec = codec_of(match, None)
        assert list(codec.actions(match, 0).values()) == ["sell Copper"]
        assert codec.observe(match, 0)[codec.encoding.slices["kind"]][-1] == 1
        match.choose(0, "sell Copper")
        with pytest.raises(parlour.ParlourError, match="'too dear', which its encoding has no word for"):
            codec.actions(match, 0)


@pytest.mark.parametrize(
    ("name", "card", "fault"),
    [
        ("Fair", '"smithy", 4, ACTION', "Fair defines smithy, but Base has Smithy"),
        ("Seaside", '"Booth", 4, ACTION', "taken by a set"),
        ("Fair", '"Bread and Butter", 4, ACTION', "holds 'and'"),
        ("Fair", '"<b>Booth</b>", 4, ACTION', "must be words of letters"),
        ("Fair", '"Booth", -1, ACTION', "below 0"),
        ("Fair", '"Booth", 4, ACTION, art="sea, shipp 1 1 1"', "The art of Booth.*Did you mean 'ship'"),
    ],
)
def test_a_faulty_one_is_left_out_whole_with_a_warning(tmp_path, name, card, fault):
    code = f"FAIR = Expansion({name!r})\nFAIR.plain('Tent', 2, ACTION)\nFAIR.plain({card})"
    with pytest.warns(UserWarning, match=fault), loaded(written(tmp_path, code)):
        assert find_card("Tent") is None


def test_a_misspelt_detail_is_named(tmp_path):
    file = written(tmp_path, "Expansion('Fair').plain('Tent', 2, ACTION, coin=1)")
    with pytest.raises(parlour.ParlourError, match="Tent has the detail 'coin'"), loaded(file):
        pass
