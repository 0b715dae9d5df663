"""A copy of an SQLite database as it stood at one moment. Its server goes on writing meanwhile."""

import os
from contextlib import ExitStack
from pathlib import Path
from secrets import token_hex

from sqlalchemy.exc import DBAPIError

from parlour.kernel.errors import ParlourError
from parlour.server.storage.database import cause_of, connect, file_of, url_of


def back_up(address: str, copy: Path) -> None:
    """Afterwards the copy is whole, or is not there."""
    if file_of(url_of(address)) is None:
        raise ParlourError(
            "This copies only SQLite. For PostgreSQL, run: pg_dump --format=custom --file=FILE NAME"
        )
    if os.path.lexists(copy):
        raise ParlourError(f"{copy} exists already. Give the copy a new name.")
    engine, draft = connect(address, upgrade=False), copy.with_name(f".parlour-{token_hex(6)}.tmp")
    with ExitStack() as afterwards:
        afterwards.callback(engine.dispose)
        try:
            draft.touch(mode=0o600, exist_ok=False)
            afterwards.callback(draft.unlink, missing_ok=True)
            with engine.connect() as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (str(draft.absolute()),))
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(copy)
        except (DBAPIError, OSError) as error:
            cause = getattr(error, "strerror", None) or cause_of(error)
            raise ParlourError(f"Cannot copy the database to {copy}: {cause.lower()}.") from None
