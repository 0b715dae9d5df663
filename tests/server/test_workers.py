"""Jobs in worker processes, and what a table does when a bot or a rule goes wrong."""

import ast
import asyncio
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from secrets import token_hex

import psutil
import pytest

import parlour
from parlour.bots.names import maker
from parlour.kernel.errors import ParlourError
from parlour.server.tables import autoplay
from parlour.server.tables.seats import Seat, Seating
from parlour.server.tables.state import TableState
from parlour.server.tables.thinking import Mind, Question
from parlour.server.workers.job import JobFailed, JobLate
from parlour.server.workers.pool import Pool
from tests.server import misbehaving
from tests.server.background import Background
from tests.server.support import HANDS, Process, created, eventually, finish, said, seated

HERE = misbehaving.__name__


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def on_its_own_loop(work):
    """Playwright keeps a loop running in the main thread."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, work).result()


def test_a_pool_outlives_whatever_its_jobs_do():
    async def run():
        with closing(Pool("test", 1)) as pool:
            first = await pool.submit(os.getpid, seconds=60)
            with pytest.raises(ParlourError, match="Not with these cards"):
                await pool.submit(misbehaving.refuse, seconds=60)
            with pytest.raises(JobFailed) as failure:
                await pool.submit(divmod, 1, 0, seconds=60)
            assert "ZeroDivisionError" in failure.value.cause
            assert "Zero" not in str(failure.value)
            assert (
                await pool.submit(misbehaving.doubled_supply, seconds=60, supplies={"number": lambda: 4}) == 8
            )
            assert await pool.submit(os.getpid, seconds=60) == first != os.getpid()

            with pytest.raises(JobLate):
                await pool.submit(misbehaving.backtrack, seconds=0.2)
            assert is_gone(first)
            with pytest.raises(JobFailed) as failure:
                await pool.submit(sys.exit, 3, seconds=60)
            assert "code 3" in failure.value.cause

            running, queued = (pool.submit(misbehaving.backtrack, seconds=600) for _ in range(2))
            while running.progress is None:
                await asyncio.sleep(0.02)
            assert (running.queued, queued.queued) == (False, True)
            queued.cancel()
            running.cancel()
            last = await pool.submit(os.getpid, seconds=60)
            assert is_gone(running.progress)
            assert queued.progress is None
        assert is_gone(last)

    on_its_own_loop(run())


@pytest.mark.parametrize("loyal", [True, False])
def test_a_job_goes_home_and_only_a_loyal_pool_waits_for_that(loyal):
    async def run():
        with closing(Pool("test", 2, loyal=loyal)) as pool:
            homes = await asyncio.gather(*(pool.submit(os.getpid, seconds=60, home=each) for each in "ab"))
            assert await pool.submit(os.getpid, seconds=60, home="b") == homes[1] != homes[0]
            busy = pool.submit(time.sleep, 0.1, seconds=60, home="b")
            assert await pool.submit(os.getpid, seconds=60, home="b") == homes[loyal]
            await busy

    on_its_own_loop(run())


@pytest.mark.parametrize("bot", ["Quitter", "Babbler"])
def test_a_bot_that_gives_no_move_gets_a_stand_in_and_the_table_is_told(sqlite, bot, caplog):
    with Background(sqlite, bots={bot: f"{HERE}:{bot}"}) as server:
        me, *_ = seated(server, parlour.new("bids", seed=1, rounds=5), bots={1: bot})
        assert finish(me)["finished"]
        told = [line for line in me.state()["log"] if "stand-in" in line]
    assert told == [
        f"{bot} failed, so a stand-in {does}." for does in ["made this move"] * 2 + ["plays on for it"]
    ]
    assert {"Quitter": "code 3", "Babbler": "'no such option', which is no option"}[bot] in caplog.text


def test_a_bot_that_hangs_is_timed_out(sqlite):
    with Background(sqlite, bots={"Sleeper": f"{HERE}:Sleeper"}, bot_seconds=0.5) as server:
        me, *_ = seated(server, parlour.new("bids", position=HANDS), bots={1: "Sleeper"})
        eventually(lambda: "Sleeper took over 0.5 s, so a stand-in made this move." in said(me.state()))
        assert me.state()["waiting"] == [0]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_hanging_bots_hold_up_no_other_table_and_die_with_the_server(sqlite, tmp_path, monkeypatch, stop):
    monkeypatch.setenv("SLEEPERS", str(folder := tmp_path / "sleepers"))
    folder.mkdir()
    with Process(sqlite, "--bot", f"{HERE}:Sleeper") as server:
        for _ in range(2):
            created(server, "dominion", bots=["Sleeper", None])
        eventually(lambda: len(list(folder.iterdir())) == 2, 60)
        if stop == signal.SIGINT:
            _, me, _ = created(server, "dominion", bots=["heuristic", None])
            eventually(lambda: me.state()["decision"])
            assert "stand-in" not in said(me.state())
        sleepers = [int(each.name) for each in folder.iterdir()]
        parent = psutil.Process(sleepers[0]).parent()
        parent.send_signal(stop)
        eventually(lambda: all(map(is_gone, [parent.pid, *sleepers])), 20)


def test_a_bot_remembers_and_is_shown_its_own_perspective(sqlite, tmp_path, monkeypatch):
    monkeypatch.setenv("DIARY", str(diary := tmp_path / "diary"))
    match, expected = parlour.new("dominion", seed=3), []
    with Background(sqlite, bots={"Diarist": f"{HERE}:Diarist"}) as server:
        me, *_ = seated(server, match, bots={1: "Diarist"})
        while len(expected) < 8 or match.pending[0].seat:
            seat, option = match.pending[0].seat, match.pending[0].options[0]
            if seat:
                expected.append((len(expected) + 1, match.view(1), match.perspective(1).log))
            else:
                me.move(option)
            match.choose(seat, option)
        eventually(lambda: me.state()["decision"])
    assert [ast.literal_eval(line) for line in diary.read_text(encoding="utf-8").splitlines()] == expected


def test_a_bot_goes_round_a_rule_that_fails(sqlite, monkeypatch):
    monkeypatch.setattr(misbehaving.FaultyBids, "faulty", (4, 5))
    match = parlour.new("faulty-bids", position=HANDS)
    match.choose(0, "bid 1")
    with Background(sqlite, bots={"Plodder": f"{HERE}:Plodder"}) as server:
        me, *_ = seated(server, match, bots={1: "Plodder"})
        eventually(lambda: "won with the 6" in said(me.state()))
        assert said(me.state()).count("Plodder's move met a fault in the rules, so it made another.") == 1


def test_a_table_is_told_once_of_a_rule_that_always_fails_and_goes_on_when_it_works(server, monkeypatch):
    monkeypatch.setattr(misbehaving.FaultyBids, "faulty", (4, 5, 6))
    monkeypatch.setattr(autoplay, "_STUCK_SECONDS", 0)
    match = parlour.new("faulty-bids", position=HANDS)
    match.choose(0, "bid 1")
    me, *_ = seated(server, match, bots={1: "random"})
    eventually(lambda: "Random bot's move met a fault in the rules" in said(me.state()))
    time.sleep(1)
    assert said(me.state()).count("will keep trying") == 1
    monkeypatch.setattr(misbehaving.FaultyBids, "faulty", ())
    eventually(lambda: "won with the" in said(me.state()))


@pytest.mark.parametrize(
    ("game", "bot"),
    [
        ("dominion", "expert"),
        *((each, "heuristic") for each in ("team-dominion", "troyes", "rurik", "village-in-a-box")),
    ],
)
def test_a_worker_chooses_what_the_same_bot_would_in_the_whole_match(server, game, bot):
    match, rng = parlour.new(game, seed=5), Random(5)
    seats = [Seat(bot=bot) for _ in range(match.players)]
    state = TableState.new(token_hex(12), match, Seating(seats=seats, host="", started=True))
    here = [maker(bot, state.game)(seat) for seat in range(match.players)]
    minds = [Mind(token_hex(8), seat) for seat in range(match.players)]

    async def ask(seat):
        mind, minds[seat] = minds[seat], minds[seat].next()
        return await Question(state, seat).put(server.registry.bots.workers.hints, bot, None, mind, 120)

    for _ in range(40):
        state.settle()
        seat = rng.choice(state.waiting())
        option = here[seat].choose(state.match.perspective(seat))
        assert server.call(ask(seat)) == option
        state.choose(seat, option)
