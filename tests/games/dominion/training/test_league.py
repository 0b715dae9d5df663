import json

import pytest

import parlour
from parlour.games.dominion.bots.expert.network import network_in, read_weights
from parlour.games.dominion.optimizer.plans import gene, strategy_of
from parlour.games.dominion.training import scouting
from parlour.games.dominion.training.league import PER_CARD, League
from parlour.games.dominion.training.members import Member, newcomer
from parlour.games.dominion.training.schedule import SHARES, fixtures
from parlour.games.team_dominion import training as team_training
from parlour.kernel.registry import find_game
from parlour.kernel.rng import seeded
from parlour.lab.workers import Workers


def buying(*cards):
    return Member(cards[0], tuple(map(gene, cards)), False)


def grown(plans):
    league, rng = League(), seeded(1)
    for _ in range(plans):
        league.record([(newcomer(league.parent(rng), rng), rng.below(9), 8)])
    return league


def test_drafts_and_their_children_are_strategies_for_their_own_kingdoms():
    for member in grown(300).members[::10]:
        match = parlour.new("dominion", seed=1, **member.settings(seeded(1)))
        offered = {*match.view(None)["supply"], *match.view(None).get("landscapes", ())}
        assert {rule.card for rule in member.plan} - {"Colony", "Platinum"} <= offered
        assert strategy_of(member.plan)().choose(match.perspective(0)) in match.pending[0].options


def test_only_the_best_plans_around_a_card_stay():
    league, others = League(), ["Moat", "Mine", "Market", "Village", "Witch", "Cellar", "Chapel"]
    league.record((buying("Smithy", other), wins, 8) for wins, other in enumerate(others))
    assert [member.wins for member in league.members] == list(range(6, 6 - PER_CARD, -1))


def test_a_plan_with_an_idle_extra_gives_way_to_the_plan_without():
    league, plans = League(), [["Moat", "Smithy", "Mine"], ["Smithy", "Moat"], ["Smithy"]]
    league.record((buying(*cards), 5, 8) for cards in plans)
    assert [member.cards() for member in league.members] == [["Smithy"], ["Smithy", "Moat"]]


def test_a_plan_that_wins_is_met_more_often():
    league, rng = League(), seeded(1)
    league.record([(buying("Smithy"), 1, 8), (buying("Witch"), 7, 8)])
    assert [league.pick(rng).key for _ in range(100)].count("Witch") > 75


def test_children_take_up_events_and_trade_their_cards():
    rng, parent = seeded(1), buying("Smithy", "Silver")
    children = [newcomer(parent, rng) for _ in range(150)]
    rules = {rule.text() for child in children for rule in child.plan}
    assert any("_token(Action) < 1" in rule for rule in rules)
    assert any("Smithy" not in child.cards() for child in children)
    assert all(child.key in child.cards() and child.plan != parent.plan for child in children)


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


@pytest.mark.parametrize(("cards", "games"), [(["Moat"], 6), (["Moat", "Cellar", "Village"], 3)])
def test_the_trial_of_a_hopeless_plan_is_short(cards, games):
    network = network_in(find_game("dominion").weights())
    assert scouting.trial(buying(*cards), network, seeded(1)) == (0, games)


def test_scouting_enters_each_newcomer_with_its_games(monkeypatch):
    for name, value in {"PARTIES": 2, "NEWCOMERS": 2, "MOST_GAMES": 2}.items():
        monkeypatch.setattr(scouting, name, value)
    league = League()
    scouting.scout(league, read_weights(find_game("dominion").weights()), seeded(1), Workers().submit)
    assert [member.games for member in league.members] == [2] * 4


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
