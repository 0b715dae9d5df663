# parlour: compiled
"""Buying named cards with the first two hands."""

from __future__ import annotations

from typing import Any, Final

from parlour.games.dominion.model.pieces import Card, Move
from parlour.games.dominion.rules.questions import END_TURN, BuyPhase
from parlour.kernel.asks import Ask
from parlour.kernel.direct_bot import DirectBot

NOTHING: Final = "nothing"
_COPPERS: Final = 7


class Opening:
    """Up to two cards, the dearer first. A hand that is left over buys nothing if the opening is `whole`."""

    def __init__(self, cards: list[Card], whole: bool, line: int = 0) -> None:
        self.cards: Final = sorted(cards, key=lambda card: -card.outlay)
        self.whole: Final = whole
        self.line: Final = line

    def text(self) -> str:
        spare = [NOTHING if self.whole else "any"] * (2 - len(self.cards))
        return " / ".join([card.name for card in self.cards] + spare)

    def fits(self, coins: int, other: int) -> bool:
        """Whether two hands with these coins can pay for it."""
        hands = [max(coins, other), min(coins, other)]
        return all(card.outlay <= hands[place] for place, card in enumerate(self.cards))

    def card_for(self, ask: BuyPhase, other: int) -> Card | None:
        """What this hand is to buy, where the other has so many coins."""
        zones, coins, cards = ask.you.zones, ask.you.state.coins, self.cards
        if zones.turns == 1:
            if len(cards) == 2:
                return cards[0 if coins >= other else 1]
            # A lone card goes to the poorer hand that can pay for it.
            return (
                cards[0] if cards and (cards[0].outlay > other or cards[0].outlay <= coins <= other) else None
            )
        for card in cards:
            if zones.count(card) < cards.count(card):
                return card
        return None


def opening_move(openings: list[Opening], ask: BuyPhase) -> Move | None:
    """The first purchase of turn 1 or 2, by the first opening that the hands allow; or `None`."""
    state, zones = ask.you.state, ask.you.zones
    if zones.turns > 2 or state.has_bought:
        return None
    other = _COPPERS - sum([played.card.coins for played in zones.in_play])
    for opening in openings:
        if opening.fits(state.coins, other) and all(state.layout.slot(card) >= 0 for card in opening.cards):
            card = opening.card_for(ask, other)
            if card is None:
                return END_TURN if opening.whole else None
            top = state.top(state.layout.slot(card)) if card.mixed else card
            return top.buying if top is not None and ask.can_buy(top) else None
    return None


class Opener(DirectBot):
    """Plays as another bot does, but for its opening."""

    def __init__(self, bot: DirectBot, opening: Opening) -> None:
        self.bot: Final = bot
        self.openings: Final = [opening]

    def answer(self, state: Any, ask: Ask) -> object:
        answer = self.bot.answer(state, ask)
        if isinstance(ask, BuyPhase) and isinstance(answer, Move) and answer.verb in ("buy", "end"):
            return opening_move(self.openings, ask) or answer
        return answer
