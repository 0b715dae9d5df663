"""Choosing among a card's options, and among abilities."""

from parlour.games.dominion.card import Trigger
from parlour.games.dominion.heuristic.hand import Hand
from parlour.games.dominion.questions import REDRAW, Choose, Respond


def choose(hand: Hand, ask: Choose) -> str:
    if ask.aim == REDRAW and ask.about is not None:
        poor = hand.deck.worth(ask.about) < hand.deck.par
        return ask.options[0 if poor == (ask.whose == ask.seat) else 1]
    return ask.options[0]


def respond(ask: Respond) -> Trigger | None:
    trigger: Trigger | None = next(iter(ask.moves().values()))
    return trigger
