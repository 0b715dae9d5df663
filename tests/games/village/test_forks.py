"""A fork copies the state as it stands, and questions outlast private moves. Neither may change a match."""

from random import Random

import pytest

import parlour
from parlour.kernel.inspection import ask_of


def freshly_asked(match):
    asks = [ask_of(match, decision.seat) for decision in match.pending]
    return [(ask.prompt(), tuple(ask.moves())) for ask in asks]


@pytest.mark.parametrize("players", [2, 4])
def test_a_chain_of_forks_plays_as_one_match_does(players):
    match, random = parlour.new("village-in-a-box", players, seed=players, thieves=True), Random(players)
    fork = match.fork()
    for _ in range(400):
        decision = random.choice(match.pending)
        option, before, fork = random.choice(decision.options), fork, fork.fork()
        standing = before.view(decision.seat)
        match.choose(decision.seat, option)
        fork.choose(decision.seat, option)
        assert before.view(decision.seat) == standing
        assert fork.pending == match.pending
        assert [(each.prompt, each.options) for each in match.pending] == freshly_asked(match)
    assert fork.record() == match.record()
