# parlour: compiled
"""The tokens of which each player has one, by the names that views and positions give them."""

from typing import Final

# Markers, which a player holds or does not.
JOURNEY_DOWN: Final = "Journey face down"
MINUS_CARD: Final = "-1 Card"
MINUS_COIN: Final = "-$1"
MARKERS: Final = (JOURNEY_DOWN, MINUS_CARD, MINUS_COIN)

# Those that a player places on a Supply pile.
PLUS_CARD: Final = "+1 Card"
PLUS_ACTION: Final = "+1 Action"
PLUS_BUY: Final = "+1 Buy"
PLUS_COIN: Final = "+$1"
CHEAPER: Final = "-$2 cost"
TRASHING: Final = "Trashing"
BONUS_TOKENS: Final = (PLUS_CARD, PLUS_ACTION, PLUS_BUY, PLUS_COIN)
PILE_TOKENS: Final = (PLUS_CARD, PLUS_ACTION, PLUS_BUY, PLUS_COIN, CHEAPER, TRASHING)
