"""`parlour tables`."""

import json
import sys
from contextlib import closing
from time import time
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.messages import harmless
from parlour.cli.serve import Database
from parlour.components.cells import write_csv
from parlour.kernel.errors import ParlourError
from parlour.kernel.narration import counted

if TYPE_CHECKING:
    from parlour.server.tables.listing import ListedPlayer, ListedTable

_TABLE_COLUMNS = ("id", "game", "status", "created", "changed")
_PLAYER_COLUMNS = ("seat", "name", "kind", "out", "score", "won")


def tables(
    database: Database = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print a row for each seat.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print an object for each table.")] = False,
    prune: Annotated[
        int | None,
        typer.Option(
            min=0, max=36500, metavar="DAYS", help="Delete the tables that ended over this many days ago."
        ),
    ] = None,
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Also prune unfinished tables that are idle that long.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Prune without asking.")] = False,
) -> None:
    """List a server's tables with their players and results, or prune old ones."""
    from parlour.server.storage.database import default_database
    from parlour.server.storage.store import Store
    from parlour.server.tables.listing import OVER, listed_tables

    if as_csv and as_json:
        raise ParlourError("--json and --csv both print the tables. Give one of the two.")
    if prune is None and (unfinished or yes):
        raise ParlourError("--unfinished and --yes go with --prune DAYS.")
    with closing(Store(database or default_database(), upgrade=False)) as store:
        found, cutoff = list(listed_tables(store)), time() - (prune or 0) * 24 * 3600
        if prune is not None:
            old = (each for each in found if each.changed and each.changed.timestamp() <= cutoff)
            found = [each for each in old if unfinished or each.status in OVER]
        if as_json:
            print(json.dumps([each.model_dump(mode="json") for each in found], indent=2))
        elif as_csv or found:
            print(harmless(_csv(found) if as_csv else _lines(found)), end="")
        # What is pruned was printed first, and must have arrived before it is gone.
        sys.stdout.flush()
        if prune is None:
            print(f"{counted(len(found), 'table')}.", file=sys.stderr)
            return
        if found and not yes:
            _ask(len(found))
        deleted = store.delete([each.id for each in found], idle_since=cutoff)
        print(f"Deleted {counted(deleted, 'table')}.", file=sys.stderr)


def _ask(count: int) -> None:
    if not sys.stdin.isatty():
        raise ParlourError(f"Nothing is deleted yet. To delete {counted(count, 'table')}, add --yes.")
    typer.confirm(f"Delete {counted(count, 'table')} for good?", abort=True, err=True)


def _lines(found: "list[ListedTable]") -> str:
    """One line for each table, however narrow the terminal, so that grep finds it whole."""
    width = max(len(each.game) for each in found)
    rows = [("Table", "Game", "Last change", "Status", "Players")]
    for each in found:
        changed = f"{each.changed.astimezone():%Y-%m-%d %H:%M}" if each.changed else ""
        rows.append((each.id, each.game, changed, each.status, ", ".join(map(_player, each.players))))
    return "".join(f"{a:24}  {b:{width}}  {c:16}  {d:9}  {e}".rstrip() + "\n" for a, b, c, d, e in rows)


def _player(player: "ListedPlayer") -> str:
    note = "won" if player.won else {"time": "out of time"}.get(player.out or "", player.out)
    name = "(open)" if player.kind == "open" else player.name
    return name + ("" if player.score is None else f" {player.score}") + (f" ({note})" if note else "")


def _csv(found: "list[ListedTable]") -> str:
    columns = (*_TABLE_COLUMNS, *_PLAYER_COLUMNS)
    rows = [
        {**table, **player}
        for table in (each.model_dump(mode="json") for each in found)
        for player in [{"seat": seat, **each} for seat, each in enumerate(table["players"])] or [{}]
    ]
    cells = (["" if row.get(name) is None else str(row[name]) for name in columns] for row in rows)
    return write_csv([columns, *cells])
