"""What the environments share."""

from io import StringIO
from typing import Any

import numpy as np
from gymnasium import spaces

from parlour.envs.codec import BOUND, Codec
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.game import Setup
from parlour.kernel.inspection import game_of
from parlour.kernel.match import Match

MODES = ["ansi", "html", "human"]


class BaseEnv:
    """An environment's game and options, checked, and the spaces that follow from them."""

    def _configure(self, setup: Setup, reward: str, render_mode: str | None, version: int | None) -> Codec:
        self._codec = codec = Codec(setup, version)
        if render_mode is not None and render_mode not in MODES:
            raise ParlourError(f"The render_mode is one of {', '.join(MODES)}, not {quoted(render_mode)}.")
        self._reward, self.render_mode = reward, render_mode
        self.vocabulary = codec.words
        self.slices = codec.encoding.slices
        self.version = codec.encoding.version
        self.players = setup.players
        self.teams = [list(team) for team in setup.game.teams(setup.players)]
        self.state_space = self._observations(setup.players)
        return codec

    def _observations(self, seats: int = 1) -> spaces.Space[Any]:
        return spaces.Box(-BOUND, BOUND, (seats * self._codec.encoding.size,), np.float32)


def rendered(match: Match, seat: int, mode: str | None) -> str | None:
    """The table as one seat sees it. `human` prints the text instead of returning it."""
    from rich.console import Console

    from parlour.render import board_of, notebook, scene_of

    if mode == "html":
        return str(notebook(match, seat))
    text = None if mode == "human" else StringIO()
    Console(file=text, width=100).print(board_of(game_of(match)).terminal(scene_of(match, seat)))
    return None if text is None else text.getvalue()
