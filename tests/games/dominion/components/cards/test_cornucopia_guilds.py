"""Cornucopia & Guilds."""

from tests.games.dominion.scenario import buying, holding, played, seat, spent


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
