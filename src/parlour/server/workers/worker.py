"""One worker process as the server sees it, with the thread that talks to it."""

from collections.abc import Callable
from multiprocessing import get_context
from multiprocessing.process import BaseProcess
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from traceback import format_exc
from typing import Any

from parlour.kernel.errors import ParlourError
from parlour.server.workers import inside
from parlour.server.workers.job import Job, JobFailed, JobLate

# Never forked: a fork would hold the server's port, its database's lock and every table's secrets.
_PROCESSES = get_context("spawn")
_STARTING_SECONDS = 120
_IDLE_SECONDS = 1800
_GLANCE_SECONDS = 0.1

Finish = Callable[["Worker", Any, ParlourError | None], object]


class Worker:
    """It starts a process when it needs one, and so replaces one that has died, hung or been let go."""

    def __init__(self, name: str, niceness: int, finish: Finish) -> None:
        self.job: Job[Any] | None = None
        self._niceness = niceness
        self._finish = finish
        self._running: tuple[BaseProcess, inside.Line] | None = None
        self._jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._thread = Thread(target=self._attend, name=name, daemon=True)
        self._thread.start()

    def take(self, job: Job[Any]) -> None:
        self.job, job.queued = job, False
        self._jobs.put(job)

    def close(self) -> None:
        if self.job is not None:
            self.job.cancel()
        self._jobs.put(None)
        if running := self._running:
            running[0].kill()
        self._thread.join()

    def _attend(self) -> None:
        while True:
            try:
                job = self._jobs.get(timeout=_IDLE_SECONDS)
            except Empty:
                self._stop()
                continue
            if job is None:
                self._stop()
                return
            try:
                self._finish(self, self._run(job), None)
            except ParlourError as error:
                self._finish(self, None, error)

    def _run(self, job: Job[Any]) -> Any:
        try:
            kind, value = self._exchange(job)
        except (EOFError, ConnectionError):
            raise JobFailed(f"Its process ended with the code {self._stop(patience=1)}.") from None
        except Exception as error:
            self._stop()
            raise (error if isinstance(error, ParlourError) else JobFailed(format_exc())) from None
        if kind == inside.DONE:
            return value
        raise ParlourError(value) if kind == inside.REFUSED else JobFailed(value)

    def _exchange(self, job: Job[Any]) -> tuple[int, Any]:
        line = self._line()
        line.send((*job.call, job.seconds))
        allowed, since = float(_STARTING_SECONDS), monotonic()
        while not job.future.cancelled() and monotonic() - since < allowed:
            if not line.poll(_GLANCE_SECONDS):
                continue
            kind, value = line.recv()
            if kind == inside.BEGUN:
                allowed, since = job.seconds, monotonic()
            elif kind == inside.PROGRESS:
                job.progress = value
            elif kind == inside.QUESTION:
                line.send(job.supplies[value]())
            else:
                return kind, value
        raise JobLate(allowed)

    def _line(self) -> inside.Line:
        if self._running is None or not self._running[0].is_alive():
            self._stop()
            ours, theirs = _PROCESSES.Pipe()
            with theirs:
                process = _PROCESSES.Process(target=inside.serve, args=(theirs, self._niceness), daemon=True)
                process.start()
            self._running = process, ours
        return self._running[1]

    def _stop(self, patience: float = 0) -> int | None:
        """End the process, if there is one, and return its exit code."""
        if self._running is None:
            return None
        (process, line), self._running = self._running, None
        process.join(patience)
        process.kill()
        process.join()
        line.close()
        return process.exitcode
