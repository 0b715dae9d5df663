"""Setting up: the Supply for a number of players, and the starting decks."""

from functools import lru_cache

from parlour.games.dominion.card import VICTORY, Card
from parlour.games.dominion.cards.basic import copper, curse, duchy, estate, gold, province, silver
from parlour.games.dominion.layout import Layout, Pile
from parlour.games.dominion.state import Zones
from parlour.games.dominion.turn import HAND_SIZE
from parlour.kernel.game import Settings
from parlour.kernel.rng import Rng

STARTING_DECK = (copper,) * 7 + (estate,) * 3


def layout_for(
    kingdom: tuple[Card, ...], players: int, settings: Settings, strays: tuple[Card, ...] = ()
) -> Layout:
    return _layout(kingdom, players, settings["victory_piles"] == "published", settings["turn_limit"], strays)


@lru_cache(maxsize=256)
def _layout(
    kingdom: tuple[Card, ...], players: int, published: bool, turn_limit: int, strays: tuple[Card, ...]
) -> Layout:
    boxes = 1 if players <= 4 else 2
    victory = 8 if players == 2 else 12
    cards = sorted(kingdom, key=lambda card: (card.cost, card.name))
    piles = [
        Pile(copper, 60 * boxes - 7 * players),
        Pile(silver, 40 * boxes),
        Pile(gold, 30 * boxes),
        Pile(estate, victory),
        Pile(duchy, victory),
        Pile(province, victory if players <= 4 else 3 * players, decides=True),
        Pile(curse, 10 * (players - 1)),
        *(Pile(card, (victory if published else 12) if card.has(VICTORY) else 10) for card in cards),
    ]
    return Layout(cards, piles, list(strays), 3 if players <= 4 else 4, turn_limit)


def starting_zones(seat: int, rng: Rng) -> Zones:
    cards = list(STARTING_DECK)
    rng.shuffle(cards)
    return Zones(seat, cards[:HAND_SIZE], cards[HAND_SIZE:], [], [])
