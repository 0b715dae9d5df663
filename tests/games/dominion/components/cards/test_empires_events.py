"""The Events of Empires."""

import pytest

from parlour.kernel.match import log_of
from tests.games.dominion.scenario import buying, played


def test_an_event_is_no_card_for_discounts_or_for_buy_triggers():
    game = played(
        "Bridge, Goons, Copper",
        "play Goons",
        "discard Copper",
        "discard Copper",
        "buy Delve",
        piles="Delve",
        actions=2,
    )
    assert (game.totals(), game.count("tokens"), game.discard()) == ((1, 0, 3, 1), 0, {"Silver": 1})
    assert "play Copper" not in game.options


def test_donate_comes_before_a_wharf():
    game = played("Wharf", "buy Donate", "end turn", deck="Estate, 14 Copper", piles="Donate").end_turn()
    assert len(game.hand()) == 15
    assert (game.choose("trash Estate", "done").totals(), game["trash"]) == ((7, 1, 2, 0), {"Estate": 1})


def test_tax_falls_on_gains_of_the_buy_phase_alone():
    game = played("Workshop", "gain Silver", "buy Silver", piles="Tax", coins=3)
    assert (game.count("debt"), game["supply"]["Silver"]["tokens"]) == (1, {})
    assert buying(2, "buy Tax", "mark Gold", piles="Tax")["supply"]["Gold"]["tokens"] == {"Tax": 3}


def test_advance_trades_an_action_for_one_of_up_to_six_coins():
    game = buying(0, "buy Advance", hand="Village, Estate", piles="Advance, Altar, Forge, Engineer", buys=2)
    assert game.options == ["trash Village", "done"]
    assert not {"Gold", "Forge", "Engineer"} & set(game.choose("trash Village").offered("gain"))
    assert game.choose("gain Altar").discard() == {"Altar": 1}
    assert buying(0, "buy Advance", "done", hand="Village", piles="Advance", buys=2).kind == "buy"


def test_annex_shuffles_in_all_but_five_cards_that_stay_secret():
    own = {"discard": "6 Estate, Gold"}
    game = buying(0, "buy Annex", *["keep Estate"] * 5, deck="Copper", own=own, piles="Annex", buys=2)
    assert (game.discard(), game.player()["deck_count"], game.count("debt")) == (
        {"Estate": 5, "Duchy": 1},
        3,
        8,
    )
    assert "Estate" not in " ".join(each.text(["A", "B"]) for each in log_of(game.match, 1))


def test_annex_shuffles_without_a_duchy_and_what_stayed_is_still_drawn():
    own = {"discard": "Gold, Silver"}
    game = buying(0, "buy Annex", "keep Gold", "done", deck="", own=own, piles="Annex", supply={"Duchy": 0})
    assert game.hand() == ["Gold", "Silver"]


def test_banquet_gains_two_coppers_and_no_victory_card():
    game = buying(3, "buy Banquet", piles="Banquet", buys=2)
    assert not {"Estate", "Duchy", "Gold"} & set(game.offered("gain"))
    assert game.choose("gain Market").discard() == {"Copper": 2, "Market": 1}


def test_conquest_counts_all_the_silvers_of_the_turn():
    assert (
        buying(15, "buy Silver", "buy Conquest", "buy Conquest", piles="Conquest", buys=3).count("tokens")
        == 3 + 5
    )
    assert buying(6, "buy Conquest", piles="Conquest", supply={"Silver": 1}).count("tokens") == 1


def test_dominate_pays_only_with_a_province():
    game = buying(28, "buy Dominate", "buy Dominate", piles="Dominate", supply={"Province": 1}, buys=3)
    assert (game.count("tokens"), game.discard()) == (9, {"Province": 1})


def test_ritual_pays_the_coins_of_a_cards_cost_if_a_curse_was_gained():
    game = buying(4, "buy Ritual", "trash Golem", hand="Golem", piles="Ritual", buys=2)
    assert (game.count("tokens"), game.discard()) == (4, {"Curse": 1})
    assert buying(4, "buy Ritual", hand="Gold", piles="Ritual", supply={"Curse": 0}, buys=2).kind == "buy"


def test_salt_the_earth_trashes_a_victory_card_whose_ability_serves_the_buyer():
    game = buying(4, "buy Salt the Earth", piles="Salt the Earth, Feodum", buys=2)
    assert game.offered("trash") == ["Estate", "Duchy", "Province", "Feodum"]
    assert (game.choose("trash Feodum").discard(), game.count("tokens")) == ({"Silver": 3}, 1)


def test_triumph_counts_the_gains_of_the_turn_if_it_gains_an_estate():
    game = buying(0, "buy Copper", "buy Copper", "buy Triumph", piles="Triumph", buys=3)
    assert (game.count("tokens"), game.count("debt")) == (3, 5)
    assert (
        buying(0, "buy Copper", "buy Triumph", piles="Triumph", supply={"Estate": 0}, buys=2).count("tokens")
        == 0
    )


def test_wedding_brings_a_token_a_gold_and_debt():
    game = buying(4, "buy Wedding", piles="Wedding")
    assert (game.count("tokens"), game.owns()["Gold"], game.count("debt")) == (1, 1, 3)


@pytest.mark.parametrize(("deck", "discard", "golds"), [("", "", 3), ("Copper", "", 0), ("", "Copper", 0)])
def test_windfall_needs_an_empty_deck_and_discard_pile(deck, discard, golds):
    game = buying(5, "buy Windfall", deck=deck, own={"discard": discard}, piles="Windfall")
    assert game.left("Gold") == 30 - golds
