"""Sweeping a card's numbers."""

import pytest

from parlour import ParlourError
from parlour.games.dominion.components.catalogue import CARDS, LANDSCAPES, card_named
from parlour.games.dominion.tuning import tuned
from parlour.lab import simulate
from tests.games.dominion.scenario import buying, played


def test_rules_follow_the_numbers_and_then_the_printed_ones_again():
    with tuned([("smithy", "Cards", "5"), ("Smithy", "coins", "2"), ("Smithy", "cost", "2")]):
        assert played("Smithy").totals() == (5, 0, 1, 2)
        assert buying(2, "buy Smithy").discard() == {"Smithy": 1}
    assert played("Smithy").totals() == (3, 0, 1, 0)
    assert "buy Smithy" not in buying(2).options


def test_every_card_and_event_takes_a_cost_and_gives_it_back():
    cards = [*CARDS.values(), *(each for each in LANDSCAPES.values() if "Event" in each.type_names())]
    before = [(card.price, card.cost, card.outlay) for card in cards]
    with tuned([(card.name, "cost", "7") for card in cards]):
        assert {(card.cost, card.price.coins) for card in cards} == {(7, 7)}
        assert (card_named("Familiar").price.potions, card_named("Catapult/Rocks").cost) == (1, 7)
    assert [(card.price, card.cost, card.outlay) for card in cards] == before


def test_the_printed_value_plays_as_no_sweep_does_and_bots_notice_the_others():
    run = {"bots": ["heuristic", "smithy-money"], "games": 10, "seed": 1}
    results = simulate("dominion", sweep="Smithy.cost=9,4", **run)
    dear, printed = (each["mean_uses"]["Smithy"] for each in results["variants"])
    assert (results["edited_cards"], dear < printed) == (["Smithy"], True)
    plain = simulate("dominion", **run)
    assert [bot["share"] for bot in results["variants"][1]["bots"]] == [bot["share"] for bot in plain["bots"]]
    assert results["variants"][1]["mean_turns"] == plain["mean_turns"]


def test_team_dominion_sweeps_too():
    first, second = simulate("team-dominion", games=2, seed=1, sweep="Province.points=6,12")["variants"]
    assert second["mean_score"] > first["mean_score"]


@pytest.mark.parametrize(
    ("sweep", "fault"),
    [
        ("Smithee.cost=3..5", "Did you mean 'Smithy'"),
        ("Smithy.card=3..5", "Did you mean 'cards'"),
        ("Smithy.cost=-1..1", "from 0 to 30, not '-1'"),
        ("Smithy.cost=a,b", "whole number"),
        ("Witch.cost=3..5", "not in the kingdom.*random with Witch"),
        ("Knights.cost=3..5", "Sweep one of them"),
        ("Gardens.points=1..2", "no number 'points'"),
        ("Museum.cost=1..2", "Landmark"),
    ],
)
def test_a_mistake_is_named(sweep, fault):
    with pytest.raises(ParlourError, match=fault):
        simulate("dominion", games=1, sweep=sweep)


def test_swept_games_are_not_saved(tmp_path):
    with pytest.raises(ParlourError, match="cannot be saved"):
        simulate("dominion", games=1, sweep="Smithy.cost=3,4", save=tmp_path)
