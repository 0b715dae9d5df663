"""Evolving a strategy for a kingdom. `parlour optimize` finds this as the game's `optimizer`."""

from parlour.games.dominion.optimizer.evolution import Search

__all__ = ["Search"]
