"""What the server asks of its database, and what it stores there."""

import json
import sqlite3
import subprocess
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import event

import parlour
from parlour.server.storage.store import Store
from tests.server.background import Background
from tests.server.hosting.support import bids, refused, sql
from tests.server.storage.test_durability import restored
from tests.server.support import (
    PARLOUR,
    WEB,
    Process,
    Visitor,
    entering,
    from_the_lobby,
    post_table,
    seated,
)

STRATEGY = 'name = "mine"\nbuy = ["Province", "Gold", "Silver"]\n' + "# a remark\n" * 5000


def strategy_at(server, visitor):
    table = server.call(server.registry.table(visitor.table))
    return server.call(table.read(lambda state: state.seating.seats[1].strategy))


def test_a_second_server_on_one_file_says_where_the_first_is(sqlite, tmp_path):
    (tmp_path / "alias.db").symlink_to(tmp_path / "tables.db")
    with Process(sqlite) as first:
        # On the same port too, where it would otherwise advise another.
        same = ["--database", str(tmp_path / "alias.db"), "--port", first.url.rpartition(":")[2]]
        second = subprocess.run([*PARLOUR, "serve", *same], capture_output=True, encoding="utf-8", timeout=60)
        assert (second.returncode, f"alias.db, at {first.url} " in second.stderr) == (2, True)
        assert "--port" not in second.stderr
    with Process(sqlite) as after_a_kill:
        assert WEB.head(f"{after_a_kill.url}/health").status_code == 200


def test_health_fails_while_nothing_can_be_written(database):
    def restrict(connection, *_):
        connection.execute(restriction)
        connection.commit()

    read_only = "PRAGMA query_only = {}" if "sqlite" in database else "SET default_transaction_read_only = {}"
    with Background(database) as server:
        ann, *_ = bids(server)
        restriction = read_only.format("on")
        event.listen(server.registry.store.engine, "checkout", restrict)
        assert (
            refused(WEB.get(f"{server.url}/health"))[0] == WEB.head(f"{server.url}/health").status_code == 503
        )
        assert ann.get().status_code == 200
        restriction = read_only.format("off")
        assert WEB.get(f"{server.url}/health").status_code == 200
    assert len(sql(database, "SELECT id FROM tables")) == 1


def test_an_uploaded_strategy_is_stored_once_and_loads_again(sqlite):
    with Background(sqlite) as server:
        files = {"strategy-1": ("mine.toml", STRATEGY)}
        ann = entering(
            server, from_the_lobby(server, "dominion", files, seat_0="here", seat_1="strategy", first=0)
        )
    # As the release before stored it: in each room.
    ((room, news),) = sql(sqlite, "SELECT room, news FROM changes")
    room, news = json.loads(room), json.loads(news)
    room["seats"][1] |= {"strategy": news.pop("uploads")[0], "upload": None}
    sql(sqlite, "UPDATE changes SET room = :room, news = :news", room=json.dumps(room), news=json.dumps(news))
    for _ in range(2):
        with Background(sqlite) as server:
            for pace in ("fast", "instant") * 5:
                ann.at(server).do("pace", pace=pace)
            assert strategy_at(server, ann) == STRATEGY
    ((size,),) = sql(sqlite, "SELECT sum(length(room) + length(news)) FROM changes WHERE number > 1")
    assert len(STRATEGY) < size < 1.5 * len(STRATEGY)


def test_a_position_that_grows_past_its_limits_loads_again(sqlite):
    full = {"hand": ["Copper"] * 5, "deck": ["Copper"] * 5, "discard": ["Estate"] * 1000, "turns": 1000}
    with Background(sqlite) as server:
        ann, bo, _ = seated(server, parlour.new("dominion", position={"seats": [full]}))
        ann.move("end actions"), ann.move("end turn")
        before = bo.state()
    with Background(sqlite) as server:
        assert bo.at(server).state() == before
        bo.at(server).do("resign")
        assert post_table(server, record=bo.at(server).get("/record").json()).status_code == 201


def test_an_uploaded_record_is_bounded_in_every_position(server):
    match = parlour.new("dominion", position={**parlour.new("dominion").position(), "coins": 20_000})
    match.choose(0, "end actions"), match.choose(0, "end turn")
    status, sentence = refused(post_table(server, record=match.record()))
    assert (status, "at coins: input should be at most 10000," in sentence) == (422, True)


@pytest.mark.parametrize("version", ["1", "ae1027a6acf"])
def test_another_applications_database_is_refused_by_name_and_left_alone(database, version):
    connect = sqlite3.connect if "sqlite" in database else psycopg.connect
    with closing(connect(database.removeprefix("sqlite:///"))) as connection:
        connection.execute("CREATE TABLE alembic_version (version_num VARCHAR(32))")
        connection.execute(f"INSERT INTO alembic_version VALUES ('{version}')")
        connection.commit()
        with pytest.raises(parlour.ParlourError, match="belongs to another application"):
            Store(database)
        assert connection.execute("SELECT * FROM alembic_version").fetchall() == [(version,)]
        if "sqlite" in database:
            assert connection.execute("PRAGMA journal_mode").fetchone() == ("delete",)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_is_refused_by_name(postgres, encoding):
    with pytest.raises(parlour.ParlourError, match=f"has the encoding {encoding}, and Parlour needs UTF8"):
        Store(postgres.new_database(f"ENCODING '{encoding}' TEMPLATE template0"))


@pytest.mark.parametrize(
    "shape",
    [
        "postgresql://parlour:open%20sesame@{host}/{name}",
        "postgresql://parlour@{host}/{name}?options=-c%20statement_timeout%3D9000&client_encoding=latin1",
        "postgresql://parlour@/{name}?host={host}&host={host}",
    ],
)
def test_pushes_cross_processes_whatever_the_url_holds(postgres, caplog, shape):
    host, name = postgres.new_database().partition("@")[2].split("/")
    database = shape.format(host=host, name=name)
    with Background(database) as west, Background(database) as east:
        ann, bo, _ = bids(west)
        with bo.at(east).socket() as line:
            line.receive()
            ann.do("chat", text="🎲")
            assert line.receive()["chat"][0]["text"] == "🎲"
    assert caplog.text == ""


def test_a_database_of_the_third_version_opens(tmp_path):
    database, known = restored("version-3", tmp_path)
    with Background(database) as server:
        paused, abandoned, uploaded = (Visitor(server.url, **known[name]) for name in known)
        facts = paused.state()["table"]
        assert (facts["paused"], facts["proposal"]["to"], facts["time_control"]["increment"]) == (
            True,
            "resume",
            9,
        )
        assert abandoned.state()["result"]["reason"] == "The players abandoned the match."
        assert strategy_at(server, uploaded) == 'name = "curser"\nbuy = ["Curse"]\n'
