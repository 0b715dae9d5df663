"""Roughly what a play of each card brings beyond its plain bonuses."""

from typing import NamedTuple

from parlour.games.dominion.card import Card


class Gist(NamedTuple):
    cards: int = 0
    actions: int = 0
    buys: int = 0
    coins: int = 0
    points: int = 0
    trashes: int = 0
    gains: int = 0
    upgrades: int = 0
    sifts: int = 0
    discards: int = 0
    replays: int = 0
    junks: int = 0
    strips: int = 0
    wrecks: int = 0
    once: int = 0


_NOTHING = Gist()
_GISTS = {
    "Adventurer": Gist(coins=3),
    "Artisan": Gist(gains=5, discards=1, coins=1),
    "Bandit": Gist(gains=6, wrecks=1),
    "Bureaucrat": Gist(gains=3, strips=1),
    "Cellar": Gist(sifts=2),
    "Chancellor": Gist(sifts=1),
    "Chapel": Gist(trashes=4),
    "Feast": Gist(gains=5, once=1),
    "Harbinger": Gist(sifts=1),
    "Library": Gist(cards=3),
    "Merchant": Gist(coins=1),
    "Militia": Gist(strips=2),
    "Mine": Gist(upgrades=3),
    "Moneylender": Gist(coins=2, trashes=1),
    "Remodel": Gist(trashes=1, upgrades=2),
    "Sentry": Gist(trashes=1, sifts=2),
    "Spy": Gist(sifts=2),
    "Thief": Gist(gains=3),
    "Throne Room": Gist(replays=1),
    "Vassal": Gist(sifts=1),
    "Witch": Gist(junks=1),
    "Workshop": Gist(gains=4),
}


def gist_of(card: Card) -> Gist:
    return _GISTS.get(card.name, _NOTHING)
