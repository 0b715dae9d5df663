"""Alchemy."""

import pytest

import parlour
from tests.games.dominion.scenario import Scenario, buying, holding, played, seat


def test_potions_are_in_the_supply_exactly_when_a_cost_needs_them():
    assert (Scenario(seat(), piles="Golem").left("Potion"), "Potion" in Scenario(seat())["supply"]) == (
        16,
        False,
    )


def test_a_potion_is_needed_and_spent():
    game = buying(8, hand="Potion", piles="Familiar", buys=2)
    assert "buy Familiar" not in game.options
    with pytest.raises(parlour.ParlourError, match=r"costs \$3 and a Potion, and you have \$8"):
        game.choose("buy Familiar")
    assert "buy Familiar" not in game.choose("play treasures", "buy Familiar").options
    assert game["supply"]["Familiar"] == {
        "count": 9,
        "cost": 3,
        "top": "Familiar",
        "tokens": {},
        "potion_cost": 1,
    }


def test_familiar_curses():
    assert played("Familiar").discard(1) == {"Curse": 1}


def test_golem_plays_two_actions_in_the_chosen_order():
    game = played("Golem", "play Village", deck="Smithy, Golem, Estate, Village, 5 Copper")
    assert (game.player()["in_play"], game.discard()) == (
        ["Golem", "Village", "Smithy"],
        {"Golem": 1, "Estate": 1},
    )


def possessed(hand, *choices, deck=None, **more):
    game = played("Possession", against=[seat(hand, deck)], piles="Possession, Engineer, Ironworks", **more)
    return game.end_turn().choose(*choices)


def test_the_possessor_gains_and_owes_and_what_is_trashed_comes_back():
    game = possessed("Remodel, Gold", "play Remodel", "trash Gold", "gain Province")
    assert (game.asked, game["active"], game["possessor"]) == (0, 1, 0)
    game.choose("buy Engineer")
    assert (game.count("debt"), game.count("debt", 1), game.owns()["Province"], game.owns()["Engineer"]) == (
        4,
        0,
        1,
        1,
    )
    assert (game.discard(1), game["trash"]) == ({"Gold": 1, "Remodel": 1}, {})
    assert (game.asked, game["extra_turn"], game.player(1)["turns"]) == (1, False, 1)


def test_the_possessor_sees_the_hand_and_remembers_the_next_one():
    game = possessed("Gold, Estate", deck="5 Silver, 5 Copper")
    assert game.match.view(0)["possessed"]["hand"] == ["Gold", "Estate"]
    assert "possessed" not in game.match.view(None)
    assert game.end_turn().match.view(0)["players"][1]["known_hand"] == ["Silver"] * 5
    assert game.player(1)["known_hand"] == []


def test_a_possessed_player_has_gained_nothing():
    assert possessed("Ironworks", "play Ironworks", "gain Silver")["coins"] == 0


def test_two_possessions_give_one_turn_and_the_neighbours_outpost_then_fails():
    game = played(
        "Throne Room, Possession",
        "play Possession",
        against=[seat("Copper", "Outpost, 20 Copper")],
        piles="Possession",
    )
    game.end_turn().end_turn()
    assert (game["active"], game.asked) == (1, 1)
    game.choose("play Outpost").end_turn()
    assert (game["active"], len(game.hand(1))) == (0, 3)


def test_ordinary_turns_resume_after_a_possessed_one():
    game = played("Possession", against=[seat("Copper"), seat("Copper")], piles="Possession")
    assert [(game.end_turn()["active"], game.asked) for _ in range(4)] == [(1, 0), (1, 1), (2, 2), (0, 0)]


def test_alchemist_comes_back_only_with_a_potion_in_play():
    game = played("Alchemist, Potion", "end actions", "play Potion", "end turn", "topdeck Alchemist")
    assert "Alchemist" in game.hand()
    assert played("Alchemist, Potion").end_turn().asked == 1


def test_a_doubled_alchemist_comes_back_once():
    choices = ("play Alchemist", "end actions", "play Potion", "end turn", "topdeck Alchemist")
    game = played("Throne Room, Alchemist, Potion", *choices)
    assert (game.asked, game.hand()) == (1, holding("Alchemist, 4 Copper"))


def test_apothecary_draws_coppers_and_potions():
    game = played("Apothecary", "topdeck Estate", deck="Silver, Copper, Estate, Potion, Gold")
    assert (game.hand(), game.known_top()) == (holding("Silver, Copper, Potion"), ["Gold", "Estate"])


@pytest.mark.parametrize(("trashed", "drawn"), [("Copper", 0), ("Gold", 6), ("Familiar", 5), ("Engineer", 0)])
def test_apprentice_draws_by_the_price(trashed, drawn):
    assert played(f"Apprentice, {trashed}", f"trash {trashed}").totals() == (drawn, 1, 1, 0)


def test_herbalist_keeps_one_treasure_which_still_counts_as_discarded():
    game = played("Herbalist, Capital, Gold", "play treasures", "buy Gold", "buy Smithy", "end turn")
    assert set(game.offered("topdeck")) == {"Capital", "Gold"}
    assert (game.choose("topdeck Capital").hand(), game.count("debt")) == (holding("Capital, 4 Copper"), 6)


def test_philosophers_stone_counts_deck_and_discard_pile_in_fives():
    stones = [
        Scenario(seat("Philosopher's Stone, 3 Copper", "8 Copper", discard=f"{count} Estate"), phase="buy")
        for count in (1, 2)
    ]
    assert [game.choose("play Philosopher's Stone")["coins"] for game in stones] == [1, 2]


def test_scrying_pool_spies_and_then_draws_up_to_a_card_that_is_no_action():
    game = played(
        "Scrying Pool",
        "discard Estate",
        "keep Curse",
        deck="Estate, Smithy, Village, Gold, Moat",
        against=[seat("", "Curse")],
    )
    assert (game.hand(), game.known_top(1), game["actions"]) == (
        holding("Smithy, Village, Gold"),
        ["Curse"],
        1,
    )


@pytest.mark.parametrize(
    ("trashed", "gained"), [("Nobles", "Duchy, Gold"), ("Copper", "Transmute"), ("Curse", "")]
)
def test_transmute_gains_a_card_for_each_type(trashed, gained):
    assert sorted(
        played(f"Transmute, {trashed}", f"trash {trashed}", piles="Transmute").discard()
    ) == holding(gained)


def test_university_offers_actions_of_up_to_five_coins_and_no_potion():
    game = played("University", piles="University, Nobles")
    assert ("Market" in game.offered("gain"), "done" in game.options, game["actions"]) == (True, True, 2)
    assert not {"University", "Nobles", "Silver"} & set(game.offered("gain"))


def test_vineyard_counts_actions_in_threes():
    assert [Scenario(seat(f"Vineyard, {count} Smithy")).player()["score"] for count in (5, 6)] == [1, 2]
