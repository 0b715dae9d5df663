"""Parlour as users install it, used from outside the checkout. These take minutes: `make test-install`."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from parlour.kernel.registry import all_games
from parlour.testing import fingerprint

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
UV = os.environ.get("UV", "uv")


def run(*command, cwd, **environment):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env={**os.environ, **environment}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


def installed(folder, source, *more, **environment):
    """The `bin` folder of a new environment into which pip has installed Parlour."""
    run(UV, "venv", "--seed", "--python", sys.executable, "env", cwd=folder)
    # The locked versions of the dependencies, quickly; pip then builds and installs Parlour itself.
    environment_path = {"UV_PROJECT_ENVIRONMENT": str(folder / "env")}
    sync = ("sync", "--locked", "--inexact", "--no-install-project", "--python", sys.executable)
    run(UV, *sync, *more, cwd=ROOT, **environment_path)
    run(folder / "env/bin/python", "-m", "pip", "install", source, cwd=folder, **environment)
    return folder / "env/bin"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    run(UV, "build", "--sdist", "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.tar.gz"))


@pytest.fixture(scope="module")
def wheel(archive):
    command = (UV, "build", "--wheel", "--python", sys.executable, "--out-dir", archive.parent, archive)
    run(*command, cwd=archive.parent, PARLOUR_BUILD="compiled")
    return next(archive.parent.glob("*.whl"))


@pytest.fixture(scope="module")
def compiled(wheel, tmp_path_factory):
    return installed(tmp_path_factory.mktemp("compiled"), wheel, "--all-extras", "--no-extra=train")


def assert_works(commands, build):
    elsewhere = commands.parent
    assert build in run(commands / "parlour", "--version", cwd=elsewhere)
    simulate = ("simulate", "dominion", "--bots", "heuristic,random", "--games", 4, "--json")
    assert json.loads(run(commands / "parlour", *simulate, cwd=elsewhere))["games"] == 4
    code = (
        "import parlour, parlour.render, sys\n"
        "for game in sys.argv[1:]: assert parlour.render.draw(parlour.new(game), 0)"
    )
    run(commands / "python", "-c", code, *[game.id for game in all_games()], cwd=elsewhere)
    assert "Dominion" in lobby(commands)


def lobby(commands):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [commands / "parlour", "serve", "--port", str(port), "--database", "sqlite:///tables.db"]
    with subprocess.Popen(command, cwd=commands.parent) as server:
        try:
            for _ in range(600):
                with suppress(httpx.ConnectError):
                    return httpx.get(f"http://127.0.0.1:{port}/", trust_env=False, timeout=60).text
                assert server.poll() is None
                time.sleep(0.1)
        finally:
            server.terminate()
    return ""


def test_the_wheel_holds_every_file_of_the_package(wheel):
    files = {path for path in (ROOT / "src/parlour").rglob("*") if path.is_file() and path.suffix != ".pyc"}
    wanted = {path.relative_to(ROOT / "src").as_posix() for path in files}
    assert wanted - set(zipfile.ZipFile(wheel).namelist()) == set()


def test_the_wheel_is_compiled_and_works(compiled):
    assert_works(compiled, "compiled")


def test_the_compiled_build_passes_the_conformance_suite_and_the_rules_tests(compiled):
    tests = ("tests/test_conformance.py", "tests/kernel", "tests/games", "tests/bots")
    run(compiled / "pytest", "-q", "-n", "auto", "-m", "not browser", *tests, cwd=ROOT)


@pytest.mark.parametrize("bot", ["random", "heuristic"])
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_both_builds_play_the_same_games(compiled, game, bot):
    arguments = (game.id, game.players[-1], 11, bot)
    code = f"from parlour.testing import fingerprint; print(fingerprint{arguments})"
    assert run(compiled / "python", "-c", code, cwd=compiled).strip() == fingerprint(*arguments)


def test_the_source_archive_installs_without_a_c_compiler(archive, tmp_path):
    assert_works(installed(tmp_path, archive, "--no-default-groups", CC="no-such-compiler"), "interpreted")


def test_a_git_url_installs_and_one_module_that_fails_to_compile_drops_them_all(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("*.egg-info", "__pycache__"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    # A folder left by an earlier build must not get into this one.
    stale = source / "build/lib/parlour/stale.so"
    stale.parent.mkdir(parents=True)
    stale.touch()
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "Source")):
        run("git", *command, cwd=source)
    # This compiler gets through every module, and fails on the small file that loads one of them.
    compiler = tmp_path / "cc"
    compiler.write_text('#!/bin/sh\ncase "$*" in *kernel/rng.c*) exit 1;; esac\nexec cc "$@" -O0\n')
    compiler.chmod(0o755)
    commands = installed(tmp_path, f"git+{source.as_uri()}", "--no-default-groups", CC=str(compiler))
    assert_works(commands, "interpreted")
    assert list(commands.parent.glob("lib/*/site-packages/parlour*/**/*.so")) == []


def test_an_expansion_from_another_distribution_needs_no_edit_to_parlour(wheel, tmp_path):
    commands = installed(tmp_path, wheel, "--no-default-groups")
    shutil.copytree(ROOT / "examples/harbour", tmp_path / "source")
    run(commands / "pip", "install", tmp_path / "source", cwd=tmp_path)
    kingdom = "random with Pilot, Tide Mill, Wrecker"
    code = f"import parlour.testing as t; t.check_match('dominion', bots=['heuristic'], kingdom={kingdom!r})"
    run(commands / "python", "-c", code, cwd=tmp_path)
    simulate = ("simulate", "dominion", "--set", f"kingdom={kingdom}", "--games", 20, "--seed", 1, "--json")
    results = json.loads(run(commands / "parlour", *simulate, "--sweep", "Tide Mill.cost=2,8", cwd=tmp_path))
    cheap, dear = (each["mean_uses"]["Tide Mill"] for each in results["variants"])
    assert cheap > dear


def test_a_game_from_another_distribution_needs_no_edit_to_parlour(wheel, tmp_path):
    commands = installed(tmp_path, wheel, "--no-default-groups", "--extra", "rl")
    shutil.copytree(ROOT / "examples/ferry", tmp_path / "source")
    run(commands / "pip", "install", tmp_path / "source", cwd=tmp_path)
    run(commands / "python", "-c", "import parlour.testing as t; t.check_game('ferry')", cwd=tmp_path)
    code = "import parlour.envs, pettingzoo.test; pettingzoo.test.api_test(parlour.envs.aec('ferry', 3))"
    run(commands / "python", "-c", code, cwd=tmp_path)
    assert "Ferry" in lobby(commands)
    simulate = ("simulate", "ferry", "--bots", "search:30,random", "--games", 20, "--seed", 1, "--json")
    search, chance = json.loads(run(commands / "parlour", *simulate, cwd=tmp_path))["bots"]
    assert search["wins"] > chance["wins"]
