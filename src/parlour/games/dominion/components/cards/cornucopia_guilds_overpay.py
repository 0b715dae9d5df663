"""Cornucopia & Guilds, both editions: the cards that may be overpaid for."""

from parlour.games.dominion.components.expansion import Expansion

CORNUCOPIA_GUILDS_OVERPAY = Expansion("Cornucopia & Guilds")
