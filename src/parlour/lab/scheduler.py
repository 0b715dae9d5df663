"""Handing out games in batches, and adding up what comes back."""

from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from parlour.kernel.errors import ParlourError
from parlour.lab.batches import Record, play_batch, simulator_of
from parlour.lab.plan import Plan
from parlour.lab.tally import Tally
from parlour.lab.workers import ATTEMPTS, Workers, spread

_BATCH_SECONDS = 0.15
_LARGEST_BATCH = 500

Progress = Callable[[int, int], None]
"""Is told how many games are done, and of how many."""
Keeper = Callable[[list[Record]], None]


class Series:
    """Plans that play the same games in step, so that they can be compared game by game."""

    def __init__(self, plans: Sequence[Plan], games: int, keep: Keeper | None = None) -> None:
        self.keep = keep
        self.plans = tuple(plans)
        self.games = games
        self.tallies = [Tally() for _ in plans]
        self.dealt = 0
        self._deals = 1

    def next_batch(self) -> range:
        start = self.dealt
        self.dealt = min(self.games, start + self._deals * self.plans[0].period)
        return range(start, self.dealt)

    def add(self, numbers: range, tallies: list[Tally], records: list[Record], seconds: float) -> None:
        if self.keep:
            self.keep(records)
        # One assignment, so that Ctrl-C cannot leave a batch half added.
        self.tallies = [total + more for total, more in zip(self.tallies, tallies, strict=True)]
        period = self.plans[0].period
        fitting = min(len(numbers) * _BATCH_SECONDS / max(seconds, 1e-6), 8 * len(numbers), _LARGEST_BATCH)
        self._deals = max(1, int(fitting) // period)


@dataclass(frozen=True)
class Ending:
    seconds: float
    stopped: str
    """Why not all games were played, or nothing."""


INTERRUPTED = "It was interrupted."


def run(series: Sequence[Series], jobs: int, cluster: str | None, progress: Progress | None) -> Ending:
    """Play every series into its tallies. What is done stays there if the run is cut short."""
    plans = [plan for each in series for plan in each.plans]
    for plan in plans:
        simulator_of(plan)
    with spread(jobs, cluster) as workers:
        began, stopped = perf_counter(), ""
        try:
            _work_through(series, workers, progress)
        except KeyboardInterrupt:
            stopped = INTERRUPTED
        except Exception as error:
            stopped = workers.trouble(error) or _trouble(error)
            if not any(each.tallies[0].games for each in series):
                raise ParlourError(stopped) from error
        finally:
            # Users' bots may be large.
            simulator_of.cache_clear()
        return Ending(perf_counter() - began, stopped)


def _work_through(series: Sequence[Series], workers: Workers, progress: Progress | None) -> None:
    under_way: dict[Future[Any], tuple[Series, range, int]] = {}
    done, total = 0, sum(each.games * len(each.plans) for each in series)
    while done < total:
        capacity = workers.capacity()
        while len(under_way) < capacity and (waiting := [s for s in series if s.dealt < s.games]):
            behind = min(waiting, key=lambda each: each.dealt)
            numbers = behind.next_batch()
            under_way[workers.submit(_timed_batch, behind.plans, numbers)] = (behind, numbers, 1)
        for future in wait(under_way, 0.5, FIRST_COMPLETED).done:
            owner, numbers, attempt = under_way.pop(future)
            if isinstance(future.exception(), BrokenProcessPool) and attempt < ATTEMPTS:
                under_way[workers.submit(_timed_batch, owner.plans, numbers)] = (owner, numbers, attempt + 1)
            else:
                owner.add(numbers, *future.result())
                done += len(numbers) * len(owner.plans)
        if progress:
            progress(done, total)


def _timed_batch(plans: tuple[Plan, ...], numbers: range) -> tuple[list[Tally], list[Record], float]:
    began = perf_counter()
    return *play_batch(plans, numbers), perf_counter() - began


def _trouble(error: Exception) -> str:
    if isinstance(error, ParlourError):
        return str(error)
    return f"The run broke off: {type(error).__name__}: {error}."
