"""The solver in both Dominions: it takes forced wins, claims no others, and sees nothing hidden."""

import pytest

import parlour
from parlour.bots.solver import Finisher, solve
from parlour.bots.solver.finisher import THOROUGH
from parlour.games.dominion.components.catalogue import card_named
from parlour.kernel.direct_bot import DirectBot
from parlour.kernel.inspection import ask_of, game_of, state_of, tape_of
from parlour.server.coaching import hints
from parlour.testing import NonConformance, check_match, check_secret, secrets_of
from tests.games.dominion.bots.endings import FORCED, NEAR_MISSES, Ending, last, third


def finisher(match, **budget):
    return Finisher(game_of(match).heuristic()(0), **budget)


def finish_turn(match, bot):
    """The bot plays the first seat's turn, and the heuristic answers for the others."""
    others = parlour.bot("heuristic")
    while match.pending and match.view(None)["active"] == 0:
        seat = match.pending[0].seat
        match.choose(seat, (others if seat else bot).choose(match.perspective(seat)))
    return match


def has_won(match):
    team = {0, 2} if match.game == "team-dominion" else {0}
    return match.result is not None and set(match.result.winners) == team


@pytest.mark.parametrize("name", FORCED)
def test_a_forced_win_is_taken(name):
    for seed in range(3):
        match = FORCED[name].match(seed)
        assert has_won(finish_turn(match, finisher(match))), match.log(0)


@pytest.mark.parametrize("name", ["King's Court on Remodel", "Armory sets up a draw"])
def test_a_forced_win_is_taken_when_time_is_up(name):
    match = FORCED[name].match(0)
    assert has_won(finish_turn(match, finisher(match, steps=THOROUGH, seconds=0)))


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_a_line_that_may_fail_is_not_called_forced(name):
    solution = solve(NEAR_MISSES[name].match(0).perspective(0), 5000)
    assert (solution.complete, solution.forced) == (True, False)
    assert solution.chance < 1


def test_what_is_hidden_changes_no_plan_even_when_it_reads_the_real_state():
    for name, ending in (FORCED | NEAR_MISSES).items():
        matches = [ending.match(seed) for seed in range(3)]
        moves = {finisher(each).plan(tape_of(each), state_of(each), ask_of(each, 0)) for each in matches}
        assert len(moves) == 1, name


@pytest.mark.parametrize("name", ["a Moat may be in hand", "the guess comes before the card"])
def test_what_is_hidden_changes_no_hint(name):
    assert (
        len(
            {
                parlour.bot("search:30", hints.SEED).choose(NEAR_MISSES[name].match(seed).perspective(0))
                for seed in range(4)
            }
        )
        == 1
    )


SECRETIVE = "random with Masquerade, Native Village, Swindler, Remodel, Gardens"


@pytest.mark.parametrize(("game", "players"), [("dominion", 2), ("dominion", 3), ("team-dominion", 4)])
def test_the_expert_conforms(game, players):
    check_match(game, players, players, ["expert"], every=400, kingdom=SECRETIVE)


def test_the_suite_catches_a_solver_that_peeks(monkeypatch):
    def peeking(self, tape, state, ask):
        moves = list(ask.moves().values())
        return moves[sum(card.cost for card in state.zones[1 - ask.seat].hand) % len(moves)]

    monkeypatch.setattr("parlour.bots.names.Finisher", type("Peeking", (Finisher,), {"plan": peeking}))
    with pytest.raises(NonConformance, match="expert must choose alike"):
        check_match("dominion", 2, 0, every=5)


def test_the_suite_catches_a_search_that_peeks(monkeypatch):
    secret = secrets_of("dominion")[1]

    def peeking(self, perspective):
        return repr(secret.read(state_of(perspective._match())))

    monkeypatch.setattr("parlour.bots.search.SearchBot.choose", peeking)
    with pytest.raises(NonConformance, match="search:2 must choose alike"):
        check_secret("dominion", secret)


def test_it_plays_for_the_likeliest_win():
    ending = Ending("Smithy, Moat, Gold, Silver, Copper", last(), 5, deck="5 Copper, 3 Estate")
    solution = solve(ending.match(0).perspective(0))
    assert (solution.line, solution.forced) == (("play Smithy",), False)
    assert solution.chance == pytest.approx(40 / 56, abs=0.1)


class Spendthrift(DirectBot):
    """Plays its Treasures, and buys the first of these cards that it can."""

    def __init__(self, *cards):
        self.options = ["play treasures", *(f"buy {card}" for card in cards), "end turn", "end actions"]

    def shortlist(self, state, ask):
        moves = ask.moves()
        return [moves[option] for option in self.options if option in moves]

    def answer(self, state, ask):
        return self.shortlist(state, ask)[0]


def left_after(ending, guide, pile, **budget):
    state = state_of(finish_turn(ending.match(0), Finisher(guide, **budget)))
    return state.left(card_named(pile))


def test_it_does_not_end_the_game_into_a_loss():
    assert left_after(Ending("3 Gold, 2 Estate", last(), 7), Spendthrift("Province"), "Province") == 1
    assert (
        left_after(Ending("3 Copper, 2 Estate", third(Village=1), 7), Spendthrift("Village"), "Village") == 1
    )


@pytest.mark.parametrize(("rival", "left"), [("10 Gold", 2), ("10 Copper", 1)])
def test_it_leaves_the_last_province_only_to_a_rival_who_cannot_pay(rival, left):
    ending = Ending("3 Gold, 2 Estate", last(2), 2, rival=rival)
    assert left_after(ending, Spendthrift("Province", "Duchy"), "Province", steps=THOROUGH) == left
