"""How an environment's matches begin: from its own settings, or from what `reset` was given as options."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from parlour.envs.codec import Codec, codec_for, codec_of
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.game import Json, Setup
from parlour.kernel.inspection import checked_seat
from parlour.kernel.match import Match, start, start_at


@dataclass(frozen=True)
class Start:
    codec: Codec
    position: Json | None = None
    seat: int | None = None
    """The learner's seat against opponents, unless it rotates."""

    def match(self, seed: int) -> Match:
        setup = self.codec.setup
        if self.position is None:
            return start(setup, seed)
        return start_at(setup.game, None, {}, self.position, seed)


def start_from(options: Mapping[str, Any] | None, own: Codec, seated: bool) -> Start:
    """Options override a position's settings, and those the environment's `own`. All must fit its spaces."""
    if options is not None and not isinstance(options, Mapping):
        raise ParlourError(f"The options of reset map settings to values, and are not {quoted(options)}.")
    # PettingZoo's checker passes this key to every environment.
    given = {name: value for name, value in (options or {}).items() if name != "options"}
    if not given:
        return Start(own)
    game, version = own.setup.game, own.encoding.version
    position, seat = given.pop("position", None), given.pop("seat", None) if seated else None
    written = {} if position is None else _mapping(position, "A position")
    players = given.pop("players", written.get("players", own.setup.players))
    settings = {
        **own.setup.describe()["settings"],
        **_mapping(written.get("settings", {}), "The position's 'settings'"),
        **_mapping(given.pop("settings", {}), "The option 'settings'"),
        **given,
    }
    if position is not None:
        position = {**written, "players": players, "settings": settings}
        match = start_at(game, None, {}, position, 0)
        codec = codec_of(match, version)
    else:
        codec = codec_for(Setup(game, players, settings), version)
        match = start(codec.setup, 0)
    if match.players != own.setup.players:
        raise ParlourError(
            f"The environment's spaces are for {own.setup.players} players, not {match.players}. "
            "Make another environment."
        )
    if not own.fits(codec):
        raise ParlourError("These components change the environment's spaces. Make another environment.")
    if not match.pending:
        raise ParlourError("The position's match is over, so no episode can begin there.")
    return Start(codec, position, None if seat is None else checked_seat(match, seat))


def _mapping(value: object, name: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise ParlourError(f"{name} must map names to values, and is not {quoted(value)}.")
    return value
