"""The variant's questions. Where it only adds options to one of Dominion's, it wraps that question."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from parlour.authoring import Ask
from parlour.games.dominion.card import Card

BUY_FOR_MATE = "buy"
GAIN_FOR_MATE = "gain"
CLAIM = "claim"
REDIRECT = "redirect"
KEEP, GIVE = "keep", "give"
PASS = "pass"
BLOCK = "block"


class TeamMove(NamedTuple):
    """An answer that plain Dominion does not have. `number` is how often a Duration was played."""

    verb: str
    card: Card | None = None
    number: int = 1

    @property
    def option(self) -> str:
        return _spelled(self)


@lru_cache(maxsize=4096)
def _spelled(move: TeamMove) -> str:
    words = [move.verb] if move.card is None else [move.verb, move.card.name]
    if move.verb in (BUY_FOR_MATE, GAIN_FOR_MATE):
        words.append("for teammate")
    return " ".join(words if move.number == 1 else [*words, f"x{move.number}"])


DONE = TeamMove("done")
CLEAN_SLATE = TeamMove("clean slate")
END_AND_PASS = TeamMove("end turn and pass")
ATTACK_OPPONENTS = TeamMove("attack opponents")
ATTACK_EVERYBODY = TeamMove("attack everybody")
STEALS = (TeamMove("steal first"), TeamMove("steal second"))
"""An extra turn can put a second card in transit. They go by the order in which they were passed."""


class TeamAsk(Ask):
    """The answer is one of `team_moves()`, or an answer to the `plain` question. It may be `about` a card."""

    def __init__(
        self,
        seat: int,
        kind: str,
        text: str,
        team_moves: Callable[[], list[TeamMove]],
        about: Card | None = None,
        plain: Ask | None = None,
    ) -> None:
        super().__init__(seat, kind)
        self.text = text
        self.team_moves = team_moves
        self.about = about
        self.plain = plain

    def prompt(self) -> str:
        return self.text if self.plain is None else self.plain.prompt()

    def moves(self) -> dict[str, Any]:
        moves = {} if self.plain is None else self.plain.moves().copy()
        for move in self.team_moves():
            moves[_spelled(move)] = move
        return moves

    def usual(self) -> TeamMove:
        """For a question with no plain one: the answer that comes closest to playing without the variant."""
        moves = self.team_moves()
        return DONE if DONE in moves else moves[0]


def extended(plain: Ask, team_moves: Callable[[], list[TeamMove]]) -> TeamAsk:
    return TeamAsk(plain.seat, plain.kind, "", team_moves, plain=plain)
