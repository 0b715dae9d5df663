"""The server's own templates, and the files that its pages load."""

from functools import cache
from hashlib import sha256
from inspect import getfile
from pathlib import Path, PurePosixPath
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from parlour.kernel.game import Game
from parlour.kernel.registry import find_game
from parlour.render import script, stylesheet
from parlour.render.assets import HERE as RENDER
from parlour.render.guide import advice_of, guide_of
from parlour.render.standings import team_name
from parlour.server import limits
from parlour.server.errors import Missing
from parlour.server.tables.seats import PACES

_HERE = Path(__file__).parent


@cache
def asset(name: str) -> str:
    """One of our own files, the shared script or style sheet, or a game's `games/ID.css` or cover."""
    path = PurePosixPath(name)
    if name in ("shared.js", "shared.css"):
        return script() if path.suffix == ".js" else stylesheet()
    if name in (file.name for file in (_HERE / "static").iterdir()):
        return (_HERE / "static" / name).read_text(encoding="utf-8")
    if name.startswith("games/"):
        game = find_game(path.stem)
        if name == f"games/{game.id}.css":
            return stylesheet(game)
        if name == f"games/{game.id}.svg":
            own = Path(getfile(type(game))).with_name("static") / "cover.svg"
            return own.read_text(encoding="utf-8") if own.exists() else asset("cover.svg")
    raise Missing("There is no such file.")


@cache
def asset_tag(name: str) -> str:
    return f'"{sha256(asset(name).encode()).hexdigest()[:16]}"'


def team_names(game: Game[Any], players: int) -> dict[int, str]:
    """Each seat's team, in a game that has teams."""
    teams = game.teams(players)
    if len(teams) == players:
        return {}
    return {seat: team_name(place) for place, team in enumerate(teams) for seat in team}


@cache
def has_study(game: Game[Any]) -> bool:
    """Whether its kingdoms and strategies can be studied. A game of teams cannot use an inherited study."""
    return not team_names(game, game.players[0]) and game.companion("study.editing") is not None


def rendered(template: str, /, **variables: Any) -> Markup:
    return Markup(_environment().get_template(template).render(variables))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([_HERE / "templates", RENDER / "templates"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        limits=limits, paces=PACES, guide_of=guide_of, advice_of=advice_of, has_study=has_study
    )
    return environment
