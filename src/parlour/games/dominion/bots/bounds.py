# parlour: compiled
"""The most that each card can bring in a turn, beyond its printed bonuses.

A gist says what a card usually does, which cannot rule a win out. These bounds may be too high, at the price
of a search, but not too low. A card may bring its own, as its knack's `most`. One that neither does
nor is listed is credited with anything.
"""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.components.catalogue import CATALOGUE
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.pieces import TRASHED, Card

NONE: Final = Reach()
ANYTHING: Final = Reach(
    cards=LOTS,
    actions=LOTS,
    buys=2,
    coins=LOTS,
    gains=2,
    up_to=LOTS,
    handy=1,
    raids=1,
    trashes=4,
    points=LOTS,
)
_WRECKS: Final = Reach(points=LOTS)

PLAYED: Final = {
    # Base
    "Adventurer": Reach(cards=LOTS),
    "Artisan": Reach(gains=1, up_to=5, handy=1),
    "Bandit": Reach(scraps=1, points=2),
    "Bureaucrat": Reach(scraps=1, tops=1),
    "Cellar": Reach(redraws=1),
    "Chancellor": Reach(sifts=LOTS),
    "Chapel": Reach(trashes=4),
    "Council Room": NONE,
    "Feast": Reach(gains=1, up_to=5, trashes=1),
    "Harbinger": Reach(sifts=LOTS),
    "Library": Reach(cards=7, sifts=LOTS),
    "Merchant": Reach(coins=1),
    "Militia": NONE,
    "Mine": Reach(gains=1, up_to=6, upgrades=3, handy=1, trashes=1),
    "Moneylender": Reach(coins=3, trashes=1),
    "Poacher": NONE,
    "Remodel": Reach(gains=1, upgrades=2, trashes=1),
    "Sentry": Reach(sifts=2, trashes=2),
    "Spy": Reach(sifts=1),
    "Thief": Reach(points=LOTS),
    "Throne Room": Reach(replays=1),
    "Vassal": Reach(cards=1, actions=1),
    "Witch": Reach(junks=1),
    "Workshop": Reach(gains=1, up_to=4),
    # Intrigue
    "Baron": Reach(coins=4, scraps=1, points=1),
    "Bridge": Reach(lowers=1),
    "Conspirator": Reach(cards=1, actions=1),
    "Coppersmith": Reach(cash=1),
    "Courtier": Reach(actions=1, buys=1, coins=3, scraps=1),
    "Courtyard": NONE,
    "Diplomat": Reach(actions=2),
    "Ironworks": Reach(cards=1, actions=1, coins=1, gains=1, up_to=4),
    "Lurker": Reach(scraps=4, points=3),
    "Masquerade": Reach(handy=1, trashes=2, points=LOTS),
    "Mill": Reach(coins=2),
    "Mining Village": Reach(coins=2, trashes=1),
    "Minion": Reach(cards=4, coins=2),
    "Nobles": Reach(cards=3, actions=2),
    "Patrol": Reach(cards=4),
    "Pawn": Reach(cards=1, actions=1, buys=1, coins=1),
    "Replace": Reach(gains=1, upgrades=2, tops=1, junks=1, trashes=1),
    "Saboteur": _WRECKS,
    "Scout": Reach(cards=4),
    "Secret Chamber": Reach(cash=1),
    "Secret Passage": NONE,
    "Shanty Town": Reach(cards=2),
    "Steward": Reach(cards=2, coins=2, trashes=2),
    "Swindler": Reach(raids=1, points=LOTS),
    "Torturer": Reach(junks=1),
    "Trading Post": Reach(coins=2, scraps=1, trashes=2),
    "Tribute": Reach(cards=4, actions=4, coins=4),
    "Upgrade": Reach(gains=1, upgrades=1, trashes=1),
    "Wishing Well": Reach(cards=1),
    # Seaside
    "Ambassador": Reach(raids=1, trashes=2, points=1),
    "Blockade": Reach(gains=1, up_to=4),
    "Cutpurse": NONE,
    "Embargo": Reach(trashes=1, perks=1),
    "Explorer": Reach(coins=3, scraps=1),
    "Ghost Ship": NONE,
    "Haven": NONE,
    "Island": NONE,
    "Lookout": Reach(sifts=3, trashes=1),
    "Native Village": Reach(cards=1),
    "Navigator": Reach(sifts=5),
    "Outpost": NONE,
    "Pearl Diver": Reach(sifts=1),
    "Pirate Ship": Reach(coins=LOTS, points=2),
    "Sailor": Reach(coins=2, buys=1, cards=2),
    "Salvager": Reach(coins=11, trashes=1),
    "Sea Chart": Reach(cards=1),
    "Sea Hag": Reach(junks=1),
    "Sea Witch": Reach(junks=1),
    "Smugglers": Reach(gains=1, up_to=6),
    "Tactician": NONE,
    "Treasure Map": Reach(scraps=4, tops=4, trashes=2),
    "Warehouse": NONE,
    # Prosperity
    "Anvil": Reach(gains=1, up_to=4),
    "Bank": Reach(cash=1),
    "Bishop": Reach(trashes=1, points=6),
    "Charlatan": Reach(junks=1),
    "City": Reach(cards=1, buys=1, coins=1),
    "Clerk": NONE,
    "Collection": Reach(tokens=1),
    "Contraband": NONE,
    "Counting House": Reach(coins=LOTS),
    "Crystal Ball": Reach(cards=1, actions=2, trashes=1),
    "Expand": Reach(gains=1, upgrades=3, trashes=1),
    "Forge": Reach(gains=1, up_to=LOTS, trashes=LOTS),
    "Goons": Reach(tokens=1),
    "Hoard": Reach(perks=1),
    "Investment": Reach(coins=1, trashes=2, points=6),
    "King's Court": Reach(replays=2),
    "Loan": Reach(sifts=LOTS, trashes=1),
    "Magnate": Reach(redraws=1),
    "Mint": Reach(scraps=1, points=2),
    "Monument": Reach(points=1),
    "Mountebank": Reach(junks=2),
    "Quarry": Reach(lowers=2),
    "Rabble": NONE,
    "Talisman": Reach(perks=1),
    "Tiara": Reach(replays=1),
    "Trade Route": Reach(coins=8, trashes=1),
    "Vault": Reach(cash=1),
    "Venture": Reach(cards=LOTS),
    "War Chest": Reach(gains=1, up_to=5),
    "Watchtower": Reach(cards=6, tops=1),
    # Dark Ages
    "Altar": Reach(gains=1, up_to=5, trashes=1),
    "Armory": Reach(gains=1, up_to=4, tops=1),
    "Band of Misfits": Reach(borrows=1),
    "Bandit Camp": NONE,
    "Beggar": Reach(coins=3, scraps=3),
    "Catacombs": Reach(cards=6),
    "Count": Reach(coins=3, scraps=2, trashes=LOTS, points=3),
    "Counterfeit": Reach(replays=1, trashes=1),
    "Cultist": Reach(actions=1, junks=1),
    "Dame Anna": Reach(trashes=3, points=LOTS),
    "Dame Josephine": _WRECKS,
    "Dame Molly": _WRECKS,
    "Dame Natalie": Reach(gains=1, up_to=3, points=LOTS),
    "Dame Sylvia": _WRECKS,
    "Death Cart": Reach(coins=5, trashes=1),
    "Forager": Reach(coins=8, trashes=1),
    "Graverobber": Reach(gains=1, upgrades=3, tops=1, trashes=1, points=LOTS),
    "Hermit": Reach(gains=1, up_to=3, trashes=1),
    "Ironmonger": Reach(cards=1, sifts=1, actions=1, coins=1),
    "Junk Dealer": Reach(trashes=1),
    "Madman": Reach(redraws=1),
    "Marauder": Reach(junks=1),
    "Mercenary": Reach(cards=2, coins=2, trashes=2),
    "Mystic": Reach(cards=1),
    "Pillage": Reach(trashes=1),
    "Poor House": Reach(coins=4),
    "Procession": Reach(replays=1, gains=1, up_to=8, trashes=1),
    "Rats": Reach(scraps=1, trashes=1),
    "Rebuild": Reach(sifts=LOTS, gains=1, up_to=LOTS, trashes=1),
    "Rogue": _WRECKS,
    "Sage": Reach(cards=LOTS),
    "Scavenger": Reach(sifts=LOTS),
    "Sir Bailey": _WRECKS,
    "Sir Destry": _WRECKS,
    "Sir Martin": _WRECKS,
    "Sir Michael": _WRECKS,
    "Sir Vander": Reach(scraps=1, points=LOTS),
    "Spoils": NONE,
    "Squire": Reach(actions=2, buys=2, scraps=1),
    "Storeroom": Reach(redraws=1, cash=1),
    "Survivors": Reach(sifts=2),
    "Urchin": NONE,
    "Vagrant": Reach(cards=1),
    "Wandering Minstrel": Reach(sifts=3),
    # Guests
    "Champion": Reach(actions=LOTS),
    "Hero": Reach(scraps=1, points=2),
    "Hireling": NONE,
    "Treasure Hunter": Reach(scraps=LOTS),
    "Warrior": _WRECKS,
}

WHEN_TRASHED: Final = {
    "Catacombs": Reach(gains=1, up_to=4),
    "Cultist": Reach(cards=3),
    "Feodum": Reach(scraps=3),
    "Fortress": Reach(cards=1, actions=2),
    "Hunting Grounds": Reach(scraps=3, points=3),
    "Market Square": Reach(scraps=1),
    "Overgrown Estate": Reach(cards=1),
    "Rats": Reach(cards=1),
    "Sir Vander": Reach(scraps=1),
    "Squire": Reach(scraps=1, points=2),
}

NEXT_TURN: Final = {
    "Astrolabe": Reach(buys=1, coins=1),
    "Blockade": NONE,
    "Caravan": Reach(cards=1),
    "Corsair": Reach(cards=1),
    "Fishing Village": Reach(actions=1, coins=1),
    "Haven": NONE,
    "Hireling": Reach(cards=1),
    "Lighthouse": Reach(coins=1),
    "Merchant Ship": Reach(coins=2),
    "Monkey": Reach(cards=1),
    "Pirate": Reach(gains=1, up_to=6, handy=1),
    "Sailor": Reach(coins=2, trashes=1),
    "Sea Witch": Reach(cards=2),
    "Tactician": Reach(cards=5, actions=1, buys=1),
    "Tide Pools": NONE,
    "Wharf": Reach(cards=2, buys=1),
}

_PLAYS: Final[dict[Card, Reach]] = {}
CATALOGUE.on_change(_PLAYS.clear)


def effect_of(card: Card) -> Reach:
    if card.knack.most is not None:
        return card.knack.most
    return PLAYED.get(card.name, NONE if card.effect is None else ANYTHING)


def play_of(card: Card) -> Reach:
    """A whole play, with the printed bonuses."""
    reach = _PLAYS.get(card)
    if reach is None:
        reach = _PLAYS[card] = Reach(cards=card.cards, actions=card.actions, buys=card.buys, coins=card.coins)
        reach.add(effect_of(card))
    return reach


def bequest_of(card: Card) -> Reach:
    for trigger in card.triggers:
        if trigger.moment == TRASHED:
            return WHEN_TRASHED.get(card.name, ANYTHING)
    return NONE


def next_turn_of(card: Card) -> Reach:
    return NEXT_TURN.get(card.name, ANYTHING)
