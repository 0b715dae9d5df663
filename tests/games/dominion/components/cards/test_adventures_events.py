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


def test_alms_needs_a_play_area_without_treasure_and_comes_once_a_turn():
    game = buying(0, "buy Alms", "gain Smithy", piles="Alms", buys=2)
    assert (game.discard(), "buy Alms" in game.options) == ({"Smithy": 1}, False)
    assert buying(0, "play Copper", "buy Alms", hand="Copper", piles="Alms", buys=2).kind == "buy"


def test_bonfire_trashes_up_to_two_played_coppers_and_the_coins_stay():
    game = buying(0, "play treasures", "buy Bonfire", hand="3 Copper, Silver", piles="Bonfire", buys=2)
    assert game.offered("trash") == ["0", "1", "2"]
    assert (game.choose("trash 2")["trash"], game["coins"]) == ({"Copper": 2}, 2)
    assert buying(3, "buy Bonfire", piles="Bonfire", buys=2).kind == "buy"


def test_borrow_costs_a_card_of_the_next_hand_and_gives_nothing_to_a_holder_of_the_token():
    game = buying(0, "buy Borrow", piles="Borrow")
    assert (game.totals(), "buy Borrow" in game.options) == ((0, 1, 1, 1), False)
    assert len(game.end_turn().hand()) == 4
    assert buying(0, "buy Borrow", piles="Borrow", own={"markers": ["-1 Card"]})["coins"] == 0


def test_expeditions_add_up_and_add_to_the_hand_of_an_outpost_played_later():
    assert len(buying(6, "buy Expedition", "buy Expedition", piles="Expedition", buys=2).hand()) == 9
    game = buying(
        7, "buy Expedition", "buy Villa", "play Outpost", hand="Outpost", piles="Expedition, Villa", buys=3
    )
    assert len(game.end_turn().hand()) == 5


@pytest.mark.parametrize(("event", "totals"), [("Lost Arts", (7, 1, 1, 0)), ("Training", (7, 0, 1, 1))])
def test_a_token_serves_each_play_of_its_pile(event, totals):
    game = buying(6, f"buy {event}", "mark Smithy", deck="Smithy, 9 Copper", piles=event).end_turn()
    assert game.choose("play Smithy").totals() == totals


def test_pilgrimage_gains_up_to_three_names_in_play_every_second_time():
    own = {"in_play": ["Gold", "Gold", "Silver", "Smithy", "Village", "Spoils"]}
    game = buying(8, "buy Pilgrimage", own=own, piles="Pilgrimage", buys=2)
    assert (game.kind, "buy Pilgrimage" in game.options) == ("buy", False)
    own["markers"] = ["Journey face down"]
    game = buying(4, "buy Pilgrimage", "gain Gold", own=own, piles="Pilgrimage", buys=2)
    assert game.offered("gain") == ["Silver", "Smithy", "Village"]
    assert game.choose("gain Smithy", "gain Silver").discard() == {"Gold": 1, "Smithy": 1, "Silver": 1}
    assert game.kind == "buy"


def test_plan_offers_a_trashing_on_any_gain_from_its_pile():
    game = buying(
        10,
        "buy Plan",
        "mark Village",
        "buy Smithy",
        "buy Village",
        "trash Estate",
        hand="2 Estate",
        piles="Plan",
        buys=3,
    )
    assert game["trash"] == {"Estate": 1}


@pytest.mark.parametrize(
    ("hand", "choices", "discard"),
    [
        ("Militia", ["discard an Attack", "discard Militia"], {"Militia": 1, "Gold": 1}),
        ("Estate", ["discard an Attack", "done"], {}),
        ("2 Curse", ["discard 2 Curses", "discard Curse", "discard Curse"], {"Curse": 2, "Gold": 1}),
        ("Curse, Estate", ["discard 2 Curses", "discard Curse", "done"], {"Curse": 1}),
        ("6 Estate", ["discard 6 cards"], {"Estate": 6, "Gold": 1}),
        ("5 Estate", ["discard 6 cards"], {"Estate": 5}),
        ("Militia", ["discard nothing"], {}),
    ],
)
def test_quest_pays_only_for_the_full_number(hand, choices, discard):
    assert buying(0, "buy Quest", *choices, hand=hand, piles="Quest", buys=2).discard() == discard


def test_raid_doubles_the_silvers_in_play_and_is_no_attack():
    game = buying(
        1, "play treasures", "buy Raid", hand="2 Silver", against=[seat("Moat")], piles="Raid, Moat", buys=2
    )
    assert (game.discard(), game.player(1)["markers"]) == ({"Silver": 2}, ["-1 Card"])


def test_scouting_party_discards_three_of_five():
    choices = ["buy Scouting Party", *["discard Estate"] * 3, "topdeck Silver"]
    game = buying(2, *choices, deck="3 Estate, Silver, Gold", piles="Scouting Party")
    assert (game.known_top(), game.discard(), game["buys"]) == (["Gold", "Silver"], {"Estate": 3}, 1)
    assert buying(2, choices[0], deck="2 Gold", piles="Scouting Party").discard() == {"Gold": 2}


def test_seaway_marks_the_pile_of_the_action_that_it_gains():
    game = buying(5, "buy Seaway", piles="Seaway")
    assert not {"Silver", "Market"} & set(game.offered("gain"))
    assert game.choose("gain Smithy").player()["placed"] == {"+1 Buy": "Smithy"}


def test_trade_gains_a_silver_for_each_trashed_card():
    game = buying(5, "buy Trade", "trash Estate", "done", hand="2 Estate", piles="Trade", buys=2)
    assert (game.discard(), game["trash"]) == ({"Silver": 1}, {"Estate": 1})


def test_travelling_fair_lets_this_turns_gains_go_on_the_deck():
    game = buying(5, "buy Travelling Fair", "buy Silver", "topdeck Travelling Fair", piles="Travelling Fair")
    assert (game.known_top(), game["buys"]) == (["Silver"], 1)
    assert game.next_round().choose("end actions", "buy Copper")["active"] == 1
