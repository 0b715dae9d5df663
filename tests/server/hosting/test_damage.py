"""A damaged row costs one table, and only from that row on."""

import pytest

import parlour
from tests.server.background import Background
from tests.server.hosting.support import PAGE, Host, bids, refused, sql
from tests.server.support import WEB, Visitor, finish, my_tables, words

_THIS = "WHERE table_id = :table AND number"
HARMS = {
    "news cut short": f"UPDATE changes SET news = substr(news, 1, 20) {_THIS} = 4",
    "news of another shape": f"""UPDATE changes SET news = '{{"entries": [7]}}' {_THIS} = 4""",
    "an event spoilt": f"""UPDATE changes SET news = replace(news, '"text"', '"tex"') {_THIS} = 4""",
    "a row lost": f"DELETE FROM changes {_THIS} = 4",
    "turns": f"UPDATE changes SET turns = '' {_THIS} >= 4",
    "turns of another table": f"""UPDATE changes SET turns = '{{"counts": [1]}}' {_THIS} >= 4""",
    "room": f"UPDATE changes SET room = '[' {_THIS} = 4",
}
ONLY_IN_SQLITE = {
    "bytes that are no text": f"UPDATE changes SET turns = CAST(x'7bff' AS TEXT) {_THIS} >= 4",
    "a time that is a word": f"UPDATE changes SET at = 'noon' {_THIS} >= 4",
}


def played(server):
    """A table of five changes."""
    ann, bo, host = bids(server)
    ann.move("bid 1"), bo.move("bid 4"), bo.move("cash"), bo.move("cash")
    return ann, bo, host


def test_a_damaged_table_says_so_offers_the_rest_and_harms_no_other(database):
    harms = HARMS | (ONLY_IN_SQLITE if "sqlite" in database else {})
    with Background(database) as server:
        sound, tables = played(server)[0], {name: played(server)[1] for name in harms}
    for name, bo in tables.items():
        sql(database, harms[name], table=bo.table)
    with Background(database, rate=100_000) as server:
        sound = sound.at(server)
        for name, bo in tables.items():
            bo = bo.at(server)
            status, sentence = refused(bo.get())
            assert (status, "This table is damaged" in sentence) == (410, True), name
            assert bo.attempt("resign").status_code == 410
            with bo.socket() as line:
                assert line.receive()["status"] == 410
            rest = bo.get("/salvage").json()
            assert (rest["state"]["view"]["hand"], rest["record"]) == ([5, 6], None), name
            assert "Player 2 bid the 4." in rest["state"]["log"]
            page = WEB.get(f"{server.url}/t/{bo.table}", headers=PAGE)
            assert (page.status_code, "Player 2 made a bid." in page.text) == (410, True)
            assert "bid the" not in page.text + bo.holding(None).get("/salvage").text
        listed = my_tables(sound, *tables.values())["html"]
        assert (sound.table in listed, "This table is damaged" in words(listed)) == (True, True)
        assert len(Host(server).tables()) == len(harms) + 1
        assert (sound.move()["decision"], sound.get("/salvage").status_code) == (None, 409)


def test_the_players_go_on_from_the_last_readable_move_once(sqlite):
    with Background(sqlite) as server:
        ann, void, host = played(server)
        bo = void.holding(host.do("reissue", seat=1)["token"])
    sql(sqlite, HARMS["news cut short"], table=ann.table)
    with Background(sqlite) as server:
        ann, bo, void = (each.at(server) for each in (ann, bo, void))

        def go_on(visitor):
            return WEB.post(f"{visitor.path}/salvage", headers=visitor.headers, json={})

        assert void.get("/salvage").status_code == go_on(void).status_code == 401
        assert go_on(ann.holding(None)).status_code == 403
        sequel = go_on(ann).json()["id"]
        assert go_on(bo).json()["id"] == bo.get("/salvage").json()["sequel"] == sequel
        ann, bo = (Visitor(server.url, sequel, each.token) for each in (ann, bo))
        assert (bo.state()["view"]["hand"], bo.state()["decision"]["kind"]) == ([5, 6], "reward")
        assert finish(ann, bo)["finished"]


def test_a_finished_table_gives_its_record_so_far_and_a_lost_header_nothing(sqlite):
    with Background(sqlite) as server:
        (ann, *_), (lost, *_) = played(server), played(server)
        ann.do("resign")
    sql(sqlite, HARMS["news cut short"], table=ann.table)
    sql(sqlite, "UPDATE tables SET header = '{' WHERE id = :table", table=lost.table)
    with Background(sqlite) as server:
        ann, lost = ann.at(server), lost.at(server)
        assert parlour.load(ann.get("/salvage").json()["record"]).view(1)["hand"] == [5, 6]
        assert WEB.post(f"{ann.path}/salvage", headers=ann.headers, json={}).status_code == 409
        assert lost.get("/salvage").status_code == 410
        assert "This table is damaged" in WEB.get(f"{server.url}/t/{lost.table}", headers=PAGE).text
        assert Host(server).ask("DELETE", f"/tables/{lost.table}").status_code == 204


@pytest.mark.parametrize("path", ["/api/v1/tables/{}", "/t/{}"])
def test_a_fault_of_our_own_is_the_documented_json_or_a_page(server, monkeypatch, caplog, path):
    monkeypatch.setattr(server.registry.store, "header", lambda table: 1 / 0)
    answer = WEB.get(server.url + path.format("0" * 24), headers=PAGE)
    assert (answer.status_code, "content-security-policy" in answer.headers) == (500, True)
    assert "a fault of its own" in (refused(answer)[1] if "api" in path else words(answer.text))
    assert ("ZeroDivisionError" in caplog.text, "ZeroDivisionError" in answer.text) == (True, False)


def test_every_other_error_of_the_api_is_that_json_too(server):
    ann, *_ = bids(server)
    api = f"{server.url}/api/v1"
    answers = {
        404: [WEB.get(f"{api}/nothing"), WEB.get(f"{api}/tables/x"), WEB.get(f"{server.url}/api/v2/games")],
        405: [WEB.put(f"{api}/games", json={}), WEB.delete(ann.path), WEB.options(ann.path)],
        403: [WEB.get(f"{api}/games", headers={"host": "other.example"})],
        413: [WEB.post(f"{ann.path}/moves", content=b" " * 20_000)],
        422: [
            WEB.post(f"{api}/tables", content=body)
            for body in (b"", b"\xff", b"[", b"null", b'{"game": "\\ud800"}', b'{"game": "\\u0000"}')
        ],
    }
    assert {status: {refused(each)[0] for each in some} for status, some in answers.items()} == {
        status: {status} for status in answers
    }
