"""Component files on their way into the server and out of it."""

import asyncio
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import PurePath
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.datastructures import UploadFile

from parlour.components.gathering import Gathering
from parlour.components.provenance import OWNER, sources, vouched
from parlour.components.setting import LARGEST_SHEET, Components
from parlour.components.sheets import ORIGIN, Sheet, name_in
from parlour.kernel.errors import ParlourError
from parlour.kernel.files import check_size
from parlour.kernel.text import folded
from parlour.server import limits
from parlour.server.web.editor.sets import OwnRow, shipped_rows


async def uploaded_texts(setting: Components, files: Sequence[UploadFile]) -> dict[str, str]:
    found = Gathering(setting.sheets)
    for file in files:
        await asyncio.to_thread(found.add_chosen, PurePath(file.filename or "").name, await file.read())
    return found.texts


def zipped(texts: Mapping[str, str]) -> bytes:
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for file, text in texts.items():
            archive.writestr(file, text.encode("utf-8-sig"))
    return data.getvalue()


def as_workbook(setting: Components, texts: Mapping[str, str]) -> bytes:
    # openpyxl is slow to import, and few want it.
    from parlour.components.workbooks import workbook_of

    sheets = setting.sheets
    return workbook_of(
        {PurePath(each.file).stem: each.table(each.cells(texts[each.file])) for each in sheets}
    )


def set_in(setting: Components, texts: Mapping[str, str]) -> tuple[str, dict[str, list[OwnRow]]]:
    """The name and the rows in some files. A wrong value is kept, to be put right in the editor."""
    sheets, entries, called = {sheet.file: sheet for sheet in setting.sheets}, {}, ""
    for file, name in setting.matched(texts).items():
        check_size(len(texts[name]), LARGEST_SHEET, name)
        rows = sheets[file].cells(texts[name])
        if len(rows) > limits.SET_ROWS:
            raise ParlourError(f"{file} has {len(rows)} rows, and the editor's limit is {limits.SET_ROWS}.")
        called = called or name_in(rows)
        origins = _origins(sheets[file], rows, shipped_rows(setting)[file])
        entries[file] = [_own_row(sheets[file], *each) for each in zip(rows, origins, strict=True)]
    return called, entries


def _origins(
    sheet: Sheet[Any], rows: Sequence[Mapping[str, str]], shipped: Sequence[OwnRow]
) -> list[OwnRow | None]:
    """A row is known by what it says that it began as, by its name, or by its place and its provenance."""
    unmet = {folded(entry.origin or ""): entry for entry in shipped}
    said = [unmet.pop(folded(cells.get(ORIGIN, "")), None) for cells in rows]
    origins = [
        origin or unmet.pop(folded(sheet.label(cells)), None)
        for origin, cells in zip(said, rows, strict=True)
    ]
    for place, (cells, entry) in enumerate(zip(rows, shipped, strict=False)):
        kept = vouched(cells["provenance"], []) == entry.cells["provenance"]
        if origins[place] is None and kept and entry in unmet.values():
            origins[place] = entry
    return origins


def _own_row(sheet: Sheet[Any], cells: dict[str, str], origin: OwnRow | None) -> OwnRow:
    """A value that differs from the shipped one is its owner's, whatever the provenance still says."""
    names = [name for name in sheet.columns if name != "provenance"]
    own = {name for name, source in sources(cells["provenance"], names).items() if source.kind == OWNER}
    if origin:
        meanings = {name: sheet.columns[name].meaning for name in names}
        own |= {name for name, mean in meanings.items() if mean(cells[name]) != mean(origin.cells[name])}
    cells = {name: cells[name] for name in names} | {"provenance": vouched(cells["provenance"], [])}
    return OwnRow(
        cells=cells, origin=origin.origin if origin else None, checked=[name for name in names if name in own]
    )
