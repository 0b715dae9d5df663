"""`parlour tournament`."""

from typing import Annotated

from typer import Option

from parlour import lab
from parlour.cli import options
from parlour.cli.results import Outputs
from parlour.kernel.registry import find_game
from parlour.lab.experiments import default_bots


def tournament(
    game: options.Game,
    bots: options.Bots = None,
    games: Annotated[int, Option(metavar="N", help="How many games each table plays.")] = 200,
    seed: options.Seed = None,
    players: options.Players = None,
    settings: options.Set = None,
    jobs: options.Jobs = 1,
    cluster: options.Cluster = None,
    as_json: options.AsJson = False,
    as_csv: options.AsCsv = False,
    cards: options.Cards = False,
    report: options.Report = None,
) -> None:
    """Let every bot meet every other, and rate them."""
    outputs = Outputs(as_json, as_csv, cards, report)
    with outputs.progress() as progress:
        results = lab.tournament(
            game,
            options.names_in(bots or default_bots(find_game(game))),
            games=games,
            seed=seed,
            players=players,
            settings=options.settings_in(settings),
            timeline=report is not None,
            jobs=jobs,
            cluster=cluster,
            progress=progress,
        )
    outputs.deliver(results)
