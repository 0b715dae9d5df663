"""The promotional cards."""

import parlour
from tests.games.dominion.scenario import Scenario, buying, holding, played, seat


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


def test_captain_commands_a_cheap_action_now_and_another_next_turn():
    game = played("Captain", piles="Caravan, Familiar")
    assert not {"Caravan", "Familiar", "Market"} & set(game.offered("play"))
    assert (len(game.choose("play Smithy").hand()), game.left("Smithy")) == (3, 10)
    assert game.next_round().choose("play Village").totals() == (6, 3, 1, 0)


def test_church_gives_each_batch_back_before_its_trashing():
    choices = ("play Church", "keep Estate", "keep Gold", "done", "keep Silver")
    game = played("Throne Room, Church, Estate, Gold, Silver", *choices)
    assert [each["card"] for each in game.player()["aside"]] == [None] * 3
    assert set(game.next_round().offered("trash")) == {"Copper", "Estate", "Gold"}
    assert game.choose("trash Estate", "done").hand() == holding("5 Copper, Gold, Silver")


def test_church_trashes_next_turn_though_nothing_was_saved():
    assert played("Church").next_round().choose("trash Copper")["trash"] == {"Copper": 1}


def test_dismantle_pays_only_for_a_card_of_at_least_one_coin():
    game = played("Dismantle, Estate", "trash Estate")
    assert set(game.offered("gain")) == {"Copper", "Curse"}
    assert game.choose("gain Copper").discard() == {"Copper": 1, "Gold": 1}
    assert played("Dismantle, Vineyard", "trash Vineyard").discard() == {}


def test_envoy_draws_what_the_left_neighbour_leaves():
    assert played("Envoy", "discard Gold", deck="Gold, 5 Silver").hand() == ["Silver"] * 4


def test_governor_gives_the_others_less_of_the_same():
    drawn, gained = played("Governor", "draw 3"), played("Governor", "gain Gold")
    assert (drawn.totals(), len(drawn.hand(1))) == ((3, 1, 1, 0), 6)
    assert (gained.discard(), gained.discard(1)) == ({"Gold": 1}, {"Silver": 1})
    rival = [seat("Estate")]
    game = played(
        "Governor, Gold",
        "trade up",
        "trash Gold",
        "gain Province",
        "trash Estate",
        "gain Silver",
        against=rival,
    )
    assert (game.discard(), game.discard(1)) == ({"Province": 1}, {"Silver": 1})
    assert played("Governor, Gold", "trade up", "done", against=rival).options == ["trash Estate", "done"]


def test_marchland_gives_a_buy_and_coins_for_discards_and_counts_itself():
    game = buying(5, "buy Marchland", "discard Estate", "discard Estate", hand="2 Estate", piles="Marchland")
    assert (game["buys"], game["coins"], game.player()["score"]) == (1, 2, 3)


def test_prince_plays_its_card_every_turn_where_it_lies():
    game = played("Prince, Mining Village, Market, Caravan")
    assert game.offered("keep") == ["Mining Village"]
    game.choose("keep Mining Village")
    for _ in range(2):
        assert (game.next_round().totals(), game.kind, game.player()["in_play"]) == (
            (6, 3, 1, 0),
            "action",
            ["Prince"],
        )
    assert game.owns()["Mining Village"] == 1


def test_prince_with_no_card_is_discarded():
    assert played("Prince, Smithy", "done").end_turn().discard() == {"Prince": 1, "Smithy": 1}


def test_saunas_and_avantos_play_each_other_and_each_sauna_trashes_for_each_silver():
    game = played("2 Sauna, Avanto, Silver, 2 Estate", "play Avanto", "play Sauna", "done")
    assert game.totals() == (8, 2, 1, 0)
    game.choose("end actions", "play Copper", "play Silver", "trash Estate", "trash Estate")
    assert (game.kind, game["trash"]) == ("buy", {"Estate": 2})


def test_the_avantos_lie_under_five_saunas():
    game = buying(25, *["buy Sauna"] * 4, piles="Sauna", buys=6)
    assert "buy Avanto" not in game.options
    assert "buy Avanto" in game.choose("buy Sauna").options


def test_walled_village_comes_back_beside_at_most_one_other_action():
    assert (
        "Walled Village"
        in played("Walled Village, Smithy", "play Smithy").end_turn().choose("topdeck Walled Village").hand()
    )
    assert played("Walled Village, 2 Smithy", "play Smithy", "play Smithy").end_turn().asked == 1


def test_summon_gains_an_action_and_plays_it_next_turn():
    game = buying(5, "buy Summon", "gain Smithy", piles="Summon")
    assert game.aside("Summon") == ["Smithy"]
    assert (game.end_turn().totals(), game.player()["in_play"]) == ((8, 1, 1, 0), ["Smithy"])


def test_summon_loses_a_card_that_has_moved():
    game = buying(5, "buy Summon", "gain Trail", "play Trail", piles="Summon, Trail")
    assert (game.aside("Summon"), game.end_turn().totals()) == ([], (5, 1, 1, 0))


def test_two_summoned_cards_are_played_in_the_chosen_order():
    game = buying(10, "buy Summon", "gain Smithy", "buy Summon", "gain Village", piles="Summon", buys=2)
    assert set(game.end_turn().offered("play")) == {"Smithy", "Village"}
    assert game.choose("play Village").player()["in_play"] == ["Village", "Smithy"]
