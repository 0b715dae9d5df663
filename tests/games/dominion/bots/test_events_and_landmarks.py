"""The sense that the cards, Events and Landmarks of Adventures and Empires lend to the bots."""

import pytest

import parlour
from parlour.kernel.inspection import ask_of, game_of, state_of
from tests.games.dominion.scenario import Scenario, buying, played, seat

START = "7 Copper, 3 Estate"
RICH = "4 Gold, 4 Silver, 3 Estate"


def choice(game, bot="heuristic"):
    return parlour.bot(bot).choose(game.match.perspective(game.asked))


def on_mat(name):
    return [{"card": name, "where": "Tavern", "face_up": True}]


def test_alms_is_bought_in_place_of_playing_poor_treasures():
    assert choice(buying(0, hand="2 Copper", deck=START, piles="Alms")) == "buy Alms"
    assert choice(buying(0, hand="2 Gold", deck=START, piles="Alms")) == "play treasures"


def test_borrow_is_bought_only_for_a_coin_that_matters():
    late = {"deck": RICH, "piles": "Borrow", "supply": {"Province": 4}}
    assert (choice(buying(7, **late)), choice(buying(8, **late))) == ("buy Borrow", "buy Province")


def test_an_event_that_would_do_nothing_is_not_bought():
    game = buying(
        5,
        deck=START,
        piles="Windfall, Quest, Advance, Bonfire, Trade, Ritual, Lost Arts",
        supply={"Province": 8},
    )
    assert choice(game).removeprefix("buy ") not in game["landscapes"]
    assert choice(buying(5, deck="", piles="Windfall")) == "buy Windfall"


def test_a_token_goes_on_the_pile_that_is_owned_the_most_and_stays_there():
    deck = f"5 Smithy, Village, {START}"
    assert choice(buying(6, deck=deck, piles="Lost Arts")) == "buy Lost Arts"
    game = buying(12, "buy Lost Arts", deck=deck, piles="Lost Arts", buys=2)
    assert choice(game) == "mark Smithy"
    assert choice(game.choose("mark Smithy")) != "buy Lost Arts"


@pytest.mark.parametrize("pile", ["Knights", "Encampment/Plunder", "Cultist"])
def test_the_experts_network_chooses_the_pile_for_a_token(pile):
    game = buying(3, "buy Ferry", deck=START, piles=f"Ferry, {pile}")
    match = game.match
    asked = game_of(match).chooser().consider(state_of(match), ask_of(match, game.asked))
    assert len(set(asked.rows)) == len(match.pending[0].options)
    assert 0 not in asked.rows
    assert choice(game, "expert") in match.pending[0].options


def test_the_last_province_is_salted_only_by_whoever_leads():
    end = {"piles": "Salt the Earth", "supply": {"Province": 1}}
    assert choice(buying(4, "buy Salt the Earth", hand="Duchy", **end)) == "trash Province"
    assert choice(buying(4, "buy Salt the Earth", against=[seat("Duchy")], **end)) != "trash Province"


def test_tokens_that_wait_for_a_gain_make_it_worth_more():
    assert choice(buying(3, deck=START, piles="Aqueduct")) == "buy Silver"
    assert choice(buying(3, deck=START, piles="Aqueduct", pile_points={"Aqueduct": 12})) == "buy Estate"
    assert (
        choice(buying(0, deck=START, piles="Defiled Shrine", pile_points={"Defiled Shrine": 9}))
        == "buy Curse"
    )


def test_a_wolf_den_does_not_keep_the_first_silver_out_and_a_fountain_keeps_ten_coppers_in():
    assert choice(buying(3, deck=START, piles="Wolf Den")) == "buy Silver"
    for piles, expected in (("", "trash Copper"), ("Fountain", "done")):
        assert choice(played("Chapel, Copper", deck="9 Copper, 4 Gold", piles=piles)) == expected


def test_a_bid_is_fair_and_the_last_one_just_enough():
    game = buying(8, "buy Province", piles="Mountain Pass")
    assert (choice(game), choice(game.choose("bid 5"))) == ("bid 11", "bid 6")
    assert choice(buying(8, "buy Province", "bid 30", piles="Mountain Pass")) == "bid 0"


@pytest.mark.parametrize("name", ["Ratcatcher", "Transmogrify"])
def test_a_reserve_is_called_on_junk_and_not_on_provinces(name):
    for hand, expected in (("Estate, 3 Silver", f"call {name}"), ("2 Province", "done")):
        rival = seat(hand, START, aside=on_mat(name))
        assert choice(buying(0, "end turn", against=[rival], piles=name)) == expected


def test_coin_of_the_realm_is_called_for_a_stranded_action():
    for hand, expected in (("2 Smithy", "call Coin of the Realm"), ("Smithy", "done")):
        game = Scenario(seat(hand, aside=on_mat("Coin of the Realm")), piles="Coin of the Realm")
        assert choice(game.choose("play Smithy")) == expected


def test_the_best_card_is_fetched_and_dead_cards_pay_for_an_artificers_gain():
    assert choice(played("Archive", deck="Estate, Gold, Copper")) == "take Gold"
    assert choice(played("Artificer, 3 Estate", deck=START)) == "discard Estate"
    assert choice(played("Artificer, 3 Gold", deck=START)) == "done"


def test_the_expert_does_not_take_debt_for_a_bargain():
    game = buying(0, deck=START, piles="City Quarter, Royal Blacksmith")
    assert choice(game, "expert") == "end turn"


def test_a_castle_is_valued_with_what_its_gain_brings():
    late = {"deck": f"{START}, 4 Silver, 2 Smithy, 3 Gold, 2 Province", "piles": "Castles"}
    assert choice(buying(6, supply={"Castles": 5, "Province": 5}, **late)) == "buy Haunted Castle"
    assert choice(buying(3, supply={"Province": 3}, **late)) == "buy Humble Castle"
