"""Results as rows: in words for people, and as CSV for spreadsheets."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from parlour.components.cells import write_csv
from parlour.kernel.game import Json
from parlour.kernel.registry import find_game
from parlour.lab import comparison

KEY = "A win share counts a tie as a part of a win. Ranges are 95% intervals."
NOTHING = "–"
_WIDEST_GRID = 6
_BEYOND, _WITHIN = "▼▲", "≈"


class Table(NamedTuple):
    title: str
    headers: Sequence[str]
    rows: list[list[str]]
    words: int = 1
    """How many columns hold words rather than figures."""


def title(results: Json) -> str:
    return f"{find_game(results['game']).title}, {results['players']} players, seed {results['seed']}"


def settings(results: Json) -> str:
    """Those that every variant shares, as `--set` takes them."""
    runs = results.get("variants", [results])
    shared = {k: v for k, v in results["settings"].items() if all(run["settings"][k] == v for run in runs)}
    if any("." in name for name in runs[0].get("values", ())):
        # Each variant has its own edit of them.
        shared = {name: value for name, value in shared.items() if value != "custom"}
    return "  ".join(f"{name}={_worded(value)}" for name, value in shared.items())


def _worded(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)


def totals(results: Json) -> str:
    runs = results.get("variants", [results])
    parts = [f"{sum(run['games'] for run in runs):,} games in {results['seconds']:.1f} s"]
    for what in ("unfinished", "failed"):
        if count := sum(run[what] for run in runs):
            parts.append(f"{count:,} {what} and counted apart")
    if len(runs) == 1 and results["mean_turns"]:
        parts.append(f"{results['mean_turns']:.2f} turns on average")
    return ", ".join(parts) + "."


def key(results: Json) -> str:
    if "variants" not in results:
        return KEY
    marks = f" In a grid, {_BEYOND[1]} and {_BEYOND[0]} are beyond chance, and {_WITHIN} is within it."
    return f"{KEY} {comparison.KEY}{marks if _grid_axes(results) else ''}"


def findings(results: Json) -> list[str]:
    """What leads the results of variants."""
    return comparison.findings(results) if "variants" in results else []


def readable(results: Json) -> list[Table]:
    if "variants" in results:
        found = _variant_tables(results)
    else:
        found = [_bots(results), _meetings(results), _seats(results), _cards(results)]
    return [table for table in found if table.rows]


def bot_names(results: Json) -> list[str]:
    """The bots' names, numbered where some are the same."""
    names = [bot["name"] for bot in results["bots"]]
    return [f"{name} #{place}" if names.count(name) > 1 else name for place, name in enumerate(names, 1)]


def percent(share: float | None) -> str:
    return NOTHING if share is None else f"{share:.1%}"


def _figure(value: float | None, form: str = ".1f") -> str:
    return NOTHING if value is None else format(value, form)


def _range(interval: Sequence[float] | None) -> str:
    return NOTHING if interval is None else f"{interval[0] * 100:.1f}–{interval[1]:.1%}"


def _bots(results: Json) -> Table:
    rated = "tables" in results
    named = list(zip(bot_names(results), results["bots"], strict=True))
    rows = []
    for name, bot in sorted(named, key=lambda each: -each[1].get("rating", 0)):
        last = _figure(bot["mean_score"])
        if rated:
            last = f"{bot['rating']:.0f} ±{bot['rating_interval'][1] - bot['rating']:.0f}"
        counts = [f"{bot[outcome]:,}" for outcome in ("wins", "ties", "losses")]
        rows.append([name, *counts, percent(bot["share"]), _range(bot["interval"]), last])
    headers = ("Bot", "Wins", "Ties", "Losses", "Win share", "Range", "Rating" if rated else "Score")
    return Table("Bots", headers, rows)


def _meetings(results: Json) -> Table:
    rows = [
        [
            " v ".join(bot["name"] for bot in each["bots"]),
            " / ".join(percent(b["share"]) for b in each["bots"]),
        ]
        for each in results.get("tables", ())
    ]
    return Table("Tables", ("Table", "Win shares"), rows)


def _seats(results: Json) -> Table:
    rows = [
        [str(seat), percent(each["share"]), _range(each["interval"])]
        for seat, each in enumerate(results["seats"])
    ]
    return Table("Seats", ("Seat", "Win share", "Range"), rows)


def _cards(results: Json) -> Table:
    rows = [
        [
            card["name"],
            percent(card["users"] / card["offered"]),
            f"{card['uses'] / card['offered']:.2f}",
            percent(card["share"]),
            _range(card["interval"]),
            percent(card["others_share"]),
        ]
        for card in sorted(results["cards"], key=lambda card: -card["users"] / card["offered"])
    ]
    return Table("Cards", ("Card", "Used by", "Uses", "Users win", "Range", "Others win"), rows)


def _variant_tables(results: Json) -> list[Table]:
    axes, figures = _grid_axes(results), comparison.figures(results)
    tables = [
        _as_grid(figure, *axes) if axes else _as_list(figure)
        for figure in figures
        if not figure.is_constant()
    ]
    seats = [
        [variant["label"], *(percent(seat["share"]) for seat in variant["seats"])]
        for variant in results["variants"]
    ]
    headers = ("Variant", *(f"Seat {seat}" for seat in range(results["players"])))
    # With two players, the first seat's figure says it all.
    return [*tables, Table("Seats", headers, seats if results["players"] > 2 else []), _other_cards(results)]


def _as_list(figure: comparison.Figure) -> Table:
    rows = [
        [each.variant["label"], figure.value(each), figure.step(each), figure.verdict(each)]
        for each in figure.readings
    ]
    return Table(figure.title, ("Variant", figure.unit, "Change", "Verdict"), rows)


def _grid_axes(results: Json) -> tuple[str, str] | None:
    """The two sweeps that are shown down and across, if there are two and they fit."""
    axes = [*results["variants"][0]["values"]]
    if len(axes) != 2:
        return None
    for down, across in (axes, axes[::-1]):
        if len({variant["values"][across] for variant in results["variants"]}) <= _WIDEST_GRID:
            return down, across
    return None


def _as_grid(figure: comparison.Figure, down: str, across: str) -> Table:
    rows: dict[str, dict[str, str]] = {}
    for each in figure.readings:
        verdict, values = figure.verdict(each), each.variant["values"]
        mark = dict(zip(figure.words, _BEYOND, strict=True)).get(verdict, _WITHIN if verdict else "\xa0")
        rows.setdefault(values[down], {})[values[across]] = f"{figure.value(each)} {mark}"
    headers = (f"{down} \\ {across}", *next(iter(rows.values())))
    title = f"{figure.title}: {figure.unit.lower()}"
    return Table(title, headers, [[value, *cells.values()] for value, cells in rows.items()])


def _other_cards(results: Json) -> Table:
    rows = []
    for card in results["mean_uses"]:
        figure = comparison.use_of(card, results)
        # One row for each card, however many variants there are.
        if card not in results["edited_cards"] and (moved := figure.moved()):
            first, most = figure.readings[0], moved[0]
            rows.append([card, most.variant["label"], *map(figure.value, (first, most)), figure.step(most)])
    headers = ("Card", "Most with", "At first", "Uses a player", "Change")
    return Table("Other cards whose use changed beyond chance", headers, rows, 2)


def as_csv(results: Json, cards: bool) -> str:
    """A row for each bot, or for each card, of each variant."""
    rows: list[Json] = []
    for run in results.get("variants", [results]):
        label = {"variant": run["label"]} if "label" in run else {}
        whole = {} if cards else {key: run[key] for key in ("games", "unfinished", "failed", "mean_turns")}
        rows += [label | _flat(each) | whole for each in run["cards" if cards else "bots"]]
    headers = list(rows[0]) if rows else ["name"]
    return write_csv([headers, *([_cell(value) for value in row.values()] for row in rows)])


def _flat(entry: Json) -> Json:
    flat: Json = {}
    for key, value in entry.items():
        if key.endswith("interval"):
            stem = key.removesuffix("interval") or "share_"
            flat[f"{stem}low"], flat[f"{stem}high"] = value or (None, None)
        else:
            flat[key] = value
    return flat


def _cell(value: Any) -> str:
    return "" if value is None else str(round(value, 5) if isinstance(value, float) else value)
