"""The Events of Empires."""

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
