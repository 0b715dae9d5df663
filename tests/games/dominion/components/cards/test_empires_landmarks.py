"""The Landmarks."""

import pytest

import parlour
from parlour.games.dominion.components.catalogue import card_named
from parlour.games.dominion.model.pieces import ACTION
from tests.games.dominion.scenario import Scenario, buying, played, seat


def test_arena_pays_for_an_action_as_the_buy_phase_starts():
    game = Scenario(seat("Smithy"), piles="Arena").choose("end actions", "discard Smithy")
    assert (game.count("tokens"), game["pile_points"]) == (2, {"Arena": 10})


def test_battlefield_pays_as_far_as_its_tokens_go():
    game = buying(4, "buy Estate", "buy Estate", piles="Battlefield", pile_points={"Battlefield": 3}, buys=2)
    assert game.count("tokens") == 3


def test_landmarks_and_castles_score_together():
    player = Scenario(seat("7 Copper, Humble Castle, King's Castle", ""), piles="Museum, Wolf Den").player()
    assert (player["score"], player["tallies"]) == (6, {"Museum": 6, "Wolf Den": -6})


def test_aqueduct_gathers_from_treasures_and_pays_for_a_victory_card():
    game = buying(11, "buy Silver", "buy Gold", "buy Copper", piles="Aqueduct", buys=4)
    assert game["pile_points"] == {"Silver": 7, "Gold": 7, "Aqueduct": 2}
    assert game.choose("buy Estate").count("tokens") == 2


def test_basilica_pays_in_the_buy_phase_while_two_coins_are_left():
    game = played(
        "Workshop", "gain Silver", "buy Silver", "buy Copper", "buy Estate", piles="Basilica", coins=5, buys=3
    )
    assert game.count("tokens") == 4


def test_baths_pays_for_ones_own_turn_without_a_gain():
    game = buying(0, "buy Copper", piles="Baths").end_turn()
    assert (game.count("tokens", 0), game.count("tokens", 1)) == (0, 2)
    assert game.end_turn().count("tokens") == 2


def test_colonnade_pays_in_the_buy_phase_for_an_action_like_one_in_play():
    game = played(
        "Workshop, Copper",
        "gain Workshop",
        "play Copper",
        "buy Copper",
        "buy Village",
        piles="Colonnade",
        coins=5,
        buys=3,
    )
    assert (game.count("tokens"), game.choose("buy Workshop").count("tokens")) == (0, 2)


def test_defiled_shrine_gathers_from_actions_and_pays_for_a_curse_of_the_buy_phase():
    game = played(
        "Workshop, Workshop",
        "gain Village",
        "play Workshop",
        "gain Curse",
        piles="Defiled Shrine, Temple, Marauder",
        actions=2,
    )
    points = game["pile_points"]
    assert [points.get(name, 0) for name in ("Village", "Ruins", "Temple", "Silver", "Defiled Shrine")] == [
        1,
        2,
        0,
        0,
        1,
    ]
    assert game.choose("buy Curse").count("tokens") == 1


def test_labyrinth_pays_for_the_second_gain_of_ones_own_turn():
    game = played("Workshop", "gain Silver", piles="Labyrinth", buys=2)
    assert [game.count("tokens"), *(game.choose("buy Copper").count("tokens") for _ in range(2))] == [0, 2, 2]
    assert played("Mountebank", "done", piles="Labyrinth").count("tokens", 1) == 0


def test_mountain_pass_is_auctioned_once_from_the_gainers_left():
    game = buying(16, "buy Province", against=[seat(), seat()], piles="Mountain Pass", buys=3)
    assert (game.asked, len(game.options)) == (1, 41)
    assert game.choose("bid 38").options == ["bid 0", "bid 39", "bid 40"]
    game.choose("bid 39", "bid 0")
    assert [(game.count("tokens", each), game.count("debt", each)) for each in range(3)] == [
        (0, 0),
        (0, 0),
        (8, 39),
    ]
    assert game.choose("buy Province").kind == "buy"


@pytest.mark.parametrize(("bids", "tokens"), [(["bid 40"], 8), (["bid 0", "bid 0"], 0)])
def test_mountain_pass_ends_at_the_highest_bid_or_with_none(bids, tokens):
    game = buying(8, "buy Province", *bids, piles="Mountain Pass", buys=2)
    assert (game.kind, game.count("tokens", 0), game.count("tokens", 1)) == ("buy", 0, tokens)


def test_tomb_pays_whoever_trashes():
    assert played("Chapel, 2 Estate", "trash Estate", "trash Estate", piles="Tomb").count("tokens") == 2
    game = played("Bandit", against=[seat("", "Gold")], piles="Tomb")
    assert (game.count("tokens", 0), game.count("tokens", 1)) == (0, 1)


@pytest.mark.parametrize(
    ("name", "owned", "points"),
    [
        ("Bandit Fort", "2 Silver, Gold, Copper", -6),
        ("Fountain", "9 Copper", 0),
        ("Fountain", "10 Copper", 15),
        ("Keep", "5 Copper, Gold, Harem, Estate", 15),
        ("Keep", "4 Copper", 0),
        ("Orchard", "6 Smithy, 3 Village, 2 Mine, 3 Gold", 8),
        ("Palace", "7 Copper, 3 Silver, 2 Gold", 6),
        ("Tower", "2 Village, Smithy, Curse, 4 Estate, Spoils", 3),
        ("Triumphal Arch", "5 Smithy, 3 Village, Mine, 4 Gold", 9),
        ("Triumphal Arch", "4 Smithy, 4 Village", 12),
        ("Triumphal Arch", "4 Smithy", 0),
        ("Wall", "14 Copper", 0),
        ("Wall", "18 Copper", -3),
    ],
)
def test_a_landmark_scores(name, owned, points):
    game = Scenario(
        seat(owned, ""), seat("5 Copper", ""), piles=name, supply={"Village": 0, "Curse": 0, "Estate": 0}
    )
    assert game.player()["tallies"].get(name, 0) == points


def test_obelisk_marks_one_action_pile_and_scores_all_its_names():
    supply = parlour.new("dominion", seed=3, kingdom="random with Obelisk").view(None)["supply"]
    [marked] = [name for name, pile in supply.items() if pile["tokens"].get("Obelisk")]
    assert card_named(marked).has(ACTION)
    game = Scenario(
        seat("Catapult, 2 Rocks, Smithy", ""),
        piles="Obelisk, Catapult",
        tokens={"Obelisk": {"Catapult/Rocks": 1}},
    )
    assert game.player()["tallies"] == {"Obelisk": 6}
