"""Dominion, by Donald X. Vaccarino."""

from parlour.games.dominion.game import Dominion

__all__ = ["Dominion"]
