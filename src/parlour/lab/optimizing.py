"""Running a game's optimiser on a budget, and judging what it found on deals that it never saw."""

from collections.abc import Sequence
from typing import Any

from parlour.bots.effort import Watch, effort_of
from parlour.bots.names import maker, setup_for
from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Json, Settings
from parlour.kernel.registry import find_game
from parlour.lab.experiments import chosen_seed
from parlour.lab.plan import Entrant, deal_kingdom
from parlour.lab.scheduler import INTERRUPTED, Progress, Series, run
from parlour.lab.summary import summary
from parlour.lab.workers import spread

FORMAT = "parlour-optimization"
VERSION = 1
SECONDS = 120.0
_FOR_TUNING = 0.9
_FOR_JUDGING = 0.04
"""The games that judge the result, as a part of those that tuned it."""
_FEWEST_TRIALS, _MOST_TRIALS = 20, 4000


def in_per_cent(progress: Progress | None) -> Watch | None:
    return None if progress is None else lambda part: progress(int(100 * part), 100)


def optimize(
    game: str,
    *,
    seconds: float | None = None,
    games: int | None = None,
    seed: int | None = None,
    players: int | None = None,
    settings: Settings | None = None,
    rivals: Sequence[str] = (),
    jobs: int = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Json:
    """Evolve a strategy. The result is what `parlour optimize --json` prints."""
    effort = effort_of(seconds, games, SECONDS, in_per_cent(progress))
    effort.seconds *= _FOR_TUNING
    rules, seed = find_game(game), chosen_seed(seed)
    optimizer = rules.companion("optimizer")
    if optimizer is None:
        raise ParlourError(f"{rules.title} has no optimiser. Compare its bots with 'parlour tournament'.")
    setup, stopped = setup_for(rules, rivals, players, settings or {}), ""
    with spread(jobs, cluster) as workers:
        search = optimizer.Search(setup, seed, [maker(name, rules) for name in rivals], workers.map)
        try:
            search.run(effort)
        except KeyboardInterrupt:
            if not search.generations:
                raise
            stopped = INTERRUPTED
    found = [{"kind": kind, "strategy": text} for kind, text in search.findings().items()]
    trials, cut_short = _trials(search, found, rivals, seed, effort.done, jobs, cluster)
    return {
        "format": FORMAT,
        "version": VERSION,
        **search.setup.describe(),
        "seed": seed,
        "generations": search.generations,
        "games": effort.done,
        "seconds": effort.elapsed(),
        "stopped": stopped or cut_short,
        "found": found,
        "trials": trials,
    }


def _trials(
    search: Any,
    found: list[Json],
    rivals: Sequence[str],
    seed: int,
    tuned_on: int,
    jobs: int,
    cluster: str | None,
) -> tuple[list[Json], str]:
    """The best strategy against each yardstick, rival and runner-up. Tuning never sees these deals."""
    setup = search.setup
    best, *others = (Entrant(f"{each['kind']}.toml", each["strategy"].encode()) for each in found)
    named = {name: Entrant.named(name, setup.game) for name in (*search.yardsticks, *rivals)}
    named |= {
        f"the best {each['kind']} strategy": other for each, other in zip(found[1:], others, strict=True)
    }
    seats, series = len(setup.game.teams(setup.players)), []
    for name, rival in named.items():
        # The expert's solver makes its games several times slower.
        share = _FOR_JUDGING / len(named) / (3 if name == "expert" else 1)
        games = min(max(int(tuned_on * share), _FEWEST_TRIALS), _MOST_TRIALS)
        plan = deal_kingdom(setup, [best] + [rival] * (seats - 1), seed, True)
        series.append(Series([plan], games + -games % seats))
    ending, trials = run(series, jobs, cluster, None), []
    for name, each in zip(named, series, strict=True):
        plan = each.plans[0]
        results = summary(plan, each.tallies[0], [entrant.name for entrant in plan.entrants])
        figures = {key: results["bots"][0][key] for key in ("wins", "ties", "losses", "share", "interval")}
        trials.append({"rival": name, "games": results["games"], **figures})
    return trials, ending.stopped
