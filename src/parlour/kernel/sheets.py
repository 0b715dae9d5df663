"""Tables of components: CSV as spreadsheets save it, read into checked rows."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from parlour.kernel.errors import ParlourError, quoted


def _split(cell: Any) -> Any:
    return [name.strip() for name in cell.split("+") if name.strip()] if isinstance(cell, str) else cell


Names = Annotated[tuple[str, ...], BeforeValidator(_split)]
"""A cell that lists several things, joined by `+`."""


class Row(BaseModel):
    """One row of a sheet, with a field for each column. An empty cell takes the field's default."""

    model_config = ConfigDict(frozen=True)

    provenance: str = ""
    """Where the row's values come from: `rulebook`, `public`, `reconstructed`, `tuned`, or a mix in words."""


R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class Sheet(Generic[R]):
    """One CSV file. No two of its rows may agree in all the `key` columns."""

    file: str
    row: type[R]
    key: tuple[str, ...] = ("name",)


class Sheets:
    """A game's sheets, read."""

    def __init__(self, sheets: Sequence[Sheet[Any]], texts: Mapping[str, str]) -> None:
        self._rows = {sheet.file: _read(sheet, texts[sheet.file]) for sheet in sheets}

    def rows(self, sheet: Sheet[R]) -> list[R]:
        return list(self._rows[sheet.file].values())

    def refuse(self, sheet: Sheet[R], row: R | None, cause: str) -> ParlourError:
        """An error that names the file, the row if there is one, and the cause."""
        number = next((number for number, each in self._rows[sheet.file].items() if each is row), None)
        return _refusal(sheet, number, cause)


def _refusal(sheet: Sheet[Any], number: int | None, cause: str) -> ParlourError:
    return ParlourError(f"{sheet.file}{'' if number is None else f', row {number}'}: {cause}")


def _read(sheet: Sheet[Any], text: str) -> dict[int, Any]:
    header, *lines = csv.reader(io.StringIO(text))
    rows: dict[int, Any] = {}
    keys: dict[tuple[str, ...], int] = {}
    for number, cells in enumerate(lines, 2):
        try:
            row = sheet.row.model_validate(
                {name: cell for name, cell in zip(header, cells, strict=False) if cell}
            )
        except ValidationError as failure:
            error = failure.errors()[0]
            raise _refusal(
                sheet, number, f"{error['loc']} {error['msg']}, not {quoted(error['input'])}."
            ) from None
        key = tuple(str(getattr(row, column)).casefold() for column in sheet.key)
        if keys.setdefault(key, number) != number:
            raise _refusal(sheet, number, f"it repeats the {' and '.join(sheet.key)} of row {keys[key]}.")
        rows[number] = row
    return rows
