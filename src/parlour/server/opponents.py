"""The bots on offer. A client picks among these names and can name nothing else."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from parlour.bots.names import maker
from parlour.kernel.bot import BotMaker
from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.files import check_size, decode
from parlour.kernel.game import Game
from parlour.kernel.registry import all_games
from parlour.server import limits
from parlour.server.room import Seat, one_line

_LEVELS = {"greedy": "Easy", "heuristic": "Normal", "search": "Hard", "random": "Random"}
_SEARCH_SECONDS = 1.3


class Opponent(NamedTuple):
    name: str
    label: str
    make: BotMaker
    thinks: float
    """Seconds that it may need for a move."""
    strategy: str | None = None

    @property
    def seat_name(self) -> str:
        return f"{self.label} bot" if self.built_in else self.label

    @property
    def built_in(self) -> bool:
        return self.name in _LEVELS


class Opponents:
    def __init__(self, extra: Mapping[str, str]) -> None:
        self._extra = extra
        self._offered: dict[str, dict[str, Opponent]] = {}
        for label, source in extra.items():
            if label.casefold() in (name.casefold() for pair in _LEVELS.items() for name in pair):
                raise ParlourError(f"There is a bot {quoted(label)} already: offer yours under another name.")
            _check_playable(source)

    def offered(self, game: Game[Any]) -> dict[str, Opponent]:
        if game.id not in self._offered:
            listed = [(name, label, name) for name, label in _LEVELS.items()]
            others = {**{name: name for name in game.strategies()}, **self._extra}
            listed += [(label.casefold(), label, source) for label, source in others.items()]
            found = {}
            for name, label, source in listed:
                # A game may have no heuristic, a bot may lack a library, and a strategy is for one game.
                with suppress(ParlourError, ImportError):
                    thinks = _SEARCH_SECONDS if source.startswith("search") else 0
                    found[name] = Opponent(name, label, maker(source, game), thinks)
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
        return Opponent("strategy", seat.name, lambda seed: _read(game, text)(seed), 0, text)

    def stand_in(self, game: Game[Any], name: str | None = None) -> Opponent:
        """The named bot while it is on offer; otherwise the usual one."""
        offered = self.offered(game)
        return next(offered[each] for each in (name, "heuristic", "greedy", "random") if each in offered)


def uploaded_strategy(game: Game[Any], file: str, data: bytes) -> Opponent:
    check_size(len(data), limits.STRATEGY, "The strategy")
    text, label = decode(data), one_line(PurePath(file).stem)[: limits.NAME]
    return Opponent("strategy", label or "Strategy", _read(game, text), 0, text)


def _read(game: Game[Any], text: str) -> BotMaker:
    """A game reads a strategy from a file, so the text goes into one whose name is ours."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "strategy.toml")
        path.write_text(text, encoding="utf-8")
        try:
            return maker(str(path), game)
        except ParlourError as error:
            raise ParlourError(str(error).replace(str(path), "The strategy")) from None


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
