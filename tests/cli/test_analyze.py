"""`parlour analyze`, and `hint` in a match."""

import json
from pathlib import Path

import pytest

import parlour as api
from parlour.cli import terminal_match

REMODEL = """game = "dominion"
supply = {Province = 1}
seats = [{hand = ["Remodel", "Province", "Smithy"], deck = ["Estate", "Copper"]}, {hand = ["Duchy"]}]
"""
LINE = ["play Remodel", "trash Province", "gain Province", "end turn"]


def played(game, choices):
    match, bot = api.new(game, seed=1), api.bot("heuristic", seed=1)
    while match.pending and choices:
        match.choose(match.pending[0].seat, bot.choose(match.perspective(match.pending[0].seat)))
        choices -= 1
    return match


def test_a_position_gets_its_winning_line(parlour):
    Path("end.toml").write_text(REMODEL)
    results = json.loads(parlour("analyze end.toml --games 6 --json").out)
    assert (results["forced_win"], results["proved"]) == (LINE, True)
    assert results["options"][0] == {"option": LINE[0], "share": 1, "interval": [1, 1], "playouts": 0}
    assert f"This wins this turn: {', '.join(LINE)}." in parlour("analyze end.toml --games 6").out


def test_a_hint_shows_it_and_leaves_the_choice_open(parlour, monkeypatch):
    monkeypatch.setattr(terminal_match, "_HINT_SECONDS", 0.5)
    Path("end.toml").write_text(REMODEL)
    ran = parlour("play --position end.toml --save game.json", typing="hint\n")
    assert "Win share" in ran.out
    assert "play Remodel" in ran.out.split("Win share")[1]
    assert api.load(json.loads(Path("game.json").read_text())).pending[0].options[-1] == "end actions"


@pytest.mark.parametrize("game", ["dominion", "team-dominion", "troyes", "rurik", "village-in-a-box"])
def test_a_moment_of_a_record_has_all_of_its_options_ranked(parlour, game):
    Path("game.json").write_text(json.dumps(played(game, 12).record()))
    asked = played(game, 9).pending[0]
    results = json.loads(parlour(f"analyze game.json --at 9 --seat {asked.seat} --games 1 --json").out)
    assert sorted(row["option"] for row in results["options"]) == sorted(asked.options)
    shares = [row["share"] for row in results["options"]]
    assert shares == sorted(shares, reverse=True)
    assert results["forced_win"] is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("game.json", "This match is over. Give a moment with 'at'"),
        ("game.json --at 99999", "so 'at' cannot be 99999"),
        ("game.json --at 0 --seat 1", "Seat 1 is not asked after 0 choices. It is at "),
        ("game.json --at 0 --seat 7", "seat 7"),
        ("end.toml --at 3", "A position is one moment"),
        ("end.toml --seat 1", "Seat 1 has no decision to make here"),
        ("end.toml --seconds 0", "Choose one above 0"),
        ("bare.json", "which game"),
    ],
)
def test_a_mistake_gets_a_message(parlour, arguments, message):
    Path("game.json").write_text(json.dumps(played("dominion", -1).record()))
    Path("end.toml").write_text(REMODEL)
    Path("bare.json").write_text("{}")
    assert message in parlour(f"analyze {arguments}").mistake()
