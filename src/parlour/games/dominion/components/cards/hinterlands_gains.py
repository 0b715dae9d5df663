"""Hinterlands, both editions: the cards that act as something is bought or gained."""

from parlour.games.dominion.components.expansion import Expansion

HINTERLANDS_GAINS = Expansion("Hinterlands")
