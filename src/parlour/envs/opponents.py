"""The bots that an environment seats, in forms that can be copied and pickled whatever a bot is made of."""

import pickle
from collections.abc import Sequence
from os import PathLike, fspath
from typing import Any, TypeAlias

import cloudpickle

from parlour.bots.names import is_class, maker, name_of
from parlour.envs.play import Play, Recorded
from parlour.kernel.bot import Bot, BotMaker
from parlour.kernel.direct_bot import DirectBot, Planner, option_for
from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.registry import find_game
from parlour.kernel.replay import choices_of

Opponents: TypeAlias = str | Bot | Sequence[str | Bot]


class Named:
    """A bot by its name. Each match gets a fresh one."""

    def __init__(self, name: str, game: str) -> None:
        self.name, self._game = name, game
        self.make: BotMaker = maker(name, find_game(game))

    def __deepcopy__(self, memo: object) -> "Named":
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Named, (self.name, self._game)


class Given:
    """A caller's own object, which plays every match that it is drawn for."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    def make(self, seed: int) -> Bot:
        return self.bot

    def __getstate__(self) -> bytes:
        """Policies are often lambdas or closures, which `pickle` alone refuses."""
        return bytes(cloudpickle.dumps(self.bot))

    def __setstate__(self, pickled: bytes) -> None:
        self.bot = pickle.loads(pickled)


Opponent: TypeAlias = Named | Given


def opponent_of(bot: Any, game: str) -> Opponent:
    """What `parlour.bot` made counts as its name, so that the environment's seed fixes its play too."""
    bot = name_of(bot) or bot
    if isinstance(bot, str | PathLike):
        return Named(fspath(bot), game)
    if hasattr(bot, "choose") and not isinstance(bot, type):
        return Given(bot)
    raise ParlourError(f"An opponent is a bot or a bot's name, not {quoted(bot)}.")


def pool_of(opponents: Opponents, game: str) -> list[Opponent]:
    bots = opponents if isinstance(opponents, list | tuple) else [opponents]
    if not bots:
        raise ParlourError("The pool of opponents is empty.")
    return [opponent_of(bot, game) for bot in bots]


class Seated:
    """An opponent in one seat of one match.

    Built-in bots hold cards and plans that cannot be copied. So a copy makes a named bot afresh when it is
    next asked, and lets it live through the match so far, after which it goes on as the original does.
    """

    def __init__(self, opponent: Opponent, seed: int) -> None:
        self._opponent, self._seed = opponent, seed
        self._bot: Any = None
        self._direct = False
        self._asked = False

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_bot": None}

    def choose(self, play: Play) -> str:
        """Its answer to the next question."""
        ask = play.ask
        assert ask is not None
        if self._bot is None:
            self._make(play, ask.seat)
        if self._direct:
            return option_for(ask, self._bot.answer(play.state, ask))
        option: str = self._bot.choose(play.match().perspective(ask.seat))
        if option not in (options := play.decision().options):
            raise ParlourError(
                f"The bot in seat {ask.seat} answered {quoted(option)}, which is not an option now."
                + suggestion(option, options)
            )
        return option

    def _make(self, play: Play, seat: int) -> None:
        opponent = self._opponent
        bot = self._bot = opponent.make(self._seed)
        if isinstance(opponent, Named):
            # Only our own bots are known to read no more of the real state than their seat may.
            trusted = isinstance(bot, DirectBot) and not is_class(opponent.name)
            self._direct = trusted and not isinstance(bot, Planner)
            if self._asked and not _is_timed(opponent.name):
                for past, chooser, _ in choices_of(play.match().record()):
                    if chooser == seat:
                        self.choose(Recorded(past))
        self._asked = True


def _is_timed(name: str) -> bool:
    """A search by the clock never plays alike twice, and would take as long again to catch up."""
    kind, _, budget = name.casefold().partition(":")
    return kind == "search" and not budget.isdigit()
