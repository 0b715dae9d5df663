"""The openings that a kingdom allows."""

from parlour.games.dominion.bots.strategy.opening import Opening
from parlour.games.dominion.model.pieces import KINGDOM, TREASURE
from parlour.games.dominion.model.state import DominionState


def possible_openings(state: DominionState, more: int, less: int) -> list[Opening]:
    """For two hands with so many coins. Only a hand that is too poor for a Silver may buy nothing."""
    piles = [pile.card for pile in state.layout.piles if not pile.card.price.potions]
    cards = [card for card in piles if card.role == KINGDOM or (card.has(TREASURE) and card.cost)]
    cards = [card.kin[0] if card.split else card for card in cards]
    pairs = [Opening([first, second], True) for place, first in enumerate(cards) for second in cards[place:]]
    lone = [Opening([card], True) for card in cards if less < 3]
    return [opening for opening in pairs + lone if opening.fits(more, less)]
