"""Increments, a time for each move, and pausing or abandoning by consent."""

from types import SimpleNamespace

import pytest

import parlour
from parlour.server.tables import agreements, match_commands, state
from parlour.server.tables.clocks import OFFERED, TimeControl
from tests.server.background import Background
from tests.server.hosting.support import bids, edit, refused
from tests.server.support import (
    HANDS,
    Visitor,
    created,
    entering,
    eventually,
    finish,
    from_the_lobby,
    post_table,
    said,
    seated,
)


@pytest.fixture
def time(monkeypatch):
    """The tables' clock, which stands unless a test moves it. It is far ahead, so that no alarm goes off."""
    clock = SimpleNamespace(now=4e9)
    for module in (state, agreements, match_commands):
        monkeypatch.setattr(module, "time", lambda: clock.now)
    return clock


def left(visitor):
    return [clock["left"] for clock in visitor.state()["clocks"]]


def running(visitor):
    return [clock["since"] is not None for clock in visitor.state()["clocks"]]


def test_an_increment_comes_once_for_a_turn_of_several_choices(server, time):
    hands = {"seats": [{"hand": ["Village", "Copper"], "deck": ["Copper"] * 9}]}
    ann, *_ = seated(server, parlour.new("dominion", position=hands), clock=100, increment=10)
    for option in ("play Village", "end actions", "play treasures"):
        time.now += 2
        ann.move(option)
        assert left(ann) == [100, 100]
    time.now += 1
    ann.move("end turn")
    assert (left(ann), running(ann)) == ([103, 100], [False, True])


def test_a_move_that_is_taken_back_earns_nothing(server, time):
    for terms in ({"increment": 10}, {"per_move": True}):
        ann, *_ = bids(server, clock=100, **terms)
        for _ in range(3):
            time.now += 2
            ann.move("bid 1")
            ann.do("take-back")
        assert left(ann)[0] == 94


def test_the_time_for_a_move_starts_afresh_and_is_not_saved_up(server, time):
    ann, bo, _ = bids(server, clock=3600, per_move=True)
    ann.move("bid 1")
    for option in ("bid 4", "cash", "cash"):
        time.now += 1000
        bo.move(option)
    # Bo was asked throughout, but the new round is a new move.
    assert ann.state()["clocks"] == [{"left": 3600, "since": time.now}] * 2
    ann.move()
    time.now += 3601
    edit(server, ann, lambda table: match_commands.call_time(table, server.registry.opponents))
    assert ann.state()["result"]["reason"].startswith("Player 2 ran out of time.")


def test_a_time_control_comes_from_the_api_or_the_form_and_lasts_into_a_rematch(server):
    ann, bo, _ = created(server, settings={"rounds": 1}, clock=600, increment=5)
    finish(ann, bo)
    again = Visitor(server.url, ann.do("rematch")["rematch"], ann.token)
    assert again.state()["table"]["time_control"] == {"clock": 600, "increment": 5, "move_time": None}
    slow = entering(server, from_the_lobby(server, seat_0="here", clock="86400/move"))
    assert slow.state()["table"]["time_control"] == {"clock": None, "increment": 0, "move_time": 86400}
    assert (OFFERED["86400/move"], OFFERED["600+20"]) == ("1 day a move", "10 minutes + 20 seconds a move")


def test_a_time_control_that_makes_no_sense_is_refused(server):
    for wanted, cause in [
        ({"increment": 5}, "an increment needs a clock"),
        ({"clock": 60, "move_time": 60}, "not both"),
        ({"move_time": 0}, "move_time"),
    ]:
        status, sentence = refused(post_table(server, game="bids", **wanted))
        assert (status, cause in sentence) == (422, True)
    for written in ("0", "ten", "60+", "999999999/move"):
        with pytest.raises(parlour.ParlourError, match=r"clock|move_time"):
            TimeControl.parse(written)


def test_a_pause_takes_everybody_stops_the_clocks_and_outlasts_a_restart(database, time):
    with Background(database) as server:
        ann, bo, host = bids(server, clock=100, increment=10)
        for stranger in (ann.holding(None), host):
            assert [stranger.attempt(do).status_code for do in ("pause", "abandon", "resume")] == [403] * 3
        ann.do("pause")
        ann.do("pause")
        assert (bo.state()["table"]["proposal"]["awaited"], running(bo)) == ([1], [True, True])
        assert "request to pause" in refused(bo.attempt("abandon"))[1]
        decision = ann.state()["decision"]["id"]
        time.now += 5
        bo.do("pause")
        assert refused(ann.post_move(decision, "bid 1")) == (409, "The table is paused.")
    time.now += 10**6
    with Background(database) as server:
        ann, bo = ann.at(server), bo.at(server)
        paused = ann.state()
        assert (paused["table"]["paused"], paused["decision"], paused["waiting"]) == (True, None, [])
        assert server.registry.store.due(float("inf")) == []
        bo.do("resume")
        assert running(ann) == [False, False]
        ann.do("resume")
        assert (left(ann), running(ann)) == ([95, 95], [True, True])
        ann.move("bid 1")


def test_nobody_can_hold_a_paused_match_up_for_ever(server, time):
    ann, bo, _ = bids(server, clock=100)
    ann.do("pause"), bo.do("pause"), bo.do("abandon"), ann.do("resume")
    assert bo.attempt("resume", agree=False).status_code == bo.attempt("abandon").status_code == 409
    time.now += 23 * 3600
    assert refused(ann.attempt("resume")) == (409, "The others have another 1 hour to come back.")
    time.now += 3600
    ann.do("resume")
    assert running(ann) == [True, True]


def test_without_a_clock_anybody_resumes_and_bots_wait_meanwhile(server):
    table = server.open(parlour.new("bids", position=HANDS), bots={1: "random"}, paused=True)
    ann = Visitor(server.url, table.id, table.tokens[0])
    assert (ann.state()["waiting"], table.id in server.registry.store.due(float("inf"))) == ([], False)
    ann.do("resume")
    eventually(lambda: ann.state()["waiting"] == [0])
    one, other, _ = bids(server)
    one.do("pause"), other.do("pause"), other.do("resume")
    assert not one.state()["table"]["paused"]


def test_whoever_resigns_in_a_pause_loses_and_has_no_more_say(server):
    ann, bo, cy, _ = created(server, players=3)
    ann.do("pause"), bo.do("pause"), cy.do("pause"), ann.do("abandon"), bo.do("abandon")
    assert ann.state()["result"] is None
    cy.do("resign")
    assert ann.state()["result"]["reason"] == "The players abandoned the match."
    ann, bo, _ = bids(server, paused=True)
    ann.do("resign")
    assert (bo.state()["result"]["winners"], bo.state()["table"]["paused"]) == ([1], False)


def test_an_abandoned_match_has_no_winner_and_its_record_can_be_played_on(database):
    with Background(database) as server:
        ann, bo, _ = bids(server, clock=100)
        ann.move("bid 1"), bo.move("bid 4"), bo.move("cash")
        ann.do("abandon"), bo.do("abandon", agree=False)
        assert ("Player 2 refused to abandon." in said(ann.state()), ann.get("/record").status_code) == (
            True,
            403,
        )
        ann.do("abandon"), bo.do("abandon")
    with Background(database) as server:
        ann, bo = ann.at(server), bo.at(server)
        ended = bo.state()
        reason = "The players abandoned the match."
        assert ended["result"] == {"scores": [0, 1], "winners": [], "finished": False, "reason": reason}
        assert (ended["decision"], running(bo), bo.attempt("resign").status_code) == (
            None,
            [False, False],
            409,
        )
        assert parlour.load(ann.get("/record").json()).pending[0].seat == 1
        assert ann.do("rematch")["rematch"]


def test_one_person_cannot_abandon_a_rated_match_against_bots(server):
    for rated, status in ((True, 409), (False, 200)):
        ann, *_ = created(server, bots=["random"], rated=rated)
        assert ann.attempt("abandon").status_code == status
