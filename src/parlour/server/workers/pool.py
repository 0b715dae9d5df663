"""A queue of jobs for a few worker processes."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from parlour.kernel.errors import ParlourError
from parlour.server.workers.job import Job, JobFailed, Supplies
from parlour.server.workers.worker import Worker

T = TypeVar("T")

_log = logging.getLogger(__name__)
HOMES_KEPT = 500


class Pool:
    """Up to `size` processes, started when they are first needed, and `niceness` below the server's priority.

    Jobs with one `home` go to the same worker, where they find what the last one left. If it is busy they
    take another, unless the pool is `loyal`.
    """

    def __init__(self, name: str, size: int, niceness: int = 0, loyal: bool = False) -> None:
        self.name = name
        self._size = size
        self._niceness = niceness
        self._loyal = loyal
        self._workers: list[Worker] = []
        self._queue: deque[Job[Any]] = deque()
        self._homes: dict[Hashable, Worker] = {}
        self._closed = False

    def submit(
        self,
        work: Callable[..., T],
        *arguments: object,
        seconds: float,
        home: Hashable = None,
        supplies: Supplies | None = None,
    ) -> Job[T]:
        """Have a worker call `work`, which must be importable. Its arguments and its result are pickled.

        The `seconds` count from when it begins. The arguments are read, and the `supplies` that it fetches
        are called, later and on another thread. A `ParlourError` comes back as one, with its message; any
        other end is a `JobFailed`.
        """
        job: Job[T] = Job((work, arguments), seconds, home, supplies or {})
        if self._closed:
            job.cancel()
        else:
            self._queue.append(job)
            self._dispatch()
        return job

    def close(self) -> None:
        self._closed = True
        while self._queue:
            self._queue.pop().cancel()
        for worker in self._workers:
            worker.close()

    def _dispatch(self) -> None:
        passed: list[Job[Any]] = []
        while self._queue and (len(self._workers) < self._size or not all(w.job for w in self._workers)):
            job = self._queue.popleft()
            if job.future.cancelled():
                continue
            worker = self._worker_for(job.home)
            if worker.job:
                passed.append(job)
                continue
            if job.home is not None:
                self._homes.pop(job.home, None)
                self._homes[job.home] = worker
                if len(self._homes) > HOMES_KEPT:
                    del self._homes[next(iter(self._homes))]
            worker.take(job)
        self._queue.extendleft(reversed(passed))

    def _worker_for(self, home: Hashable) -> Worker:
        own = self._homes.get(home)
        if own is not None and (self._loyal or not own.job):
            return own
        idle = [worker for worker in self._workers if not worker.job]
        if idle and not self._loyal:
            return idle[0]
        # A loyal pool spreads its homes, since they cannot move later.
        if len(self._workers) == self._size:
            return min(idle, key=Counter(self._homes.values()).__getitem__)
        loop = asyncio.get_running_loop()

        def finish(worker: Worker, result: object, error: ParlourError | None) -> None:
            loop.call_soon_threadsafe(self._finished, worker, result, error)

        self._workers.append(Worker(f"parlour-{self.name}", self._niceness, finish))
        return self._workers[-1]

    def _finished(self, worker: Worker, result: object, error: ParlourError | None) -> None:
        job, worker.job = worker.job, None
        if job is not None and not job.future.done():
            # A job may be kept for its result, which should not keep all that went into it.
            job.call, job.supplies = (), {}
            if isinstance(error, JobFailed):
                _log.error("A job of the %s workers failed. %s", self.name, error.cause)
            if error is None:
                job.future.set_result(result)
            else:
                job.future.set_exception(error)
        self._dispatch()
