"""Rows of a batch in a process of their own. Numbers pass through shared memory, and calls through a pipe."""

import pickle
import signal
from multiprocessing import Pipe, Process, connection, current_process, parent_process
from traceback import format_exc
from typing import Any

from parlour.envs.codec import Codec
from parlour.envs.rows import Arrays, Rows
from parlour.kernel.errors import ParlourError

_UNGUARDED = (
    "A process of the batch did not start. Where processes are not forked, each runs your script again, "
    "so put its work under: if __name__ == '__main__':"
)
_STOPPED = "A process of the batch has stopped. Make a new batch."


class Job:
    def __init__(self, rows: Rows, memory: Any, codec: Codec, count: int) -> None:
        self._pipe, far_end = Pipe()
        self._process = Process(target=_serve, args=(far_end, memory, count), daemon=True)
        if current_process().name != "MainProcess" and parent_process() is None:
            # This is such a second run. The parent says so, in place of a traceback from every process.
            raise SystemExit(1)
        self._process.start()
        far_end.close()
        self._send((rows, codec), _UNGUARDED)

    def ready(self) -> None:
        self._receive(_UNGUARDED)

    def ask(self, method: str, arguments: tuple[Any, ...]) -> None:
        self._send((method, arguments), _STOPPED)

    def answer(self) -> list[Any]:
        return self._receive(_STOPPED)

    def _send(self, message: object, failure: str) -> None:
        try:
            self._pipe.send(message)
        except OSError:
            raise ParlourError(failure) from None

    def _receive(self, failure: str) -> list[Any]:
        try:
            answer: list[Any] | Exception = self._pipe.recv()
        except (EOFError, OSError):
            raise ParlourError(failure) from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        self._process.terminate()
        self._process.join()
        self._pipe.close()


def _serve(pipe: Any, memory: Any, count: int) -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    parent, rows = parent_process(), None
    assert parent is not None
    while parent.sentinel not in connection.wait([pipe, parent.sentinel]):
        try:
            message = pipe.recv_bytes()
        except (EOFError, OSError):
            return
        try:
            if rows is None:
                rows, codec = pickle.loads(message)
                rows.attach(Arrays(memory, codec, count, rows.span))
                pipe.send([])
            else:
                method, arguments = pickle.loads(message)
                pipe.send(getattr(rows, method)(*arguments))
        except ParlourError as error:
            pipe.send(error)
        except Exception:
            pipe.send(RuntimeError(f"A process of the batch failed:\n{format_exc()}"))
