"""All the cards, and finding them by name as people type it."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from types import MappingProxyType

from parlour.authoring import ParlourError, quoted, suggestion
from parlour.games.dominion.components.cards import EXPANSIONS
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.model.pieces import LANDSCAPE, MEMBER, Card

_ALIASES = {"farm": "harem"}


def key(name: object) -> str:
    """A name without its case, spaces, hyphens and apostrophes."""
    return _letters(str(name))


@lru_cache(maxsize=1024)
def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


class Catalogue:
    """The cards of the shipped expansions, numbered in the order given, and after them any that are `added`.

    `cards` has each by its `key`, and `mixed` a placeholder for each pile of differing cards.
    `landscapes` are the Events and Landmarks.
    """

    def __init__(self, expansions: Iterable[Expansion]) -> None:
        self._named: dict[str, Card] = {}
        self._cards: dict[str, Card] = {}
        self._mixed: dict[str, Card] = {}
        self._landscapes: dict[str, Card] = {}
        self.cards, self.mixed = MappingProxyType(self._cards), MappingProxyType(self._mixed)
        self.landscapes = MappingProxyType(self._landscapes)
        self.added: list[Expansion] = []
        self._caches: list[Callable[[], None]] = []
        cards = [card for expansion in expansions for card in expansion.cards]
        self._check_names(cards)
        for number, card in enumerate(cards):
            if card.number not in (-1, number):
                raise ParlourError(f"{card} already has another place. Add new expansions after the others.")
        self._shipped = self._next_number = len(cards)
        for number, card in enumerate(cards):
            card.number = number
            self._enter(card)
        for card in cards:
            if twin := card.alters or card.retypes:
                original = self.named(twin.name)
                twin.number, twin.classic, original.kin = original.number, card.classic, (twin,)
                twin.stands_for = original if card.retypes else None

    def _check_names(self, cards: list[Card]) -> None:
        seen: dict[str, Card] = {}
        for card in cards:
            if first := self.find(card.name) or seen.get(_ALIASES.get(key(card.name), key(card.name))):
                raise ParlourError(f"{card.expansion} defines {card}, but {first.expansion} has {first}.")
            seen[key(card.name)] = card

    def _shelf(self, card: Card) -> dict[str, Card]:
        if card.role == LANDSCAPE:
            return self._landscapes
        return self._mixed if card.mixed and card.role != MEMBER else self._cards

    def _enter(self, card: Card) -> None:
        self._named[key(card.name)] = self._shelf(card)[key(card.name)] = card

    def add(self, expansion: Expansion) -> None:
        """Take in somebody's own expansion, whole or not at all."""
        self._check_names(expansion.cards)
        for card in expansion.cards:
            # A card keeps its number, since matches under way rest on it.
            if card.number < 0:
                card.number, self._next_number = self._next_number, self._next_number + 1
            self._enter(card)
        self.added.append(expansion)
        self.changed()

    def remove(self, expansion: Expansion) -> None:
        self.added.remove(expansion)
        for card in expansion.cards:
            del self._named[key(card.name)], self._shelf(card)[key(card.name)]
        self.changed()

    def on_change(self, forget: Callable[[], None]) -> None:
        """Have a cache emptied whenever a card joins, leaves or has its numbers changed."""
        self._caches.append(forget)

    def changed(self) -> None:
        for forget in self._caches:
            forget()

    def is_shipped(self, card: Card) -> bool:
        return card.number < self._shipped

    def needed_for(self, cards: Iterable[Card]) -> tuple[str, ...]:
        """The names of the added expansions that these cards are from."""
        return tuple(sorted({card.expansion for card in cards if card.number >= self._shipped}))

    def require(self, names: Iterable[str]) -> None:
        present = {key(expansion.name) for expansion in self.added}
        for name in names:
            if key(name) not in present:
                raise ParlourError(
                    f"This game needs the expansion {quoted(name)}, which is missing. "
                    "Install it, or name its folder with parlour --load."
                )

    def scene_of(self, name: str) -> str:
        """The art that an added card brings, or nothing."""
        return next((each.scenes[name] for each in self.added if name in each.scenes), "")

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
