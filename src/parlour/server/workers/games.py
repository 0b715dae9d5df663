"""Naming a game to a worker, which has not run whatever registered it in the server."""

from contextlib import suppress
from typing import Any, NamedTuple

from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Game
from parlour.kernel.registry import find_game, register


class GameName(NamedTuple):
    id: str
    kind: type[Game[Any]]

    @classmethod
    def of(cls, game: Game[Any]) -> "GameName":
        return cls(game.id, type(game))

    def find(self) -> Game[Any]:
        with suppress(ParlourError):
            if type(game := find_game(self.id)) is self.kind:
                return game
        register(game := self.kind())
        return game
