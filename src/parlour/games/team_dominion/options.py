"""Every option that a team match can offer, for callers that number them."""

from collections.abc import Iterable

from parlour.games.dominion import options
from parlour.games.dominion.card import REACTION, Card, ordered
from parlour.games.dominion.catalogue import CARDS
from parlour.games.team_dominion import asks
from parlour.games.team_dominion.asks import TeamMove
from parlour.games.team_dominion.costs import PAYMENTS
from parlour.games.team_dominion.durations import REDIRECTABLE

MOST_PLAYS = 3
"""How often one copy of a card can be played: by a King's Court."""


def every_option(cards: Iterable[Card] | None = None) -> list[str]:
    """The options of a match with these cards, such as `state.layout.cards`; by default, of any match."""
    present = ordered(list(CARDS.values() if cards is None else cards))
    moves = [
        asks.CLEAN_SLATE,
        asks.END_AND_PASS,
        asks.ATTACK_OPPONENTS,
        asks.ATTACK_EVERYBODY,
        *asks.STEALS,
        *PAYMENTS.values(),
    ]
    for card in present:
        verbs = (asks.BUY_FOR_MATE, asks.GAIN_FOR_MATE, asks.KEEP, asks.GIVE, asks.PASS)
        moves += [TeamMove(verb, card) for verb in (*verbs, *[asks.BLOCK] * card.has(REACTION))]
        if card in REDIRECTABLE:
            moves += [
                TeamMove(verb, card, plays)
                for verb in (asks.REDIRECT, asks.CLAIM)
                for plays in range(1, MOST_PLAYS + 1)
            ]
    return list(dict.fromkeys([*options.every_option(present), *(move.option for move in moves)]))
