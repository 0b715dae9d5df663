"""What a page keeps, and what it lets go, as people come, leave and pass the screen."""

import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

import parlour
from parlour.server.limits import RateLimit
from parlour.server.tables.seats import key_of
from tests.browser import PHONE, Table
from tests.server.support import Visitor, entering, eventually, from_the_lobby, seated
from tests.server.web.pages.test_table import ASKED, bids, opened, press


def edited(server, visitor, edit):
    server.call(server.call(server.registry.table(visitor.table)).change(edit))


def names(visitor):
    return [seat["name"] for seat in visitor.state()["table"]["seats"]]


def lobby_of(page, *visitors):
    held = [{"id": each.table, "token": each.token} for each in visitors]
    page.goto(visitors[0].url)
    page.evaluate("(held) => localStorage.setItem('parlour.tables', JSON.stringify(held))", held)
    page.reload()


def test_what_is_typed_outlasts_a_reordering_the_start_and_the_chats_limit(server, page, monkeypatch):
    host = entering(server, from_the_lobby(server, seat_0="here", name_0="Ann", first=0))
    opened(page, host.holding(host.holding(None).do("join")["token"]))
    page.locator("[data-key^=rename] input").fill("Bo")
    host.do("arrange", order=[1, 0])
    expect(page.locator(".stage .seat-0 input")).to_be_focused()
    page.keyboard.type("ris")
    assert page.input_value(".stage .seat-0 input") == "Boris"
    host.do("start")
    eventually(lambda: names(host) == ["Boris", "Ann"])

    monkeypatch.setattr(server.registry, "chat_lines", RateLimit(1e-6, "Slower, please."))
    field = page.get_by_label("Chat message")
    for line in ("one", "two"):
        field.fill(line)
        field.press("Enter")
    expect(page.locator(".toast")).to_have_text("Slower, please.")
    expect(field).to_have_value("two")
    expect(page.locator("#chat")).to_have_text("Boris one")


def test_my_tables_forgets_one_row_alone_and_follows_a_rematch(server, new_page):
    page = new_page(timezone_id="Pacific/Kiritimati", locale="en-GB")
    page.on("dialog", lambda dialog: dialog.accept())
    ann, bo, _ = seated(server, bids())
    lobby_of(page, ann, bo)
    page.click(f"[data-forget][data-token='{bo.token}']")
    expect(page.locator(".mine li")).to_have_count(1)
    assert page.get_attribute(".mine a", "href").endswith(ann.token)
    there = datetime.fromisoformat(page.get_attribute(".mine time", "datetime")) + timedelta(hours=14)
    assert re.fullmatch(rf"{there.day} \w+ {there.year}\D+{there:%H:%M}", page.inner_text(".mine time"))

    ann.do("assist")
    bo.do("resign")
    again = bo.do("rematch")["rematch"]
    page.reload()
    expect(page).to_have_title(re.compile("^● Waiting for you"))
    page.click(".finished summary")
    expect(page.locator(".finished")).to_contain_text("Player 2 resigned. You won")
    page.click(".finished [data-forget]")
    expect(page.locator(".finished")).to_have_count(0)
    page.click(".mine a")
    page.wait_for_selector(ASKED, state="attached")
    assert page.url.endswith(again)

    bo = Visitor(server.url, again, bo.token)
    bo.do("resign")
    page.goto(f"{server.url}/t/{bo.do('rematch')['rematch']}")
    expect(page).to_have_title(re.compile("^● Your turn"))


def test_a_table_is_forgotten_though_the_profile_has_yet_to_adopt_it(server, page):
    ann, bo, _ = seated(server, bids())
    waiting, answers = [], []
    page.on("dialog", lambda dialog: dialog.accept())
    page.on("response", lambda each: each.url.endswith("/forget") and answers.append(each.status))
    lobby_of(page, ann)
    eventually(lambda: page.evaluate("JSON.parse(localStorage['parlour.synced'] ?? '{}').tables?.length"))
    held = [{"id": each.table, "token": each.token} for each in (ann, bo)]
    page.evaluate("(held) => localStorage.setItem('parlour.tables', JSON.stringify(held))", held)
    page.route("**/session", lambda route: waiting.append(route), times=1)
    page.reload()
    page.click(f"[data-forget][data-token='{bo.token}']")
    waiting[0].continue_()
    expect(page.locator(".mine li")).to_have_count(1)
    assert answers == [200]
    assert page.get_attribute(".mine a", "href").endswith(ann.token)


def test_a_double_click_forgets_one_table_though_the_next_row_has_moved_up(server, page):
    mine = [seated(server, bids())[0] for _ in range(3)]
    for each in mine:
        each.do("resign")
    page.set_viewport_size(PHONE)
    lobby_of(page, *mine)
    page.get_by_text("Finished (3)").press("Enter")
    Table(page).double_click("[data-forget]", lambda: expect(page.locator(".mine li")).to_have_count(2))
    assert page.evaluate("JSON.parse(localStorage['parlour.tables']).length") == 2


def test_nothing_of_a_hand_stays_in_the_page_when_the_curtain_falls(server, page):
    hands = [{"hand": ["Smithy"], "deck": ["Mine"] * 9}, {"hand": ["Duchy"]}, {"hand": ["Workshop"]}]
    ann, *_ = seated(server, parlour.new("dominion", 3, position={"seats": hands}), clock=600)

    def share_the_screen(state):
        for seat in state.edit().seats:
            seat.key = key_of(ann.token)

    def run_out(state):
        state.edit()
        state.turns.clocks[1].left = 0

    def check_the_curtain_is_down_for(name):
        expect(page.locator(".table-curtain")).to_contain_text(f"Pass the screen to {name}")
        assert re.findall("Mine|Duchy|Workshop", page.inner_html("body")) == []

    edited(server, ann, share_the_screen)
    opened(page, ann)
    press(page, "I am Player 1")
    page.wait_for_selector(ASKED, state="attached")
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    ann.move("play Smithy")
    expect(page.locator(".log")).to_contain_text("Mine")
    page.evaluate("() => { delete document.hidden; document.dispatchEvent(new Event('visibilitychange')); }")
    expect(page.locator("#missed")).to_contain_text("Mine")
    page.hover("[data-key=pile-Mine]")
    expect(page.locator("#tip")).to_contain_text("Mine")
    page.get_by_role("button", name="Hide").press("Enter")
    check_the_curtain_is_down_for("Player 1")

    ann.move("end turn")
    Table(page).press("text=I am Player 2")
    page.wait_for_selector(".board")
    edited(server, ann, run_out)
    expect(page.locator(".log")).to_contain_text("Player 2 ran out of time.")
    check_the_curtain_is_down_for("Player 3")
