"""Village in a Box: everybody builds and trades at once."""

from parlour.games.village.game import VillageInABox

__all__ = ["VillageInABox"]
