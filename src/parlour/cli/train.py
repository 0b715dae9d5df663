"""`parlour train`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from parlour.cli import options
from parlour.lab import training


def train(
    game: options.Game,
    folder: Annotated[Path, Argument(help="Where the checkpoint and the weights are kept.")],
    games: Annotated[int, Option(metavar="N", help="Stop when so many have been played in all.")] = 500_000,
    seed: Annotated[int, Option(metavar="N", help="The same seed and jobs repeat a run.")] = 1,
    jobs: options.Jobs = 1,
    cluster: options.Cluster = None,
) -> None:
    """Train a game's expert, going on from what the folder holds. Each checkpoint prints a line."""
    for report in training.train(game, folder, games, seed, jobs, cluster):
        print(json.dumps(report), flush=True)
