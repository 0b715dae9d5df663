import os
import signal
import socket
from pathlib import Path

import pytest

from parlour import ParlourError
from parlour.lab import simulate, workers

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
    monkeypatch.setattr(workers, "CONNECTING", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(ParlourError, match="No Dask scheduler answers"):
            simulate("dominion", ["random"], cluster=f"tcp://127.0.0.1:{unused.getsockname()[1]}")
