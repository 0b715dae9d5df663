"""One writer for all tables: whatever arrives during a commit shares the next one, and its wait for disk."""

import asyncio
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from parlour.server.storage.store import Change, Store


class _Commit(asyncio.Future[bool]):
    def cancel(self, msg: object = None) -> bool:
        """It cannot be called back. A task that is cancelled meanwhile hears so once it is done."""
        return False


class Writer:
    """Its thread takes changes as they come, so that it waits for the disk while the event loop works."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._queue: SimpleQueue[tuple[Change, _Commit] | None] = SimpleQueue()
        self._thread: Thread | None = None

    def append(self, change: Change) -> asyncio.Future[bool]:
        """True once the change is durable; false if another process got there first."""
        written = _Commit()
        self._queue.put((change, written))
        if self._thread is None:
            self._thread = Thread(target=self._drain, args=[written.get_loop()], name="writer", daemon=True)
            self._thread.start()
        return written

    def _drain(self, loop: asyncio.AbstractEventLoop) -> None:
        while True:
            taken = [self._queue.get()]
            taken += [self._queue.get() for _ in range(self._queue.qsize())]
            if batch := [each for each in taken if each]:
                outcome: list[bool] | Exception
                try:
                    outcome = self._store.append([change for change, _ in batch])
                except Exception as error:
                    outcome = error
                # A loop that has closed has nobody to tell.
                with suppress(RuntimeError):
                    loop.call_soon_threadsafe(_tell, [written for _, written in batch], outcome)
            if len(batch) < len(taken):
                return

    async def close(self) -> None:
        if self._thread is not None:
            self._queue.put(None)
            await asyncio.to_thread(self._thread.join)
            self._thread = None


def _tell(commits: list[_Commit], outcome: list[bool] | Exception) -> None:
    for place, written in enumerate(commits):
        if isinstance(outcome, Exception):
            written.set_exception(outcome)
        else:
            written.set_result(outcome[place])
