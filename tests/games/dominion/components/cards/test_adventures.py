"""Adventures."""

from itertools import pairwise

import pytest

from tests.games.dominion.scenario import Scenario, buying, holding, played, seat, spent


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


def test_amulet_chooses_afresh_in_each_of_two_turns():
    game = played("Amulet, Estate", "trash a card", "trash Estate").next_round()
    assert (game.choose("gain Silver").discard(), game["trash"]) == ({"Silver": 1}, {"Estate": 1})
    assert played("Amulet", "take +$1").next_round().choose("take +$1")["coins"] == 1


def test_artificer_may_gain_for_exactly_the_number_of_its_discards():
    game = played("Artificer, 2 Estate", "discard Estate", "discard Estate", "done")
    assert game.offered("gain") == ["Estate", "Cellar"]
    assert (game.choose("gain Cellar").known_top(), game.totals()) == (["Cellar"], (1, 1, 1, 1))
    assert played("Artificer", "done").options == ["gain Copper", "gain Curse", "done"]


def test_bridge_troll_lowers_costs_in_its_owners_two_turns_alone():
    game = played("Bridge Troll")
    assert (game.cost("Gold"), game["buys"], game.player(1)["markers"]) == (5, 2, ["-$1"])
    assert game.end_turn().cost("Gold") == 6
    assert (game.end_turn().cost("Gold"), game["buys"]) == (5, 2)


def test_caravan_guard_is_played_against_an_attack_that_still_hits():
    game = played(
        "Militia",
        "play Caravan Guard",
        "done",
        against=[seat("Caravan Guard, 3 Copper")],
        piles="Caravan Guard",
    )
    game.choose("discard Copper")
    assert (len(game.hand(1)), game["actions"]) == (3, 0)
    assert (game.end_turn().totals(), game.player(1)["in_play"]) == ((3, 1, 1, 1), ["Caravan Guard"])


def test_coin_of_the_realm_is_called_after_an_action_and_gives_no_coin_then():
    game = spent("Coin of the Realm", deck="Smithy, 9 Copper", piles="Coin of the Realm")
    assert (game["coins"], game.aside("Tavern")) == (1, ["Coin of the Realm"])
    assert game.next_round().choose("play Smithy", "call Coin of the Realm").totals() == (7, 2, 1, 0)


def test_dungeon_sifts_in_each_of_two_turns():
    game = played("Dungeon, 2 Estate", "discard Estate", "discard Estate")
    assert (game.hand(), game["actions"]) == (holding("2 Copper"), 1)
    assert len(game.next_round().hand()) == 7
    assert game.choose("discard Copper", "discard Copper").totals() == (5, 1, 1, 0)


@pytest.mark.parametrize(("bought", "copied"), [("Gold", True), ("Province", False), ("Engineer", False)])
def test_duplicate_copies_a_gain_of_up_to_six_coins(bought, copied):
    assert played("Duplicate").aside("Tavern") == ["Duplicate"]
    game = buying(8, f"buy {bought}", own={"aside": tavern("Duplicate")}, piles="Duplicate, Engineer", buys=2)
    assert ("call Duplicate" in game.options) == copied
    if copied:
        assert game.choose("call Duplicate").discard() == {bought: 2}


def test_duplicate_called_in_a_rivals_turn_is_discarded_in_that_turn():
    game = played("Witch", "call Duplicate", against=[seat(aside=tavern("Duplicate"))], piles="Duplicate")
    assert game.end_turn().discard(1) == {"Curse": 2, "Duplicate": 1}


def test_gear_saves_what_each_play_sets_aside_and_otherwise_does_not_stay():
    game = played(
        "Throne Room, Gear, 2 Gold, Duchy", "play Gear", "keep Gold", "keep Gold", "keep Duchy", "done"
    )
    assert game.match.view(1)["players"][0]["aside"][0].get("card") is None
    assert game.next_round().hand() == holding("5 Copper, 2 Gold, Duchy")
    assert played("Gear", "done").end_turn().player()["in_play"] == []


@pytest.mark.parametrize(
    ("top", "trash", "discard"),
    [
        ("Gold", {"Gold": 1}, {}),
        ("Estate", {}, {"Estate": 1, "Curse": 1}),
        ("Golem", {}, {"Golem": 1, "Curse": 1}),
        ("", {}, {"Curse": 1}),
    ],
)
def test_giant_strikes_with_every_second_play(top, trash, discard):
    assert (played("Giant")["coins"], played("Giant").discard(1)) == (1, {})
    game = played("Throne Room, Giant", "play Giant", against=[seat("", top)])
    assert (game["coins"], game["trash"], game.discard(1)) == (6, trash, discard)


def test_haunted_woods_puts_a_buyers_hand_on_the_deck_but_not_a_gainers():
    game = played("Haunted Woods", against=[seat("Workshop, Estate, Duchy")]).end_turn()
    game.choose("play Workshop", "gain Silver", "buy Copper", "topdeck Duchy")
    assert (game.hand(1), game.totals()) == (holding("Estate, Duchy, 3 Copper"), (8, 1, 1, 0))


def test_lost_city_lets_the_others_draw_as_it_is_gained():
    assert played("Lost City").totals() == (2, 2, 1, 0)
    game = buying(5, "buy Lost City", piles="Lost City", buys=2)
    assert (len(game.hand(0)), len(game.hand(1))) == (0, 6)


@pytest.mark.parametrize(
    ("top", "taken", "gained"),
    [
        ("Silver", 1, 0),
        ("Smithy", 0, 1),
        ("Estate", 0, 1),
        ("Curse", 0, 0),
        ("Harem", 1, 1),
        ("Nobles", 0, 1),
    ],
)
def test_magpie_takes_a_treasure_and_breeds_on_an_action_or_a_victory_card(top, taken, gained):
    game = played("Magpie", deck=f"Copper, {top}", piles="Magpie")
    assert (game.hand().count(top), game.known_top(), game.left("Magpie")) == (
        taken,
        [top][taken:],
        10 - gained,
    )


def test_messenger_delivers_only_as_the_first_gain_of_a_buy_phase():
    game = buying(4, "buy Messenger", "gain Silver", piles="Messenger", buys=2)
    assert (game.discard(), game.discard(1)) == ({"Messenger": 1, "Silver": 1}, {"Silver": 1})
    assert buying(4, "buy Copper", "buy Messenger", piles="Messenger", buys=3).kind == "buy"
    assert played("Workshop", "gain Messenger", piles="Messenger").kind == "buy"
    game = played("Messenger", "discard deck")
    assert (game.totals(), game.discard()) == ((0, 0, 2, 2), {"Copper": 20})


def test_miser_stows_a_copper_or_counts_those_stowed():
    game = played("King's Court, Miser, Copper", "play Miser", "stow Copper", "stow Copper", "take +$1")
    assert (game.aside("Tavern"), game["coins"], game.owns()["Copper"]) == (["Copper"], 1, 21)


def test_port_comes_in_pairs_from_a_pile_of_twelve():
    assert buying(4, "buy Port", piles="Port").left("Port") == 10
    assert played("Port").totals() == (1, 2, 1, 0)


def test_ratcatcher_is_called_to_trash():
    game = played("Ratcatcher", piles="Ratcatcher").next_round().choose("call Ratcatcher", "trash Copper")
    assert (game["trash"], game.totals()) == ({"Copper": 1}, (4, 1, 1, 0))


def test_raze_looks_at_as_many_cards_as_the_trashed_one_costs():
    game = played(
        "Raze, Silver", "trash another", "trash Silver", "take Gold", deck="Estate, Gold, Duchy, Curse"
    )
    assert (game.hand(), game.discard(), game["actions"]) == (["Gold"], {"Estate": 1, "Duchy": 1}, 1)
    assert played("Raze, Copper", "trash another", "trash Copper").hand() == []
    game = played("Throne Room, Raze", "play Raze", "trash this", "take Copper", "trash this")
    assert (game.hand(), game["trash"]) == (["Copper"], {"Raze": 1})


def test_storyteller_turns_all_coins_into_cards_and_keeps_potions():
    game = played(
        "Storyteller, Potion, Silver, 2 Gold",
        "play Potion",
        "play Silver",
        "play Gold",
        coins=1,
        piles="Golem",
    )
    assert (game.totals(), game["potions"]) == ((8, 1, 1, 0), 1)
    assert played("Storyteller").totals() == (1, 1, 1, 0)


def test_swamp_hag_curses_each_purchase_of_a_card_until_its_owners_turn():
    game = played("Swamp Hag", against=[seat("Woodcutter")], piles="Delve").end_turn()
    game.choose("play Woodcutter", "buy Delve", "buy Copper", "buy Copper")
    assert (game.owns(1)["Curse"], game["coins"]) == (2, 3)
    assert game.end_turn().choose("end actions", "buy Copper").owns(1)["Curse"] == 2


def test_a_moat_keeps_off_the_lasting_attacks():
    for attack in ("Swamp Hag", "Haunted Woods"):
        game = played(attack, "show Moat", against=[seat("Moat, Estate")], piles="Moat").end_turn()
        assert game.choose("end actions", "buy Copper").discard(1) == {"Copper": 1, "Moat": 1, "Estate": 1}


def test_transmogrify_gains_into_the_hand():
    game = played("Transmogrify", deck="Estate, 9 Copper", piles="Transmogrify").next_round()
    game.choose("call Transmogrify", "trash Estate")
    assert "gain Smithy" not in game.options
    assert game.choose("gain Silver").hand() == holding("Silver, 4 Copper")


def test_treasure_trove_gains_a_gold_and_a_copper():
    game = spent("Treasure Trove")
    assert (game["coins"], game.discard()) == (2, {"Gold": 1, "Copper": 1})


def test_the_same_two_coins_bring_back_every_wine_merchant():
    game = played("Wine Merchant", piles="Wine Merchant")
    assert (game.totals(), game.aside("Tavern")) == ((0, 0, 2, 4), ["Wine Merchant"])
    own = {"aside": tavern("Wine Merchant", "Wine Merchant")}
    assert buying(1, "end turn", own=own, piles="Wine Merchant")["active"] == 1
    game = buying(2, "end turn", *["discard Wine Merchant"] * 2, own=own, piles="Wine Merchant")
    assert game.discard() == {"Wine Merchant": 2}


def test_the_peasant_grows_into_a_teacher():
    line = ["Peasant", "Soldier", "Fugitive", "Disciple", "Teacher"]
    assert played("Peasant").totals() == (0, 0, 2, 1)
    for younger, older in pairwise(line):
        game = buying(0, "end turn", f"exchange {younger}", own={"in_play": [younger]}, piles="Peasant")
        assert game.discard() == {older: 1}


def test_soldier_counts_other_attacks_and_spares_small_hands():
    game = played("Soldier, Soldier", "discard Copper", "play Soldier", against=[seat("4 Copper")], actions=2)
    assert (game["coins"], len(game.hand(1))) == (5, 3)


def test_fugitive_draws_two_and_discards_one():
    assert played("Fugitive, Estate", "discard Estate").totals() == (2, 1, 1, 0)


def test_disciple_gains_what_it_replays_but_only_from_the_supply():
    game = played("Disciple, Smithy", "play Smithy")
    assert (len(game.hand()), game.discard()) == (6, {"Smithy": 1})
    assert played("Disciple, Peasant", "done", piles="Peasant").discard() == {}
    game = played("Disciple, Soldier", "play Soldier", against=[seat()], piles="Peasant")
    assert (game["coins"], game.discard()) == (4, {})


def test_teacher_places_a_token_on_a_pile_that_has_none_of_its_owners():
    game = Scenario(seat("Teacher", "Smithy, 9 Copper", placed={"Trashing": "Village"}), piles="Peasant")
    game.choose("play Teacher").next_round().choose("call Teacher", "place +1 Action")
    assert "mark Village" not in game.options
    assert game.choose("mark Smithy", "play Smithy").totals() == (7, 1, 1, 0)
