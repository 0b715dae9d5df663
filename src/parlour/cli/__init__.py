"""The `parlour` command. Each subcommand is the function, or the Typer app, named after its module."""

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from parlour.cli.messages import complain
from parlour.kernel.errors import ParlourError
from parlour.kernel.registry import load_plugin

COMMANDS = (
    "serve",
    "tables",
    "backup",
    "play",
    "simulate",
    "tournament",
    "analyze",
    "openings",
    "optimize",
    "train",
    "strategy",
    "replay",
    "components",
    "games",
    "new-game",
)
MISTAKE = 2


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stdin):
        # A narrow code page or a stray byte should cost a character, not the command.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)


def run(arguments: Sequence[str]) -> int:
    """Run a command line, and give its exit status."""
    paths, arguments = _loads(arguments)
    first = arguments[0] if arguments else "--help"
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: complain(str(message))
            for path in paths:
                load_plugin(path)
            # Only the command in use is imported, which keeps start-up short.
            app = _app([first] if first in COMMANDS else [] if first == "--version" else COMMANDS)
            return app(list(arguments) or [first], prog_name="parlour", standalone_mode=False) or 0
    except typer.TyperException as error:
        command = f"parlour {first}" if first in COMMANDS else "parlour"
        message = error.format_message()
        if first in COMMANDS and "option" in message and "--load" in message:
            message = f"--load goes before the command, as in 'parlour --load PATH {first}'."
        complain(f"{message}{'' if message.endswith(('.', '?')) else '.'} Try '{command} --help'.")
    except ParlourError as error:
        complain(str(error))
    except typer.Abort:
        return 130
    return MISTAKE


def _loads(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """The paths of `--load`, and the other arguments. Loading comes before a command's module is imported."""
    paths, rest = [], list(arguments)
    while rest and rest[0].partition("=")[0] == "--load":
        if "=" in rest[0]:
            paths.append(rest.pop(0).partition("=")[2])
        elif len(rest) > 1:
            paths.append(rest[1])
            del rest[:2]
        else:
            break
    return paths, rest


def _app(commands: Sequence[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(context_settings={"help_option_names": ["--help", "-h"]})(_parlour)
    for name in commands:
        word = name.replace("-", "_")
        command = getattr(import_module(f"parlour.cli.{word}"), word)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from parlour.kernel import asks

        build = "interpreted" if asks.__file__.endswith(".py") else "compiled"
        print(f"parlour {version('parlour')} ({build})")
        raise typer.Exit


def _parlour(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help="Show the version and the build."
        ),
    ] = False,
    load: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PATH",
            help="Use a game or an expansion from this folder or Python file, uninstalled. Repeat for more.",
        ),
    ] = None,
) -> None:
    """Modern tabletop games: play in the browser or the terminal, or let bots play thousands of games."""
