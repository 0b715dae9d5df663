"""Asking a kingdom what wins, and checking a strategy's text. Others find this as the game's `study`."""

from parlour.games.dominion.optimizer.trials import as_dealt
from parlour.games.dominion.study.checking import check, strategy_in
from parlour.games.dominion.study.kingdom import kingdom
from parlour.games.dominion.study.openings import openings

__all__ = ["as_dealt", "check", "kingdom", "openings", "strategy_in"]
