"""Pairings and standings, with no server."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from parlour.server.club.events import progress
from parlour.server.club.events.event import Event, Pairing
from parlour.server.club.events.pairing import table_sizes
from parlour.server.club.events.standings import points_at, standings_of
from parlour.server.tables.clocks import TimeControl


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr(progress, "SystemRandom", lambda: rng)


def entered(format, players, sizes=(2,), length=None, game="troyes"):
    event = Event(
        name="", game=game, format=format, sizes=sizes, length=length, time=TimeControl(), rated=False
    )
    for number in range(players):
        progress.join(event, f"p{number}", f"P{number}")
    return event


def played(event, rng, dropping=0):
    """To the end, with results by chance. Some players drop on the way."""
    progress.start(event)
    while not event.over:
        round = len(event.rounds)
        if rng.random() < dropping:
            progress.drop(event, rng.choice(event.active()))
        for number, pairing in enumerate(event.rounds[round - 1], 1):
            if not pairing.done:
                seats = len(pairing.entrants)
                progress.correct(event, round, number, [rng.randint(1, seats) for _ in range(seats)])
    return event


def meetings(event):
    return Counter(pair for each in event.pairings() for pair in combinations(sorted(each.entrants), 2))


def spread(event, counted):
    counts = Counter(counted)
    return max(counts[each] for each in event.entrants) - min(counts[each] for each in event.entrants)


def byes(event):
    return [each.entrants[0] for each in event.pairings() if each.bye]


def check_everybody_has_one_place_in_each_round(event):
    for pairings in event.rounds:
        assert sorted(each for pairing in pairings for each in pairing.entrants) == list(event.entrants)


@pytest.mark.parametrize("players", [*range(2, 10), 20])
def test_in_a_round_robin_each_pair_meets_once_and_starts_are_shared(players):
    event = played(entered("round-robin", players), Random(players))
    check_everybody_has_one_place_in_each_round(event)
    assert meetings(event) == Counter(combinations(event.entrants, 2))
    assert spread(event, (each.entrants[0] for each in event.pairings() if not each.bye)) <= 1
    assert spread(event, byes(event)) == 0


@pytest.mark.parametrize(
    ("players", "sizes"), [(4, [4]), (5, [4, 3]), (7, [3, 4]), (9, [3, 4]), (6, [4]), (13, [4, 3])]
)
def test_at_larger_tables_a_round_robin_lasts_until_all_have_met(players, sizes):
    event = played(entered("round-robin", players, sizes), Random(players))
    check_everybody_has_one_place_in_each_round(event)
    assert set(meetings(event)) == set(combinations(event.entrants, 2))
    assert len(event.rounds) < players
    assert spread(event, byes(event)) <= 1


@pytest.mark.parametrize("players", [*range(3, 13), 33, 64])
def test_swiss_repeats_no_pairing_and_no_bye(players):
    for seed in range(5 if players < 13 else 1):
        event = played(entered("swiss", players), Random(seed))
        check_everybody_has_one_place_in_each_round(event)
        assert 2 ** (len(event.rounds) - 1) < players <= 2 ** len(event.rounds)
        assert max(meetings(event).values()) == 1
        assert spread(event, byes(event)) <= 1


@pytest.mark.parametrize(("players", "sizes"), [(8, [2]), (16, [4, 3])])
def test_swiss_seats_the_winners_together(players, sizes):
    event = entered("swiss", players, sizes, 2)
    progress.start(event)
    for number in range(1, len(event.rounds[0]) + 1):
        progress.correct(event, 1, number, [1] + [2] * (sizes[0] - 1))
    winners = {each.entrants[0] for each in event.rounds[0]}
    assert all(len({one in winners for one in each.entrants}) == 1 for each in event.rounds[1])


@pytest.mark.parametrize(
    ("players", "sizes", "tables"),
    [
        (5, [2], [2, 2]),
        (5, [4, 3], [4]),
        (6, [4, 3], [3, 3]),
        (11, [4, 3], [4, 4, 3]),
        (12, [3, 4], [3] * 4),
        (7, [4], [4]),
    ],
)
def test_tables_leave_out_as_few_as_they_can(players, sizes, tables):
    assert table_sizes(players, sizes) == tables


def test_a_series_alternates_its_start():
    event = played(entered("series", 2, length=5), Random(0))
    assert [each.entrants for each in event.pairings()] == [[1, 2], [2, 1], [1, 2], [2, 1], [1, 2]]


@pytest.mark.parametrize("format", ["swiss", "round-robin"])
@pytest.mark.parametrize(("game", "sizes"), [("troyes", [2]), ("troyes", [4, 3]), ("team-dominion", [4])])
def test_an_event_ends_whoever_drops(format, game, sizes):
    for seed in range(8):
        event = played(entered(format, 7, sizes, 9 if format == "swiss" else None, game), Random(seed), 0.6)
        assert all(each.done for each in event.pairings())
        assert len(standings_of(event)) == 7


def test_points_are_the_share_of_opponents_beaten():
    table = Pairing(entrants=[1, 2, 3, 4], places=[1, 2, 2, 4])
    assert list(points_at(entered("swiss", 4), table).values()) == [1, Fraction(1, 2), Fraction(1, 2), 0]
    table.places = [1, 2, 1, 2]
    assert list(points_at(entered("swiss", 4, game="team-dominion"), table).values()) == [1, 0, 1, 0]


def test_tie_breaks_worked_by_hand():
    def game(winner, loser, tie=False):
        return Pairing(entrants=[winner, loser], places=[1, 1 if tie else 2], decided_by="play")

    event = entered("swiss", 5)
    event.rounds = [
        [game(1, 2), game(3, 4), Pairing(entrants=[5])],
        [game(1, 3, tie=True), game(2, 5), Pairing(entrants=[4])],
    ]
    # Points are 1½, 1, 1½, 1, 1. The third beat a player with 1 and tied with one with 1½, as did the first.
    assert [(row.rank, row.entrant, row.points, *row.tie_breaks) for row in standings_of(event)] == [
        (1, 1, 1.5, 2.5, 1.75, 1),
        (1, 3, 1.5, 2.5, 1.75, 1),
        (3, 2, 1, 2.5, 1, 1),
        (4, 4, 1, 1.5, 0, 0),
        (5, 5, 1, 1, 0, 0),
    ]
    event = entered("round-robin", 4)
    event.rounds = [[game(2, 1), game(4, 3)], [game(1, 3), game(2, 4)], [game(1, 4), game(3, 2)]]
    assert [(row.entrant, row.points, row.tie_breaks[0]) for row in standings_of(event)] == [
        (2, 2, 1),
        (1, 2, 0),
        (4, 1, 1),
        (3, 1, 0),
    ]
