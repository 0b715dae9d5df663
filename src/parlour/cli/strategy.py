"""`parlour strategy`."""

from typing import Annotated

from typer import Argument

from parlour.bots.names import maker, setup_for
from parlour.cli import options
from parlour.cli.lines import harmless
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.registry import find_game


def strategy(
    game: options.Game,
    name: Annotated[str, Argument(metavar="STRATEGY", help="A shipped strategy, FILE or FILE.xml#Name.")],
    settings: options.Set = None,
) -> None:
    """Check a strategy, and print it as TOML that plays the same."""
    rules = find_game(game)
    toml = getattr(maker(name, rules), "toml", None)
    if toml is None:
        raise ParlourError(f"{quoted(name)} is a bot without written rules. Name a strategy or its file.")
    setup_for(rules, [name], None, options.settings_in(settings))
    print(harmless(toml()), end="")
