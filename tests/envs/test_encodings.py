"""Each game's vocabulary covers its options, and its observations hold knowledge and nothing else."""

import json
from hashlib import sha256
from pathlib import Path
from random import Random

import numpy as np
import pytest

import parlour
from parlour.envs.codec import BOUND, Codec, codec_of, encodings_of
from parlour.games.dominion.components.kingdoms import classic_cards
from parlour.kernel.inspection import setup_of
from parlour.kernel.registry import all_games, find_game
from parlour.testing import secrets_of

GAMES = all_games()
TABLES = [(game.id, players) for game in GAMES for players in game.players]


@pytest.mark.parametrize("bot", ["random", "heuristic"])
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_an_observation_is_the_same_for_a_match_and_its_resample(game, players, bot):
    match, player = parlour.new(game, players, seed=3), parlour.bot(bot, seed=3)
    codec, seen, choices = Codec(setup_of(match)), set(), 0
    while match.pending:
        decision = match.pending[0]
        seat, observation = decision.seat, codec.observe(match, decision.seat)
        assert len(codec.actions(match, seat)) == len(decision.options)
        assert np.abs(observation).max() <= BOUND
        if choices % 5 == 0:
            assert np.array_equal(codec.observe(match.resample(seat, choices), seat), observation)
        seen.add((seat, observation.tobytes()))
        choices += 1
        match.choose(seat, player.choose(match.perspective(seat)))
    # An observation that missed the move under way would repeat from one pick to the next.
    assert len(seen) > 0.95 * choices


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_no_observation_tells_a_secret(game):
    for secret in secrets_of(game.id):
        one, other = (parlour.new(game.id, seed=0, position=side) for side in (secret.one, secret.other))
        for codec in {codec_of(one, None), codec_of(one, max(encodings_of(game)))}:
            for seat in secret.hidden_from:
                assert np.array_equal(codec.observe(one, seat), codec.observe(other, seat)), secret.name


def digest(game, players, version):
    encoding = Codec(setup_of(parlour.new(game, players)), version).encoding
    assert len(set(encoding.words)) == len(encoding.words)
    shape = [encoding.words, list(encoding.lengths().items())]
    return f"{game}, {players} players, version {encoding.version}", sha256(
        json.dumps(shape).encode()
    ).hexdigest()[:16]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_released_encoding_never_changes(game, players):
    for version in encodings_of(find_game(game)):
        name, found = digest(game, players, version)
        assert json.loads(Path(__file__).with_name("released.json").read_text())[name] == found


def test_dominions_vocabulary_and_observations_hold_for_every_card():
    cards, random = classic_cards(), Random(1)
    codec = Codec(setup_of(parlour.new("dominion")))
    for start in range(0, len(cards), 3):
        kingdom = (cards * 2)[start : start + 10]
        dealt = [each.name for card in kingdom for each in (card.kin if card.mixed else [card])]
        seats = [{"hand": random.sample(dealt, 5), "deck": [*dealt, *["Copper", "Gold", "Estate"] * 2]}] * 2
        position = {"kingdom": list(map(str, kingdom)), "seats": seats}
        match = parlour.new("dominion", seed=start, position=position, turn_limit=6)
        while match.pending:
            seat, options = match.pending[0].seat, match.pending[0].options
            assert len(codec.actions(match, seat)) == len(options)
            if match.pending[0].kind != "buy":
                assert np.array_equal(
                    codec.observe(match.resample(seat, 1), seat), codec.observe(match, seat)
                )
            match.choose(seat, random.choice(options))
