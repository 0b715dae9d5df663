"""The geometry of a study's charts. A plot is 100 by 100, and the page stretches it to fit."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

from parlour.kernel.game import Json

_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500)
_COMMON = 0.2
"""A turn is drawn if this part of the games got so far. The few longest games are not typical."""


class Axis(NamedTuple):
    low: float
    high: float
    ticks: range

    def at(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 2)


class Plot(NamedTuple):
    across: Axis
    up: Axis
    series: list[dict[int, float]]

    def points(self, line: Mapping[int, float]) -> str:
        return " ".join(f"{self.across.at(x)},{100 - self.up.at(y):.2f}" for x, y in line.items())


def by_turn(timeline: Sequence[Sequence[Json]]) -> Plot | None:
    """A line for each bot."""
    series = [
        {each["turn"]: each["mean"] for each in line if each["games"] >= _COMMON * line[0]["games"]}
        for line in timeline
    ]
    return _plot(series, 0) if all(len(line) > 1 for line in series) else None


def lengths(games: Mapping[str, int]) -> Plot | None:
    """The percentage of the games that took each number of turns."""
    total = sum(games.values())
    return _plot([{int(turns): 100 * count / total for turns, count in games.items()}], 1) if total else None


def _plot(series: list[dict[int, float]], margin: int) -> Plot:
    xs, ys = [x for line in series for x in line], [0, 1, *(y for line in series for y in line.values())]
    first, last = min(xs) - margin, max(xs) + margin
    across, up = _step((last - first) / 6), _step((max(ys) - min(ys)) / 4)
    low, high = floor(min(ys) / up) * up, ceil(max(ys) / up) * up
    return Plot(
        Axis(first, last, range(ceil(first / across) * across, last + 1, across)),
        Axis(low, high, range(low, high + 1, up)),
        series,
    )


def _step(least: float) -> int:
    return next((step for step in _STEPS if step >= least), ceil(least))
