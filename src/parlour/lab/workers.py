"""Where batches run: in this process, in a pool of processes, or on a Dask cluster."""

import logging
import os
import signal
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from multiprocessing import active_children, parent_process
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import Any

from parlour.bots.names import is_class
from parlour.kernel.errors import ParlourError, quoted

CONNECTING = 10.0
"""The seconds in which a scheduler must answer."""
PATIENCE = 30
"""The seconds for which a cluster may have no workers."""


class Workers:
    """This process alone."""

    def capacity(self) -> int:
        """How many batches may be under way at once."""
        return 1

    def submit(self, work: Callable[..., Any], *arguments: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(work(*arguments))
        return future

    def close(self) -> None:
        """Stop at once, dropping what is under way."""


class Processes(Workers):
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._strangers = set(active_children())
        self._pool = self._fresh_pool()

    def _fresh_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._jobs, initializer=_become_worker)

    def capacity(self) -> int:
        return 2 * self._jobs

    def submit(self, work: Callable[..., Any], *arguments: Any) -> Future[Any]:
        try:
            return self._pool.submit(work, *arguments)
        except BrokenProcessPool:
            self.close()
            self._pool = self._fresh_pool()
            return self._pool.submit(work, *arguments)

    def close(self) -> None:
        for worker in set(active_children()) - self._strangers:
            worker.terminate()
        self._pool.shutdown()


def _become_worker() -> None:
    """Leave Ctrl-C and standard output to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=follow_parent, daemon=True).start()


class Cluster(Workers):
    def __init__(self, address: str, bots: Iterable[str]) -> None:
        try:
            distributed = import_module("distributed")
        except ImportError:
            raise ParlourError("A cluster needs Dask. Install Parlour with its 'cluster' extra.") from None
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self._client = distributed.Client(address, timeout=CONNECTING, set_as_default=False)
        except Exception:
            raise ParlourError(
                f"No Dask scheduler answers at {quoted(address)}. "
                "Start one with 'dask scheduler', and give the address that it prints."
            ) from None
        self._executor = self._client.get_executor(pure=False)
        self._threads, self._asked, self._manned = 0, 0.0, monotonic()
        for file in _own_modules(bots):
            self._client.upload_file(str(file))

    def capacity(self) -> int:
        now = monotonic()
        if now - self._asked > 1:
            self._threads, self._asked = sum(self._client.nthreads().values()), now
        if self._threads:
            self._manned = now
        elif now - self._manned > PATIENCE:
            raise ParlourError("The cluster has no workers. Start some with 'dask worker ADDRESS'.")
        return 2 * self._threads

    def submit(self, work: Callable[..., Any], *arguments: Any) -> Future[Any]:
        future: Future[Any] = self._executor.submit(work, *arguments)
        return future

    def close(self) -> None:
        self._client.close(timeout=5)


def _own_modules(bots: Iterable[str]) -> set[Path]:
    """The files of users' bots that lie in the current folder, where the workers will not find them."""
    files = (sys.modules[name.partition(":")[0]].__file__ for name in bots if is_class(name))
    return {Path(file) for file in files if file and Path(file).resolve().parent == Path.cwd().resolve()}
