"""Games and expansions that are not installed: reading what a folder or a Python file offers."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from parlour.kernel.errors import ParlourError, quoted

Loader = Callable[[], Any]

PROJECT = "pyproject.toml"


@dataclass(frozen=True)
class Plugin:
    path: Path
    """A `pyproject.toml`, or a Python file."""
    modules: tuple[str, ...]
    """Where its code begins."""
    declared: Mapping[str, Mapping[str, str]] | None = None
    """A project's entry points, by group and name. A file has none, and is searched instead."""

    def offers(self, group: str, kind: type) -> dict[str, Loader]:
        if self.declared is not None:
            return {name: partial(resolve_name, to) for name, to in self.declared.get(group, {}).items()}
        module = self.modules[0]
        return {
            str(getattr(thing, "id", name)): partial(getattr, sys.modules[module], name)
            for name, thing in vars(sys.modules[module]).items()
            if isinstance(thing, kind) or _is_own_class(thing, kind, module)
        }


def open_plugin(path: Path) -> Plugin:
    """Make the code at an absolute path importable. A project's is imported when it is asked for."""
    if path.is_dir():
        found = [path / name for name in (PROJECT, "__init__.py") if (path / name).is_file()]
        if not found:
            raise ParlourError(
                f"Cannot load {path}: it holds neither {PROJECT} nor __init__.py. "
                "Name a project's folder, a package's folder or a Python file."
            )
        path = found[0]
    if not path.exists():
        raise ParlourError(f"Cannot load {path}: there is no such file or folder.")
    if path.name == PROJECT:
        return _project(path)
    if path.suffix != ".py":
        raise ParlourError(f"Cannot load {path}: it is neither a folder nor a Python file.")
    return _file(path)


def fault_in_words(error: BaseException) -> str:
    """What went wrong in somebody's code and where, on one line."""
    from traceback import extract_tb

    if isinstance(error, ParlourError | SyntaxError):
        return str(error).rstrip(".")
    ours = (str(Path(__file__).parents[1]), str(Path(resolve_name.__code__.co_filename).parent), "<")
    frames = [frame for frame in extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {str(error).rstrip('.')}{place}"


def _project(path: Path) -> Plugin:
    import tomllib

    try:
        groups = tomllib.loads(path.read_text("utf-8-sig")).get("project", {}).get("entry-points", {})
        declared = {
            group: {name: to.replace(" ", "") for name, to in points.items()}
            for group, points in groups.items()
            if group.startswith("parlour.")
        }
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ParlourError(f"{path} is not TOML: {error}.") from None
    except UnicodeError:
        raise ParlourError(f"{path} is not UTF-8, as TOML must be. Save it so.") from None
    except OSError as error:
        raise ParlourError(f"Cannot read {path}: {(error.strerror or str(error)).lower()}.") from None
    except AttributeError:
        declared = {}
    modules = dict.fromkeys(to.partition(":")[0] for points in declared.values() for to in points.values())
    if not modules:
        raise ParlourError(
            f'{path} offers Parlour nothing. For a game, add [project.entry-points."parlour.games"], '
            'and under it a line such as ferry = "ferry:Ferry".'
        )
    for module in modules:
        top = module.partition(".")[0]
        for root in (path.parent / "src", path.parent):
            if top and ((root / top).is_dir() or (root / f"{top}.py").is_file()):
                _expose(root, top)
                break
    return Plugin(path, tuple(modules), declared)


def _file(path: Path) -> Plugin:
    root, parts = path.parent, [] if path.stem == "__init__" else [path.stem]
    while (root / "__init__.py").is_file() and root != root.parent:
        root, parts = root.parent, [root.name, *parts]
    if any("." in part for part in parts):
        raise ParlourError(f"Cannot load {path}: Python imports no name with a dot in it. Rename it.")
    _expose(root, parts[0])
    module = ".".join(parts)
    try:
        import_module(module)
    except Exception as error:
        raise ParlourError(f"Cannot load {path}: {fault_in_words(error)}.") from error
    return Plugin(path, (module,))


def _expose(root: Path, top: str) -> None:
    """Let a top-level module be imported from this folder, in preference to an installed one."""
    if top not in sys.stdlib_module_names:
        if str(root) not in sys.path:
            sys.path.insert(0, str(root))
        invalidate_caches()
        spec = find_spec(top)
        if spec and (spec.origin is None or Path(spec.origin).resolve().is_relative_to(root)):
            return
    raise ParlourError(f"Cannot load {root / top}: another module is called {quoted(top)}. Rename it.")


def _is_own_class(thing: object, kind: type, module: str) -> bool:
    """A class that the file has merely imported, to extend it, is not on offer. Nor is a base with no id."""
    return (
        isinstance(thing, type)
        and issubclass(thing, kind)
        and thing.__module__.partition(".")[0] == module.partition(".")[0]
        and "id" in vars(thing)
    )
