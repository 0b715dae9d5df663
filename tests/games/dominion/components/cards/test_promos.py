"""The promotional cards."""

import parlour
from tests.games.dominion.scenario import Scenario, holding, played, seat


def test_black_market_sells_in_the_action_phase_without_a_buy_and_what_goes_back_stays_known():
    market = {"cards": ["Tunnel", "Witch", "Chapel", "Moat"]}
    game = played(
        "Black Market, Silver, Smithy", "play Silver", "done", piles="Black Market", market=market, actions=2
    )
    assert game.offered("purchase") == ["Chapel", "Tunnel"]
    game.choose("purchase Tunnel", "return Witch")
    assert (game["phase"], game.totals(), game.discard()) == ("action", (1, 1, 1, 1), {"Tunnel": 1})
    assert game["market"]["bottom"] == ["Witch", "Chapel"]
    assert "Tunnel" not in game["supply"]


def test_the_black_market_deck_holds_no_card_that_needs_what_the_game_lacks():
    for seed in range(5):
        view = parlour.new("dominion", seed=seed, kingdom="random from all with Black Market").view(0)
        wares = set(view["market"]["cards"])
        assert len(wares) == 60
        assert not wares & {*view["kingdom"], "Knights", "Baker", "Young Witch", "Charlatan", "Trade Route"}
        assert "Potion" in view["supply"] or not wares & {"Golem", "Familiar"}


def test_stash_is_placed_in_a_shuffle_and_everybody_sees_where():
    game = Scenario(seat("Smithy", "Copper", discard="Stash, 4 Estate")).choose("play Smithy")
    assert game.options == [f"insert {depth}" for depth in range(5)]
    fork = game.match.fork()
    assert game.choose("insert 0").hand() == holding("Copper, Stash, Estate")
    assert game.player()["known_hand"] == ["Stash"]
    fork.choose(0, "insert 3")
    assert fork.resample(0, seed=1).view(1)["players"][0]["known_deck"] == [{"depth": 1, "card": "Stash"}]


def test_stash_is_placed_in_the_shuffle_of_a_clean_up():
    game = Scenario(seat("Stash, 9 Estate", "")).end_turn().choose("insert 4")
    assert "Stash" in game.hand()
