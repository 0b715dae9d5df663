from math import log10, sqrt
from random import Random

import pytest

from parlour.lab.estimates import Mean, wilson
from parlour.lab.ratings import ratings


def test_wilsons_interval_for_81_of_263():
    assert wilson(81 / 263, 263) == pytest.approx([0.2553, 0.3662], abs=1e-4)


def test_students_interval():
    assert Mean.of([1, 2, 3, 4, 5], [1] * 5, 1).interval() == pytest.approx([1.037, 4.963], abs=0.01)


def test_games_that_repeat_their_deals_result_count_once():
    twice = Mean.of([1, 1, 0, 0] * 100, [1] * 400, 2)
    assert twice.share_interval(1) == pytest.approx(wilson(0.5, 200), abs=1e-3)


def test_the_interval_covers_the_truth_when_the_deal_matters():
    rng, covered = Random(1), 0
    for _ in range(400):
        chances = [rng.choice((0.25, 0.95)) for _ in range(50)]
        wins = [int(rng.random() < chance) for chance in chances for _ in range(4)]
        low, high = Mean.of(wins, [1] * 200, 4).share_interval(1)
        covered += low < 0.6 < high
    assert 370 <= covered <= 394


def test_sums_do_not_depend_on_the_batches():
    values, counted = [3, 1, 4, 1, 5, 9, 2], [1, 1, 0, 1, 0, 0, 1]
    assert Mean.of(values[:2], counted[:2], 2) + Mean.of(values[2:], counted[2:], 2) == Mean.of(
        values, counted, 2
    )


def test_three_wins_to_one_is_191_points():
    (better, reach), (worse, _) = ratings(2, [[(0, 75_000), (1, 25_000)]])
    assert better - worse == pytest.approx(400 * log10(3), abs=0.01)
    assert better + worse == pytest.approx(3000)
    assert 2 * reach == pytest.approx(1.96 * 173.72 / sqrt(100_000 * 0.75 * 0.25), rel=1e-3)


def test_ratings_join_bots_that_never_met():
    found = ratings(3, [[(0, 20_000), (1, 10_000)], [(1, 20_000), (2, 10_000)]])
    assert found[0][0] - found[2][0] == pytest.approx(400 * log10(4), abs=0.1)


def test_a_bot_that_never_loses_gets_a_finite_rating():
    found = [
        rating for rating, _ in ratings(3, [[(0, 10**6), (1, 0)], [(1, 10**6), (2, 0)], [(0, 10**6), (2, 0)]])
    ]
    assert 5000 > found[0] > found[1] > found[2] > -2000
