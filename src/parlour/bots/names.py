"""Finding a bot by name."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from inspect import signature
from os import PathLike, fspath
from os.path import expanduser, isfile
from pathlib import Path
from secrets import randbits
from typing import Any
from warnings import warn

from parlour.bots.chance import RandomBot
from parlour.bots.greedy import GreedyBot
from parlour.bots.search import SearchBot
from parlour.bots.solver import Finisher
from parlour.bots.strategy_files import vet
from parlour.kernel.bot import Bot, BotMaker
from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.game import Game, Settings, Setup
from parlour.kernel.match import Perspective
from parlour.kernel.plugins import fault_in_words
from parlour.kernel.registry import all_games, find_game
from parlour.kernel.text import folded


def _expert(game: Game[Any]) -> BotMaker:
    guide: Any = game.expert()
    return lambda seed: Finisher(guide(seed))


BUILT_IN: dict[str, Callable[[Game[Any]], BotMaker]] = {
    "random": lambda game: RandomBot,
    "greedy": lambda game: GreedyBot,
    "heuristic": lambda game: game.heuristic(),
    "expert": _expert,
    "search": lambda game: partial(SearchBot, game),
}
_BUDGET = re.compile(r"search:(?:([1-9][0-9]{0,8})|([0-9]{0,4}\.?[0-9]{1,4})s)")
_CLASS = re.compile(r"([^\W\d][\w.]*):([^\W\d]\w*)")


def bot(name: str | PathLike[str], seed: int | None = None) -> Bot:
    """A bot: `random`, `greedy`, `heuristic`, `expert`, `search`, a strategy, or `module:Class`.

    `search` thinks for a second, `search:500` for 500 iterations, and `search:0.2s` for that long.
    """
    name = fspath(name).strip()
    seed = randbits(64) if seed is None else int(seed)
    if is_class(name):
        return class_maker(class_named(name))(seed)
    if _built_in(name) is None and file_in(name) is None:
        shipped = [each for game in all_games() for each in game.strategies()]
        if folded(name) not in map(folded, shipped):
            raise _unknown(name, shipped)
    elif _built_in(name) is None:
        vet(name)
    return _AnyGame(name, seed)


def maker(name: str, game: Game[Any]) -> BotMaker:
    """What makes the named bot for one game. A file is read once, here."""
    if built_in := _built_in(name):
        return built_in(game)
    if is_class(name):
        return class_maker(class_named(name))
    strategy = game.strategy(name)
    if strategy is not None:
        return strategy
    if file_in(name):
        raise ParlourError(f"{game.title} does not play strategy files such as {quoted(name)}.")
    raise _unknown(name, game.strategies())


def file_in(name: str) -> str | None:
    """The file that a bot's name points to, as `FILE` or `FILE#part`, if it exists."""
    ends = [len(name), *(place for place, sign in enumerate(name) if sign == "#")]
    return next((name[:end] for end in ends if isfile(expanduser(name[:end]))), None)


def setup_for(game: Game[Any], bots: Sequence[str], players: int | None, given: Settings) -> Setup:
    """The set-up in which these bots can play, with a warning for whatever will not work as they expect."""
    makers = [maker(name, game) for name in dict.fromkeys(bots)]
    setup = Setup(game, players, game.settings_for(makers, given))
    for remark in dict.fromkeys(remark for make in makers for remark in game.remarks(make, setup)):
        warn(remark, stacklevel=2)
    return setup


def is_class(name: str) -> bool:
    """Whether a name is of the form `module:Class`."""
    return bool(_CLASS.fullmatch(name)) and not name.casefold().startswith("search:")


def _built_in(name: str) -> Callable[[Game[Any]], BotMaker] | None:
    if not name.casefold().startswith("search:"):
        return BUILT_IN.get(name.casefold())
    budget = _BUDGET.fullmatch(name.casefold())
    if budget and budget[1]:
        return lambda game: partial(SearchBot, game, iterations=int(budget[1]))
    if budget and float(budget[2]):
        return lambda game: partial(SearchBot, game, seconds=float(budget[2]))
    raise ParlourError(f"{quoted(name)} has no valid budget. Try search:500 for iterations, or search:0.5s.")


class _AnyGame:
    """Finds the real bot for each game when it first sees that game."""

    def __init__(self, name: str, seed: int) -> None:
        self._name = name
        self._seed = seed
        self._bots: dict[str, Bot] = {}

    def choose(self, perspective: Perspective) -> str:
        game = perspective.game
        if game not in self._bots:
            self._bots[game] = maker(self._name, find_game(game))(self._seed)
        return self._bots[game].choose(perspective)

    def __getstate__(self) -> dict[str, Any]:
        """The stronger bots hold cards and plans that cannot be copied, and are made afresh when asked."""
        kept = {game: bot for game, bot in self._bots.items() if isinstance(bot, RandomBot | GreedyBot)}
        return {**vars(self), "_bots": kept}

    def __repr__(self) -> str:
        return f"parlour.bot({self._name!r}, seed={self._seed})"


def name_of(bot: object) -> str | None:
    """The name from which `parlour.bot` made this bot, unless that was a class's."""
    return bot._name if isinstance(bot, _AnyGame) else None


def _unknown(name: str, shipped: Iterable[str]) -> ParlourError:
    if Path(name).suffix:
        return ParlourError(f"There is no strategy file {quoted(name)}.")
    return ParlourError(f"There is no bot {quoted(name)}.{suggestion(name, [*BUILT_IN, *shipped])}")


def class_named(name: str) -> Any:
    """A user's class, from `module:Class`."""
    module, _, attribute = name.partition(":")
    # A console script, unlike `python -m`, does not look in the current folder.
    if "" not in sys.path:
        sys.path.append("")
    try:
        kind = getattr(import_module(module), attribute)
    except Exception as error:
        raise ParlourError(f"Cannot load the bot {name}: {fault_in_words(error)}.") from error
    if not callable(getattr(kind, "choose", None)):
        raise ParlourError(f"{name} is no bot: it needs a method choose(perspective).")
    return kind


def class_maker(kind: Any) -> BotMaker:
    """A user's class gets the seed if its constructor has a parameter of that name."""
    if "seed" in signature(kind).parameters:
        return lambda seed: kind(seed=seed)
    return lambda seed: kind()
