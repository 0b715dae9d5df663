"""What several cards tell the bots of a play at this moment, given the rest of the hand."""

from collections.abc import Callable

from parlour.games.dominion.components.judging import Deck
from parlour.games.dominion.model.pieces import (
    ACTION,
    NOTHING,
    SMALL_HAND,
    TREASURE,
    Card,
    Gist,
    Knack,
    Trigger,
)
from parlour.games.dominion.model.state import DominionState

Forecast = Callable[[DominionState, list[Card]], Gist]


def among(cards: list[Card], types: int) -> int:
    return len([card for card in cards if card.types & types])


def filling(size: int) -> Knack:
    """For a card that draws until the hand has this size."""
    gists = [Gist(cards=size - held) for held in range(size)]
    return Knack(now=lambda state, rest: gists[len(rest)] if len(rest) < size else NOTHING, timing=SMALL_HAND)


def paid_for(wanted: Card, coins: int, otherwise: Gist = NOTHING) -> Forecast:
    """For a card that pays for one particular card of the hand."""
    paid = Gist(coins=coins)
    return lambda state, rest: paid if wanted in rest else otherwise


def cashing(more: int) -> Forecast:
    """For a card that pays a coin for each discard, and may draw some `more` that are worth no more."""

    def forecast(state: DominionState, rest: list[Card]) -> Gist:
        useful = among(rest, TREASURE | ACTION if state.actions > 1 else TREASURE)
        return Gist(coins=len(rest) - useful + more)

    return forecast


def awaiting(deck: Deck, trigger: Trigger) -> int:
    """How many effects with this ability the player would resolve."""
    return sum(effect.trigger is trigger and effect.users >> deck.seat & 1 for effect in deck.state.effects)
