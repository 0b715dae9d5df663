"""The host's page, the password, a pause and a damaged table, in a browser."""

import json

from playwright.sync_api import expect

import parlour
from tests.browser import check_accessible
from tests.server.background import Background
from tests.server.hosting.support import Host, bids, sql
from tests.server.hosting.test_damage import HARMS, played
from tests.server.support import seated
from tests.server.web.pages.test_table import ASKED, MARKUP, opened, press


def only_refusals(new_page, status):
    """A browser logs each refusal as an error."""
    assert all(f"status of {status}" in each for each in new_page.errors)
    new_page.errors.clear()


def test_the_host_finds_restores_ends_and_deletes(sqlite, new_page):
    with Background(sqlite, password="sesame") as server:
        ann, *_ = bids(server)
        ann.do("rename", name=MARKUP)
        other, *_ = bids(server)
        page, player = new_page(), new_page()
        page.goto(f"{server.url}/host")
        expect(page.get_by_role("alert")).to_contain_text("takes the host's link")
        only_refusals(new_page, 401)
        page.goto(f"{server.url}/host#{Host(server).token}")
        rows = page.locator("#tables > li")
        expect(rows).to_have_count(2)
        assert "#" not in page.url
        check_accessible(page)
        page.get_by_role("searchbox").fill("zoë")
        expect(rows).to_have_count(1)
        expect(rows).to_contain_text(MARKUP)

        def confirm(verb):
            rows.get_by_role("button", name=f"{verb}:").first.dblclick()
            page.mouse.move(0, 0)
            page.get_by_role("dialog").get_by_role("button", name=verb).click()

        confirm("New link")
        expect(page.locator("#new-link")).to_be_visible()
        player.goto(page.input_value("#new-link"))
        player.wait_for_selector(ASKED, state="attached")
        press(page, "Close")
        confirm("End")
        expect(rows).to_contain_text("Abandoned")
        expect(player.locator("#notices")).to_contain_text("no winner")
        confirm("Delete")
        expect(rows).to_have_count(0)
        expect(player.locator("main")).to_contain_text("There is no such table.")
        only_refusals(new_page, 404)
        assert other.get().status_code == 200
        page.close(), player.close()


def test_the_password_is_asked_for_once_and_leads_on_to_the_page(sqlite, new_page):
    with Background(sqlite, password="sesame") as server:
        page = new_page(phone=True)
        page.goto(f"{server.url}/new/bids")
        for guess in ("barley", "sesame"):
            page.get_by_label("Password").fill(guess)
            page.keyboard.press("Enter")
            if guess == "barley":
                expect(page.get_by_role("alert")).to_have_text("That is not the password.")
        page.get_by_label("Clock").select_option(label="1 day a move")
        press(page, "Start the game")
        expect(page.locator("#players time")).to_contain_text("23 h 59 min")
        only_refusals(new_page, 401)
        page.close()


def test_two_people_pause_resume_and_abandon(server, new_page):
    ann, bo, _ = seated(server, parlour.new("dominion", seed=1), clock=600, increment=20)
    one, other = opened(new_page(), ann).page, opened(new_page(phone=True), bo).page
    press(one, "Table")
    expect(one.locator("#menu")).to_contain_text("10 minutes + 20 seconds a move")
    press(one, "Ask to pause")
    press(other, "Pause")
    expect(one.locator("#notices")).to_contain_text("the clocks stand")
    expect(one.locator(".stage [data-option]")).to_have_count(0)
    check_accessible(other)
    press(other, "Resume")
    expect(one.locator("#notices")).to_contain_text("is ready to go on")
    press(one, "Resume")
    one.wait_for_selector(ASKED, state="attached")
    press(other, "Table")
    press(other, "Ask to abandon")
    other.locator("#ask-dialog [value=sure]").click()
    one.mouse.move(0, 0)
    press(one, "Abandon")
    one.locator("#ask-dialog [value=sure]").click()
    expect(one.locator(".stage [data-option]")).to_have_count(0)
    other.get_by_role("link", name="Step through it").click()
    # A worker must start first, which a busy machine is slow to do.
    other.wait_for_selector(".board", timeout=120_000)


def test_a_player_saves_what_is_left_of_a_damaged_table_and_goes_on(sqlite, new_page):
    with Background(sqlite) as server:
        _, bo, _ = played(server)
    sql(sqlite, HARMS["news cut short"], table=bo.table)
    with Background(sqlite) as server:
        page = new_page()
        page.goto(f"{server.url}/t/{bo.table}#{bo.token}")
        with page.expect_download() as download:
            press(page, "Download what you saw")
        assert json.loads(download.value.path().read_bytes())["view"]["hand"] == [5, 6]
        press(page, "Go on from there")
        page.wait_for_selector("[data-option=cash]", state="attached")
        only_refusals(new_page, 410)
        page.close()
