from parlour.bots.greedy import GreedyBot
from parlour.testing import check_match
from tests.bots.puzzles import opening
from tests.kernel import bids  # noqa: F401


def choices(tree, teams=None):
    return {GreedyBot(seed).choose(opening(tree, teams)) for seed in range(30)}


def test_it_looks_one_move_ahead_and_no_further():
    later = (0, "move", [0, 0], {"collect": [9, 0]})
    assert choices((0, "move", [0, 0], {"wait": later, "small": [1, 0], "large": [2, 5]})) == {"large"}


def test_it_draws_lots_among_the_best():
    assert choices((0, "move", [0, 0], {"a": [1, 0], "b": [0, 0], "c": [1, 0]})) == {"a", "c"}


def test_it_completes_a_compound_move_at_random():
    sure = (0, "finish", [0, 0], {"here": [3, 0], "there": [4, 0]})
    unsure = (0, "finish", [0, 0], {"here": [0, 0], "there": [4, 0]})
    assert choices((0, "move", [0, 0], {"small": [2, 0], "begin": sure})) == {"begin"}
    assert choices((0, "move", [0, 0], {"small": [2, 0], "begin": unsure})) == {"small", "begin"}


def test_it_counts_its_partners_points():
    tree = (0, "move", [0] * 4, {"keep": [2, 0, 0, 0], "give": [0, 0, 3, 0], "waste": [0, 9, 0, 0]})
    assert choices(tree, teams=[[0, 2], [1, 3]]) == {"give"}


def test_it_does_not_see_what_is_hidden():
    tree = (
        0,
        "move",
        [0, 0],
        {str(side): lambda coin, side=side: [int(coin == side), 0] for side in range(4)},
    )
    assert len({GreedyBot(1).choose(opening(tree, seed=deal)) for deal in range(20)}) == 1


def test_it_plays_a_simultaneous_game_to_the_end():
    assert check_match("bids", players=3, bots=["greedy"], every=1000).result.finished
