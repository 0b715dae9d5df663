"""An owner corrects the components in the browser."""

import json
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from playwright.sync_api import expect

import parlour
from parlour.components.provenance import sources
from parlour.components.setting import components_of
from parlour.kernel.registry import find_game
from parlour.server import limits
from parlour.server.web.editor.sets import shipped_rows
from tests.browser import check_accessible
from tests.server.support import WEB, entering, from_the_lobby

GAMES = ["troyes", "rurik", "village-in-a-box"]
VERSION_1 = Path(__file__).with_name("fixtures") / "set-version-1.json"

expect.set_options(timeout=20_000)


def started(page, server, game):
    page.goto(f"{server.url}/box/{game}")
    page.get_by_role("button", name="Start a set").click()
    page.wait_for_selector("#editor[aria-busy=false]")


def card(page, name):
    return page.locator(f".entry[aria-label='{name}']")


def checked(server, game="troyes", **changes):
    own = {"version": 1, "game": game, "name": "Mine", "sheets": {}, **changes}
    return WEB.post(f"{server.url}/new/{game}/box/check", json=own)


def loaded(server, game, name, data):
    return WEB.post(f"{server.url}/new/{game}/box/load", files={"files": (name, data)})


def zipped(**members):
    data = BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(f"My box/{name}.csv", text)
    return data.getvalue()


def test_a_corrected_card_is_drawn_kept_downloaded_and_played(server, page, tmp_path):
    started(page, server, "troyes")
    page.get_by_label("Name of the set").fill("<i>Première</i>")
    merchant = card(page, "Merchant")
    merchant.get_by_label("Cost to hire", exact=True).fill("seven")
    expect(merchant).to_contain_text("Cost to hire is 'seven', but should be a whole number.")
    expect(page.get_by_role("button", name="Play with this set")).to_be_disabled()
    expect(page.get_by_role("button", name="Download")).to_be_enabled()
    merchant.get_by_label("Cost to hire", exact=True).fill("7")
    expect(merchant.locator(".tr-hire")).to_have_text("7 coins")
    merchant.get_by_label("Divided by matches my box").check()
    page.reload()
    expect(page.locator("#progress")).to_contain_text("2 of")
    expect(page.locator("#progress")).to_contain_text("1 corrected")

    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    download.value.save_as(tmp_path / "mine.zip")
    match = parlour.new(
        "troyes", components=tmp_path / "mine.zip", position={"round": 1, "activities": ["Merchant"]}
    )
    assert match.view(0)["activities"][2]["hire"] == 7
    assert "owner: hire, divisor;" in match.record()["settings"]["components"]["activities.csv"]

    page.get_by_role("button", name="Play with this set").click()
    expect(page.locator("[data-sets-of] :checked")).to_have_text("<i>Première</i>")
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_selector("#guide-dialog", state="attached")
    expect(page.locator("#set-in-use")).to_contain_text("“<i>Première</i>”")
    page.get_by_role("link", name="Cards", exact=True).click()
    expect(page.locator("li:has(h3:text-is('Merchant'))")).to_contain_text("A tradesman costs 7 deniers")

    page.goto(f"{server.url}/box/troyes")
    page.get_by_label("Load a workbook or CSV files").first.set_input_files(tmp_path / "mine.zip")
    expect(page.locator("#progress")).to_contain_text("2 of")
    expect(page.locator("#progress")).to_contain_text("1 corrected")
    expect(page.get_by_label("Name of the set")).to_have_value("<i>Première</i> 2")


def test_the_checklist_shrinks_and_a_new_name_follows_into_other_cards(server, page):
    started(page, server, "village-in-a-box")
    page.get_by_role("radio", name="Left to check").check()
    card(page, "Hills").get_by_role("button", name="All match my box").click()
    expect(page.locator(".entry")).to_have_count(15)
    card(page, "Field").get_by_label("Name", exact=True).fill("Field + Well")
    page.keyboard.press("Tab")
    expect(card(page, "Field + Well").locator("[data-field=name]")).to_contain_text("Name cannot hold a +")
    card(page, "Field + Well").get_by_label("Name", exact=True).fill("Meadow")
    page.keyboard.press("Tab")
    expect(card(page, "Farm").locator(".needs")).to_contain_text("Meadow")
    expect(page.locator(".problems")).to_be_empty()


@pytest.mark.parametrize("game", GAMES)
def test_the_editor_is_accessible_and_fits_a_phone(server, new_page, game):
    page = new_page(phone=True, color_scheme=("light", "dark")[GAMES.index(game) % 2])
    started(page, server, game)
    page.evaluate("document.querySelectorAll('.entry:nth-child(n + 4)').forEach((each) => each.remove())")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    boxes = [tab.bounding_box() for tab in page.locator("nav > button:visible").all()]
    assert all(box["x"] + box["width"] <= 390 for box in boxes)
    check_accessible(page)
    page.get_by_role("link", name="Your sets").click()
    expect(page.get_by_role("link", name="Open My box")).to_be_visible()
    check_accessible(page)


def test_a_set_of_version_1_opens_and_plays(server, page):
    stored = VERSION_1.read_text(encoding="utf-8")
    page.goto(server.url)
    page.evaluate("(text) => localStorage.setItem('parlour.set.old', text)", stored)
    page.goto(f"{server.url}/box/village-in-a-box#old")
    expect(card(page, "Harbour").locator(".shield")).to_contain_text("4")
    expect(card(page, "Huts")).to_contain_text("Corrected")
    me = entering(
        server, from_the_lobby(server, "village-in-a-box", seat_0="here", seat_1="here", saved_set=stored)
    )
    assert {name: each["points"] for name, each in me.state()["view"]["cards"].items()} == {
        "Field": 0,
        "Huts": 2,
        "Harbour": 4,
    }


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_value_has_a_source_and_a_label(game):
    setting = components_of(find_game(game))
    for sheet in setting.sheets:
        columns = sheet.columns.keys() - {"provenance"}
        assert setting.labels[sheet.file].columns.keys() == columns
        for row in setting.read(None).sheets.rows(sheet):
            assert "unknown" not in {source.kind for source in sources(row.provenance, columns).values()}


def test_a_problem_between_rows_is_shown_at_its_field(server):
    own = json.loads(VERSION_1.read_text(encoding="utf-8"))
    own["sheets"]["cards.csv"][2]["cells"]["requires"] = "Feild"
    (problem,) = checked(server, **own).json()["problems"]
    assert (problem["row"], problem["column"], problem["place"]) == (
        2,
        "requires",
        "Cards, Harbour, Requires",
    )
    assert "Did you mean 'Field'" in problem["cause"]
    refused = from_the_lobby(server, "village-in-a-box", seat_0="here", saved_set=json.dumps(own))
    assert refused.json()["error"].startswith("Seaside needs correcting first. Cards, Harbour")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 2}, "has version 2, and this Parlour reads version 1"),
        ({"sheets": {"../cards.csv": []}}, "unknown sheet"),
        ({"sheets": {"events.csv": [{"cells": {"colour": "red"}}]}}, "unknown column in events.csv"),
        ({"sheets": {"events.csv": [{"cells": {}}] * (limits.SET_ROWS + 1)}}, "at most 200"),
        ({"name": "x" * limits.SET}, "512 KB"),
    ],
)
def test_a_wrong_set_is_refused_with_its_cause(server, changes, cause):
    assert cause in checked(server, **changes).json()["error"]


def test_a_file_with_a_wrong_value_loads_so_that_it_can_be_corrected(server):
    text = "Name;Copies;Points\r\n\r\nField;many;0\r\n=SUM(A1);3,0;1\r\n"
    rows = loaded(server, "village-in-a-box", "Deck (2).csv", text.encode("utf-16")).json()["sheets"][
        "cards.csv"
    ]
    assert [(row["cells"]["copies"], row["origin"]) for row in rows] == [("many", "Field"), ("3", None)]
    rows[0]["cells"]["copies"] = "20"
    own = {"version": 1, "game": "village-in-a-box", "name": "", "sheets": {"cards.csv": rows}}
    assert "\n'=SUM(A1),3" in WEB.post(f"{server.url}/new/village-in-a-box/box/files", json=own).text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK not a zip", "damaged"),
        (zipped(shopping="a,b"), "'shopping.csv' is not one of this game's component files"),
        (zipped(events="," * 50_000_000), "256 KB"),
    ],
    ids=["damaged", "foreign", "swollen"],
)
def test_a_wrong_zip_file_is_refused_with_its_cause(server, data, cause):
    assert cause in loaded(server, "troyes", "box.zip", data).json()["error"]


@pytest.mark.parametrize("game", GAMES)
def test_a_download_loads_as_the_set_that_it_was_however_wrong(server, game):
    setting = components_of(find_game(game))
    sheets = {file: [row.model_dump() for row in rows] for file, rows in shipped_rows(setting).items()}
    for rows in sheets.values():
        if "name" in rows[0]["cells"]:
            first, last = rows[0], rows[-1]
            first["cells"]["name"], last["cells"]["name"] = "Renamed", first["cells"]["name"]
            first["checked"] = last["checked"] = ["name"]
            rows.reverse()
    wrong = next(iter(sheets.values()))[1]
    column = list(wrong["cells"])[1]
    wrong["cells"][column], wrong["checked"] = "lots, or =1", [column]
    own = {"version": 1, "game": game, "name": '=Olga’s; "2nd", box', "sheets": sheets}
    assert checked(server, **own).json()["problems"]
    download = WEB.post(f"{server.url}/new/{game}/box/files", json=own).content
    again = loaded(server, game, "set.zip" if len(sheets) > 1 else "cards.csv", download).json()
    assert again == {"name": own["name"], "sheets": sheets}


def test_a_stored_set_with_a_plus_in_a_name_still_plays(server):
    own = json.loads(VERSION_1.read_text(encoding="utf-8"))
    own["sheets"]["cards.csv"][2]["cells"]["name"] = "Harbour + Pier"
    assert [each["column"] for each in checked(server, **own).json()["problems"]] == ["name"]
    assert "id" in from_the_lobby(server, own["game"], seat_0="here", saved_set=json.dumps(own)).json()


def test_a_game_without_components_has_no_editor(server):
    assert WEB.get(f"{server.url}/box/dominion").status_code == 404
