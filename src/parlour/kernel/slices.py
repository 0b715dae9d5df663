# parlour: compiled
"""An observation's named slices. Each is declared once, with its shape, and knows where its numbers go.

>>> slices = Slices()
>>> round, troops = slices.add("round", 4), slices.add("troops", 2, 10)
>>> troops.at(1, 3), slices.lengths
(17, {'round': 4, 'troops': 20})
"""

from collections.abc import MutableSequence, Sequence
from typing import Any, Final, TypeAlias, TypeVar

T = TypeVar("T")

Numbers: TypeAlias = MutableSequence[float]


class Slice:
    """A part of an observation with up to three axes. Its numbers lie row after row.

    Its methods write faster than `out[part.at(...)] = ...` does, since `places` has each index ready-made.
    """

    def __init__(self, start: int, rows: int, columns: int, depth: int, places: list[Any]) -> None:
        self.start: Final = start
        self.stop: Final = start + rows * columns * depth
        self._width: Final = columns * depth
        self._depth: Final = depth
        self._places: Final = places

    def at(self, row: int = 0, column: int = 0, layer: int = 0) -> int:
        """A number's place in the whole observation."""
        return self.start + row * self._width + column * self._depth + layer

    def put(self, out: Numbers, value: float, row: int = 0, column: int = 0, layer: int = 0) -> None:
        """Write a number where there is still a zero."""
        if value != 0.0:
            out[self._places[self.start + row * self._width + column * self._depth + layer]] = value

    def add(self, out: Numbers, amount: float, row: int = 0, column: int = 0, layer: int = 0) -> None:
        place = self._places[self.start + row * self._width + column * self._depth + layer]
        # Compiled, this adds two native floats, which `+=` would not.
        before: float = out[place]
        out[place] = before + amount

    def mark(self, out: Numbers, members: int, row: int = 0, column: int = 0) -> None:
        """Write 1 for each member of a set that is kept as bits, side by side from a row and column."""
        place = self.at(row, column)
        while members > 0:
            if members & 1:
                out[self._places[place]] = 1.0
            members >>= 1
            place += 1

    def fill(self, out: Numbers, values: list[float], row: int = 0) -> None:
        """Write values side by side, from the start of a row."""
        place = self.at(row)
        for value in values:
            # Most stand at zero, and a write costs far more than this test.
            if value:
                out[self._places[place]] = value
            place += 1


class Slices:
    """The slices of one observation, in the order of their declaration."""

    def __init__(self) -> None:
        self.lengths: dict[str, int] = {}
        """What `Encoding.lengths` returns."""
        self.size = 0
        self._places: list[Any] = []

    def add(self, name: str, rows: int = 1, columns: int = 1, depth: int = 1) -> Slice:
        if name in self.lengths:
            raise ValueError(f"The observation already has a slice named {name!r}.")
        added = Slice(self.size, rows, columns, depth, self._places)
        self.lengths[name], self.size = added.stop - added.start, added.stop
        self._places.extend(range(added.start, added.stop))
        return added


def places_of(items: Sequence[T]) -> dict[T, int]:
    """What `index` gives for each item."""
    return {item: items.index(item) for item in items}
