"""Asking a bot in a worker for its choice. The worker is sent only the stretch under way."""

from collections.abc import Hashable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from parlour.bots.names import maker
from parlour.kernel.bot import Bot, BotMaker
from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Game, Json, Setup
from parlour.kernel.hosting import perspective_on, resumed
from parlour.kernel.match import Match, Perspective
from parlour.kernel.records.read import stored_setup
from parlour.server.tables.opponents import read_strategy
from parlour.server.workers.games import GameName
from parlour.server.workers.inside import fetch
from parlour.server.workers.job import Job
from parlour.server.workers.pool import HOMES_KEPT, Pool

if TYPE_CHECKING:
    # A bot's worker starts sooner without the database's libraries.
    from parlour.server.tables.state import TableState


class Mind(NamedTuple):
    """Which bot is to think. A worker keeps it from one choice to the next."""

    home: Hashable
    """The same for as long as it is the same bot in the same seat; `None` for one that is not kept."""
    seed: int
    asked: int = 0
    """How often it has been asked before."""

    def next(self) -> "Mind":
        return self._replace(asked=self.asked + 1)


class Question:
    """A seat's open decision, which stays as it was when the table moves on."""

    def __init__(self, state: "TableState", seat: int) -> None:
        self.perspective = state.match.fork().perspective(seat)
        self._header = state.header
        self._where = GameName.of(state.game), state.id, state.history.stretch(), seat

    def put(self, pool: Pool, source: str, strategy: str | None, mind: Mind, seconds: float) -> Job[str]:
        supplies = {
            "header": lambda: self._header,
            "strategy": lambda: strategy,
            "log": lambda: self.perspective.log,
        }
        return pool.submit(
            _choice, *self._where, source, mind, seconds=seconds, home=mind.home, supplies=supplies
        )


# All below runs in a worker.


class _Kept(NamedTuple):
    answered: int
    bot: Bot
    stretch: list[Json]
    match: Match


_kept: dict[Hashable, _Kept] = {}


class _FarPerspective(Perspective):
    @cached_property
    def log(self) -> list[str]:
        log: list[str] = fetch("log")
        return log


def _choice(*question: Any) -> str:
    try:
        return _choose(*question)
    except ParlourError as error:
        # It is no refusal of a player's, so it belongs in the host's log.
        raise RuntimeError("The bot failed.") from error


def _choose(name: GameName, table: str, stretch: list[Json], seat: int, source: str, mind: Mind) -> str:
    game, kept = name.find(), _kept.pop(mind.home, None)
    # A bot that has missed a choice, which another worker made, would follow a stale plan.
    if kept is not None and kept.answered == mind.asked:
        bot, match = kept.bot, _played_on(kept, stretch)
    else:
        bot, match = _maker(game, source)(mind.seed + mind.asked), None
    match = match or resumed(_setup(table), stretch)
    perspective = perspective_on(match.fork(), seat, _FarPerspective)
    option = bot.choose(perspective)
    if option not in perspective.decision.options:
        raise ValueError(f"The bot chose {option!r:.80}, which is no option.")
    if mind.home is not None:
        _kept[mind.home] = _Kept(mind.asked + 1, bot, stretch, match)
        if len(_kept) > HOMES_KEPT:
            del _kept[next(iter(_kept))]
    return str(option)


def _played_on(kept: _Kept, stretch: list[Json]) -> Match | None:
    """The match that the bot last saw, brought up to date, so that what it worked out there still holds."""
    seen, since = stretch[: len(kept.stretch)], stretch[len(kept.stretch) :]
    if seen != kept.stretch or not all("option" in entry for entry in since):
        return None
    for entry in since:
        kept.match.choose(entry["seat"], entry["option"])
    return kept.match


@lru_cache(maxsize=HOMES_KEPT)
def _setup(table: str) -> Setup:
    return stored_setup(fetch("header"))


def _maker(game: Game[Any], source: str) -> BotMaker:
    text = fetch("strategy")
    return _named(game, source) if text is None else read_strategy(game, text, source)


@lru_cache(maxsize=64)
def _named(game: Game[Any], source: str) -> BotMaker:
    return maker(source, game)
