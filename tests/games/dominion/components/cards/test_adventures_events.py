"""The Events of Adventures."""

import pytest

from tests.games.dominion.scenario import buying, holding, played, seat


def test_ball_gains_two_and_costs_a_coin_later():
    game = buying(5, "buy Ball", "gain Silver", "gain Smithy", piles="Ball").end_turn()
    assert game.choose("end actions", "play treasures")["coins"] == 4


def test_ferry_lowers_a_piles_cost_in_its_owners_turns_alone():
    game = buying(3, "buy Ferry", "mark Market", piles="Ferry")
    assert [game.cost("Market"), game.end_turn().cost("Market")] == [5, 3]


def test_a_token_covers_every_card_of_its_pile():
    game = buying(
        8, "buy Pathfinding", "mark Catapult/Rocks", deck="Rocks, 9 Estate", piles="Pathfinding, Catapult"
    )
    assert game.end_turn().choose("end actions", "play treasures").totals() == (5, 1, 1, 1)


def test_inherited_estates_are_actions_in_their_owners_turns_alone():
    game = buying(
        7,
        "buy Inheritance",
        "keep Village",
        deck="Estate, Conspirator, 9 Copper",
        against=[seat("Estate")],
        piles="Inheritance",
    )
    assert (game.options, game.left("Village")) == (["end actions"], 9)
    assert game.end_turn().choose("play Estate", "play Conspirator").totals() == (5, 2, 1, 2)
    assert game["types_now"] == {"Estate": ["Action", "Victory", "Command"]}


def test_inheritance_is_bought_once_and_its_estates_are_gained_as_actions():
    game = buying(
        16, "play Quarry", "buy Inheritance", "keep Smithy", hand="Quarry", piles="Inheritance", buys=2
    )
    assert ("buy Inheritance" in game.options, game.cost("Estate")) == (False, 0)


def test_no_card_is_bought_in_a_mission_turn_and_no_third_turn_follows():
    game = buying(4, "buy Mission", piles="Mission").choose("end actions", "play treasures")
    assert (game["active"], game.offered("buy")) == (0, ["Mission"])
    assert (game.choose("buy Mission")["active"], game.player()["turns"]) == (1, 0)


@pytest.mark.parametrize("source", ["Outpost", "Mission"])
def test_outpost_and_mission_give_one_turn_of_three_cards(source):
    game = played("Outpost", "buy Mission", f"use {source}", piles="Mission", coins=4)
    assert (len(game.hand()), "buy Copper" in game.choose("end actions").options) == (3, source == "Outpost")
    assert game.end_turn()["active"] == 1


def test_save_is_bought_once_a_turn_and_adds_to_the_next_hand():
    game = buying(2, "buy Save", "keep Gold", hand="Gold", piles="Save")
    assert "buy Save" not in game.options
    assert game.end_turn().hand() == holding("5 Copper, Gold")
