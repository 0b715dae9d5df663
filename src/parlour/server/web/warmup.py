"""A game's first drawing compiles its templates, which would stall every table if the event loop did it."""

import asyncio
from threading import Lock

from parlour.kernel.game import Setup
from parlour.kernel.match import start
from parlour.render import draw, frame

_warm: set[str] = set()
_warming = Lock()


async def warm_up(setup: Setup) -> None:
    if setup.game.id not in _warm:
        await asyncio.to_thread(_draw_once, setup)


def _draw_once(setup: Setup) -> None:
    with _warming:
        if setup.game.id not in _warm:
            frame(setup.game, draw(start(setup, 0), 0), "")
            _warm.add(setup.game.id)
