"""`parlour optimize`."""

import json
from typing import Annotated

import typer
from typer import Option

from parlour.cli import options
from parlour.cli.messages import complain, harmless
from parlour.cli.results import Outputs
from parlour.kernel.game import Json
from parlour.lab import optimizing


def optimize(
    game: options.Game,
    settings: options.Set = None,
    seconds: Annotated[
        float | None, Option(metavar="N", help="How long to take. The default is 120.")
    ] = None,
    games: Annotated[
        int | None, Option(metavar="N", help="Tune on this many games instead, so that a seed repeats it.")
    ] = None,
    rivals: Annotated[
        list[str] | None, Option(metavar="A,B", help="Strategies to train against too.")
    ] = None,
    seed: options.Seed = None,
    players: options.Players = None,
    jobs: options.Jobs = 1,
    cluster: options.Cluster = None,
    as_json: options.AsJson = False,
) -> None:
    """Evolve a strategy, and print it as a file, with its strength on games that it was not tuned on."""
    with Outputs(as_json, False, False, None).progress("%") as progress:
        results = optimizing.optimize(
            game,
            seconds=seconds,
            games=games,
            seed=seed,
            players=players,
            settings=options.settings_in(settings),
            rivals=options.names_in(rivals),
            jobs=jobs,
            cluster=cluster,
            progress=progress,
        )
    if as_json:
        print(json.dumps(results, indent=2))
    else:
        comments = "".join(f"# {harmless(' '.join(line.split()))}\n" for line in _report(results))
        print(comments, results["found"][0]["strategy"], sep="\n", end="")
    if results["stopped"]:
        complain(f"This is the best so far. {results['stopped']}")
        raise typer.Exit(130)


def _report(results: Json) -> list[str]:
    settings = "; ".join(f"{name} = {value}" for name, value in results["settings"].items())
    lines = [
        f"For {results['players']} players; {settings}; seed {results['seed']}.",
        f"Tuned on {results['games']:,} games in {results['generations']} generations.",
        "Its share of the wins on other deals, with the 95% interval:",
    ]
    for trial in results["trials"]:
        if trial["interval"]:
            low, high = trial["interval"]
            figures = f"{trial['share']:.1%} ({low:.1%} to {high:.1%})"
            lines.append(f"- {figures} in {trial['games']:,} games against {trial['rival']}")
    return lines
