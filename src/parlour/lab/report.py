"""Results as one page of charts, which needs no other file and runs no script."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from parlour.kernel.game import Json
from parlour.lab import comparison, result_tables

_MARK = '<meta name="generator" content="Parlour report">'
# Okabe and Ito's colours, which people with any common colour blindness can tell apart.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8c8c8c", "#b8a500")
_GREY = _COLOURS[6]
_DASHES = ("none", "8,4", "2,4", "10,4,2,4")
_MOST_TURNS_LABELLED = 12


class Chart(NamedTuple):
    title: str
    note: str
    svg: Markup
    series: list[str]


def page(results: Json) -> str:
    template = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    return (
        Environment(autoescape=True, undefined=StrictUndefined)
        .from_string(template)
        .render(
            mark=Markup(_MARK),
            title=result_tables.title(results),
            totals=result_tables.totals(results),
            results=results,
            settings=result_tables.settings(results),
            charts=list(_charts(results)),
            tables=result_tables.readable(results),
            key=result_tables.key(results),
            findings=result_tables.findings(results),
            colours=_COLOURS,
        )
    )


def is_report(path: Path) -> bool:
    """Whether overwriting the file would lose no more than an earlier report."""
    with path.open("rb") as file:
        start = file.read(500)
    return not start or _MARK.encode() in start


def _charts(results: Json) -> Iterator[Chart]:
    runs = results.get("variants") or [{**results, "label": ""}]
    runs = [run for run in runs if run["lengths"]]
    if not runs:
        return
    if "variants" in results:
        yield from (_figure(each) for each in comparison.figures(results) if not each.is_constant())
        # Beyond this the variants cannot be told apart by colour.
        if len(runs) <= len(_COLOURS):
            yield _lengths(runs)
            yield from _courses(runs, result_tables.bot_names(results))
            yield from _card_charts(runs)
        return
    bots, seats = result_tables.bot_names(results), [f"Seat {seat}" for seat in range(results["players"])]
    yield _shares("Win rates", "Each bot's share of the wins.", runs, "bots", bots)
    yield _shares(
        "Seat advantage", "Each seat's share, whoever sat there. Seat 0 starts.", runs, "seats", seats
    )
    yield _lengths(runs)
    yield from _courses(runs, bots)
    yield from _card_charts(runs)


def _card_charts(runs: list[Json]) -> Iterator[Chart]:
    cards = _by_use(runs)
    if cards:
        note = "How many of the players who could use a card did."
        yield _cards(
            "Each card's use", note, runs, cards, lambda card: _bar(card["users"] / card["offered"], None)
        )
        note = "The win share of those who used it. Winners may use a card without winning because of it."
        yield _cards(
            "Win rate with each card", note, runs, cards, lambda card: _bar(card["share"], card["interval"])
        )


def _courses(runs: list[Json], bots: list[str]) -> Iterator[Chart]:
    # Of bots that are alike, the first stands for all.
    alike = len(runs) > 1 and len({bot["name"] for bot in runs[0]["bots"]}) == 1
    for what, note in (("score", "The running score"), ("income", "The most to spend")):
        lines = {
            " · ".join(filter(None, (bot, run["label"]))): points
            for run in runs
            for bot, points in zip([""] if alike else bots, run["timeline"][what], strict=False)
            if points
        }
        if lines:
            yield _over_time(what, note, lines)


def _figure(figure: comparison.Figure) -> Chart:
    """A bar for each variant. Its whisker is that of the change, so one that misses the first bar is real."""
    scale, bars = 100 if figure.is_share else 1, []
    for each in figure.readings:
        bar: Json = {"value": None if each.value is None else scale * each.value}
        if each.value is not None and each.change and (interval := each.change["interval"]):
            reach = scale * (interval[1] - interval[0]) / 2
            bar["ci"] = {"low": bar["value"] - reach, "high": bar["value"] + reach}
        if each.change:
            bar["color"] = _COLOURS[1] if figure.verdict(each) in figure.words else _GREY
        bars.append(bar)
    shown = "{:.3g}%" if figure.is_share else "{:.4g}"
    chart = _chart("HorizontalBar", 50 + 26 * len(bars), value_formatter=shown.format, max_scale=6)
    chart.x_labels = [each.variant["label"] for each in reversed(figure.readings)]
    chart.truncate_label = 40
    ends = [end for bar in bars for end in (bar["value"] or 0, *bar.get("ci", {}).values())]
    chart.range = (min(0, *ends), max(0, *ends) or 1)
    chart.add(figure.unit, bars[::-1])
    note = f"{figure.unit}. A whisker that reaches the first bar's end is within chance (grey)."
    return _drawn(figure.title, note, chart)


def _shares(title: str, note: str, runs: list[Json], group: str, labels: Sequence[str]) -> Chart:
    bars = {run["label"]: [_bar(each["share"], each["interval"]) for each in run[group]] for run in runs}
    return _drawn(title, note, _bars(labels, bars, row_height=44))


def _by_use(runs: list[Json]) -> list[str]:
    rates = {card["name"]: card["users"] / card["offered"] for run in reversed(runs) for card in run["cards"]}
    return sorted(rates, key=lambda name: -rates[name])


def _cards(title: str, note: str, runs: list[Json], names: list[str], bar: Callable[[Json], Json]) -> Chart:
    bars = {}
    for run in runs:
        drawn = {card["name"]: bar(card) for card in run["cards"]}
        bars[run["label"]] = [drawn.get(name, {"value": None}) for name in names]
    return _drawn(title, note, _bars(names, bars, row_height=22))


def _bar(share: float | None, interval: Sequence[float] | None) -> Json:
    if share is None:
        return {"value": None}
    whisker = {"ci": {"low": 100 * interval[0], "high": 100 * interval[1]}} if interval else {}
    return {"value": 100 * share, **whisker}


def _bars(labels: Sequence[str], series: dict[str, list[Json]], row_height: int) -> Any:
    height = 50 + len(labels) * max(row_height, 13 * len(series))
    chart = _chart("HorizontalBar", height, range=(0, 100), value_formatter="{:.3g}%".format)
    chart.x_labels, chart.y_labels = labels[::-1], [0, 25, 50, 75, 100]
    for name, bars in series.items():
        chart.add(name, bars[::-1])
    return chart


def _lengths(runs: list[Json]) -> Chart:
    seen = [int(turns) for run in runs for turns in run["lengths"]]
    turns = range(min(seen), max(seen) + 1)
    kind = "Bar" if len(runs) == 1 or len(turns) < 4 else "Line"
    chart = _by_turn(kind, turns, value_formatter="{:.3g}%".format)
    for run in runs:
        games = sum(run["lengths"].values())
        chart.add(run["label"], [100 * run["lengths"].get(str(turn), 0) / games for turn in turns])
    return _drawn(
        "Length" if len(runs) == 1 else "Lengths of games",
        "The share of finished games by seat 0's number of turns.",
        chart,
    )


def _over_time(what: str, note: str, lines: dict[str, list[Json]]) -> Chart:
    # The last turns are reached by a few odd games, whose means would only mislead.
    means = {
        name: {p["turn"]: p["mean"] for p in points if p["games"] * 10 >= max(q["games"] for q in points)}
        for name, points in lines.items()
    }
    seen = [turn for each in means.values() for turn in each]
    turns = range(min(max(seen), max(1, min(seen))), max(seen) + 1)
    chart = _by_turn("Line", turns, value_formatter="{:.3g}".format)
    for place, (name, each) in enumerate(means.items()):
        stroke = {"dasharray": _DASHES[place % len(_DASHES)]}
        chart.add(name, [each.get(turn) for turn in turns], stroke_style=stroke)
    return _drawn(f"{what.capitalize()} over time", f"{note} in each turn, in games that got so far.", chart)


def _by_turn(kind: str, turns: range, **config: Any) -> Any:
    chart = _chart(kind, 280, show_minor_x_labels=False, x_title="Turn", dots_size=2, **config)
    chart.x_labels = list(map(str, turns))
    chart.x_labels_major = chart.x_labels[:: -(-len(turns) // _MOST_TURNS_LABELLED)]
    chart.truncate_label = -1
    return chart


def _chart(kind: str, height: int, **config: Any) -> Any:
    pygal = import_module("pygal")
    style = pygal.style.Style(
        background="transparent",
        plot_background="transparent",
        foreground="currentColor",
        foreground_strong="currentColor",
        foreground_subtle="#8888",
        guide_stroke_color="#8885",
        major_guide_stroke_color="#8885",
        font_family="system-ui, sans-serif",
        colors=_COLOURS,
        opacity=0.85,
        **dict.fromkeys(
            ("label_font_size", "major_label_font_size", "legend_font_size", "title_font_size"), 13
        ),
    )
    return getattr(pygal, kind)(
        style=style,
        width=540,
        height=height,
        margin=12,
        js=[],
        show_legend=False,
        truncate_label=24,
        include_x_axis=True,
        **config,
    )


def _drawn(title: str, note: str, chart: Any) -> Chart:
    """The chart without its script. What that would show on hover becomes the browser's own tooltips."""
    etree = import_module("pygal.etree").etree
    root = chart.render_tree()
    for parent in list(root.iter()):
        for child in list(parent):
            if str(child.tag).rpartition("}")[2] in ("script", "title"):
                parent.remove(child)
            elif child.tag == "desc" and child.get("class") == "value":
                child.tag = "title"
    series = [options["title"] for _, options in chart.raw_series]
    return Chart(title, note, Markup(etree.tostring(root, encoding="unicode")), series)
