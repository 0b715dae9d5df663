"""Checking a strategy file before it is known which game it will play."""

from warnings import warn

from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.registry import all_games


def vet(name: str) -> None:
    """Refuse a file that no game can play. Warn, at the caller's caller, of what its `warnings()` tell."""
    refusals = []
    for game in all_games():
        try:
            strategy = game.strategy(name)
        except ParlourError as error:
            refusals.append(error)
            continue
        if strategy is not None:
            for warning in getattr(strategy, "warnings", list)():
                warn(warning, stacklevel=3)
            return
    raise refusals[0] if refusals else ParlourError(f"No game plays strategy files such as {quoted(name)}.")
