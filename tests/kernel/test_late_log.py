"""A match keeps no log until one is wanted, and that must not show."""

from random import Random

import pytest

import parlour
from parlour.kernel.registry import all_games, find_game


def play(match, seed, steps, reading=False):
    rng = Random(seed)
    for _ in range(steps):
        if reading:
            match.log(None)
        if match.pending:
            decision = match.pending[0]
            match.choose(decision.seat, rng.choice(decision.options))
    return match


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_a_log_that_is_first_read_late_is_the_one_that_was_read_all_along(game):
    late, early = (play(parlour.new(game, seed=1), 2, 60, reading) for reading in (False, True))
    assert late.log(0) == early.log(0)
    assert play(late, 3, 20).record() == play(early, 3, 20).record()


def test_reading_a_forks_log_leaves_the_other_logs_whole():
    match = play(parlour.new("dominion", seed=1), 2, 30)
    past, unread, read = match.perspective(0), match.fork(), match.fork()
    expected = play(parlour.new("dominion", seed=1), 2, 30, reading=True)
    before = expected.log(0)
    play(unread, 3, 30)
    play(read, 4, 30).log(0)
    assert play(match, 3, 30).log(0) == unread.log(0) == play(expected, 3, 30).log(0)
    assert past.log == before


@pytest.mark.parametrize("longest", range(10, 16))
def test_a_late_log_stops_at_the_length_cap(monkeypatch, longest):
    monkeypatch.setattr(type(find_game("dominion")), "longest", longest)
    late, early = (play(parlour.new("dominion", seed=1), 2, 20, reading) for reading in (False, True))
    assert late.log(0) == early.log(0)
