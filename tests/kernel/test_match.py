"""The public contract, on a small game with simultaneous decisions."""

import copy
import pickle
import subprocess
import sys

import pytest

import parlour
from parlour.testing.support import everything, logs
from tests.kernel.bids import HANDS, Bids


def after(*choices, **position):
    return parlour.new("bids", seed=1, position={**HANDS, **position, "choices": [list(c) for c in choices]})


BOTH_BID = ((0, "bid 1"), (1, "bid 4"))


def test_every_waiting_seat_has_a_decision_and_any_may_answer_first():
    match = after()
    assert [(each.seat, each.options) for each in match.pending] == [
        (0, ("bid 1", "bid 2", "bid 3")),
        (1, ("bid 4", "bid 5", "bid 6")),
    ]
    match.choose(1, "bid 5")
    assert [each.seat for each in match.pending] == [0]
    assert logs(match) == [["Player 2 made a bid."], ["Player 2 bid the 5."], ["Player 2 made a bid."]]


@pytest.mark.parametrize(
    ("seat", "option", "why"),
    [
        (0, "bid 2", "Seat 0 has no decision to make: the match is waiting for seat 1"),
        (1, "bid 9", "'bid 9' is not an option now. Did you mean"),
        (1, None, "None is not an option now"),
        (1, ["bid 4"], "is not an option now"),
        (2, "bid 4", "There is no seat 2"),
        (-1, "bid 4", "There is no seat -1"),
        ("1", "bid 4", "There is no seat '1'"),
    ],
)
def test_an_illegal_choice_says_why_and_changes_nothing(seat, option, why):
    match = after((0, "bid 1"))
    before = match.record()
    with pytest.raises(parlour.IllegalChoice, match=why):
        match.choose(seat, option)
    assert match.record() == before


def test_a_rule_that_fails_halfway_leaves_the_match_as_it_was(monkeypatch):
    match = after(*BOTH_BID, (1, "cash"))
    before = everything(match)
    with monkeypatch.context() as patch:
        patch.setattr(Bids, "next_round", lambda self, state: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            match.choose(1, "cash")
    assert everything(match) == before
    match.choose(1, "cash")
    assert match.view(None)["points"] == [0, 2]


def test_a_choice_is_taken_back_past_the_later_choices_of_others():
    match = parlour.new("bids", players=3, position={"hands": [[1, 2], [3, 4], [5, 6]]})
    match.choose(0, "bid 1")
    match.choose(2, "bid 6")
    match.take_back(0)
    assert [each.seat for each in match.pending] == [0, 1]
    assert (match.view(0)["hand"], match.view(2)["bid"]) == ([1, 2], 6)
    assert match.log(None) == ["Player 3 made a bid."]
    match.take_back(2)
    assert match.log(None) == []


@pytest.mark.parametrize(
    ("choices", "seat", "why"),
    [
        ((), 0, "nothing to take back"),
        (BOTH_BID, 1, "nothing to take back"),
        (BOTH_BID, 0, "a later move by seat 1 rests on it"),
        ((*BOTH_BID, (1, "gamble")), 1, "nothing to take back"),
        ((*BOTH_BID, (1, "pledge")), 1, "nothing to take back"),
        ((*BOTH_BID, (1, "cash"), (1, "cash")), 1, "nothing to take back"),
    ],
    ids=[
        "no choice",
        "revealed the bids",
        "others built on it",
        "used chance",
        "marked final",
        "drew a card",
    ],
)
def test_some_choices_are_final(choices, seat, why):
    match = after(*choices)
    assert not match.can_take_back(seat)
    with pytest.raises(parlour.IllegalChoice, match=why):
        match.take_back(seat)


def test_a_take_back_in_a_fork_leaves_the_original():
    match = after(*BOTH_BID, (1, "cash"))
    twin = match.fork()
    twin.take_back(1)
    assert (match.view(None)["points"], twin.view(None)["points"]) == ([0, 1], [0, 0])


def test_a_resample_has_no_past():
    world = after(*BOTH_BID, (1, "cash")).resample(1, 5)
    assert logs(world) == [[], [], []]
    assert not world.can_take_back(1)
    for attempt in (world.record, world.position, world.fork().record, lambda: pickle.dumps(world)):
        with pytest.raises(parlour.RecordError, match="no past"):
            attempt()
    assert everything(copy.deepcopy(world)) == everything(world)


def test_a_choice_made_in_a_resample_can_be_taken_back():
    world = after(*BOTH_BID).resample(1, 5)
    before = everything(world)
    world.choose(1, "cash")
    world.take_back(1)
    assert everything(world) == before


def test_only_a_seat_that_is_asked_can_resample():
    with pytest.raises(parlour.ParlourError, match="open decision"):
        after((0, "bid 1")).resample(0, 1)


def test_a_perspective_stays_as_it_was():
    match = after()
    perspective = match.perspective(0)
    match.choose(0, "bid 1")
    match.choose(1, "bid 4")
    assert (perspective.game, perspective.view["hand"], perspective.log) == ("bids", [1, 2, 3], [])
    assert perspective.imagine(1).pending[0] == perspective.decision


def test_the_length_cap_stops_a_match_unfinished(monkeypatch):
    monkeypatch.setattr(Bids, "longest", 3)
    match = after(*BOTH_BID, (1, "cash"))
    assert not match.pending
    assert (match.result.finished, match.result.winners) == (False, (1,))
    assert parlour.load(match.record()).result == match.fork().result == match.result


@pytest.mark.parametrize(
    ("game", "arguments", "why"),
    [
        ("dominon", {}, "There is no game 'dominon'. Did you mean 'dominion'"),
        ("bids", {"players": 4}, "Bids takes 2 to 3 players, not 4"),
        ("bids", {"players": "two"}, "not 'two'"),
        ("bids", {"round": 3}, "no setting 'round'. Did you mean 'rounds'"),
        ("bids", {"rounds": 10}, "a whole number from 1 to 9"),
        ("bids", {"seed": 1.5}, "A seed is a whole number"),
        ("bids", {"position": []}, "A position is a mapping"),
        ("bids", {"position": {"version": 2}}, "from a newer Parlour"),
        ("bids", {"position": {"game": "dominion"}}, "is for 'dominion'"),
        ("bids", {"position": {**HANDS, "random": "7"}}, "32 hexadecimal digits"),
        ("bids", {"position": {**HANDS, "choices": [[0, "bid 4"]]}}, "Choice 1 of the position fails"),
    ],
)
def test_a_bad_set_up_names_its_cause(game, arguments, why):
    with pytest.raises(parlour.ParlourError, match=why):
        parlour.new(game, **arguments)


def test_matches_without_a_seed_differ():
    assert parlour.new("bids").position() != parlour.new("bids").position()


def test_importing_parlour_loads_no_heavy_library():
    heavy = "{'fastapi', 'jinja2', 'numpy', 'pydantic', 'rich', 'sqlalchemy', 'uvicorn'}"
    code = f"import parlour, sys; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
