"""Setting up a position and playing a few choices, so that a test reads like its example."""

import parlour
from parlour.games.dominion.components.catalogue import LANDSCAPES, key
from parlour.games.dominion.components.kingdoms import recommended

FILLER = ["Copper"] * 20


def cards(text):
    """`"2 Copper, Gold"` as a list of names."""
    names = []
    for item in filter(None, map(str.strip, text.split(","))):
        count, _, name = item.partition(" ")
        names += [name] * int(count) if count.isdigit() else [item]
    return names


def seat(hand="", deck=None, **more):
    """A seat of a position. Piles are written top first; the deck is plenty of Coppers unless given."""
    zones = {name: cards(value) if isinstance(value, str) else value for name, value in more.items()}
    return {"hand": cards(hand), "deck": FILLER if deck is None else cards(deck), **zones}


class Scenario:
    """A match from a position. `piles` are the Kingdom cards that matter; harmless ones make up the ten.

    They may include Events and Landmarks.
    """

    def __init__(self, *seats, piles="", game="dominion", settings=None, **position):
        seats = list(seats) if len(seats) > 1 else [*seats, seat("5 Copper")]
        spare = [card.name for card in recommended()["first-game"].cards if card.name != "Moat"] + [
            "Festival"
        ]
        landscapes = [name for name in cards(piles) if key(name) in LANDSCAPES]
        kingdom = [name for name in dict.fromkeys(cards(piles) + spare) if name not in landscapes][:10]
        position |= {"landscapes": landscapes} if landscapes else {}
        position = {"kingdom": kingdom, "seats": seats, **position}
        self.match = parlour.new(game, players=len(seats), seed=1, position=position, **(settings or {}))

    def choose(self, *options):
        """Make each choice for whoever is asked first."""
        for option in options:
            self.match.choose(self.asked, option)
        return self

    @property
    def asked(self):
        return self.match.pending[0].seat

    @property
    def options(self):
        return list(self.match.pending[0].options)

    @property
    def kind(self):
        return self.match.pending[0].kind

    def __getitem__(self, key):
        """A public fact: `coins`, `actions`, `trash` and so on."""
        return self.match.view(None)[key]

    def player(self, number=0):
        return self["players"][number]

    def hand(self, number=0):
        return sorted(self.match.view(number)["hand"])

    def discard(self, number=0):
        return self.match.view(number)["discard"]

    def left(self, pile):
        return self["supply"][pile]["count"]

    def cost(self, pile):
        return self["supply"][pile]["cost"]

    def owns(self, number=0):
        return self.player(number)["owns"]

    def count(self, name, number=0):
        """A player's `coffers`, `debt` or victory `tokens`."""
        return self.player(number).get(name, 0)

    def aside(self, where, number=0):
        """The cards that a player has on the `Tavern` mat, or under a card."""
        asides = self.match.view(number)["players"][number]["aside"]
        return [each["card"] for each in asides if each["where"] == where]

    def offered(self, verb):
        """The cards of the options with this verb."""
        return [each.removeprefix(f"{verb} ") for each in self.options if each.startswith(f"{verb} ")]

    def totals(self):
        """The active player's cards in hand, Actions, Buys and coins."""
        return (self.player(self["active"])["hand_count"], self["actions"], self["buys"], self["coins"])

    def end_turn(self):
        """Do nothing more in this turn."""
        return self.choose(*["end actions"] * (self.kind == "action"), "end turn")

    def next_round(self):
        """Let every seat end its turn."""
        for _ in range(self.match.players):
            self.end_turn()
        return self

    def known_top(self, number=0, viewer=0):
        """The cards that the viewer knows on a deck, top first."""
        return [each["card"] for each in self.match.view(viewer)["players"][number]["known_deck"]]


def buying(coins, *choices, hand="", deck=None, against=(), own=None, **position):
    """Seat 0 is in its Buy phase with these coins, and these choices follow. `own` adds to its seat."""
    first = seat(hand, deck, **(own or {}))
    return Scenario(first, *against, phase="buy", coins=coins, **position).choose(*choices)


def holding(text):
    """What `Scenario.hand` gives for these cards."""
    return sorted(cards(text))


def played(hand, *choices, deck=None, against=(), **position):
    """Seat 0 plays the first card of this hand, and these choices follow."""
    return Scenario(seat(hand, deck), *against, **position).choose(f"play {cards(hand)[0]}", *choices)


def spent(hand, *choices, **position):
    """The same, in the Buy phase."""
    return played(hand, *choices, phase="buy", **position)
