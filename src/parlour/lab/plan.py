"""What to play, as plain data that another process or machine can act on alone."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike, fspath
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

from parlour.bots.names import BUILT_IN, class_maker, class_named, file_in, is_class, maker, name_of
from parlour.kernel.bot import Bot, BotMaker
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.files import read_bytes
from parlour.kernel.game import Game, Settings, Setup
from parlour.kernel.narration import counted
from parlour.kernel.registry import find_game
from parlour.lab.starts import Start

MOST_GAMES = 10**9
_LARGEST_STRATEGY = 16 * 2**20

Contender: TypeAlias = str | PathLike[str] | Bot | type[Bot]
"""A bot's name, a bot, or a bot's class."""


@dataclass(frozen=True)
class Entrant:
    """A bot's name and, if that is a file's, what the file held when the run began."""

    name: str
    file: bytes | None = None
    part: str = ""
    """The end of the name, which picks among several strategies in the file."""
    own: Any = field(default=None, compare=False)
    """A user's own bot or class. It travels in place of its name."""

    @classmethod
    def named(cls, name: str, game: Game[Any]) -> "Entrant":
        if is_class(name):
            return cls(name, own=class_named(name))
        maker(name, game)
        path = file_in(name)
        # A file that happens to be called `random` does not hide the bot of that name.
        if path is None or name.casefold() in (*BUILT_IN, *game.strategies()):
            return cls(name)
        return cls(name, read_bytes(path, _LARGEST_STRATEGY), name.removeprefix(path))

    def maker(self, game: Game[Any]) -> BotMaker:
        if self.own is not None:
            return class_maker(self.own) if isinstance(self.own, type) else lambda seed: self.own
        path = file_in(self.name)
        if self.file is None or (path is not None and read_bytes(path, _LARGEST_STRATEGY) == self.file):
            return maker(self.name, game)
        # The file has been edited since, or lies on another machine.
        with TemporaryDirectory() as folder:
            copy = Path(folder, Path(self.name.removesuffix(self.part)).name)
            copy.write_bytes(self.file)
            return maker(f"{copy}{self.part}", game)


def entrants_of(bots: Sequence[Contender], game: Game[Any]) -> list[Entrant]:
    """A user's object goes by its `name` or its class's, with a number if another one does too."""
    entrants = [_entrant(bot, game) for bot in bots]
    distinct = list(dict.fromkeys((each.name, id(each.own)) for each in entrants))
    namesakes = Counter(name for name, _ in distinct)
    return [
        replace(each, name=f"{each.name} #{distinct.index((each.name, id(each.own))) + 1}")
        if each.own is not None and namesakes[each.name] > 1
        else each
        for each in entrants
    ]


def _entrant(bot: Contender, game: Game[Any]) -> Entrant:
    if name := fspath(bot) if isinstance(bot, str | PathLike) else name_of(bot):
        return Entrant.named(name, game)
    if not callable(getattr(bot, "choose", None)):
        raise ParlourError(f"{quoted(bot)} is no bot. Give a name, or an object with choose(perspective).")
    name = getattr(bot, "name", None)
    return Entrant(name if isinstance(name, str) and name else _class_of(bot).__name__, own=bot)


def _class_of(bot: object) -> type:
    return bot if isinstance(bot, type) else type(bot)


@dataclass(frozen=True)
class Plan:
    """One table of bots. Each game is fixed by its number, so it does not matter who plays it or when."""

    game: str
    players: int
    settings: str
    """As JSON, components included."""
    entrants: tuple[Entrant, ...]
    seatings: tuple[tuple[int, ...], ...]
    """For each turn of the rotation, the entrant in each seat."""
    seed: int
    traced: int = 0
    """How many of the first games are followed turn by turn."""
    start: Start | None = None
    recorded: bool = False
    """Whether each game's record is wanted."""
    cells: tuple[tuple[str, str, str], ...] = ()
    """Other numbers for cards that are written in code: each is a name, a column and a value."""
    run: str = field(default_factory=token_hex)
    """Keeps a worker from taking this plan for an earlier one, whose bots had the same names."""

    @cached_property
    def period(self) -> int:
        """How many games share a deal: one for each way in which the rotation really differs."""
        return len({tuple(self.entrants[entrant].name for entrant in seating) for seating in self.seatings})

    def match_seed(self, number: int) -> int:
        return self.seed * MOST_GAMES + number // self.period

    def setup(self) -> Setup:
        return Setup(find_game(self.game), self.players, json.loads(self.settings))

    def tuned(self) -> AbstractContextManager[None]:
        """While this lasts, the cards have the plan's numbers."""
        tuning = find_game(self.game).companion("tuning") if self.cells else None
        return tuning.tuned(self.cells) if tuning else nullcontext()

    def changed(self, settings: Settings) -> "Plan":
        """The same games under other values of some settings."""
        setup = Setup(find_game(self.game), self.players, {**json.loads(self.settings), **settings})
        return replace(self, settings=_written(setup))


def deal_kingdom(setup: Setup, entrants: Sequence[Entrant], seed: int, rotate: bool, traced: int = 0) -> Plan:
    """Seat a bot in each seat, or in each team's seats. Too few bots are repeated in order."""
    sides = setup.game.teams(setup.players)
    if len(entrants) > setup.players:
        raise ParlourError(
            f"{len(entrants)} bots do not fit {counted(setup.players, 'seat')}. "
            "Name fewer, or let them all meet with 'parlour tournament'."
        )
    if len(entrants) > len(sides):
        sides = [[seat] for seat in range(setup.players)]
    side_of = {seat: side for side, seats in enumerate(sides) for seat in seats}
    seatings = tuple(
        tuple((side_of[seat] + turn) % len(sides) for seat in range(setup.players))
        for turn in range(len(sides) if rotate else 1)
    )
    seated = tuple(entrants[side % len(entrants)] for side in range(len(sides)))
    return Plan(setup.game.id, setup.players, _written(setup), seated, seatings, seed, traced)


def _written(setup: Setup) -> str:
    return json.dumps(setup.describe()["settings"])
