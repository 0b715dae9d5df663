"""The cards, by set."""

from parlour.games.dominion.components.cards.adventures import ADVENTURES
from parlour.games.dominion.components.cards.adventures_durations import ADVENTURES_DURATIONS
from parlour.games.dominion.components.cards.adventures_events import ADVENTURES_EVENTS
from parlour.games.dominion.components.cards.adventures_reserves import ADVENTURES_RESERVES
from parlour.games.dominion.components.cards.alchemy import ALCHEMY
from parlour.games.dominion.components.cards.base import BASE
from parlour.games.dominion.components.cards.basic import BASICS
from parlour.games.dominion.components.cards.cornucopia_guilds import CORNUCOPIA_GUILDS
from parlour.games.dominion.components.cards.cornucopia_guilds_attacks import CORNUCOPIA_GUILDS_ATTACKS
from parlour.games.dominion.components.cards.cornucopia_guilds_overpay import CORNUCOPIA_GUILDS_OVERPAY
from parlour.games.dominion.components.cards.cornucopia_guilds_prizes import CORNUCOPIA_GUILDS_PRIZES
from parlour.games.dominion.components.cards.dark_ages import DARK_AGES
from parlour.games.dominion.components.cards.dark_ages_attacks import DARK_AGES_ATTACKS
from parlour.games.dominion.components.cards.dark_ages_piles import DARK_AGES_PILES
from parlour.games.dominion.components.cards.empires import EMPIRES
from parlour.games.dominion.components.cards.empires_events import EMPIRES_EVENTS
from parlour.games.dominion.components.cards.empires_landmarks import EMPIRES_LANDMARKS
from parlour.games.dominion.components.cards.empires_piles import EMPIRES_PILES
from parlour.games.dominion.components.cards.guests import ADVENTURES_GUESTS, HINTERLANDS_GUESTS
from parlour.games.dominion.components.cards.hinterlands import HINTERLANDS
from parlour.games.dominion.components.cards.hinterlands_gains import HINTERLANDS_GAINS
from parlour.games.dominion.components.cards.intrigue import INTRIGUE
from parlour.games.dominion.components.cards.intrigue_attacks import INTRIGUE_ATTACKS
from parlour.games.dominion.components.cards.promos import PROMOS
from parlour.games.dominion.components.cards.prosperity import PROSPERITY
from parlour.games.dominion.components.cards.prosperity_treasures import PROSPERITY_TREASURES
from parlour.games.dominion.components.cards.seaside import SEASIDE
from parlour.games.dominion.components.cards.seaside_durations import SEASIDE_DURATIONS

CLASSIC = (
    *(BASICS, BASE, INTRIGUE, INTRIGUE_ATTACKS, SEASIDE, SEASIDE_DURATIONS, PROSPERITY, PROSPERITY_TREASURES),
    *(DARK_AGES_PILES, DARK_AGES, DARK_AGES_ATTACKS, HINTERLANDS_GUESTS, ADVENTURES_GUESTS),
)
"""What `random` deals from when no set is named, and all that the first encoding knows. It never grows."""

EXPANSIONS = (
    *CLASSIC,
    *(HINTERLANDS, HINTERLANDS_GAINS, CORNUCOPIA_GUILDS_PRIZES, CORNUCOPIA_GUILDS),
    *(CORNUCOPIA_GUILDS_ATTACKS, CORNUCOPIA_GUILDS_OVERPAY),
    *(ALCHEMY, ADVENTURES, ADVENTURES_DURATIONS, ADVENTURES_RESERVES, ADVENTURES_EVENTS),
    *(EMPIRES, EMPIRES_PILES, EMPIRES_EVENTS, EMPIRES_LANDMARKS, PROMOS),
)
"""Options list the cards in this order, and seeded deals rest on it, so new ones go last."""

for _expansion in CLASSIC:
    for _card in _expansion.cards:
        _card.classic = True
