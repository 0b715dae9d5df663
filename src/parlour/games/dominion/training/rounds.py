"""Playing a round's games side by side, so that the network judges many choices at once."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, cast

import numpy as np
import torch
from numpy.typing import NDArray

from parlour.authoring import Rng, Setup, Together, seeded
from parlour.games.dominion.bots.expert.bot import outcome
from parlour.games.dominion.bots.expert.features import BUYING, Choice
from parlour.games.dominion.optimizer.plans import strategy_of
from parlour.games.dominion.training import model
from parlour.games.dominion.training.credit import FORECASTS, Step, targets
from parlour.games.dominion.training.schedule import GAMES, TURN_LIMIT, Fixture
from parlour.kernel.registry import find_game
from parlour.kernel.runtime.run import Run

IMITATED_TURNS = 14
_LONGEST = 6000


class Experience(NamedTuple):
    """A row for each choice. `own` tells the network's from a plan's.

    The `targets` are as in `credit`, but the advantage of a plan's choice is how much to imitate it.
    """

    batch: model.Batch
    chosen: NDArray[np.int64]
    log_chances: NDArray[np.float32]
    own: NDArray[np.bool_]
    targets: NDArray[np.float32]
    known: NDArray[np.bool_]
    wins: list[float]
    """How many games of each fixture its first side won."""


def _fits(answer: object) -> bool:
    return type(answer) is Choice and len(answer.rows) <= model.MOST_OPTIONS


class _Game:
    def __init__(self, setup: Setup, fixture: Fixture, plans: Sequence[Any], turn: int, rng: Rng) -> None:
        self.rules = cast(Any, setup.game)
        self.state = self.rules.setup(setup.players, setup.settings, rng)
        self.run = Run(self.rules, self.state)
        self.first = turn % setup.players
        order = [(seat - self.first) % setup.players for seat in range(setup.players)]
        self.sides = [fixture.sides[side] for side in order]
        self.chooser = self.rules.chooser()
        self.starters = [plans[side] or self.chooser.heuristic for side in order]
        self.steps: list[list[Step]] = [[] for _ in order]
        self.examples: list[list[int]] = [[] for _ in order]
        """For each seat, the rows of its plan's choices."""
        self.cards: Any = None
        self.left = _LONGEST

    def advance(self) -> tuple[Choice, int] | None:
        """Play on to the next choice. With it comes the place of a plan's pick, or -1 for the network's."""
        run, state, consider = self.run, self.state, self.chooser.consider
        while self.left:
            ask = run.ask
            if ask is None:
                if state.ending:
                    return None
                run.open()
                continue
            if isinstance(ask, Together):
                ask = ask.asks[0]
            self.left -= 1
            seat = ask.seat
            side, turns = self.sides[seat], state.zones[seat].turns
            if turns > side.turns or not side.turns:
                answer = consider(state, ask)
                if _fits(answer):
                    return cast(Choice, answer), -1
                if type(answer) is Choice:
                    answer = self.chooser.heuristic.answer(state, ask)
            else:
                answer = self.starters[seat].answer(state, ask)
                if side.example and turns <= IMITATED_TURNS:
                    choice = consider(state, ask)
                    if _fits(choice) and answer in choice.answers:
                        return choice, choice.answers.index(answer)
            run.send(seat, answer)
        state.end("The game went on too long.", False)
        return None

    def answer(self, choice: Choice, place: int, row: int, outlook: list[float] | None) -> None:
        """The outlook is None where a plan chose."""
        zones = self.state.zones[choice.seat]
        if outlook is None:
            self.examples[choice.seat].append(row)
        else:
            coins = self.state.coins if choice.kind == BUYING else None
            share, lead = outlook
            self.steps[choice.seat].append(Step(row, zones.turns, share, lead, coins, len(zones.in_play)))
        self.run.send(choice.seat, choice.answers[place])


def play_round(arrays: Mapping[str, Any], fixtures: Sequence[Fixture], seed: str) -> Experience:
    torch.set_num_threads(1)
    random = np.random.default_rng(seeded(seed).word())
    weights, known = model.from_arrays(arrays), model.acquaintance(random)
    games = []
    for number, fixture in enumerate(fixtures):
        setup = Setup(
            find_game(fixture.game), len(fixture.sides), fixture.settings | {"turn_limit": TURN_LIMIT}
        )
        plans = [side.plan and strategy_of(side.plan)() for side in fixture.sides]
        games += [
            _Game(setup, fixture, plans, turn, seeded(f"{seed} {number} {turn}")) for turn in range(GAMES)
        ]
    batches, parts, rows, going = [], [], 0, games
    while waiting := [(game, *stop) for game in going if (stop := game.advance())]:
        going = [game for game, _, _ in waiting]
        for game, choice, _ in waiting:
            if game.cards is None:
                game.cards = model.cards_of(choice)
        batch = model.batch_of([choice for _, choice, _ in waiting], np.array([game.cards for game in going]))
        with torch.inference_mode():
            logits, outlooks = model.judge(weights, batch, known)
            log_chances = logits.log_softmax(1).numpy()
            outlooks = torch.stack((outlooks[:, 0].sigmoid(), outlooks[:, 1]), 1).tolist()
        forced = np.array([place for _, _, place in waiting])
        chosen = np.where(forced < 0, (log_chances + random.gumbel(size=log_chances.shape)).argmax(1), forced)
        for (game, choice, planned), place, outlook in zip(waiting, chosen.tolist(), outlooks, strict=True):
            game.answer(choice, place, rows, outlook if planned < 0 else None)
            rows += 1
        batches.append(batch)
        parts.append((chosen, log_chances[np.arange(len(chosen)), chosen], forced < 0))
    chosen, log_chances, own = (np.concatenate(each) for each in zip(*parts, strict=True))
    whole = model.Batch(*(np.concatenate(each) for each in zip(*batches, strict=True)))
    credited, wins = _credit(games, rows)
    return Experience(whole, chosen, log_chances, own, credited, known, wins)


def _credit(games: Sequence[_Game], rows: int) -> tuple[NDArray[np.float32], list[float]]:
    credited, wins = np.zeros((rows, 3 + FORECASTS), np.float32), [0.0] * (len(games) // GAMES)
    for number, game in enumerate(games):
        outcomes = [outcome(game.rules, game.state, seat) for seat in range(game.state.players)]
        wins[number // GAMES] += outcomes[game.first][0]
        for seat, (share, lead) in enumerate(outcomes):
            credited[game.examples[seat], 0] = game.sides[seat].example * share
            if steps := game.steps[seat]:
                credited[[step.row for step in steps]] = targets(steps, share, lead)
    return credited, wins
