"""The seven cards of every game."""

from parlour.games.dominion.card import CURSE, TREASURE, VICTORY
from parlour.games.dominion.catalogue import Expansion

plain = Expansion("Basic").plain

copper = plain("Copper", 0, TREASURE, coins=1)
silver = plain("Silver", 3, TREASURE, coins=2)
gold = plain("Gold", 6, TREASURE, coins=3)
estate = plain("Estate", 2, VICTORY, points=1)
duchy = plain("Duchy", 5, VICTORY, points=3)
province = plain("Province", 8, VICTORY, points=6)
curse = plain("Curse", 0, CURSE, points=-1)
