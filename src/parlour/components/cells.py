"""Cells of CSV files: undoing what spreadsheets do to them, and writing them so that none is a formula."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from parlour.kernel.errors import quoted
from parlour.kernel.text import CONTROL

LONGEST_CELL = 1000
UNCALCULATED, DATE = "#UNCALCULATED!", "#DATE!"
"""In place of what a workbook's cell cannot tell. They are refused only in the columns that are read."""

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad"))
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!)|Err:\d{3}|#{3,}")
_PLAIN_NUMBER = re.compile(r"-\d+(\.\d+)?")
# Where the list separator is a semicolon, a spreadsheet starts a new cell after each one.
_FORMULA = re.compile(r"((?:^|;)[\s\"]*)('*[=+\-@])")
_GUARDED = re.compile(r"((?:^|;)[\s\"]*)'('*[=+\-@])")
_SCIENTIFIC = re.compile(r"-?\d([.,]\d+)?[eE][+-]\d\d")
_NUMBER = re.compile(r"'?\+?(-?\d+)(?:[.,](\d*))?")


def cleaned(cell: str) -> str:
    """What a person sees in a cell: no stray or invisible spaces, and accents in one form."""
    text = " ".join(unicodedata.normalize("NFC", cell).translate(_INVISIBLE).split())
    if text.startswith('="') and text.endswith('"') and text.count('"') == 2:
        return text[2:-1].strip()
    return _GUARDED.sub(r"\1\2", text)


def check_text(cell: str) -> None:
    """Raise a `ValueError` that completes "the cell ..." if no component could mean this."""
    if len(cell) > LONGEST_CELL:
        raise ValueError(f"is longer than the limit of {LONGEST_CELL} characters.")
    if CONTROL.search(cell) or "\ufffd" in cell:
        raise ValueError(f"has an unreadable character: {quoted(cell)}. Retype it, and save as CSV UTF-8.")
    if cell == UNCALCULATED:
        raise ValueError("is a formula without a result. Open the workbook in a spreadsheet, and save it.")
    if cell == DATE:
        raise ValueError("has been turned into a date. Format the cell as text, and type it again.")
    if _SPREADSHEET_ERROR.fullmatch(cell):
        raise ValueError(f"holds the spreadsheet's error {cell}. Type its value again.")


def plain_number(cell: str) -> str:
    """`3.0`, `3,00`, `3.0E+00` and `+3` as `3`, and `2,5` as `2.5`. Anything else is left as it is."""
    text = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-")
    if _SCIENTIFIC.fullmatch(text):
        return f"{float(text.replace(',', '.')):.12g}"
    number = _NUMBER.fullmatch(text)
    if not number:
        return cell
    whole, fraction = number[1], number[2] or ""
    if len(fraction) == 3 and len(whole.lstrip("-")) <= 3 and int(whole):
        raise ValueError(
            f"is {quoted(cell)}, which may mean {whole}{fraction} or about {whole}. Write it plainly."
        )
    return f"{whole}.{fraction}" if fraction.strip("0") else whole


def split_list(cell: object) -> object:
    """The things that a cell joins by `+`."""
    return [name.strip() for name in cell.split("+") if name.strip()] if isinstance(cell, str) else cell


def write_csv(rows: Iterable[Iterable[str]]) -> str:
    """An apostrophe goes before whatever a spreadsheet would run. `cleaned` takes it off again."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [cell if _PLAIN_NUMBER.fullmatch(cell) else _FORMULA.sub(r"\1'\2", cell) for cell in row]
        for row in rows
    )
    return text.getvalue()
