"""With a password, strangers can use a table's link and nothing else."""

import re

import httpx
import pytest

from parlour.server import limits
from parlour.server.web import door
from tests.server.background import Background
from tests.server.hosting.support import PAGE, bids, refused, sql
from tests.server.support import WEB, Process, finish, my_tables, screen

PASSWORD = "Sésame ouvre-toi"
KNOWING = {door.HEADER: PASSWORD.encode()}


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    with Background(
        f"sqlite:///{tmp_path_factory.mktemp('locked') / 'tables.db'}", password=PASSWORD
    ) as server:
        yield server


def from_address(last):
    """A visitor behind a proxy on loopback."""
    return httpx.Client(headers={"x-forwarded-for": f"192.0.2.{last}"}, trust_env=False, timeout=30)


def test_a_stranger_can_neither_open_a_table_nor_browse(locked):
    ann, bo, _ = bids(locked, rounds=1)
    finish(ann, bo)
    posts = ["/api/v1/tables", "/new/bids", "/open", "/new/troyes/box/check", f"/t/{ann.table}/play-on?at=0"]
    for path in posts:
        answer = WEB.post(locked.url + path, json={"game": "bids"}, headers=ann.headers)
        assert refused(answer) == (401, "That takes this server's password. Ask its host."), path
    for path in ("/", "/new/bids", "/box/troyes"):
        page = WEB.get(locked.url + path, headers=PAGE)
        assert (page.status_code, 'type="password"' in page.text) == (401, True)
    assert WEB.post(f"{locked.url}/api/v1/tables", json={"game": "bids"}, headers=KNOWING).status_code == 201


def test_every_described_route_needs_it_unless_it_is_a_tables_or_has_a_secret_of_its_own(locked):
    without = set()
    for path, methods in WEB.get(f"{locked.url}/openapi.json").json()["paths"].items():
        for method in methods:
            answer = WEB.request(method, locked.url + re.sub("{.*?}", "0" * 24, path), json={})
            if "this server's password" not in answer.text:
                without.add(path.removeprefix("/api/v1").split("/")[1])
    assert without <= {"health", "password", "host", "tables", "profile", "session", "push-key"}


def test_a_tables_link_and_a_seats_token_work_without_it(locked):
    ann, bo, _ = bids(locked, rounds=1)
    for path in (f"/t/{ann.table}", "/static/table.js", "/games/dominion/cards", "/health"):
        assert WEB.get(locked.url + path, headers=PAGE).status_code != 401, path
    assert ("stage" in screen(ann), ann.table in my_tables(ann)["html"]) == (True, True)
    assert finish(ann, bo)["finished"]
    assert ann.do("rematch")["rematch"]


def test_the_cookie_outlasts_a_restart_but_not_a_new_password(database):
    with from_address(1) as member:
        with Background(database, password=PASSWORD) as server:
            # As a phone might type it: with a space after, and the accent apart.
            answer = member.post(
                f"{server.url}/api/v1/password", json={"password": "Se\u0301same ouvre-toi "}
            )
            assert "HttpOnly" in answer.headers["set-cookie"]
        for password, status in ((PASSWORD, 200), ("another", 401)):
            with Background(database, password=password) as server:
                assert member.get(f"{server.url}/api/v1/games").status_code == status


def test_guessing_is_limited_for_each_address_by_form_and_header_together(locked, monkeypatch):
    games, entry = f"{locked.url}/api/v1/games", f"{locked.url}/api/v1/password"
    now = limits.monotonic()
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    with from_address(2) as guesser, from_address(3) as member:
        for guess in map(str, range(limits.GUESSES // 2)):
            assert refused(guesser.post(entry, json={"password": guess})) == (
                401,
                "That is not the password.",
            )
            assert guesser.get(games, headers={door.HEADER: guess}).status_code == 401
        assert refused(guesser.post(entry, json={"password": PASSWORD}))[0] == 429
        assert guesser.get(games, headers=KNOWING).status_code == 429
        assert {member.get(games, headers=KNOWING).status_code for _ in range(limits.GUESSES + 1)} == {200}
        now += limits.GUESS_SECONDS + 1
        assert guesser.get(games, headers=KNOWING).status_code == 200


def test_it_comes_from_the_environment_and_the_hosts_link_is_printed(sqlite, monkeypatch):
    monkeypatch.setenv("PARLOUR_PASSWORD", "swordfish")
    with Process(sqlite) as server:
        token = next(line for line in server._process.stdout if "/host#" in line).partition("#")[2].strip()
        assert WEB.get(f"{server.url}/api/v1/games").status_code == 401
        listed = WEB.get(f"{server.url}/api/v1/host/tables", headers={"authorization": f"Bearer {token}"})
        assert listed.json() == {"tables": [], "next": None}
    assert "swordfish" not in server.output
    assert not sql(sqlite, "SELECT name FROM secrets WHERE value IN (:token, 'swordfish')", token=token)
