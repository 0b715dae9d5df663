"""Redirecting a Duration to the teammate."""

import pytest

from parlour.games.dominion.components.cards.common import next_turn
from parlour.games.dominion.components.catalogue import CARDS
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.model.pieces import ACTION, DURATION, Gist
from parlour.games.team_dominion.rules.durations import is_redirectable
from tests.games.dominion.scenario import holding, seat
from tests.games.team_dominion.scenario import A1, A2, redirected, team


def test_wharf_serves_the_teammate_and_not_its_owner_again():
    game = redirected("Wharf").end_turn()
    assert (game.player(A1)["in_play"], game["effects"][0]["lasts"], game.totals()) == (
        ["Wharf"],
        "redirected",
        (5, 1, 1, 0),
    )
    game.choose("claim Wharf", "pay buy")
    assert (game.totals(), game.player(A1)["in_play"], game.player(A1)["discard_top"]) == (
        (7, 1, 1, 0),
        [],
        "Wharf",
    )
    assert game.end_turn().end_turn().totals() == (5, 1, 1, 0)


def test_what_a_duration_brings_cannot_pay_for_it():
    game = redirected("Wharf").end_turn().choose("end actions", "buy Copper", "claim Wharf")
    assert "pay buy" not in game.options
    assert (game.choose("pay next buy").totals(), "play Copper" in game.options) == ((7, 1, 1, 0), False)


def test_a_cost_that_is_owed_cannot_be_chosen_again():
    game = (
        redirected("Wharf")
        .end_turn()
        .choose("claim Wharf", "pay next buy", "end actions", "end turn and pass", "pass Copper")
    )
    assert ("pay next buy" in game.options, "pay next action" in game.options) == (False, True)


@pytest.mark.parametrize(("choices", "coins"), [(["claim Merchant Ship x2", "pay action"], 4), ([], 0)])
def test_a_replayed_duration_moves_whole_and_is_discarded_claimed_or_not(choices, coins):
    game = redirected("Throne Room, Merchant Ship", "play Merchant Ship").end_turn().choose(*choices)
    assert game["coins"] == coins
    assert {"Throne Room", "Merchant Ship"} <= game.end_turn().discard(A1).keys()
    assert game.end_turn()["coins"] == 0


def test_a_lighthouse_shields_only_the_teammate_and_only_from_the_claim():
    game = (
        redirected("Lighthouse", b1="Witch", b2="Witch").choose("play Witch", "attack opponents").end_turn()
    )
    assert game.choose("claim Lighthouse", "pay action")["coins"] == 1
    game.end_turn().choose("play Witch", "attack opponents")
    assert ([game.player(n)["owns"]["Curse"] for n in (A1, A2)], game.player(A1)["in_play"]) == (
        [2, 1],
        ["Lighthouse"],
    )
    assert (game.end_turn().player(A1)["in_play"], game["coins"]) == ([], 0)


@pytest.mark.parametrize(
    ("card", "play", "claim", "totals"),
    [
        ("Caravan", [], [], (6, 1, 1, 0)),
        ("Fishing Village", [], [], (5, 2, 1, 1)),
        ("Sailor", [], ["trash Copper"], (4, 1, 1, 2)),
        ("Sea Witch", ["attack opponents"], ["discard Copper"] * 2, (5, 1, 1, 0)),
    ],
)
def test_the_teammate_gets_the_later_part(card, play, claim, totals):
    game = redirected(card, *play).end_turn()
    curses = game.left("Curse")
    assert (game.choose(f"claim {card}", "pay next card", *claim).totals(), game.left("Curse")) == (
        totals,
        curses,
    )


def test_astrolabe_can_be_redirected():
    game = redirected("Astrolabe", phase="buy").end_turn().choose("claim Astrolabe", "pay action")
    assert game.totals() == (5, 0, 2, 1)


def test_a_claimed_pirates_treasure_cannot_go_back():
    game = redirected("Pirate").end_turn().choose("claim Pirate", "pay buy")
    assert game.options == ["gain Copper", "gain Silver", "gain Gold"]


@pytest.mark.parametrize(
    ("card", "choices"),
    [
        ("Blockade", ["attack opponents", "gain Silver"]),
        ("Champion", []),
        ("Corsair", ["attack opponents"]),
        ("Haven", ["keep Estate"]),
        ("Hireling", []),
        ("Monkey", []),
        ("Outpost", []),
        ("Tactician", []),
        ("Tide Pools", []),
    ],
)
def test_the_other_durations_cannot_be_redirected(card, choices):
    game = team(f"{card}, Estate").choose(f"play {card}", *choices).end_turn()
    assert (game.kind, game.player(A1)["in_play"]) == ("action", [card])


def test_the_owner_decides_card_by_card():
    game = team("Village, 2 Wharf").choose(
        "play Village", "play Wharf", "play Wharf", "end turn", "redirect Wharf", "done"
    )
    assert game.end_turn().end_turn().end_turn().totals() == (7, 1, 2, 0)


def test_the_owners_outpost_turn_neither_resolves_nor_discards_it():
    game = redirected("Caravan, Outpost", "play Outpost")
    assert (game["active"], game.totals()) == (A1, (3, 1, 1, 0))
    assert "claim Caravan" in game.end_turn().end_turn().options


def test_a_teammate_with_no_action_and_no_hand_can_still_claim_before_buying():
    game = redirected("Fishing Village", a2=seat(""), owed=[[A2, "next action"]]).end_turn()
    assert game.options == ["end actions", "claim Fishing Village"]


def test_what_the_cards_declare_makes_nine_of_them_redirectable():
    assert sorted(card.name for card in CARDS.values() if card.classic and is_redirectable(card)) == holding(
        "Astrolabe, Caravan, Fishing Village, Lighthouse, Merchant Ship, Pirate, Sailor, Sea Witch, Wharf"
    )


def test_a_new_duration_is_redirectable_once_it_declares_a_benefit_for_the_next_turn():
    card = Expansion("Fan").plain("Ferry", 3, ACTION | DURATION)
    assert not is_redirectable(card)
    assert is_redirectable(next_turn(card, Gist(coins=1)))
