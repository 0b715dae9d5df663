"""Strategies: bots that people write as lists of rules."""

from parlour.games.dominion.strategy.loading import descriptions, load_strategy
from parlour.games.dominion.strategy.seating import remarks, settings_for

__all__ = ["descriptions", "load_strategy", "remarks", "settings_for"]
