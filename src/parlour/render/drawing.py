"""The HTML of a table: its frame, one moment of play, and the log."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from parlour.kernel.game import Game, Settings, Setup
from parlour.kernel.inspection import game_of
from parlour.kernel.match import Match
from parlour.kernel.narration import Sentence, seat_name
from parlour.render import attributes
from parlour.render.assets import HERE, folders
from parlour.render.board import Board, board_of
from parlour.render.guide import advice_of, tip_for
from parlour.render.outline import heading, matching, parted
from parlour.render.scene import Scene, scene_of
from parlour.render.standings import standings_of

if TYPE_CHECKING:
    from parlour.render.reuse.environment import BoardEnvironment

LOG_LINES = 200
"""How much of a log a page is sent at first, and each time that it asks for earlier lines."""


def draw(
    match: Match,
    seat: int | None,
    names: Sequence[str] | None = None,
    standing: Collection[str] = (),
    live: bool = True,
    can_take_back: bool | None = None,
) -> Markup:
    """The status line, board, options and final score, as one seat or a spectator sees them."""
    if can_take_back is None:
        can_take_back = live and seat is not None and match.can_take_back(seat)
    return draw_scene(match, scene_of(match, seat, names, standing), live, can_take_back)


def draw_scene(
    match: Match, scene: Scene, live: bool, can_take_back: bool, halted: str = "", afresh: bool = False
) -> Markup:
    """What `draw` gives, for a caller that has the scene.

    `halted` says why nobody can move, in place of the prompt. With `afresh`, no earlier drawing is reused.
    """
    return Markup(scene_text(match, scene, live, can_take_back, halted, afresh))


def scene_text(
    match: Match, scene: Scene, live: bool, can_take_back: bool, halted: str = "", afresh: bool = False
) -> str:
    """The same as plain text, which saves copying it."""
    board, seat = board_of(game_of(match)), scene.seat
    environment = _environment(board)
    with attributes.rendering(board, scene, live) as rendering:
        variables = variables_of(board, scene)
        if not afresh:
            environment.reuse_in(rendering, variables)
        drawn = environment.get_template(board.template).render(variables)
        return environment.get_template("moment.html").render(
            **_given(scene),
            board=board,
            drawn=drawn,
            halted=halted,
            advice=tip_for(game_of(match), scene),
            live=live and seat is not None and not scene.result,
            unplaced=rendering.unplaced(),
            can_take_back=can_take_back,
            reader=seat if live else None,
            standings=scene.result and standings_of(match, scene.result),
        )


def variables_of(board: Board, scene: Scene) -> dict[str, Any]:
    """All that a board's template gets."""
    return {**_given(scene), **board.context(scene)}


def _given(scene: Scene) -> dict[str, Any]:
    return {
        "scene": scene,
        "view": scene.view,
        "seat": scene.seat,
        "names": scene.names,
        "decision": scene.decision,
        "options": scene.options,
    }


def draw_log(game: Game[Any], sentences: Iterable[Sentence], names: Sequence[str] | None = None) -> Markup:
    """One list item for each sentence."""
    board = board_of(game)

    def worded(part: str | int) -> str:
        if isinstance(part, str):
            return _log_text(board, part)
        return f'<b class="seat-{part:d}">{escape(names[part] if names else seat_name(part))}</b>'

    def item(sentence: Sentence) -> str:
        kind = "heading" if sentence.heading else "line"
        owner = "" if sentence.seat is None else f" seat-{sentence.seat:d}"
        depth = f" depth-{sentence.depth:d}" if sentence.depth else ""
        note = f' <small class="log-note">{escape(sentence.note)}</small>' if sentence.note else ""
        return f'<li class="{kind}{owner}{depth}">{"".join(map(worded, sentence.phrase))}{note}</li>'

    return Markup("".join(map(item, sentences)))


@lru_cache(maxsize=4096)
def _log_text(board: Board, text: str) -> str:
    return escape(board.log_text(text))


def frame(game: Game[Any], drawing: str, log: str, aside: str = "") -> Markup:
    """The whole table around what `draw` and `draw_log` gave. `aside` is the host's own markup."""
    board = board_of(game)
    parts = {"art": draw_art(game), "drawing": drawing, "log": log, "aside": aside}
    return rendered(board, "frame.html", game=game, advice=advice_of(game), **parts)


def draw_art(game: Game[Any]) -> Markup:
    """The pictures that a game's pieces refer to, for a page that shows pieces without a table."""
    return Markup('<svg class="definitions" aria-hidden="true"><defs>{}</defs></svg>').format(
        _art(board_of(game))
    )


def draw_picker(
    game: Game[Any], setting: str, field: str, value: str, settings: Settings | None = None
) -> Markup | None:
    """A game's own control for a setting, which posts its text as `field`; or `None` if it has none."""
    board = board_of(game)
    picker = board.picker(setting)
    if picker is None:
        return None
    others = Setup(game, None, settings).settings
    variables = {**picker[1], **board.picker_context(setting, others)}
    picked = board.picked(setting, value, others)._asdict()
    return rendered(board, picker[0], **variables, field=field, value=value, picked=picked, art=_art(board))


def rendered(board: Board, template: str, /, **variables: Any) -> Markup:
    return Markup(_environment(board).get_template(template).render(variables))


def macros(board: Board, template: str, /, **variables: Any) -> Any:
    return _environment(board).get_template(template).make_module(variables)


@lru_cache(maxsize=4096)
def remembered(macro: Callable[..., Markup], *values: Hashable) -> Markup:
    """What a macro draws, kept for next time. It may depend on nothing but these values."""
    return macro(*values)


@cache
def _art(board: Board) -> Markup:
    return rendered(board, board.art, board=board) if board.art else Markup()


@cache
def _environment(board: Board) -> BoardEnvironment:
    # Games import this package for `Board`, and a simulation should not pay for Jinja.
    from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader

    from parlour.render.reuse.environment import BoardEnvironment

    own = {name: FileSystemLoader(folder / "templates") for name, folder in folders(board).items()}
    marks = (attributes.piece, attributes.preview, attributes.is_open, attributes.label, attributes.name_of)
    return BoardEnvironment(
        ChoiceLoader([PrefixLoader(own), FileSystemLoader(HERE / "templates")]),
        {each.__name__: each for each in (*marks, remembered, heading, matching, parted)},
        board.reuses,
    )
