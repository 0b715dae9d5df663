"""What the players hide from one another, each as two lines of play that differ in that alone."""

from collections.abc import Sequence

from parlour.authoring import Json, Secret

_MINE = ["Field", "Field", "Farm", "Weaver"]
_THEIRS = ["Hills", "Church", "Manor"]
_OFFER = [(0, "offer to 1"), (0, "give Weaver from hand"), (0, "want Church from hand"), (0, "send offer")]
_BUILT = [(0, "build Field"), (0, "build Farm")]
_WORKED = [(0, "done"), (1, "done")]
_COMPOSED = [(1, "offer to 0"), (1, "give Hills from hand"), (1, "want Farm from village")]


def _line(choices: Sequence[tuple[int, str]] = (), deck: Sequence[str] = (), **theirs: list[str]) -> Json:
    """A table of two, at which seat 1 has the secret."""
    return {
        "seats": [{"hand": _MINE}, {"hand": _THEIRS, **theirs}],
        "deck": list(deck),
        "choices": [*choices],
    }


SECRETS = [
    Secret(
        "a hand", _line(), _line(hand=["Hills", "Church", "Castle"]), [0], lambda state: state.seats[1].hand
    ),
    Secret("the deck", _line(deck=["Huts"]), _line(deck=["Castle"]), [0, 1], lambda state: state.pile),
    Secret(
        "another player's discards",
        _line(discarded=["Huts"]),
        _line(discarded=["Castle"]),
        [0],
        lambda state: state.seats[1].discarded,
    ),
    Secret(
        "whether a card that was asked for is held",
        _line(_OFFER),
        _line(_OFFER, hand=["Hills", "Tavern", "Manor"]),
        [0],
        lambda state: "Church" in state.seats[1].hand,
    ),
    Secret(
        "a half-composed offer",
        _line(_BUILT),
        _line(_BUILT + _COMPOSED),
        [0],
        lambda state: state.seats[1].draft,
        redealt=False,
    ),
    Secret(
        "a cancelled offer",
        _line(_BUILT),
        _line([*_BUILT, *_COMPOSED, (1, "cancel offer")]),
        [0],
        lambda state: state.seats[1].changes,
        redealt=False,
    ),
    Secret(
        "a half-composed counter-offer",
        _line([(1, "done"), *_OFFER]),
        _line([(1, "done"), *_OFFER, (1, "counter offer from 0")]),
        [0],
        lambda state: state.seats[1].draft,
        redealt=False,
    ),
    Secret(
        "the first card kept",
        _line(_WORKED),
        _line([*_WORKED, (1, "keep Manor")]),
        [0],
        lambda state: state.seats[1].kept,
        redealt=False,
    ),
    Secret(
        "the cards kept",
        _line([*_WORKED, (1, "discard the rest")]),
        _line([*_WORKED, (1, "keep Manor"), (1, "keep Church")]),
        [0],
        lambda state: state.seats[1].kept,
    ),
]
