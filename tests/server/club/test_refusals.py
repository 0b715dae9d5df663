"""Every route of the club refuses a guest and another profile what is not theirs, and nothing gets a 500."""

from types import SimpleNamespace

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.server.web.club import routes
from tests.server.background import Background
from tests.server.club.members import Member, at_a_table, event_of
from tests.server.club.test_profiles import SET
from tests.server.support import WEB, created
from tests.server.web.test_openapi import CHECKS, quickly

API = "/api/v1"
NEW_EVENT = {"name": "Mine", "game": "bids", "format": "swiss"}

# What a guest and another profile are answered when they aim at Ann's things. Where that is a success, it
# is about themselves or is public, and holds nothing private of hers. Last: whether it needs the password.
ROUTES = {
    f"GET {API}/session": (None, 200, 200, False),
    f"POST {API}/session": (lambda ann: {"secret": ann.id}, 401, 401, False),
    f"DELETE {API}/session": (None, 200, 200, False),
    f"POST {API}/profile": ({}, 201, 201, True),
    f"GET {API}/profile": (None, 401, 200, False),
    f"PATCH {API}/profile": ({"name": "Taken"}, 401, 200, False),
    f"DELETE {API}/profile": (None, 401, 200, False),
    f"GET {API}/profile/link": (None, 401, 200, False),
    f"POST {API}/profile/link": ({}, 401, 200, False),
    f"GET {API}/profile/export": (None, 401, 200, False),
    f"GET {API}/push-key": (None, 200, 200, False),
    f"POST {API}/profile/subscriptions": (
        lambda ann: {**ann.device, "endpoint": ann.device["endpoint"] + "2"},
        401,
        201,
        False,
    ),
    f"DELETE {API}/profile/subscriptions/{{subscription}}": (None, 401, 404, False),
    f"GET {API}/profile/sets/{{set}}": (None, 401, 404, False),
    f"PUT {API}/profile/sets/{{set}}": ({"set": {**SET, "name": "Taken"}}, 401, 200, False),
    f"DELETE {API}/profile/sets/{{set}}": (None, 401, 404, False),
    f"GET {API}/profile/tables": (None, 401, 200, False),
    f"POST {API}/profile/tables": (lambda ann: [{"id": ann.table, "token": ann.pass_}], 401, 200, False),
    f"POST {API}/profile/tables/{{id}}/forget": (lambda ann: {"token": ann.pass_}, 401, 404, False),
    f"POST {API}/profile/tables/{{id}}/seen": ({}, 401, 404, False),
    f"GET {API}/tables/{{id}}/terms": (None, 200, 200, False),
    f"PUT {API}/open-tables/{{id}}": ({"listed": True}, 403, 403, True),
    f"GET {API}/open-tables": (None, 200, 200, True),
    f"GET {API}/players/{{id}}": (None, 200, 200, True),
    f"GET {API}/ratings/{{game}}": (None, 200, 200, True),
    f"POST {API}/events": (NEW_EVENT, 401, 201, True),
    f"GET {API}/events": (None, 401, 200, True),
    f"GET {API}/events/{{id}}": (None, 200, 200, True),
    f"POST {API}/events/{{id}}/commands": ({"do": "start"}, 401, 403, True),
    f"DELETE {API}/events/{{id}}": (None, 401, 403, True),
    f"GET {API}/events/{{id}}/standings.csv": (None, 200, 200, True),
    f"GET {API}/events/{{id}}/games.csv": (None, 200, 200, True),
    "GET /profile": (None, 200, 200, False),
    "GET /profile/settings": (None, 200, 200, False),
    "GET /signin": (None, 200, 200, False),
    "GET /players/{id}": (None, 200, 200, True),
    "GET /club": (None, 200, 200, True),
    "GET /events/new/{name}": (None, 200, 200, True),
    "POST /new/{name}/event": (None, 401, 422, True),
    "GET /events/{id}": (None, 200, 200, True),
    "GET /manifest.webmanifest": (None, 200, 200, False),
    "GET /icons/{size}.png": (None, 200, 200, False),
}


@pytest.fixture
def ann(club, service):
    member = Member(club, "Ann")
    table = at_a_table(club, member, rated=True)[0].table
    member.do("PUT", "/profile/sets/hers", {"set": SET})
    member.do("PATCH", "/profile", {"preferences": {"theme": "her-own-theme"}})
    subscription = member.do("POST", "/profile/subscriptions", service.subscription())["id"]
    event = event_of(member, [member, Member(club, "Cy")], start=False)
    passes = {"pass_": member.seat(table).token, "event_pass": member.get(f"/events/{event}")["token"]}
    yield SimpleNamespace(
        member=member,
        id=member.id,
        table=table,
        event=event,
        subscription=subscription,
        device=service.subscription(),
        **passes,
    )
    member.do("DELETE", "/profile")


def aim(caller, route, ann):
    method, path = route.split()
    id = ann.event if "/events" in path else ann.id if "/players" in path else ann.table
    path = path.format(id=id, set="hers", subscription=ann.subscription, game="bids", name="bids", size=192)
    body = ROUTES[route][0]
    return caller.web.request(method, caller.url + path, json=body(ann) if callable(body) else body)


def test_every_route_is_listed():
    parts = {API: routes.API_PARTS, "": routes.PAGE_PARTS}
    found = {
        f"{method} {prefix}{route.path}"
        for prefix, modules in parts.items()
        for module in modules
        for route in module.router.routes
        for method in route.methods
    }
    assert found == set(ROUTES)


def test_a_guest_and_another_profile_get_and_change_nothing_of_anns(club, ann):
    def all_of_hers():
        return ann.member.get("/profile/export"), ann.member.lobby()["html"], ann.member.get("/open-tables")

    before = all_of_hers()
    private = [
        ann.member.secret,
        ann.pass_,
        ann.event_pass,
        ann.table,
        ann.subscription,
        "Seaside",
        "her-own-theme",
    ]
    for route, (_, *expected, _) in ROUTES.items():
        answers = [aim(caller, route, ann) for caller in (Member(club), Member(club, "Bo"))]
        assert [each.status_code for each in answers] == expected, route
        told = private if "/events/{" in route else [*private, ann.event]
        assert [each for each in told for answer in answers if each in answer.text] == [], route
    assert all_of_hers() == before


def test_only_the_organiser_runs_an_event_and_a_pass_is_only_its_profiles(club, ann):
    entrant, guest = Member(club, "Bo"), Member(club)
    entrant.tell(ann.event, "join")
    ann.member.tell(ann.event, "start")
    for command in ({"do": "drop", "player": 1}, {"do": "correct", "round": 1, "table": 1, "places": [1, 2]}):
        answers = [
            each.attempt("POST", f"/events/{ann.event}/commands", command) for each in (guest, entrant)
        ]
        assert [each.status_code for each in answers] == [401, 403]
    assert (
        Member(club, "Di").attempt("POST", f"/events/{ann.event}/commands", {"do": "leave"}).status_code
        == 403
    )
    assert (
        Member(club, "Di").attempt("POST", f"/events/{ann.event}/commands", {"do": "join"}).status_code == 409
    )

    for caller in (guest, entrant):
        seat = caller.seat(ann.table)
        assert seat.token is None
        seat.token, seat.headers = (
            ann.pass_,
            {"Authorization": f"Bearer {ann.pass_}", "Cookie": seat.headers["Cookie"] or "a=b"},
        )
        assert (seat.get().status_code, seat.attempt("resign").status_code) == (401, 401)
        for page in (False, True):
            with seat.socket(page=page) as line:
                assert line.receive()["status"] == 401
    with ann.member.seat(ann.table).socket() as line:
        assert line.receive()["seat"] == 0


def test_with_a_password_a_seated_guest_has_a_profile_but_cannot_browse(sqlite):
    with Background(sqlite, password="open sesame") as server:
        door = {"parlour-password": "open sesame"}
        table = WEB.post(f"{server.url}{API}/tables", json={"game": "bids"}, headers=door).json()
        held = {"id": table["id"], "token": table["tokens"][0]}
        guest = Member(server)
        assert guest.attempt("POST", "/profile", {"table": {**held, "token": "guess"}}).status_code == 401
        secret = guest.do("POST", "/profile", {"table": held})["secret"]
        guest.do("POST", "/profile/tables", [held])
        assert table["id"] in guest.page("/profile").text
        nobody = SimpleNamespace(
            id="0", table=table["id"], event="0", subscription="0" * 64, pass_="", device={"endpoint": ""}
        )
        for route, (*_, guarded) in ROUTES.items():
            caller = Member(server)
            if route not in (f"POST {API}/profile", f"DELETE {API}/profile", f"POST {API}/profile/link"):
                caller.do("POST", "/session", {"secret": secret})
            answer = aim(caller, route, nobody)
            assert (answer.status_code == 401 and "password" in answer.text) == guarded, route


@pytest.mark.parametrize("club", ["postgres"], indirect=True)
def test_schemathesis_finds_no_500(club, service):
    """On PostgreSQL, which refuses more values than SQLite does."""
    description = schemathesis.openapi.from_dict(WEB.get(f"{club.url}/openapi.json").json()).include(
        tag="club"
    )
    operations = [found.ok() for found in description.get_all_operations()]
    assert len(operations) == sum(API in route for route in ROUTES)
    table = created(club)[0].table

    @settings(quickly, max_examples=3)
    @given(data=st.data())
    def send(operation, member, event, data):
        case = data.draw(operation.as_strategy())
        case.headers = {"Authorization": f"Bearer {member.secret}"}
        case.call_and_validate(base_url=club.url, checks=CHECKS)
        if "{id}" in operation.path:
            case.path_parameters = {"id": event if "/events" in operation.path else table}
            case.call_and_validate(base_url=club.url, checks=CHECKS)

    for operation in operations:
        member = Member(club, "Ann")
        send(operation, member, "/events" in operation.path and event_of(member, [member], start=False))
