"""Judging a seat's play in a finished match: its chances along the way, and the moves that cost most.

Every figure comes from playouts of worlds imagined from what the seat knew. A move and its rival are played
in the same worlds, so that luck cancels. Among hundreds of rivals some still lead by luck, so the best few
must prove themselves again in fresh worlds, and only those figures are reported.
"""

from collections.abc import Sequence
from itertools import count, cycle, pairwise
from math import ceil, copysign, inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from parlour.bots.effort import Effort
from parlour.bots.hindsight import Move, Outcome, Past, Picks
from parlour.kernel.rng import seeded

__all__ = ["Chance", "Effort", "Mistake", "Review", "review"]

# The parts of the effort that are spent when the survey and the screening end. The rest confirms.
_SURVEY, _SCREENING = 0.25, 0.6
_FINALISTS = 6
_REPORTED = 3
_MOST_CHOICES = 400
_MOST_POINTS = 60
_POOLED = 70
"""The playouts behind a point of the chart, for which it borrows from neighbouring moves."""
_FRESH = 1 << 30
"""The first seed of the worlds that confirm."""
_FEWEST_WORLDS = 8
_SURE = 2.4
"""Standard errors that luck gives any of six finalists in one review of twenty."""

# A gain is measured in the usual spread of a playout's lead. The win itself counts as this many more.
_WIN = 1.0
_PRIOR_SPREAD = 0.3
_TRIFLE = 0.03


class Chance(NamedTuple):
    at: int
    share: float
    playouts: int


class Mistake(NamedTuple):
    at: int
    played: Picks
    better: Picks
    proven: bool
    """Whether the better move did better by more than luck would explain."""
    points: float | None
    """What it adds to the final lead, if that is beyond doubt."""
    chance: float | None
    """The same for the chance of winning."""


class Review(NamedTuple):
    chances: list[Chance]
    mistakes: list[Mistake]
    """The proven ones first, and among them the costliest."""
    moves: int
    playouts: int


class _Trials:
    """The playouts of a move as it was played. They serve the chart and every rival alike."""

    def __init__(self, move: Move, effort: Effort) -> None:
        self.move = move
        self.outcomes: dict[int, Outcome] = {}
        self._effort = effort

    def played(self, world: int) -> Outcome:
        if world not in self.outcomes:
            self.outcomes[world] = self.instead(self.move.played, world)
        return self.outcomes[world]

    def instead(self, picks: Picks, world: int) -> Outcome:
        self._effort.done += 1
        return self.move.outcome(picks, seeded(world, f"move {self.move.at}").word() >> 2)


class _Rival:
    """Another move, and what it has gained over the played one in each world so far."""

    def __init__(
        self, trials: _Trials, picks: Picks, spread: float, prior: float = 0, first: int = 0
    ) -> None:
        self.trials, self.picks, self.spread = trials, picks, spread
        self.gains: list[float] = []
        self.leads: list[float] = []
        self.shares: list[float] = []
        self.belief, self.doubt = prior, _PRIOR_SPREAD
        self._prior = prior
        self._worlds = count(first)

    def play(self) -> None:
        world = next(self._worlds)
        played, own = self.trials.played(world), self.trials.instead(self.picks, world)
        self.leads.append(own.lead - played.lead)
        self.shares.append(own.share - played.share)
        self.gains.append(self.leads[-1] / self.spread + _WIN * self.shares[-1])
        # Bayes' rule for a normal mean, with a variance of 1 until the playouts show another.
        worlds, mean = len(self.gains), fmean(self.gains)
        evidence = worlds * (worlds + 1) / (2 + sum((gain - mean) ** 2 for gain in self.gains))
        precision = evidence + _PRIOR_SPREAD**-2
        self.belief = (evidence * mean + self._prior * _PRIOR_SPREAD**-2) / precision
        self.doubt = 1 / sqrt(precision)

    def promise(self) -> float:
        """How much another playout is worth here. One that changes nothing is the played move, reordered."""
        if len(self.gains) >= 4 and not any(self.gains):
            return -inf
        return (self.belief + 1.5 * self.doubt) * self.doubt

    def ahead(self) -> bool:
        """A move that wins by more but less often is no better."""
        tried = len(self.gains) >= _FEWEST_WORLDS
        return tried and fmean(self.gains) >= _TRIFLE and _sureness(self.shares) > -1

    def mistake(self) -> Mistake:
        move = self.trials.move
        points, chance = (fmean(each) if _sureness(each) > 2 else None for each in (self.leads, self.shares))
        # The second term widens the normal bound to Student's.
        proven = _sureness(self.gains) > _SURE + 6 / len(self.gains)
        return Mistake(move.at, move.played, self.picks, proven, points, chance)


def review(past: Past, seat: int, effort: Effort, until: int | None = None) -> Review:
    """Judge the seat's moves, or those among the first `until` choices of the match."""
    effort.begin()
    last = len(past) if until is None else until
    # A match that ran to its length cap has too many moves to open them all.
    stride = ceil(last / past.setup.players / _MOST_CHOICES) or 1
    turn = count()
    moves = past.moves(seat, lambda at: at < last and next(turn) % stride == 0 and effort.spent() < _SURVEY)
    trials = [_Trials(move, effort) for move in moves]
    _survey(trials, effort)
    mistakes = [each.mistake() for each in _confirmed(_screened(trials, effort), effort)]
    mistakes.sort(key=lambda each: not each.proven)
    return Review(_chances(trials), mistakes[:_REPORTED], len(trials), effort.done)


def _survey(trials: list[_Trials], effort: Effort) -> None:
    order = trials.copy()
    # The effort may run out before one round is through.
    seeded(0, "survey").shuffle(order)
    for each in cycle(order):
        if effort.spent() >= _SURVEY:
            return
        each.played(len(each.outcomes))


def _screened(trials: list[_Trials], effort: Effort) -> list[_Rival]:
    """The finalists, with nothing yet to their name: the best rival of each of the most doubtful moves."""
    leads = [outcome.lead for each in trials for outcome in each.outcomes.values()]
    spread = max(1, fmean([abs(a - b) for a, b in pairwise(leads)] or [0]))
    field = []
    for each in trials:
        if effort.spent() < _SCREENING:
            guided, others = each.move.others()
            usual = -0.15 if guided == each.move.played else 0.0
            field += [_Rival(each, picks, spread, 0.15 if picks == guided else usual) for picks in others]
    while field and effort.spent() < _SCREENING:
        max(field, key=_Rival.promise).play()
    best: dict[_Trials, _Rival] = {}
    for rival in sorted(field, key=lambda each: -each.belief):
        if rival.belief > 0 and any(rival.gains):
            best.setdefault(rival.trials, rival)
    return [_Rival(each.trials, each.picks, spread, first=_FRESH) for each in best.values()][:_FINALISTS]


def _confirmed(finalists: list[_Rival], effort: Effort) -> list[_Rival]:
    """Those that win again. Giving one up early frees playouts for the others, and can prove nothing."""
    while finalists and effort.spent() < 1:
        min(finalists, key=lambda each: len(each.gains)).play()
        bar = (effort.spent() - _SCREENING) / (1 - _SCREENING)
        tried = [each for each in finalists if len(each.gains) >= _FEWEST_WORLDS]
        last = min(tried, key=lambda each: _sureness(each.gains), default=None)
        if last and len(finalists) > _REPORTED and _sureness(last.gains) <= 2 * bar - 1:
            finalists.remove(last)
    return sorted(filter(_Rival.ahead, finalists), key=lambda each: -fmean(each.gains))


def _chances(trials: list[_Trials]) -> list[Chance]:
    shares = [[outcome.share for outcome in each.outcomes.values()] for each in trials]
    chances = []
    for place in range(0, len(trials), ceil(len(trials) / _MOST_POINTS) or 1):
        pool: list[float] = []
        for reach in range(len(trials)):
            for near in {place - reach, place + reach} & set(range(len(trials))):
                # A much-tried neighbour must not speak for the moves around it.
                pool += shares[near][: _POOLED // 4] if reach else shares[near]
            if len(pool) >= _POOLED:
                break
        if pool:
            chances.append(Chance(trials[place].move.at, fmean(pool), len(pool)))
    return chances


def _sureness(values: Sequence[float]) -> float:
    """By how many standard errors the mean is above nothing."""
    mean, error = fmean(values), stdev(values) / sqrt(len(values))
    return mean / error if error else copysign(inf, mean) if mean else 0
