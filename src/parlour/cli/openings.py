"""`parlour openings`."""

import json
from typing import Annotated

from typer import Option

from parlour.cli import options
from parlour.cli.analysis_output import share_cells
from parlour.cli.console import SafeConsole, grid
from parlour.cli.results import Outputs
from parlour.kernel.game import Json
from parlour.lab import opening_ranks


def openings(
    game: options.Game,
    settings: options.Set = None,
    seconds: Annotated[float | None, Option(metavar="N", help="How long to take. The default is 60.")] = None,
    games: Annotated[
        int | None, Option(metavar="N", help="Play this many games instead, so that a seed repeats it.")
    ] = None,
    bots: Annotated[
        list[str] | None, Option(metavar="A,B", help="Who plays on, and its rival. The default is expert.")
    ] = None,
    top: Annotated[int, Option(metavar="N", min=1, help="How many to show for each pair of hands.")] = 10,
    seed: options.Seed = None,
    players: options.Players = None,
    jobs: options.Jobs = 1,
    cluster: options.Cluster = None,
    as_json: options.AsJson = False,
) -> None:
    """Rank the first two purchases of a kingdom, for hands of 4/3 and of 5/2."""
    with Outputs(as_json, False, False, None).progress("%") as progress:
        results = opening_ranks.openings(
            game,
            bots=options.names_in(bots),
            seconds=seconds,
            games=games,
            seed=seed,
            players=players,
            settings=options.settings_in(settings),
            jobs=jobs,
            cluster=cluster,
            progress=progress,
        )
    if as_json:
        print(json.dumps(results, indent=2))
    else:
        _show(results, top)


def _show(results: Json, top: int) -> None:
    console, bots = SafeConsole(), results["bots"]
    console.show(f"Kingdom: {results['settings']['kingdom']}", "bold")
    console.show(f"{results['games']:,} games of {bots[0]} against {bots[-1]}; seed {results['seed']}.")
    for hands in sorted({row["hands"] for row in results["openings"]}):
        rows = [row for row in results["openings"] if row["hands"] == hands]
        table = grid(f"With {hands}", "Win share", "95% interval", "Games")
        for row in rows[:top]:
            table.add_row(" / ".join([*row["cards"], "nothing"][:2]), *share_cells(row), f"{row['games']:,}")
        console.show()
        console.show(table)
        close = sum(row["interval"][1] >= rows[0]["share"] for row in rows[1:])
        console.show(f"Of the other {len(rows) - 1}, {close} may be as good as the first.", "dim")
