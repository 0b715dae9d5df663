"""Rurik: Dawn of Kiev, with its eleven intrigue cards."""

from parlour.games.rurik.game import Rurik

__all__ = ["Rurik"]
