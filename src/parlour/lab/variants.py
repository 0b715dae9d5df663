"""The settings that `--compare` and `--sweep` set side by side."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from math import prod
from os import PathLike, fspath
from typing import NamedTuple, TypeAlias

from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.game import Json, Setup
from parlour.kernel.text import folded

MOST_VALUES = 50
MOST_VARIANTS = 250
_RANGE = re.compile(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})")

Edited: TypeAlias = str | PathLike[str] | Mapping[str, str]
"""A set of components: its path, or the text of each file."""


class Variant(NamedTuple):
    label: str
    settings: Json
    """Those that differ."""
    values: dict[str, str]
    """What each sweep has set."""
    cells: tuple[tuple[str, str, str], ...] = ()
    """For a game whose cards are code, and so no setting: what its `tuning` module is to change."""


def compared(setup: Setup, edited: Edited) -> list[Variant]:
    from parlour.components.setting import components_of

    label = "edited" if isinstance(edited, Mapping) else fspath(edited)
    return [Variant("original", {}, {}), Variant(label, {components_of(setup.game).name: edited}, {})]


def swept(setup: Setup, sweeps: Sequence[str]) -> list[Variant]:
    """Every combination of the sweeps' values. Each is `setting=VALUES`, or `Card.column=VALUES`."""
    axes = [_axis(setup, sweep) for sweep in sweeps]
    targets = [target for target, _ in axes]
    for place, target in enumerate(targets):
        if folded(target) in map(folded, targets[:place]):
            raise ParlourError(f"{quoted(target)} is swept twice. Give all its values in one sweep.")
    if (size := prod(len(values) for _, values in axes)) > MOST_VARIANTS:
        raise ParlourError(
            f"These sweeps make a grid of {size:,} variants, and the limit is {MOST_VARIANTS}. "
            "Give fewer values."
        )
    grid = product(*(values for _, values in axes))
    return [_variant(setup, dict(zip(targets, values, strict=True))) for values in grid]


def edited_components(setups: Sequence[Setup]) -> set[str]:
    """The folded names of the components that are not the same in all these set-ups."""
    from parlour.components.setting import Box

    boxes = [value for setup in setups for value in setup.settings.values() if isinstance(value, Box)]
    return {folded(name) for box in boxes[1:] for name in box.sheets.changed_names(boxes[0].sheets)}


def tuned_cards(setup: Setup, variants: Sequence[Variant], dealt: bool) -> set[str]:
    """Check the variants' cells, and return the folded names of their cards.

    Unless the games are `dealt` from the settings, those do not tell which cards take part.
    """
    tuning = setup.game.companion("tuning") if variants and variants[0].cells else None
    if tuning is None:
        return set()
    settings = setup.settings if dealt and not any(each.settings for each in variants) else None
    return {folded(name) for each in variants for name in tuning.check(each.cells, settings)}


def _axis(setup: Setup, sweep: str) -> tuple[str, list[str]]:
    target, _, listed = (part.strip() for part in sweep.partition("="))
    values = _values(listed)
    if not target or not 2 <= len(values) <= MOST_VALUES:
        raise ParlourError(
            f"The sweep {quoted(sweep)} needs a name and 2 to {MOST_VALUES} values. "
            "Write it as setting=a,b,c or as Card.column=1..5."
        )
    if "." not in target and (name := target.replace("-", "_")) not in setup.settings:
        hint = suggestion(name, setup.settings) or " For a card's number, write Card.column=1..5."
        raise ParlourError(f"{setup.game.title} has no setting {quoted(target)} to sweep.{hint}")
    return target, values


def _variant(setup: Setup, values: dict[str, str]) -> Variant:
    settings: Json = {name.replace("-", "_"): value for name, value in values.items() if "." not in name}
    label = ", ".join(f"{name}={value}" for name, value in values.items())
    cells = [(*name.rpartition(".")[::2], value) for name, value in values.items() if "." in name]
    if cells and setup.game.companion("tuning"):
        return Variant(label, settings, values, tuple(cells))
    if cells:
        from parlour.components.setting import components_of

        setting = components_of(setup.game)
        box = setting.read(settings.get(setting.name, setup.settings[setting.name]))
        settings[setting.name] = box.sheets.with_cells(cells)
    return Variant(label, settings, values)


def _values(listed: str) -> list[str]:
    values: list[str] = []
    # Semicolons part values that have commas in them.
    for part in map(str.strip, listed.split(";" if ";" in listed else ",")):
        if ends := _RANGE.fullmatch(part):
            first, last = int(ends[1]), int(ends[2])
            step = 1 if first <= last else -1
            values += map(str, range(first, last + step, step)[: MOST_VALUES + 1])
        elif part:
            values.append(part)
    return values
