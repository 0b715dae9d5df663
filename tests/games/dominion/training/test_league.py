import json

import pytest

import parlour
from parlour.games.dominion.optimizer.plans import strategy_of
from parlour.games.dominion.training import founding
from parlour.games.dominion.training.league import PER_CARD, League, Member
from parlour.games.dominion.training.schedule import GAMES, SHARES, fixtures
from parlour.games.team_dominion import training as team_training
from parlour.kernel.rng import seeded
from parlour.lab.workers import Workers


def grown(plans):
    league, rng = League(), seeded(1)
    for _ in range(plans):
        league.record([(league.newcomer(rng), rng.below(9), 8)])
    return league


def test_drafts_and_their_children_are_strategies_for_their_own_kingdoms():
    for member in grown(300).members[::10]:
        match = parlour.new("dominion", seed=1, **member.settings(seeded(1)))
        assert {rule.card for rule in member.plan} - {"Colony", "Platinum"} <= set(match.view(None)["supply"])
        assert strategy_of(member.plan)().choose(match.perspective(0)) in match.pending[0].options


def test_only_the_best_plans_around_a_card_stay():
    league = League()
    league.record((Member("Smithy", (), False), wins, 8) for wins in range(9))
    assert [member.wins for member in league.members] == list(range(8, 8 - PER_CARD, -1))


def test_a_plan_that_wins_is_met_more_often():
    league, rng = League(), seeded(1)
    league.record([(Member("Smithy", (), False), 1, 8), (Member("Witch", (), False), 7, 8)])
    assert [league.pick(rng).key for _ in range(100)].count("Witch") > 75


def test_a_league_is_stored_whole():
    league = grown(30)
    league.record((member, 1 / 3, 8) for member in league.members.copy())
    stored = json.loads(json.dumps(league.stored()))
    assert list(map(vars, League(stored).members)) == list(map(vars, league.members))
    with pytest.raises(parlour.ParlourError, match="format 1"):
        League(stored | {"format": 2})


@pytest.mark.parametrize("course", [fixtures, team_training.fixtures], ids=["dominion", "team"])
def test_every_fixture_of_a_round_can_be_dealt(course):
    meetings = course(grown(30), seeded(2))
    assert len(meetings) == sum(SHARES.values())
    for fixture, _ in meetings:
        assert parlour.new(fixture.game, len(fixture.sides), **fixture.settings).pending


def test_founders_are_rated_by_play_and_weigh_as_one_meeting(monkeypatch):
    monkeypatch.setattr(founding, "_NEWCOMERS", 6)
    monkeypatch.setattr(founding, "_TRIED_AGAIN", 0)
    league = League()
    founding.found(league, 1, Workers().submit, rounds=1)
    assert [member.games for member in league.members] == [GAMES] * 6
    assert len({member.wins for member in league.members}) > 1


def test_a_league_of_format_1_opens():
    plan = [["Smithy", [["owned({card}) < {n}", 2]]], ["Silver", []]]
    (member,) = League({"format": 1, "members": [["Smithy", plan, False, 8, 6, True]]}).members
    assert [rule.text() for rule in member.plan] == ["Smithy if owned(Smithy) < 2", "Silver"]
    assert (member.key, member.colonies, member.games, member.wins, member.rushes) == (
        "Smithy",
        False,
        8,
        6,
        True,
    )
