"""A stranger's first hour: `new-game`, its tests, and `--load`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from parlour import cli
from parlour.kernel import registry

FERRY = Path(__file__).parents[2] / "examples/ferry"


@pytest.fixture(autouse=True)
def apart(tmp_path, monkeypatch):
    """What a test loads is forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(registry.LOAD, "")
    monkeypatch.setattr(sys, "path", list(sys.path))
    before = set(sys.modules)
    yield
    for name in set(sys.modules) - before:
        if str(tmp_path) in str(getattr(sys.modules[name], "__file__", "")):
            del sys.modules[name]


@pytest.mark.browser
def test_a_new_game_passes_its_own_tests():
    assert cli.run(["new-game", "Río's Trade"]) == 0
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-k", "not False"],
        cwd="rios-trade",
        capture_output=True,
        text=True,
    )
    assert "4 passed" in done.stdout, done.stdout


def test_a_new_game_is_swept_in_processes_that_are_not_forked(capsys, monkeypatch):
    from multiprocessing import get_context

    from parlour.lab import workers

    monkeypatch.setattr(workers, "get_context", lambda _: get_context("spawn"))
    cli.run(["new-game", "random"])
    capsys.readouterr()
    run = ["simulate", "random", "--games=4", "--jobs=2", "--sweep=Gold.points=1,9", "--json"]
    assert cli.run(["--load", "random", *run]) == 0
    assert json.loads(capsys.readouterr().out)["edited_cards"] == ["Gold"]
    assert "random" in [game.id for game in registry.all_games()]


@pytest.mark.parametrize("name", ["7 seas", "../up", 'a"b', "Ладья", "dominion", "taken"])
def test_a_name_that_will_not_do_writes_nothing(name):
    Path("taken").mkdir()
    Path("taken/notes.txt").write_text("mine")
    assert cli.run(["new-game", name]) == 2
    assert sorted(map(str, Path().rglob("*"))) == ["taken", str(Path("taken/notes.txt"))]


@pytest.mark.parametrize("path", ["my-boat.py", "boat", "boat/rules.py"])
def test_a_game_is_found_in_a_file_or_a_package(path, capsys):
    source = (FERRY / "ferry/__init__.py").read_text().replace('id = "ferry"', 'id = "boat"')
    Path("my-boat.py").write_text(source + "from parlour.games.troyes import Troyes\n")
    Path("boat").mkdir()
    Path("boat/rules.py").write_text(source)
    Path("boat/__init__.py").write_text("from .rules import Ferry")
    assert cli.run([f"--load={path}", "simulate", "boat", "--games=1", "--bots=random"]) == 0
    assert "Ferry, 2 players" in capsys.readouterr().out


def test_any_group_of_entry_points_is_offered():
    Path("pyproject.toml").write_text('[project.entry-points."parlour.things"]\nhalf = "sets:HALF"')
    Path("sets.py").write_text("from fractions import Fraction\nHALF = Fraction(1, 2)")
    Path("more.py").write_text("from fractions import Fraction\nTHIRD = Fraction(1, 3)")
    registry.load_plugin(".")
    registry.load_plugin("more.py")
    found = registry.offered("parlour.things", sys.modules["more"].Fraction)
    assert {name: str(load()) for name, load in found.items()} == {"half": "1/2", "THIRD": "1/3"}


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("broken.py", "x = 1\ny = z", "NameError: name 'z' is not defined (broken.py, line 2)"),
        ("json.py", "", "another module is called 'json'"),
        ("pyproject.toml", "[project", "is not TOML"),
        ("pyproject.toml", "project = 3", "offers Parlour nothing"),
        ("rules.txt", "", "neither a folder nor a Python file"),
    ],
)
def test_what_cannot_be_loaded_is_refused_in_a_sentence(file, text, message, capsys):
    Path(file).write_text(text)
    assert cli.run(["--load", file, "games"]) == 2
    assert message in capsys.readouterr().err
    assert not os.environ[registry.LOAD]
