"""The club as people use it, in Chromium."""

import json
import re

from playwright.sync_api import expect

from tests.browser import Table, check_accessible
from tests.server.background import Background
from tests.server.club.members import Member, at_a_table
from tests.server.club.test_profiles import SET
from tests.server.support import created, eventually
from tests.server.web.pages.test_table import ASKED


def api(page, url, path):
    return page.request.get(f"{url}/api/v1{path}").json()


def agreeable(page):
    page.on("dialog", lambda dialog: dialog.accept())
    return page


def press(page, name, role="button"):
    """By the keyboard, which no guard against double clicks holds back."""
    page.get_by_role(role, name=name, exact=True).press("Enter")


def check_fits_and_is_accessible(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    check_accessible(page)


def test_a_player_clears_the_browser_signs_in_by_link_and_finds_tables_and_sets(server, new_page):
    url, page = server.url, agreeable(new_page())
    old, *_ = created(server, game="troyes", names=["Ann", "Bo"])
    page.goto(url)
    assert api(page, url, "/session") == {"profile": None}
    # What the released pages kept.
    kept = {
        "tables": json.dumps([{"id": old.table, "token": old.token}]),
        "set.old": json.dumps(SET),
        "theme": "dark",
    }
    page.evaluate(
        "(kept) => Object.entries(kept).forEach(([k, v]) => localStorage.setItem(`parlour.${k}`, v))", kept
    )
    page.goto(f"{url}/new/bids")
    expect(page.get_by_label("Name for seat 1")).to_have_value("Ann")
    press(page, "Start the game")
    page.wait_for_selector(ASKED, state="attached")
    table, options = page.url, Table(page).options()
    page.goto(f"{url}/box/village-in-a-box#old")
    page.get_by_label("Name of the set").fill("Seaside II")
    eventually(lambda: api(page, url, "/profile/sets/old")["set"]["name"] == "Seaside II")
    page.goto(f"{url}/profile/settings")
    page.get_by_text("Show the link and its code").click()
    expect(page.locator("#devices svg")).to_be_visible()
    link = page.input_value("#own-link")
    assert "parlour-" not in page.evaluate("document.cookie")
    check_fits_and_is_accessible(page)

    cleared = agreeable(new_page(phone=True))
    cleared.goto(link)
    cleared.wait_for_url(f"{url}/profile")
    assert cleared.get_attribute("html", "data-theme") == "dark"
    cleared.goto(url)
    expect(cleared.locator(".mine li")).to_have_count(2)
    expect(cleared.locator(".mine")).to_contain_text("Troyes")
    cleared.goto(table)
    cleared.wait_for_selector(ASKED, state="attached")
    assert Table(cleared).options() == options
    Table(cleared).click(options[0])
    cleared.goto(f"{url}/new/village-in-a-box")
    expect(cleared.locator("[data-sets-of] optgroup option")).to_have_text(["Seaside II"])
    there = json.loads(cleared.evaluate("localStorage['parlour.set.old']"))
    assert there == json.loads(page.evaluate("localStorage['parlour.set.old']"))

    # Each device edits the set before it has heard of the other's edit.
    for device, name in ((page, "Desk"), (cleared, "Phone")):
        device.evaluate(
            "(set) => localStorage.setItem('parlour.set.old', set)", json.dumps({**there, "name": name})
        )
        device.goto(f"{url}/box/village-in-a-box")
        eventually(lambda name=name: api(page, url, "/profile/sets/old")["set"]["name"] == name)
    expect(cleared.locator(".shelf .panel h2")).to_have_text(["Phone", "Desk (other device)"])
    press(cleared, "Delete Phone")
    eventually(lambda: len(api(page, url, "/profile")["sets"]) == 1)
    page.reload()
    expect(page.locator(".shelf .panel h2")).to_have_text(["Desk (other device)"])

    page.goto(f"{url}/profile/settings")
    press(page, "Replace the link")
    expect(page.locator("#own-link")).not_to_have_value(link)
    cleared.goto(url)
    expect(cleared.get_by_text("has been signed out")).to_be_visible()
    expect(cleared.locator(".mine li")).to_have_count(0)
    press(page, "Delete my profile")
    page.wait_for_url(f"{url}/")
    assert page.evaluate("Object.keys(localStorage)") == []
    assert old.state()["table"]["seats"][0]["name"] == "Player 1"


def test_five_people_finish_a_swiss_event_with_a_restart_in_the_middle(sqlite, new_page):
    names = ["Ann", "Bo", "Cy", "Di", "<i>Ed</i>"]
    pages = {name: agreeable(new_page(phone=name == "Bo")) for name in names}
    organiser = pages["Ann"]

    def sit_down():
        """The pages of those who have a table in this round, at their tables."""
        tables = api(organiser, server.url, path)["rounds"][-1]
        playing = []
        for table in (each for each in tables if each["table"]):
            for page in (pages[seat["name"]] for seat in table["seats"]):
                playing.append(page)
                if page.url == link:
                    press(page, "Go to your table", "link")
                else:
                    page.goto(f"{server.url}/t/{table['table']}")
        for page in playing:
            page.wait_for_selector(ASKED, state="attached")
        return playing

    def finish(playing):
        tables = [Table(page) for page in playing]
        for table in tables:
            table.click(table.options()[0])

        def step():
            for table in tables:
                if options := table.options():
                    table.click(options[0])
            return all(table.is_over() for table in tables)

        eventually(step, 120)

    with Background(sqlite, rate=100_000) as server:
        organiser.goto(f"{server.url}/events/new/bids")
        organiser.get_by_label("Name of the event").fill("Tuesdays")
        organiser.fill("#set-rounds", "1")
        organiser.get_by_label("Its games are rated").check()
        organiser.get_by_role("button", name="Create the event").dblclick()
        link = organiser.input_value("#event-link")
        path = link.removeprefix(server.url)
        for name, page in pages.items():
            page.goto(link)
            page.get_by_label("Your name").fill(name)
            page.keyboard.press("Enter")
            expect(page.get_by_text("You are in as")).to_contain_text(name)
        expect(organiser.locator("#standings tbody tr")).to_have_count(5)
        press(organiser, "Start the event")
        expect(organiser.locator(".about .badge")).to_have_text("Round 1 of 3")
        finish(playing := sit_down())
        # With no token at hand, the final score is drawn for a spectator and then for the seat.
        playing[0].evaluate("() => { localStorage.removeItem('parlour.tables'); sessionStorage.clear(); }")
        playing[0].reload()
        expect(playing[0].get_by_role("button", name="Rematch")).to_be_visible()
        expect(playing[0].locator(".club-outcome")).to_contain_text(re.compile(r"1579 \+79"))
        press(playing[0], "Back to the event", "link")
        playing[0].wait_for_url(link)
        playing = sit_down()
    for page in playing:
        expect(page.get_by_text("Reconnecting")).to_be_visible()
    with Background(sqlite, port=server.port, rate=100_000) as server:
        for page in playing:
            expect(page.get_by_text("Reconnecting")).to_be_hidden()
        finish(playing)
        finish(sit_down())
        report = api(organiser, server.url, path)
        games = [table for tables in report["rounds"] for table in tables]
        assert (report["state"], len(api(organiser, server.url, "/events"))) == ("over", 1)
        assert sorted(table["decided_by"] for table in games) == ["bye"] * 3 + ["play"] * 6
        assert len({frozenset(seat["name"] for seat in table["seats"]) for table in games}) == 9
        assert sum(row["points"] for row in report["standings"]) == 9
        assert sum(row["games"] for row in api(organiser, server.url, "/ratings/bids")) == 12

        organiser.goto(link)
        press(organiser, "Set the result of round 3, table 1")
        press(organiser, "Nobody scores")
        expect(organiser.locator("#round-3")).to_contain_text("set by the organiser")
        ranked = [row["name"] for row in api(organiser, server.url, path)["standings"]]
        pages["Bo"].goto(link)
        expect(pages["Bo"].locator("#standings bdi")).to_have_text(ranked)
        expect(pages["Bo"].locator(".champion")).to_contain_text(ranked[0])
        check_fits_and_is_accessible(pages["Bo"])
        pages["Bo"].goto(f"{server.url}/profile")
        check_fits_and_is_accessible(pages["Bo"])
        for page in pages.values():
            page.close()
    new_page.errors[:] = [each for each in new_page.errors if not re.search("WebSocket|ERR_CONNECTION", each)]


def test_a_stranger_finds_an_open_table_and_a_hint_warns_first(server, new_page):
    host, guest = new_page(), new_page(phone=True)
    host.goto(f"{server.url}/new/bids")
    host.get_by_label("Who takes seat 2").select_option("friend")
    host.get_by_label("Rated").check()
    press(host, "Open the table and invite")
    press(host, "List it on the front page")
    host.get_by_text("Take it off the front page").wait_for()
    guest.goto(server.url)
    guest.click(f".open-tables a[href$='{host.url[-24:]}']")
    expect(guest.locator(".club-rated")).to_be_visible()
    assert api(guest, server.url, "/session") == {"profile": None}

    press(host, "Start with bots in the open seats")
    host.wait_for_selector(ASKED, state="attached")
    asked = []
    host.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    press(host, "Hint")
    assert asked == ["Take a hint? This game is then not rated."]
    expect(host.locator("#club-badge")).to_have_text("Rated")
    press(agreeable(host), "Hint")
    expect(guest.locator("#club-banner")).to_contain_text("not rated: a hint was asked for")


# A phone has no `new Notification`. The browser's own subscribing would call a real push service.
_PHONE = """
window.Notification = class { static permission = "granted"; static requestPermission = async () => "granted";
  constructor() { throw new TypeError("Illegal constructor"); } };
document.hasFocus = () => false;
window.shown = [];
ServiceWorkerRegistration.prototype.showNotification = async function (title) {
  shown.push([title, this.active?.state]);
};
PushManager.prototype.getSubscription = async () => null;
PushManager.prototype.subscribe = async ({ applicationServerKey }) => (window.key = applicationServerKey, %s);
"""


def test_a_phones_first_notification_waits_for_its_worker_and_push_is_switched_on(sqlite, new_page, service):
    with Background(sqlite) as server:
        page = new_page(phone=True)
        page.add_init_script(_PHONE % json.dumps(service.subscription()))
        own, _, host = at_a_table(server, Member(server, "Ann"))
        own.move()
        page.goto(f"{server.url}/t/{own.table}#{own.token}")
        page.wait_for_selector(".board")
        press(page, "Table")
        page.get_by_label("Show a notification").check()
        page.wait_for_function("() => localStorage['parlour.notification'] === 'true'")
        host.do("bot", seat=1, bot="random")
        assert page.wait_for_function("() => shown[0]").json_value() == ["Your turn", "activated"]

        page.get_by_label("Alert me when the page is closed").click()
        eventually(lambda: api(page, server.url, "/profile")["subscriptions"])
        assert page.evaluate("key") == api(page, server.url, "/push-key")["key"]

        (worker,) = page.context.service_workers
        shown = worker.evaluate(
            """(data) => new Promise((done) => {
              self.registration.showNotification = async (title, { body, tag }) => done([title, body, tag]);
              dispatchEvent(Object.assign(new PushEvent("push", { data }), { waitUntil() {} }));
            })""",
            json.dumps({"title": "Your turn", "body": "Bids with <b>Bo</b>", "path": "/t/1"}),
        )
        assert shown == ["Your turn", "Bids with <b>Bo</b>", "/t/1"]

        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
        for icon in json.loads(manifest["data"])["icons"]:
            png = page.request.get(server.url + icon["src"]).body()
            assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == icon["sizes"]
        page.close()
