"""Web Push, against a stand-in on loopback. No real push service is tried."""

import asyncio
import re
from contextlib import ExitStack

import pytest

import parlour
from parlour.server.club import push
from parlour.server.club.alerts import Alerts
from tests.server.background import Background
from tests.server.club.members import Member, event_of
from tests.server.support import HANDS, eventually, seated


@pytest.fixture(autouse=True)
def _only_when_asked(monkeypatch):
    """The tests say when the server looks for alerts, so that they need not wait to see that none comes."""

    async def nothing(self):
        pass

    monkeypatch.setattr(Alerts, "send_now", Alerts.send_due, raising=False)
    monkeypatch.setattr(Alerts, "send_due", nothing)
    monkeypatch.setattr(Alerts, "grace", 0)
    monkeypatch.setattr(Alerts, "retries", (0,))


def look(*servers):
    """Have the servers send what is due, all at once, and wait until it has arrived."""

    async def send(club):
        await club.clerk.catch_up()
        await club.alerts.send_now()
        await asyncio.gather(*club.alerts._deliveries)

    for sending in [
        asyncio.run_coroutine_threadsafe(send(each.app.state.club), each._loop) for each in servers
    ]:
        sending.result()


def subscriber(server, service):
    """Ann, who has made her bid, and the two seats of her table."""
    ann = Member(server, "Ann")
    own, other, _ = seated(server, parlour.new("bids", position={"hands": HANDS["hands"][::-1]}))
    other.do("rename", name="<b>Bo</b>")
    own.move()
    ann.adopt(own)
    ann.do("POST", "/profile/subscriptions", service.subscription())
    return ann, own, other


def test_each_wait_is_told_once_and_with_no_secret(database, service):
    with Background(database) as server:
        ann, own, other = subscriber(server, service)
        look(server)
        assert service.posts == []
        other.move()
        look(server)
        told = {"title": "Your turn", "body": "Bids with <b>Bo</b>", "path": f"/t/{own.table}"}
        assert service.messages() == [told]
        assert service.claims(ann.get("/push-key")["key"])["aud"] == service.url
        assert own.table not in str(service.posts[0][1])

        other.do("chat", text="Well?")
        own.move("cash")
        look(server)
    with Background(database, port=server.port) as server:
        look(server)
        assert len(service.posts) == 1
        # Her wait ends and the next begins between two looks.
        own.move("cash")
        own.move("bid 6")
        other.move()
        look(server)
        assert service.messages() == [told, told]
        service.claims(ann.get("/push-key")["key"])


def test_two_processes_send_one_alert(postgres, service):
    database = postgres.new_database()
    with ExitStack() as stack:
        servers = [stack.enter_context(Background(database)) for _ in range(2)]
        subscriber(servers[0], service)[2].move()
        look(*servers)
        look(*servers)
    assert len(service.posts) == 1


def test_the_server_sends_by_itself_when_an_events_table_opens(sqlite, service, monkeypatch):
    monkeypatch.setattr(Alerts, "send_due", Alerts.send_now)
    with Background(sqlite) as server:
        ann, bo = Member(server, "Ann"), Member(server, "Bo")
        ann.do("POST", "/profile/subscriptions", service.subscription())
        event_of(bo, [ann, bo])
        assert [each["title"] for each in eventually(service.messages)] == ["Waiting for you"]


@pytest.mark.parametrize("reason", ["seen", "forget", "unsubscribed", "new link", "too soon"])
def test_no_alert_is_sent(sqlite, service, reason, monkeypatch):
    with Background(sqlite) as server:
        ann, own, other = subscriber(server, service)
        other.move()
        if reason == "unsubscribed":
            ann.do("DELETE", f"/profile/subscriptions/{ann.get('/profile')['subscriptions'][0]}")
        elif reason == "new link":
            ann.do("POST", "/profile/link", {})
        elif reason == "too soon":
            monkeypatch.setattr(Alerts, "grace", 600)
        else:
            ann.do("POST", f"/profile/tables/{own.table}/{reason}", {})
        look(server)
    assert service.posts == []


@pytest.mark.parametrize(("status", "posts", "kept"), [(410, 1, 0), (429, 2, 1), (500, 1, 1), (307, 1, 1)])
def test_what_the_service_answers_is_heeded_but_no_redirect(sqlite, service, status, posts, kept):
    with Background(sqlite) as server:
        ann, _, other = subscriber(server, service)
        service.statuses.append(status)
        other.move()
        look(server)
        assert [path for path, _, _ in service.posts] == ["/device"] * posts
        assert len(ann.get("/profile")["subscriptions"]) == kept


def test_an_unknown_service_is_neither_taken_nor_posted_to(sqlite, service, monkeypatch):
    with Background(sqlite) as server:
        ann, _, other = subscriber(server, service)
        off_the_curve = {**service.subscription(), "keys": {"p256dh": "B" + "A" * 86, "auth": "A" * 22}}
        assert ann.attempt("POST", "/profile/subscriptions", off_the_curve).status_code == 422
        monkeypatch.setattr(push, "SERVICES", re.compile("nothing"))
        assert "push services" in ann.attempt("POST", "/profile/subscriptions", service.subscription()).text
        other.move()
        look(server)
    assert service.posts == []


def test_the_known_services_are_matched_by_their_whole_host():
    """It only compares text."""
    known = [
        "https://fcm.googleapis.com/fcm/send/dQ_w-4:APA91b",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAA-_",
        "https://web.push.apple.com/QGuQyav",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2b%3d",
    ]
    assert all(map(push.SERVICES.fullmatch, known))
    for address in known:
        host = address.split("/")[2]
        hosts = (
            f"{host}.invalid",
            f"{host}@x.invalid",
            f"x.invalid#{host}",
            f"x.invalid/{host}",
            f"{host}:1",
        )
        spoilt = [
            address.replace("https", "http"),
            f"{address}\n",
            *(address.replace(host, each) for each in hosts),
        ]
        assert not any(map(push.SERVICES.fullmatch, spoilt))
