"""Checking the text of a strategy, for an editor. Nothing here reads a file."""

from typing import Any

from parlour.authoring import Game, Json, ParlourError, Settings, Setup
from parlour.games.dominion.bots.strategy.findings import Finding, Mistakes
from parlour.games.dominion.bots.strategy.kingdom_fit import missing, settings_for
from parlour.games.dominion.bots.strategy.loading import read_strategy
from parlour.games.dominion.bots.strategy.model import LARGEST_FILE, Strategy
from parlour.kernel.files import check_size

_SOURCE = "The strategy"


def strategy_in(text: str) -> Strategy:
    """What makes the bot for a text in TOML or XML. A mistake raises `ParlourError`."""
    check_size(len(text), LARGEST_FILE, _SOURCE)
    return read_strategy(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), _SOURCE)


def check(game: Game[Any], text: str, settings: Settings | None = None, players: int | None = None) -> Json:
    """Its `mistakes` and `warnings`, each a `line` and a `message`, where line 0 stands for the whole text.

    Without mistakes it also has its `name`, its `toml`, and the `settings` under which it would play.
    """
    try:
        strategy = strategy_in(text)
        setup = Setup(game, players, settings_for([strategy], settings or {}))
        warnings = sorted({*strategy.doubts(), *missing(strategy, setup)})
    except ParlourError as error:
        mistakes = sorted(error.findings) if isinstance(error, Mistakes) else [Finding(0, str(error))]
        return {"mistakes": _listed(mistakes), "warnings": []}
    return {
        "mistakes": [],
        "warnings": _listed(warnings),
        "name": strategy.name,
        "toml": strategy.toml(),
        "settings": setup.describe()["settings"],
    }


def _listed(findings: list[Finding]) -> list[Json]:
    return [{"line": line, "message": text} for line, text in findings]
