# parlour: compiled
"""What a player remembers of the hidden scheme cards.

Whoever puts cards back on a deck knows where they lie. Once an opponent has drawn them and kept one, that
player still knows that each is in one of a few places. A clue is such a card with its set of places, as
bits: a hand, the cards being looked at, or a place in a deck, counted from the bottom so that it holds still.
"""

from collections.abc import Callable, Sequence
from typing import Final

Clues = tuple[tuple[int, int], ...]

HANDS: Final = 0b1111
DRAWN: Final = 0b10000


def in_hand(seat: int) -> int:
    return 1 << seat


def in_deck(deck: int, height: int) -> int:
    return 0b100000 << 2 * height + deck


def after_seeing(clues: Clues, card: int, place: int, emptied: bool) -> Clues:
    """The clues that still hold once a card is seen to leave a place."""
    if (card, place) in clues:
        spent = clues.index((card, place))
        left = clues[:spent] + clues[spent + 1 :]
    else:
        # Copies look alike, so any clue that might have meant this one is given up.
        left = tuple((each, places) for each, places in clues if each != card or not places & place)
    return tuple((each, places & ~place) for each, places in left) if emptied else left


def after_moving(clues: Clues, source: int, targets: int) -> Clues:
    """The clues once whatever lay in `source` has gone, unseen, to any of the `targets`."""
    return tuple((card, places & ~source | targets if places & source else places) for card, places in clues)


def after_shuffling(clues: Clues) -> Clues:
    return tuple((card, places) for card, places in clues if not places & ~(HANDS | DRAWN))


def matched(
    clues: Clues, slots: Sequence[int], fits: Callable[[int, int, int], bool]
) -> dict[int, int] | None:
    """A slot of its own for each clue, as a map from slot to clue, preferring early slots; or `None`.

    `fits` is asked of a slot, a clue's card and its places.
    """
    taken: dict[int, int] = {}

    def settle(clue: int, tried: set[int]) -> bool:
        for slot in sorted(slots, key=taken.__contains__):
            if slot not in tried and fits(slot, *clues[clue]):
                tried.add(slot)
                if slot not in taken or settle(taken[slot], tried):
                    taken[slot] = clue
                    return True
        return False

    return taken if all(settle(clue, set()) for clue in range(len(clues))) else None
