"""No acknowledged move is ever lost, whatever happens to the server or its database."""

import asyncio
import gzip
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from threading import Event

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

import parlour
from parlour.server.storage.schema import metadata
from parlour.server.storage.store import Store
from tests.server.background import Background
from tests.server.support import (
    HANDS,
    WEB,
    Process,
    Visitor,
    created,
    eventually,
    my_tables,
    said,
    seated,
    words,
)

FIXTURES = Path(__file__).with_name("fixtures")


def test_the_migrations_make_the_schema_and_commits_are_durable(database):
    setting, durable = (
        ("PRAGMA synchronous", 2) if "sqlite" in database else ("SHOW synchronous_commit", "on")
    )
    with closing(Store(database)) as store, store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql(setting).scalar() == durable


def restored(name, folder):
    """The address of a stored database, and what is known of its tables."""
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        connection.executescript(gzip.decompress((FIXTURES / f"{name}.sql.gz").read_bytes()).decode())
    return f"sqlite:///{folder / 'old.db'}", json.loads(
        (FIXTURES / f"{name}.json").read_text(encoding="utf-8")
    )


def test_a_database_of_the_first_version_opens(tmp_path):
    database, known = restored("version-1", tmp_path)
    with Background(database) as server:
        going, over = (Visitor(server.url, **known[name]) for name in ("going", "over"))
        state = going.state()
        assert (state["view"]["hand"], state["chat"]) == (known["hand"], [{"name": "Zoë", "text": "Привет"}])
        assert "Zoë undid a move" in said(state)
        assert going.move()["view"] != state["view"]
        assert over.state()["result"]["winners"] == [0]
        assert parlour.load(over.get("/record").json()).result.scores == tuple(known["scores"])


def test_departures_that_the_first_version_stored_decide_the_result(tmp_path):
    database, known = restored("version-1-departures", tmp_path)
    expected = {
        "leader resigned": ([0], "Bo resigned. The last round is over.", "You won"),
        "both resigned": ([0], "Bo resigned. The last round is over.", "You won"),
        "played on alone": ([0], "Bo resigned. That ended the match.", "You won"),
        "carrier resigned": ([1, 3], "Cy resigned. The Province pile ran out.", "Bo and Di won"),
    }
    for _ in ("upgrading", "upgraded"):
        with Background(database) as server:
            for name, (winners, reason, row) in expected.items():
                ann = Visitor(server.url, **known[name])
                assert row in words(my_tables(ann)["html"])
                result = ann.state()["result"]
                assert (result["winners"], result["reason"]) == (winners, reason)
                assert ann.get("/record").json()["result"] == result
                assert "Final score" not in WEB.get(f"{server.url}/t/{ann.table}/moment?at=0").text
            eventually(lambda: not server.registry.store.due(float("inf")))


def test_a_database_of_the_second_version_opens(tmp_path):
    database, known = restored("version-2", tmp_path)
    with Background(database) as server:
        stopped, played, again = (
            Visitor(server.url, **known[name]) for name in ("leader resigned", "carrier resigned", "rematch")
        )
        assert [each.state()["result"]["winners"] for each in (stopped, played)] == [[0], [1, 3]]
        assert stopped.state()["result"]["reason"] == "Bo resigned. That ended the match."
        assert not again.holding(None).state()["table"]["started"]
        assert again.state()["table"]["started"]


def test_a_database_from_a_newer_release_is_refused(sqlite):
    with closing(Store(sqlite)) as store, store.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(parlour.ParlourError, match="newer Parlour"):
        Store(sqlite)


def play_until_cut_off(visitors, acknowledged):
    """Play at random, noting each seat's last acknowledged state and decision."""
    rng, seat = Random(0), 0
    with suppress(httpx.TransportError):
        state = visitors[seat].state()
        while True:
            if state["decision"] is None:
                seat = state["waiting"][0]
                state = visitors[seat].state()
            decision = state["decision"]
            state = visitors[seat].post_move(decision["id"], rng.choice(decision["options"])).json()
            acknowledged.append((seat, decision["id"], state["log"]))


def test_sigkill_during_play_on_20_tables_loses_no_acknowledged_move(database):
    with Process(database) as first, ThreadPoolExecutor(20) as pool:
        tables = [(created(first, "dominion"), []) for _ in range(20)]
        games = [pool.submit(play_until_cut_off, *table) for table in tables]
        try:
            eventually(lambda: all(len(acknowledged) >= 8 for _, acknowledged in tables), seconds=60)
        finally:
            first.kill()
        for game in games:
            game.result()
    assert not any(visitor.token in first.output for visitors, _ in tables for visitor in visitors)
    with Background(database) as second:
        for visitors, acknowledged in tables:
            seat, decision, log = acknowledged[-1]
            mover = visitors[seat].at(second)
            assert mover.state()["log"][: len(log)] == log
            assert mover.post_move(decision, "end turn").status_code == 409
            visitors[mover.state()["waiting"][0]].at(second).move()


def test_a_restart_keeps_decisions_take_backs_and_notes(database):
    with Background(database) as first:
        one, other, host = seated(first, parlour.new("bids", position=HANDS))
        one.move("bid 1")
        host.do("reissue", seat=1)
        before = one.state()
    with Background(database) as second:
        one = one.at(second)
        assert (one.state(), other.at(second).get().status_code) == (before, 401)
        one.do("chat", text="Still here.")
        assert one.state()["log"] == before["log"]
        one.do("take-back")
        assert one.state()["view"]["hand"] == [1, 2, 3]


def test_bots_resume_after_a_restart_with_nobody_looking(database):
    with Background(database) as first:
        table = first.open(parlour.new("bids"), bots={1: "random"}, pace="slow")
    with Background(database) as second:
        assert eventually(lambda: second.registry.store.changes(table.id, after=1))


def test_a_move_whose_sender_hangs_up_still_reaches_the_others(server):
    one, other, _ = seated(server, parlour.new("bids", position=HANDS))

    async def move_and_hang_up():
        table = await server.registry.table(one.table)
        moving = asyncio.create_task(table.change(lambda state: state.choose(0, "bid 1")))
        await asyncio.sleep(0)
        moving.cancel()

    with other.socket() as line:
        line.receive()
        server.call(move_and_hang_up())
        assert line.receive()["log"] == ["Player 1 made a bid."]


def test_nobody_hears_of_a_move_before_it_is_committed(server, monkeypatch):
    one, other, _ = seated(server, parlour.new("bids", position=HANDS))
    append, writing, written = server.registry.store.append, Event(), Event()
    monkeypatch.setattr(
        server.registry.store, "append", lambda batch: writing.set() or (written.wait(30) and append(batch))
    )
    with other.socket() as line, ThreadPoolExecutor(2) as pool:
        line.receive()
        moving = pool.submit(one.move)
        assert writing.wait(30)
        looking = pool.submit(other.state)
        assert (line.drain(), wait([moving, looking], timeout=0.2).done) == ([], set())
        written.set()
        assert line.receive()["log"] == looking.result()["log"] == ["Player 1 made a bid."]


def test_an_idle_table_leaves_memory_and_comes_back(sqlite):
    with Background(sqlite, idle=0.1) as server:
        (idle, *_), (watched, *_) = created(server), created(server)
        before = idle.move()
        with watched.socket() as line:
            line.receive()
            eventually(lambda: len(server.registry) == 1)
            watched.move()
            assert line.receive()["decision"] is None
        eventually(lambda: len(server.registry) == 0)
        assert idle.state() == before


def test_a_full_disk_refuses_the_move_and_loses_nothing(sqlite):
    def fill(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages}")

    with Background(sqlite, rate=100_000) as server:
        visitors, pages = created(server, "dominion"), 1
        event.listen(server.registry.store.engine, "checkout", fill)
        for _ in range(100):
            mover = visitors[visitors[0].state()["waiting"][0]]
            before = mover.state()
            move = before["decision"]["id"], before["decision"]["options"][-1]
            if (answer := mover.post_move(*move)).is_error:
                break
        assert (answer.status_code, "full or away" in answer.json()["error"]) == (503, True)
        assert mover.state() == before
        assert WEB.get(f"{server.url}/health").status_code == 503
        pages = 10**6
        assert mover.post_move(*move).status_code == 200


def test_a_database_that_is_away_refuses_the_move_and_loses_nothing(postgres):
    with Background(postgres.new_database()) as server:
        one, other, _ = seated(server, parlour.new("bids", position=HANDS))
        decision = other.state()["decision"]["id"]
        with one.socket() as line:
            one.move("bid 1")
            postgres.crash()
            try:
                assert other.post_move(decision, "bid 4").status_code == 503
                assert WEB.get(f"{server.url}/health").status_code == 503
                assert not any(message["view"]["spent"] for message in line.drain())
            finally:
                postgres.start()
            assert WEB.get(f"{server.url}/health").json() == {"status": "ok"}
            assert other.post_move(decision, "bid 5").status_code == 200
            assert line.until(lambda message: message["view"]["spent"])["view"]["spent"] == [1, 5]


def test_two_processes_on_one_postgresql_serve_one_table(postgres):
    database = postgres.new_database()
    with Process(database) as west, Process(database) as east, ThreadPoolExecutor(2) as pool:
        one, other, _ = created(west, "dominion")
        other = other.at(east)
        with other.socket() as line:
            line.receive()
            one.move()
            assert line.receive()["view"] == other.state()["view"]

        def chatter(visitor):
            for number in range(8):
                visitor.do("chat", text=str(number))

        list(pool.map(chatter, (one, other)))
        assert len(one.state()["chat"]) == 16
        for _ in range(30):
            seat = one.state()["waiting"][0]
            state = (one, other)[seat].move()
            assert (one.at(east), other.at(west))[seat].state() == state
        west.kill()
        (one, other)[state["waiting"][0]].at(east).move()


def test_simultaneous_moves_through_two_servers_both_stand(postgres):
    database = postgres.new_database()
    with Background(database) as west, Background(database) as east, ThreadPoolExecutor(2) as pool:
        for _ in range(5):
            one, other, _ = seated(west, parlour.new("bids", position=HANDS))
            list(pool.map(Visitor.move, (one, other.at(east))))
            assert one.state()["view"]["spent"] == [1, 4]
