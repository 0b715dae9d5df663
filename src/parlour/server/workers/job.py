"""A piece of work for another process, and how it can go wrong."""

import asyncio
from collections.abc import Callable, Generator, Hashable, Mapping
from typing import Any, Generic, TypeVar

from parlour.server.errors import Refusal

T = TypeVar("T")
Supplies = Mapping[str, Callable[[], object]]


class JobFailed(Refusal):
    """The job raised an exception, or its worker died. `cause` is for the host's log alone."""

    status = 503

    def __init__(self, cause: str, message: str = "The server failed to work that out. Try again.") -> None:
        super().__init__(message)
        self.cause = cause


class JobLate(JobFailed):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"It took over {seconds:g} s.", "That took the server too long. Try again.")


class Job(Generic[T]):
    """Await it for its result. Cancelling whoever awaits it cancels the job too."""

    def __init__(self, call: tuple[object, ...], seconds: float, home: Hashable, supplies: Supplies) -> None:
        self.call = call
        self.seconds = seconds
        self.home = home
        self.supplies = supplies
        self.future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self.queued = True
        """Whether it still waits for a worker."""
        self.progress: Any = None
        """What it last passed to `report`."""

    def __await__(self) -> Generator[Any, None, T]:
        return self.future.__await__()

    def cancel(self) -> None:
        """Take it out of the queue or, if it is under way, kill its worker."""
        self.future.cancel()
