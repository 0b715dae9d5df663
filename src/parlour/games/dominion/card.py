# parlour: compiled
"""What a card is. Copies are interchangeable, so one immutable `Card` stands for all of them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    from parlour.games.dominion.state import DominionState

ACTION: Final = 1
TREASURE: Final = 2
VICTORY: Final = 4
CURSE: Final = 8
ATTACK: Final = 16
REACTION: Final = 32
DURATION: Final = 64
TYPE_NAMES: Final = {
    ACTION: "Action",
    TREASURE: "Treasure",
    VICTORY: "Victory",
    CURSE: "Curse",
    ATTACK: "Attack",
    REACTION: "Reaction",
    DURATION: "Duration",
}

# The moments at which abilities trigger.
TURN_START: Final = 1
PLAYING: Final = 2
"""A card has been played, and nothing of it has happened yet."""
ATTACKING: Final = 4
PLAYED: Final = 8
BUYING: Final = 16
GAINED: Final = 32
TRASHED: Final = 64
BUY_PHASE_END: Final = 128
LEAVING_PLAY: Final = 256
"""Clean-up is about to discard cards from play."""

# Where an ability has to be for it to trigger.
IN_HAND: Final = 0
IN_PLAY: Final = 1
ITSELF: Final = 2
"""The moment concerns the card itself: it is the one gained, trashed or discarded."""
LEFT_BEHIND: Final = 3
"""An effect that playing the card set up, for this turn or longer."""
IN_GAME: Final = 4
"""A standing rule of any game that uses the card. It is resolved by the player whom the moment concerns."""


class Move:
    """Something that a player may do in their own turn while no card is resolving."""

    def __init__(self, verb: str, card: Card | None, option: str) -> None:
        self.verb: Final = verb
        self.card: Final = card
        self.option: Final = option


class Trigger:
    """An ability that waits for a moment. `applies` must look at public facts alone, since it decides who
    is asked. An optional one is chosen as `verb Card`; a `plain` one needs no place in the order."""

    def __init__(
        self,
        card: Card,
        moment: int,
        where: int,
        applies: Callable[[Any, Any], bool],
        resolve: Callable[[Any, Any], Any],
        verb: str,
        plain: bool,
        repeats: bool,
    ) -> None:
        self.card: Final = card
        self.name: Final = resolve.__name__
        self.moment: Final = moment
        self.where: Final = where
        self.applies: Final = applies
        self.resolve: Final = resolve
        self.optional: Final = bool(verb)
        self.option: Final = f"{verb or 'resolve'} {card.name}"
        self.plain: Final = plain
        self.repeats: Final = repeats


def _own(you: Any, happening: Any) -> bool:
    return bool(happening.seat == you.seat)


class Card:
    """A card's definition. Playing it gives its plain bonuses, cards first, and then its effect."""

    def __init__(self, number: int, name: str, expansion: str, cost: int, types: int) -> None:
        self.number: Final = number
        self.name: Final = name
        self.expansion: Final = expansion
        self.cost: Final = cost
        self.types: Final = types
        self.editions: tuple[int, ...] = (1, 2)
        self.cards = 0
        self.actions = 0
        self.buys = 0
        self.coins = 0
        self.points = 0
        self.text = ""
        self.effect: Callable[[Any], Any] | None = None
        self.score: Callable[[DominionState, int], int] | None = None
        self.discount: Callable[[DominionState], int] | None = None
        self.triggers: list[Trigger] = []
        self.playing = Move("play", self, f"play {name}")
        self.buying = Move("buy", self, f"buy {name}")

    def __repr__(self) -> str:
        return self.name

    def __str__(self) -> str:
        return self.name

    def __deepcopy__(self, memo: object) -> Card:
        return self

    def has(self, types: int) -> bool:
        """Whether the card is of any of these types."""
        return self.types & types != 0

    def type_names(self) -> list[str]:
        return [name for bit, name in TYPE_NAMES.items() if self.types & bit]

    def on(
        self,
        moment: int,
        where: int,
        applies: Callable[[Any, Any], bool] = _own,
        verb: str = "",
        plain: bool = False,
        repeats: bool = False,
    ) -> Callable[[Callable[[Any, Any], Any]], Trigger]:
        """Declare an ability: `@card.on(...)` over `def ability(you, happening)`.

        By default it sees only what happens to its owner. It is used once for a moment, unless it `repeats`.
        """

        def declare(resolve: Callable[[Any, Any], Any]) -> Trigger:
            trigger = Trigger(self, moment, where, applies, resolve, verb, plain, repeats)
            self.triggers.append(trigger)
            return trigger

        return declare


def count_of(cards: list[Card], wanted: Card) -> int:
    count = 0
    for card in cards:
        if card is wanted:
            count += 1
    return count


def place_of(cards: list[Card], wanted: Card) -> int:
    """Where the last copy lies, or -1."""
    place = len(cards) - 1
    while place >= 0 and cards[place] is not wanted:
        place -= 1
    return place


def ordered(cards: list[Card], distinct: bool = False) -> list[Card]:
    """The cards in the fixed order of options, views and resamples, which tells nothing of a shuffle."""
    result: list[Card] = []
    for card in cards:
        place = len(result)
        while place > 0 and result[place - 1].number > card.number:
            place -= 1
        if not (distinct and place > 0 and result[place - 1] is card):
            result.insert(place, card)
    return result
