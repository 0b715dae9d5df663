"""Filling a new league by games against the heuristic, which cost far less than those against the network."""

from collections.abc import Callable
from typing import Any, Protocol

from parlour.authoring import Setup, Together, seeded
from parlour.games.dominion.bots.expert.bot import outcome
from parlour.games.dominion.bots.heuristic import Heuristic
from parlour.games.dominion.optimizer.plans import strategy_of
from parlour.games.dominion.training.league import League, Member
from parlour.games.dominion.training.schedule import GAMES, TURN_LIMIT
from parlour.kernel.registry import find_game
from parlour.kernel.runtime.run import Run

ROUNDS = 100
_NEWCOMERS, _TRIED_AGAIN = 50, 30


class Pending(Protocol):
    def result(self) -> Any: ...


Submit = Callable[..., Pending]
"""Begins a function on its arguments, in whichever process or machine is free."""


def found(league: League, seed: int, submit: Submit, rounds: int = ROUNDS) -> None:
    rng = seeded(seed, "founding")
    for _ in range(rounds):
        members = [league.newcomer(rng) for _ in range(_NEWCOMERS)]
        members += [league.pick(rng) for _ in range(_TRIED_AGAIN)]
        trials = [submit(_wins, member, rng.word()) for member in members]
        league.record((member, trial.result(), GAMES) for member, trial in zip(members, trials, strict=True))
    # The network is another rival, so this counts for no more than one meeting with it.
    for member in league.members:
        member.wins, member.games = GAMES * member.share(), GAMES


def _wins(member: Member, seed: int) -> float:
    rng, wins = seeded(seed), 0.0
    setup = Setup(find_game("dominion"), 2, member.settings(rng) | {"turn_limit": TURN_LIMIT})
    strategy = strategy_of(member.plan)
    for turn in range(GAMES):
        seat, state = turn % 2, setup.game.setup(2, setup.settings, seeded(rng.word()))
        run = Run(setup.game, state)
        bots = {seat: strategy(), 1 - seat: Heuristic()}
        while run.ask is not None or not state.ending:
            if run.ask is None:
                run.open()
            else:
                ask = run.ask.asks[0] if isinstance(run.ask, Together) else run.ask
                run.send(ask.seat, bots[ask.seat].answer(state, ask))
        wins += outcome(setup.game, state, seat)[0]
    return wins
