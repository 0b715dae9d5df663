"""Who meets whom in a round of training."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.authoring import Json, Rng
from parlour.games.dominion.components.kingdoms import recommended
from parlour.games.dominion.optimizer.plans import Plan
from parlour.games.dominion.training.league import League
from parlour.games.dominion.training.members import Member, by_chance, newcomer

GAMES = 8
"""The games of a fixture. Each has a deal of its own, and the sides move on by one seat."""
TURN_LIMIT = 50
"""A game that lasts so long is lost by everybody."""
NEVER = 1000


class Side(NamedTuple):
    """The `plan`, or without one the heuristic, plays the first `turns`, and the network the rest.

    Taking over a deck that a plan began teaches the network to finish what it would never have started.
    It also imitates the plan's moves, by the weight `example`, in the games that this side wins.
    """

    turns: int = 0
    plan: Plan | None = None
    example: float = 0


class Fixture(NamedTuple):
    label: str
    game: str
    settings: Json
    sides: tuple[Side, ...]
    """The network's own comes first."""


class Course(NamedTuple):
    """How a game's network is trained. A round's fixtures come with the plan whose standing each decides."""

    game: str
    fixtures: Callable[[League, Rng], list[tuple[Fixture, Member | None]]]
    has_league: bool


NETWORK, HEURISTIC = Side(), Side(NEVER)
SHARES = {
    "itself": 13,
    "heuristic": 9,
    "newcomer": 2,
    "league": 16,
    "head start": 12,
    "dwelling": 7,
    "recommended": 2,
    "crowd": 3,
}
"""The fixtures of each kind in a round."""


def fixtures(league: League, rng: Rng) -> list[tuple[Fixture, Member | None]]:
    return [_fixture(label, league, rng) for label, count in SHARES.items() for _ in range(count)]


COURSE = Course("dominion", fixtures, has_league=True)


def _fixture(label: str, league: League, rng: Rng) -> tuple[Fixture, Member | None]:
    settings, rated = {"kingdom": by_chance(rng)}, None
    sides: tuple[Side, ...] = (NETWORK, NETWORK)
    if label in ("newcomer", "league", "head start", "dwelling"):
        member = newcomer(None, rng) if label == "newcomer" else league.pick(rng)
        settings, example = member.settings(rng), min(max((member.share() - 0.4) / 0.25, 0), 1)
        if label == "head start":
            sides = (NETWORK, Side(1 + rng.below(10), member.plan, example))
        elif label != "dwelling":
            turns = NEVER if member.rushes or rng.below(2) else 9 + rng.below(6)
            sides, rated = (NETWORK, Side(turns, member.plan, example)), member
    elif label == "heuristic":
        sides = (NETWORK, HEURISTIC)
    elif label == "recommended":
        settings, sides = {"kingdom": well_known(rng)}, (NETWORK, rng.pick([NETWORK, NETWORK, HEURISTIC]))
    elif label == "crowd":
        sides = (
            NETWORK,
            *(rng.pick([NETWORK, HEURISTIC]) for _ in range(2 + rng.below(2) + (not rng.below(8)))),
        )
    if not rng.below(4):
        settings["victory_piles"] = "published"
    return Fixture(label, "dominion", settings, sides), rated


def well_known(rng: Rng) -> str:
    """A recommended kingdom, and often the first, which is the default."""
    return rng.pick(list(recommended())[: 1 if not rng.below(4) else None])
