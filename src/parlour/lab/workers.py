"""Spreading any work: over this process, a pool of processes, or a Dask cluster."""

import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from functools import partial
from multiprocessing import active_children, get_context, parent_process
from multiprocessing.process import BaseProcess
from threading import RLock, Thread
from types import ModuleType
from typing import Any, Generic, TypeVar
from warnings import warn

import cloudpickle

from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.registry import register, registered

T = TypeVar("T")

MOST_JOBS = 256
MOST_JOBS_ON_WINDOWS = 61
ATTEMPTS = 4
"""How often a task is tried whose process dies."""

_starting = RLock()


@contextmanager
def spread(jobs: int = 1, cluster: str | None = None) -> Iterator["Workers"]:
    """Workers for the length of a `with` block. Their own failures leave it as a `ParlourError`.

    with spread(jobs, cluster) as workers:
        results = list(workers.map(work, tasks))

    Tasks and results are pickled. Whatever of a user's own code a task refers to is sent with it.
    """
    check_jobs(jobs)
    if cluster:
        from parlour.lab.cluster import Cluster

        workers: Workers = Cluster(cluster)
    else:
        workers = Processes(jobs) if jobs > 1 else Workers()
    with closing(workers):
        try:
            yield workers
        except Exception as error:
            if cause := workers.trouble(error):
                raise ParlourError(cause) from error
            raise


def check_jobs(jobs: int) -> None:
    if not 1 <= jobs <= MOST_JOBS:
        raise ParlourError(f"The number of jobs is {quoted(jobs)}. Choose from 1 to {MOST_JOBS}.")


class Workers:
    """This process alone."""

    def count(self) -> int:
        """How many tasks run at once."""
        return 1

    def capacity(self) -> int:
        """How many tasks to have under way, so that no worker waits."""
        return 1

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(work(*arguments))
        return future

    def begin(self, work: Callable[..., T], *arguments: Any) -> "Task[T]":
        """Like `submit`, for a caller that only waits for the result."""
        return Task(self, work, arguments)

    def map(self, work: Callable[[Any], T], tasks: Iterable[Any]) -> Iterator[T]:
        """Each task's result, in order. Tasks are taken only as workers come free, so they may be endless."""
        under_way: deque[Task[T]] = deque()
        for task in tasks:
            under_way.append(self.begin(work, task))
            while len(under_way) >= self.capacity():
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()

    def trouble(self, error: BaseException) -> str:
        """A sentence for an error that lies with the workers rather than the work; else nothing."""
        if isinstance(error, BrokenProcessPool):
            return "A worker process died again and again. Check that no bot exits or runs out of memory."
        if isinstance(error, CancelledError):
            return "The cluster dropped the work. Check that its scheduler is still running."
        return ""

    def close(self) -> None:
        """Stop at once, dropping what is under way."""


class Task(Generic[T]):
    """Work under way. It is begun again if its process dies, and given up if a cluster has nobody left."""

    def __init__(self, workers: Workers, work: Callable[..., T], arguments: tuple[Any, ...]) -> None:
        self._workers = workers
        self._submit = partial(workers.submit, work, *arguments)
        self._future = self._submit()

    def result(self) -> T:
        attempts = 1
        while True:
            if not wait([self._future], 0.5).done:
                self._workers.count()
            elif attempts < ATTEMPTS and isinstance(self._future.exception(), BrokenProcessPool):
                self._future, attempts = self._submit(), attempts + 1
            else:
                return self._future.result()


class Processes(Workers):
    def __init__(self, jobs: int, method: str | None = None) -> None:
        if sys.platform == "win32" and jobs > MOST_JOBS_ON_WINDOWS:
            warn(f"Windows allows {MOST_JOBS_ON_WINDOWS} jobs, so no more are used.", stacklevel=2)
            jobs = MOST_JOBS_ON_WINDOWS
        self._jobs = jobs
        self._context = get_context(method)
        self._children: set[BaseProcess] = set()
        self._pool = self._fresh_pool()

    def _fresh_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._jobs, self._context, _become_worker)

    def count(self) -> int:
        return self._jobs

    def capacity(self) -> int:
        return 2 * self._jobs

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        forked = self._context.get_start_method() == "fork"
        task = packed(cloudpickle.dumps, work, arguments, with_games=not forked)
        try:
            return self._start(task)
        except BrokenProcessPool:
            self.close()
            self._pool = self._fresh_pool()
            return self._start(task)

    def _start(self, task: bytes) -> Future[Any]:
        if len(self._children) >= self._jobs:
            return self._pool.submit(perform, task)
        # A process that is not forked would run the user's script again, and a script without a guard would
        # start workers without end. So it is shown no script: that one's classes are pickled by value.
        with _starting:
            script, strangers = sys.modules["__main__"], set(active_children())
            if self._context.get_start_method() != "fork":
                sys.modules["__main__"] = ModuleType("__main__")
            try:
                return self._pool.submit(perform, task)
            finally:
                sys.modules["__main__"] = script
                self._children |= set(active_children()) - strangers

    def close(self) -> None:
        for worker in self._children:
            worker.terminate()
        self._children = set()
        self._pool.shutdown()


def packed(
    dumps: Callable[[Any], bytes], work: Callable[..., Any], arguments: tuple[Any, ...], with_games: bool
) -> bytes:
    """A task for `perform`, with the games that only this process knows."""
    try:
        call = dumps((work, arguments))
        # Tasks name their games by id.
        games = [game for game in registered() if with_games and game.id.encode() in call]
        return dumps((games, call))
    except (pickle.PicklingError, TypeError, RuntimeError) as error:
        raise ParlourError(
            f"A bot cannot be sent to other processes: {error}. Give its class instead, or use one job."
        ) from error


def perform(task: bytes) -> Any:
    games, call = pickle.loads(task)
    known = {game.id for game in registered()}
    for game in games:
        if game.id not in known:
            register(game)
    work, arguments = pickle.loads(call)
    return work(*arguments)


def _become_worker() -> None:
    """Leave Ctrl-C and standard output to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=follow_parent, daemon=True).start()
