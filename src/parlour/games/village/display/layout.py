"""Laying a village out as hills: each card stands on a terrace above the cards that it uses."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

from parlour.authoring import Json

WIDTH = 62
"""Of one plot, in the drawing's units. The foot of the hills is at height 0, and x = 0 is the middle."""
GAP = 16
MEADOW = 66
"""How far in front of the hills the cards that stand alone are."""
HEADROOM = 70
SMALLEST = (340, 180)


@dataclass
class Plot:
    name: str
    copy: int
    """Which of the village's cards of this name it is, counting from 0."""
    supports: list["Plot"] = field(default_factory=list)
    under: str = ""
    """The card that rests on this one."""
    count: int = 1
    level: int = 0
    x: float = 0
    y: float = 0
    left: float = 0
    right: float = 0

    def downwards(self) -> Iterator["Plot"]:
        yield self
        for support in self.supports:
            yield from support.downwards()


@dataclass
class Landscape:
    plots: list[Plot]
    """From back to front."""
    box: tuple[float, float, float, float]


def village_landscape(village: Sequence[str], cards: Json, step: int, aspect: float) -> Landscape:
    """Older cards are built upon first, so that a new building moves nothing but what it uses."""
    copies: dict[str, list[Plot]] = {name: [] for name in cards}
    plots = []
    for name in village:
        plots.append(Plot(name, len(copies[name])))
        copies[name].append(plots[-1])
    unused = {name: iter(each) for name, each in copies.items()}
    for plot in plots:
        plot.supports = [next(unused[needed]) for needed in cards[plot.name]["requires"]]
        for support in plot.supports:
            support.under = plot.name
    age = {(plot.name, plot.copy): place for place, plot in enumerate(plots)}
    hills = [plot for plot in plots if plot.supports and not plot.under]
    hills.sort(key=lambda top: min(age[each.name, each.copy] for each in top.downwards() if each.supports))
    alone = Counter(plot.name for plot in plots if not plot.supports and not plot.under)
    meadow = [copies[name][-alone[name]] for name in cards if alone[name]]
    for plot in meadow:
        plot.count = alone[plot.name]
    # The cards that stand alone go beside the hills or across the brook, whichever lets all be drawn larger.
    arrangements = ([meadow + hills], [hills, meadow])
    rows = min(arrangements, key=lambda rows: _frame_needed(_arrange(rows, step), aspect))
    width, top, bottom = _arrange(rows, step)
    return Landscape(_back_to_front(hills + meadow), (-width / 2, top, width, bottom - top))


def _arrange(rows: Sequence[Sequence[Plot]], step: int) -> tuple[float, float, float]:
    """Place the rows, one in front of the other, and return their width, top and bottom."""
    width = max(_line_up(row, step, GAP) for row in rows) + 2 * GAP
    for plot in rows[1] if len(rows) > 1 else ():
        plot.y = MEADOW
    bottom = MEADOW + 24 if len(rows) > 1 else 44
    top = min((plot.y for plot in rows[0]), default=0) - HEADROOM
    return max(width, SMALLEST[0]), min(top, bottom - SMALLEST[1]), bottom


def _frame_needed(extent: tuple[float, float, float], aspect: float) -> float:
    width, top, bottom = extent
    return max(width, (bottom - top) * aspect)


@lru_cache(maxsize=16)
def chains(requirements: tuple[tuple[str, tuple[str, ...]], ...], step: int) -> Callable[[str], Landscape]:
    """The chain of each card of a deck. It lasts, so a board that calls it need not ask again."""
    requires = dict(requirements)
    return cache(lambda name: _chain(name, requires, step))


def _chain(name: str, requires: Mapping[str, Sequence[str]], step: int) -> Landscape:
    """One card on top of everything that it takes to build."""

    def grown(name: str, under: str) -> Plot:
        return Plot(name, 0, [grown(needed, name) for needed in requires[name]], under)

    top = grown(name, "")
    width = _line_up([top], step, 0) + 2 * GAP
    return Landscape(_back_to_front([top]), (-width / 2, top.y - HEADROOM, width, HEADROOM - top.y + 20))


def _line_up(tops: Sequence[Plot], step: int, gap: int) -> float:
    """Set the hills side by side about the middle, and return their width."""
    width = sum(gap + WIDTH * sum(not each.supports for each in top.downwards()) for top in tops) - gap
    left = -width / 2
    for top in tops:
        left = _place(top, left, step) + gap
    return width


def _place(plot: Plot, left: float, step: int) -> float:
    plot.left = plot.right = left
    for support in plot.supports:
        plot.right = _place(support, plot.right, step)
    if plot.supports:
        plot.level = 1 + max(support.level for support in plot.supports)
        plot.x = round((plot.supports[0].x + plot.supports[-1].x) / 2, 1)
    else:
        plot.right, plot.x = left + WIDTH, left + WIDTH / 2
    plot.y = -plot.level * step
    return plot.right


def _back_to_front(tops: Sequence[Plot]) -> list[Plot]:
    return sorted((plot for top in tops for plot in top.downwards()), key=lambda plot: plot.y)
