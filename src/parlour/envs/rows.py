"""Some rows of a batch: their matches, and the arrays into which they write."""

from collections.abc import Sequence
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour.envs.base import rendered
from parlour.envs.codec import Codec, Observation
from parlour.envs.episodes import Episodes
from parlour.envs.opponents import Opponent, Seated
from parlour.envs.starts import Start
from parlour.envs.stepping import Row, Stepper
from parlour.kernel.game import Json
from parlour.kernel.unrecorded import Unrecorded


class Arrays:
    """A row for each match of a batch. All lie in one block of memory, which processes can share."""

    def __init__(self, memory: Any, codec: Codec, count: int, rows: slice = slice(None)) -> None:
        parts, offset = [], 0
        for kind, shape in _layout(codec, count):
            parts.append(np.frombuffer(memory, kind, prod(shape), offset).reshape(shape)[rows])
            offset += prod(shape) * np.dtype(kind).itemsize
        self.actions, self.seats, self.rewards, self.observations, self.masks, *flags = parts
        self.ended, self.capped, self.illegal = flags


def _layout(codec: Codec, count: int) -> list[tuple[Any, tuple[int, ...]]]:
    """The widest numbers come first, so that each array is aligned."""
    return [
        *[(np.int64, (count,))] * 2,
        (np.float64, (count, codec.setup.players)),
        (np.float32, (count, codec.encoding.size)),
        (np.bool_, (count, len(codec.words))),
        *[(np.bool_, (count,))] * 3,
    ]


def bytes_for(codec: Codec, count: int) -> int:
    return sum(prod(shape) * np.dtype(kind).itemsize for kind, shape in _layout(codec, count))


class Rows:
    """Each row has a generator of its own, so a batch plays alike however it is spread over processes.

    A method that answers for every row returns a list, and a batch joins those of its processes.
    """

    def __init__(self, start: Start, reward: str, pool: list[Opponent], first: int, count: int) -> None:
        self.span = slice(first, first + count)
        self._pool, self._scored = pool, reward == "score"
        self._episodes = [Episodes(start, reward, pool, Unrecorded) for _ in range(count)]
        self._randoms = [np.random.default_rng() for _ in range(count)]
        self._advising: Opponent | None = None

    def attach(self, arrays: Arrays) -> None:
        self._arrays = arrays
        rows = [
            Row(episodes, arrays.observations[row].data, arrays.masks[row].data)
            for row, episodes in enumerate(self._episodes)
        ]
        self._stepper = Stepper(rows, arrays.seats.data, np.zeros_like(arrays.observations[0]).data)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("_arrays", "_stepper")}

    def reset(self, start: Start, seeds: Sequence[int | None]) -> list[Any]:
        for row, (episodes, seed) in enumerate(zip(self._episodes, seeds[self.span], strict=True)):
            if seed is not None:
                self._randoms[row] = np.random.default_rng(seed)
            episodes.start = start
            episodes.begin(self._randoms[row], seed)
        self._arrays.masks.fill(False)
        self._stepper.show(start.codec.encoding)
        return []

    def step(self) -> list[tuple[int, Observation]]:
        """Take the actions in the arrays. Returns each row that ended, with what its actor saw last."""
        arrays, finals = self._arrays, []

        def settle(row: int, actor: int, was_open: bool) -> None:
            episodes = self._episodes[row]
            if was_open:
                arrays.rewards[row] = episodes.earned()
                if (result := episodes.play.result()) is None:
                    return
                (arrays.ended if result.finished else arrays.capped)[row] = True
            else:
                arrays.rewards[row, actor] = -1
                arrays.ended[row] = arrays.illegal[row] = True
            finals.append((self.span.start + row, episodes.seen_by(actor)))
            episodes.begin(self._randoms[row])

        for part in (arrays.rewards, arrays.masks, arrays.ended, arrays.capped, arrays.illegal):
            part.fill(0)
        self._stepper.step(
            arrays.actions.tolist(), self._episodes[0].start.codec.encoding, self._scored, settle
        )
        return finals

    def advice(self, bot: Opponent | None) -> list[int]:
        """Without a bot, the one of the last call goes on."""
        self._advising = bot or self._advising
        actions: list[int] = []
        assert self._advising is not None
        for episodes in self._episodes:
            if bot or not episodes.advisers:
                episodes.advisers = [
                    Seated(self._advising, seat) for seat in range(episodes.play.state.players)
                ]
            option = episodes.advisers[episodes.seat].choose(episodes.play)
            actions += episodes.start.codec.numbered(episodes.seat, [option])
        return actions

    def add_opponent(self, opponent: Opponent) -> list[Any]:
        self._pool.append(opponent)
        return []

    def action_of(self, option: str, row: int) -> list[int]:
        return [each.action_of(option) for each in self._holding(row)]

    def record(self, row: int) -> list[Json]:
        return [each.play.match().record() for each in self._holding(row)]

    def states(self) -> list[NDArray[np.float32]]:
        return [each.start.codec.observe_all(each.play.match()) for each in self._episodes]

    def drawings(self, mode: str) -> list[str | None]:
        return [rendered(each.play.match(), each.seat, mode) for each in self._episodes]

    def whole(self) -> "list[Rows]":
        return [self]

    def _holding(self, row: int) -> list[Episodes]:
        return [self._episodes[row - self.span.start]] if self.span.start <= row < self.span.stop else []
