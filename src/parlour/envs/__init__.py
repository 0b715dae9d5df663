"""Learning environments for every game: PettingZoo, Gymnasium and, in `openspiel`, OpenSpiel.

Importing this registers them with the first two, as `parlour/dominion-v1` and so on.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from parlour.envs.extras import needing
from parlour.kernel.bot import Bot
from parlour.kernel.errors import ParlourError, quoted

if TYPE_CHECKING:
    from parlour.envs.data import Examples, Records
    from parlour.envs.one_seat import SingleEnv
    from parlour.envs.turns import TurnsEnv
    from parlour.envs.vector import BatchEnv

__all__ = ["aec", "arrays", "batch", "policy", "single"]


def aec(game: str, players: int | None = None, **settings: Any) -> "TurnsEnv":
    """A PettingZoo AEC environment. It takes the game's settings, `reward`, `render_mode` and `version`."""
    with needing("rl"):
        from parlour.envs.turns import TurnsEnv
    return TurnsEnv(game, players, **settings)


def single(
    game: str,
    opponents: str | Bot | Sequence[str | Bot] = "heuristic",
    players: int | None = None,
    **settings: Any,
) -> "SingleEnv":
    """A Gymnasium environment for one seat. Each other seat draws a bot from `opponents` at every reset."""
    with needing("rl"):
        from parlour.envs.one_seat import SingleEnv
    return SingleEnv(game, opponents, players, **settings)


def batch(
    game: str,
    count: int,
    opponents: str | Bot | Sequence[str | Bot] | None = None,
    players: int | None = None,
    **settings: Any,
) -> "BatchEnv":
    """A Gymnasium vector environment of `count` matches, which `jobs=` spreads over processes.

    With `opponents` each row plays one seat, as `single` does. Without, it acts for whichever is to move.
    """
    with needing("rl"):
        from parlour.envs.vector import BatchEnv
    return BatchEnv(game, count, opponents, players, **settings)


def arrays(
    records: "Records", size: int = 1024, *, bot: str | None = None, version: int | None = None
) -> "Iterator[Examples]":
    """Observations, masks, actions and outcomes, up to `size` choices at a time, in constant memory.

    `records` is a folder, a file, a record or a match, or any number of them. `bot` keeps one bot's choices.
    """
    from parlour.envs.data import examples_of

    if not (isinstance(size, int) and size > 0):
        raise ParlourError(f"The size is a whole number of choices from 1, not {quoted(size)}.")
    return examples_of(records, size, bot, version)


def policy(model: Any, version: int | None = None) -> Bot:
    """A bot that plays a trained policy: a function of observation and mask, or a model with `predict`."""
    with needing("rl"):
        from parlour.envs.learner import PolicyBot
    return PolicyBot(model, version)


# OpenSpiel and `arrays` do without the extra that has the registries.
with suppress(ModuleNotFoundError):
    from parlour.envs.registration import register

    register()
