"""Defining the cards of a set."""

from collections.abc import Callable, Iterable
from typing import Any, TypedDict, Unpack

from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import EVENT, LANDMARK, LANDSCAPE, MEMBER, Card, Gist, Knack
from parlour.games.dominion.model.state import DominionState

FIRST, SECOND = (1,), (2,)


class Details(TypedDict, total=False):
    cards: int
    actions: int
    buys: int
    coins: int
    potions: int
    points: int
    text: str
    """What the card does beyond its plain bonuses and points."""
    art: str
    """The scene of its picture. Parlour's own cards have theirs in `display/scenes.toml`."""
    gist: Gist
    """Roughly what a play brings beyond the plain bonuses."""
    knack: Knack
    """How it is best played, where the gist does not tell."""
    editions: tuple[int, ...]
    score: Callable[[DominionState, int], int]
    """The points of one copy for the given seat, where they vary."""
    tally: Callable[[DominionState, int], int]
    """Points that are reckoned once for the given seat, whatever it owns of this card."""
    discount: Callable[[DominionState], int]
    unbuyable: Callable[[DominionState], str]
    """Why the card cannot be bought just now, or nothing."""
    role: str
    copies: int
    """How many are printed, where that is not the usual number."""
    copies_for_two: int
    """How many of those a game of two players uses, where that is fewer."""
    needs: tuple[Card, ...]
    """The piles that come into the game with this card."""
    sets_up: Callable[[DominionState], None]
    recalls: bool
    """The card asks what has been gained, so a game with it keeps track of that."""
    alters: Card
    """The twin that replaces a basic card in a game with this one."""
    retypes: Card
    """The twin that replaces a card in the turns of whoever has bought this once-a-game Event."""
    draws: str
    """What is drawn for it at set-up: `BANE`, `FERRIED` or `MARKET`."""
    overpay: bool
    once: str
    """For an Event: `PER_TURN` or `PER_GAME`."""
    arrives: str
    """Where a gain puts it in place of the discard pile."""
    own_back: bool
    """Everybody sees where it is, and its owner places it in each shuffle."""
    bars_buying: bool
    """No card can be bought in an extra turn that it gives."""


def twin_of(card: Card, types: int, coins: int, text: str) -> Card:
    """The same card with more types. It shares the original's name, pile and place in the order."""
    twin = Card(card.name, card.expansion, card.price, card.types | types)
    twin.role, twin.points, twin.buying = card.role, card.points, card.buying
    twin.coins, twin.text = coins, text
    return twin


class Expansion:
    """The cards that one module defines for the set of this name, in order. A set may have several.

    `words` are the options that only its cards offer, for the learning environments. In one, `{card}` stands
    for the name of any card.
    """

    def __init__(self, name: str, words: Iterable[str] = ()) -> None:
        if isinstance(words, str):
            raise TypeError(f"The words of {name} must be a list of options, not one text.")
        self.name = name
        self.words = tuple(words)
        self.scenes: dict[str, str] = {}
        self.cards: list[Card] = []

    def plain(self, name: str, cost: int | Cost, types: int, **details: Unpack[Details]) -> Card:
        """A card that does nothing when played but give its bonuses."""
        card = Card(name, self.name, cost, types)
        if scene := details.pop("art", ""):
            self.scenes[name] = scene
        for field, value in details.items():
            if field not in Details.__annotations__:
                raise TypeError(f"{name} has the detail {field!r}, which no card has.")
            setattr(card, field, value)
        self.cards.append(card)
        return card

    def mixed(
        self, name: str, cost: int | Cost, types: int, members: list[Card], **details: Unpack[Details]
    ) -> Card:
        """A shuffled pile of differing cards, of which only the top one is on offer."""
        pile = self.plain(name, cost, types, **details)
        pile.kin, pile.mixed = tuple(members), True
        for member in members:
            member.role, member.mixed = MEMBER, True
        return pile

    def split(self, members: list[Card], name: str = "", types: int = 0, **details: Unpack[Details]) -> Card:
        """A face-up pile with these cards from the top down, five of each unless they say otherwise.

        It has the cost of the first and, unless they are given, its types.
        """
        for member in members:
            member.copies = member.copies or 5
        top = members[0]
        details.setdefault("gist", top.gist)
        pile = self.mixed(
            name or "/".join(map(str, members)), top.price, types or top.types, members, **details
        )
        pile.split = True
        return pile

    def event(
        self, cost: int | Cost, name: str = "", **details: Unpack[Details]
    ) -> Callable[[Callable[[Any], Any]], Card]:
        """Decorates what buying the Event does, after its plain Actions, Buys and coins."""
        details["role"] = LANDSCAPE
        return self.card(cost, EVENT, name, **details)

    def landmark(self, name: str, **details: Unpack[Details]) -> Card:
        details["role"] = LANDSCAPE
        return self.plain(name, 0, LANDMARK, **details)

    def card(
        self, cost: int | Cost, types: int, name: str = "", **details: Unpack[Details]
    ) -> Callable[[Callable[[Any], Any]], Card]:
        """Decorates an effect, which takes the `Player` and may be a generator. Its name is the card's."""

        def define(effect: Callable[[Any], Any]) -> Card:
            card = self.plain(name or effect.__name__.replace("_", " ").title(), cost, types, **details)
            card.effect = effect
            return card

        return define
