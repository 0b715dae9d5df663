"""Excel workbooks, as one CSV text for each of their sheets."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, time, timedelta
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from parlour.components.cells import DATE, UNCALCULATED, write_csv
from parlour.components.grids import MOST_COLUMNS, MOST_ROWS
from parlour.kernel.errors import ParlourError
from parlour.kernel.files import check_size, unzipped

LARGEST_WORKBOOK = 2**20
LARGEST_UNPACKED = 8 * 2**20
"""For all the workbooks of one set together."""
_LAST_ROW = 2**20
_WIDEST = 60
_LONGEST_TITLE = 31

# It warns of each feature that it would lose in saving, but no workbook that is read is saved again.
warnings.filterwarnings("ignore", category=UserWarning, module=r"openpyxl\.")


class Reader:
    """Reads the workbooks of one set."""

    def __init__(self) -> None:
        self._read = 0

    def sheets(self, data: bytes, name: str) -> dict[str, str | None]:
        """Each sheet that holds anything, by its title, with its rows where they were. None is too long."""
        check_size(len(data), LARGEST_WORKBOOK, name)
        if not data.startswith(b"PK"):
            raise ParlourError(
                f"{name} is no .xlsx workbook, or has a password. "
                "Save it as an Excel workbook without one, or as CSV."
            )
        data = self._unpacked(data, name)
        try:
            values, formulas = (
                load_workbook(BytesIO(data), read_only=True, data_only=only, keep_links=False)
                for only in (True, False)
            )
            texts = {each.title: _text(each, formulas[each.title]) for each in values.worksheets}
        except Exception:
            raise ParlourError(
                f"{name} is damaged, or no .xlsx workbook. Save it again, or as CSV."
            ) from None
        return {title: text for title, text in texts.items() if text != ""}

    def _unpacked(self, data: bytes, name: str) -> bytes:
        """openpyxl unpacks without a limit, so it gets a copy that is unpacked already, less any pictures."""
        parts = unzipped(data, name, _xml_parts, LARGEST_UNPACKED)
        self._read += sum(map(len, parts.values()))
        check_size(self._read, LARGEST_UNPACKED, "Unpacked, the set of workbooks")
        copy = BytesIO()
        with ZipFile(copy, "w") as archive:
            for part, content in parts.items():
                archive.writestr(part, content)
        return copy.getvalue()


def workbook_of(tables: Mapping[str, Sequence[Sequence[str]]]) -> bytes:
    """A sheet for each table. Whole numbers are numbers, and all else is text, so that nothing runs."""
    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in tables.items():
        sheet = book.create_sheet(title[:_LONGEST_TITLE])
        for number, row in enumerate(rows, 1):
            for place, text in enumerate(row, 1):
                if text:
                    _put(sheet.cell(number, place), text)
        for place, column in enumerate(zip(*rows, strict=True), 1):
            sheet.column_dimensions[get_column_letter(place)].width = min(max(map(len, column)) + 3, _WIDEST)
            sheet.cell(1, place).font = Font(bold=True)
        sheet.freeze_panes = "B2"
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _xml_parts(names: list[str]) -> dict[str, int]:
    return {name: LARGEST_UNPACKED for name in names if name.endswith((".xml", ".rels"))}


def _put(cell: Any, text: str) -> None:
    if len(text) < 10 and text.removeprefix("-").isdecimal() and str(int(text)) == text:
        cell.value = int(text)
    else:
        cell.value = ILLEGAL_CHARACTERS_RE.sub("\ufffd", text)
        # The prefix keeps it text when somebody edits the cell, too.
        cell.data_type, cell.quotePrefix = "s", text.startswith(("=", "+", "-", "@"))


def _text(values: Any, formulas: Any) -> str | None:
    rows: list[list[str]] = []
    filled, last = 0, None
    for number, (row, sources) in enumerate(zip(_rows(values), _rows(formulas), strict=True)):
        # All the rows that the file leaves out are one object.
        if row is last:
            continue
        last = row
        cells = [
            "" if cell is EMPTY_CELL else _shown(cell, source)
            for cell, source in zip(row, sources, strict=True)
        ]
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            rows += [[]] * (number - len(rows)) + [cells]
            # Twice the limit leaves room for a title and comments. The limit itself is the table's.
            if (filled := filled + 1) > 2 * MOST_ROWS:
                return None
    return write_csv(rows)


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    # Some programs state a sheet's size wrongly.
    sheet.reset_dimensions()
    return islice(sheet.iter_rows(max_col=MOST_COLUMNS + 1), _LAST_ROW)


def _shown(cell: Any, source: Any) -> str:
    value = cell.value
    if value is None:
        return UNCALCULATED if source.data_type == "f" and cell.data_type != "str" else ""
    if isinstance(value, date | time | timedelta):
        return DATE
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        text = f"{value:.12g}"
        # In a CSV file, three decimals might be thousands.
        return f"{text}0" if len(text.partition(".")[2]) == 3 else text
    return str(value)
