"""Ranking alternatives by their share of the wins, with most of the games going to those that may be best.

All alternatives play the same numbered deals, so that luck cancels. One that played only the first few is
corrected by how lucky those were for the one that played most.
"""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, sqrt
from statistics import NormalDist, fmean
from typing import Generic, NamedTuple, TypeVar

from parlour.bots.effort import Effort

T = TypeVar("T")

Z = NormalDist().inv_cdf(0.975)
_FINALISTS = 4
_GROWTH = 0.2
"""The part by which a round adds to the games of an alternative."""
_FEWEST_TO_CORRECT = 8


class Standing(NamedTuple):
    share: float
    interval: tuple[float, float]
    """With 95% confidence."""
    games: int


class Race(Generic[T]):
    """`play` gives the shares, from 0 to 1, of each alternative in each of its numbered deals. It is asked
    for `batch` deals at a time. It may be lazy, and is dropped when the effort is spent."""

    def __init__(
        self,
        alternatives: Sequence[T],
        play: Callable[[list[tuple[T, range]]], Iterable[Sequence[float]]],
        batch: int = 1,
    ) -> None:
        self._shares: dict[T, list[float]] = {each: [] for each in alternatives}
        self._play = play
        self._batch = batch

    def run(self, effort: Effort) -> list[tuple[T, Standing]]:
        """The best first; equals keep their order. Each gets a batch, unless the effort is stopped."""
        running, first = list(self._shares), True
        while first or effort.spent() < 1:
            tasks = [(each, numbers) for each in running for numbers in self._next_deals(each)]
            for (each, numbers), shares in zip(tasks, self._play(tasks), strict=True):
                self._shares[each] += shares
                effort.done += len(numbers)
                if effort.spent() >= 1 and (effort.stopped or not first):
                    return self._ranked()
            running, first = self._hopeful(1 - effort.spent()), False
        return self._ranked()

    def _next_deals(self, alternative: T) -> list[range]:
        played, batch = len(self._shares[alternative]), self._batch
        starts = range(played, played + max(int(played * _GROWTH), 1), batch)
        return [range(start, start + batch) for start in starts]

    def _hopeful(self, left: float) -> list[T]:
        """Those that may yet be best, and fewer of them as the effort runs out."""
        ranked = sorted(self._ranked(), key=lambda each: -each[1].share - each[1].interval[1])
        most = max(ceil(len(ranked) * left**3), _FINALISTS)
        return [alternative for alternative, _ in ranked[:most]]

    def _ranked(self) -> list[tuple[T, Standing]]:
        longest = max(self._shares.values(), key=len)
        standings = [(each, _standing(shares, longest)) for each, shares in self._shares.items() if shares]
        return sorted(standings, key=lambda each: -each[1].share)


def _standing(shares: list[float], longest: list[float]) -> Standing:
    """The correction is a regression on the longest run, as a control variate."""
    games, share = len(shares), fmean(shares)
    scatter = sum((each - share) ** 2 for each in shares)
    if _FEWEST_TO_CORRECT <= games < len(longest):
        beside, middle = longest[:games], fmean(longest[:games])
        spread = sum((each - middle) ** 2 for each in beside)
        joint = sum((own - share) * (other - middle) for own, other in zip(shares, beside, strict=True))
        slope = min(max(joint / spread, 0), 1) if spread else 0
        share = min(max(share + slope * (fmean(longest) - middle), 0), 1)
    # Estimates scatter less than wins and losses would, so each is worth several games.
    coin = share * (1 - share)
    worth = coin * games / (scatter + coin) if coin else 1
    low, high = wilson(share, games * max(worth, 1))
    return Standing(share, (min(low, share), max(high, share)), games)


def wilson(share: float, trials: float) -> list[float]:
    """The 95% interval of a share."""
    pull = Z * Z / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return [max(0.0, middle - reach), min(1.0, middle + reach)]
