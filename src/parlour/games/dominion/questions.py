# parlour: compiled
"""The questions that Dominion asks. Each says what its answer is for, so a bot need not know the card."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from parlour.games.dominion.card import ACTION, IN_HAND, TREASURE, Card, Move, Trigger, ordered, place_of
from parlour.games.dominion.happenings import Happening
from parlour.games.dominion.mover import Mover
from parlour.kernel.asks import Ask

END_ACTIONS: Final = Move("end", None, "end actions")
PLAY_TREASURES: Final = Move("play", None, "play treasures")
END_TURN: Final = Move("end", None, "end turn")
DONE: Final = "done"

# Aims: what a pick or a choice is for.
LOSE: Final = "lose"
"""The card is given up, for this turn or for good, and nothing comes of it."""
REDRAW: Final = "redraw"
"""The card is replaced by an unknown one from the deck."""
UPGRADE: Final = "upgrade"
"""The card is trashed for one that costs up to `amount` more."""
CASH: Final = "cash"
"""The card is given up for `amount` coins."""
DRAW_NEXT: Final = "draw next"
"""The card goes on the deck from outside the hand."""
PLAY: Final = "play"
"""The card is played `amount` times without using an Action."""
GET: Final = "get"
"""The card is gained."""
SKIP: Final = "skip"
"""An Action about to be drawn is passed over for the next card."""
RESHUFFLE: Final = "reshuffle"
"""The first option puts the deck into the discard pile."""
BENEFIT: Final = "benefit"
"""The first option is good for whoever is asked."""


def is_plain_treasure(card: Card) -> bool:
    """Whether `play treasures` includes the card: nothing about it depends on the order of play."""
    return card.types & TREASURE != 0 and card.effect is None


class ActionPhase(Ask):
    """The answer is a `Move`."""

    def __init__(self, you: Mover) -> None:
        super().__init__(you.seat, "action")
        self.you: Final = you

    def prompt(self) -> str:
        return "Play an Action, or go on to buying."

    def moves(self) -> dict[str, Any]:
        moves: dict[str, Any] = {}
        for card in ordered([card for card in self.you.zones.hand if card.types & ACTION], True):
            moves[card.playing.option] = card.playing
        moves[END_ACTIONS.option] = END_ACTIONS
        return moves


class BuyPhase(Ask):
    """The answer is a `Move`."""

    def __init__(self, you: Mover) -> None:
        super().__init__(you.seat, "buy")
        self.you: Final = you

    def prompt(self) -> str:
        return (
            "Buy another card, or end your turn."
            if self.you.state.has_bought
            else "Play Treasures, then buy."
        )

    def can_buy(self, card: Card) -> bool:
        state = self.you.state
        return state.buys > 0 and state.cost(card) <= state.coins and state.left(card) > 0

    def moves(self) -> dict[str, Any]:
        moves: dict[str, Any] = {}
        state = self.you.state
        if not state.has_bought:
            treasures = ordered([card for card in self.you.zones.hand if card.types & TREASURE], True)
            for card in treasures:
                if is_plain_treasure(card):
                    moves[PLAY_TREASURES.option] = PLAY_TREASURES
            for card in treasures:
                moves[card.playing.option] = card.playing
        for pile in state.layout.piles:
            if self.can_buy(pile.card):
                moves[pile.card.buying.option] = pile.card.buying
        moves[END_TURN.option] = END_TURN
        return moves


class CardAsk(Ask):
    """A question that a card, its `source`, asks while it resolves."""

    def __init__(self, seat: int, kind: str, source: Card | None, text: str, aim: str) -> None:
        super().__init__(seat, kind)
        self.source: Final = source
        self.text: Final = text
        self.aim: Final = aim

    def prompt(self) -> str:
        return self.text if self.source is None else f"{self.source.name}: {self.text}"


class Pick(CardAsk):
    """One card, chosen as `kind Card`. The answer is that card, or `None` for the `refusal` option, which is
    there if the pick is optional or no card qualifies.

    The cards are those of `owner` in `place`; with no owner they are `among`, which must be public.
    """

    def __init__(
        self, seat: int, kind: str, source: Card | None, text: str, aim: str, optional: bool
    ) -> None:
        super().__init__(seat, kind, source, text, aim)
        self.optional: Final = optional
        self.refusal: str = DONE
        self.amount = 0
        self.owner: Mover | None = None
        self.place = ""
        self.among: list[Card] = []
        self.only: Callable[[Card], bool] | None = None

    def cards(self) -> list[Card]:
        """The distinct cards that may be picked."""
        owner, cards, only = self.owner, self.among, self.only
        if owner is not None:
            cards = owner.cards_in(self.place)
            if owner.zones.picked is cards:
                cards = cards[: len(cards) - owner.zones.picks]
        return ordered(cards if only is None else [card for card in cards if only(card)], True)

    def moves(self) -> dict[str, Any]:
        moves: dict[str, Any] = {f"{self.kind} {card.name}": card for card in self.cards()}
        if self.optional or not moves:
            moves[self.refusal] = None
        return moves


class Choose(CardAsk):
    """One of a few options, which are the answers too. They concern the card `about`, of the seat `whose`."""

    def __init__(self, seat: int, source: Card | None, text: str, aim: str, options: tuple[str, ...]) -> None:
        super().__init__(seat, "choose", source, text, aim)
        self.options: Final = options
        self.about: Card | None = None
        self.whose = seat

    def moves(self) -> dict[str, Any]:
        return {option: option for option in self.options}


class Respond(Ask):
    """Which ability to use next. The answer is a `Trigger`, or `None` when no compulsory one is left."""

    def __init__(self, you: Mover, happening: Happening, triggers: list[Trigger], text: str) -> None:
        super().__init__(you.seat, "react")
        self.you: Final = you
        self.happening: Final = happening
        self.triggers: Final = triggers
        self.text: Final = text

    def prompt(self) -> str:
        return self.text

    def moves(self) -> dict[str, Any]:
        moves: dict[str, Any] = {}
        for trigger in self.triggers:
            if trigger.where != IN_HAND or place_of(self.you.zones.hand, trigger.card) >= 0:
                moves.setdefault(trigger.option, trigger)
        if all(trigger.optional for trigger in self.triggers):
            moves[DONE] = None
        return moves
