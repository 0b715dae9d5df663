"""Looking for plans that beat the network. Nothing is learned from these games, so they cost little."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, cast

from parlour.authoring import Rng, Setup, seeded
from parlour.games.dominion.bots.expert.bot import Expert, outcome
from parlour.games.dominion.bots.expert.network import Network
from parlour.games.dominion.optimizer.plans import strategy_of
from parlour.games.dominion.training.league import League
from parlour.games.dominion.training.members import Member, newcomer
from parlour.games.dominion.training.schedule import TURN_LIMIT
from parlour.kernel.direct_bot import play_out
from parlour.kernel.registry import find_game
from parlour.kernel.runtime.run import Run

PARTIES, NEWCOMERS = 10, 40
"""A round of scouting is so many tasks, each of which tries so many plans."""
MOST_GAMES = 20
PACES, SLACK = (0.2, 0.35, 0.45), 1.2
"""A plan's trial stops when its wins fall so far behind a share of its games. That share is lower for plans
of one or two cards, whose standing decides what is tried with them."""


class Pending(Protocol):
    def result(self) -> Any: ...


Submit = Callable[..., Pending]
"""Begins a function on its arguments, in whichever process or machine is free."""


def scout(league: League, arrays: Mapping[str, Any], rng: Rng, submit: Submit) -> None:
    parties = [
        submit(_tried, arrays, [league.parent(rng) for _ in range(NEWCOMERS)], rng.word())
        for _ in range(PARTIES)
    ]
    league.record(result for party in parties for result in party.result())


def _tried(
    arrays: Mapping[str, Any], parents: list[Member | None], seed: int
) -> list[tuple[Member, float, int]]:
    rng, network = seeded(seed), Network(arrays)
    members = [newcomer(parent, rng) for parent in parents]
    return [(member, *trial(member, network, rng)) for member in members]


def trial(member: Member, network: Network, rng: Rng) -> tuple[float, int]:
    """Its wins and its games."""
    game, strategy, wins, games = cast(Any, find_game("dominion")), strategy_of(member.plan), 0.0, 0
    pace = PACES[: len(member.cards())][-1]
    while games < MOST_GAMES and wins > pace * games - SLACK:
        if not games % 4:
            setup = Setup(game, 2, member.settings(rng) | {"turn_limit": TURN_LIMIT})
        seat, state = games % 2, game.setup(2, setup.settings, seeded(rng.word()))
        bots = {seat: strategy(), 1 - seat: Expert(game.chooser(), network)}
        play_out(Run(game, state), [bots[0], bots[1]], game.longest)
        wins, games = wins + outcome(game, state, seat)[0], games + 1
    return wins, games
