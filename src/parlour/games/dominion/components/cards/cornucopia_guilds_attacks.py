"""Cornucopia & Guilds, both editions: the Attacks."""

from parlour.games.dominion.components.expansion import Expansion

CORNUCOPIA_GUILDS_ATTACKS = Expansion("Cornucopia & Guilds")
