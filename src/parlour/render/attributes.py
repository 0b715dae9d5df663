"""The attributes through which a template tells the script what an element is."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from markupsafe import Markup, escape

from parlour.render.board import Board
from parlour.render.rendering import CURRENT, Rendering, current_rendering
from parlour.render.scene import Scene


def _offer(entries: list[tuple[str, str, str]], name: str, menu: bool) -> dict[str, object]:
    labels = " or ".join(label for _, label, _ in entries)
    spoken = {"aria-label": labels if name in labels else f"{name}: {labels}"}
    if menu or len(entries) > 1:
        return {"data-menu": json.dumps(entries), **spoken}
    return {"data-option": entries[0][0], "data-confirm": entries[0][2], **spoken}


@contextmanager
def rendering(board: Board, scene: Scene, live: bool) -> Iterator[Rendering]:
    begun = Rendering(board, scene, live)
    token = CURRENT.set(begun)
    try:
        yield begun
    finally:
        CURRENT.reset(token)


def piece(
    option: str | Iterable[str] | None = None,
    *,
    why: str | None = None,
    name: str = "",
    tip: str = "",
    zoom: bool | str = False,
    key: object = "",
    origin: object = "",
    leaves: str | Iterable[str] = (),
    collects: Mapping[str, int] | None = None,
    lights: Iterable[object] = (),
    opens: str = "",
    direct: bool = False,
    menu: bool = False,
) -> Markup:
    now = current_rendering()
    wanted = _listed(option) if option else []
    offered = [entry for each in wanted if (entry := now.ask("offer", each))] if now else []
    attributes: dict[str, object] = {
        "data-key": "" if key is None else str(key),
        "data-origin": "" if origin is None else str(origin),
        "data-leaves": _json(*_listed(leaves)) if leaves else "",
        "data-collects": None if collects is None else json.dumps(collects),
        "data-lights": _json(*_listed(lights)) if lights else "",
        # A tip is HTML, so text is escaped once to become HTML and once more as an attribute.
        "data-tip": str(escape(tip)) if tip else "",
        "data-zoom": "self" if zoom is True else zoom,
        "data-opens": opens,
        "data-direct": "true" if direct else "",
        "aria-label": name,
    }
    if offered:
        attributes |= _offer(offered, name, menu)
    elif why is not None:
        attributes["data-why"] = why
    elif now and wanted:
        attributes["data-why"] = now.ask("why", wanted[0])
    if offered or opens:
        attributes |= {"role": "button", "tabindex": "0"}
    elif name or tip or zoom or attributes.get("data-why"):
        # Tab visits what can be chosen; the arrow keys reach the rest.
        attributes |= {"role": "group", "tabindex": "-1"}
    return _written(*attributes.items())


def preview(*names: object) -> Markup:
    return _written(("data-preview", json.dumps([str(name) for name in names])), ("aria-hidden", "true"))


def is_open(option: str) -> bool:
    return bool(_rendering().ask("open", option))


def label(option: str) -> str:
    words: str = _rendering().ask("label", option)
    return words


def name_of(seat: int) -> str:
    name: str = _rendering().ask("name", seat)
    return name


def _rendering() -> Rendering:
    now = current_rendering()
    assert now is not None, "only a board has options and players"
    return now


def _listed(names: str | Iterable[object] | None) -> list[str]:
    return [str(name) for name in ([names] if isinstance(names, str) else names or ()) if name != ""]


@lru_cache(maxsize=1024)
def _json(*names: str) -> str:
    return json.dumps(names) if names else ""


# Most pieces are the same from one move to the next, and escaping is the bulk of drawing them.
@lru_cache(maxsize=8192)
def _written(*attributes: tuple[str, object]) -> Markup:
    return Markup(
        " ".join(
            f'{name}="{escape(str(value))}"'
            for name, value in attributes
            if value is not None and value is not False and value != ""
        )
    )
