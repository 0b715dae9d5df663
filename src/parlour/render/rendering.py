# parlour: compiled
"""The drawing under way, as the functions of a template see it."""

from __future__ import annotations

from contextvars import ContextVar
from typing import Any, Final

from parlour.render.board import Board
from parlour.render.scene import Scene


class Fact:
    """Something that a drawing asked, other than the value of a variable, and the answer."""

    def __init__(self, kind: object, about: object, answer: Any) -> None:
        self.kind: Final = kind
        self.about: Final = about
        self.answer: Final = answer


class Rendering:
    """One drawing under way. It notes what was asked of it, and so which options have found a piece."""

    def __init__(self, board: Board, scene: Scene, live: bool) -> None:
        self.scene: Final = scene
        self.facts: Final[list[Fact]] = []
        self.trace: object = None
        """The `Trace` of a drawing that may reuse the parts of earlier ones."""
        self._board: Final = board
        self._open: Final = set(scene.options if live else ())
        self._known: Final[dict[object, Fact]] = {}
        self._token: Any = None

    def __enter__(self) -> Rendering:
        self._token = CURRENT.set(self)
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        CURRENT.reset(self._token)
        # The trace refers back to this, and would keep the whole scene until the next collection.
        self.trace = None

    def ask(self, kind: str, about: object) -> Any:
        fact = self.fact(kind, about)
        self.facts.append(fact)
        return fact.answer

    def fact(self, kind: object, about: object) -> Fact:
        question: object = (kind, about)
        fact = self._known.get(question)
        if fact is None:
            fact = self._known[question] = Fact(kind, about, self._answer(kind, about))
        return fact

    def _answer(self, kind: object, about: Any) -> object:
        board, scene = self._board, self.scene
        if kind == "offer":
            if about not in self._open:
                return None
            return about, self.fact("label", about).answer, board.confirm(scene, about)
        if kind == "why":
            return scene.why_not(about) if self._open else ""
        if kind == "label":
            return board.label(scene, about)
        return scene.names[about] if kind == "name" else about in self._open

    def unplaced(self) -> list[str]:
        placed = {fact.about for fact in self.facts if fact.kind == "offer"}
        return [each for each in self.scene.options if each in self._open and each not in placed]


# Held here rather than in the template's context, so that Jinja can cache the modules of macros.
CURRENT: Final[ContextVar[Rendering | None]] = ContextVar("rendering", default=None)


def current_rendering() -> Rendering | None:
    return CURRENT.get()
