"""The bots on offer. A client picks among these names and can name nothing else."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from parlour.bots.names import file_in, maker
from parlour.kernel.bot import BotMaker
from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.files import check_size, decode
from parlour.kernel.game import Game, Setup
from parlour.kernel.registry import all_games
from parlour.server import limits
from parlour.server.tables.seats import Seat, one_line

_LEVELS = {"greedy": "Easy", "heuristic": "Normal", "expert": "Skilled", "search": "Hard", "random": "Random"}
_YIELDING = ("expert", "skilled")
"""A host's own bot may have one of these names, and then takes the place of the level."""
_SEARCH_SECONDS = 1.3
_UPLOAD = "strategy.toml"


class Opponent(NamedTuple):
    name: str
    label: str
    make: BotMaker
    thinks: float
    """Seconds that it may need for a move."""
    strategy: str | None = None
    file: str = ""
    """The name of the file that it was read from."""
    built_in: bool = False
    source: str = ""
    """The name by which a worker finds it; of an uploaded strategy, the part of its text."""
    guest: bool = False
    """Whether it is the host's own."""

    @property
    def seat_name(self) -> str:
        return f"{self.label} bot" if self.built_in else self.label


class Opponents:
    def __init__(self, extra: Mapping[str, str]) -> None:
        self._extra = extra
        self._offered: dict[str, dict[str, Opponent]] = {}
        for label, source in extra.items():
            taken = (name.casefold() for pair in _LEVELS.items() for name in pair)
            if label.casefold() in taken and label.casefold() not in _YIELDING:
                raise ParlourError(f"There is a bot {quoted(label)} already: offer yours under another name.")
            _check_playable(source)

    def offered(self, game: Game[Any]) -> dict[str, Opponent]:
        if game.id not in self._offered:
            listed = [(name, label, name) for name, label in _LEVELS.items()]
            if any(label.casefold() in _YIELDING for label in self._extra):
                listed = [each for each in listed if each[0] not in _YIELDING]
            levels = [name for name, _, _ in listed]
            others = {**{name: name for name in game.strategies()}, **self._extra}
            listed += [(label.casefold(), label, source) for label, source in others.items()]
            found = {}
            for name, label, source in listed:
                # A game may have no heuristic, a bot may lack a library, and a strategy is for one game.
                with suppress(ParlourError, ImportError):
                    thinks = _SEARCH_SECONDS if source.startswith("search") else 0
                    file = PurePath(file_in(source) or "").name
                    make, guest = maker(source, game), label in self._extra
                    found[name] = Opponent(
                        name, label, make, thinks, None, file, name in levels, source, guest
                    )
            self._offered[game.id] = found
        return self._offered[game.id]

    def named(self, game: Game[Any], name: str) -> Opponent:
        offered = self.offered(game)
        for opponent in offered.values():
            if name.strip().casefold() in (opponent.name, opponent.label.casefold()):
                return opponent
        raise ParlourError(f"This server offers no bot {quoted(name)}.{suggestion(name, offered)}")

    def playing(self, game: Game[Any], seat: Seat) -> Opponent:
        """The bot that a seat names."""
        if (text := seat.strategy) is None:
            return self.stand_in(game, seat.bot)
        name = seat.bot or "strategy"
        part = name.partition("#")[2]
        return Opponent(
            name, seat.name, lambda seed: read_strategy(game, text, part)(seed), 0, text, source=part
        )

    def stand_in(self, game: Game[Any], name: str | None = None) -> Opponent:
        """The named bot while it is on offer; otherwise the usual one."""
        offered = self.offered(game)
        return next(offered[each] for each in (name, "heuristic", "greedy", "random") if each in offered)


def remarks_on(occupants: Iterable[Seat | Opponent], setup: Setup) -> list[str]:
    """What a table should be told about how its bots will play in this set-up."""
    lines = (
        _pathless(line, bot.file, bot.label) if bot.file else line
        for bot in occupants
        if isinstance(bot, Opponent)
        for line in setup.game.remarks(bot.make, setup)
    )
    return list(dict.fromkeys(lines))


def uploaded_strategy(game: Game[Any], file: str, data: bytes, part: str = "") -> Opponent:
    """A client's own strategy. `part` names one of several in the file."""
    check_size(len(data), limits.STRATEGY, "The strategy")
    label = one_line(part or PurePath(file).stem)[: limits.NAME].strip()
    # The part is joined to a path, and names match whatever their punctuation.
    part = re.sub(r"[/\\]", " ", part)
    text, name = decode(data), f"strategy#{part}" if part else "strategy"
    return Opponent(name, label or "Strategy", read_strategy(game, text, part), 0, text, _UPLOAD, source=part)


@lru_cache(maxsize=32)
def read_strategy(game: Game[Any], text: str, part: str) -> BotMaker:
    """A game reads a strategy from a file, so the text goes into one whose name is ours."""
    with TemporaryDirectory() as folder:
        path = Path(folder, _UPLOAD)
        path.write_text(text, encoding="utf-8")
        try:
            return maker(f"{path}#{part}" if part else str(path), game)
        except ParlourError as error:
            raise ParlourError(_pathless(str(error), _UPLOAD, "The strategy")) from None


def _pathless(message: str, file: str, label: str) -> str:
    """A message names the file first, and where that lies is the server's own business."""
    _, found, rest = message.partition(file)
    return label + rest.replace(f"'{file}#", "'") if found else message


def _check_playable(source: str) -> None:
    failures = []
    for game in all_games():
        try:
            maker(source, game)
        except ParlourError as error:
            failures.append(error)
        else:
            return
    if failures:
        raise failures[0]
