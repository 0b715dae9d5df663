import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import threading
from importlib import invalidate_caches
from itertools import count, islice
from pathlib import Path
from types import SimpleNamespace

import pytest

from parlour import ParlourError, cli
from parlour.kernel import registry
from parlour.lab import cluster as clusters
from parlour.lab import simulate, workers
from parlour.lab.workers import spread

STRATEGY = 'name = "Mine"\nbuy = ["Province", "Gold", "Smithy if owned(Smithy) < 1", "Silver"]'
DYING = """
import os
from multiprocessing import parent_process

class Once:
    def choose(self, perspective):
        if parent_process() and not os.path.exists("died"):
            open("died", "w").close()
            os._exit(1)
        return perspective.decision.options[-1]

class Always:
    def choose(self, perspective):
        os._exit(1)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    Path("mine.toml").write_text(STRATEGY)
    Path("dying.py").write_text(DYING)


def totals(*arguments, **options):
    return simulate(*arguments, seed=1, timeline=True, **options) | {"seconds": None}


def test_the_same_totals_for_any_number_of_jobs(folder):
    run = ("dominion", ["mine.toml", "heuristic", "mine.toml"])
    options = {"games": 41, "settings": {"kingdom": "first-game"}}
    assert totals(*run, jobs=3, **options) == totals(*run, **options)


def test_a_dead_process_changes_nothing(folder):
    run = ("dominion", ["dying:Once", "mine.toml"])
    assert totals(*run, games=10, jobs=2) == totals(*run, games=10)
    assert Path("died").exists()


def test_a_bot_that_kills_every_process_ends_the_run(folder):
    with pytest.raises(ParlourError, match="died again and again"):
        simulate("dominion", ["dying:Always"], games=10, jobs=2)


@pytest.fixture(scope="module")
def cluster():
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as local:
        yield local


def test_a_cluster_gives_the_same_totals_though_a_worker_is_killed(cluster, folder):
    run, victims = ("dominion", ["mine.toml", "heuristic"]), [cluster.workers[0].pid]
    wanted = totals(*run, games=200)

    def sabotage(done, total):
        if victims and 0 < done < total:
            Path("mine.toml").unlink()
            os.kill(victims.pop(), signal.SIGKILL)

    assert totals(*run, games=200, cluster=cluster.scheduler_address, progress=sabotage) == wanted
    assert not victims


def test_components_and_a_users_bot_are_sent_along(cluster, folder):
    Path("homely.py").write_text("class Bot:\n    def choose(self, seen): return seen.decision.options[-1]")
    run = ("dominion", ["homely:Bot", "mine.toml"])
    assert totals(*run, games=4, cluster=cluster.scheduler_address) == totals(*run, games=4)
    run, options = ("village-in-a-box", ["heuristic"]), {"games": 2, "sweep": "Huts.points=2,9"}
    assert totals(*run, cluster=cluster.scheduler_address, **options) == totals(*run, **options)


def test_no_scheduler(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(clusters, "CONNECTING", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(ParlourError, match="No Dask scheduler answers"):
            simulate("dominion", ["random"], cluster=f"tcp://127.0.0.1:{unused.getsockname()[1]}")


def test_a_cluster_plays_an_edited_bot_as_it_is_now_with_its_siblings(cluster, folder, monkeypatch):
    Path("edited.py").write_text(
        "import tastes\n"
        "class Bot:\n"
        "    def choose(self, seen):\n"
        "        from manners import pick\n"
        "        return pick(seen.decision.options, tastes.PLACE)\n"
    )
    Path("manners.py").write_text("def pick(options, place): return options[place]")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    run, found = ("village-in-a-box", ["edited:Bot", "random"]), []
    for place in (0, -1):
        Path("tastes.py").write_text(f"PLACE = {place}")
        for name in ("edited", "tastes", "manners"):
            sys.modules.pop(name, None)
        invalidate_caches()
        found.append(totals(*run, games=2, cluster=cluster.scheduler_address))
        assert found[-1] == totals(*run, games=2)
    assert found[0] != found[1]
    assert not found[0]["failed"]


def test_a_module_that_the_workers_lack_is_named_and_leaves_the_cluster_whole(cluster, folder):
    Path("site-packages").mkdir()
    Path("site-packages/only_here.py").write_text("")
    sys.path.append(str(Path("site-packages").resolve()))
    Path("needy.py").write_text("import only_here\nclass Bot:\n    def choose(self, seen): pass")
    with pytest.raises(ParlourError, match="A worker lacks a module: No module named 'only_here'"):
        simulate("dominion", ["needy:Bot"], games=2, cluster=cluster.scheduler_address)
    assert totals("dominion", games=2, cluster=cluster.scheduler_address) == totals("dominion", games=2)


SCRIPT = """
import multiprocessing, sys
from parlour import lab

multiprocessing.set_start_method(sys.argv[1])

class Last:
    def choose(self, perspective):
        return perspective.decision.options[-1]

runs = [lab.simulate("dominion", [Last(), "__main__:Last"], games=4, seed=1, jobs=jobs) for jobs in (2, 1)]
print(runs[0]["games"], runs[0]["failed"], runs[0]["bots"] == runs[1]["bots"])
"""


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_a_script_needs_no_guard_where_processes_are_not_forked(method, folder):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"This system cannot {method}.")
    Path("script.py").write_text(SCRIPT)
    done = subprocess.run([sys.executable, "script.py", method], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("4 0 True\n", "")


def test_windows_gets_no_more_jobs_than_it_allows(monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    with pytest.warns(UserWarning, match="Windows allows 61 jobs"), spread(64) as pool:
        assert pool.count() == 61


def test_a_bot_that_cannot_travel_is_refused_in_a_sentence():
    class Locked:
        lock = threading.Lock()

        def choose(self, perspective):
            return perspective.decision.options[-1]

    assert simulate("dominion", [Locked(), "random"], games=1)["failed"] == 0
    with pytest.raises(ParlourError, match="cannot be sent to other processes"):
        simulate("dominion", [Locked(), "random"], games=2, jobs=2)


def test_any_work_is_spread_in_order_and_survives_a_dead_process(folder):
    def square(number):
        if number == 3 and not os.path.exists("died"):
            Path("died").touch()
            os._exit(1)
        return number * number

    with spread(2) as pool:
        assert list(islice(pool.map(square, count()), 7)) == [0, 1, 4, 9, 16, 25, 36]
    assert Path("died").exists()


def test_a_game_that_only_this_process_knows_is_sent_along(cluster):
    from tests.components import market  # noqa: F401

    assert totals("market", games=4, cluster=cluster.scheduler_address) == totals("market", games=4)


def test_a_game_that_is_not_installed_is_sent_along(cluster, folder, monkeypatch):
    monkeypatch.setenv(registry.LOAD, "")
    cli.run(["new-game", "far-away"])
    registry.load_plugin("far-away")
    assert totals("far-away", games=4, cluster=cluster.scheduler_address) == totals("far-away", games=4)
