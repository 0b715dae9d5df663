"""What a designer asks of variants: did length, scores, the first seat's edge or a card's use change?"""

from functools import reduce
from operator import getitem
from typing import Any, NamedTuple

from parlour.kernel.game import Json
from parlour.kernel.narration import listing

KEY = (
    "Each change is from the first variant, on the same deals, with its 95% interval. "
    "Chance alone takes about one change in twenty beyond that."
)
WITHIN_CHANCE = "within chance"
_SAME, _TOO_FEW = "the same", "too few games"
_MOST_NAMED = 3


class Reading(NamedTuple):
    """One figure in one variant. The first variant has no change."""

    variant: Json
    value: float | None
    change: Json | None


class Figure(NamedTuple):
    title: str
    unit: str
    """What it counts, as a column's heading."""
    words: tuple[str, str]
    """For less, and for more."""
    readings: list[Reading]
    is_share: bool = False

    def value(self, reading: Reading) -> str:
        return "–" if reading.value is None else format(reading.value, ".1%" if self.is_share else ".2f")

    def step(self, reading: Reading) -> str:
        """The change with its interval's reach, in percentage points for a share."""
        change, scale = reading.change, 100 if self.is_share else 1
        if change is None or change["interval"] is None:
            return "" if change is None else "–"
        return f"{change['by'] * scale:+.2f} ±{(change['interval'][1] - change['by']) * scale:.2f}"

    def verdict(self, reading: Reading) -> str:
        change = reading.change
        if change is None:
            return ""
        if change["interval"] is None:
            return _TOO_FEW
        if change["interval"] == [0, 0]:
            return _SAME
        low, high = change["interval"]
        return WITHIN_CHANCE if low <= 0 <= high else self.words[change["by"] > 0]

    def moved(self) -> list[Reading]:
        """Those whose change is beyond chance, the largest first."""
        beyond = [each for each in self.readings if self.verdict(each) in self.words]
        return sorted(beyond, key=lambda each: -abs((each.change or {})["by"]))

    def is_constant(self) -> bool:
        return all(self.verdict(each) == _SAME for each in self.readings[1:])

    def finding(self) -> str:
        first, *others = self.readings
        moved, unit = self.moved(), "" if self.is_share else f" {self.unit.lower()}"
        opening = f"{self.title}: {self.value(first)}{unit}"
        if self.is_constant():
            return f"{opening}, the same in every variant."
        if not moved and _TOO_FEW in map(self.verdict, others):
            return f"{self.title}: too few games were finished to tell."
        if len(others) == 1:
            step = f"from {self.value(first)} to {self.value(others[0])}{unit}"
            return f"{self.title}: {step}, which is {self.verdict(others[0])}{' beyond chance' * len(moved)}."
        ways = []
        for word in self.words:
            if those := [each for each in moved if self.verdict(each) == word]:
                count = "every other variant" if len(those) == len(others) else f"{len(those)} variants"
                many = f"in {count}, most so " if len(those) > 1 else ""
                ways.append(
                    f"{word.capitalize()} {many}with {those[0].variant['label']}: {self.value(those[0])}."
                )
        return " ".join([f"{opening} at first.", *(ways or [f"Every change is {WITHIN_CHANCE}."])])


def figures(results: Json) -> list[Figure]:
    """Those of a run with variants, in the order that a designer asks for them."""
    names = [bot["name"] for bot in results["bots"]]
    found = [
        Figure("Length", "Turns", ("shorter", "longer"), _read(results, "mean_turns")),
        Figure("Scores", "Points a player", ("lower", "higher"), _read(results, "mean_score")),
        Figure("Winning margin", "Points ahead", ("narrower", "wider"), _read(results, "mean_margin")),
        _wins("First seat's wins", results, "seats", 0),
        *(use_of(card, results) for card in results["edited_cards"]),
    ]
    # Between bots that are alike, who wins is noise.
    if len(set(names)) > 1:
        found += [
            _wins(f"Wins of {name}", results, "bots", names.index(name)) for name in dict.fromkeys(names)
        ]
    # A game need not count its turns.
    return found[1:] if all(each.value == 0 for each in found[0].readings) else found


def use_of(card: str, results: Json) -> Figure:
    return Figure(f"Use of {card}", "Uses a player", ("less", "more"), _read(results, "mean_uses", card))


def findings(results: Json) -> list[str]:
    """A sentence or two for each figure, and one if games went unfinished."""
    found = [figure.finding() for figure in figures(results)]
    if cut := [f"{v['unfinished']:,} with {v['label']}" for v in results["variants"] if v["unfinished"]]:
        rest = [f"some in {len(cut) - _MOST_NAMED} more"] if len(cut) > _MOST_NAMED else []
        found.append(f"Games that did not end, and are in no figure: {listing(cut[:_MOST_NAMED] + rest)}.")
    return found


def _wins(title: str, results: Json, group: str, place: int) -> Figure:
    readings = [
        each._replace(value=each.variant[group][place]["share"]) for each in _read(results, group, place)
    ]
    return Figure(title, "Win share", ("fewer", "more"), readings, is_share=True)


def _read(results: Json, *path: str | int) -> list[Reading]:
    """A variant's `change` has the same keys as the variant."""

    def at(data: Any) -> Any:
        return data and reduce(getitem, path, data)

    return [Reading(variant, at(variant), at(variant.get("change"))) for variant in results["variants"]]
