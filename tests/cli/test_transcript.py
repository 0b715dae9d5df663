"""What `play` keeps as it goes must be what the whole match would give."""

import json
from random import Random

import pytest

import parlour
from parlour.cli.transcript import Transcript
from parlour.kernel.hosting import with_roster
from parlour.kernel.match import log_of
from parlour.kernel.records import write
from parlour.kernel.registry import all_games
from parlour.kernel.roster import Roster


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_the_record_and_the_log_are_the_matchs_own_through_take_backs(game):
    rng, match = Random(1), parlour.new(game, seed=1)
    if game == "dominion":
        match = with_roster(match, Roster(("Zoë", "Bo")))
    transcript = Transcript(match, [0])
    transcript.unread(0)
    for _ in range(60):
        if not match.pending:
            break
        decision, read = match.pending[0], len(log_of(match, 0))
        match.choose(decision.seat, rng.choice(decision.options))
        transcript.follow(match)
        assert transcript.unread(0) == log_of(match, 0)[read:]
        transcript.record({})
        if rng.random() < 0.3 and match.can_take_back(decision.seat):
            match.take_back(decision.seat)
            transcript.follow(match)
            assert transcript.unread(0) == []
    assert json.loads(transcript.record({})) == match.record()


def test_saving_again_encodes_only_what_is_new(monkeypatch):
    match, fitted = parlour.new("dominion", seed=1), []
    monkeypatch.setattr(write, "_fit", lambda history, version: fitted.extend(history))
    transcript = Transcript(match, [0])
    for _ in range(20):
        match.choose(match.pending[0].seat, match.pending[0].options[-1])
        transcript.follow(match)
        text = transcript.record({})
    assert len(fitted) == json.loads(text)["length"]
