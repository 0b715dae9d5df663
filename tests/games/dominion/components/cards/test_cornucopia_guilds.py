"""Cornucopia & Guilds."""

from tests.games.dominion.scenario import Scenario, buying, holding, played, seat, spent


def test_baker_gives_everybody_coffers_which_last_and_do_not_end_the_playing_of_treasures():
    game = played("Baker", "end actions", "spend coffers", piles="Baker")
    assert (game["coins"], game.count("coffers"), game.count("coffers", 1)) == (1, 1, 1)
    assert "play Copper" in game.options
    assert game.next_round().count("coffers") == 1


def test_butcher_adds_coffers_to_the_cost_and_not_to_the_coins():
    game = played("Butcher, Estate", "trash Estate", "spend 2")
    assert game.match.pending[0].prompt == "Butcher: gain a card that costs up to $4."
    assert (game.choose("gain Smithy")["coins"], game.count("coffers")) == (0, 0)


def test_stonemason_overpaid_with_coins_and_a_potion():
    game = buying(5, "buy Stonemason", "overpay 3", "pour 1", piles="Stonemason, Familiar, Golem", potions=1)
    assert game.options == ["gain Familiar"]
    assert game.choose("gain Familiar", "gain Familiar").owns()["Familiar"] == 2


def test_stonemason_that_is_not_overpaid_brings_nothing():
    assert buying(5, "buy Stonemason", "overpay 0", piles="Stonemason", buys=2).totals() == (0, 1, 1, 3)


def test_stonemason_breaks_a_card_into_two_that_are_cheaper_in_some_part_and_dearer_in_none():
    game = played("Stonemason, Golem", "trash Golem", piles="Familiar, Golem, Engineer")
    assert {"Familiar", "Smithy"} <= set(game.offered("gain"))
    assert not {"Golem", "Engineer", "Duchy"} & set(game.offered("gain"))


def test_a_card_of_the_bane_pile_wards_off_young_witch():
    rivals = [seat("Rocks"), seat("Silver")]
    game = played("Young Witch", "show Rocks", "done", against=rivals, piles="Young Witch", bane="Catapult")
    assert (game.discard(1), game.discard(2), game.left("Catapult/Rocks")) == ({}, {"Curse": 1}, 9)


def test_ferrymans_pile_is_reached_only_through_it():
    game = buying(9, piles="Ferryman", ferried="Catapult", buys=2)
    assert "buy Catapult" not in game.options
    assert (game.choose("buy Ferryman").discard(), game["spare"]) == (
        {"Ferryman": 1, "Catapult": 1},
        {"Catapult": 4, "Rocks": 5},
    )


def test_ferryman_sifts():
    assert played("Ferryman", "discard Copper").totals() == (1, 1, 1, 0)


def test_joust_trades_a_province_for_a_reward_until_clean_up():
    game = played("Joust, Province", "keep Province", "gain Renown", piles="Joust")
    assert (game.hand(), game["spare"]["Renown"], game["spare"]["Coronet"]) == (
        holding("Copper, Renown"),
        0,
        1,
    )
    assert game.end_turn().discard()["Province"] == 1


def test_the_rewards():
    assert played("Coronet, Smithy, Gold", "play Smithy", "play Gold").totals() == (6, 0, 1, 6)
    courser = played("Courser", "gain 4 Silvers", "take +$2")
    assert (courser["coins"], courser.discard()) == (2, {"Silver": 4})
    assert played("Demesne, Gold").player()["score"] == 2
    assert played("Village, Housecarl", "play Housecarl").totals() == (3, 1, 1, 0)
    assert spent("Huge Turnip", piles="Baker")["coins"] == 3
    assert played("Renown").cost("Gold") == 4


def test_advisor_draws_what_the_left_neighbour_leaves():
    game = played("Advisor", deck="Gold, Silver, Estate", against=[seat(), seat()])
    assert game.asked == 1
    assert (game.choose("discard Gold").hand(), game["actions"]) == (holding("Silver, Estate"), 1)
    assert played("Advisor", deck="Gold").discard() == {"Gold": 1}


def test_candlestick_maker_saves_its_coin():
    game = played("Candlestick Maker")
    assert (game.totals(), game.count("coffers")) == ((0, 1, 2, 0), 1)


def test_carnival_draws_one_of_each_kind():
    game = played("Carnival", deck="3 Copper, Gold, Silver")
    assert (game.hand(), game.discard()) == (holding("Copper, Gold"), {"Copper": 2})


def test_fairgrounds_counts_kinds_in_fives():
    hands = ["Fairgrounds, Silver, Gold", "2 Fairgrounds, Silver, Gold, Smithy"]
    assert [Scenario(seat(hand)).player()["score"] for hand in hands] == [0, 4]


def test_farmhands_sets_a_card_aside_to_be_played_next_turn():
    game = buying(4, "buy Farmhands", hand="Gold, Smithy, Estate", piles="Farmhands")
    assert set(game.offered("keep")) == {"Gold", "Smithy"}
    assert game.choose("keep Smithy").aside("Farmhands") == ["Smithy"]
    assert (game.end_turn().totals(), game.player()["in_play"]) == ((8, 1, 1, 0), ["Smithy"])


def test_farming_village_digs_to_an_action_or_a_treasure():
    game = played("Farming Village", deck="Estate, Curse, Smithy, Gold")
    assert (game.hand(), game.discard(), game["actions"]) == (["Smithy"], {"Estate": 1, "Curse": 1}, 2)


def test_hamlets_two_discards_are_independent():
    assert played("Hamlet, Estate", "discard Estate", "discard Copper").totals() == (0, 2, 2, 0)
    assert played("Hamlet, Estate", "done", "discard Estate").totals() == (1, 1, 2, 0)


def test_harvest_pays_for_each_kind():
    game = played("Harvest", deck="2 Copper, Estate, Gold, Silver")
    assert (game["coins"], game.discard()) == (3, {"Copper": 2, "Estate": 1, "Gold": 1})


def test_horn_of_plenty_counts_kinds_in_play_and_is_trashed_for_a_victory_card():
    hand, choices = "Silver, 2 Copper, Horn of Plenty", ("play treasures", "play Horn of Plenty")
    game = spent(hand, *choices)
    assert ("Silver" in game.offered("gain"), "Smithy" in game.offered("gain")) == (True, False)
    assert game.choose("gain Silver")["trash"] == {}
    assert spent(hand, *choices, "gain Estate")["trash"] == {"Horn of Plenty": 1}


def test_horse_traders_pay_and_discard():
    assert played("Horse Traders, 3 Estate", "discard Estate", "discard Estate").totals() == (1, 0, 2, 3)


def test_horse_traders_sit_out_an_attack_and_come_back_with_a_card():
    game = played(
        "Militia", "use Horse Traders", "done", "discard Copper", against=[seat("Horse Traders, 4 Copper")]
    )
    assert (game.aside("Horse Traders", 1), game.player(1)["in_play"]) == (["Horse Traders"], [])
    assert game.end_turn().hand(1) == holding("Horse Traders, 4 Copper")


def test_hunting_party_digs_to_a_kind_that_the_hand_lacks():
    game = played("Hunting Party, Estate", deck="2 Copper, Estate, Gold, Silver")
    assert (game.hand(), game.discard()) == (holding("Estate, Copper, Gold"), {"Copper": 1, "Estate": 1})


def test_journeyman_passes_over_the_named_card():
    deck = "Estate, Gold, Estate, Copper, Silver, Smithy"
    game = played("Journeyman", "name Estate", deck=deck)
    assert (game.hand(), game.discard()) == (holding("Gold, Copper, Silver"), {"Estate": 2})
    assert played("Journeyman", "name nothing", deck=deck).hand() == holding("2 Estate, Gold")


def test_menagerie_draws_three_for_a_hand_with_no_doubles():
    assert [len(played(f"Menagerie, {rest}").hand()) for rest in ("", "Gold, Estate", "2 Gold")] == [3, 5, 3]


def test_merchant_guild_counts_each_buy_phase_by_itself():
    game = played("Merchant Guild", "buy Villa", piles="Villa", coins=6)
    assert (game["phase"], game.count("coffers")) == ("action", 1)
    assert game.choose("end actions", "buy Silver").count("coffers") == 2


def test_merchant_guild_pays_for_each_play_and_not_for_gains_of_the_action_phase():
    choices = ("play Merchant Guild", "play Workshop", "gain Silver", "buy Copper", "buy Copper", "end turn")
    assert played("Throne Room, Merchant Guild, Workshop", *choices, actions=2).count("coffers") == 4


def test_plaza_banks_a_treasure():
    assert [played("Plaza", choice).count("coffers") for choice in ("discard Copper", "done")] == [1, 0]


def test_remake_trades_up_twice():
    game = played("Remake, Estate, Copper, Gold", "trash Estate", "gain Silver", "trash Copper")
    assert (game.kind, game["trash"], game.discard()) == ("buy", {"Estate": 1, "Copper": 1}, {"Silver": 1})


def test_shop_plays_an_action_of_a_kind_that_is_not_in_play():
    game = played("2 Village, 2 Shop, Smithy", "play Shop")
    assert game.offered("play") == ["Smithy"]
    assert game.choose("play Smithy").totals() == (7, 1, 1, 1)


def test_tournament_gives_a_prize_or_a_duchy_which_its_card_then_draws():
    game = played(
        "Tournament, Province", "show Province", "done", "gain a Prize", "gain Diadem", piles="Tournament"
    )
    assert (game.hand(), game.discard(), game["coins"], game["spare"]["Diadem"]) == (
        ["Diadem"],
        {"Province": 1},
        1,
        0,
    )
    assert played("Tournament, Province", "show Province", "done", "gain Duchy").hand() == ["Duchy"]


def test_anothers_province_denies_tournament_its_card_and_coin():
    rivals = [seat("Province"), seat("Copper")]
    assert played("Tournament, Copper", "done", "show Province", "done", against=rivals).totals() == (
        1,
        1,
        1,
        0,
    )


def test_the_prizes():
    assert played("Bag of Gold").known_top() == ["Gold"]
    assert played("Festival, Diadem", "end actions", "play Diadem")["coins"] == 6
    followers = played("Followers", "discard Copper", "discard Copper")
    assert (followers.discard(), followers.discard(1)) == ({"Estate": 1}, {"Curse": 1, "Copper": 2})
    assert played("Throne Room, Princess", "play Princess").cost("Province") == 4


def test_trusty_steed_draws_before_its_silvers_tip_the_deck_which_is_no_discard():
    game = played("Trusty Steed", "gain 4 Silvers", "take +2 Cards", deck="2 Gold, Tunnel")
    assert (game.kind, game.hand(), game.discard()) == ("buy", ["Gold"] * 2, {"Silver": 4, "Tunnel": 1})


def test_footpad_saves_coins_and_cuts_hands():
    game = played("Footpad", "discard Copper", "discard Copper")
    assert (game.count("coffers"), len(game.hand(1))) == (2, 3)


def test_with_footpad_any_gain_of_an_action_phase_draws_its_gainer_a_card():
    game = played("Witch", piles="Footpad", buys=2)
    assert len(game.hand(1)) == 6
    assert len(game.choose("buy Copper").hand()) == 2


def test_fortune_teller_leaves_a_dead_card_on_top():
    game = played("Fortune Teller", against=[seat("", "Gold, Curse, Estate"), seat("", "2 Gold")])
    assert (game.known_top(1), game.discard(1), game.discard(2)) == (["Curse"], {"Gold": 1}, {"Gold": 2})


def test_jester_curses_for_a_victory_card_and_copies_any_other_of_the_supply():
    rivals = [seat("", deck) for deck in ("Estate", "Gold", "Copper", "Witch", "")]
    game = played("Jester", "gain Gold", "give Copper", against=rivals)
    assert [game.discard(number) for number in range(6)] == [
        {"Gold": 1},
        {"Estate": 1, "Curse": 1},
        {"Gold": 1},
        {"Copper": 2},
        {"Witch": 1},
        {},
    ]


def test_only_those_whom_soothsayer_curses_draw():
    game = played("Soothsayer", against=[seat(), seat()], supply={"Curse": 1})
    assert (game.discard(), game.discard(1), game.hand(1), game.hand(2)) == (
        {"Gold": 1},
        {"Curse": 1},
        ["Copper"],
        [],
    )


def test_taxman_takes_the_like_of_its_treasure_from_full_hands():
    rivals = [seat("2 Silver, 3 Estate"), seat("4 Silver"), seat("5 Copper")]
    game = played("Taxman, Silver", "trash Silver", "gain Gold", against=rivals)
    assert (game.known_top(), game.discard(1), game.discard(2)) == (["Gold"], {"Silver": 1}, {})
    assert game.player(3)["known_hand"] == ["Copper"] * 5
    assert played("Taxman, Copper", "done").discard(1) == {}


def test_doctor_trashes_the_named_cards():
    game = played("Doctor", "name Estate", deck="Estate, Gold, 2 Estate")
    assert (game["trash"], game.known_top()) == ({"Estate": 2}, ["Gold"])


def test_doctor_examines_a_card_for_each_coin_overpaid():
    choices = ("overpay 4", "trash Curse", "discard Estate", "keep Gold", "keep Gold")
    game = buying(7, "buy Doctor", *choices, deck="Curse, Estate, Gold", piles="Doctor", buys=2)
    assert (game["trash"], game.discard(), game.known_top()) == (
        {"Curse": 1},
        {"Doctor": 1, "Estate": 1},
        ["Gold"],
    )


def test_farrier_adds_to_the_next_hand_only():
    game = buying(5, "buy Farrier", "overpay 3", piles="Farrier")
    assert len(game.hand()) == 8
    assert len(game.next_round().hand()) == 5


def test_herald_plays_an_action_and_leaves_anything_else():
    assert played("Herald", deck="Copper, Smithy, 3 Gold").totals() == (4, 1, 1, 0)
    assert played("Herald", deck="Copper, Gold").known_top(0, 1) == ["Gold"]


def test_herald_puts_discards_on_the_deck_in_secret_as_far_as_there_are_any():
    choices = ("overpay 4", "topdeck Gold", "topdeck Silver", "topdeck Herald")
    game = buying(8, "buy Herald", *choices, own={"discard": "Gold, Silver"}, piles="Herald", buys=2)
    assert (game.kind, game.known_top()) == ("buy", ["Herald", "Silver", "Gold"])
    assert not {"Gold", "Silver"} & set(game.known_top(0, 1))


def test_infirmary_is_played_once_for_each_coin_overpaid_unless_it_has_moved():
    game = buying(5, "buy Infirmary", "overpay 2", "trash Copper", "done", piles="Infirmary", buys=2)
    assert (game.hand(), game["trash"], game.player()["in_play"]) == (
        ["Copper"],
        {"Copper": 1},
        ["Infirmary"],
    )
    game = buying(5, "buy Infirmary", "overpay 2", "show Trader", hand="Trader", piles="Infirmary", buys=2)
    assert (game.kind, game.hand(), game.player()["in_play"]) == ("buy", ["Trader"], [])


def test_masterpiece_brings_a_silver_for_each_coin_and_none_for_a_potion():
    game = buying(6, "buy Masterpiece", "overpay 3", "pour 1", piles="Masterpiece, Golem", potions=1, buys=2)
    assert game.discard() == {"Masterpiece": 1, "Silver": 3}
