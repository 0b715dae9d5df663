"""All the cards, and finding them by name as people type it."""

from collections.abc import Iterable
from types import MappingProxyType

from parlour.authoring import ParlourError, quoted, suggestion
from parlour.games.dominion.components.cards import EXPANSIONS
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.model.pieces import LANDSCAPE, MEMBER, Card

_ALIASES = {"farm": "harem"}


def key(name: object) -> str:
    """A name without its case, spaces, hyphens and apostrophes."""
    return "".join(filter(str.isalnum, str(name).casefold()))


class Catalogue:
    """The cards of some expansions, fixed once it is built. It numbers them in the order given.

    `cards` has each by its `key`, and `mixed` a placeholder for each pile of differing cards.
    `landscapes` are the Events and Landmarks.
    """

    def __init__(self, expansions: Iterable[Expansion]) -> None:
        named: dict[str, Card] = {}
        self._named = named
        for number, card in enumerate(card for expansion in expansions for card in expansion.cards):
            if first := self.find(card.name):
                raise ParlourError(f"{card.expansion} defines {card}, but {first.expansion} has {first}.")
            if card.number not in (-1, number):
                raise ParlourError(f"{card} already has another place. Add new expansions after the others.")
            named[key(card.name)] = card
        for number, card in enumerate(named.values()):
            card.number = number
            if twin := card.alters or card.retypes:
                original = self.named(twin.name)
                twin.number, twin.classic, original.kin = original.number, card.classic, (twin,)
                twin.stands_for = original if card.retypes else None
        piles = {name: card for name, card in named.items() if card.mixed and card.role != MEMBER}
        landscapes = {name: card for name, card in named.items() if card.role == LANDSCAPE}
        others = piles | landscapes
        self.cards = MappingProxyType({name: card for name, card in named.items() if name not in others})
        self.landscapes = MappingProxyType(landscapes)
        self.mixed = MappingProxyType(piles)

    def find(self, name: object) -> Card | None:
        wanted = key(name)
        return self._named.get(_ALIASES.get(wanted, wanted))

    def named(self, name: object) -> Card:
        """A card, or the placeholder of a mixed pile."""
        card = self.find(name)
        if card is None:
            known = map(str, self._named.values())
            raise ParlourError(f"There is no card {quoted(name)}.{suggestion(name, known)}")
        return card


CATALOGUE = Catalogue(EXPANSIONS)
CARDS, MIXED, LANDSCAPES = CATALOGUE.cards, CATALOGUE.mixed, CATALOGUE.landscapes
find_card, card_named = CATALOGUE.find, CATALOGUE.named
