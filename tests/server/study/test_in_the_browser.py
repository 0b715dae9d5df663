"""The studies' pages, reached and used as a player does."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import check_accessible
from tests.server.study.support import PATIENCE, a_missed_win

SLOW = {"timeout": 1000 * PATIENCE}
DRAFT = json.loads((Path(__file__).parent / "fixtures/draft-version-1.json").read_text())


@pytest.fixture
def page(new_page, server):
    server.app.state.studies._starts._buckets.clear()
    page = new_page()
    page.set_default_timeout(1000 * PATIENCE / 3)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_rules(page, *cards):
    expect(page.locator("[aria-busy=false] .study-rule b")).to_have_text(cards, **SLOW)


def test_a_strategy_is_built_with_buttons_kept_run_and_played(page, server):
    page.goto(f"{server.url}/new/dominion")
    page.get_by_role("link", name="Write a strategy").click()
    expect_rules(page, "Province", "Duchy", "Gold", "Smithy", "Silver")
    page.get_by_role("button", name="Remove Duchy").dblclick()
    expect_rules(page, "Province", "Gold", "Smithy", "Silver")
    press(page, "Add a rule")
    page.select_option("#card", "Witch")
    page.get_by_label("What to look at").select_option("owned(X)")
    press(page, "Add it")
    expect_rules(page, "Province", "Gold", "Smithy", "Witch", "Silver")
    press(page, "Move Witch up")
    expect_rules(page, "Province", "Gold", "Witch", "Smithy", "Silver")
    expect(page.locator("#kingdom").get_by_role("img", name="Witch")).to_be_visible()

    sound = page.input_value("#text")
    page.fill("#text", sound.replace('"Gold"', '"Gould"'))
    page.reload()
    expect(page.locator("#lines .mistake")).to_have_text('"Gould",', **SLOW)
    expect(page.locator("#findings")).to_contain_text("Did you mean 'Gold'?")
    page.fill("#text", sound)

    page.select_option("#bot", "idle")
    page.select_option("#games", "20000")
    page.get_by_role("button", name="Run the games").dblclick()
    expect(page.locator(".study-score")).to_contain_text("It beats idle", **SLOW)
    press(page, "Stop")
    page.get_by_role("button", name="Run the games").wait_for()
    assert page.locator(".study-chart").count() == 3
    check_accessible(page)
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.reload()
    page.get_by_text("A sample game").click()
    press(page, "Watch it on the table")
    page.wait_for_selector(".replaying .board")
    page.go_back()
    press(page, "Play against it")
    expect(page.locator(".board")).to_contain_text("My strategy", **SLOW)


def test_a_stored_draft_opens_whole_and_nothing_overwrites_it(page, server):
    page.goto(server.url)
    page.evaluate("(draft) => localStorage.setItem('parlour.strategy.a', draft)", json.dumps(DRAFT))
    page.goto(f"{server.url}/study/dominion/strategy")
    expect_rules(page, "Province", "Gold", "Witch")
    expect(page.locator("#kingdom").get_by_role("img", name="Gardens")).to_be_visible()
    press(page, "Rewrite the text so")
    expect(page.get_by_role("button", name="Remove Gold")).to_be_enabled(**SLOW)
    press(page, "Undo")
    file = {"name": "a.toml", "mimeType": "text/plain", "buffer": 'buy = ["Moat"]\r\n'.encode("utf-16")}
    page.set_input_files("#file", file)
    expect_rules(page, "Moat")
    assert json.loads(page.evaluate("localStorage.getItem('parlour.strategy.a')")) == DRAFT


def test_the_picker_leads_to_the_study_of_its_kingdom(page, server):
    page.goto(f"{server.url}/new/dominion")
    page.get_by_label("Kingdom", exact=True).select_option("size-distortion")
    page.get_by_role("link", name="Study this kingdom").click()
    expect(page.locator(".study-kingdom").get_by_role("img", name="Gardens")).to_be_visible(**SLOW)
    press(page, "Change the kingdom")
    expect(page.get_by_role("group", name="Chosen cards")).to_contain_text("Gardens")


def test_a_replay_is_analysed_from_the_eyes_of_the_seat_that_moved(page, server):
    page.goto(server.open(a_missed_win()).url + "/replay")
    press(page, "Analyse this move")
    expect(page.locator(".study-win li").first).to_have_text("Play Remodel", **SLOW)
    expect(page.locator("#eyes")).to_have_value("0")
    check_accessible(page)
    press(page, "One move on")
    expect(page.locator(".study-options")).to_have_count(0)


def test_the_editor_tests_its_open_set(page, server):
    page.goto(f"{server.url}/box/village-in-a-box")
    press(page, "Start a set")
    page.locator(".entry .stepper button:last-child").first.click()
    page.get_by_role("link", name="Test my changes").click()
    expect(page.locator(".study-changes")).to_contain_text("Field: copies is 14, was 13", **SLOW)
    press(page, "Stop")
    page.get_by_role("button", name="Test my changes").wait_for()
    check_accessible(page)
