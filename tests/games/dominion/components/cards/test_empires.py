"""Empires: the Kingdom cards."""

from tests.games.dominion.scenario import buying, played, seat, spent


def test_debt_bars_every_purchase():
    game = buying(5, "buy City Quarter", "repay debt", piles="City Quarter, Delve", buys=2)
    assert (game.count("debt"), game.options) == (3, ["end turn"])


def test_what_is_left_of_capital_repays_its_debt():
    assert spent("Capital, Copper", "play Copper", "buy Duchy").end_turn().count("debt") == 4


def test_city_quarter_draws_by_the_actions_in_hand():
    assert played("City Quarter, 2 Smithy, Copper").totals() == (5, 2, 1, 0)


def test_engineer_gains_again_when_it_is_trashed_and_never_its_like():
    game = played("Engineer", "gain Silver", "trash Engineer", piles="Engineer")
    assert ("gain Engineer" in game.options, "gain Smithy" in game.options, game["trash"]) == (
        False,
        True,
        {"Engineer": 1},
    )


def test_enchantress_replaces_only_the_first_action():
    game = played(
        "2 Enchantress", "play Enchantress", against=[seat("Throne Room, Smithy")], actions=2
    ).end_turn()
    assert game.choose("play Throne Room", "play Smithy").totals() == (4, 0, 1, 0)


def test_farmers_market_pays_and_then_cashes_in():
    game = played(
        "Throne Room, Farmers' Market",
        "play Farmers' Market",
        piles="Farmers' Market",
        pile_points={"Farmers' Market": 3},
    )
    assert (game.totals(), game.count("tokens"), game["trash"]) == ((0, 0, 3, 4), 4, {"Farmers' Market": 1})


def test_villa_goes_back_to_the_action_phase_and_a_new_buy_phase_follows():
    game = buying(4, "buy Villa", "play Villa", hand="Silver", piles="Villa")
    assert (game["phase"], game.totals()) == ("action", (1, 3, 1, 1))
    assert game.choose("end actions", "play Silver")["coins"] == 3


def test_hermit_counts_each_buy_phase_by_itself():
    game = played("Hermit", "gain Silver", "buy Villa", piles="Villa, Hermit", coins=4)
    assert "Madman" not in game.owns()
    assert game.end_turn().owns()["Madman"] == 1
