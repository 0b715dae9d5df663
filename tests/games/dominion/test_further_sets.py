"""Whole matches with the mechanisms beyond the classic cards, in both games and with each kind of bot."""

import pytest

import parlour
from parlour.bots.solver import solve
from parlour.games.dominion import Dominion
from parlour.games.team_dominion import TeamDominion
from parlour.kernel.inspection import state_of
from parlour.testing import check_match
from parlour.testing.secrecy import secrets_of
from tests.games.dominion import eager
from tests.games.dominion.scenario import Scenario, buying, seat


@pytest.mark.parametrize(
    ("players", "required"),
    [
        (2, "Stash, Tunnel, Cellar, Donate"),
        (3, "Black Market, Young Witch, Ferryman, Inheritance"),
    ],
)
def test_a_match_conforms(players, required):
    kingdom = eager.further_kingdom(players, *required.split(", "))
    check_match(
        "dominion", players, players, [eager.NAME], every=40, kingdom=kingdom, turn_limit=30 // players
    )


def test_nothing_breaks_a_match():
    for seed in range(len(eager.FURTHER)):
        game, players = (Dominion(), 2 + seed % 3) if seed % 4 else (TeamDominion(), 4)
        eager.play_checked(game, players, seed, kingdom=eager.further_kingdom(seed), turn_limit=14)


@pytest.mark.parametrize("name", ["heuristic", "expert", "big-money"])
def test_the_bots_play_such_matches_to_the_end(name):
    for seed in range(3):
        match = parlour.new(
            "dominion",
            seed=seed,
            kingdom=eager.further_kingdom(seed),
            turn_limit=4 if name == "expert" else 12,
        )
        bot = parlour.bot(name, seed=seed)
        while match.pending:
            asked = match.pending[0].seat
            match.choose(asked, bot.choose(match.perspective(asked)))


def choice(game):
    return parlour.bot("heuristic").choose(game.match.perspective(game.asked))


def test_the_heuristic_repays_debt_spends_coffers_that_matter_and_buys_a_good_event():
    rich = {"deck": "6 Gold, 4 Silver"}
    assert choice(buying(5, own={"debt": 2})) == "repay debt"
    assert choice(buying(7, own={"coffers": 1}, supply={"Province": 4}, **rich)) == "spend coffers"
    assert choice(buying(8, own={"coffers": 1}, supply={"Province": 4}, **rich)) == "buy Province"
    assert choice(buying(2, piles="Delve")) == "buy Delve"


def test_a_card_brings_its_own_answers():
    assert choice(buying(7, "buy Stonemason", piles="Stonemason, Witch")) == "overpay 5"
    assert choice(buying(0, "buy Curse", hand="Trader")) == "show Trader"
    assert choice(buying(6, "buy Gold", hand="Trader")) == "done"


def test_the_heuristic_does_not_take_a_card_that_costs_only_debt_for_junk():
    game = Scenario(seat("Chapel, City Quarter, Estate", "6 Silver")).choose("play Chapel", "trash Estate")
    assert choice(game) == "done"


def test_a_copy_in_mid_turn_goes_on_as_the_turn_would():
    game = Scenario(seat("Bridge, Silver"), piles="Save").choose("play Bridge", "buy Save", "keep Silver")
    twin = Dominion().view(state_of(game.match).copy().copy(), 0)
    assert (twin, twin["has_bought"], twin["costs"]["Gold"]) == (game.match.view(0), True, 5)


@pytest.mark.parametrize(
    ("own", "forced"), [({}, True), ({"debt": 1}, False), ({"debt": 1, "coffers": 1}, True)]
)
def test_the_solver_reckons_with_debt_and_coffers(own, forced):
    game = buying(8, own=own, piles="Baker, Engineer", supply={"Province": 1}, set_up=True)
    assert solve(game.match.perspective(0)).forced == forced


def test_the_solver_sees_a_loss_to_a_landmark_and_a_win_by_an_event():
    rival = [seat("Estate, Estate", "")]
    assert not solve(
        buying(8, deck="Gold", against=rival, piles="Wolf Den", supply={"Province": 1}).match.perspective(0)
    ).forced
    game = buying(2, hand="Duchy", piles="Delve", supply={"Silver": 1, "Curse": 0, "Mine": 0})
    assert solve(game.match.perspective(0)).line[0] == "buy Delve"


def test_a_possessed_player_is_shown_nothing_of_the_possessors_hand_during_the_turn():
    (secret,) = [each for each in secrets_of("dominion") if "possessor" in each.name]
    one, other = (
        parlour.new("dominion", position={**side, "choices": []}, seed=0)
        for side in (secret.one, secret.other)
    )
    assert one.pending[0].seat == 1
    assert one.view(1) != other.view(1)
    assert (one.view(0), one.log(0)) == (other.view(0), other.log(0))


def test_a_rival_sees_only_the_size_of_a_hand_during_donate():
    """The suite's secrets need the rival to be asked, and nobody else is while the cards are picked."""

    def donating(picked):
        seats = [{"hand": ["Gold"], "deck": ["Silver", *["Copper"] * 5]}, {"hand": ["Estate"]}]
        choices = [[0, "buy Donate"], [1, "end actions"], [1, "end turn"], [0, f"trash {picked}"]]
        position = {"seats": seats, "phase": "buy", "choices": choices}
        return parlour.new("dominion", position=position, seed=0, kingdom="random with Donate")

    one, other = donating("Gold"), donating("Silver")
    assert one.view(0) != other.view(0)
    assert (one.view(1), one.log(1)) == (other.view(1), other.log(1))
    assert one.view(1)["players"][0]["hand_count"] == 7
