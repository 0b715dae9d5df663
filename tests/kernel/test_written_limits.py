"""The limits on what a person writes do not bind what play has made of it."""

import pickle
from random import Random

import pytest

import parlour

AT_THE_LIMIT = {
    "dominion": {
        "discard": ["Estate"] * 1000,
        "hand": ["Copper"] * 5,
        "deck": ["Copper"] * 50,
        "turns": 1000,
    },
    "team-dominion": {"hand": ["Copper"] * 1000, "deck": ["Copper"] * 50, "turns": 1000},
    "rurik": {"coins": 9999, "warfare": 9999},
    "troyes": {"deniers": 100_000},
}


@pytest.mark.parametrize("game", AT_THE_LIMIT)
def test_a_position_at_its_limits_can_be_played_stored_and_loaded(game):
    key, most = list(AT_THE_LIMIT[game].items())[-1]
    position = parlour.new(game, seed=1).position()
    del position["random"]
    for seat in position["seats"]:
        seat.update(AT_THE_LIMIT[game])
    match = parlour.new(game, position=position, seed=1)
    position["seats"][0][key] = most + 1
    with pytest.raises(parlour.ParlourError, match=f"{key}: input should be at most {most},"):
        parlour.new(game, position=position)

    rng = Random(1)
    while all(seat.get(key, 0) <= most for seat in match.position()["seats"]):
        decision = match.pending[0]
        match.choose(
            decision.seat,
            "end turn"
            if "dominion" in game and "end turn" in decision.options
            else rng.choice(decision.options),
        )
    for again in (
        parlour.load(match.record()),
        pickle.loads(pickle.dumps(match)),
        parlour.new(game, position=match.position()),
    ):
        assert again.view(0) == match.view(0)
