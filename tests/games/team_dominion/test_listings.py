from random import Random

import pytest

import parlour
from parlour.kernel.match import engine_of


@pytest.mark.parametrize("seed", range(6))
def test_a_listing_built_on_a_reused_one_is_what_the_question_would_list_afresh(seed):
    match = parlour.new("team-dominion", seed=seed, kingdom="random", clean_slate=True, turn_limit=25)
    engine, pick = engine_of(match), Random(seed).choice
    while match.pending:
        ask, decision = engine.ask, match.pending[0]
        assert decision == parlour.Decision(ask.seat, ask.kind, ask.prompt(), tuple(ask.moves()))
        assert engine.moves == [ask.moves()]
        match.choose(decision.seat, pick(decision.options))
