"""`parlour analyze`."""

import json
import tomllib
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from parlour.cli import options
from parlour.cli.analysis_output import show_analysis
from parlour.cli.console import SafeConsole
from parlour.cli.results import Outputs
from parlour.kernel.errors import ParlourError
from parlour.kernel.files import LARGEST_JSON, read_json, read_text
from parlour.lab import analysis


def analyze(
    file: Annotated[Path, Argument(metavar="FILE", help="A position in JSON or TOML, or a saved match.")],
    at: Annotated[
        int | None, Option(metavar="N", min=0, help="Open a saved match after this many choices.")
    ] = None,
    seat: Annotated[
        int | None, Option(metavar="N", help="Whose options, counting from 0. The default is who is asked.")
    ] = None,
    seconds: Annotated[float | None, Option(metavar="N", help="How long to take. The default is 5.")] = None,
    games: Annotated[
        int | None, Option(metavar="N", help="Take this many playouts instead, so that a seed repeats it.")
    ] = None,
    seed: options.Seed = None,
    as_json: options.AsJson = False,
) -> None:
    """Rank a seat's options from what it knows, and look for a line that wins this turn."""
    source = _read(file)
    with Outputs(as_json, False, False, None).progress("%") as progress:
        results = analysis.analyze(
            source, at=at, seat=seat, seconds=seconds, games=games, seed=seed or 0, progress=progress
        )
    if as_json:
        print(json.dumps(results, indent=2))
    else:
        console = SafeConsole()
        console.show(f"Seat {results['seat']}: {results['prompt']}", "bold")
        show_analysis(console, results)


def _read(file: Path) -> Any:
    text = read_text(file, LARGEST_JSON)
    if file.suffix.casefold() == ".json" or text.lstrip().startswith("{"):
        return read_json(file)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ParlourError(f"{file} is neither JSON nor TOML: {error}.") from None
