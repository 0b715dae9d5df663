"""Hinterlands."""

from tests.games.dominion.scenario import Scenario, buying, holding, played, seat, spent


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


def test_cartographer_discards_some_and_orders_the_rest_in_secret():
    choices = ("discard Estate", "discard Curse", "done", "topdeck Silver")
    game = played("Cartographer", *choices, deck="Copper, Estate, Silver, Curse, Gold, Duchy")
    assert (game.discard(), game.known_top(), game.known_top(0, 1)) == (
        {"Estate": 1, "Curse": 1},
        ["Gold", "Silver"],
        [],
    )


def test_crossroads_draws_for_victory_cards_and_gives_actions_once():
    game = played("2 Crossroads, Estate, Duchy")
    assert game.totals() == (5, 3, 1, 0)
    assert game.choose("play Crossroads").totals() == (6, 2, 1, 0)


def test_develop_puts_a_dearer_and_a_cheaper_card_on_the_deck_in_either_order():
    game = played("Develop, Smithy", "trash Smithy", "dearer first", "gain Market", "gain Silver")
    assert game.known_top() == ["Silver", "Market"]
    game = played("Develop, Smithy", "trash Smithy", "cheaper first", "gain Silver", "gain Market")
    assert game.known_top() == ["Market", "Silver"]


def test_develop_gains_what_it_can():
    assert played("Develop, Estate", "trash Estate", "gain Silver").known_top() == ["Silver"]
    assert played("Develop, Copper", "trash Copper").kind == "buy"


def test_each_fools_gold_after_the_first_pays_four_replays_too():
    assert spent("3 Fool's Gold", "play Fool's Gold", "play Fool's Gold")["coins"] == 9
    assert spent("Tiara, Fool's Gold", "play Fool's Gold")["coins"] == 5


def test_fools_gold_turns_into_gold_at_anothers_province_only():
    game = buying(8, "buy Province", hand="Fool's Gold", against=[seat("2 Fool's Gold, Copper")], buys=2)
    assert game.asked == 1
    game.choose("trash Fool's Gold", "trash Fool's Gold", "done")
    assert (game.known_top(1), game["trash"]) == (["Gold", "Gold"], {"Fool's Gold": 2})


def test_guard_dog_draws_more_for_a_small_hand():
    assert [len(played(f"Guard Dog, {count} Copper").hand()) for count in (3, 4)] == [7, 6]


def test_guard_dog_is_played_against_an_attack_which_still_hits():
    game = played("Witch", "play Guard Dog", "done", against=[seat("Guard Dog, 4 Copper")])
    assert (len(game.hand(1)), game.discard(1), game.player(1)["in_play"]) == (6, {"Curse": 1}, ["Guard Dog"])


def test_highway_lowers_each_card_with_each_play_but_no_event():
    assert played("Throne Room, Highway", "play Highway").cost("Province") == 6
    game = played(
        "Highway, Goons, 2 Copper",
        "play Goons",
        "play treasures",
        "buy Delve",
        deck="",
        against=[seat("")],
        piles="Delve",
    )
    assert (game["coins"], game["buys"], game.discard(), game.count("tokens")) == (2, 2, {"Silver": 1}, 0)


def test_jack_of_all_trades_does_its_four_things():
    game = played("Jack of All Trades, Estate, Copper", "discard Curse", deck="Curse, 5 Gold")
    assert game.offered("trash") == ["Estate"]
    assert (game.choose("trash Estate").hand(), game.discard()) == (
        holding("Copper, 3 Gold"),
        {"Silver": 1, "Curse": 1},
    )


def test_margraves_victims_draw_before_they_discard():
    game = played("Margrave", "discard Estate", against=[seat("3 Estate", "Gold")])
    assert (game.totals(), game.hand(1)) == ((3, 0, 2, 0), holding("2 Estate, Gold"))


def test_oasis_swaps_a_card_and_pays():
    assert played("Oasis, Estate", "discard Estate").totals() == (1, 1, 1, 1)


def test_oracle_decides_for_everybody_and_then_draws():
    rival = seat("", "Estate, Curse, Gold")
    game = played("Oracle", "discard all", "keep all", deck="2 Estate, 2 Gold", against=[rival])
    assert game.asked == 1
    game.choose("topdeck Estate")
    assert (game.hand(), game.known_top(1, 1), game.known_top(1, 0)) == (
        ["Gold"] * 2,
        ["Curse", "Estate"],
        [],
    )


def test_each_scheme_play_keeps_one_action_but_no_duration_that_stays():
    game = played(
        "Throne Room, Scheme, Smithy, Caravan", "play Scheme", "play Caravan", "play Smithy"
    ).end_turn()
    assert set(game.offered("topdeck")) == {"Throne Room", "Scheme", "Smithy"}
    assert game.choose("topdeck Smithy", "topdeck Scheme").hand() == holding("Smithy, Scheme, 3 Copper")


def test_spice_merchant_pays_only_for_a_treasure():
    assert played("Spice Merchant, Copper", "trash Copper", "take +2 Cards, +1 Action").totals() == (
        2,
        1,
        1,
        0,
    )
    assert played("Spice Merchant, Copper", "trash Copper", "take +1 Buy, +$2").totals() == (0, 0, 2, 2)
    assert played("Spice Merchant, Estate", "done").totals() == (1, 0, 1, 0)


def test_stables_pays_only_for_a_treasure():
    assert played("Stables, Copper", "discard Copper").totals() == (3, 1, 1, 0)
    assert played("Stables, Estate").options == ["done"]


def test_weaver_gains_either_way_and_may_be_played_when_discarded():
    assert played("Weaver", "gain 2 Silvers").discard() == {"Silver": 2}
    game = played("Oasis, Weaver", "discard Weaver", "play Weaver", "gain a card", "gain Smithy")
    assert (game.discard(), game.player()["in_play"], game["actions"]) == (
        {"Smithy": 1},
        ["Oasis", "Weaver"],
        1,
    )


def test_wheelwright_gains_an_action_that_costs_no_more_than_the_discard():
    game = played("Wheelwright, Silver", "discard Silver")
    assert set(game.offered("gain")) == {"Cellar", "Village", "Woodcutter", "Workshop"}
    assert played("Wheelwright", "discard Copper").kind == "buy"


def test_witchs_hut_curses_only_for_two_actions():
    assert played("Witch's Hut, Smithy, Village", "discard Smithy", "discard Village").discard(1) == {
        "Curse": 1
    }
    game = played("Witch's Hut, Smithy", "discard Smithy", "discard Copper")
    assert (game.discard(1), len(game.hand())) == ({}, 3)
    assert played("Witch's Hut, Smithy", deck="").discard(1) == {}
