"""Ranking a seat's options, and the race behind it."""

import pytest

import parlour
from parlour.bots.analysis import analyze
from parlour.bots.effort import Effort
from parlour.bots.ranking import Race
from parlour.kernel.rng import seeded
from tests.bots.puzzles import opening

WIN, LOSS = [1, 0], [0, 1]


def choice(options, seat=0):
    return (seat, "move", [0, 0], options)


def test_shares_are_the_chances_that_the_seat_can_know():
    tree = choice(
        {
            "resign": LOSS,
            "long shot": lambda coin: WIN if coin == 0 else LOSS,
            "good bet": lambda coin: LOSS if coin == 0 else WIN,
        }
    )
    found = analyze(opening(tree), Effort(playouts=900))
    assert [option for option, _ in found.options] == ["good bet", "long shot", "resign"]
    for (_, standing), chance in zip(found.options, (0.75, 0.25, 0), strict=True):
        low, high = standing.interval
        assert low <= chance <= high < low + 0.15
    assert (found.forced_win, found.usual) == (None, "resign")
    # The coin has fallen otherwise in these.
    assert all(analyze(opening(tree, seed=seed), Effort(playouts=900)) == found for seed in (1, 2))


def test_a_win_that_the_guide_would_miss_is_found_and_credited_to_each_way_into_it():
    ending = (0, "finish", [0, 0], {"slip": LOSS, "strike": WIN})
    found = analyze(opening(choice({"resign": LOSS, "left": ending, "right": ending})), Effort(playouts=20))
    assert found.forced_win == ("left", "strike")
    shares = {option: standing.share for option, standing in found.options}
    assert list(shares.items()) == [("left", 1), ("right", 1), ("resign", 0)]


def test_a_win_that_needs_a_lucky_draw_is_not_forced():
    seats = [{"hand": ["Smithy", "Gold", "Silver"], "deck": ["Gold"] + ["Estate"] * 5}, {"hand": ["Duchy"]}]
    match = parlour.new("dominion", seed=1, position={"supply": {"Province": 1}, "seats": seats})
    assert analyze(match.perspective(0), Effort(playouts=8)).forced_win is None


def test_a_watcher_hears_of_the_progress_and_can_stop_it():
    parts = []
    effort = Effort(3600, watch=lambda part: parts.append(part) or len(parts) == 2)
    found = analyze(opening(choice({"a": LOSS, "b": lambda coin: WIN if coin else LOSS})), effort)
    assert effort.stopped
    assert 0 <= parts[0] < parts[1] < 1
    assert found.options


@pytest.mark.parametrize("own_luck", [0, 1])
def test_intervals_cover_the_truth_and_the_best_play_most(own_luck):
    chances, covered, games = [0.2 + 0.02 * step for step in range(20)], [], dict.fromkeys((0, 19), 0)
    for race in range(15):

        def play(tasks, race=race):
            for each, numbers in tasks:
                rolls = [seeded(number, f"{race} {each * own_luck}").below(1000) for number in numbers]
                yield [float(roll < 1000 * chances[each]) for roll in rolls]

        for each, (_, (low, high), played) in Race(range(20), play, 8).run(Effort(playouts=2000)):
            covered.append(low <= chances[each] <= high)
            games[each] = games.get(each, 0) + played
    assert sum(covered) / len(covered) > 0.9
    assert games[19] > 3 * games[0]
