"""Asking a bot what it would do in a scenario."""

from parlour.games.dominion.heuristic import Heuristic
from parlour.games.dominion.strategy.loading import read_strategy


def strategy(text):
    return read_strategy(text, "mine.toml")


def answer(scenario, make=Heuristic):
    return make(0).choose(scenario.match.perspective(scenario.asked))


def answers(scenario, count, make=Heuristic):
    """The bot's next choices, made for whoever is asked."""
    made = []
    for _ in range(count):
        made.append(answer(scenario, make))
        scenario.choose(made[-1])
    return made
