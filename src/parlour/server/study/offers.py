"""Which studies a game offers. It has those of kingdoms and strategies if its package has a `study`."""

from typing import Any

from parlour.kernel.game import Game
from parlour.server.errors import Missing
from parlour.server.templating import has_study


def study_of(game: Game[Any]) -> Any:
    if not has_study(game):
        raise Missing(f"{game.title} has no kingdoms or strategies to study.")
    return game.companion("study")


def editing_of(game: Game[Any]) -> Any:
    return game.companion("study.editing")
