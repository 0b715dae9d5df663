"""Hinterlands."""

from tests.games.dominion.scenario import Scenario, buying, played, seat


def test_a_victim_uses_both_a_tunnel_and_a_trail_and_the_trail_is_discarded_in_the_attackers_clean_up():
    game = played(
        "Militia",
        "discard Tunnel",
        "discard Trail",
        against=[seat("Tunnel, Trail, 3 Copper")],
        piles="Tunnel, Trail",
    )
    game.choose("show Tunnel", "play Trail")
    assert (game.owns(1)["Gold"], len(game.hand(1)), game.player(1)["in_play"], game["actions"]) == (
        1,
        4,
        ["Trail"],
        0,
    )
    assert game.end_turn().discard(1) == {"Gold": 1, "Tunnel": 1, "Trail": 1}


def test_unseen_discards_are_asked_about_whatever_they_are_and_seen_ones_are_not():
    game = played("Militia", "discard Copper", "discard Copper", piles="Tunnel")
    assert (game.asked, game.options) == (1, ["done"])
    assert played("Militia", "discard Copper", against=[seat("4 Copper")], piles="Tunnel").asked == 0


def test_tunnels_gold_is_shuffled_in_before_cellar_draws():
    game = played("Cellar, Tunnel", "discard Tunnel", "show Tunnel", deck="", piles="Tunnel")
    assert sorted([*game.hand(), *game.match.view(0)["deck"]]) == ["Gold", "Tunnel"]
    assert len(game.hand()) == 1


def test_tunnel_does_nothing_in_clean_up():
    game = Scenario(seat("2 Tunnel"), piles="Tunnel").end_turn()
    assert (game.asked, game.kind) == (1, "action")


def test_a_remodelled_trail_is_played_and_kept():
    game = played("Remodel, Trail", "trash Trail", "play Trail", piles="Trail")
    assert "gain Gold" in game.options
    assert (game.choose("gain Gold").totals(), game["trash"], game.owns()["Trail"]) == ((1, 1, 1, 0), {}, 1)


def test_a_gained_trail_may_be_played():
    assert played("Workshop", "gain Trail", "play Trail", piles="Trail").totals() == (1, 1, 1, 0)


def test_a_trail_that_plays_itself_is_lost_to_vassal():
    game = played("Vassal", "play Trail", deck="Trail, Copper", piles="Trail")
    assert (game.kind, game.player()["in_play"]) == ("action", ["Vassal", "Trail"])


def test_trader_exchanges_a_gain_whose_own_ability_still_works():
    game = buying(
        6, "buy Border Village", "show Trader", hand="Trader", piles="Border Village, Trader", buys=2
    )
    assert (game.discard(), game.left("Border Village")) == ({"Silver": 1}, 10)
    assert "Duchy" in game.offered("gain")
    assert "Gold" not in game.offered("gain")


def test_trader_gains_a_silver_for_each_coin():
    assert played("Trader, Estate", "trash Estate").discard() == {"Silver": 2}


def test_nomad_camp_arrives_on_the_deck():
    assert buying(4, "buy Nomad Camp", piles="Nomad Camp", buys=2).known_top() == ["Nomad Camp"]
