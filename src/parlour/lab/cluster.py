"""Working on a Dask cluster. A user's own code runs there in a process of its own, one for each version."""

import logging
import os
import pickle
import sys
from collections.abc import Callable
from concurrent.futures import Executor, Future
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from multiprocessing import current_process
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import local
from time import monotonic, sleep
from typing import Any, TypeVar

from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.registry import LOAD
from parlour.lab.own_code import OwnCode, Parcel
from parlour.lab.workers import Processes, Workers, packed, perform

T = TypeVar("T")

CONNECTING = 10.0
"""The seconds in which a scheduler must answer."""
PATIENCE = 30
"""The seconds for which a cluster may have no workers."""
_VERSIONS_KEPT = 2
"""By each thread of a worker, so that two users' runs need not take turns at starting up."""


class Cluster(Workers):
    def __init__(self, address: str) -> None:
        try:
            distributed = import_module("distributed")
        except ImportError:
            raise ParlourError("A cluster needs Dask. Install Parlour with its 'cluster' extra.") from None
        self._code = OwnCode()
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self._client = distributed.Client(address, timeout=CONNECTING, set_as_default=False)
        except Exception:
            raise ParlourError(
                f"No Dask scheduler answers at {quoted(address)}. "
                "Start one with 'dask scheduler', and give the address that it prints."
            ) from None
        self._executor: Executor = self._client.get_executor(pure=False)
        self._threads, self._asked = 0, 0.0
        self._sent: dict[str, Any] = {}

    def count(self) -> int:
        """Waits for a worker if there is none."""
        began = monotonic()
        while not self._threads or monotonic() - self._asked > 1:
            self._threads, self._asked = sum(self._client.nthreads().values()), monotonic()
            if not self._threads:
                if self._asked - began > PATIENCE:
                    raise ParlourError("The cluster has no workers. Start some with 'dask worker ADDRESS'.")
                sleep(0.2)
        return self._threads

    def capacity(self) -> int:
        return 2 * self.count()

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        task = packed(self._code.dumps, work, arguments, with_games=True)
        parcel = self._code.parcel()
        if parcel is None:
            return self._executor.submit(perform, task)
        if parcel.digest not in self._sent:
            # As the result of a task it reaches each worker once, and is made again if its holders die.
            self._sent[parcel.digest] = self._client.submit(pickle.loads, pickle.dumps(parcel), pure=False)
        return self._executor.submit(_perform_apart, self._sent[parcel.digest], task)

    def trouble(self, error: BaseException) -> str:
        if isinstance(error, ImportError):
            return f"A worker lacks a module: {error}. Install it, and the same Parlour, on every worker."
        killed = isinstance(error, import_module("distributed").KilledWorker)
        return super().trouble(BrokenProcessPool() if killed else error)

    def close(self) -> None:
        self._client.close(timeout=5)


class _Host:
    """A process that has one parcel's code. The Dask worker imports none of it, so nothing goes stale."""

    def __init__(self, parcel: Parcel) -> None:
        scratch = import_module("distributed").get_worker().local_directory
        self._folder = TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True)
        self._plugins = parcel.plugins
        for name, data in parcel.files.items():
            path = Path(self._folder.name, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        # A daemon may start no process, lest that outlive it. Ours follow their parent.
        current_process().daemon = False
        self._process = Processes(1, "spawn")

    def perform(self, task: bytes) -> Any:
        return self._process.submit(_perform_in, self._folder.name, self._plugins, task).result()

    def close(self) -> None:
        self._process.close()
        self._folder.cleanup()


_thread = local()


def _perform_apart(parcel: Parcel, task: bytes) -> Any:
    hosts: dict[str, _Host] = vars(_thread).setdefault("hosts", {})
    digest = parcel.digest
    hosts[digest] = hosts.pop(digest) if digest in hosts else _Host(parcel)
    if len(hosts) > _VERSIONS_KEPT:
        hosts.pop(next(iter(hosts))).close()
    return hosts[digest].perform(task)


def _perform_in(folder: str, plugins: tuple[str, ...], task: bytes) -> Any:
    if folder not in sys.path:
        sys.path.insert(0, folder)
        os.environ[LOAD] = os.pathsep.join(str(Path(folder, each)) for each in plugins)
    return perform(task)
