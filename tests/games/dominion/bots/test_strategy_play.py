"""A strategy does what it says, and the heuristic does the rest."""

import pytest

from parlour.lab import simulate
from tests.games.dominion.bots.seats import answer, answers, strategy
from tests.games.dominion.scenario import Scenario, seat

MONEY = 'buy = ["Province", "Duchy", "Gold", "Silver"]\n'
KINGDOM = "Smithy, Witch, Militia, Council Room, Laboratory, Village, Market, Festival, Cellar, Workshop"


@pytest.mark.parametrize(
    ("rules", "wins", "ties", "turns"),
    [
        ('"Gold"', 24.5, 32.8, 17.36),
        ('"Gold", "Smithy if owned(Smithy) < 1"', 49.5, 33.3, 16.41),
        ('"Witch if owned(Witch) < 1", "Gold"', 97.6, 0, 18.49),
        ('"Gold", "Militia if owned(Militia) < 1"', 47.9, 30.8, 18.20),
    ],
)
def test_matchups_agree_with_dominion_sim(tmp_path, rules, wins, ties, turns):
    """Within three standard errors of 500 games. The benchmark plays 20,000."""
    (tmp_path / "a.toml").write_text(f'buy = ["Province", {rules}, "Silver"]')
    (tmp_path / "b.toml").write_text('buy = ["Province", "Gold", "Silver"]')
    bots = [str(tmp_path / "a.toml"), str(tmp_path / "b.toml")]
    results = simulate("dominion", bots, games=500, seed=1, settings={"kingdom": KINGDOM}, fixed_seats=True)
    assert results["bots"][0]["wins"] / 5 == pytest.approx(wins, abs=6.5)
    assert results["bots"][0]["ties"] / 5 == pytest.approx(ties, abs=6.5)
    assert results["mean_turns"] == pytest.approx(turns, abs=0.25)


def test_with_only_buy_it_plays_every_action_then_every_treasure_and_spends_each_buy():
    table = Scenario(seat("Remodel, Festival, 3 Gold"), piles="Festival")
    made = answers(table, 4, strategy('buy = ["Province", "Estate"]'))
    assert made == ["play Festival", "play Remodel", "trash Gold", "gain Province"]
    assert answers(table.choose("end actions"), 3, strategy('buy = ["Gold", "Estate"]')) == [
        "play treasures",
        "buy Gold",
        "buy Estate",
    ]


@pytest.mark.parametrize(
    ("hand", "discards"),
    [
        ("Curse, Estate, Duchy, Province, Gold", ["Province", "Duchy"]),
        ("Silver, Copper, Curse, Gold, Gold", ["Curse", "Copper"]),
        ("Smithy, Smithy, Smithy, Gold, Silver", ["Silver", "Gold"]),
        ("Gardens, Copper, Gold, Gold, Gold", ["Gardens", "Copper"]),
    ],
)
def test_with_only_buy_it_discards_in_the_standard_order(hand, discards):
    table = Scenario(seat("Militia"), seat(hand)).choose("play Militia")
    assert answers(table, 2, strategy(MONEY)) == [f"discard {card}" for card in discards]


@pytest.mark.parametrize(
    ("switch", "left", "rival", "bought"),
    [
        ("", 1, "2 Province", "Province"),
        ("careful = true", 1, "2 Province", "Duchy"),
        ("careful = true", 1, "Province", "Province"),
        ("penultimate = true", 2, "2 Estate", "Duchy"),
        ("penultimate = true", 2, "Duchy", "Province"),
        ("penultimate = true", 2, "Copper", "Province"),
    ],
)
def test_it_minds_the_end_only_if_told_to(switch, left, rival, bought):
    table = Scenario(seat(turns=9), seat(rival, turns=9), phase="buy", coins=8, supply={"Province": left})
    assert answer(table, strategy(MONEY + switch)) == f"buy {bought}"


def test_a_careful_strategy_knows_that_a_tie_goes_to_fewer_turns():
    table = Scenario(seat(turns=9), seat("Province", turns=8), phase="buy", coins=8, supply={"Province": 1})
    assert answer(table, strategy(MONEY + "careful = true")) == "buy Duchy"


def test_a_card_named_by_play_rules_is_played_only_when_one_applies():
    bot = strategy(MONEY + 'play = ["Smithy if actions > 1", "Copper if hand(Copper) > 1"]')
    table = Scenario(seat("Village, 2 Smithy, Copper, Silver", "4 Estate, Copper"))
    assert answers(table, 5, bot) == ["play Village", "play Smithy", "end actions", "play Silver", "end turn"]


def test_play_rules_choose_for_a_throne_room_too():
    table = Scenario(seat("Throne Room, Smithy, Woodcutter")).choose("play Throne Room")
    assert answer(table, strategy(MONEY + 'play = ["Woodcutter"]')) == "play Woodcutter"


def test_optional_trashing_stops_where_the_rules_do():
    bot = strategy(MONEY + 'trash = ["Copper if hand(Copper) > 1", "Silver if resolving(Remodel)"]')
    table = Scenario(seat("Chapel, Estate, 2 Copper, Silver")).choose("play Chapel")
    assert answers(table, 2, bot) == ["trash Copper", "done"]
    assert answer(Scenario(seat("Remodel, Estate, Silver")).choose("play Remodel"), bot) == "trash Silver"
    assert answer(Scenario(seat("Remodel, Curse, Province")).choose("play Remodel"), bot) == "trash Curse"


def test_a_card_picked_to_be_trashed_no_longer_counts_as_owned():
    bot = strategy(MONEY + 'trash = ["Copper if money > 2 and owned(Copper) > 2 and cards > 3"]')
    table = Scenario(seat("Chapel, 4 Copper", "")).choose("play Chapel")
    assert answers(table, 3, bot) == ["trash Copper", "trash Copper", "done"]


def test_discard_rules_come_before_the_heuristic():
    table = Scenario(seat("Militia"), seat("Gold, Estate, 3 Silver")).choose("play Militia")
    assert answers(table, 2, strategy(MONEY + 'discard = ["Gold"]')) == ["discard Gold", "discard Estate"]


@pytest.mark.parametrize(
    ("rules", "gained"),
    [('buy = ["Gold", "Estate"]', "Estate"), ('buy = ["Estate"]\ngain = ["Cellar"]', "Cellar")],
)
def test_gains_follow_the_gain_rules_or_else_the_buy_rules(rules, gained):
    assert answer(Scenario(seat("Workshop")).choose("play Workshop"), strategy(rules)) == f"gain {gained}"
