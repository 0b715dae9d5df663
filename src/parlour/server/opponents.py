"""The bots on offer. A client picks among these names and can name nothing else."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from parlour.bots.names import maker
from parlour.kernel.bot import BotMaker
from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.game import Game
from parlour.kernel.registry import all_games

_LEVELS = {"greedy": "Easy", "heuristic": "Normal", "search": "Hard", "random": "Random"}
_SEARCH_SECONDS = 1.3


class Opponent(NamedTuple):
    name: str
    label: str
    make: BotMaker
    thinks: float
    """Seconds that it may need for a move."""

    @property
    def seat_name(self) -> str:
        return f"{self.label} bot" if self.name in _LEVELS else self.label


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
            listed += [(label.casefold(), label, source) for label, source in self._extra.items()]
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

    def stand_in(self, game: Game[Any], name: str | None = None) -> Opponent:
        """The named bot while it is on offer; otherwise the usual one."""
        offered = self.offered(game)
        return next(offered[each] for each in (name, "heuristic", "greedy", "random") if each in offered)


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
