"""One server for an SQLite file. Two could not hear of each other's moves, as they do through PostgreSQL."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from os import getpid
from pathlib import Path

from filelock import FileLock, Timeout

from parlour.kernel.errors import ParlourError
from parlour.server.storage.database import file_of, url_of


@contextmanager
def sole_server(address: str) -> Iterator[Callable[[str], None]]:
    """Hold the database, or say who does. Gives a function with which to tell later comers where we serve.

    The system lets go of the lock however the process ends, so a crash leaves nothing to clear away.
    """
    file = file_of(url_of(address))
    if file is None:
        yield lambda url: None
        return
    real = file.resolve()
    lock, notice = FileLock(f"{real}.lock", mode=0o600), Path(f"{real}.server")

    def announce(url: str) -> None:
        with suppress(OSError):
            notice.write_text(f"at {url} (process {getpid()})", encoding="utf-8")

    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
        notice.unlink(missing_ok=True)
    except Timeout:
        where = "and is just starting"
        with suppress(OSError):
            where = notice.read_text(encoding="utf-8", errors="replace") or where
        raise ParlourError(
            f"Another Parlour is serving {file}, {where}. Use that one, or give this one its own --database."
        ) from None
    except OSError as error:
        raise ParlourError(f"Cannot open the database {file}: {str(error.strerror).lower()}.") from None
    try:
        yield announce
    finally:
        with suppress(OSError):
            notice.unlink()
        lock.release()
