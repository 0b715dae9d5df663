"""Finding a strategy by its name or its file."""

import re
from functools import cache, lru_cache
from os.path import expanduser, isfile
from pathlib import Path

from parlour.games.dominion.bots.strategy.model import LARGEST_FILE, Strategy
from parlour.games.dominion.bots.strategy.toml_files import read_toml
from parlour.games.dominion.bots.strategy.xml_files import read_xml
from parlour.games.dominion.components.catalogue import CATALOGUE, key
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.files import read_text


@cache
def shipped() -> dict[str, Strategy]:
    """Our own strategies, by the names under which they play."""
    files = sorted(Path(__file__).with_name("shipped").glob("*.toml"))
    return {file.stem: read_toml(read_text(file, LARGEST_FILE), file.stem) for file in files}


CATALOGUE.on_change(shipped.cache_clear)


def descriptions() -> dict[str, str]:
    return {name: strategy.description for name, strategy in shipped().items()}


def load_strategy(name: str) -> Strategy | None:
    """The strategy with this name or in this file, or `None` if there is neither."""
    if re.fullmatch(r"[\w -]+", name):
        for known, strategy in shipped().items():
            if key(known) == key(name):
                return strategy
    # A '#' may be part of a file's name as well as of a strategy's.
    for end in [len(name), *(place for place, sign in enumerate(name) if sign == "#")]:
        if isfile(expanduser(name[:end])):
            return read_strategy(read_text(name[:end], LARGEST_FILE), name[:end], name[end + 1 :].strip())
    return None


@lru_cache(maxsize=8)
def read_strategy(text: str, source: str, wanted: str = "") -> Strategy:
    """What the text holds decides how it is read, since pasted text is saved under any name."""
    is_toml = re.search(r"^[ \t]*buy[ \t]*=", text, re.IGNORECASE | re.MULTILINE)
    if not is_toml and re.search(r"\A\s*<|<player", text, re.IGNORECASE):
        return read_xml(text, source, wanted)
    strategy = read_toml(text, source)
    if wanted and key(wanted) != key(strategy.name):
        raise ParlourError(f"{source} holds one strategy, {quoted(strategy.name)}. Leave out the name.")
    return strategy


CATALOGUE.on_change(read_strategy.cache_clear)
