"""What is printed on a card."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

from markupsafe import Markup, escape

from parlour.authoring import counted
from parlour.games.dominion.components.catalogue import CARDS, CATALOGUE, LANDSCAPES, MIXED, card_named
from parlour.games.dominion.display.pictures import picture
from parlour.games.dominion.model.costs import Cost

# A card is tinted for the first two of these that it is, and has the plain tint of an Action otherwise.
_TINTS = ("Curse", "Treasure", "Victory", "Duration", "Reaction", "Reserve", "Ruins", "Shelter")
_SIDEWAYS = ("Event", "Landmark")
_WORDY, _VERY_WORDY = 95, 150


@dataclass(frozen=True, eq=False)
class Face:
    name: str
    cost: int
    types: tuple[str, ...]
    bonuses: tuple[str, ...]
    points: int
    text: str
    price: Cost
    outlay: int
    """All parts of the price as one number, by which cards are put in order."""
    overpay: bool

    @cached_property
    def sideways(self) -> bool:
        return any(kind in self.types for kind in _SIDEWAYS)

    def cost_in_words(self, coins: int) -> str:
        """The price, when its coins are these."""
        return str(Cost(coins, self.price.potions, self.price.debt))

    @cached_property
    def tint(self) -> str:
        return next((kind.lower() for kind in (*_TINTS, *_SIDEWAYS) if kind in self.types), "action")

    @cached_property
    def classes(self) -> str:
        second = [f"and-{kind.lower()}" for kind in _TINTS if kind in self.types][1:2]
        if self.tint in ("victory", "treasure") and "Action" in self.types and not second:
            second = ["and-action"]
        length = len(self.text) + 12 * len(self.bonuses)
        size = "very-wordy" if length > _VERY_WORDY else "wordy" if length > _WORDY else ""
        simple = not self.text and "Action" not in self.types
        marks = [f"is-{self.tint}", *second, size, "attack" * ("Attack" in self.types), "simple" * simple]
        return " ".join(filter(None, [*marks, "sideways" * self.sideways]))

    @property
    def picture(self) -> Markup:
        # A split pile goes by its top card.
        return picture(self.name.partition("/")[0], self.sideways)

    @cached_property
    def printed(self) -> Markup:
        """The bonuses and the text, with coins drawn."""
        bonuses = Markup(" ").join(Markup("<b>{}</b>").format(_with_coins(each)) for each in self.bonuses)
        parts = (("dom-bonuses", bonuses), ("dom-rule", _with_coins(self.text)))
        return Markup().join(Markup('<span class="{}">{}</span>').format(*part) for part in parts if part[1])

    @cached_property
    def rules(self) -> str:
        """All that the card does, in plain text."""
        printed = ", ".join([*self.bonuses, *([counted(self.points, "point")] if self.points else [])])
        return ". ".join(filter(None, [printed, self.text]))


@cache
def face(name: str, text: str = "") -> Face:
    """A card's face, with a variant's `text` in place of its own if one is given."""
    card = card_named(name)
    plain = ((card.cards, "Card"), (card.actions, "Action"), (card.buys, "Buy"))
    bonuses = [f"+{counted(count, noun)}" for count, noun in plain if count]
    if card.coins:
        bonuses.append(f"+${card.coins}")
    if card.potions:
        bonuses.append(f"+{counted(card.potions, 'Potion')}")
    printed = (tuple(card.type_names()), tuple(bonuses), card.points, text or card.text)
    return Face(card.name, card.cost, *printed, card.price, card.outlay, card.overpay)


@cache
def faces_with(texts: tuple[tuple[str, str], ...]) -> Callable[[str], Face]:
    """`face` for a variant that has these texts. It lasts, so a board that calls it need not ask again."""
    reworded = dict(texts)
    return cache(lambda name: face(name, reworded[name]) if name in reworded else face(name))


@cache
def _with_coins(text: str) -> Markup:
    """Text with each sum of money drawn as a coin."""
    coin = r'<span class="coin"><span class="visually-hidden">$</span>\1</span>'
    return Markup(re.sub(r"\$(\d+)", coin, str(escape(text))))


@cache
def card_names() -> re.Pattern[str]:
    """Finds the names of cards, mixed piles, Events and Landmarks in a text."""
    names = [card.name for card in (*CARDS.values(), *MIXED.values(), *LANDSCAPES.values())]
    return re.compile(rf"\b({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})\b")


@cache
def card_in(option: str) -> str:
    """The card that an option names, or nothing."""
    found = card_names().search(option)
    return found[1] if found else ""


for _cached in (face, faces_with, card_names, card_in, picture):
    CATALOGUE.on_change(_cached.cache_clear)
