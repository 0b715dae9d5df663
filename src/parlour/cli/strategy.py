"""`parlour strategy`."""

import sys
from typing import Annotated, Any

from typer import Argument, Option

from parlour.bots.names import maker
from parlour.cli import options
from parlour.cli.messages import complain, harmless
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.game import Setup
from parlour.kernel.registry import find_game


def strategy(
    game: options.Game,
    name: Annotated[str, Argument(metavar="STRATEGY", help="A shipped strategy, FILE or FILE.xml#Name.")],
    settings: options.Set = None,
    opening: Annotated[
        str | None, Option(metavar="CARD/CARD", help="Make it open with these, if its hands allow.")
    ] = None,
) -> None:
    """Check a strategy, and print it as TOML that plays the same."""
    rules = find_game(game)
    written: Any = maker(name, rules)
    if not hasattr(written, "toml"):
        raise ParlourError(f"{quoted(name)} is a bot without written rules. Name a strategy or its file.")
    written = written if opening is None else written.opened(opening)
    setup = Setup(rules, None, rules.settings_for([written], options.settings_in(settings)))
    for remark in dict.fromkeys(rules.remarks(written, setup)):
        complain(remark)
    print("".join(map(_printable, harmless(written.toml()))), end="")


def _printable(letter: str) -> str:
    """A letter that the output's code page lacks is written as TOML's escape for it, and so is not lost."""
    return letter if letter.encode(sys.stdout.encoding or "utf-8", "ignore") else f"\\U{ord(letter):08x}"
