"""Tables of components: CSV as spreadsheets save it, read into checked rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from parlour.components.cells import split_list, write_csv
from parlour.components.columns import Column, columns_of
from parlour.components.grids import Grid, find_grid, refusal
from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.text import CONTROL, folded

_EMPTY = "is empty, but needs a value."

SET, ORIGIN = "set name", "shipped as"
"""Columns that any file may have, for the name of its set and the shipped row that a renamed one began as."""
LONGEST_NAME = 40
_NOTES = {folded(name): name for name in (SET, ORIGIN)}


Names = Annotated[tuple[str, ...], BeforeValidator(split_list)]
"""A cell that lists several things, joined by `+`."""


class Row(BaseModel):
    """One row of a sheet, with a field for each column. An empty cell takes the field's default."""

    model_config = ConfigDict(frozen=True)

    provenance: str = ""
    """Where the row's values come from, as in `public: name, cost; reconstructed: the rest`."""


R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class Sheet(Generic[R]):
    """One CSV file. No two of its rows may agree in all the `key` columns."""

    file: str
    row: type[R]
    key: tuple[str, ...] = ("name",)

    @cached_property
    def columns(self) -> dict[str, Column]:
        return columns_of(self.row)

    @cached_property
    def headings(self) -> dict[str, str]:
        """The columns' names by their folded forms."""
        return {folded(name): name for name in self.columns}

    def label(self, cells: Mapping[str, str]) -> str:
        """The key cells, by which a person knows a row."""
        by_field = {column.field: cells.get(name) for name, column in self.columns.items()}
        return " ".join(filter(None, (by_field.get(field) for field in self.key)))

    def cells(self, text: str) -> list[dict[str, str]]:
        """A file's rows, tidied but unchecked, for somebody who will correct them."""
        return self.tidied(given for _, given in _given(self, text))

    def tidied(self, given: Iterable[Mapping[str, str]]) -> list[dict[str, str]]:
        rows = [dict.fromkeys(self.columns, "") | dict(cells) for cells in given]
        for cells in rows:
            for name, column in self.columns.items():
                with suppress(ValueError):
                    cells[name] = column.tidied(cells[name])
        return rows

    def text(self, rows: Iterable[Mapping[str, str]]) -> str:
        """Clean CSV with all the columns, and those of `SET` and `ORIGIN` that hold anything."""
        return write_csv(self.table(rows))

    def table(self, rows: Iterable[Mapping[str, str]]) -> list[list[str]]:
        """The header and the rows of `text`."""
        rows = list(rows)
        names = [*self.columns, *(name for name in _NOTES.values() if any(cells.get(name) for cells in rows))]
        return [names, *([cells.get(name, "") for name in names] for cells in rows)]

    def checked(self, cells: Mapping[str, str]) -> R:
        """One row, as it would be read from a file of its own."""
        lines = _read(self, self.text([cells]))
        if not lines:
            first = next(iter(self.columns))
            cell = cells.get(first, "").strip()
            cause = f"is {quoted(cell)}, which a file skips as a comment or a heading." if cell else _EMPTY
            raise refusal(self.file, 2, f"{first} {cause}", first)
        row: R = lines[0].row
        return row


class _Line(NamedTuple):
    number: int
    label: str
    cells: dict[str, str]
    row: Any


class Sheets:
    """A game's sheets, read."""

    def __init__(self, sheets: Sequence[Sheet[Any]], texts: Mapping[str, str]) -> None:
        self._sheets = sheets
        self._texts = texts
        self._lines = {sheet.file: _read(sheet, texts[sheet.file]) for sheet in sheets}

    @cached_property
    def name(self) -> str:
        return name_in(line.cells for lines in self._lines.values() for line in lines)

    def rows(self, sheet: Sheet[R]) -> list[R]:
        return [line.row for line in self._lines[sheet.file]]

    def refuse(self, sheet: Sheet[R], row: R | None, cause: str, column: str = "") -> ParlourError:
        """An error that names the file, the row if there is one, and the cause. A form marks the column."""
        number = next((line.number for line in self._lines[sheet.file] if line.row is row), None)
        return refusal(sheet.file, number, cause, column)

    def exported(self) -> dict[str, str]:
        """Each file as clean CSV with all its columns."""
        return {sheet.file: _written(sheet, self._lines[sheet.file]) for sheet in self._sheets}

    def edited(self, label: str, column: str, value: str) -> dict[str, str]:
        """The files with one column changed in the rows of one name. `file:Name` picks among the sheets."""
        return self.with_cells([(label, column, value)])

    def with_cells(self, cells: Iterable[Sequence[str]]) -> dict[str, str]:
        """The files with some cells changed, each given as its rows' name, its column and its new value."""
        lines, texts = dict(self._lines), dict(self._texts)
        for label, column, value in cells:
            sheet, chosen = self._named(label, column)
            change, numbers = {sheet.headings[folded(column)]: value}, {line.number for line in chosen}
            lines[sheet.file] = [
                line._replace(cells=line.cells | change) if line.number in numbers else line
                for line in lines[sheet.file]
            ]
            texts[sheet.file] = _written(sheet, lines[sheet.file])
        return texts

    def _named(self, label: str, column: str) -> tuple[Sheet[Any], list[_Line]]:
        """The rows of one name that have this column."""
        found = [
            (sheet, lines)
            for sheet in self._sheets
            if (lines := [line for line in self._lines[sheet.file] if folded(label) in _names(sheet, line)])
        ]
        if not found:
            labels = [line.label for lines in self._lines.values() for line in lines]
            raise ParlourError(f"No component is called {quoted(label)}.{suggestion(label, labels)}")
        fitting = [(sheet, lines) for sheet, lines in found if folded(column) in sheet.headings]
        if not fitting:
            known = found[0][0].columns
            raise ParlourError(f"{quoted(label)} has no column {quoted(column)}.{suggestion(column, known)}")
        if len(fitting) > 1:
            either = " or ".join(f"{sheet.file}:{label}" for sheet, _ in fitting)
            raise ParlourError(f"{quoted(label)} is in several files. Write {either}.")
        return fitting[0]

    def changed_names(self, original: "Sheets") -> set[str]:
        """The names of the rows that only one of the two sets has, or that differ, provenance aside."""

        def rows(sheets: Sheets) -> set[tuple[str, str]]:
            return {
                (line.cells.get("name") or line.label, repr(line.row.model_copy(update={"provenance": ""})))
                for lines in sheets._lines.values()
                for line in lines
            }

        return {name for name, _ in rows(self) ^ rows(original)}

    def changes(self, sheet: Sheet[Any], original: "Sheets") -> list[str]:
        """How one sheet differs from that of another set, provenance aside."""
        before = {line.label.casefold(): line for line in original._lines[sheet.file]}
        changes = []
        for line in self._lines[sheet.file]:
            old = before.pop(line.label.casefold(), None)
            if old is None:
                changes.append(f"{line.label}: added")
                continue
            changes += [
                f"{line.label}: {name} is {line.cells[name] or 'empty'}, was {old.cells[name] or 'empty'}"
                for name, column in sheet.columns.items()
                if name != "provenance" and _differ(line.row, old.row, column.field)
            ]
        return changes + [f"{line.label}: removed" for line in before.values()]


def name_in(rows: Iterable[Mapping[str, str]]) -> str:
    """What these rows call their set, or nothing."""
    name = next((cells[SET] for cells in rows if cells.get(SET)), "")
    return CONTROL.sub("", name)[:LONGEST_NAME]


def _given(sheet: Sheet[Any], text: str) -> Iterator[tuple[int, dict[str, str]]]:
    grid = find_grid(sheet.file, text, sheet.headings)
    places = _places(sheet, grid)
    for number, cells in grid.rows.items():
        given = {name: cells[places[name]] if name in places else "" for name in sheet.columns}
        if any(given.values()):
            yield number, given | {name: cells[places[name]] for name in _NOTES.values() if name in places}


def _read(sheet: Sheet[Any], text: str) -> list[_Line]:
    lines: dict[tuple[str, ...], _Line] = {}
    for number, given in _given(sheet, text):
        line = _line(sheet, number, given)
        key = tuple(str(getattr(line.row, field)).casefold() for field in sheet.key) or (str(number),)
        if (first := lines.setdefault(key, line)) is not line:
            cause = f"{quoted(line.label)} is a duplicate: it repeats the {' and '.join(sheet.key)} of row"
            raise refusal(sheet.file, number, f"{cause} {first.number}.", sheet.key[0])
    return list(lines.values())


def _places(sheet: Sheet[Any], grid: Grid) -> dict[str, int]:
    """Where each column stands. A column of the user's own is ignored, unless it may be a misspelt one."""
    headings, places, strangers = _NOTES | sheet.headings, {}, []
    for place, heading in enumerate(grid.header):
        name = headings.get(folded(heading))
        if name in places:
            raise refusal(sheet.file, grid.header_row, f"there are two columns called {name}.")
        if name:
            places[name] = place
        elif any(cells[place] for cells in grid.rows.values()):
            strangers.append(heading)
    absent = [name for name in sheet.columns if name not in places and name != "provenance"]
    if absent and strangers:
        cause = f"there is no column {absent[0]}, but an unknown one, {quoted(strangers[0])}."
        raise refusal(sheet.file, grid.header_row, cause + suggestion(strangers[0], absent))
    for name in absent:
        if sheet.columns[name].required:
            raise refusal(sheet.file, grid.header_row, f"there is no column {name}. Add it.")
    return places


def _line(sheet: Sheet[Any], number: int, given: dict[str, str]) -> _Line:
    columns, cells = sheet.columns, {}
    for name, cell in given.items():
        try:
            cells[name] = columns[name].tidied(cell) if name in columns else cell
        except ValueError as error:
            raise refusal(sheet.file, number, f"{name} {error}", name) from None
    try:
        row = sheet.row.model_validate({name: cells[name] for name in columns if cells[name]})
    except ValidationError as failure:
        first = failure.errors()[0]
        name = str(first["loc"][0]) if first["loc"] else ""
        raise refusal(sheet.file, number, _complaint(name, first, columns), name) from None
    return _Line(number, sheet.label(cells) or f"row {number}", cells, row)


def _complaint(name: str, error: Mapping[str, Any], columns: Mapping[str, Column]) -> str:
    kind, value = error["type"], error["input"]
    if kind == "missing":
        return f"{name} {_EMPTY}"
    if kind == "value_error":
        return f"{name}{': ' if name else ''}{error['ctx']['error']}"
    if name in columns and columns[name].words and kind in ("literal_error", "enum"):
        return f"{name} cannot be {quoted(value)}.{suggestion(value, columns[name].words.values())}"
    if kind.startswith("greater_than") and str(value).startswith("-") and min(error["ctx"].values()) >= 0:
        return f"{name} is {value}, but cannot be negative."
    plain = {"int": "should be a whole number", "bool": "should be yes or no"}.get(kind.partition("_")[0])
    return f"{name} is {quoted(value)}, but {plain or error['msg'].partition(' ')[2]}."


def _written(sheet: Sheet[Any], lines: Sequence[_Line]) -> str:
    return sheet.text(line.cells for line in lines)


def _names(sheet: Sheet[Any], line: _Line) -> set[str]:
    files = ("", f"{sheet.file}:", f"{sheet.file.removesuffix('.csv')}:")
    return {
        folded(file + name) for file in files for name in (line.label, line.cells.get("name") or line.label)
    }


def _differ(one: Row, other: Row, field: str) -> bool:
    return str(getattr(one, field)).casefold() != str(getattr(other, field)).casefold()
