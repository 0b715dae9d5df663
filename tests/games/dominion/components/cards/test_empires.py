"""Empires: the Kingdom cards."""

import pytest

import parlour
from tests.games.dominion.scenario import buying, cards, holding, played, seat, spent


def test_debt_bars_every_purchase():
    game = buying(5, "buy City Quarter", "repay debt", piles="City Quarter, Delve", buys=2)
    assert (game.count("debt"), game.options) == (3, ["end turn"])


def test_what_is_left_of_capital_repays_its_debt():
    assert spent("Capital, Copper", "play Copper", "buy Duchy").end_turn().count("debt") == 4


def test_city_quarter_draws_by_the_actions_in_hand():
    assert played("City Quarter, 2 Smithy, Copper").totals() == (5, 2, 1, 0)


def test_engineer_gains_again_when_it_is_trashed_and_never_its_like():
    game = played("Engineer", "gain Silver", "trash Engineer", piles="Engineer")
    assert ("gain Engineer" in game.options, "gain Smithy" in game.options, game["trash"]) == (
        False,
        True,
        {"Engineer": 1},
    )


def test_enchantress_replaces_only_the_first_action():
    game = played(
        "2 Enchantress", "play Enchantress", against=[seat("Throne Room, Smithy")], actions=2
    ).end_turn()
    assert game.choose("play Throne Room", "play Smithy").totals() == (4, 0, 1, 0)


def test_farmers_market_pays_and_then_cashes_in():
    game = played(
        "Throne Room, Farmers' Market",
        "play Farmers' Market",
        piles="Farmers' Market",
        pile_points={"Farmers' Market": 3},
    )
    assert (game.totals(), game.count("tokens"), game["trash"]) == ((0, 0, 3, 4), 4, {"Farmers' Market": 1})


def test_villa_goes_back_to_the_action_phase_and_a_new_buy_phase_follows():
    game = buying(4, "buy Villa", "play Villa", hand="Silver", piles="Villa")
    assert (game["phase"], game.totals()) == ("action", (1, 3, 1, 1))
    assert game.choose("end actions", "play Silver")["coins"] == 3


def test_hermit_counts_each_buy_phase_by_itself():
    game = played("Hermit", "gain Silver", "buy Villa", piles="Villa, Hermit", coins=4)
    assert "Madman" not in game.owns()
    assert game.end_turn().owns()["Madman"] == 1


def test_archive_gives_one_of_three_cards_in_each_of_three_turns():
    game = played("Archive", "take Silver", deck="Gold, Silver, Duchy, 20 Copper")
    assert (game.totals(), sorted(game.aside("Archive"))) == ((1, 1, 1, 0), ["Duchy", "Gold"])
    assert game.next_round().choose("take Gold").hand() == holding("Gold, 5 Copper")
    assert game.next_round().hand() == holding("Duchy, 5 Copper")
    assert game.end_turn().player()["in_play"] == []
    assert played("Archive", deck="Gold").end_turn().player()["in_play"] == []


def test_each_play_of_an_archive_has_its_own_batch():
    deck = "Gold, Silver, Copper, Estate, Duchy, Province, 20 Copper"
    game = played(
        "Throne Room, Archive", "play Archive", "take Copper", "take Estate", deck=deck
    ).next_round()
    assert game.offered("take") == ["Silver", "Gold"]
    assert game.choose("take Gold").offered("take") == ["Duchy", "Province"]
    game.choose("take Duchy").end_turn()
    game.match = parlour.new("dominion", position=game.match.position())
    game.end_turn()
    assert (game.hand(), game.player()["in_play"]) == (
        holding("Silver, Province, 5 Copper"),
        ["Throne Room", "Archive"],
    )


@pytest.mark.parametrize(
    ("own", "theirs", "won"),
    [
        ("Silver", "Estate", 1),
        ("Silver", "Silver", 0),
        ("Province", "Engineer", 0),
        ("Gold", "", 0),
        ("", "Copper", 0),
    ],
)
def test_chariot_race_is_won_by_a_dearer_card(own, theirs, won):
    game = played("Chariot Race", deck=own, against=[seat("", theirs)])
    assert (game.hand(), game["coins"], game.count("tokens"), game.known_top(1)) == (
        cards(own),
        won,
        won,
        cards(theirs),
    )


def test_charms_all_answer_the_next_gain_and_no_other():
    assert spent("Charm", "take +1 Buy, +$2").totals() == (0, 1, 2, 2)
    game = spent("2 Charm", "match next gain", "play Charm", "match next gain", "buy Silver", coins=6, buys=3)
    for _ in range(2):
        assert game.options == ["gain Village", "gain Woodcutter", "gain Workshop", "done"]
        game.choose("gain Village")
    assert (game.choose("buy Silver").kind, game.discard()) == ("buy", {"Silver": 2, "Village": 2})


def test_crown_replays_by_the_phase():
    game = played("Crown, Smithy, Gold")
    assert (game.offered("play"), game.choose("play Smithy").totals()) == (["Smithy"], (7, 0, 1, 0))
    game = spent("Crown, Smithy, Gold")
    assert (game.offered("play"), game.choose("play Gold")["coins"]) == (["Gold"], 6)
    assert played("Storyteller, Crown, Smithy, Gold", "play Crown").offered("play") == ["Smithy"]


def test_forum_sifts_and_its_gain_gives_a_buy_in_ones_own_turn():
    assert played("Forum, 2 Estate", "discard Estate", "discard Estate").totals() == (3, 1, 1, 0)
    assert buying(5, "buy Forum", piles="Forum").totals() == (0, 1, 1, 0)


def test_groundskeeper_pays_for_each_play_and_only_in_its_turn():
    game = played(
        "Throne Room, Groundskeeper",
        "play Groundskeeper",
        "end actions",
        "buy Estate",
        "buy Copper",
        coins=2,
        buys=2,
    )
    assert game.count("tokens") == 2
    assert game.end_turn().choose("end actions", "play treasures", "buy Estate").count("tokens") == 2


def test_groundskeeper_and_battlefield_both_pay():
    game = played("Groundskeeper", "end actions", "buy Estate", coins=2, piles="Battlefield")
    assert (game.count("tokens"), game["pile_points"]) == (3, {"Battlefield": 10})


def test_legionary_attacks_only_if_a_gold_is_shown():
    game = played("Legionary, Gold", "show Gold", *["discard Estate"] * 3, against=[seat("5 Estate")])
    assert (game["coins"], game.hand(1)) == (3, holding("2 Estate, Copper"))
    assert played("Legionary, Gold", "show Gold", against=[seat("Estate")]).hand(1) == ["Copper", "Estate"]
    game = played("Legionary, Silver")
    assert (game.options, len(game.choose("done").hand(1))) == (["done"], 5)


def test_overlord_plays_a_plain_action_of_up_to_five_coins_from_the_supply():
    game = played("Overlord", piles="Overlord, Wharf, Engineer, Altar, Band of Misfits, Market")
    assert not {"Overlord", "Wharf", "Engineer", "Altar", "Band of Misfits"} & set(game.offered("play"))
    assert (game.choose("play Market").totals(), game.left("Market")) == ((1, 1, 2, 1), 10)


def test_royal_blacksmith_discards_every_copper():
    game = played("Royal Blacksmith, Copper", deck="2 Copper, 3 Gold")
    assert (game.hand(), game.discard()) == (holding("3 Gold"), {"Copper": 3})


@pytest.mark.parametrize(
    ("lost", "totals", "tokens"),
    [
        ("Smithy", (2, 2, 1, 0), 0),
        ("Harem", (0, 0, 1, 2), 2),
        ("Estate", (0, 0, 1, 0), 2),
        ("Curse", (0, 0, 1, 0), 0),
    ],
)
def test_sacrifice_pays_for_each_type(lost, totals, tokens):
    game = played(f"Sacrifice, {lost}", f"trash {lost}")
    assert (game.totals(), game.count("tokens")) == (totals, tokens)


def test_temple_trashes_one_to_three_names_and_its_gainer_takes_the_tokens():
    game = played("Temple, 2 Estate, Copper, Curse, Gold", piles="Temple", coins=4)
    assert "done" not in game.options
    assert game.choose("trash Estate").options == ["trash Copper", "trash Gold", "trash Curse", "done"]
    game.choose("trash Copper", "trash Curse")
    assert (game.hand(), game.count("tokens"), game["pile_points"]) == (["Estate", "Gold"], 1, {"Temple": 1})
    assert game.choose("buy Temple").count("tokens") == 2
    assert played("Temple", piles="Temple")["pile_points"] == {"Temple": 1}


def test_wild_hunt_gathers_tokens_and_gives_them_only_with_an_estate():
    game = played(
        "Throne Room, Wild Hunt", "play Wild Hunt", "draw 3 cards", "gain Estate", piles="Wild Hunt"
    )
    assert (len(game.hand()), game.count("tokens"), game.discard()) == (3, 1, {"Estate": 1})
    game = played(
        "Wild Hunt", "gain Estate", piles="Wild Hunt", pile_points={"Wild Hunt": 3}, supply={"Estate": 0}
    )
    assert game.count("tokens") == 0
