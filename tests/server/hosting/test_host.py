"""The host's part of the JSON API."""

import re

import httpx
import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from parlour.server import limits
from parlour.server.storage import store
from tests.server.background import Background
from tests.server.hosting.support import Host, bids, refused, sql
from tests.server.support import WEB, created, entering, finish, from_the_lobby, said
from tests.server.web.test_openapi import CHECKS, quickly


def test_every_route_refuses_all_but_the_newest_link(server):
    ann, _, table_host = bids(server)
    old, host = Host(server), Host(server)
    paths = WEB.get(f"{server.url}/openapi.json").json()["paths"]
    routes = [(method, path) for path in paths if "/host/" in path for method in paths[path]]
    assert len(routes) == 6
    for method, path in [*routes, ("GET", "/host/tables")]:
        for token in (None, ann.token, table_host.token, old.token):
            address, headers = server.url + re.sub("{.*?}", ann.table, path), ann.holding(token).headers
            assert refused(WEB.request(method, address, headers=headers, json={"seat": 0}))[0] == 401
    assert ann.holding(host.token).get().status_code == 401
    assert ann.move()["result"] is None


def test_the_host_lists_searches_and_pages_and_sees_no_hand(database, monkeypatch):
    monkeypatch.setattr(limits, "HOST_PAGE", 2)
    monkeypatch.setattr(store, "_PAGE", 2)
    with Background(database) as server:
        host = Host(server)
        over = created(server, names=["Zoë", "Bo"])
        over[1].do("resign")
        waiting = entering(server, from_the_lobby(server, seat_0="here"))
        paused, playing = bids(server, paused=True)[0], created(server, "dominion")[0]
        first = host.ask("GET", "/tables").json()
        assert [
            (each["id"], each["status"]) for each in first["tables"] + host.tables(offset=first["next"])
        ] == [
            (playing.table, "playing"),
            (paused.table, "paused"),
            (waiting.table, "waiting"),
            (over[0].table, "finished"),
        ]
        unscored = {"name": "Player 1", "kind": "person", "out": None, "score": None, "won": False}
        assert (first["tables"][0]["players"][0], len(first["tables"][0])) == (unscored, 6)
        (found,) = host.tables(search="ZOË", status="finished")
        assert [(each["name"], each["won"], each["out"]) for each in found["players"]] == [
            ("Zoë", True, None),
            ("Bo", False, "resigned"),
        ]


def test_the_host_ends_and_deletes_tables(database):
    with Background(database) as server:
        host, (ann, *_), (kept, *_) = Host(server), bids(server, clock=600), bids(server)
        unstarted = entering(server, from_the_lobby(server, seat_0="here"))
        for each in (ann, unstarted):
            assert host.ask("POST", f"/tables/{each.table}/end").status_code == 204
            assert each.state()["result"]["reason"] == "The server's host ended the match."
        assert host.ask("POST", f"/tables/{ann.table}/end").status_code == 409
        with ann.socket() as line:
            line.receive()
            assert host.ask("DELETE", f"/tables/{ann.table}").status_code == 204
            assert line.receive()["status"] == 404
            with pytest.raises(ConnectionClosed):
                line.receive()
        assert ann.get().status_code == host.ask("DELETE", f"/tables/{ann.table}").status_code == 404
        kept.move()
    assert sql(database, "SELECT * FROM changes WHERE table_id = :table", table=ann.table) == []


def test_another_process_takes_the_link_and_hears_of_a_deletion(postgres):
    database = postgres.new_database()
    with Background(database) as west, Background(database) as east:
        ann, *_ = bids(west)
        with ann.socket() as line:
            line.receive()
            Host(east, Host(west).token).ask("DELETE", f"/tables/{ann.table}").raise_for_status()
            assert line.receive()["status"] == 404
        assert ann.get().status_code == 404


def test_a_restored_link_holds_all_that_the_lost_one_did_and_the_table_is_told(server):
    host = Host(server)
    lost = entering(server, from_the_lobby(server, seat_0="here", name_0="Ann", first=0))
    bo = lost.holding(lost.holding(None).do("join")["token"])
    answer = host.ask("POST", f"/tables/{lost.table}/link", json={"seat": 0}).json()
    assert answer["link"] == f"{server.url}/t/{lost.table}#{answer['token']}"
    ann = lost.holding(answer["token"])
    ann.do("start")
    assert (lost.get().status_code, ann.state()["seat"]) == (401, 0)
    assert "The server's host made a new link for the seat of Ann." in said(bo.state())
    assert host.ask("POST", f"/tables/{lost.table}/link", json={"seat": 2}).status_code == 422
    assert finish(ann, bo)["finished"]


def test_the_host_restores_a_profiles_link(database):
    with (
        Background(database) as server,
        httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False) as zoe,
    ):
        host = Host(server)
        zoe.post("/profile", json={"name": "Zoë"}).raise_for_status()
        assert host.ask("GET", "/profiles", params={"search": "Bo\0"}).json() == []
        (found,) = host.ask("GET", "/profiles", params={"search": "zo"}).json()
        answer = host.ask("POST", f"/profiles/{found['id']}/link").json()
        assert (answer["link"], zoe.get("/profile").status_code) == (
            f"{server.url}/signin#{answer['token']}",
            401,
        )
        zoe.post("/session", json={"secret": answer["token"]}).raise_for_status()
        assert zoe.get("/profile").json()["name"] == "Zoë"
        assert host.ask("POST", "/profiles/nobody%00/link").status_code == 404


def test_schemathesis_finds_no_500(server):
    description = schemathesis.openapi.from_dict(WEB.get(f"{server.url}/openapi.json").json())
    headers = {"Authorization": f"Bearer {Host(server).token}"}

    @settings(quickly, max_examples=6)
    @given(data=st.data())
    def send(operation, data):
        case = data.draw(operation.as_strategy())
        if "/tables/{id}" in operation.path and data.draw(st.booleans()):
            case.path_parameters = {"id": bids(server)[0].table}
        case.call_and_validate(base_url=server.url, headers=headers, checks=CHECKS)

    for found in description.get_all_operations():
        if "host" in (found.ok().tags or ()):
            send(found.ok())
