"""The cards, a module for each set. The order of the imports is the order in which options list them."""

# isort: off
from parlour.games.dominion.cards import basic, base

__all__ = ["base", "basic"]
