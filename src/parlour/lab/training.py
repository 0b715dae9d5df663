"""Running a game's training."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.game import Json
from parlour.kernel.registry import find_game
from parlour.lab.experiments import chosen_seed
from parlour.lab.workers import spread


def train(
    game: str, folder: Path, games: int, seed: int, jobs: int, cluster: str | None = None
) -> Iterator[Json]:
    """A report for each checkpoint."""
    rules, seed = find_game(game), chosen_seed(seed)
    if games < 1:
        raise ParlourError(f"The number of games is {quoted(games)}. Choose one above 0.")
    if (training := rules.companion("training")) is None:
        raise ParlourError(f"{rules.title} has no network of its own to train.")
    if find_spec("torch") is None:
        raise ParlourError("Training needs PyTorch. Install Parlour with its 'train' extra.")
    with spread(jobs, cluster) as workers:
        folder.mkdir(parents=True, exist_ok=True)
        yield from training.begin(folder, seed).run(games, workers.begin, workers.count())
