# parlour: compiled
"""The two ways in which an environment plays a match on: with its history, or quickly without."""

from typing import Any, TypeAlias

from parlour.kernel.asks import Ask, Decision
from parlour.kernel.game import Result
from parlour.kernel.inspection import ask_of, state_of
from parlour.kernel.match import Match
from parlour.kernel.unrecorded import Unrecorded


class Recorded:
    """The methods of `Unrecorded` over the match itself, for an environment that hands its match out."""

    def __init__(self, match: Match) -> None:
        self._match = match

    def __reduce__(self) -> tuple[object, ...]:
        return Recorded, (self._match,)

    @property
    def state(self) -> Any:
        return state_of(self._match)

    @property
    def ask(self) -> Ask | None:
        pending = self._match.pending
        return ask_of(self._match, pending[0].seat) if pending else None

    def match(self) -> Match:
        return self._match

    def decision(self) -> Decision:
        return self._match.pending[0]

    def options(self) -> dict[str, Any]:
        return dict.fromkeys(self.decision().options)

    def result(self) -> Result | None:
        return self._match.result

    def choose(self, option: str) -> None:
        self._match.choose(self._match.pending[0].seat, option)


Play: TypeAlias = Recorded | Unrecorded
