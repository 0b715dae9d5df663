"""`parlour new-game`."""

import keyword
import re
import shlex
import sys
import unicodedata
from importlib.metadata import packages_distributions
from pathlib import Path
from string import Template
from typing import Annotated

from typer import Argument, Option

from parlour.cli.messages import harmless
from parlour.cli.output_files import writing_to
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.game import Game
from parlour.kernel.registry import offered

_SKELETON = Path(__file__).with_name("skeleton")
_NAME = re.compile(r"[^\W\d_][\w '’!?,:&-]{0,39}")
_TAKEN = {"parlour", "src", "tests", "conftest", *keyword.kwlist, *sys.stdlib_module_names}


def new_game(
    name: Annotated[str, Argument(metavar="NAME", help="The game's title, such as 'River Trade'.")],
    folder: Annotated[
        Path | None, Option(metavar="DIR", help="Where to write it. The default is named after the game.")
    ] = None,
) -> None:
    """Write a small working game to build your own from, with a drawn board, secrets and tests."""
    names = _names(name)
    folder = (folder or Path(names["id"])).expanduser()
    with writing_to(folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise ParlourError(f"{folder} exists already. Choose another name, or an empty --folder.")
        for source in sorted(_SKELETON.rglob("*.tmpl")):
            parts = source.relative_to(_SKELETON).with_suffix("").parts
            path = folder.joinpath(*(names["package"] if part == "package" else part for part in parts))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(Template(source.read_text(encoding="utf-8")).substitute(names), encoding="utf-8")
    lines = [
        f"Wrote {names['title']} to {folder}. Its README.md says what each file does. Try:",
        f"  cd {shlex.quote(str(folder))}",
        "  parlour --load . serve",
        f"  parlour --load . simulate {names['id']} --sweep Gold.points=2..5",
    ]
    print(harmless("\n".join(lines)))


def _names(name: str) -> dict[str, str]:
    """What the game is called in each place."""
    name = " ".join(name.split())
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", bare.lower()))
    if not _NAME.fullmatch(name) or not all(map(str.isascii, words)):
        raise ParlourError(
            f"{quoted(name)} cannot name a package. Begin with a letter, and use up to 40 Latin letters, "
            "digits, spaces and hyphens. The title can be changed afterwards."
        )
    game, package = "-".join(words), "_".join(words)
    if game in offered("parlour.games", Game):
        raise ParlourError(f"There is a game {quoted(game)} already. Choose another name.")
    if package in _TAKEN or package in packages_distributions():
        package += "_game"
    return {
        "id": game,
        "package": package,
        "Class": "".join(map(str.capitalize, words)),
        "title": " ".join(words).title() if name in (game, "_".join(words)) else name,
    }
