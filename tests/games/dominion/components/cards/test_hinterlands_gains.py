"""Hinterlands: the cards that act as something is bought or gained."""

from tests.games.dominion.scenario import buying, holding, played, seat, spent


def test_berserker_plays_itself_when_gained_beside_an_action_in_play():
    game = played("Woodcutter", "buy Berserker", piles="Berserker", coins=3)
    assert ("Smithy" in game.offered("gain"), "Market" in game.offered("gain")) == (True, False)
    game.choose("gain Smithy", "discard Copper", "discard Copper")
    assert (game.player()["in_play"], len(game.hand(1))) == (["Woodcutter", "Berserker"], 3)
    assert buying(5, "buy Berserker", piles="Berserker", buys=2).discard() == {"Berserker": 1}


def test_cache_comes_with_two_coppers():
    assert buying(5, "buy Cache", piles="Cache", buys=2).discard() == {"Cache": 1, "Copper": 2}
    assert spent("Cache")["coins"] == 3


def test_duchess_lets_everybody_peek():
    game = played("Duchess", "keep Copper", "discard Estate", against=[seat("", "Estate")])
    assert (game["coins"], game.known_top(), game.known_top(0, 1), game.discard(1)) == (
        2,
        ["Copper"],
        [],
        {"Estate": 1},
    )


def test_a_duchy_may_bring_a_duchess_while_there_is_one():
    assert buying(5, "buy Duchy", "gain Duchess", piles="Duchess", buys=2).discard() == {
        "Duchy": 1,
        "Duchess": 1,
    }
    assert buying(5, "buy Duchy", piles="Duchess", buys=2, supply={"Duchess": 0}).kind == "buy"


def test_embassy_sifts_and_its_gain_gives_silver_past_a_moat():
    assert len(played("Embassy", *["discard Copper"] * 3).hand()) == 2
    assert buying(5, "buy Embassy", piles="Embassy", against=[seat("Moat")], buys=2).discard(1) == {
        "Silver": 1
    }


def test_farmland_trades_up_by_exactly_two_but_not_for_its_like():
    assert buying(6, "buy Farmland", "trash Smithy", hand="Smithy", piles="Farmland").options == ["gain Gold"]
    assert buying(6, "buy Farmland", "trash Farmland", hand="Farmland", piles="Farmland").options == [
        "gain Province"
    ]


def test_ill_gotten_gains_offers_a_copper():
    assert spent("Ill-Gotten Gains", "gain Copper", "play Copper")["coins"] == 2
    assert spent("Ill-Gotten Gains", "done").hand() == []


def test_ill_gotten_gains_curses_though_it_is_traded_for_silver():
    game = buying(5, "buy Ill-Gotten Gains", "show Trader", hand="Trader", piles="Ill-Gotten Gains", buys=2)
    assert (game.choose("done").discard(), game.discard(1)) == ({"Silver": 1}, {"Curse": 1})


def test_inn_sifts():
    assert played("Inn, Estate", "discard Estate", "discard Copper").totals() == (1, 2, 1, 0)


def test_a_gained_inn_shuffles_the_picked_actions_into_the_deck():
    game = buying(5, "buy Inn", deck="Gold", own={"discard": "Smithy, Village, Silver"}, piles="Inn", buys=2)
    assert set(game.offered("topdeck")) == {"Inn", "Smithy", "Village"}
    game.choose("topdeck Inn", "topdeck Smithy", "done")
    assert (sorted(game.match.view(0)["deck"]), game.known_top()) == (["Gold", "Inn", "Smithy"], [])
    assert game.discard() == {"Village": 1, "Silver": 1}


def test_inn_shuffles_the_deck_alone_though_it_is_gained_amid_other_cards():
    choices = (
        "play Cartographer",
        "discard Weaver",
        "done",
        "play Weaver",
        "gain a card",
        "gain Inn",
        "done",
    )
    game = played("Highway, Cartographer", *choices, deck="2 Copper, Weaver, 3 Gold, Estate", piles="Inn")
    assert game.match.view(0)["looking"] == ["Gold"] * 3


def test_mandarin_returns_a_card_and_its_gain_the_treasures_in_play():
    game = played("Mandarin, Gold", "topdeck Gold")
    assert (game["coins"], game.known_top()) == (3, ["Gold"])
    game = spent("Capital, Gold", "play Gold", "buy Mandarin", "topdeck Gold", piles="Mandarin")
    assert (game["coins"], game.known_top(), game.known_top(0, 1)) == (4, ["Capital", "Gold"], [])
    assert game.end_turn().count("debt") == 0


def test_noble_brigand_takes_silver_or_gold_and_gives_copper_to_those_with_no_treasure():
    rivals = [seat("", "Silver, Gold"), seat("", "Estate, Smithy"), seat("", "Copper, Estate")]
    game = played("Noble Brigand", "trash Gold", against=rivals)
    assert (game["coins"], game["trash"]) == (1, {})
    assert [game.discard(number) for number in range(4)] == [
        {"Gold": 1},
        {"Silver": 1},
        {"Estate": 1, "Smithy": 1, "Copper": 1},
        {"Copper": 1, "Estate": 1},
    ]


def test_noble_brigand_robs_past_a_moat_when_bought_but_not_when_merely_gained():
    rival = [seat("Moat", "Gold, Estate")]
    game = buying(4, "buy Noble Brigand", against=rival, piles="Noble Brigand", buys=2)
    assert (game.discard(), game["coins"]) == ({"Gold": 1, "Noble Brigand": 1}, 0)
    assert played("Workshop", "gain Noble Brigand", against=rival, piles="Noble Brigand").discard(1) == {}


def test_nomads_pay_when_gained_or_trashed_in_their_owners_turn():
    assert buying(4, "buy Nomads", piles="Nomads", buys=2)["coins"] == 2
    assert played("Chapel, Nomads", "trash Nomads")["coins"] == 2
    assert played("Swindler", "gain Smithy", against=[seat("", "Nomads")])["coins"] == 2


def test_souk_loses_a_coin_for_each_card_held_down_to_nothing():
    assert played("Souk, 4 Estate").totals() == (4, 0, 2, 3)
    assert [played("Souk, 9 Estate", coins=coins)["coins"] for coins in (1, 5)] == [0, 3]


def test_a_gained_souk_trashes_up_to_two():
    game = buying(5, "buy Souk", "trash Estate", "trash Estate", hand="3 Estate", piles="Souk", buys=2)
    assert (game.kind, game.hand()) == ("buy", holding("Estate"))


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


def test_cauldron_curses_at_the_third_action_gain_counting_those_before_it():
    game = played("Workshop, Cauldron", "gain Village", "play Cauldron", piles="Cauldron", coins=20, buys=5)
    assert game.choose("buy Village", "buy Silver").discard(1) == {}
    assert game.choose("buy Village").discard(1) == {"Curse": 1}
    assert game.choose("buy Village").discard(1) == {"Curse": 1}


def test_a_moat_shown_as_cauldron_is_played_wards_off_its_curse():
    rivals = [seat("Moat"), seat("Copper")]
    game = spent(
        "Cauldron", "show Moat", "done", *["buy Cellar"] * 3, against=rivals, piles="Moat", coins=4, buys=3
    )
    assert (game.discard(1), game.discard(2)) == ({}, {"Curse": 1})


def test_a_doubled_haggler_and_border_village_bring_three_cards_of_which_one_may_be_a_victory_card():
    game = played(
        "Throne Room, Haggler", "play Haggler", "buy Border Village", piles="Border Village", coins=2, buys=2
    )
    assert {"Duchy", "Market"} <= set(game.choose("resolve Border Village").offered("gain"))
    game.choose("gain Duchy")
    for _ in range(2):
        assert not {"Duchy", "Estate", "Gold"} & set(game.offered("gain"))
        game.choose("gain Market")
    assert (game.kind, game.discard()) == ("buy", {"Border Village": 1, "Duchy": 1, "Market": 2})
