"""Adventures."""

import pytest

from tests.games.dominion.scenario import Scenario, holding, played, seat, spent


def tavern(*names):
    return [{"card": name, "where": "Tavern", "face_up": True} for name in names]


def test_distant_lands_scores_only_on_the_mat():
    assert played("2 Distant Lands").player()["score"] == 4


def test_guide_is_called_for_a_new_hand_and_is_not_played():
    game = played("Guide", deck="6 Estate, 9 Gold").next_round().choose("call Guide")
    assert (game.hand(), game["actions"], game.player()["in_play"]) == (holding("5 Gold"), 1, ["Guide"])


def test_a_reserve_that_a_command_plays_never_reaches_the_mat():
    game = played("Band of Misfits", "play Guide", piles="Guide")
    assert (game.totals(), game.aside("Tavern")) == ((1, 1, 1, 0), [])


def test_two_royal_carriages_replay_one_smithy():
    game = Scenario(seat("Smithy", aside=tavern("Royal Carriage", "Royal Carriage")))
    assert game.choose("play Smithy", "call Royal Carriage", "call Royal Carriage").totals() == (9, 0, 1, 0)


def test_royal_carriage_stays_with_a_duration():
    game = (
        Scenario(seat("Wharf", aside=tavern("Royal Carriage")))
        .choose("play Wharf", "call Royal Carriage")
        .next_round()
    )
    assert (game.totals(), game.player()["in_play"]) == ((9, 1, 3, 0), ["Wharf", "Royal Carriage"])
    assert game.end_turn().player()["in_play"] == []


def test_ranger_draws_every_second_time():
    game = played("Throne Room, Ranger", "play Ranger")
    assert (game.totals(), "markers" in game.player()) == ((5, 0, 3, 0), False)


def test_both_minus_tokens_are_given_back():
    game = Scenario(seat("Smithy, Silver", markers=["-1 Card", "-$1"])).choose("play Smithy", "play Silver")
    assert (game.totals(), "markers" in game.player()) == ((2, 0, 1, 1), False)


@pytest.mark.parametrize(
    ("card", "choices", "size"), [("Watchtower", [], 6), ("Library", ["take card"] * 7, 7)]
)
def test_filling_a_hand_makes_up_for_the_card_token(card, choices, size):
    game = Scenario(seat(card, markers=["-1 Card"])).choose(f"play {card}", *choices)
    assert (len(game.hand()), "markers" in game.player()) == (size, False)


def test_relic_shortens_the_next_draw_even_in_clean_up():
    assert len(spent("Relic").next_round().hand(1)) == 4
