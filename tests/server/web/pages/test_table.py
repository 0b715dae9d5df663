"""Game night in real browsers."""

import json
import re

import pytest
from playwright.sync_api import expect

import parlour
from tests.browser import Table, check_accessible
from tests.server.background import Background
from tests.server.support import HANDS, eventually, finish, seated

MARKUP = "<img src=x> & 'Zoë'"
ASKED = ".backup:not(.automatic) [data-option]"

expect.set_options(timeout=20_000)


def bids(**settings):
    return parlour.new("bids", position=HANDS, **settings)


def opened(page, visitor):
    page.goto(f"{visitor.url}/t/{visitor.table}#{visitor.token or ''}")
    page.wait_for_selector(".stage > *")
    return Table(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def builder(options):
    """A villager who builds whatever they can, and never trades."""
    return next(each for each in options if not each.startswith("offer"))


def play_together(*tables):
    def step():
        for table in tables:
            if options := table.options():
                table.click(builder(options))
        return all(table.is_over() for table in tables)

    eventually(step, seconds=120)


def test_two_browsers_and_a_spectator_finish_a_game(server, new_page):
    host, friend, spectator = new_page(), new_page(phone=True), new_page()
    host.goto(f"{server.url}/new/village-in-a-box")
    host.get_by_label("Name for seat 1").fill(MARKUP)
    host.get_by_label("Who takes seat 2").select_option("friend")
    host.get_by_label("Target").fill("2")
    press(host, "Open the table and invite")
    link = host.get_by_label("Send friends this link").input_value()
    assert host.url == link
    check_accessible(host)

    friend.goto(link)
    friend.get_by_label("Name").fill("Борис")
    press(friend, "Take a seat")
    press(host, "Start the game")
    spectator.goto(link)
    host.get_by_label("Chat message").fill(MARKUP)
    host.keyboard.press("Enter")
    expect(spectator.locator("#chat")).to_have_text(f"{MARKUP} {MARKUP}")
    expect(friend).to_have_title("● Your turn · Village in a Box · Parlour")
    assert Table(spectator).options() == []

    play_together(Table(host), Table(friend))
    for page in (host, friend, spectator):
        expect(page.locator(".scores")).to_contain_text(MARKUP)
        assert page.locator(".table img").count() == 0
    assert spectator.inner_text(".scores") == host.inner_text(".scores")
    hand = re.compile(r"drew \D")
    assert [bool(hand.search(page.inner_text(".log"))) for page in (host, spectator)] == [True, False]
    with spectator.expect_download() as download:
        spectator.get_by_role("link", name="Download").click()
    assert parlour.load(json.loads(download.value.path().read_text(encoding="utf-8"))).result.finished

    press(host, "Rematch")
    friend.get_by_role("link", name="Go to it").click()
    for page in (host, friend):
        page.wait_for_selector(ASKED, state="attached")
    assert host.url == friend.url != link


def test_the_lobby_starts_dominion_against_a_bot_and_remembers_the_table(server, page):
    page.goto(server.url)
    page.get_by_role("heading", name="Dominion", exact=True).click()
    page.get_by_label("Who starts").select_option("0")
    check_accessible(page)
    press(page, "Start the game")
    page.wait_for_selector(ASKED, state="attached")
    table = Table(page)
    table.check_fits()
    table.click("play treasures")
    options = table.options()
    page.reload()
    page.wait_for_selector(ASKED, state="attached")
    assert table.options() == options
    table.take_back()
    assert "play treasures" in table.options()
    page.goto(server.url)
    expect(page.locator(".mine")).to_contain_text("Your turn")
    check_accessible(page)


def test_a_page_comes_back_after_a_restart_and_shows_what_was_missed(sqlite, new_page):
    page = new_page()
    with Background(sqlite) as first:
        me, other, _ = seated(first, bids())
        table = opened(page, me)
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    with Background(sqlite) as elsewhere:
        other.at(elsewhere).move("bid 4")
    with Background(sqlite, port=first.port):
        expect(page.locator("#missed ol")).to_have_text("Player 2 made a bid.")
        table.click("bid 1")
        assert other.state()["view"]["spent"] == [1, 4]
        page.close()
    new_page.errors[:] = [
        error for error in new_page.errors if not re.search("WebSocket connection|ERR_CONNECTION", error)
    ]


def test_a_phone_that_wakes_replaces_a_socket_that_died_in_its_sleep(server, page):
    me, other, _ = seated(server, bids())
    page.add_init_script(
        "window.sockets = [];"
        "window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } }"
    )
    page.clock.install()
    opened(page, me)
    page.evaluate("() => { sockets[0].onmessage = null; }")
    other.move("bid 4")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(6000)
    expect(page.locator("#missed ol")).to_have_text("Player 2 made a bid.")


def test_hot_seat_shows_one_hand_at_a_time_with_a_curtain_between(server, page):
    page.goto(f"{server.url}/new/bids")
    page.get_by_label("Who takes seat 2").select_option("here")
    page.get_by_label("Who starts").select_option("0")
    press(page, "Start the game")
    page.wait_for_selector(".table-curtain")
    table, bid = Table(page), []
    for name in ("Player 1", "Player 2"):
        expect(page.locator(".table-curtain")).to_contain_text(f"Pass the screen to {name}")
        assert (page.locator(".board").count(), "bid the" in page.inner_text(".log")) == (0, False)
        press(page, f"I am {name}")
        page.wait_for_selector(ASKED, state="attached")
        assert "bid the" not in page.inner_text(".log")
        bid.append(table.options()[0])
        table.click(bid[-1])
    assert bid[0] != bid[1]
    expect(page.locator(".log ol")).to_contain_text("won with")


def test_a_private_link_is_copied_without_https_and_moves_the_seat(server, new_page):
    me, other, _ = seated(server, bids())
    laptop, phone = new_page(permissions=["clipboard-read"]), new_page(phone=True)
    # On plain HTTP, browsers leave this out.
    laptop.add_init_script("window.board = navigator.clipboard; delete Navigator.prototype.clipboard")
    opened(laptop, me)
    press(laptop, "Table")
    check_accessible(laptop)
    press(laptop, "Move my seat to another device")
    laptop.locator("#link-dialog").get_by_role("button", name="Copy").click()
    expect(laptop.locator("#link-dialog")).to_contain_text("Copied")
    phone.goto(laptop.evaluate("board.readText()"))
    phone.wait_for_selector(ASKED, state="attached")
    Table(phone).click("bid 2")
    assert "#" not in phone.url
    assert other.state()["waiting"] == [1]


def test_your_turn_sounds_and_notifies_and_an_undo_asks_for_consent(server, page):
    other, me, _ = seated(server, bids())
    page.add_init_script(
        "window.heard = []; document.hasFocus = () => false;"
        "window.Notification = class { static permission = 'granted';"
        "  static requestPermission = async () => 'granted'; constructor(text) { heard.push(text); } };"
        "OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => heard.push('tone');"
    )
    opened(page, me).click("bid 4")
    press(page, "Table")
    page.get_by_label("Play a sound").check()
    page.get_by_label("Show a notification").check()
    page.keyboard.press("Escape")
    page.evaluate("heard.length = 0")
    other.move("bid 1")
    expect(page).to_have_title("● Your turn · Bids · Parlour")
    assert set(page.evaluate("heard")) == {"tone", "Your turn"}
    other.do("undo")
    press(page, "Allow")
    expect(page.locator(".log ol")).to_contain_text("Player 1 undid a move")
    press(page, "Table")
    press(page, "Resign")
    page.click("#ask-dialog [value=sure]")
    assert finish(other)["winners"] == [0]


def test_a_saved_record_is_stepped_through_and_played_on(server, page, tmp_path):
    one, other, _ = seated(server, bids(rounds=1))
    finish(one, other)
    (tmp_path / "saved.json").write_bytes(one.get("/record").content)
    page.goto(server.url)
    page.set_input_files("[name=record]", tmp_path / "saved.json")
    page.get_by_role("link", name="Step through it").click()
    press(page, "One move on")
    expect(page.locator(".log ol")).to_have_text("Player 1 bid the 1.")
    page.get_by_label("Seen by").select_option("1")
    expect(page.locator(".log ol")).to_have_text("Player 1 made a bid.")
    check_accessible(page)
    press(page, "Play on from here")
    press(page, "Start with bots in the open seats")
    expect(page.locator(".log ol")).to_contain_text("drawn afresh")
    assert Table(page).options() == ["bid 4", "bid 5", "bid 6"]


@pytest.mark.parametrize(("game", "players"), [("dominion", 6), ("troyes", 4)])
def test_a_phone_shows_every_players_final_score_without_scrolling_sideways(server, new_page, game, players):
    page, match, bot = new_page(phone=True), parlour.new(game, players, seed=1), parlour.bot("heuristic")
    while match.pending:
        match.choose(match.pending[0].seat, bot.choose(match.perspective(match.pending[0].seat)))
    page.goto(server.open(match).url)
    assert page.locator(".scores").evaluate("(scores) => scores.scrollWidth <= scores.clientWidth")
