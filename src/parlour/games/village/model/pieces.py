# parlour: compiled
"""The cards as the rules use them."""

from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter
from typing import Final

from parlour.authoring import plain

PICTURES = (
    *("field", "forest", "hills", "meadow", "water", "huts", "farm", "shepherd", "woodcutter", "quarry"),
    *("weaver", "blacksmith", "tavern", "church", "market", "manor", "castle", "mill", "house", "thieves"),
)


class Card:
    def __init__(
        self, name: str, copies: int, points: int, requires: tuple[str, ...], kind: str, picture: str
    ) -> None:
        self.name: Final = name
        self.copies: Final = copies
        self.points: Final = points
        self.requires: Final = requires
        self.kind: Final = kind
        self.picture: Final = picture
        self.attack: Final = kind == "attack"


class Kit:
    """The cards in play, by name. Matches share it, so it never changes."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = {card.name: card for card in cards}
        self.rank = {name: rank for rank, name in enumerate(self.cards)}
        self._rank_of = self.rank.__getitem__
        self.size = sum(card.copies for card in self.cards.values())
        self.building_order = requirements_first({name: card.requires for name, card in self.cards.items()})
        self._folded = {plain(name): name for name in self.cards}

    def sorted(self, names: Iterable[str]) -> list[str]:
        return sorted(names, key=self._rank_of)

    def every_copy(self) -> list[str]:
        return [card.name for card in self.cards.values() for _ in range(card.copies)]

    def find(self, written: str) -> str | None:
        """A card's name, however its letters were cased."""
        return self._folded.get(plain(written))


class Kits:
    def __init__(self, peaceful: Kit, with_thieves: Kit) -> None:
        self.peaceful: Final = peaceful
        self.with_thieves: Final = with_thieves


def requirements_first(requires: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    return tuple(TopologicalSorter(requires).static_order())
