"""The inside of a worker process: its loop, and what a job can say to the server."""

import faulthandler
import os
import signal
import sys
from multiprocessing import current_process, parent_process
from threading import Thread
from traceback import format_exc
from typing import Any, Protocol

from parlour.kernel.errors import ParlourError

BEGUN, PROGRESS, QUESTION, DONE, REFUSED, FAILED = range(6)
_GRACE_SECONDS = 5


class Line(Protocol):
    """One end of a `multiprocessing.Pipe`, whose class depends on the platform."""

    def send(self, message: Any, /) -> None: ...
    def recv(self) -> Any: ...
    def poll(self, timeout: float | None, /) -> bool: ...
    def close(self) -> None: ...


_line: Line | None = None


def report(progress: object) -> None:
    """Set the running job's `progress`. Outside a worker, nobody listens."""
    if _line is not None:
        _line.send((PROGRESS, progress))


def fetch(name: str) -> Any:
    """One of the running job's `supplies`: something too costly to send unless it is needed."""
    assert _line is not None, "only a job has supplies"
    _line.send((QUESTION, name))
    return _line.recv()


def serve(line: Line, niceness: int) -> None:
    global _line
    _line = line
    # Ctrl-C reaches every process of the terminal, and is the server's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The server stops its workers as daemons, but a job may start processes of its own.
    current_process().daemon = False
    Thread(target=_die_with_the_server, daemon=True).start()
    while True:
        try:
            work, arguments, seconds = line.recv()
        except (EOFError, ConnectionError):
            return
        except Exception:
            line.send((FAILED, format_exc()))
            continue
        # Only now, so that starting up and importing are not held back.
        if niceness and sys.platform != "win32":
            os.nice(niceness)
            niceness = 0
        line.send((BEGUN, None))
        # A job that never lets go of the interpreter could otherwise outlive a server that was killed.
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True)
        try:
            line.send((DONE, work(*arguments)))
        except ParlourError as error:
            line.send((REFUSED, str(error)))
        except Exception:
            line.send((FAILED, format_exc()))
        faulthandler.cancel_dump_traceback_later()


def _die_with_the_server() -> None:
    server = parent_process()
    assert server is not None
    server.join()
    os._exit(0)
