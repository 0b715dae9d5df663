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
_MOST_NAMED = 2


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
            return "too few games"
        if change["interval"] == [0, 0]:
            return "the same"
        low, high = change["interval"]
        return WITHIN_CHANCE if low <= 0 <= high else self.words[change["by"] > 0]

    def moved(self) -> list[Reading]:
        """Those whose change is beyond chance, the largest first."""
        beyond = [each for each in self.readings if self.verdict(each) in self.words]
        return sorted(beyond, key=lambda each: -abs((each.change or {})["by"]))

    def finding(self) -> str:
        first, *others = self.readings
        moved = self.moved()
        opening = f"{self.title}: {self.value(first)} with {first.variant['label']}"
        if not moved:
            verdicts = set(map(self.verdict, others))
            if verdicts == {"the same"}:
                return f"{opening}, and no different otherwise."
            if "too few games" in verdicts:
                return f"{opening}. Too few games were finished to tell a change."
            return f"{opening}. {'Every' if len(others) > 1 else 'The'} change is {WITHIN_CHANCE}."
        named = [
            f"{self.verdict(each)} with {each.variant['label']} ({self.value(each)})"
            for each in moved[:_MOST_NAMED]
        ]
        more = [f"beyond chance in {len(moved) - len(named)} more"] if len(moved) > len(named) else []
        rest = f" The rest is {WITHIN_CHANCE}." if len(moved) < len(others) else ""
        return f"{opening}; {'; '.join(named + more)}.{rest}"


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
