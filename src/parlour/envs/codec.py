"""Between a match and a learner: options as action numbers, knowledge as an array, the result as rewards."""

import json
from array import array
from collections.abc import Collection
from functools import lru_cache
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from parlour.kernel.asks import Ask, Decision
from parlour.kernel.encoding import Encoding
from parlour.kernel.errors import IllegalChoice, ParlourError, quoted, suggestion
from parlour.kernel.game import Game, Result, Setup, score_of_team
from parlour.kernel.inspection import ask_of, game_of, setup_of, state_of
from parlour.kernel.match import Match
from parlour.kernel.narration import listing
from parlour.kernel.registry import find_game

BOUND = 10_000.0
"""No observed number is larger than this, either way."""

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]
_FLOAT32, _INT8 = np.dtype(np.float32), np.dtype(np.int8)


def encodings_of(game: Game[Any]) -> dict[int, type[Encoding[Any]]]:
    """By version, oldest first. A game without an `encoding` module has none."""
    module = game.companion("encoding")
    kinds = [module.ENCODING, *getattr(module, "LATER", ())] if module else []
    return {kind.version: kind for kind in kinds}


def _encoding_for(setup: Setup, version: int | None) -> Encoding[Any]:
    """The version that is asked for, or else the oldest that can express the settings."""
    title, kinds = setup.game.title, encodings_of(setup.game)
    if not kinds:
        raise ParlourError(f"{title} has no encoding module, which the environments need.")
    if version not in (None, *kinds):
        raise ParlourError(f"{title} has encoding version {listing(map(str, kinds))}, not {quoted(version)}.")
    for number in kinds if version is None else [version]:
        encoding = kinds[number](setup.players, setup.settings)
        if not encoding.lacks():
            return encoding
    raise _inexpressible(setup.game, encoding.version, encoding.lacks())


def _inexpressible(game: Game[Any], version: int, lack: str) -> ParlourError:
    newest = max(encodings_of(game))
    advice = f" Ask for version={newest}." if version < newest else ""
    return ParlourError(f"Version {version} of {game.title}'s encoding cannot express {lack}.{advice}")


class Codec:
    """One game's encoding, for one set-up. It holds nothing of any match."""

    def __init__(self, setup: Setup, version: int | None = None) -> None:
        self.setup = setup
        self.encoding = _encoding_for(setup, version)
        self.words = self.encoding.words
        self._numbers = {word: number for number, word in enumerate(self.words)}
        self.known: list[dict[str, int]] = [{} for _ in range(setup.players)]
        """For each seat, the numbers of the options that it has met."""
        self._zeros = array("f", bytes(4 * self.encoding.size))

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return described_codec, (json.dumps(self.setup.describe()), self.encoding.version)

    def fits(self, other: "Codec") -> bool:
        """Whether every action and every observed number means the same in both."""
        return other is self or (self.words, self.encoding.slices) == (other.words, other.encoding.slices)

    def actions(self, match: Match, seat: int) -> dict[int, str]:
        """The seat's open options, by action number."""
        for decision in match.pending:
            if decision.seat == seat:
                return self.numbered(seat, decision.options)
        return {}

    def numbered(self, seat: int, options: Collection[str]) -> dict[int, str]:
        known = self.known[seat]
        try:
            return {known[option]: option for option in options}
        except KeyError:
            for option in options:
                word = self.encoding.word(option, seat)
                if word not in self._numbers:
                    raise ParlourError(
                        f"{self.setup.game.title} offers {quoted(option)}, which its encoding has no word "
                        "for. Add it to the words of the game, or of the expansion that offers it."
                    ) from None
                known[option] = self._numbers[word]
            return self.numbered(seat, options)

    def mask(self, actions: Collection[int]) -> Mask:
        mask = bytearray(len(self.words))
        for number in actions:
            mask[number] = 1
        return np.frombuffer(mask, _INT8)

    def observe(self, match: Match, seat: int) -> Observation:
        return self.observation(state_of(match), seat, ask_of(match, seat))

    def observation(self, state: Any, seat: int, ask: Ask | None) -> Observation:
        # A memoryview takes numbers faster than its array does.
        out: Any = memoryview(self._zeros[:])
        self.encoding.observe(state, seat, ask, out)
        return np.frombuffer(out, _FLOAT32)

    def observe_all(self, match: Match) -> Observation:
        """Every seat's observation, one after another from seat 0."""
        return np.concatenate([self.observe(match, seat) for seat in range(match.players)])

    def action(self, decision: Decision | None, option: str) -> int:
        """The number of one of a decision's options."""
        if decision is None:
            raise IllegalChoice("The match is over.")
        if option not in decision.options:
            raise IllegalChoice(
                f"{quoted(option)} is not an option now.{suggestion(option, decision.options)}"
            )
        return self._numbers[self.encoding.word(option, decision.seat)]

    def option(self, actions: dict[int, str], action: Any) -> str:
        number = int(action) if hasattr(action, "__index__") else -1
        if number not in actions:
            word = f" ({self.words[number]!r})" if 0 <= number < len(self.words) else ""
            raise IllegalChoice(f"Action {quoted(action)}{word} is not open: take one that the mask allows.")
        return actions[number]


@lru_cache(maxsize=64)
def described_codec(description: str, version: int | None) -> Codec:
    """The codec for a `Setup.describe`, as JSON. Pickles name this function."""
    described = json.loads(description)
    return Codec(Setup(find_game(described["game"]), described["players"], described["settings"]), version)


def codec_for(setup: Setup, version: int | None) -> Codec:
    """A codec takes longer to make than a match to play, so equal set-ups share one."""
    return described_codec(json.dumps(setup.describe()), version)


def codec_of(match: Match, version: int | None) -> Codec:
    """The codec for a match that may have begun from a position, and so hold more than its settings deal."""
    codec = codec_for(setup_of(match), version)
    while lack := codec.encoding.lacks(state_of(match)):
        later = [number for number in encodings_of(game_of(match)) if number > codec.encoding.version]
        if version is not None or not later:
            raise _inexpressible(game_of(match), codec.encoding.version, lack)
        codec = codec_for(setup_of(match), later[0])
    return codec


def outcome(result: Result) -> list[float]:
    """1 for a win and -1 for a loss; 0 for all if they share the win, or if a length cap stopped them."""
    seats = range(len(result.scores))
    if not result.finished or len(result.winners) == len(seats):
        return [0.0 for _ in seats]
    return [1.0 if seat in result.winners else -1.0 for seat in seats]


class Rewards:
    """What each seat has earned since the last call: the `outcome`, or the change in its team's score."""

    def __init__(self, kind: str, match: Match) -> None:
        if kind not in ("win", "score"):
            raise ParlourError(f"The reward is 'win' or 'score', not {quoted(kind)}.")
        self._game, self._players = game_of(match), match.players
        self._scores = self._team_scores(state_of(match)) if kind == "score" else None

    def since(self, match: Match) -> list[float]:
        return self.earned(state_of(match), match.result)

    def earned(self, state: Any, result: Result | None) -> list[float]:
        if self._scores is None:
            return [0.0] * self._players if result is None else outcome(result)
        before, self._scores = self._scores, self._team_scores(state)
        return [float(now - then) for now, then in zip(self._scores, before, strict=True)]

    def _team_scores(self, state: Any) -> list[int]:
        scores = self._game.scores(state)
        return [score_of_team(self._game, scores, seat) for seat in range(self._players)]
