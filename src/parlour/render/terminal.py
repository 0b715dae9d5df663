"""Any view as Rich tables."""

from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from parlour.render.outline import heading, parted
from parlour.render.scene import Scene

SEAT_STYLES = ("bright_blue", "bright_red", "green", "yellow", "magenta", "cyan")
SEAT_MARKS = "●▲■◆★⬢"


def player(scene: Scene, seat: int) -> Text:
    """A player's name with their seat's shape and colour."""
    return Text(f"{SEAT_MARKS[seat % 6]} {scene.names[seat]}", style=f"bold {SEAT_STYLES[seat % 6]}")


def outline(scene: Scene) -> RenderableType:
    parts = parted(scene)
    rest = Table.grid(padding=(0, 2))
    for name, value in {**parts.facts, **parts.zones, **({"hand": parts.hand} if parts.hand else {})}.items():
        rest.add_row(Text(heading(name), style="bold"), Text(_worded(value)))
    columns = list(dict.fromkeys(name for own in parts.players for name in own))
    if not columns:
        return rest
    players = Table("", box=box.SIMPLE_HEAD)
    for name in columns:
        players.add_column(Text(heading(name)))
    for seat, own in enumerate(parts.players):
        players.add_row(player(scene, seat), *(Text(_worded(own.get(name))) for name in columns))
    return Group(players, rest)


def _worded(value: Any, inner: bool = False) -> str:
    if isinstance(value, dict):
        words = ", ".join(f"{name}: {_worded(each, True)}" for name, each in value.items())
    elif isinstance(value, list):
        words = ", ".join(_worded(each, True) for each in value)
    elif isinstance(value, bool):
        return "yes" if value else "no"
    else:
        return "–" if value is None else str(value)
    return f"({words})" if inner and words else words or "–"
