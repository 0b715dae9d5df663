"""The tokens that lie before a player or on a pile, and what each means."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from parlour.authoring import Json, counted
from parlour.games.dominion.display.faces import face
from parlour.games.dominion.model.tokens import CHEAPER, JOURNEY_DOWN, MINUS_CARD, MINUS_COIN, TRASHING

_MARKERS = {
    MINUS_CARD: "The next draw is one card short.",
    MINUS_COIN: "The next coins to come are $1 short.",
}
_PLACED = {
    CHEAPER: "in their turns, this pile's cards cost $2 less",
    TRASHING: "when they gain from this pile, they may trash a card in hand",
}
_SHORT = {CHEAPER: "-$2", TRASHING: "Trash"}


class Token(NamedTuple):
    kind: str
    label: str
    """What is written on it."""
    words: str
    """What it is called."""
    meaning: str
    seat: int | None = None


def held(view: Json, seat: int) -> list[Token]:
    """A player's Coffers, Debt and markers."""
    player, found = view["players"][seat], []
    if count := player.get("coffers"):
        found.append(
            Token("coffers", str(count), f"{count} Coffers", "Each can be spent for $1, in any turn.")
        )
    if count := player.get("debt"):
        found.append(Token("debt", str(count), f"{count} Debt", "Nothing can be bought until it is repaid."))
    markers = player.get("markers", ())
    if markers:
        found += [
            Token("marker", name, f"{name} token", _MARKERS[name]) for name in _MARKERS if name in markers
        ]
    if JOURNEY_DOWN in markers:
        found.append(Token("journey", "Journey down", JOURNEY_DOWN, "The next flip turns it face up."))
    elif _journeys(*view["kingdom"], *view.get("landscapes", ())):
        found.append(Token("journey", "Journey up", "Journey face up", "The next flip turns it face down."))
    return found


@cache
def _journeys(*names: str) -> bool:
    return any("Journey" in face(name).text for name in names)


def lying_on(view: Json, name: str, names: Sequence[str]) -> Iterator[Token]:
    """What lies on a pile or on a Landmark."""
    if count := view.get("pile_points", {}).get(name):
        words = counted(count, "victory token")
        yield Token("points", str(count), words, f"It holds {words}.")
    if name in view["supply"] and (count := view["supply"][name]["tokens"].get("Tax")):
        meaning = f"The next to gain from it in their Buy phase takes {count} Debt."
        yield Token("debt", str(count), f"{count} Debt", meaning)
    for seat, player in enumerate(view["players"]):
        for token, pile in player.get("placed", {}).items():
            if pile == name:
                words = f"{names[seat]}'s {token} token"
                effect = _PLACED.get(token, f"each of this pile's cards that they play first gives {token}")
                yield Token(
                    "placed", _SHORT.get(token, token.replace("1 ", "")), words, f"{words}: {effect}.", seat
                )
