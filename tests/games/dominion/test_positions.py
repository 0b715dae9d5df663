"""Positions as people write them."""

import pytest

import parlour


def test_all_that_is_left_out_has_a_default():
    match = parlour.new("dominion", position={"seats": [{"hand": ["throne room", "GOLD"]}]})
    view = match.view(0)
    assert (view["hand"], view["players"][0]["deck_count"]) == (["Gold", "Throne Room"], 0)
    assert view["players"][1]["owns"] == {"Copper": 7, "Estate": 3}
    assert view["supply"]["Province"]["count"] == 8


def test_a_position_may_begin_in_the_buy_phase():
    position = {"phase": "buy", "coins": 8, "buys": 2, "supply": {"province": 1}}
    assert "buy Province" in parlour.new("dominion", position=position).pending[0].options


def test_piles_are_written_top_first():
    seat = {"hand": ["Village"], "deck": ["Gold", "Curse"], "discard": ["Duchy", "Estate"]}
    view = parlour.new("dominion", position={"seats": [seat], "choices": [[0, "play Village"]]}).view(0)
    assert (view["hand"], view["players"][0]["discard_top"]) == (["Gold"], "Duchy")


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ({"seats": [{"hand": ["Smitty"]}]}, r"seats\[0\].hand\[0\]: There is no card 'Smitty'. Did you mean"),
        ({"seats": [{"hnad": []}]}, r"unknown key, seats\[0\].hnad. Did you mean 'hand'"),
        ({"seats": [{"hand": "Smithy"}]}, "valid list"),
        ({"seats": [{"deck": ["Copper"] * 1001}]}, "at most 1000"),
        ({"players": 2, "seats": [{}, {}, {}]}, "3 seats for 2 players"),
        ({"supply": {"Province": -1}}, "supply.Province"),
        ({"supply": {"Witch": 3}}, "'Witch', which is not in its kingdom"),
        ({"active": 2}, "names seat 2"),
        ({"phase": "night"}, "phase"),
    ],
)
def test_a_mistake_is_named(position, why):
    with pytest.raises(parlour.ParlourError, match=why):
        parlour.new("dominion", position=position)
