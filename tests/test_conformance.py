"""The conformance suite, on every registered game at every player count."""

import pytest

from parlour.kernel.registry import all_games
from parlour.testing import check_match, check_secret, secrets_of

GAMES = all_games()


@pytest.mark.parametrize("bot", ["random", "heuristic"])
@pytest.mark.parametrize(("game", "players"), [(game.id, n) for game in GAMES for n in game.players])
def test_a_match_conforms(game, players, bot):
    check_match(game, players=players, seed=players, bots=[bot], every=60)


@pytest.mark.parametrize(
    ("game", "secret"),
    [
        pytest.param(game.id, each, id=f"{game.id}: {each.name}")
        for game in GAMES
        for each in secrets_of(game.id)
    ],
)
def test_a_secret_is_kept(game, secret):
    check_secret(game, secret)
