"""Troyes, by Sébastien Dujardin, Xavier Georges and Alain Orban."""

from parlour.games.troyes.game import Troyes

__all__ = ["Troyes"]
