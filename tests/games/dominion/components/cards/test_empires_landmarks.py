"""The Landmarks."""

from tests.games.dominion.scenario import Scenario, buying, seat


def test_arena_pays_for_an_action_as_the_buy_phase_starts():
    game = Scenario(seat("Smithy"), piles="Arena").choose("end actions", "discard Smithy")
    assert (game.count("tokens"), game["pile_points"]) == (2, {"Arena": 10})


def test_battlefield_pays_as_far_as_its_tokens_go():
    game = buying(4, "buy Estate", "buy Estate", piles="Battlefield", pile_points={"Battlefield": 3}, buys=2)
    assert game.count("tokens") == 3


def test_landmarks_and_castles_score_together():
    player = Scenario(seat("7 Copper, Humble Castle, King's Castle", ""), piles="Museum, Wolf Den").player()
    assert (player["score"], player["tallies"]) == (6, {"Museum": 6, "Wolf Den": -6})
