"""Importing this registers each game that has an encoding with OpenSpiel, as `parlour_dominion` and so on."""

import json
from functools import lru_cache, wraps
from typing import Any

from parlour.envs.extras import needing

with needing("openspiel"):
    import numpy as np
    import pyspiel

from parlour.envs.codec import Codec, outcome
from parlour.envs.parameters import escaped, settings_from, specification, typed
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.game import Game, Setup
from parlour.kernel.match import Match, start
from parlour.kernel.registry import all_games, find_game

SEED_BYTES = 16
"""A match opens with this many chance nodes, each a byte of its seed. All later chance follows from it."""
_KINDS: dict[str, Any] = {}


@lru_cache(maxsize=64)
def _codec(game: str, parameters: tuple[tuple[str, Any], ...]) -> Codec:
    settings = settings_from(dict(parameters))
    players, version = settings.pop("players", None), settings.pop("version", 0)
    return Codec(Setup(find_game(game), players, settings), version or None)


class _Game(pyspiel.Game):  # type: ignore[misc]
    rules: Game[Any]
    kind: Any

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = escaped(params or {})
        self.key = (self.rules.id, tuple(sorted(params.items())))
        codec = _codec(*self.key)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(codec.words),
            max_chance_outcomes=256,
            num_players=codec.setup.players,
            min_utility=-1.0,
            max_utility=1.0,
            max_game_length=self.rules.longest,
        )
        super().__init__(self.kind, info, params)

    def __reduce__(self) -> tuple[object, ...]:
        """OpenSpiel's own pickle would bring the game back without its `key`."""
        return type(self), (dict(self.key[1]),)

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer | _Spectator":
        # Asked for no type, OpenSpiel's C++ passes the parameters in its place.
        kind, params = (None, iig_obs_type) if isinstance(iig_obs_type, dict) else (iig_obs_type, params)
        if params:
            raise ParlourError(f"An observer takes no parameters, not {quoted(params)}.")
        if kind is None or (kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER):
            return _Observer(_codec(*self.key))
        if kind.public_info and kind.private_info == pyspiel.PrivateInfoType.NONE:
            return _Spectator(kind.perfect_recall)
        raise ParlourError(
            "An observer has the public information, with one player's private information or with none."
        )


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones by deep-copying each attribute and serialises by pickling it, so keep them few."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.key = game.key
        self.seed = b""
        self.match: Match | None = None

    def current_player(self) -> int:
        if self.match is None:
            return int(pyspiel.PlayerId.CHANCE)
        return self.match.pending[0].seat if self.match.pending else int(pyspiel.PlayerId.TERMINAL)

    def is_terminal(self) -> bool:
        return self.match is not None and not self.match.pending

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(byte, 1 / 256) for byte in range(256)]

    def _legal_actions(self, player: int) -> list[int]:
        return [] if self.match is None else sorted(_codec(*self.key).actions(self.match, player))

    def _apply_action(self, action: int) -> None:
        codec = _codec(*self.key)
        if self.match is not None:
            seat = self.current_player()
            self.match.choose(seat, codec.option(codec.actions(self.match, seat), action))
            return
        self.seed += bytes([action])
        if len(self.seed) == SEED_BYTES:
            self.match, self.seed = start(codec.setup, int.from_bytes(self.seed)), b""

    def _action_to_string(self, player: int, action: int) -> str:
        return f"seed byte {action}" if player < 0 else _codec(*self.key).words[action]

    def returns(self) -> list[float]:
        result = self.match and self.match.result
        return outcome(result) if result else [0.0] * self.num_players()

    def resample_from_infostate(self, player: int, sampler: Any) -> "_State":
        """A state that the player cannot tell from this one. It has no history, and cannot be serialised."""
        twin: _State = self.get_game().new_initial_state()
        twin.match = self.match and self.match.resample(player, int(sampler() * 2**53))
        return twin

    def __str__(self) -> str:
        return f"seed {self.seed.hex()}" if self.match is None else json.dumps(self.match.view(None))


class _Observer:
    """A seat's view and options stand for its information state too: they hold what it has learned."""

    def __init__(self, codec: Codec) -> None:
        self._codec = codec
        self.tensor = np.zeros(codec.encoding.size, np.float32)
        self.dict = {name: self.tensor[part] for name, part in codec.encoding.slices.items()}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = 0 if state.match is None else self._codec.observe(state.match, player)

    def string_from(self, state: _State, player: int) -> str:
        if state.match is None:
            return f"seat {player}, before the deal"
        asked = [(each.kind, each.options) for each in state.match.pending if each.seat == player]
        return json.dumps([player, state.match.view(player), asked])


class _Spectator:
    """Public information alone. It has no tensor, since an encoding is always one seat's."""

    tensor = None

    def __init__(self, recalls: bool) -> None:
        self._recalls = recalls
        self.dict: dict[str, Any] = {}

    def set_from(self, state: _State, player: int) -> None:
        """There is nothing to set."""

    def string_from(self, state: _State, player: int) -> str:
        if state.match is None:
            return "before the deal"
        return json.dumps([state.match.view(None), state.match.log(None) if self._recalls else []])


def _register(game: Game[Any]) -> None:
    kind = pyspiel.GameType(
        short_name=f"parlour_{game.id.replace('-', '_')}",
        long_name=f"Parlour: {game.title}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.GENERAL_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        min_num_players=game.players[0],
        max_num_players=game.players[-1],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=specification(game),
    )
    # The class is a global of this module so that pickle finds it.
    made = globals()[kind.short_name] = type(
        kind.short_name, (_Game,), {"rules": game, "kind": kind, "__module__": __name__}
    )
    pyspiel.register_game(kind, made)
    _KINDS[kind.short_name] = kind


_load_game = pyspiel.load_game


@wraps(_load_game)
def _load_with_text(*arguments: Any) -> Any:
    """OpenSpiel refuses text for a boolean before a game sees it. Any other game's call passes untouched."""
    name = arguments[0] if arguments else None
    if not isinstance(name, str) or name.partition("(")[0] not in _KINDS:
        return _load_game(*arguments)
    given = dict(arguments[1]) if arguments[1:] else pyspiel.game_parameters_from_string(name)
    kind = _KINDS[given.pop("name", name)]
    return _load_game(kind.short_name, typed(given, kind.parameter_specification))


for _game in all_games():
    if _game.companion("encoding"):
        _register(_game)
pyspiel.load_game = _load_with_text
