"""A kingdom's openings and its study, on small budgets; and checking a strategy's text."""

import json

import pytest

from parlour.bots.effort import Effort
from parlour.cli import run
from parlour.games.dominion.optimizer import evolution, plans
from parlour.games.dominion.study.plain_words import _clause
from parlour.kernel.game import Setup
from parlour.kernel.registry import find_game
from parlour.lab.opening_ranks import openings

GAME = find_game("dominion")
STUDY = GAME.companion("study")
DEAR = "Witch, Chapel, Adventurer, Artisan, Altar, Bank, Forge, Expand, Hoard, Nobles"


def test_witch_is_the_best_opening_for_money_and_a_seed_repeats_it(capsys):
    arguments = "openings dominion --bots big-money --games 160 --seed 1 --json --jobs 2 --set"
    assert run([*arguments.split(), f"kingdom={DEAR}"]) == 0
    rows = json.loads(capsys.readouterr().out)["openings"]
    assert (rows[0]["hands"], rows[0]["cards"][0]) == ("5/2", "Witch")
    assert [row["share"] for row in rows] == sorted((row["share"] for row in rows), reverse=True)
    assert all(row["interval"][0] <= row["share"] <= row["interval"][1] for row in rows)
    assert sorted(row["cards"] for row in rows if row["hands"] == "4/3") == [
        ["Chapel", "Chapel"],
        ["Silver", "Chapel"],
        ["Silver", "Silver"],
    ]
    again = openings("dominion", bots=["big-money"], games=160, seed=1, settings={"kingdom": DEAR})
    assert again["openings"] == rows


def test_the_setting_picks_the_hands(capsys):
    arguments = ["--set", f"kingdom={DEAR}", "--set", "opening=3/4", "--games", "1", "--bots", "big-money"]
    assert run(["openings", "dominion", *arguments]) == 0
    printed = capsys.readouterr().out
    assert ("With 4/3" in printed, "Silver / Chapel" in printed, "5/2" in printed) == (True, True, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("troyes", "has no openings"),
        ("team-dominion", "nothing of teams"),
        ("dominion --bots search", "a strategy, the heuristic or the expert"),
        ("dominion --bots idle,idle,idle", "two bots at most"),
    ],
)
def test_a_mistake_gets_a_message(arguments, message, capsys):
    assert run(["openings", *arguments.split()]) == 2
    assert message in capsys.readouterr().err


def test_a_study_has_openings_a_plan_and_the_winning_decks(monkeypatch):
    monkeypatch.setattr(evolution, "_HEATS", ((4, 3),))
    setup = Setup(GAME, 2, {"kingdom": DEAR, "opening": "4/3"})
    found = json.loads(json.dumps(STUDY.kingdom(setup, Effort(playouts=10), 1)))
    assert (len(found["openings"]), found["stopped"]) == (3, False)
    assert any(item.startswith("Witch") for step in found["plan"]["steps"] for item in step["items"])
    assert STUDY.check(GAME, found["plan"]["strategy"], found["settings"])["mistakes"] == []
    held = {row["card"]: row for row in found["decks"]["cards"]}
    assert held["Witch"]["held"] > 0.7
    assert held["Province"]["copies"] > held["Province"]["losers_copies"]


def test_a_study_reports_its_progress_and_stops_when_told():
    parts = []
    effort = Effort(3600, watch=lambda part: parts.append(part) or len(parts) > 2)
    found = STUDY.kingdom(Setup(GAME), effort, 1)
    assert (found["stopped"], found["plan"], found["decks"]) == (True, None, None)
    assert found["openings"]
    assert parts[0] < parts[2]


def test_every_form_of_clause_has_its_words():
    assert len({_clause(plans.Clause(form, 2)) for form in plans.RANGES}) == len(plans.RANGES)


def test_a_text_gets_each_mistake_or_each_warning_at_its_line():
    def lines(text, **settings):
        checked = STUDY.check(GAME, text, settings)
        return [[each["line"] for each in checked[kind]] for kind in ("mistakes", "warnings")]

    assert lines('buy = [\r\n"Smithee",\r\n"Gold if",\r\n]') == [[2, 3], []]
    assert lines('name = "A"\nbuy = [Gold]') == [[2], []]
    assert lines('buy = ["Gold",\n"Witch",\n"Gold if turn > 3"]', kingdom="first-game") == [[], [2, 3]]
    assert lines('<player>\n<buy/>\n<buy name="Gold"/>\n<buy/></player>') == [[2, 4], []]
    assert lines('<player>\n<buy name="Smithee"/>\n<buy name="Which"/></player>') == [[2, 3], []]
    assert lines("") == [[0], []]
    assert "Witch" in STUDY.check(GAME, 'buy = ["Witch"]')["settings"]["kingdom"]
