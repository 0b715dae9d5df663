"""`parlour components`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from parlour.cli import options
from parlour.cli.messages import harmless
from parlour.cli.output_files import writing_to
from parlour.components.setting import Components, components_of, unplayable
from parlour.kernel.errors import ParlourError
from parlour.kernel.files import read_json
from parlour.kernel.game import Setup
from parlour.kernel.narration import counted, listing
from parlour.kernel.registry import find_game

components = Typer(
    help="Write out a game's components to edit, and check an edited set.", rich_markup_mode=None
)

Folder = Annotated[
    Path, Argument(metavar="DIR", help="A folder of component files, or a workbook: FILE.xlsx.")
]


@components.command()
def export(
    game: options.Game,
    folder: Folder,
    record: Annotated[
        Path | None, Option(metavar="FILE", help="Write the set that this record carries.")
    ] = None,
) -> None:
    """Write a game's components as CSV files in a folder, or as the sheets of FILE.xlsx."""
    from parlour.kernel.records.read import check_record, stored_setup

    rules = find_game(game)
    setting = components_of(rules)
    setup = Setup(rules) if record is None else stored_setup(check_record(read_json(record)))
    if setup.game is not rules:
        raise ParlourError(f"{record} is a match of {setup.game.id}. Name that game instead of {rules.id}.")
    folder, texts = folder.expanduser(), setup.settings[setting.name].sheets.exported()
    if folder.suffix.casefold() == ".xlsx":
        names = _export_workbook(setting, texts, folder)
    elif folder.suffix.casefold() in (".xls", ".xlsm", ".ods") and not folder.is_dir():
        raise ParlourError(f"A workbook is written as .xlsx. Name it {folder.with_suffix('.xlsx')}.")
    else:
        names = _export_files(texts, folder)
    print(harmless(f"Wrote {listing(names)} to {folder}."))
    print(harmless(f"Edit them, then: parlour components check {rules.id} {folder}"))


def _export_files(texts: Mapping[str, str], folder: Path) -> list[str]:
    # Without a byte order mark, Excel takes UTF-8 for the local code page.
    files = {folder / name: text.encode("utf-8-sig") for name, text in texts.items()}
    with writing_to(folder):
        for path, data in files.items():
            if path.exists() and path.read_bytes() != data:
                raise ParlourError(f"{path} exists and would be overwritten. Export to a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            path.write_bytes(data)
    return list(texts)


def _export_workbook(setting: Components, texts: Mapping[str, str], path: Path) -> list[str]:
    from parlour.components.workbooks import workbook_of

    tables = {Path(each.file).stem: each.table(each.cells(texts[each.file])) for each in setting.sheets}
    data = workbook_of(tables)
    with writing_to(path):
        if path.exists():
            raise ParlourError(f"{path} exists and would be overwritten. Export under a new name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(data)
    return list(tables)


@components.command()
def check(game: options.Game, folder: Folder) -> None:
    """Check edited components, and list how they differ from the shipped ones."""
    rules = find_game(game)
    setting = components_of(rules)
    box, shipped = setting.read(folder), setting.read(None)
    refusals = unplayable(rules, box)
    for sheet in setting.sheets:
        changes = box.sheets.changes(sheet, shipped.sheets)
        standing = counted(len(changes), "change") if changes else "as shipped"
        print(f"{sheet.file}: {counted(len(box.sheets.rows(sheet)), 'row')}, {standing}")
        for change in changes:
            print(harmless(f"  {change}"))
    for players, refusal in refusals.items():
        print(harmless(f"Not for {players} players: {refusal}"))
    print(harmless(f"Play with them: --set {setting.name}={folder}"))
