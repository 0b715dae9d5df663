"""Version 2 of both Dominions' encodings."""

import json
from pathlib import Path

import numpy as np
import pytest

import parlour
from parlour.envs.codec import BOUND, codec_of
from parlour.games.dominion.components.catalogue import CARDS, LANDSCAPES, MIXED
from tests.games.dominion import eager
from tests.games.dominion.scenario import Scenario, seat

FIXTURE = Path(__file__).with_name("dominion-version-2.json")
GAMES = ["dominion", "team-dominion"]
RICH = {
    "kingdom": [
        *("Possession", "Black Market", "Young Witch", "Ferryman", "Castles"),
        *("Temple", "Guide", "Stash", "Ranger", "Hireling"),
    ],
    "landscapes": ["Tax", "Inheritance", "Obelisk", "Museum"],
    "bane": "Moat",
    "ferried": "Smithy",
    "market": {"cards": ["Witch", "Chapel", "Golem"], "known": 1},
    "pile_points": {"Temple": 3},
    "tokens": {"Obelisk": {"Guide": 1}},
    "potions": 1,
    "active": 1,
    "possessor": 0,
    "extra_turn": True,
    "resumes": 0,
    "phase": "action",
    "seats": [
        seat("Stash, Gold", "Copper, Stash", coffers=2, placed={"+1 Card": "Guide"}, markers=["-1 Card"]),
        seat(
            "Ranger, Silver", "Estate", debt=3, aside=[{"card": "Guide", "where": "Tavern", "face_up": True}]
        ),
        seat("Copper"),
        seat("Copper"),
    ],
}


def seen(match, viewer):
    """What is not zero in an observation, by slice and place."""
    codec = codec_of(match, 2)
    numbers = codec.observe(match, viewer)
    return {
        name: {str(place): round(float(numbers[part][place]), 4) for place in numbers[part].nonzero()[0]}
        for name, part in codec.encoding.slices.items()
        if numbers[part].any()
    }


def rich(game):
    return parlour.new(game, players=4, seed=1, position=RICH)


@pytest.mark.parametrize("game", GAMES)
def test_the_numbers_never_change(game):
    assert seen(rich(game), 0) == json.loads(FIXTURE.read_text())[game]


@pytest.mark.parametrize("game", GAMES)
def test_the_default_is_the_oldest_that_can_express_the_kingdom(game):
    kingdoms = ["first-game", "random", "random from all", "random with Delve"]
    assert [codec_of(parlour.new(game, kingdom=each), None).encoding.version for each in kingdoms] == [
        1,
        1,
        2,
        2,
    ]


def test_it_has_a_column_for_all_that_is_shipped():
    named = codec_of(parlour.new("dominion"), 2).encoding.named
    assert set(named) == {*CARDS.values(), *MIXED.values(), *LANDSCAPES.values()}


def test_the_new_state_is_seen_and_a_possessed_hand_by_the_possessor_alone():
    match = rich("dominion")
    columns = [card.name for card in codec_of(match, 2).encoding.named]
    possessor, other = seen(match, 0), seen(match, 2)

    def cards(name):
        return {columns[int(place)]: value for place, value in possessor[name].items()}

    assert cards("possessed hand") == {"Ranger": 0.5, "Silver": 0.5}
    assert not [name for name in other if name.startswith("possessed")]
    assert (cards("tavern 1"), cards("drawn")) == ({"Guide": 0.5}, {"Moat": 1, "Smithy": -1})
    assert (cards("pile points")["Temple"], cards("landmark tokens")) == (0.3, {"Guide": 0.5})
    assert (set(cards("market")), set(cards("market bottom"))) == ({"Witch", "Chapel", "Golem"}, {"Golem"})
    assert (possessor["further seats"]["0"], possessor["further seats"]["7"]) == (0.4, 0.375)


def test_a_score_counts_landmarks():
    match = Scenario(seat("Gold"), piles="Museum").match
    assert seen(match, 0)["seats"]["1"] == round(4 / 30, 4)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_every_option_has_a_word_and_an_observation_holds_only_knowledge(game, seed):
    required = ["Possession", "Black Market", "Stash", "Archive"][seed]
    kingdom, bot = eager.further_kingdom(seed, required), parlour.bot(eager.NAME, seed=seed)
    match = parlour.new(
        game, seed=seed, kingdom=kingdom, turn_limit=6, start=f"2 {required}, 3 Gold, 3 Copper"
    )
    codec = codec_of(match, None)
    while match.pending:
        decision = match.pending[0]
        observation = codec.observe(match, decision.seat)
        assert len(codec.actions(match, decision.seat)) == len(decision.options)
        assert np.abs(observation).max() <= BOUND
        assert np.array_equal(codec.observe(match.resample(decision.seat, 1), decision.seat), observation)
        match.choose(decision.seat, bot.choose(match.perspective(decision.seat)))
