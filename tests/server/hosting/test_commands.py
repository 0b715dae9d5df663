"""`parlour tables` and `parlour backup`."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from tests.cli.conftest import parlour  # noqa: F401
from tests.server.background import Background
from tests.server.hosting.support import bids, sql
from tests.server.storage.test_durability import restored
from tests.server.support import created, eventually


def test_tables_lists_players_and_results_as_text(parlour, database):  # noqa: F811
    with Background(database) as server:
        _, bo, _ = created(server, names=["=1+1", "Zoë, [b]"])
        bo.do("resign")
        going, *_ = bids(server)
        _, newer, older = parlour("tables --database", database).out.splitlines()
    assert (newer.split()[0], "playing" in newer) == (going.table, True)
    assert older.endswith("finished   =1+1 0 (won), Zoë, [b] 0 (resigned)")
    rows = list(csv.DictReader(io.StringIO(parlour("tables --csv --database", database).out)))
    assert [(row["name"], row["score"], row["won"]) for row in rows[1:]] == [
        ("Player 2", "", "False"),
        ("'=1+1", "0", "True"),
        ("Zoë, [b]", "0", "False"),
    ]
    assert json.loads(parlour("tables --json --database", database).out)[1]["players"][0]["name"] == "=1+1"


def test_pruning_asks_first_and_takes_only_what_is_old(parlour, database):  # noqa: F811
    with Background(database) as server:
        old, idle, recent = (bids(server)[0] for _ in range(3))
        old.do("resign"), recent.do("resign")
        sql(database, "UPDATE changes SET at = at - 31 * 86400 WHERE table_id != :table", table=recent.table)

        def remaining():
            return {table for (table,) in sql(database, "SELECT DISTINCT table_id FROM changes")}

        asked = parlour("tables --prune 30 --database", database)
        assert (asked.status, old.table in asked.out, "add --yes" in asked.err) == (2, True, True)
        assert len(remaining()) == 3
        assert parlour("tables --prune 30 --yes --database", database).err == "Deleted 1 table.\n"
        assert remaining() == {idle.table, recent.table}
        assert server.registry.store.delete([recent.table], idle_since=0) == 0
        parlour("tables --prune 30 --unfinished --yes --database", database)
        assert remaining() == {recent.table}
        assert idle.attempt("resign").status_code == 404


def test_a_released_database_is_read_and_copied_without_being_upgraded(parlour, tmp_path):  # noqa: F811
    database, known = restored("version-1-departures", tmp_path)
    assert parlour("backup copy.db --database", database).status == 0
    listed = {each["id"]: each for each in json.loads(parlour("tables --json --database copy.db").out)}
    assert [each["won"] for each in listed[known["played on alone"]["table"]]["players"]] == [True, False]
    assert sql(database, "SELECT * FROM alembic_version") == [("1",)]


def test_a_backup_made_during_play_serves_all_that_came_before_it(parlour, sqlite, tmp_path):  # noqa: F811
    def chatter():
        while not enough.is_set():
            ann.do("rename", name=str(len(acknowledged)))
            acknowledged.append(True)

    with Background(sqlite, rate=100_000) as server, ThreadPoolExecutor(1) as pool:
        (ann, *_), enough, acknowledged = bids(server), Event(), []
        playing = pool.submit(chatter)
        try:
            before = eventually(lambda: len(acknowledged) > 5 and len(acknowledged))
            assert parlour("backup copy.db --database", sqlite).status == 0
        finally:
            enough.set()
        playing.result()
    assert (tmp_path / "copy.db").stat().st_mode & 0o077 == 0
    with Background(f"sqlite:///{tmp_path / 'copy.db'}") as server:
        assert int(ann.at(server).move()["table"]["seats"][0]["name"]) >= before - 1


def test_mistakes_get_one_line_and_leave_no_file(parlour, tmp_path):  # noqa: F811
    database, _ = restored("version-2", tmp_path)
    (tmp_path / "notes.txt").write_text("This is no database, and must not be touched.")
    for line, cause in [
        (f"backup old.db --database {database}", "exists already"),
        (f"backup no/copy.db --database {database}", "no such file or directory"),
        ("backup copy.db --database postgresql://me@127.0.0.1/x", "pg_dump"),
        ("backup copy.db --database typo.db", "There is no database at typo.db"),
        ("tables --database typo.db", "There is no database at typo.db"),
        ("tables --database notes.txt", "not a database"),
        (f"tables --csv --json --database {database}", "one of the two"),
        (f"tables --yes --database {database}", "go with --prune"),
    ]:
        assert cause in parlour(line).mistake()
    assert sorted(each.name for each in tmp_path.iterdir()) == ["notes.txt", "old.db"]
