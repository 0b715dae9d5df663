# parlour: compiled
"""Final scoring."""

from collections.abc import Callable
from typing import Final

from parlour.games.troyes.model.pieces import Character
from parlour.games.troyes.model.state import SOURCES, TroyesState

MISSING_LEVEL: Final = -2

COUNTS: Final[dict[str, Callable[[TroyesState, int], int]]] = {
    "citizens": lambda state, seat: state.spaces.count(seat),
    "cathedral cubes": lambda state, seat: state.cathedral.count(seat),
    "deniers": lambda state, seat: state.deniers[seat],
    "influence": lambda state, seat: state.influence[seat],
    "tradesmen": lambda state, seat: state.tradesmen(seat),
    "events": lambda state, seat: state.events_won(seat),
}


def reward(state: TroyesState, seat: int, character: Character) -> int:
    return character.reward(COUNTS[character.counts](state, seat))


def missing_levels(state: TroyesState, seat: int) -> list[int]:
    return [level for level in range(3) if seat not in state.cathedral[level * 6 : level * 6 + 6]]


def in_play(state: TroyesState, seat: int) -> dict[str, int]:
    return dict(zip(SOURCES, state.ledger[seat * 5 : seat * 5 + 5], strict=True))


def at_the_end(state: TroyesState, seat: int) -> dict[str, int]:
    """What the board adds to a seat's points, Characters aside. Anybody can work it out."""
    return {
        "unbeaten_events": state.events_joined(seat),
        "tradesmen": sum(state.post_points(seat, slot) for slot in range(state.face_up)),
        "missing_levels": MISSING_LEVEL * len(missing_levels(state, seat)),
    }


def from_characters(state: TroyesState, seat: int) -> dict[str, int]:
    """Every dealt Character judges every player."""
    return {each.name: reward(state, seat, each) for hand in state.characters for each in hand}


def total(state: TroyesState, seat: int) -> int:
    """Only the final total stops at 0: a running score that did would hide all early progress."""
    added = sum(at_the_end(state, seat).values()) + sum(from_characters(state, seat).values())
    return max(0, state.points(seat) + added) if state.ending else state.points(seat) + added
