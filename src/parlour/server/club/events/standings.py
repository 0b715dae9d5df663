"""An event's points and tie-breaks. They are fractions, so that equal is equal."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from parlour.kernel.registry import find_game
from parlour.server.club.events.event import Event, Format, Pairing

MEANINGS = {
    "Buchholz": "the sum of the points of a player's opponents",
    "Sonneborn-Berger": "the points of the opponents whom a player beat, with a tie counting half",
    "Head to head": "the points won against those who have as many points",
    "Wins": "the tables at which a player came first alone, byes aside",
}
TIE_BREAKS: dict[Format, tuple[str, ...]] = {
    "swiss": ("Buchholz", "Sonneborn-Berger", "Wins"),
    "round-robin": ("Head to head", "Sonneborn-Berger", "Wins"),
    "series": (),
}


class Standing(NamedTuple):
    rank: int
    entrant: int
    points: Fraction
    tie_breaks: tuple[Fraction, ...]
    played: int


def bye_points(event: Event) -> int:
    """In a round robin of pairs everybody sits out once, so points for it would only blur the standings."""
    return 0 if event.format == "round-robin" and event.sizes[0] == 2 else 1


def encounters(event: Event, pairing: Pairing) -> Iterator[tuple[int, int, Fraction, Fraction]]:
    """Each entrant and opponent, with 1, ½ or 0 for the entrant, and the opponent's weight at that table."""
    if places := pairing.places:
        for side in find_game(event.game).teams(len(places)):
            others = [seat for seat in range(len(places)) if seat not in side]
            for seat in side:
                for other in others:
                    outcome = Fraction((places[seat] < places[other]) + (places[seat] <= places[other]), 2)
                    yield pairing.entrants[seat], pairing.entrants[other], outcome, Fraction(1, len(others))


def points_at(event: Event, pairing: Pairing) -> dict[int, Fraction]:
    """A table is worth up to one point: the share of their opponents whom a player beat."""
    points = dict.fromkeys(pairing.entrants, Fraction(bye_points(event) if pairing.bye else 0))
    for entrant, _, outcome, weight in encounters(event, pairing):
        points[entrant] += outcome * weight
    return points


def standings_of(event: Event) -> list[Standing]:
    points = dict.fromkeys(event.entrants, Fraction())
    figures: dict[tuple[str, int], Fraction] = defaultdict(Fraction)
    played: Counter[int] = Counter()
    for pairing in event.pairings():
        for entrant, won in points_at(event, pairing).items():
            points[entrant] += won
            played[entrant] += bool(pairing.places)
            figures["Wins", entrant] += won == 1 and not pairing.bye
    for pairing in event.pairings():
        for entrant, opponent, outcome, weight in encounters(event, pairing):
            figures["Buchholz", entrant] += weight * points[opponent]
            figures["Sonneborn-Berger", entrant] += weight * outcome * points[opponent]
            figures["Head to head", entrant] += weight * outcome * (points[opponent] == points[entrant])
    merits = {
        entrant: (points[entrant], tuple(figures[name, entrant] for name in TIE_BREAKS[event.format]))
        for entrant in event.entrants
    }
    return sorted(
        Standing(1 + sum(other > merit for other in merits.values()), entrant, *merit, played[entrant])
        for entrant, merit in merits.items()
    )
