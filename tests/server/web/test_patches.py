"""A page is sent what has changed, and the end of a long log."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

import parlour
from parlour.kernel.match import log_of
from parlour.render.drawing import LOG_LINES
from parlour.server.tables.seats import Seat, Seating
from parlour.server.tables.state import TableState
from parlour.server.web.html_feed import HtmlFeed
from tests.browser import check_accessible
from tests.render.test_reuse import GAMES, patched
from tests.server.support import WEB, eventually, seated

expect.set_options(timeout=30_000)


class Page:
    """What the script makes of its messages."""

    def __init__(self, server, key):
        self.feed = HtmlFeed(key, server.registry, "", patches=True)
        self.lines, self.log, self.first, self.received = [], [], 0, 0

    def follow(self, state):
        message = self.feed.next(state) or {}
        self.received += len(json.dumps(message))
        if "patch" in message:
            self.lines = patched(self.lines, message["patch"])
        elif "stage" in message:
            self.lines = str(message["stage"]).split("\n")
        self.first = message.get("first", self.first)
        if "log" in message:
            self.log[message["keep"] - self.first :] = str(message["log"]).split("</li>")[:-1]
        earlier = str(message.get("earlier", "")).split("</li>")[:-1]
        self.log[:0], self.first = earlier, self.first - len(earlier)
        return self


def table_of(match):
    seats = [Seat(key=str(seat)) for seat in range(match.players)]
    state = TableState.new("table", match, Seating(seats=seats, host="host", started=True))
    state.settle()
    return state


def long_match(choices):
    """Nobody buys anything."""
    match = parlour.new("dominion", seed=1)
    for _ in range(choices):
        decision = match.pending[0]
        match.choose(decision.seat, next(each for each in decision.options if each.startswith("end ")))
    return match


@pytest.mark.parametrize("game", GAMES)
def test_a_patched_page_is_a_fresh_one_for_far_fewer_bytes(server, game):
    state, rng = table_of(parlour.new(game, seed=4)), Random(4)
    page, whole = Page(server, "0").follow(state), 0
    page.received = 0
    for step in range(30):
        decision = rng.choice(state.pending)
        if step % 4 == 3 and (back := state.taken_back(decision.seat)):
            state.take_back(decision.seat, back)
        elif step == 21:
            state.rewind(state.history.choices()[-5])
        else:
            state.choose(decision.seat, rng.choice(decision.options))
        state.settle()
        fresh = Page(server, "0").follow(state)
        whole += len("".join(fresh.lines))
        assert page.follow(state).lines == fresh.lines
        assert page.log == fresh.log
    assert page.received < whole / 2


def test_a_log_stays_right_through_undos_and_what_other_processes_store(server):
    match = long_match(400)
    seats = [Seat(key=str(seat)) for seat in range(2)]
    state = TableState.new("table", match, Seating(seats=seats, host="host", started=True))
    changes = [state.settle()]
    follower = TableState.stored("table", json.dumps(state.header), changes)
    page, rng = Page(server, "0").follow(state), Random(1)
    assert (len(page.log), page.first) == (LOG_LINES, len(state.log(0)) - LOG_LINES)
    for back in (0, 0, 2, 0, 250, 0, 0, 0, 1, 0):
        if back:
            state.note("Going back.")
            state.rewind(state.history.choices()[-back])
        else:
            state.choose(state.pending[0].seat, rng.choice(state.pending[0].options))
        changes.append(state.settle())
        follower.follow(changes[-1:])
        loaded = TableState.stored("table", json.dumps(state.header), changes)
        for each in (state, follower):
            assert (each.log(0), each.match.record()) == (loaded.log(0), loaded.match.record())
            assert [each.match.can_take_back(seat) for seat in (0, 1)] == [
                loaded.match.can_take_back(seat) for seat in (0, 1)
            ]
        page.follow(state)
        assert page.first + len(page.log) == len(state.log(0))
    fresh = Page(server, "0").follow(state)
    for each in (page, fresh):
        while each.first:
            each.feed.send_earlier()
            each.follow(state)
    assert page.log == fresh.log
    assert len(page.log) == len(state.log(0))


def test_a_shared_screen_builds_no_seats_drawing_on_anothers(server):
    seats = [Seat(key="screen") for _ in range(2)]
    state = TableState.new(
        "table", parlour.new("dominion"), Seating(seats=seats, host="screen", started=True)
    )
    feed = HtmlFeed("screen", server.registry, "", patches=True)
    for seat in (None, 0, None, 1, 0):
        feed.show(seat)
        assert {"stage", "patch"} & set(feed.next(state)) == {"stage"}


def test_a_browser_follows_by_patches_and_fetches_the_rest_of_the_log(server, page, new_page):
    match = long_match(2 * (LOG_LINES // 2) + 100)
    me, rival, _ = seated(server, match)
    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(json.loads(text)))
    )
    page.goto(f"{server.url}/t/{me.table}#{me.token}")
    lines = page.locator(".log li")
    expect(lines).to_have_count(LOG_LINES)
    page.locator(".board [data-option='play treasures']").click()
    expect(page.locator(".board [data-option='play treasures']")).to_have_count(0)
    page.locator("[data-take-back]").click()
    page.locator(".board [data-option='play treasures']").click()
    page.locator(".board [data-option='buy Copper']").click()
    eventually(lambda: rival.state()["decision"])
    rival.move("end actions")
    expect(page.locator(".prompt")).to_contain_text("is buying")
    assert sum("stage" in frame for frame in frames) == 1

    fresh = new_page()
    fresh.goto(f"{server.url}/t/{me.table}#{me.token}")
    expect(fresh.locator(".prompt")).to_contain_text("is buying")
    assert page.locator(".stage").text_content().split() == fresh.locator(".stage").text_content().split()

    earlier = page.get_by_role("button", name="Earlier lines")
    check_accessible(page)
    while earlier.is_visible():
        count = lines.count()
        page.locator(".log").evaluate("log => { log.scrollTop = 0; }")
        expect(lines).not_to_have_count(count)
    assert [line.strip() for line in lines.all_text_contents()][:3] == me.state()["log"][:3]
    expect(lines).to_have_count(len(me.state()["log"]))


def test_a_replay_has_the_end_of_its_log_and_the_rest_on_demand(server, page):
    match = long_match(LOG_LINES + 100)
    me, *_ = seated(server, match)
    me.do("resign")
    page.goto(f"{server.url}/t/{me.table}/replay?at={LOG_LINES + 100}")
    lines = page.locator(".log li")
    expect(lines).to_have_count(LOG_LINES)
    page.get_by_role("button", name="Earlier lines").dispatch_event("click")
    expect(lines).to_have_count(min(2 * LOG_LINES, len(log_of(match, None)) + 1))


def test_the_pages_that_carry_the_pictures_are_packed_for_those_who_ask(server):
    table = server.open(parlour.new("dominion")).url
    for url in (table, f"{server.url}/static/shared.js"):
        packed, bare = WEB.get(url), WEB.get(url, headers={"accept-encoding": "identity"})
        assert packed.text == bare.text
        assert packed.num_bytes_downloaded < bare.num_bytes_downloaded / 2
