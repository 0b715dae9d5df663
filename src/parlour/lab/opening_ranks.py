"""Ranking a game's openings on a budget."""

from collections.abc import Sequence

from parlour.bots.effort import effort_of
from parlour.bots.names import setup_for
from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Json, Settings
from parlour.kernel.registry import find_game
from parlour.lab.experiments import chosen_seed
from parlour.lab.optimizing import in_per_cent
from parlour.lab.plan import Entrant
from parlour.lab.scheduler import Progress
from parlour.lab.workers import spread

FORMAT = "parlour-openings"
VERSION = 1
SECONDS = 60.0


def openings(
    game: str,
    *,
    bots: Sequence[str] = (),
    seconds: float | None = None,
    games: int | None = None,
    seed: int | None = None,
    players: int | None = None,
    settings: Settings | None = None,
    jobs: int = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Json:
    """Rank the first moves. The result is what `parlour openings --json` prints.

    The first of the `bots` plays on from each opening, against the second. The default is the expert.
    """
    effort = effort_of(seconds, games, SECONDS, in_per_cent(progress))
    rules, seed = find_game(game), chosen_seed(seed)
    study = rules.companion("study")
    if study is None:
        raise ParlourError(f"{rules.title} has no openings to rank. Try 'parlour analyze' on a position.")
    if isinstance(bots, str) or len(bots) > 2:
        raise ParlourError("Name two bots at most, in a list: who makes the openings, and its rival.")
    setup = setup_for(rules, bots, players, settings or {})
    entrants = [Entrant.named(name, rules) for name in bots]
    with spread(jobs, cluster) as workers:
        found = study.openings(setup, effort, seed, entrants, workers.map)
    return {
        "format": FORMAT,
        "version": VERSION,
        "seed": seed,
        "bots": list(bots) or ["expert"],
        "games": effort.done,
        "seconds": effort.elapsed(),
        **found,
    }
