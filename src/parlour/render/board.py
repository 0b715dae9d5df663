"""What a game tells the table about itself."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from parlour.kernel.game import Game, Settings
from parlour.kernel.narration import capitalised, joined
from parlour.render.scene import Scene

if TYPE_CHECKING:
    from rich.console import RenderableType


class Standing(NamedTuple):
    """An answer that a player may give once and for all."""

    name: str
    label: str
    asked: bool = False
    """It would answer the open question, so the table offers it beside the prompt."""


class Points(NamedTuple):
    """One source of points in the final score, with a short note for each seat if that helps."""

    label: str
    per_seat: Sequence[int]
    notes: Sequence[str] = ()


class Picked(NamedTuple):
    """A setting's text as its picker shows it. Only the server reads the text."""

    chosen: Sequence[str] = ()
    preset: str = ""
    clauses: Mapping[str, Sequence[str]] = {}
    """The values that follow each word of the text, such as `from`, the chosen things aside."""
    chance: bool = False
    """Whether chance fills the places that are left."""
    problem: str = ""
    """Why a match cannot start with it."""
    note: str = ""


class Board:
    """The default table. A game's `board` module subclasses it and names an instance `BOARD`."""

    template: ClassVar[str] = "default.html"
    styles: ClassVar[Sequence[str]] = ()
    art: ClassVar[str] = ""
    """A template of SVG definitions, sent once with the page."""
    team_rule: ClassVar[str] = ""
    """How a team's score comes from its members', for the final table."""
    reuses: ClassVar[bool] = False
    """Whether only the parts that have changed are drawn again. Drawing must then have no side effects."""

    def context(self, scene: Scene) -> Mapping[str, Any]:
        """More variables for the template."""
        return {}

    def status(self, scene: Scene) -> str:
        """The one line that says what is asked, or of whom."""
        if scene.result:
            winners = [scene.names[seat] for seat in scene.result.winners]
            if not scene.result.finished:
                return f"Stopped unfinished, with {joined(winners)} in the lead."
            return f"{joined(winners) or 'Nobody'} won."
        if scene.decision:
            return scene.decision.prompt
        return f"Waiting for {joined([scene.names[seat] for seat in scene.waiting])}."

    def label(self, scene: Scene, option: str) -> str:
        """An option in friendly words."""
        return capitalised(option)

    def confirm(self, scene: Scene, option: str) -> str:
        """What to ask before choosing an option that looks like a slip; or nothing."""
        return ""

    def standing_answers(self, scene: Scene) -> Sequence[Standing]:
        """The answers that this player may switch on."""
        return ()

    def automatic(self, scene: Scene) -> str | None:
        """The option that the table chooses for the player, if the question is not worth their time."""
        return scene.options[0] if len(scene.options) == 1 and scene.seat in scene.waiting else None

    def pauses(self, scene: Scene) -> bool:
        """Whether a quick answer to this question would tell the others a secret."""
        return True

    def breakdown(self, scene: Scene) -> Sequence[Points]:
        """Where each point of a finished match came from."""
        return ()

    def log_text(self, text: str) -> str:
        """A stretch of a log line. Return `Markup` to decorate it; plain text is escaped."""
        return text

    def terminal(self, scene: Scene) -> RenderableType:
        """The board for `parlour play`."""
        # Rich is slow to import, and only the terminal needs it.
        from parlour.render.terminal import outline

        return outline(scene)

    def picker(self, setting: str) -> tuple[str, Mapping[str, Any]] | None:
        """The template, and its variables, of a setting's own control in the lobby."""
        return None

    def picker_context(self, setting: str, settings: Settings) -> Mapping[str, Any]:
        """More variables for a picker, which follow the other settings."""
        return {}

    def picked(self, setting: str, text: str, settings: Settings) -> Picked:
        """What a picker shows for a text, right or wrong, beside the other settings."""
        return Picked()


@cache
def board_of(game: Game[Any]) -> Board:
    own = game.companion("board")
    board: Board = own.BOARD if own else Board()
    return board
