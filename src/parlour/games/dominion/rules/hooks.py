"""The places at which a variant of Dominion steps in. Its state holds its `hooks`; plain Dominion has none.

A variant may also override how its state counts a deck.
"""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from parlour.authoring import Asking, Flow
from parlour.games.dominion.model.pieces import Card, Move
from parlour.games.dominion.rules.questions import Phase, Pick

P = TypeVar("P", contravariant=True)
"""The `Player`, which itself calls the hooks."""


class Hooks(Protocol[P]):
    """Copies of a state share one, so it holds nothing that changes."""

    def turn_begins(self, you: P) -> None:
        """Before the abilities that wait for the turn's start."""

    def extra_moves(self, you: P, phase: Phase) -> Sequence[object]:
        """The variant's own moves just now. The phase goes on for as long as there are any."""

    def next_move(self, you: P, phase: Phase) -> Asking[Move | None]:
        """Put the phase's question with the extra moves. Make one of those, or return the move to make.

        `END_TURN` in the Action phase ends the turn at once, without a Buy phase or a Clean-up.
        """

    def clean_up_begins(self, you: P) -> Flow:
        """Before any card leaves play."""

    def clean_up_ends(self, you: P) -> None:
        """Once the new hand is drawn."""

    def opening(self, you: P, card: Card) -> Asking[bool]:
        """Open the play of an Attack or a Duration, reactions included, and say whether its steps follow."""

    def gainer(self, you: P, card: Card, to: str) -> Asking[int]:
        """The seat that gains a card which is about to go to `you` from its pile."""

    def customer(self, you: P, card: Card) -> Asking[int]:
        """The seat that gains a card which `you` buy from the market's deck."""

    def pick_gain(self, you: P, ask: Pick, to: str) -> Asking[tuple[Card | None, int]]:
        """Put the question of what to gain, and return the card and the seat that gains it."""
