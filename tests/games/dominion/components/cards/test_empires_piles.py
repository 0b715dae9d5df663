"""Empires: the split piles and the Castles."""

import pytest

import parlour
from tests.games.dominion.scenario import buying, played, seat


def test_the_lower_half_of_a_split_pile_comes_up_when_the_upper_is_gone():
    game = buying(9, piles="Catapult", supply={"Catapult/Rocks": 6}, buys=3)
    assert "buy Rocks" not in game.options
    assert (
        game.choose("buy Catapult", "buy Rocks").known_top(),
        game["supply"]["Catapult/Rocks"]["cards"],
    ) == (["Silver"], ["Rocks"] * 4)


def test_catapult_hurls_rocks():
    game = played("Catapult, Rocks", "trash Rocks", "discard Copper", "discard Copper")
    assert (game.hand(), game.discard(1)) == (["Silver"], {"Curse": 1, "Copper": 2})


def test_a_card_that_is_returned_goes_on_top_and_only_one_rival_gains_it():
    rivals = [seat("Copper"), seat("Copper")]
    game = played(
        "Ambassador, Catapult",
        "show Catapult",
        "return 1",
        against=rivals,
        piles="Catapult",
        supply={"Catapult/Rocks": 5},
    )
    assert (game.discard(1), game.discard(2)) == ({"Catapult": 1}, {})


@pytest.mark.parametrize(("players", "size"), [(2, 8), (3, 12)])
def test_castles_are_one_of_each_for_two_players(players, size):
    pile = parlour.new("dominion", players=players, kingdom="random with Castles").view(0)["supply"][
        "Castles"
    ]
    assert (pile["count"], pile["top"], pile["cards"][-1]) == (size, "Humble Castle", "King's Castle")


def castle(name, *choices, **more):
    return buying(
        10, f"buy {name}", *choices, piles="Castles", stacks={"Castles": {"cards": [name]}}, buys=2, **more
    )


def test_castles_as_they_are_gained():
    crumbling = castle("Crumbling Castle")
    assert (crumbling.count("tokens"), crumbling.discard()["Silver"]) == (1, 1)
    haunted = castle("Haunted Castle", "topdeck Copper", "topdeck Copper")
    assert (haunted.discard()["Gold"], len(haunted.hand(1))) == (1, 3)
    assert castle("Sprawling Castle", "gain 3 Estates").discard()["Estate"] == 3
    assert castle("Grand Castle", hand="2 Estate, Copper", own={"in_play": "Harem"}).count("tokens") == 3


def test_castles_as_they_are_played():
    assert played("Small Castle", "trash Small Castle", piles="Castles").discard() == {"Humble Castle": 1}
    game = played("Opulent Castle, 2 Estate, Copper", "discard Estate", "discard Estate", "done")
    assert (game["coins"], game.player()["known_discard"]) == (4, {"Estate": 2})
