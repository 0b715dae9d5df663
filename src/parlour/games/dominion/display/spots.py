"""What a layout is made of: cards as they lie on the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from parlour.games.dominion.display.faces import Face
from parlour.games.dominion.display.tokens import Token


@dataclass(slots=True)
class Spot:
    """A card, or a stack of equal ones, on the table."""

    face: Face
    key: str
    count: int
    cost: int
    options: Sequence[str] = ()
    why: str = ""
    tip: str = ""
    notes: tuple[str, ...] = ()
    origin: str = ""
    leaves: Sequence[str] = ()
    tokens: tuple[Token, ...] = ()
    beneath: int = 0
    """How many of a split pile's cards lie under those like the top one."""

    def spoken(self, pile: bool) -> str:
        """What a screen reader calls it."""
        card = self.face
        if pile:
            cost = self.cost if card.price.only_coins else card.cost_in_words(self.cost)
            return f"{card.name}, {self.count} left, costs {cost}"
        if card.sideways:
            return (
                f"{card.name}, Event, costs {card.price}"
                if "Event" in card.types
                else f"{card.name}, Landmark"
            )
        return f"{card.name} ×{self.count}" if self.count > 1 else card.name

    def described(self) -> str:
        if not (self.notes or self.tokens):
            return self.face.rules
        remarks = (*self.notes, *[token.words for token in self.tokens])
        return " ".join([self.face.rules, *[f"{remark}." for remark in remarks]])


@dataclass(slots=True)
class Tray:
    """Cards that an effect has brought out, under a caption."""

    caption: str
    spots: list[Spot]
