"""Training the network of the variant's expert. Cards are worth other things here, so it has its own."""

from pathlib import Path
from typing import TYPE_CHECKING

from parlour.authoring import Rng
from parlour.games.dominion.training.league import League
from parlour.games.dominion.training.members import Member, by_chance
from parlour.games.dominion.training.schedule import HEURISTIC, NETWORK, Course, Fixture, well_known

if TYPE_CHECKING:
    from parlour.games.dominion.training.run import Training

_RIVALS = [("heuristic", HEURISTIC)] * 28 + [("itself", NETWORK)] * 36


def fixtures(league: League, rng: Rng) -> list[tuple[Fixture, Member | None]]:
    """A plan knows nothing of teams, so no league takes part."""
    return [
        (Fixture(label, "team-dominion", {"kingdom": _kingdom(rng)}, (NETWORK, rival) * 2), None)
        for label, rival in _RIVALS
    ]


def _kingdom(rng: Rng) -> str:
    return by_chance(rng) if rng.below(4) else well_known(rng)


def begin(folder: Path, seed: int) -> "Training":
    from parlour.games.dominion.training.run import Training

    return Training(folder, seed, Course("team-dominion", fixtures, has_league=False))
