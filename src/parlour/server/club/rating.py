"""What a result does to ratings."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from openskill.models import BradleyTerryFull

from parlour.server.club.placing import Placing
from parlour.server.storage.club_ratings import Skill

# It compares each side with each other. Plackett-Luce would charge less for coming last behind a tie.
_MODEL = BradleyTerryFull()
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma, 0)
PROVISIONAL = 5
"""A rating is provisional until it rests on so many games."""
# At this scale a gap between settled ratings means about the same odds as in chess.
_SCALE = 30


def shown(mu: float) -> int:
    return round(1500 + _SCALE * (mu - NEWCOMER.mu))


def deviation(skill: Skill) -> int:
    return round(_SCALE * skill.sigma)


def rated(placing: Placing, players: Sequence[str | None], skills: Mapping[str, Skill]) -> dict[str, Skill]:
    """The players' new skills. A guest counts as a newcomer, and a bot in several seats gets their mean."""
    before = [skills.get(player or "", NEWCOMER) for player in players]
    outcomes: dict[str, list[tuple[float, float]]] = {}
    for seat, player in enumerate(players):
        if player is None:
            continue
        side = placing.side_of(seat)
        ranks = [float(place) for place in placing.side_places]
        ranks[side] = placing.places[seat]
        teams = [[_MODEL.rating(*before[each][:2]) for each in seats] for seats in placing.sides]
        after = _MODEL.rate(teams, ranks=ranks)[side][list(placing.sides[side]).index(seat)]
        outcomes.setdefault(player, []).append((after.mu, after.sigma))
    return {
        player: Skill(
            fmean(mu for mu, _ in each),
            fmean(sigma for _, sigma in each),
            skills.get(player, NEWCOMER).games + 1,
        )
        for player, each in outcomes.items()
    }
