"""The environments' ids in Gymnasium's and PettingZoo's registries, such as `parlour/dominion-v1`."""

from typing import Any

import gymnasium
import pettingzoo

from parlour.envs.codec import encodings_of
from parlour.envs.vector import BatchEnv
from parlour.kernel.registry import all_games


def vector(num_envs: int, game: str, opponents: Any = "heuristic", **settings: Any) -> BatchEnv:
    """What `gymnasium.make_vec` makes: like `make`, it plays one seat unless `opponents` is `None`."""
    return BatchEnv(game, num_envs, opponents, **settings)


def register() -> None:
    """A higher number in an id would tell the registries that the lower is out of date.

    No later encoding replaces an earlier one, so each game has one id, and the encoding is an argument.
    """
    for game in all_games():
        if encodings_of(game):
            name, arguments = f"parlour/{game.id}-v1", {"game": game.id}
            gymnasium.register(
                name, "parlour.envs:single", vector_entry_point=f"{__name__}:vector", kwargs=arguments
            )
            pettingzoo.register("aec", name, "parlour.envs:aec", kwargs=arguments)
