"""Means with 95% intervals. Games on one deal are not independent, so the deal is the unit of evidence."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from math import sqrt
from operator import mul

from parlour.bots.ranking import Z as Z
from parlour.bots.ranking import wilson as wilson


@dataclass(frozen=True)
class Mean:
    """Sums over deals of a value `x` and of its number of games `n`. Whole numbers add up in any order."""

    deals: int = 0
    x: int = 0
    n: int = 0
    xx: int = 0
    xn: int = 0
    nn: int = 0

    @classmethod
    def of(cls, values: Sequence[int], counted: Sequence[int], period: int) -> "Mean":
        """The mean of the values whose `counted` is 1, where each `period` in a row share a deal."""
        x, n = _by_deal(list(map(mul, values, counted)), period), _by_deal(counted, period)
        return cls(len(n) - n.count(0), sum(x), sum(n), _dot(x, x), _dot(x, n), _dot(n, n))

    def __add__(self, other: "Mean") -> "Mean":
        return Mean(*(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True)))

    def over(self, whole: "Mean") -> "Mean":
        """This mean over all the games of another, taking it as 0 in those where it was not measured."""
        return replace(self, deals=whole.deals, n=whole.n, nn=whole.nn)

    def value(self, unit: int = 1) -> float | None:
        return self.x / self.n / unit if self.n else None

    def variance(self) -> float:
        """Of the mean. It takes two deals."""
        spread = self.xx * self.n**2 - 2 * self.x * self.n * self.xn + self.x**2 * self.nn
        return spread * self.deals / ((self.deals - 1) * self.n**4)

    def interval(self, unit: int = 1) -> list[float] | None:
        if self.deals < 2:
            return None
        mean, reach = self.x / self.n, _student(self.deals - 1) * sqrt(self.variance())
        return [(mean - reach) / unit, (mean + reach) / unit]

    def share_interval(self, unit: int) -> list[float] | None:
        """For values from 0 to `unit`: Wilson's, widened where games on one deal tend to go the same way."""
        if not self.n:
            return None
        share = self.x / self.n / unit
        if self.deals < 2 or share in (0, 1):
            return wilson(share, self.deals)
        variance = self.variance() / unit**2
        return wilson(share, min(self.n, share * (1 - share) / variance) if variance else self.n)


def _student(freedom: int) -> float:
    """Student's t at 97.5%: exact for 1 and 2 degrees of freedom, then Fisher's series, good to 1%."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return Z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def _by_deal(values: Sequence[int], period: int) -> Sequence[int]:
    if period == 1:
        return values
    return list(map(sum, zip_longest(*(values[turn::period] for turn in range(period)), fillvalue=0)))


def _dot(a: Sequence[int], b: Sequence[int]) -> int:
    return sum(map(mul, a, b))
