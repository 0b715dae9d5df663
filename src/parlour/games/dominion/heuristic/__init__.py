"""Dominion's own bot."""

from parlour.games.dominion.heuristic.bot import Heuristic

__all__ = ["Heuristic"]
