"""`parlour simulate`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from parlour import lab
from parlour.cli import options
from parlour.cli.results import Outputs
from parlour.kernel.registry import find_game
from parlour.lab.experiments import default_bots


def simulate(
    game: options.Game,
    bots: options.Bots = None,
    games: Annotated[int, Option(metavar="N", help="How many games to play.")] = 1000,
    seed: options.Seed = None,
    players: options.Players = None,
    settings: options.Set = None,
    fixed_seats: Annotated[bool, Option("--fixed-seats", help="Do not rotate the seats.")] = False,
    position: Annotated[
        Path | None, Option(metavar="FILE", help="Play on from this position, or from a record's last.")
    ] = None,
    seat: Annotated[
        int | None, Option(metavar="N", help="With --position: deal afresh all that this seat cannot know.")
    ] = None,
    compare: Annotated[
        str | None, Option(metavar="DIR", help="Play the same deals with these edited components too.")
    ] = None,
    sweep: Annotated[
        list[str] | None,
        Option(
            metavar="NAME=VALUES",
            help="Play the same deals with each value: setting=a,b or Card.column=1..5. Repeat for a grid.",
        ),
    ] = None,
    sample: Annotated[bool, Option("--sample", help="Also show the log of the first game.")] = False,
    save: Annotated[Path | None, Option(metavar="DIR", help="Keep each game here, as a record.")] = None,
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
            options.names_in(bots or default_bots(find_game(game))[:1]),
            games=games,
            seed=seed,
            players=players,
            settings=options.settings_in(settings),
            fixed_seats=fixed_seats,
            position=position,
            seat=seat,
            compare=compare,
            sweep=sweep,
            sample=sample,
            timeline=report is not None,
            save=save,
            jobs=jobs,
            cluster=cluster,
            progress=progress,
        )
    outputs.deliver(results)
