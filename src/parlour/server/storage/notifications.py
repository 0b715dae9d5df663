"""Hearing, through PostgreSQL's LISTEN, of the changes that other server processes make."""

import logging
from collections.abc import Callable
from threading import Event, Thread

from parlour.server.storage.database import cause_of
from parlour.server.storage.store import CHANNEL, Store

_log = logging.getLogger(__name__)


class ChangeListener(Thread):
    """Calls `heard`, in this thread, with a table's id; or with `None` when news may have been missed.

    The id of a table that was deleted begins with `store.DELETED`.
    """

    def __init__(self, store: Store, heard: Callable[[str | None], object]) -> None:
        super().__init__(name="parlour-listener", daemon=True)
        self._store = store
        self._heard = heard
        self._closing = Event()

    def run(self) -> None:
        import psycopg

        # SQLAlchemy's way of writing a URL is not libpq's, whose complaint would quote the password.
        engine = self._store.engine
        arguments, options = engine.dialect.create_connect_args(engine.url)
        while not self._closing.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._heard(None)
                    while not self._closing.is_set():
                        for notice in connection.notifies(timeout=0.25):
                            author, _, table = notice.payload.partition(" ")
                            if author != self._store.name:
                                self._heard(table)
            except psycopg.Error as error:
                _log.error("Cannot hear the other servers: %s.", cause_of(error))
                self._closing.wait(1)

    def close(self) -> None:
        self._closing.set()
        self.join()
