"""The code that a user has written and not installed, gathered for machines that lack it."""

import ast
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from secrets import token_hex
from types import FunctionType, ModuleType
from typing import Any

import cloudpickle

from parlour.kernel.errors import ParlourError
from parlour.kernel.files import read_bytes
from parlour.kernel.registry import plugins

LARGEST = 64 * 2**20
_STANDARD = sysconfig.get_path("stdlib")


@dataclass(frozen=True)
class Parcel:
    files: dict[str, bytes]
    """By their paths below a folder that modules are imported from."""
    plugins: tuple[str, ...]
    """Those of the paths that `--load` was given."""
    digest: str


class OwnCode:
    """Pickles tasks, and collects the user's modules that they refer to, with all that those import."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}
        self._plugins: list[str] = []
        self._seen = {"parlour", *sys.stdlib_module_names}
        self._parcel: Parcel | None = None
        self._size = 0
        self._script = ""
        """Marks a run with code from a script or a notebook, which is pickled by value and has no file."""
        for number, plugin in enumerate(plugins()):
            for module in plugin.modules:
                self._add(module)
            if plugin.declared is None:
                stem = plugin.modules[0].replace(".", "/")
                self._plugins.append(stem if plugin.path.stem == "__init__" else f"{stem}.py")
            else:
                self._plugins.append(f"project-{number}/{plugin.path.name}")
                self._read(self._plugins[-1], plugin.path)

    def dumps(self, value: Any) -> bytes:
        add = self._add

        class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
            def reducer_override(self, thing: Any) -> Any:
                if isinstance(thing, ModuleType):
                    add(thing.__name__)
                elif isinstance(thing, type | FunctionType) and thing.__module__:
                    add(thing.__module__)
                return super().reducer_override(thing)

        file = BytesIO()
        Pickler(file).dump(value)
        return file.getvalue()

    def parcel(self) -> Parcel | None:
        """All that is collected so far, or nothing if the tasks need only what is installed."""
        if (self._files or self._script) and self._parcel is None:
            digest = sha256(repr((self._script, self._plugins)).encode())
            for name, data in sorted(self._files.items()):
                digest.update(name.encode(errors="replace") + sha256(data).digest())
            self._parcel = Parcel(dict(self._files), tuple(self._plugins), digest.hexdigest())
        return self._parcel

    def _add(self, module: str, beside: Path | None = None) -> None:
        """A package goes whole, with its data. Of what a module imports, only its neighbours go."""
        top = module.partition(".")[0]
        if top == "__main__" and not self._script:
            self._script, self._parcel = token_hex(), None
        if top in self._seen or top == "__main__":
            return
        spec = _spec(top) if beside is None else PathFinder.find_spec(top, [str(beside)])
        if spec is None:
            return
        self._seen.add(top)
        for place in map(Path, spec.submodule_search_locations or filter(None, [spec.origin])):
            if _is_installed(place):
                continue
            for file in _files_at(place):
                data = self._read(file.relative_to(place.parent).as_posix(), file)
                for name in _imports(data) if file.suffix == ".py" else ():
                    self._add(name, place.parent)

    def _read(self, name: str, file: Path) -> bytes:
        data = self._files[name] = read_bytes(file, LARGEST)
        self._parcel, self._size = None, self._size + len(data)
        if self._size > LARGEST:
            raise ParlourError(
                f"With {file}, the code for the cluster is larger than the limit of {LARGEST >> 20} MB. "
                "Install it here and on every worker."
            )
        return data


def _spec(top: str) -> ModuleSpec | None:
    return getattr(sys.modules[top], "__spec__", None) if top in sys.modules else find_spec(top)


def _is_installed(place: Path) -> bool:
    parts = place.parts
    return "site-packages" in parts or "dist-packages" in parts or place.is_relative_to(_STANDARD)


def _files_at(place: Path) -> Iterator[Path]:
    if place.is_file():
        yield place
    elif place.is_dir():
        for each in sorted(place.iterdir()):
            if not each.name.startswith(".") and each.name != "__pycache__":
                yield from _files_at(each)


def _imports(source: bytes) -> Iterator[str]:
    """Those inside functions too, which have not run yet."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
