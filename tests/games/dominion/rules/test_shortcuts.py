"""What the engine skips or reuses for speed must not show."""

from random import Random

import pytest

import parlour
from parlour.kernel.inspection import ask_of


def step(match, rng):
    decision = match.pending[0]
    match.choose(decision.seat, rng.choice(decision.options))


@pytest.mark.parametrize("steps", range(5, 200, 23))
def test_a_first_fork_late_in_a_match_stands_where_the_match_does(steps):
    match, rng = parlour.new("dominion", seed=steps), Random(steps)
    for _ in range(steps):
        step(match, rng)
    fork = match.fork()
    assert [fork.view(seat) for seat in (0, 1)] == [match.view(seat) for seat in (0, 1)]
    assert parlour.load(fork.record()).view(0) == match.view(0)


def test_a_first_fork_of_a_resample_keeps_its_deal():
    world, rng = parlour.new("dominion", seed=1).resample(0, seed=2), Random(3)
    for _ in range(20):
        step(world, rng)
    assert world.fork().view(1) == world.view(1)


@pytest.mark.parametrize("seed", range(20))
def test_a_reused_listing_is_what_the_question_would_list_afresh(seed):
    match, rng = parlour.new("dominion", players=3, seed=seed, kingdom="random"), Random(seed)
    while match.pending:
        decision = match.pending[0]
        ask = ask_of(match, decision.seat)
        assert decision == parlour.Decision(ask.seat, ask.kind, ask.prompt(), tuple(ask.moves()))
        assert ask.listing().moves == [ask.moves()]
        step(match, rng)


@pytest.mark.parametrize("game", ["dominion", "team-dominion"])
@pytest.mark.parametrize("seed", range(6))
def test_a_match_that_is_forked_at_every_choice_plays_as_one_that_never_is(game, seed):
    whole, forked = (parlour.new(game, seed=seed, kingdom="random from all") for _ in range(2))
    one, other = Random(seed), Random(seed)
    for _ in range(400):
        if whole.pending:
            forked = forked.fork()
            step(whole, one)
            step(forked, other)
            assert forked.pending == whole.pending
    assert forked.view(0) == whole.view(0)
    assert forked.record() == whole.record()
