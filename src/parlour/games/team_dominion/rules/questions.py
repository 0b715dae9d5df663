# parlour: compiled
"""The variant's questions. Where it only adds options to one of Dominion's, it wraps that question."""

from collections.abc import Callable
from typing import Any, Final

from parlour.games.dominion.model.pieces import Card
from parlour.kernel.asks import Ask, Decision, Listing

BUY_FOR_MATE: Final = "buy"
GAIN_FOR_MATE: Final = "gain"
CLAIM: Final = "claim"
REDIRECT: Final = "redirect"
KEEP: Final = "keep"
GIVE: Final = "give"
PASS: Final = "pass"
BLOCK: Final = "block"


class TeamMove:
    """An answer that plain Dominion does not have. `number` is how often a Duration was played."""

    def __init__(self, verb: str, card: Card | None = None, number: int = 1) -> None:
        self.verb: Final = verb
        self.card: Final = card
        self.option: Final = _spelled(verb, card, number)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TeamMove) and self.option == other.option

    def __hash__(self) -> int:
        return hash(self.option)


def _spelled(verb: str, card: Card | None, number: int) -> str:
    if card is None:
        return verb
    if verb in (BUY_FOR_MATE, GAIN_FOR_MATE):
        return f"{verb} {card.name} for teammate"
    return card.option(verb) if number == 1 else f"{verb} {card.name} x{number}"


DONE: Final = TeamMove("done")
CLEAN_SLATE: Final = TeamMove("clean slate")
END_AND_PASS: Final = TeamMove("end turn and pass")
ATTACK_OPPONENTS: Final = TeamMove("attack opponents")
ATTACK_EVERYBODY: Final = TeamMove("attack everybody")
STEALS: Final = (TeamMove("steal first"), TeamMove("steal second"))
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

    def resumable(self) -> bool:
        return self.plain is not None and self.plain.resumable()

    def moves(self) -> dict[str, Any]:
        return _joined({} if self.plain is None else self.plain.moves(), self.team_moves())

    def listing(self) -> Listing:
        """The plain question may have a listing ready, to which this one often adds nothing."""
        if self.plain is None:
            return super().listing()
        plain, more = self.plain.listing(), self.team_moves()
        if not more:
            return plain
        asked = plain.decisions[0]
        options = asked.options + tuple([move.option for move in more])
        return Listing(
            (Decision(self.seat, self.kind, asked.prompt, options),), [_joined(plain.moves[0], more)]
        )

    def usual(self) -> TeamMove:
        """For a question with no plain one: the answer that comes closest to playing without the variant."""
        moves = self.team_moves()
        return DONE if DONE in moves else moves[0]


def _joined(plain: dict[str, Any], more: list[TeamMove]) -> dict[str, Any]:
    moves = plain.copy()
    for move in more:
        moves[move.option] = move
    return moves


def extended(plain: Ask, team_moves: Callable[[], list[TeamMove]]) -> TeamAsk:
    return TeamAsk(plain.seat, plain.kind, "", team_moves, plain=plain)
