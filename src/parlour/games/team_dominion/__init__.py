"""Team Dominion: a variant of Dominion for two teams of two."""

from parlour.games.team_dominion.game import TeamDominion

__all__ = ["TeamDominion"]
