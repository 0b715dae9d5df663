"""Finding the table in a CSV file's text, whatever the separator and whatever stands above or around it."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from parlour.components.cells import cleaned
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.text import folded

MOST_ROWS = 2000
MOST_COLUMNS = 200
_HEADER_WITHIN = 50
_SEPARATORS = ",;\t|"
_TOTALS = re.compile(r"(grand )?(totals?|sum):?[-\d., ]*", re.IGNORECASE)
_END = "\0end"


class Grid(NamedTuple):
    header_row: int
    header: list[str]
    rows: dict[int, list[str]]
    """By the number that a spreadsheet shows, and each as long as the header."""


class SheetError(ParlourError):
    """Keeps its parts, so that a form can show the cause at its place."""

    file: str
    row: int | None
    column: str
    cause: str


def refusal(file: str, row: int | None, cause: str, column: str = "") -> SheetError:
    error = SheetError(f"{file}{'' if row is None else f', row {row}'}: {cause}")
    error.file, error.row, error.column, error.cause = file, row, column, cause
    return error


def find_grid(file: str, text: str, columns: Mapping[str, str]) -> Grid:
    """The header is the row that names most of the columns, which are given by their folded names."""
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")
    if not text.strip():
        raise refusal(file, None, "it is empty.")
    if text.startswith(("PK\x03\x04", "\u4b50", "\u504b", "ÐÏ\x11")):
        raise refusal(
            file, None, "it is a workbook under another name. End its name in .xlsx, or save it as CSV."
        )
    if text.startswith(("ï»¿", "п»ї")):
        raise refusal(file, None, "it mixes UTF-8 with another encoding. Save it as CSV UTF-8.")
    best, separator, header_row = 0, ",", 0
    for each in _SEPARATORS:
        for number, cells in islice(_records(text, each), _HEADER_WITHIN):
            named = len({folded(cleaned(cell)) for cell in set(cells)} & columns.keys())
            if named > best:
                best, separator, header_row = named, each, number
    if best < min(2, len(columns) - 1) or not best:
        raise refusal(file, None, f"it has no header row. That row names: {', '.join(columns.values())}.")
    records = [(number, cells) for number, cells in _records(text, separator) if number >= header_row]
    last, ending = records.pop()
    if ending != [_END]:
        raise refusal(file, last, 'a quotation mark (") opens a cell and is never closed.')
    grid = Grid(header_row, [cleaned(cell) for cell in records[0][1]], {})
    if len(records) > MOST_ROWS + 1:
        raise refusal(file, None, f"it has more than the limit of {MOST_ROWS} rows.")
    if len(grid.header) > MOST_COLUMNS:
        raise refusal(file, header_row, f"it has more than the limit of {MOST_COLUMNS} columns.")
    for number, cells in records[1:]:
        if row := _row(file, number, cells, grid.header, separator):
            grid.rows[number] = row
    if grid.rows and _TOTALS.fullmatch(" ".join(grid.rows[max(grid.rows)]).strip()):
        grid.rows.popitem()
    return grid


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold anything, then the end mark, unless an open quotation has swallowed it."""
    number = 0
    try:
        reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=separator, skipinitialspace=True)
        for number, cells in enumerate(reader, 1):
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                yield number, cells
    except csv.Error:
        yield number + 1, []


def _row(file: str, number: int, raw: list[str], header: list[str], separator: str) -> list[str] | None:
    """The row's cells, or `None` for a comment or a repeat of the header."""
    if any("\n" in cell and cell.count(separator) >= max(2, len(header) - 1) for cell in raw):
        raise refusal(file, number, 'a stray quotation mark (") joins it to the rows below.')
    cells = [cleaned(cell) for cell in raw]
    if not any(cells) or list(map(folded, cells)) == list(map(folded, header)):
        return None
    if cells[0].startswith("# ") or (cells[0].startswith("#") and len(cells) == 1):
        return None
    if len(cells) > len(header):
        raise refusal(
            file,
            number,
            f"{quoted(cells[-1])} stands beyond the last column. "
            f"Give it a heading, or put quotation marks around a cell that holds {separator!r}.",
        )
    return cells + [""] * (len(header) - len(cells))
