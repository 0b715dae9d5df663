import pytest

import parlour
from parlour.bots import search
from parlour.bots.search import SearchBot
from parlour.kernel.game import Setup
from parlour.kernel.match import start
from parlour.lab import simulate
from tests.bots.puzzles import Hasty, Puzzle, opening
from tests.kernel import bids  # noqa: F401

WIN, DRAW, LOSS = [1, 0], [0, 0], [0, 1]


def move(seat, **options):
    return (seat, "move", [0, 0], options)


def choices(tree, iterations=300, teams=None):
    """The puzzle's heuristic takes the first option."""
    game = Puzzle(tree, teams)
    return {SearchBot(game, seed, iterations).choose(opening(tree, teams, seed)) for seed in range(4)}


def test_it_overrules_the_heuristic_for_a_better_move():
    assert choices(move(0, first=LOSS, second=DRAW, third=WIN)) == {"third"}


def test_it_keeps_the_heuristics_move_among_equals():
    assert choices(move(0, first=WIN, second=WIN, third=WIN)) == {"first"}


def test_it_goes_by_the_odds_and_not_by_what_is_hidden():
    tree = move(0, rare=lambda coin: LOSS if coin else WIN, likely=lambda coin: WIN if coin else LOSS)
    assert choices(tree) == {"likely"}


def test_the_tree_finds_a_follow_up_that_the_heuristic_misses():
    def unclear(coin):
        return WIN if coin < 2 else LOSS

    def other(coin):
        return LOSS if coin < 2 else WIN

    assert choices(move(0, plain=unclear, deep=move(0, usual=other, brilliant=WIN)), 2000) == {"deep"}


def test_the_tree_sees_a_reply_that_the_heuristic_misses():
    def unclear(coin):
        return WIN if coin < 2 else LOSS

    def good(coin):
        return WIN if coin else LOSS

    assert choices(move(0, plain=unclear, trap=move(1, usual=good, refutation=LOSS)), 2000) == {"plain"}


def test_it_plays_for_its_team():
    tree = (0, "move", [0] * 4, {"selfish": [3, 2, 0, 2], "generous": [0, 2, 5, 2]})
    assert choices(tree, teams=[[0, 2], [1, 3]]) == {"generous"}


def test_a_shortlist_says_where_to_look(monkeypatch):
    monkeypatch.setattr(Hasty, "shortlist", lambda self, state, ask: ["first", "second"], raising=False)
    assert choices(move(0, first=LOSS, second=DRAW, third=WIN)) == {"second"}


def test_it_chooses_alike_in_a_match_and_its_resample():
    match = parlour.new("bids", seed=3)
    while match.pending:
        seat = match.pending[-1].seat
        worlds = (match, match.resample(seat, 9))
        (option,) = {parlour.bot("search:30", seed=1).choose(each.perspective(seat)) for each in worlds}
        match.choose(seat, option)


@pytest.mark.parametrize(("name", "most"), [("search:25", 25), ("search:0.5s", 50)])
def test_it_keeps_to_its_budget(monkeypatch, name, most):
    playouts = []
    value = search.Playouts.value
    monkeypatch.setattr(search.Playouts, "value", lambda *given: playouts.append(1) or value(*given))
    monkeypatch.setattr(search, "monotonic", lambda: len(playouts) / 100)
    parlour.bot(name, seed=1).choose(parlour.new("bids", seed=3).perspective(0))
    assert len(playouts) == most


def test_a_game_with_no_heuristic_is_searched_at_random():
    results = simulate("bids", ["search:20", "random"], games=20, seed=1, settings={"rounds": 3})
    assert results["bots"][0]["share"] > 0.5


def test_a_compound_move_is_searched_whole_and_then_followed(monkeypatch):
    tree = move(0, plain=DRAW, begin=move(0, usual=LOSS, odd=move(0, usual=LOSS, right=WIN)))
    line = ["begin", "odd", "right"]
    monkeypatch.setattr(Hasty, "compounds", lambda self, state, ask: [line], raising=False)
    match, bot = start(Setup(Puzzle(tree), 2), 0), SearchBot(Puzzle(tree), 0, 30)
    for option in line:
        assert bot.choose(match.perspective(0)) == option
        match.choose(0, option)


def test_it_plays_for_the_score_by_which_its_team_is_judged(monkeypatch):
    tree = (0, "move", [0] * 4, {"even": [5, 0, 5, 0], "lopsided": [9, 0, 0, 0]})
    assert choices(tree, teams=[[0, 2], [1, 3]]) == {"even"}
    monkeypatch.setattr(Puzzle, "team_score", lambda self, scores: max(scores))
    tree = (0, "move", [0] * 4, {"even": [5, 4, 5, 0], "lopsided": [9, 4, 0, 0]})
    assert choices(tree, teams=[[0, 2], [1, 3]]) == {"lopsided"}
