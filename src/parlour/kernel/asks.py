# parlour: compiled
"""The questions that rules yield, and the decisions that callers see."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Any, Final, TypeAlias, TypeVar

from mypy_extensions import mypyc_attr

T = TypeVar("T")


@mypyc_attr(allow_interpreted_subclasses=True)
class Ask:
    """A question to one seat. The rule that yields it receives the value of the chosen move.

    Moves are worked out from the state whenever they are wanted, because a resample changes the state
    under a waiting question and a replay never wants them. A value is replayed into forks, so it must be
    immutable and no part of the state: a number, a string, a tuple, a card's definition.
    """

    def __init__(self, seat: int, kind: str) -> None:
        self.seat = seat
        self.kind = kind

    def prompt(self) -> str:
        raise NotImplementedError

    def moves(self) -> dict[str, Any]:
        """Each option with its value, in a fixed order. There is always at least one."""
        raise NotImplementedError

    def listing(self) -> Listing:
        """The question as callers see it. A game may override this to reuse one that it has made before."""
        moves = self.moves()
        return Listing((Decision(self.seat, self.kind, self.prompt(), tuple(moves)),), [moves])

    def late(self, option: str) -> Any:
        """The value of a private pick that was open when it was made, but that another seat's take-back has
        closed since. With `None` the pick would forbid that take-back, and so give itself away."""
        return None

    def resumable(self) -> bool:
        """Whether the rule that asks keeps all that it knows in the state, so that a fork replays nothing."""
        return False

    def rest(self, state: Any) -> Generator[Ask, Any, None] | None:
        """The rest of the stretch in a copy of the state, beginning with this resumable question. With `None`
        the game's own `stretch` begins there."""
        return None


class Question(Ask):
    """An `Ask` made from a prompt and a function that lists the moves."""

    def __init__(
        self, seat: int, kind: str, prompt: str | Callable[[], str], moves: Callable[[], dict[str, Any]]
    ) -> None:
        super().__init__(seat, kind)
        self._prompt = prompt
        self._moves = moves

    def prompt(self) -> str:
        prompt = self._prompt
        return prompt if isinstance(prompt, str) else prompt()

    def moves(self) -> dict[str, Any]:
        return self._moves()


class Together(Ask):
    """Questions to several seats at once. The rule receives `(seat, value)` from the first to answer.

    The order is that in which one-at-a-time callers take them. A game that waits for everybody stores the
    answer in its state and yields again for the rest.
    """

    def __init__(self, asks: list[Ask]) -> None:
        super().__init__(-1, "together")
        self.asks = asks

    def listing(self) -> Listing:
        parts = [ask.listing() for ask in self.asks]
        return Listing(tuple([part.decisions[0] for part in parts]), [part.moves[0] for part in parts])


class Resumable(Together):
    """A `Together` that is resumable."""

    def resumable(self) -> bool:
        return True


Flow: TypeAlias = Generator[Ask, Any, None]
"""A rule that may ask questions."""

Asking: TypeAlias = Generator[Ask, Any, T]
"""A rule that may ask questions, and returns something."""


class Decision:
    """An open question as its seat sees it."""

    def __init__(self, seat: int, kind: str, prompt: str, options: tuple[str, ...]) -> None:
        self.seat: Final = seat
        self.kind: Final = kind
        self.prompt: Final = prompt
        self.options: Final = options

    def _fields(self) -> tuple[object, ...]:
        return (self.seat, self.kind, self.prompt, self.options)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Decision) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __reduce__(self) -> tuple[object, ...]:
        return Decision, self._fields()

    def __repr__(self) -> str:
        return (
            f"Decision(seat={self.seat}, kind={self.kind!r}, prompt={self.prompt!r}, options={self.options})"
        )


class Listing:
    """The open decisions, and the moves of each. Matches share listings, so one never changes."""

    def __init__(self, decisions: tuple[Decision, ...], moves: list[dict[str, Any]]) -> None:
        self.decisions: Final = decisions
        self.moves: Final = moves
