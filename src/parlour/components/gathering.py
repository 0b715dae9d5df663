"""Finding a game's sheets among somebody's files: CSV files, workbooks, and zip files of them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property, partial
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any
from warnings import warn

from parlour.components.grids import MOST_ROWS
from parlour.components.sheets import Sheet
from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.files import check_size, decode, read_bytes, unzipped
from parlour.kernel.narration import listing
from parlour.kernel.text import folded

if TYPE_CHECKING:
    from parlour.components.workbooks import Reader

LARGEST_SHEET = 256 * 2**10
LARGEST_ZIP = 2**20
_LARGEST_UNZIPPED = 8 * 2**20
TEXT = (".csv", ".tsv", ".txt")
WORKBOOKS = (".xlsx", ".xlsm")
_UNREAD = (".xls", ".xlsb", ".ods", ".numbers")


class Gathering:
    """The sheets of one set, as they are found. No edit may be passed over in silence."""

    def __init__(self, sheets: Sequence[Sheet[Any]]) -> None:
        self._sheets = {sheet.file: sheet for sheet in sheets}
        self._files = {folded(PurePath(file).stem): file for file in self._sheets}
        self.texts: dict[str, str] = {}
        """By the file that each stands for."""
        self.origins: dict[str, str] = {}
        """Where each was found, in words."""

    def add_path(self, path: Path) -> None:
        """A folder, a zip file, a workbook or one sheet."""
        path = path.expanduser()
        if _kind(path.name) in (".zip", *WORKBOOKS) and not path.is_dir():
            self.add_chosen(path.name, read_bytes(path, LARGEST_ZIP))
            return
        try:
            paths = [path] if path.is_file() else sorted(path.iterdir())
        except (OSError, ValueError):
            raise ParlourError(
                f"There is no readable folder {quoted(str(path))}. Try 'parlour components export'."
            ) from None
        files = {each.name: partial(read_bytes, each, LARGEST_ZIP) for each in paths if each.is_file()}
        self._add_among(files, str(path))

    def add_chosen(self, name: str, data: bytes) -> None:
        """A file that was chosen by hand is meant, though a browser has made "cards (1).csv" of its name."""
        words = re.findall(r"[^\W\d_]+", PurePath(name).stem.casefold())
        meant = [file for file in self._sheets if PurePath(file).stem in words or len(self._sheets) == 1]
        file = self._file_for(name) or (meant[0] if len(meant) == 1 else None)
        if _kind(name) == ".zip":
            self.add_zipped(name, data)
        elif _kind(name) in WORKBOOKS:
            if not self._add_tabs(name, self._reader.sheets(data, name), file):
                titles = listing(PurePath(file).stem for file in self._sheets)
                raise ParlourError(f"{name} has none of this game's sheets. Name its sheets so: {titles}.")
        elif file and _kind(name) in TEXT:
            if _kind(self.origins.get(file, "")) in TEXT:
                raise ParlourError(f"Two of the files stand for {file}. Choose only the newer one.")
            self._add_text(file, name, data)
        else:
            raise self._stranger(name, self._sheets)

    def add_zipped(self, name: str, data: bytes) -> None:
        check_size(len(data), LARGEST_ZIP, name)

        def wanted(names: list[str]) -> dict[str, int]:
            return {n: LARGEST_SHEET if _kind(n) in TEXT else LARGEST_ZIP for n in self._of_interest(names)}

        members = unzipped(data, name, wanted, _LARGEST_UNZIPPED)
        self._add_among({each: partial(members.__getitem__, each) for each in members}, name)

    def matched(self, names: Iterable[str], among_others: bool) -> dict[str, str]:
        """The name under which each sheet's text was given."""
        matched: dict[str, str] = {}
        strangers = []
        for name in self._of_interest(names) if among_others else names:
            file = self._file_for(name)
            if not file or _kind(name) not in TEXT:
                strangers.append(name)
            elif matched.setdefault(file, name) != name:
                raise _twice(matched[file], name)
        absent = [file for file in self._sheets if file not in matched]
        if strangers and (absent or not among_others):
            raise self._stranger(strangers[0], absent or self._sheets)
        return matched

    def _add_among(self, files: Mapping[str, Callable[[], bytes]], place: str) -> None:
        """Somebody's other files may lie there too, as long as none can be a sheet that is missing."""
        strangers = []
        for name in sorted(self._of_interest(files), key=lambda name: _kind(name) not in TEXT):
            file = self._file_for(name)
            if _kind(name) in WORKBOOKS:
                if not self._add_lying(name, files[name], file):
                    strangers.append(name)
            elif file and _kind(name) in TEXT:
                self._add_text(file, name, files[name]())
            elif file in self.texts:
                warn(
                    f"{name} is not read, but {self.origins[file]} is. Save it as .xlsx to use it.",
                    stacklevel=2,
                )
            else:
                strangers.append(name)
        if strangers and self._absent():
            raise self._stranger(strangers[0], self._absent())
        if not self.texts:
            raise ParlourError(f"{place} holds none of this game's component files: {listing(self._sheets)}.")

    def _add_lying(self, name: str, read: Callable[[], bytes], file: str | None) -> bool:
        """Whether a workbook that lies among other files has any of the sheets."""
        if len(self._sheets) == 1 and self._absent():
            file = self._absent()[0]
        try:
            tabs = self._reader.sheets(read(), name)
        except ParlourError as error:
            if file or self._absent():
                raise
            warn(f"{error} It is left out.", stacklevel=2)
            return False
        return self._add_tabs(name, tabs, file)

    def _add_tabs(self, name: str, tabs: Mapping[str, str | None], file: str | None) -> bool:
        """A sheet goes by its title. In a workbook that stands for one file, the only fitting sheet does."""
        named = {title: each for title in tabs if (each := self._files.get(_stem(title)))}
        if file and not named:
            fitting = [title for title in tabs if len(tabs) == 1 or self._fits(file, tabs[title])]
            if len(fitting) != 1:
                raise ParlourError(
                    f"{name} has no sheet called {quoted(PurePath(file).stem)}. "
                    "Give that name to the one that is meant."
                )
            named = {fitting[0]: file}
        for title, each in named.items():
            origin = f"sheet {title} of {name}"
            if (text := tabs[title]) is None:
                raise ParlourError(f"{origin}: it has more than the limit of {MOST_ROWS} rows.")
            self._add(each, origin, text)
        for title in (title for title in tabs if title not in named):
            for absent in self._absent():
                stem = PurePath(absent).stem
                if get_close_matches(folded(title), [folded(stem)], cutoff=0.8) or self._fits(
                    absent, tabs[title]
                ):
                    raise ParlourError(
                        f"Sheet {title} of {name} looks like the game's {stem}. Call it so, or move it."
                    )
        return bool(named)

    def _add_text(self, file: str, name: str, data: bytes) -> None:
        check_size(len(data), LARGEST_SHEET, name)
        self._add(file, name, decode(data, name))

    def _add(self, file: str, origin: str, text: str) -> None:
        check_size(len(text), LARGEST_SHEET, origin)
        if file not in self.texts:
            self.texts[file], self.origins[file] = text, origin
        # A workbook may lie beside the CSV file that was saved from it, for as long as they agree.
        elif {_kind(origin), _kind(self.origins[file])}.isdisjoint(WORKBOOKS) or not self._agree(file, text):
            raise _twice(self.origins[file], origin)

    def _agree(self, file: str, text: str) -> bool:
        with suppress(ParlourError):
            return self._sheets[file].cells(text) == self._sheets[file].cells(self.texts[file])
        return False

    def _fits(self, file: str, text: str | None) -> bool:
        with suppress(ParlourError):
            return bool(text and len(text) <= LARGEST_SHEET and self._sheets[file].cells(text))
        return False

    @cached_property
    def _reader(self) -> "Reader":
        # openpyxl is slow to import.
        from parlour.components.workbooks import Reader

        return Reader()

    def _absent(self) -> list[str]:
        return [file for file in self._sheets if file not in self.texts]

    def _of_interest(self, names: Iterable[str]) -> list[str]:
        return [
            name
            for name in names
            if not _path(name).name.startswith((".", "~$"))
            and _kind(name) in (*TEXT, *WORKBOOKS, *_UNREAD)
            and (_kind(name) != ".txt" or self._file_for(name))
        ]

    def _file_for(self, name: str) -> str | None:
        return self._files.get(_stem(_path(name).stem))

    def _stranger(self, name: str, files: Iterable[str]) -> ParlourError:
        name = _path(name).name
        if _kind(name) in _UNREAD:
            return ParlourError(
                f"{quoted(name)} is a workbook of a kind that is not read. Save it as .xlsx or CSV."
            )
        return ParlourError(
            f"{quoted(name)} is not one of this game's component files.{suggestion(name, files)}"
        )


def _path(name: str) -> PurePath:
    return PurePath(name.replace("\\", "/"))


def _kind(name: str) -> str:
    return _path(name).suffix.casefold()


def _stem(title: str) -> str:
    return folded(title).removesuffix(".csv")


def _twice(one: str, other: str) -> ParlourError:
    return ParlourError(f"Both {one} and {other} are there. Remove the one that is stale.")
