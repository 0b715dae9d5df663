"""Learning environments for every game: PettingZoo, Gymnasium and, in `openspiel`, OpenSpiel."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from parlour.envs.extras import needing
from parlour.kernel.bot import Bot

if TYPE_CHECKING:
    from parlour.envs.one_seat import SingleEnv
    from parlour.envs.turns import TurnsEnv

__all__ = ["aec", "policy", "single"]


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


def policy(model: Any, version: int | None = None) -> Bot:
    """A bot that plays a trained policy: a function of observation and mask, or a model with `predict`."""
    with needing("rl"):
        from parlour.envs.learner import PolicyBot
    return PolicyBot(model, version)
