"""The `components` setting: a game's printed numbers, as shipped or as somebody edited them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from parlour.components.gathering import LARGEST_SHEET as LARGEST_SHEET
from parlour.components.gathering import WORKBOOKS, Gathering
from parlour.components.grids import SheetError, refusal
from parlour.components.labels import Labels
from parlour.components.sheets import Sheet, Sheets
from parlour.kernel.errors import ParlourError
from parlour.kernel.files import check_size, read_text
from parlour.kernel.game import Game, Setup
from parlour.kernel.match import start
from parlour.kernel.settings import Setting

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Box(Generic[T]):
    """One set of components. Matches share it, so `contents` must never change."""

    contents: T
    sheets: Sheets
    texts: Mapping[str, str]


@dataclass(frozen=True, kw_only=True, eq=False)
class Components(Setting):
    """Reads `None` (the shipped set), a folder's or workbook's path, or each file's text by its name."""

    name: str = "components"
    default: Any = None
    label: str = "Components"
    help: str = "A folder of edited component files, as `parlour components export` writes them."
    folder: Path
    sheets: Sequence[Sheet[Any]]
    build: Callable[[Sheets], Any]
    """Checks the rows against each other, and makes of them what the rules use."""
    labels: Mapping[str, Labels] = field(default_factory=dict)
    """By file, the words that the browser's editor uses. Without them it shows the columns' own names."""

    __hash__ = object.__hash__
    __eq__ = object.__eq__

    def read(self, value: Any) -> Box[Any]:
        if value is None or value == "":
            return _shipped(self)
        if isinstance(value, Box):
            value = value.texts
        if isinstance(value, str | PathLike):
            return self._read_path(Path(value))
        if not isinstance(value, Mapping) or not all(isinstance(text, str) for text in value.values()):
            raise self.refuse(value, "a folder's path, or a mapping of file names to their text.")
        texts = dict(_shipped(self).texts)
        for file, name in self.matched(map(str, value)).items():
            check_size(len(value[name]), LARGEST_SHEET, name)
            texts[file] = value[name]
        return _box(self, tuple(texts.items()))

    def write(self, value: Box[Any]) -> dict[str, str]:
        return dict(value.texts)

    def texts_in(self, folder: Path) -> dict[str, str]:
        """The sheets in a folder, a workbook or a zip file, or one sheet. Those left out stay as shipped."""
        found = Gathering(self.sheets)
        found.add_path(folder)
        return found.texts

    def texts_zipped(self, data: bytes, name: str) -> dict[str, str]:
        found = Gathering(self.sheets)
        found.add_zipped(name, data)
        return found.texts

    def matched(self, names: Iterable[str], among_others: bool = False) -> dict[str, str]:
        """The name under which each sheet's text was given."""
        return Gathering(self.sheets).matched(names, among_others)

    def _read_path(self, path: Path) -> Box[Any]:
        found = Gathering(self.sheets)
        found.add_path(path)
        try:
            return self.read(found.texts)
        except SheetError as error:
            origin = found.origins.get(error.file, "")
            if not origin.casefold().endswith(WORKBOOKS):
                raise
            raise refusal(origin, error.row, error.cause, error.column) from None


def components_of(game: Game[Any]) -> Components:
    for setting in game.settings:
        if isinstance(setting, Components):
            return setting
    raise ParlourError(
        f"{game.title} has no editable components. 'parlour games {game.id}' lists its settings."
    )


def unplayable(game: Game[Any], box: Box[Any]) -> dict[int, ParlourError]:
    """The player counts that a set cannot serve, each with the reason. It must serve one."""
    refusals = {}
    for players in game.players:
        try:
            start(Setup(game, players, {components_of(game).name: box.texts}), 0)
        except ParlourError as error:
            refusals[players] = error
    if len(refusals) == len(game.players):
        raise refusals[game.players[0]]
    return refusals


@lru_cache
def _shipped(setting: Components) -> Box[Any]:
    texts = ((sheet.file, read_text(setting.folder / sheet.file, LARGEST_SHEET)) for sheet in setting.sheets)
    return _box(setting, tuple(texts))


_in_use: WeakValueDictionary[object, Box[Any]] = WeakValueDictionary()


@lru_cache(maxsize=32)
def _box(setting: Components, texts: tuple[tuple[str, str], ...]) -> Box[Any]:
    """Pieces are told apart by identity, so equal texts give one box for as long as anything holds it."""
    box = _in_use.get((setting, texts))
    if box is None:
        sheets = Sheets(setting.sheets, dict(texts))
        box = _in_use[setting, texts] = Box(setting.build(sheets), sheets, dict(texts))
    return box
