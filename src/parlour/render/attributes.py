# parlour: compiled
"""The attributes through which a template tells the script what an element is."""

import json
from collections.abc import Mapping
from json.encoder import encode_basestring_ascii
from typing import Any

from markupsafe import Markup

from parlour.render.board import Board
from parlour.render.markup import escaped, escaped_text, safe
from parlour.render.rendering import Rendering, current_rendering
from parlour.render.scene import Scene


def rendering(board: Board, scene: Scene, live: bool) -> Rendering:
    """For a `with` statement around a drawing."""
    return Rendering(board, scene, live)


# A template may give anything for any argument, and compiled code would check narrower annotations.
def piece(
    option: Any = None,
    *,
    why: object = None,
    name: Any = "",
    tip: object = "",
    zoom: object = False,
    key: object = "",
    origin: object = "",
    leaves: Any = (),
    collects: Mapping[str, int] | None = None,
    lights: Any = (),
    opens: object = "",
    direct: object = False,
    menu: object = False,
) -> Markup:
    now = current_rendering()
    wanted = _listed(option) if option else []
    offered = [entry for each in wanted if (entry := now.ask("offer", each))] if now else []
    written: list[str] = []
    _write(written, "data-key", "" if key is None else str(key))
    _write(written, "data-origin", "" if origin is None else str(origin))
    if leaves and (keys := _listed(leaves)):
        _write(written, "data-leaves", _json(keys))
    if collects is not None:
        _write(written, "data-collects", json.dumps(collects))
    if lights and (keys := _listed(lights)):
        _write(written, "data-lights", _json(keys))
    if tip:
        # A tip is HTML, so text is escaped once to become HTML and once more as an attribute.
        _write(written, "data-tip", escaped(tip))
    _write(written, "data-zoom", "self" if zoom is True else zoom)
    _write(written, "data-opens", opens)
    _write(written, "data-direct", "true" if direct else "")
    if offered:
        why = None
        _offer(written, offered, name, bool(menu))
    else:
        if why is None and now and wanted:
            why = now.ask("why", wanted[0])
        _write(written, "aria-label", name)
        _write(written, "data-why", why)
    if offered or opens:
        written.append('role="button" tabindex="0"')
    elif name or tip or zoom or why:
        # Tab visits what can be chosen; the arrow keys reach the rest.
        written.append('role="group" tabindex="-1"')
    attributes: Markup = safe(" ".join(written))
    return attributes


def _offer(written: list[str], entries: list[Any], name: Any, menu: bool) -> None:
    labels = " or ".join([entry[1] for entry in entries])
    _write(written, "aria-label", labels if name in labels else f"{name}: {labels}")
    if menu or len(entries) > 1:
        _write(written, "data-menu", json.dumps(entries))
    else:
        _write(written, "data-option", entries[0][0])
        _write(written, "data-confirm", entries[0][2])


def preview(*names: object) -> Markup:
    listed = escaped_text(_json([str(name) for name in names]))
    attributes: Markup = safe(f'data-preview="{listed}" aria-hidden="true"')
    return attributes


def is_open(option: object) -> bool:
    return bool(_rendering().ask("open", option))


def label(option: object) -> str:
    words: str = _rendering().ask("label", option)
    return words


def name_of(seat: object) -> str:
    name: str = _rendering().ask("name", seat)
    return name


def _rendering() -> Rendering:
    now = current_rendering()
    assert now is not None, "only a board has options and players"
    return now


def _listed(names: Any) -> list[str]:
    if isinstance(names, str):
        return [str(names)] if names else []
    return [str(name) for name in names or () if name != ""]


def _json(names: list[str]) -> str:
    return f"[{', '.join([encode_basestring_ascii(name) for name in names])}]"


def _write(written: list[str], name: str, value: object) -> None:
    if value is not None and value is not False and (text := str(value)):
        written.append(f'{name}="{escaped_text(text)}"')
