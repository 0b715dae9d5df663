"""`parlour simulate`."""

from typing import Annotated

from typer import Option

from parlour import lab
from parlour.cli import options
from parlour.cli.results import Outputs


def simulate(
    game: options.Game,
    bots: options.Bots = None,
    games: Annotated[int, Option(metavar="N", help="How many games to play.")] = 1000,
    seed: options.Seed = None,
    players: options.Players = None,
    settings: options.Set = None,
    fixed_seats: Annotated[bool, Option("--fixed-seats", help="Do not rotate the seats.")] = False,
    compare: Annotated[
        str | None, Option(metavar="DIR", help="Play the same deals with these edited components too.")
    ] = None,
    sweep: Annotated[
        str | None,
        Option(
            metavar="NAME=VALUES",
            help="Play the same deals with each value: setting=a,b or Card.column=1..5.",
        ),
    ] = None,
    sample: Annotated[bool, Option("--sample", help="Also show the log of the first game.")] = False,
    jobs: options.Jobs = 1,
    cluster: options.Cluster = None,
    as_json: options.AsJson = False,
    as_csv: options.AsCsv = False,
    cards: options.Cards = False,
    report: options.Report = None,
) -> None:
    """Let bots play many games at one table, and see who and what wins."""
    outputs = Outputs(as_json, as_csv, cards, report)
    with outputs.progress() as progress:
        results = lab.simulate(
            game,
            options.names_in(bots or ["heuristic"]),
            games=games,
            seed=seed,
            players=players,
            settings=options.settings_in(settings),
            fixed_seats=fixed_seats,
            compare=compare,
            sweep=sweep,
            sample=sample,
            timeline=report is not None,
            jobs=jobs,
            cluster=cluster,
            progress=progress,
        )
    outputs.deliver(results)
