"""Empires: the split piles and the Castles."""

import pytest

import parlour
from tests.games.dominion.scenario import Scenario, buying, played, seat, spent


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


def test_encampment_goes_back_to_its_pile_unless_a_gold_or_a_plunder_is_shown():
    for shown in ("Gold", "Plunder"):
        assert played(f"Encampment, {shown}", f"show {shown}", piles="Encampment").player()["in_play"] == [
            "Encampment"
        ]
    game = played(
        "Throne Room, Encampment",
        "play Encampment",
        "done",
        "done",
        piles="Encampment",
        supply={"Encampment/Plunder": 5},
    )
    assert (game.totals(), game.aside("Encampment")) == ((4, 4, 1, 0), ["Encampment"])
    assert game.end_turn()["supply"]["Encampment/Plunder"]["cards"] == ["Encampment", *["Plunder"] * 5]


def test_an_ambassadors_encampment_on_the_plunders_reaches_one_rival():
    game = played(
        "Ambassador, Encampment",
        "show Encampment",
        "return 1",
        against=[seat(), seat()],
        piles="Encampment",
        supply={"Encampment/Plunder": 5},
    )
    assert (game.discard(1), game.discard(2)) == ({"Encampment": 1}, {})


def test_plunder_earns_a_token():
    game = spent("Plunder")
    assert (game["coins"], game.count("tokens")) == (2, 1)


@pytest.mark.parametrize(
    ("hand", "choices", "pile", "coins", "trash"),
    [
        ("Copper", ["show Copper", "show Copper"], 9, 2, {}),
        ("Copper", ["show Copper", "done"], 9, 3, {"Gladiator": 1}),
        ("Gold", ["show Gold", "done"], 5, 3, {}),
        ("", [], 9, 3, {"Gladiator": 1}),
    ],
)
def test_gladiator_wins_unless_its_card_is_matched(hand, choices, pile, coins, trash):
    game = played(f"Gladiator, {hand}", *choices, piles="Gladiator", supply={"Gladiator/Fortune": pile})
    assert (game["coins"], game["trash"]) == (coins, trash)


def test_fortune_doubles_once_a_turn():
    game = spent("2 Fortune", "play Fortune", coins=5, deck="Fortune, 9 Copper")
    assert game.totals() == (0, 1, 3, 10)
    assert game.next_round().choose("end actions", "play treasures", "play Fortune")["coins"] == 8


def test_fortune_brings_a_gold_for_each_gladiator_in_play():
    own = {"in_play": ["Gladiator", "Gladiator"]}
    game = buying(8, "buy Fortune", own=own, piles="Gladiator", supply={"Gladiator/Fortune": 5}, buys=2)
    assert (game.discard(), game.count("debt")) == ({"Fortune": 1, "Gold": 2}, 8)


@pytest.mark.parametrize(
    ("top", "taken"), [("Duchy", True), ("Smithy", False), ("Fortune", True), ("Overlord", False)]
)
def test_patrician_takes_a_card_of_five_coins_or_more(top, taken):
    game = played("Patrician", deck=f"Copper, {top}")
    assert (top in game.hand(), game.known_top()) == (taken, [top][taken:])


@pytest.mark.parametrize(("actions", "tokens"), [(4, 0), (5, 2)])
def test_emporium_pays_with_five_actions_in_play(actions, tokens):
    own = {"in_play": ["Village"] * actions + ["Copper"]}
    game = buying(5, "buy Emporium", own=own, piles="Patrician", supply={"Patrician/Emporium": 5})
    assert (game.count("tokens"), played("Emporium").totals()) == (tokens, (1, 1, 1, 1))


@pytest.mark.parametrize(
    ("name", "found", "actions"), [("Settlers", "Copper", 1), ("Bustling Village", "Settlers", 3)]
)
def test_the_settlers_pile_fetches_from_the_discard_pile(name, found, actions):
    game = Scenario(seat(name, "Gold", discard="Copper, Settlers, Estate")).choose(f"play {name}")
    assert game.options == [f"take {found}", "done"]
    assert (game.choose(f"take {found}").hand(), game["actions"]) == (sorted([found, "Gold"]), actions)
    assert Scenario(seat(name, discard="Estate")).choose(f"play {name}").options == ["done"]
