"""A run of training, kept in a folder: rounds of games, each followed by learning from them."""

import gc
import json
from collections import Counter, deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch

from parlour.authoring import Json, ParlourError, seeded
from parlour.games.dominion.bots.expert.network import FORMAT, read_weights
from parlour.games.dominion.training import model
from parlour.games.dominion.training.league import League
from parlour.games.dominion.training.learner import Learner
from parlour.games.dominion.training.members import Member
from parlour.games.dominion.training.rounds import Experience, play_round
from parlour.games.dominion.training.schedule import GAMES, SHARES, Course, Fixture
from parlour.games.dominion.training.scouting import Pending, Submit, scout

CHECKPOINT_FORMAT = 1
BLOCK = 10
"""The rounds between checkpoints."""
ROUND = GAMES * sum(SHARES.values())
FOUNDING = 60
"""The rounds of scouting that fill a new league. After that, each checkpoint has one."""
_LEAST_PACE = 0.08


class Training:
    """It goes on from the folder's checkpoint; failing that from its weights and league, or from nothing."""

    def __init__(self, folder: Path, seed: int, course: Course) -> None:
        torch.set_num_threads(1)
        self.seed, self.course, self.games = seed, course, 0
        self._checkpoint, self._weights, self._league = (
            folder / name for name in ("checkpoint.pt", "weights.npz", "league.json")
        )
        begun = self._weights.exists()
        self.learner = Learner(
            model.from_arrays(read_weights(self._weights)) if begun else model.untrained(seed)
        )
        self.league = League(json.loads(self._league.read_bytes()) if self._league.exists() else None)
        if self._checkpoint.exists():
            stored = torch.load(self._checkpoint, weights_only=True)
            if stored["format"] != CHECKPOINT_FORMAT or stored["names"] != [*model.NAMES, *model.TRAITS]:
                raise ParlourError(
                    f"{self._checkpoint} is from a Parlour with other cards or another network. "
                    "Remove it to go on from the weights beside it."
                )
            if stored["game"] != course.game:
                raise ParlourError(f"{folder} holds a run of {stored['game']}. Choose another folder.")
            self.games, self.league = stored["games"], League(json.loads(stored["league"]))
            self.learner.restore(stored["learner"])

    def run(self, games: int, submit: Submit, jobs: int) -> Iterator[Json]:
        """Train until so many games have been played in all. A report follows each checkpoint."""
        gc.freeze()
        gc.set_threshold(50_000)
        while self.games < games:
            if self.course.has_league:
                arrays = model.as_arrays(self.learner.average)
                for number in range(1 if self.league.members else FOUNDING):
                    scout(self.league, arrays, seeded(f"scouting {self.seed} {self.games} {number}"), submit)
            rounds = min(BLOCK, -((self.games - games) // ROUND))
            wins, met, losses = Counter[str](), Counter[str](), Counter[str]()
            for meetings, experience in self._played(rounds, submit, jobs):
                results = list(zip(meetings, experience.wins, strict=True))
                self.league.record((rated, GAMES - won, GAMES) for (_, rated), won in results if rated)
                for (fixture, _), won in results:
                    wins.update({fixture.label: won})
                    met[fixture.label] += GAMES
                pace = min(max(1.6 * (1 - self.games / games), _LEAST_PACE), 1)
                random = np.random.default_rng([self.seed, self.games])
                losses.update(self.learner.learn(experience, pace, random))
                self.games += ROUND
            self._save()
            yield {
                "games": self.games,
                "shares": {label: wins[label] / met[label] for label in met},
                "losses": {name: total / rounds for name, total in losses.items()},
            }

    def _played(
        self, rounds: int, submit: Submit, jobs: int
    ) -> Iterator[tuple[list[tuple[Fixture, Member | None]], Experience]]:
        """With several jobs, later rounds are played while an earlier one is learned from."""
        seeds = [f"training {self.seed} {self.games + ROUND * number}" for number in range(rounds)]
        waiting: deque[tuple[list[tuple[Fixture, Member | None]], Pending]] = deque()
        while seeds or waiting:
            while seeds and len(waiting) < jobs:
                seed = seeds.pop(0)
                meetings = self.course.fixtures(self.league, seeded(seed))
                arrays = model.as_arrays(self.learner.weights)
                waiting.append((meetings, submit(play_round, arrays, [each for each, _ in meetings], seed)))
            meetings, future = waiting.popleft()
            yield meetings, future.result()

    def _save(self) -> None:
        league = json.dumps(self.league.stored(), separators=(",", ":"))
        stored = {
            "format": CHECKPOINT_FORMAT,
            "names": [*model.NAMES, *model.TRAITS],
            "game": self.course.game,
            "games": self.games,
            "league": league,
            "learner": self.learner.stored(),
        }
        arrays = model.as_arrays({name: each.half() for name, each in self.learner.average.items()})
        _replace(self._checkpoint, lambda file: torch.save(stored, file))
        _replace(self._weights, lambda file: np.savez_compressed(file, format=FORMAT, **arrays))
        _replace(self._league, lambda file: file.write(league.encode()))


def _replace(path: Path, write: Callable[[Any], object]) -> None:
    """A run that is stopped at any moment leaves whole files."""
    draft = path.with_suffix(".part")
    with draft.open("wb") as file:
        write(file)
    draft.replace(path)
