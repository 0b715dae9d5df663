"""The variant with Potions, Debt, Events, Landmarks and possessed turns."""

import pytest

from parlour.games.dominion.components.catalogue import CARDS, LANDSCAPES
from parlour.games.team_dominion import TeamDominion
from parlour.games.team_dominion.bots.heuristic import TeamHeuristic
from parlour.games.team_dominion.rules.durations import is_redirectable
from parlour.kernel.inspection import state_of
from tests.games.dominion import eager
from tests.games.dominion.scenario import seat
from tests.games.team_dominion.scenario import A1, A2, B1, B2, in_transit, passes, passing, redirected, team


def rich(piles, coins=20, buys=5, a1="", **more):
    return team(
        seat(a1) if isinstance(a1, str) else a1, piles=piles, phase="buy", coins=coins, buys=buys, **more
    )


def gifts(game):
    return {each.removesuffix(" for teammate") for each in game.offered("buy") if each.endswith("teammate")}


def tokens(game):
    return [game.count("tokens", number) for number in range(4)]


def test_only_four_further_durations_can_be_redirected():
    further = {card.name for card in CARDS.values() if is_redirectable(card) and not card.classic}
    assert further == {"Amulet", "Dungeon", "Captain", "Caravan Guard"}


def test_a_claimed_amulet_serves_the_claimer_and_its_silver_cannot_go_back():
    game = redirected("Amulet", "take +$1", piles="Amulet").end_turn()
    game.choose("claim Amulet", "pay next buy", "gain Silver")
    assert (game.kind, game.discard(A2), game.discard(A1)) == ("action", {"Silver": 1}, {"Amulet": 1})


def test_what_a_claimed_captain_gains_cannot_go_back():
    game = redirected("Captain", "play Village", piles="Captain, Workshop, Village").end_turn()
    game.choose("claim Captain", "pay next buy", "play Workshop")
    assert "gain Silver" in game.options
    assert "gain Silver for teammate" not in game.options


def test_a_caravan_guard_that_reacted_cannot_be_redirected():
    game = team("Militia", "Caravan Guard, Copper", piles="Caravan Guard")
    game.choose("play Militia", "attack opponents", "play Caravan Guard")
    while game["active"] == A1:
        game.choose(game.options[-1] if game.kind != "buy" else "end turn")
    assert (game["coins"], game.end_turn()["active"]) == (1, A2)


def test_of_province_two_familiars_and_engineer_only_the_second_familiar_may_be_given():
    game = rich("Familiar, Engineer", potions=2).choose("buy Province")
    assert not gifts(game) & {"Familiar", "Engineer"}
    assert "Familiar" in gifts(game.choose("buy Familiar"))
    game.choose("buy Familiar for teammate")
    assert ("buy Engineer" in game.options, "Engineer" in gifts(game)) == (True, False)
    assert (game.owns(A1)["Familiar"], game.owns(A2)["Familiar"], game["kept_price"]) == (1, 1, 8)


def test_a_gift_must_be_within_one_kept_price_and_not_a_mix_of_two():
    game = rich("Familiar, Golem", potions=2).choose("buy Gold", "buy Familiar")
    assert ("buy Golem" in game.options, "Golem" in gifts(game)) == (True, False)


def test_the_buyer_takes_the_debt_of_a_gift():
    game = rich("Engineer", coins=4).choose("buy Engineer", "repay debt", "buy Engineer for teammate")
    assert (game.count("debt", A1), game.count("debt", A2), game.owns(A2)["Engineer"]) == (4, 0, 1)


def test_a_gift_cannot_be_overpaid_and_overpaying_raises_no_limit():
    game = rich("Masterpiece").choose("buy Masterpiece", "overpay 1", "keep Silver")
    assert game["kept_price"] == 3
    assert (game.choose("buy Masterpiece for teammate").kind, game["coins"]) == ("buy", 13)


def test_black_market_buys_set_a_price_and_may_be_given():
    market = {"cards": ["Laboratory", "Moat", "Chapel"]}
    game = team("Black Market, Black Market", piles="Black Market", market=market, actions=2, coins=9)
    game.choose("play Black Market", "done", "purchase Laboratory", "return Moat")
    assert game["kept_price"] == 5
    game.choose("play Black Market", "purchase Moat", "give Moat")
    assert (game.discard(A1), game.discard(A2)) == ({"Laboratory": 1}, {"Moat": 1})


def test_an_event_sets_no_price_and_its_gains_may_be_given():
    game = rich("Delve").choose("buy Delve", "give Silver")
    assert (gifts(game), game.discard(A2)) == (set(), {"Silver": 1})
    assert "Delve" not in gifts(game.choose("buy Gold"))


def test_ferrymans_card_may_be_given():
    game = rich("Ferryman", ferried="Bureaucrat").choose("buy Ferryman", "give Bureaucrat")
    assert game.discard(A2) == {"Bureaucrat": 1}


def test_summons_card_and_a_brigands_loot_cannot_be_given():
    assert not [each for each in rich("Summon").choose("buy Summon").options if "teammate" in each]
    game = rich("Noble Brigand", a2=seat("", "Gold, Copper")).choose("buy Noble Brigand")
    assert (game.kind, game.owns(A1)["Gold"]) == ("buy", 1)


def test_a_gift_is_not_the_givers_gain():
    game = rich("Labyrinth").choose("buy Gold", "buy Silver for teammate")
    assert tokens(game) == [0, 0, 0, 0]
    assert tokens(game.choose("buy Silver")) == [2, 0, 0, 0]


def test_a_gift_meets_a_condition_that_something_was_gained():
    game = rich("Dominate").choose("buy Dominate", "give Province")
    assert (tokens(game), game.discard(A2)) == ([9, 0, 0, 0], {"Province": 1})


def test_the_recipient_has_not_bought_a_gift():
    hag = {"card": "Swamp Hag", "seat": B1, "ability": "hex_buyer", "lasts": "next turn", "on": [A2]}
    game = rich("Swamp Hag, Tax, Basilica, Villa", effects=[hag], b1=seat(in_play="Swamp Hag"))
    game.choose("buy Gold", "repay debt", "buy Villa for teammate")
    assert (game.kind, game.count("debt", A2), tokens(game)) == ("buy", 0, [2, 0, 0, 0])
    assert (game.discard(A2), "Villa" in game.hand(A2)) == ({}, True)


@pytest.mark.parametrize(("piles", "gift"), [("Temple", "Temple"), ("Battlefield", "Estate")])
def test_the_victory_tokens_of_a_gift_go_to_the_giver(piles, gift):
    game = rich(piles, pile_points={piles: 2}).choose("buy Gold", f"buy {gift} for teammate")
    assert (tokens(game), game.discard(A2)) == ([2, 0, 0, 0], {gift: 1})


def test_tokens_for_trashing_a_gift_are_the_recipients():
    game = rich("Tomb, Watchtower", a2="Watchtower").choose("buy Gold", "buy Copper for teammate")
    game.choose(next(each for each in game.options if each != "done"))
    game.choose(*[each for each in game.options if each.startswith("trash")][:1])
    assert (game["trash"], tokens(game)) == ({"Copper": 1}, [0, 0, 1, 0])


def test_a_recipient_who_wins_mountain_pass_has_the_tokens_and_the_debt():
    game = rich("Mountain Pass, Dominate").choose("buy Dominate", "give Province")
    game.choose("bid 0", "bid 3", "bid 0", "bid 4")
    assert (tokens(game), game.count("debt", A2)) == ([9, 0, 8, 0], 4)


def test_landmarks_count_ones_own_cards_and_keep_takes_the_teammate_for_a_rival():
    game = team(seat("Gold"), a2=seat("2 Gold", ""), piles="Wall, Keep")
    assert game.player(A1)["tallies"] == {"Wall": -6, "Keep": 0}
    assert game.player(A2)["tallies"] == {"Wall": 0, "Keep": 5}


def test_the_bot_counts_a_landmark_for_whoever_would_get_the_card():
    state = state_of(team("Gold", a2="Silver", piles="Museum").match)
    own = TeamHeuristic().outlook(state, A1)
    assert (own.points(CARDS["gold"]), own.of_mate().points(CARDS["gold"])) == (0, 2)


@pytest.mark.parametrize("thief", ["Relic", "Cauldron"])
def test_a_treasure_that_steals_gives_no_coins(thief):
    game = team(thief, b2=passing("", "Gold"), piles=thief, phase="buy").choose(
        f"play {thief}", "steal first"
    )
    assert (game.hand(A1), game["coins"], game["buys"]) == (["Gold"], 0, 1)


def test_a_berserker_steals_in_its_teammates_turn():
    game = rich("Berserker", a2=seat("", in_play="Village"), b2=passing("", "Gold"))
    game.choose("buy Gold", "buy Berserker for teammate", "steal first")
    assert (game.hand(A2), in_transit(game, B2)) == (["Gold"], [])


def test_a_card_that_is_no_attack_reaches_the_teammate():
    game = team("Governor", piles="Governor").choose("play Governor", "gain Gold", "keep Gold")
    assert game.discard(A2) == {"Silver": 1}


def test_a_pass_comes_before_the_start_of_clean_up():
    game = team("Walled Village", piles="Walled Village").choose("play Walled Village")
    assert "topdeck Walled Village" in passes(game, "Copper", "action").options


def test_a_spare_card_triggers_for_a_claim_but_not_for_a_pass_or_the_next_hand():
    game = redirected("Caravan", piles="Caravan, Tunnel", a2="Tunnel").end_turn()
    assert game.choose("claim Caravan", "pay card", "discard Tunnel").kind == "react"
    game = passes(team("Copper, Tunnel", piles="Tunnel"), "Copper", "card").choose("discard Tunnel")
    assert (game["active"], game.kind) == (B1, "action")
    game = passes(team(seat("Copper", "Tunnel, 5 Copper"), piles="Tunnel"), "Copper", "next card")
    assert (game["active"], game.kind, game.discard(A1)) == (B1, "action", {"Tunnel": 1})


def test_donate_comes_before_a_delivery():
    donated = {"card": "Donate", "seat": A1, "lasts": "next turn"}
    donated["ability"] = next(each.name for each in LANDSCAPES["donate"].triggers)
    game = team(a2=passing("", "Gold"), piles="Donate", effects=[donated])
    assert (game.offered("trash"), in_transit(game, A2)) == (["Copper"], ["Gold"])
    assert "Gold" in game.choose("done").hand(A1)


def test_a_mission_turn_passes_a_second_card():
    game = passes(rich("Mission", a1="Gold").choose("buy Mission"), "Gold", "buy")
    assert in_transit(passes(game, "Copper", "buy")) == ["Gold", "Copper"]


def test_clean_slate_cannot_follow_a_return_to_the_action_phase():
    game = team(piles="Villa", coins=4, settings={"clean_slate": True}).choose("end actions", "buy Villa")
    assert (game.kind, "clean slate" in game.options) == ("action", False)


def test_a_possessed_turn_has_none_of_the_variant_but_the_choice_of_whom_to_hit():
    game = team(
        passing("", "Silver"),
        "Militia, Workshop, 3 Copper",
        b2=passing("", "Gold"),
        piles="Possession",
        settings={"clean_slate": True},
        **{"active": B1, "possessor": A1, "extra_turn": True, "resumes": A1, "owed": [[B1, "next buy"]]},
    )
    assert (set(game.options), game["buys"]) == ({"play Militia", "play Workshop", "end actions"}, 1)
    game.choose("play Militia")
    assert (game.asked, game.options) == (A1, ["attack opponents", "attack everybody"])
    game.choose("attack opponents")
    while game.kind == "discard":
        game.choose(game.options[0])
    assert "end turn and pass" not in game.options
    game.choose("end turn")
    assert (game.asked, game["buys"], "Gold" in game.hand(B1)) == (B1, 0, True)


@pytest.mark.parametrize("seed", range(6))
def test_no_further_kingdom_breaks_a_match(seed):
    required = ["Possession", "Black Market", "Captain", "Berserker", "Villa", "Temple"][seed]
    rules = eager.any_rules(TeamDominion(), seed)
    eager.play_checked(
        TeamDominion(), 4, seed, kingdom=eager.further_kingdom(seed, required), turn_limit=15, **rules
    )
