"""`parlour backup`."""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.messages import harmless
from parlour.cli.serve import Database


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make. It must not exist yet.")],
    database: Database = None,
) -> None:
    """Copy a server's SQLite database, even while it runs."""
    from parlour.server.storage.backup import back_up
    from parlour.server.storage.database import default_database

    back_up(database or default_database(), file.expanduser())
    print(harmless(f"Copied to {file}. It holds every hand and seed, so keep it private."))
