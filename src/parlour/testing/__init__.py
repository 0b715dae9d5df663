"""The conformance suite: what every game must pass, ours and other authors' alike; and tests of a board."""

from parlour.kernel.registry import find_game, load_plugin
from parlour.testing.boards import LocalTable, check_accessible
from parlour.testing.playthrough import check_match, fingerprint
from parlour.testing.secrecy import check_secret, secrets_of
from parlour.testing.support import NonConformance


def check_game(game: str, matches: int = 2) -> None:
    """Run the whole suite on a game at every player count, or raise `NonConformance`."""
    for players in find_game(game).players:
        for seed in range(matches):
            check_match(game, players=players, seed=seed)
    for secret in secrets_of(game):
        check_secret(game, secret)


__all__ = [
    "LocalTable",
    "NonConformance",
    "check_accessible",
    "check_game",
    "check_match",
    "check_secret",
    "fingerprint",
    "load_plugin",
    "secrets_of",
]
