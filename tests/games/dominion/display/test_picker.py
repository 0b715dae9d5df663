"""The picker shows what the server reads, and so what Start will deal."""

import html
import re

import httpx
import pytest

import parlour
from parlour.kernel.registry import find_game
from parlour.render import draw_picker

TEN = ["Chapel", "Cellar", "Moat", "Village", "Smithy", "Militia", "Market", "Mine", "Bank", "Witch"]


def read(served, text, **others):
    form = {f"set-{name}": value for name, value in {"kingdom": text, **others}.items()}
    return httpx.post(f"{served.url}/new/dominion/picker/kingdom", data=form).json()["picked"]


def test_a_mistake_is_named_and_the_rest_is_kept(served):
    picked = read(served, ", ".join([*TEN[:9], "Wich", "Shelters"]), opening="wrong")
    assert (picked["chosen"], picked["clauses"]["with"], picked["chance"]) == (TEN[:9], ["Shelters"], False)
    assert "Did you mean 'Witch'" in picked["problem"]


def test_chance_is_spelled_as_the_controls_are(served):
    picked = read(
        served, "Random from seaside, 2nd edition with bank without wharf; no colonies", shelters="on"
    )
    assert picked["clauses"] == {"from": ["Seaside", "edition 2"], "with": [], "without": ["Wharf", "Colony"]}
    assert (picked["chosen"], picked["chance"], picked["problem"]) == (["Bank"], True, "")
    assert "turns Shelters on" in picked["note"]


@pytest.mark.parametrize("edition", ["", ", edition 1", ", edition 2"])
def test_every_set_that_is_offered_can_be_dealt(edition):
    drawn = draw_picker(find_game("dominion"), "kingdom", "kingdom", "random")
    sets = re.findall(r'data-clause="from" value="([^"]+)"', drawn)
    assert len(sets) >= 5
    for name in map(html.unescape, sets):
        view = parlour.new("dominion", kingdom=f"random from {name}{edition}").view(0)
        assert len(view["kingdom"]) == 10 + ("bane" in view)


def test_a_pasted_list_survives_the_next_click_with_its_colonies_and_shelters(page, served):
    page.goto(f"{served.url}/new/dominion")
    page.click("text=Choose the cards yourself")
    page.fill("[data-part=field]", ", ".join(TEN[:9]))
    page.wait_for_selector("[data-part=problem]:has-text('10 cards, not 9')")
    assert page.is_hidden("[data-part=chance]")
    page.click("text=Leave the rest to chance")
    page.wait_for_selector("[data-part=chance]")
    assert page.input_value("[data-part=field]") == f"random with {', '.join(TEN[:9])}"

    numbered = "\n".join(f"{number}. {name}" for number, name in enumerate(TEN, 1))
    page.fill("[data-part=field]", f"{numbered}\nwith Colony/Platinum and Shelters")
    page.click(".dom-catalogue [value=Witch]")
    page.click(".dom-catalogue [value=Wharf]")
    page.wait_for_selector(".dom-chosen [value=Wharf]")
    assert page.input_value("[data-part=field]") == ", ".join([*TEN[:9], "Wharf", "Colony", "Shelters"])
    assert page.is_checked("[data-clause=with][value=Colony]")


def test_events_and_drawn_piles_lie_beside_the_ten(served):
    picked = read(served, "queen-of-tan")
    assert (len(picked["chosen"]), picked["problem"]) == (10, "")
    assert picked["clauses"]["with"] == ["Pathfinding", "Save", "Bane: Coin of the Realm"]
    assert read(served, ", ".join([*TEN[:9], "Young Witch", "Pawn"]))["clauses"]["with"] == ["Bane: Pawn"]


def test_the_picker_takes_events_and_remembers_a_players_sets(page, served):
    page.goto(f"{served.url}/new/dominion")
    page.select_option("[data-part=presets]", "random from all")
    page.wait_for_selector("[data-clause=from][value=Empires]:checked")
    page.select_option("[data-part=presets]", "random")
    page.wait_for_selector(".dom-picker[aria-busy=false]")
    page.check("[data-clause=from][value=Empires]")
    page.click("text=Choose the cards yourself")
    page.select_option("select[aria-label=Type]", "Event")
    page.click(".dom-catalogue [value=Delve]")
    page.wait_for_selector(".dom-beside [value=Delve]")
    assert page.input_value("[data-part=field]") == "random from Empires with Delve"

    page.goto(f"{served.url}/new/dominion")
    page.select_option("[data-part=presets]", label="Ten at random, from your sets")
    assert page.input_value("[data-part=field]") == "random from Empires"
    page.select_option("[data-part=presets]", "random")
    assert page.input_value("[data-part=field]") == "random"
