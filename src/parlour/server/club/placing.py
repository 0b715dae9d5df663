"""From a result to the order in which the seats finished."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from parlour.kernel.game import Game, Json
from parlour.kernel.roster import Roster


class Placing(NamedTuple):
    sides: Sequence[Sequence[int]]
    side_places: list[int]
    """1 and the number of sides that finished ahead."""
    places: list[int]
    """Each seat's: that of its side, or the very last for one who left a side that played on."""

    def side_of(self, seat: int) -> int:
        return next(number for number, side in enumerate(self.sides) if seat in side)

    def outcome(self, seat: int) -> str:
        if self.places[seat] > 1:
            return "lost"
        return "won" if self.side_places.count(1) == 1 else "drawn"


def placing_of(game: Game[Any], result: Json, roster: Roster) -> Placing:
    """The winners, then the others by score, and then those who left, the first to go coming last."""
    scores, left = result["scores"], [each.seat for each in roster.left]
    sides = game.teams(len(scores))

    def merit(side: Sequence[int]) -> tuple[int, int]:
        if not (staying := [seat for seat in side if seat not in left]):
            return 0, max(map(left.index, side))
        if any(seat in result["winners"] for seat in staying):
            return 2, 0
        return 1, game.team_score([scores[seat] for seat in staying])

    merits = [merit(side) for side in sides]
    side_places = [1 + sum(other > own for other in merits) for own in merits]
    places = [0] * len(scores)
    for side, place, (staying, _) in zip(sides, side_places, merits, strict=True):
        for seat in side:
            places[seat] = len(sides) + 1 if staying and seat in left else place
    return Placing(sides, side_places, places)
