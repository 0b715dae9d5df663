"""The `components` setting: a game's printed numbers, as shipped or as somebody edited them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, Generic, TypeVar

from parlour.kernel.files import read_text
from parlour.kernel.settings import Setting
from parlour.kernel.sheets import Sheet, Sheets

T = TypeVar("T")

LARGEST_SHEET = 256 * 2**10


@dataclass(frozen=True, eq=False)
class Box(Generic[T]):
    """One set of components. Matches share it, so `contents` must never change."""

    contents: T
    sheets: Sheets
    texts: Mapping[str, str]


@dataclass(frozen=True, kw_only=True, eq=False)
class Components(Setting):
    """Reads `None` (the shipped set), a folder's path, or a mapping of file names to their text."""

    name: str = "components"
    default: Any = None
    label: str = "Components"
    help: str = "A folder of edited component files, as `parlour components export` writes them."
    folder: Path
    sheets: Sequence[Sheet[Any]]
    build: Callable[[Sheets], Any]
    """Checks the rows against each other, and makes of them what the rules use."""

    __hash__ = object.__hash__
    __eq__ = object.__eq__

    def read(self, value: Any) -> Box[Any]:
        if value is None:
            return _shipped(self)
        if isinstance(value, str | PathLike):
            value = self.texts_in(Path(value))
        texts = {**_shipped(self).texts, **value}
        return _box(self, tuple(texts.items()))

    def write(self, value: Box[Any]) -> dict[str, str]:
        return dict(value.texts)

    def texts_in(self, folder: Path) -> dict[str, str]:
        return {sheet.file: read_text(folder / sheet.file, LARGEST_SHEET) for sheet in self.sheets}


@lru_cache
def _shipped(setting: Components) -> Box[Any]:
    return _box(setting, tuple(setting.texts_in(setting.folder).items()))


@lru_cache(maxsize=32)
def _box(setting: Components, texts: tuple[tuple[str, str], ...]) -> Box[Any]:
    sheets = Sheets(setting.sheets, dict(texts))
    return Box(setting.build(sheets), sheets, dict(texts))
