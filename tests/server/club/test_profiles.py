"""A profile holds seats, sets and preferences, moves to another device, and can be taken away or deleted."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine, insert, select

from parlour.server.club import limits
from parlour.server.storage import migrations
from parlour.server.storage.schema import metadata
from tests.server.background import Background
from tests.server.club.members import Member, at_a_table, event_of, play
from tests.server.storage.test_durability import restored
from tests.server.support import Visitor, created, entering, from_the_lobby, my_tables, words

SET = json.loads((Path(__file__).parents[1] / "web/editor/fixtures/set-version-1.json").read_text("utf-8"))


def everything_stored(server):
    with server.registry.store.transaction() as connection:
        return repr([connection.execute(select(table)).all() for table in metadata.tables.values()])


def test_the_cookie_is_out_of_scripts_reach_and_secure_behind_https(sqlite):
    with Background(sqlite, public_url="https://parlour.test") as server:
        local = Member(server).attempt("POST", "/profile", {})
        public = Member(server).web.post(
            f"{server.url}/api/v1/profile", json={}, headers={"host": "parlour.test"}
        )
    assert local.json()["link"] == f"https://parlour.test/signin#{local.json()['secret']}"
    flags = [set(each.headers["set-cookie"].lower().split("; ")[1:]) for each in (local, public)]
    assert flags[0] == {"httponly", f"max-age={400 * 86400}", "path=/", "samesite=lax"}
    assert flags[1] == {*flags[0], "secure"}


def test_a_link_signs_in_another_device_until_it_is_replaced(club):
    ann, phone = Member(club, "Ann"), Member(club)
    own, other, _ = at_a_table(club, ann)
    assert phone.get("/session") == {"profile": None}
    assert phone.do("POST", "/session", {"secret": ann.secret})["profile"]["id"] == ann.id
    (listed,) = phone.get("/profile/tables")["tables"]
    assert (listed["id"], listed["call"], listed["seats"]) == (own.table, "Your turn", [0])
    there = phone.seat(own.table)
    assert there.move()["view"]["hand"] == own.state()["view"]["hand"] != other.state()["view"]["hand"]
    assert own.token not in everything_stored(club)
    assert ann.secret not in everything_stored(club)

    secret = ann.do("POST", "/profile/link", {})["secret"]
    assert phone.get("/session") == {"profile": None}
    assert there.get().status_code == 401
    assert phone.attempt("POST", "/session", {"secret": ann.secret}).status_code == 401
    assert phone.do("GET", "/profile", token=secret)["id"] == ann.id
    assert ann.seat(own.table).state()["seat"] == own.state()["seat"] == 0


def test_only_good_tokens_are_adopted_and_rematches_follow(club):
    ann = Member(club, "")
    own, other, _ = created(club, names=["Ann", "Bo"])
    other.do("resign")
    again = other.do("rematch")["rematch"]
    strangers = [own.holding("guess"), Visitor(club.url, "0" * 24, own.token), Visitor(club.url, "\0", "x")]
    assert ann.adopt(own, *strangers) == [{"id": own.table, "token": own.token}]
    assert ann.get("/profile")["name"] == "Ann"
    assert [(each["id"], each["outcome"]) for each in ann.history()] == [(own.table, "won")]
    assert [each["id"] for each in ann.get("/profile/tables")["tables"]] == [again]

    ann.do("POST", f"/profile/tables/{again}/forget", {})
    assert again not in ann.lobby()["html"]
    ann.adopt(Visitor(club.url, again, own.token))
    assert again in ann.lobby()["html"]


def test_a_seat_that_the_host_reissues_leaves_the_profile(club):
    ann = Member(club, "Ann")
    own, _, host = at_a_table(club, ann)
    seat = ann.seat(own.table)
    host.do("reissue", seat=0)
    assert ann.get("/profile/tables")["tables"] == []
    assert seat.get().status_code == 401


def test_the_history_comes_in_pages_with_results_by_game_and_opponent(club, monkeypatch):
    monkeypatch.setattr(limits, "PAGE", 2)
    ann, bo = Member(club, "Ann"), Member(club, "Bo")
    tables = [at_a_table(club, ann, bo), at_a_table(club, ann, bo), at_a_table(club, ann, game="troyes")]
    for table, loser in zip(tables, (1, 1, 0), strict=True):
        table[loser].do("resign")
    first = ann.get("/profile/tables?over=true")
    second = ann.get(f"/profile/tables?over=true&before={first['next']}")
    assert [each["id"] for each in first["tables"] + second["tables"]] == [t[0].table for t in tables[::-1]]
    assert second["next"] is None
    record = Member(club).get(f"/players/{ann.id}")
    assert [(each["game"], each["won"], each["lost"]) for each in record["games"]] == [
        ("bids", 2, 0),
        ("troyes", 0, 1),
    ]
    met = [(each["opponent"]["name"], each["won"], each["lost"]) for each in record["opponents"]]
    assert met == [("Bo", 2, 0), ("Guests", 0, 1)]
    assert f"/t/{tables[2][0].table}/replay?seat=0" in ann.page("/profile").text


def test_a_set_is_not_overwritten_from_a_stale_copy(club):
    ann = Member(club, "Ann")
    first = ann.do("PUT", "/profile/sets/a1", {"set": SET})["revision"]
    second = ann.do("PUT", "/profile/sets/a1", {"set": {**SET, "name": "Harbour\0"}, "revision": first})[
        "revision"
    ]
    assert ann.attempt("PUT", "/profile/sets/a1", {"set": SET, "revision": first}).status_code == 409
    assert ann.get("/profile/sets/a1") == {"set": {**SET, "name": "Harbour\0"}, "revision": second}
    ann.do("PUT", "/profile/sets/a2", {"set": {"version": 7, "game": "chess", "pieces": []}})
    ann.do("DELETE", "/profile/sets/a1")
    assert [each["id"] for each in ann.get("/profile")["sets"]] == ["a2"]


def test_each_limit_is_refused_by_name(sqlite, monkeypatch):
    for name, value in {"SETS": 2, "SETS_SIZE": 2**20 // 4, "EVENTS": 1, "ENTRANTS": 1}.items():
        monkeypatch.setattr(limits, name, value)

    def sized(size):
        return {"set": {**SET, "sheets": {"cards.csv": [{"cells": {"name": "x" * size}}]}}}

    with Background(sqlite, tables=2) as server:
        ann, bo = Member(server, "Ann"), Member(server, "Bo")
        event = event_of(ann, [ann], start=False)
        ann.do("PUT", "/profile/sets/a", sized(1))
        ann.do("PUT", "/profile/sets/b", sized(1))
        refusals = {
            "2 new profiles a day": Member(server).attempt("POST", "/profile", {}),
            "at most 2 sets": ann.attempt("PUT", "/profile/sets/c", sized(1)),
            "MB in all": bo.attempt("PUT", "/profile/sets/c", sized(300_000)),
            "512 KB": bo.attempt("PUT", "/profile/sets/c", sized(600_000)),
            "has no sheets": bo.attempt(
                "PUT", "/profile/sets/c", {"set": {"version": 1, "game": "x", "name": ""}}
            ),
            "8 KB": ann.attempt("PATCH", "/profile", {"preferences": {"theme": "x" * 9000}}),
            "24 characters": ann.attempt("PATCH", "/profile", {"name": "x" * 25}),
            "at most 1 events": ann.attempt(
                "POST", "/events", {"name": "x", "game": "bids", "format": "swiss"}
            ),
            "is full": bo.attempt("POST", f"/events/{event}/commands", {"do": "join"}),
        }
    assert [said for said, answer in refusals.items() if said not in answer.json()["error"]] == []


def test_the_download_has_everything_but_a_way_in(club):
    ann, bo = Member(club, "Ann"), Member(club, "Bo")
    own, other, _ = at_a_table(club, ann, bo, rated=True)
    other.do("resign")
    event_of(bo, [ann], start=False)
    ann.do("PUT", "/profile/sets/a1", {"set": SET})
    ann.do("PATCH", "/profile", {"preferences": {"theme": "dark"}})
    data = ann.get("/profile/export")
    assert (data["format"], data["version"], data["name"]) == ("parlour-profile", 1, "Ann")
    assert (data["sets"], data["preferences"]) == ({"a1": SET}, {"theme": "dark"})
    assert [(each["id"], each["outcome"]) for each in data["tables"]] == [(own.table, "won")]
    assert [each["after"] for each in data["rating_changes"]] == [ann.rating()["rating"]]
    assert [each["name"] for each in data["events"]] == ["Tuesdays"]
    assert ann.secret not in json.dumps(data)


def test_a_deleted_profile_leaves_a_nameless_seat_and_no_trace_of_its_name(club):
    leaver, bo = Member(club, "Zénaïde"), Member(club, "Bo")
    own, other, _ = at_a_table(club, leaver, bo, rated=True)
    own.do("chat", text="Good luck")
    own.do("rename", name="Zénaïde II")
    own.do("resign")
    event = event_of(bo, [leaver, bo], format="series", rounds=3)
    play([leaver, bo], bo.get(f"/events/{event}")["your_table"], leaver)
    leaver.do("PUT", "/profile/sets/a1", {"set": {**SET, "name": "Zénaïde's"}})
    earned = bo.rating()

    leaver.do("DELETE", "/profile")
    assert leaver.attempt("GET", "/profile", token=leaver.secret).status_code == 401
    assert bo.attempt("GET", f"/players/{leaver.id}").status_code == 404
    state = other.state()
    assert [seat["name"] for seat in state["table"]["seats"]] == ["Player 1", "Bo"]
    assert state["chat"] == [{"name": "A player", "text": "Good luck"}]
    assert "Zénaïde" not in other.get("/record").text + everything_stored(club)
    assert leaver.id not in everything_stored(club)
    assert bo.rating() == earned
    standings = bo.get(f"/events/{event}")["standings"]
    assert [(each["name"], each["points"]) for each in standings] == [("Nameless player", 1), ("Bo", 1)]


def test_deleting_a_profile_that_opened_anothers_link_leaves_their_name(club):
    ann, nosy = Member(club, "Ann"), Member(club, "Cy")
    own, *_ = at_a_table(club, ann)
    nosy.adopt(own)
    nosy.do("DELETE", "/profile")
    assert own.state()["table"]["seats"][0]["name"] == "Ann"


def test_a_host_lists_a_table_until_it_is_full(club):
    guest = Member(club)
    host = entering(
        club, from_the_lobby(club, seat_0="here", name_0="Ann", first=0, clock="600+20", listed="on")
    )

    def offered():
        return [each for each in guest.get("/open-tables") if each["id"] == host.table]

    assert [(each["names"], each["clock"]) for each in offered()] == [
        (["Ann", None], "10 minutes + 20 seconds a move")
    ]
    assert "1 seat open" in words(guest.lobby()["open"])
    guest.do("PUT", f"/open-tables/{host.table}", {"listed": False}, host.token)
    assert not offered()
    guest.do("PUT", f"/open-tables/{host.table}", {"listed": True}, host.token)
    assert offered()
    host.holding(None).do("join")
    assert not offered()
    assert my_tables(host)["calls"] == ["Ready to start"]


def copied(source, target):
    """The rows of a stored SQLite database, in a PostgreSQL one with the schema of the same version."""
    engines = create_engine(source), create_engine(target.replace("://", "+psycopg://"))
    config = Config()
    config.set_main_option("script_location", str(Path(migrations.__file__).parent))
    with engines[0].connect() as old, engines[1].begin() as new:
        config.attributes["connection"] = new
        command.upgrade(config, old.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
        for name in ("tables", "changes"):
            rows = old.exec_driver_sql(f"SELECT * FROM {name}").mappings()
            new.execute(insert(metadata.tables[name]), [dict(row) for row in rows])
    for engine in engines:
        engine.dispose()
    return target


@pytest.mark.parametrize(
    ("fixture", "in_postgres"),
    [("version-1", False), ("version-1", True), ("version-1-departures", False), ("version-2", False)],
)
def test_the_tables_of_a_released_database_are_adopted(tmp_path, request, fixture, in_postgres):
    database, known = restored(fixture, tmp_path)
    if in_postgres:
        database = copied(database, request.getfixturevalue("postgres").new_database())
    with Background(database) as server:
        seats = [Visitor(server.url, **each) for each in known.values() if isinstance(each, dict)]
        ann = Member(server, "")
        assert len(ann.adopt(*seats)) == len(seats)
        assert all(each.table in ann.lobby()["html"] for each in seats)
        results = {each.table: ann.seat(each.table).state() for each in seats}
        won = {
            table
            for table, state in results.items()
            if state["result"] and state["seat"] in state["result"]["winners"]
        }
        assert won
        assert {each["id"] for each in ann.history() if each["outcome"] == "won"} == won
        assert sum(each["won"] for each in ann.get(f"/players/{ann.id}")["games"]) == len(won)


def test_a_damaged_table_keeps_nothing_else_from_its_profile(sqlite):
    with Background(sqlite) as server:
        ann = Member(server, "Ann")
        (spoilt, *_), (sound, *_) = at_a_table(server, ann), at_a_table(server, ann)
        ann.lobby()
        with closing(sqlite3.connect(sqlite.removeprefix("sqlite:///"))) as connection, connection:
            connection.execute("UPDATE changes SET room = '{' WHERE table_id = ?", [spoilt.table])
            connection.execute("INSERT INTO club_queue VALUES ('0', ?)", [spoilt.table])
        sound.do("resign")
        assert "This table is damaged" in ann.lobby()["html"]
        assert [each["id"] for each in ann.history()] == [sound.table]
        ann.do("DELETE", "/profile")
