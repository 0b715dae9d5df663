"""The judgement that Hinterlands, Cornucopia & Guilds, Alchemy and the promos lend to the bots."""

import pytest

import parlour
from tests.games.dominion.scenario import Scenario, buying, played, seat

DECK = "7 Copper, 3 Estate, 4 Silver"


def choice(game):
    return parlour.bot("heuristic").choose(game.match.perspective(game.asked))


@pytest.mark.parametrize(
    ("hand", "earlier", "wanted"),
    [
        ("Apprentice, Estate, Province, Gold", [], "trash Estate"),
        ("Butcher, Estate, Province", [], "trash Estate"),
        ("Butcher, Province", [], "done"),
        ("Develop, Estate, Province", [], "trash Estate"),
        ("Dismantle, Estate, Province, Copper", [], "trash Estate"),
        ("Stonemason, Estate, Province, Copper", [], "trash Copper"),
        ("Trader, Estate, Province, Gold", [], "trash Estate"),
        ("Transmute, Estate, Province, Copper", [], "trash Estate"),
        ("Spice Merchant, Gold, Copper", [], "trash Copper"),
        ("Spice Merchant, Gold", [], "done"),
        ("Stables, Gold, Copper", [], "discard Copper"),
        ("Plaza, Gold", [], "discard Copper"),
        ("Oasis, Gold, Estate", [], "discard Estate"),
        ("Wheelwright, Province, Gold", [], "discard Province"),
        ("Witch's Hut, 2 Smithy, Estate", [], "discard Smithy"),
        ("Witch's Hut, 2 Smithy, Estate", ["discard Smithy"], "discard Smithy"),
        ("Church, Estate, Province, Gold", [], "keep Estate"),
        ("Prince, Remodel, Village", [], "keep Village"),
        ("Journeyman", [], "name Estate"),
        ("Doctor", [], "name Estate"),
        ("Tournament, Province", [], "show Province"),
        ("Tournament, Province", ["show Province", "done"], "gain a Prize"),
    ],
)
def test_a_card_is_fed_what_is_least_missed(hand, earlier, wanted):
    assert choice(played(hand, *earlier, deck=DECK, piles="Tournament")) == wanted


@pytest.mark.parametrize(
    "card", ["Apprentice", "Develop", "Dismantle", "Remake", "Stonemason", "Trader", "Transmute"]
)
def test_a_card_that_has_to_trash_is_not_played_with_only_good_cards_to_lose(card):
    assert choice(Scenario(seat(f"{card}, 2 Province, 2 Gold", DECK))) == "end actions"


def test_remake_is_not_played_for_one_poor_card():
    assert choice(Scenario(seat("Remake, Estate, 2 Province", DECK))) == "end actions"


@pytest.mark.parametrize(
    ("top", "jester", "oracle"), [("Gold", "gain Gold", "discard all"), ("Curse", "give Curse", "keep all")]
)
def test_a_rival_is_left_the_poor_cards(top, jester, oracle):
    rival = [seat("", f"2 {top}")]
    assert choice(played("Jester", deck=DECK, against=rival)) == jester
    assert choice(played("Oracle", "keep all", deck=DECK, against=rival)) == oracle


def test_the_last_buy_overpays_with_all_that_is_left():
    assert choice(buying(7, "buy Masterpiece", deck=DECK, piles="Masterpiece")) == "overpay 4"
    assert choice(buying(10, "buy Farrier", deck=DECK, piles="Farrier")) == "overpay 8"


def test_ill_gotten_gains_takes_a_copper_only_for_a_better_purchase():
    late = {"phase": "buy", "deck": DECK, "supply": {"Province": 4}}
    assert choice(played("Ill-Gotten Gains, 2 Gold", **late)) == "gain Copper"
    assert choice(played("Ill-Gotten Gains, 3 Gold", **late)) == "done"


def test_farmland_is_not_bought_at_the_cost_of_a_province():
    late = {"deck": DECK, "piles": "Farmland", "supply": {"Province": 5}}
    assert choice(buying(6, hand="Farmland", **late)) == "buy Farmland"
    assert choice(buying(6, hand="Province", **late)) != "buy Farmland"


def test_a_potion_is_bought_for_a_card_that_it_can_soon_pay_for():
    start = "7 Copper, 3 Estate"
    assert choice(buying(4, deck=start, piles="Familiar")) == "buy Potion"
    assert choice(buying(4, deck=start, piles="Possession")) != "buy Potion"
