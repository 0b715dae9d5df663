"""Totals over games. They are whole numbers of bounded count, so order and memory never matter."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from operator import and_, sub
from typing import Any, NamedTuple

from parlour.kernel.game import Game, Json
from parlour.kernel.registry import find_game
from parlour.kernel.state import State
from parlour.lab.estimates import Mean
from parlour.lab.plan import Plan

UNIT = 2520
"""A win's worth, which any number of tied teams up to ten share evenly."""

Measure = tuple[str, Any]
"""What is measured, and of which entrant, seat or card."""


class Trace:
    """One game over time: each seat's last score and greatest income in each of its turns."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self.points: dict[tuple[str, int, int], int] = {}

    def note(self, state: State) -> None:
        for seat, score in enumerate(self._game.scores(state)):
            turn, income = self._game.turns(state, seat), self._game.income(state, seat)
            self.points["score", seat, turn] = score
            if income is not None:
                self.points["income", seat, turn] = max(income, self.points.get(("income", seat, turn), 0))


class Played(NamedTuple):
    """One game, by seat. Only a finished one has more than its seating."""

    seating: tuple[int, ...]
    shares: Sequence[int] = ()
    scores: Sequence[int] = ()
    turns: int = 0
    used: Sequence[Mapping[str, int]] = ()
    trace: Trace | None = None
    failed: bool = False


@dataclass(frozen=True)
class Failure:
    number: int
    seed: int
    bot: str
    """Empty if the rules themselves failed."""
    seat: int | None
    cause: str
    record: Json | None


@dataclass(frozen=True)
class Usage:
    """One card, summed over the seats that were offered it."""

    offered: int = 0
    users: int = 0
    uses: int = 0
    users_share: int = 0
    others_share: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True)))


@dataclass(frozen=True)
class Tally:
    games: Counter[str] = field(default_factory=Counter)
    """`finished`, `unfinished` and `failed`."""
    outcomes: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By entrant and share of the win."""
    lengths: Counter[int] = field(default_factory=Counter)
    means: dict[Measure, Mean] = field(default_factory=dict)
    changes: dict[Measure, Mean] = field(default_factory=dict)
    """The differences, game by game, from the plan that this one is compared with."""
    cards: dict[str, Usage] = field(default_factory=dict)
    timeline: dict[tuple[str, int, int], Mean] = field(default_factory=dict)
    """By `score` or `income`, entrant and turn."""
    failures: dict[str, Failure] = field(default_factory=dict)
    """Each bot's first."""

    def __add__(self, other: "Tally") -> "Tally":
        names = [each.name for each in fields(self) if each.name != "failures"]
        latest_first = sorted([*self.failures.values(), *other.failures.values()], key=lambda f: -f.number)
        return Tally(
            **{name: _summed(getattr(self, name), getattr(other, name)) for name in names},
            failures={failure.bot: failure for failure in latest_first},
        )


def tally_of(
    plan: Plan, games: list[Played], baseline: list[Played], failures: dict[str, Failure], compared: bool
) -> Tally:
    """The totals of consecutive games that begin with a fresh deal."""
    counted, columns = _finished(games), _columns(plan, games, compared)
    finished = [game for game in games if game.shares]
    failed = sum([game.failed for game in games])
    tally = Tally(
        Counter(finished=len(finished), failed=failed, unfinished=len(games) - len(finished) - failed),
        lengths=Counter([game.turns for game in finished]),
        means={measure: Mean.of(column, counted, plan.period) for measure, column in columns.items()},
        cards=_usage(finished),
        timeline=_timeline(finished),
        failures=failures,
    )
    for entrant in range(len(plan.entrants)):
        shares = Counter(columns["share", entrant])
        shares[0] -= len(games) - len(finished)
        tally.outcomes.update({(entrant, share): count for share, count in shares.items()})
    if baseline:
        both = list(map(and_, counted, _finished(baseline)))
        before, nothing = _columns(plan, baseline, compared), [0] * len(games)
        for measure in columns | before:
            steps = map(sub, columns.get(measure, nothing), before.get(measure, nothing))
            tally.changes[measure] = Mean.of(list(steps), both, plan.period)
    return tally


def _finished(games: list[Played]) -> list[int]:
    return [1 if game.shares else 0 for game in games]


def _columns(plan: Plan, games: list[Played], compared: bool) -> dict[Measure, list[int]]:
    """Each measure, game by game."""
    nothing = (0,) * plan.players
    shares, scores = [game.shares or nothing for game in games], [game.scores or nothing for game in games]
    columns: dict[Measure, list[int]] = {("turns", 0): [game.turns for game in games]}
    for seat in range(plan.players):
        columns["seat", seat] = [each[seat] for each in shares]
    for entrant in range(len(plan.entrants)):
        seats = [game.seating.index(entrant) for game in games]
        columns["share", entrant] = [each[seat] for each, seat in zip(shares, seats, strict=True)]
        columns["score", entrant] = [each[seat] for each, seat in zip(scores, seats, strict=True)]
    return columns | _designers_columns(plan, games) if compared else columns


def _designers_columns(plan: Plan, games: list[Played]) -> dict[Measure, list[int]]:
    """The points of all seats, the best team's lead over the next, and each card's uses by all seats."""
    rules = find_game(plan.game)
    teams = rules.teams(plan.players)
    columns: dict[Measure, list[int]] = defaultdict(lambda: [0] * len(games))
    columns["points", 0] = [sum(game.scores) for game in games]
    for place, game in enumerate(games):
        if game.scores:
            best = sorted(rules.team_score([game.scores[seat] for seat in team]) for team in teams)[-2:]
            columns["margin", 0][place] = best[-1] - best[0]
        for used in game.used:
            for card, uses in used.items():
                columns["uses", card][place] += uses
    return {("margin", 0): [0] * len(games), **columns}


def _usage(games: list[Played]) -> dict[str, Usage]:
    # Seats with the same cards on offer and the same result are summed by column, which is far quicker.
    alike: defaultdict[tuple[tuple[str, ...], int], list[int]] = defaultdict(list)
    for game in games:
        for seat, used in enumerate(game.used):
            alike[tuple(used), game.shares[seat]].extend(used.values())
    sums: defaultdict[str, list[int]] = defaultdict(lambda: [0] * 5)
    for (cards, share), rows in alike.items():
        for column, card in enumerate(cards):
            uses = rows[column :: len(cards)]
            others, row = uses.count(0), sums[card]
            row[0] += len(uses)
            row[1] += len(uses) - others
            row[2] += sum(uses)
            row[3] += (len(uses) - others) * share
            row[4] += others * share
    return {card: Usage(*row) for card, row in sums.items()}


def _timeline(games: list[Played]) -> dict[tuple[str, int, int], Mean]:
    values = defaultdict(list)
    for game in games:
        if game.trace:
            for (what, seat, turn), value in game.trace.points.items():
                values[what, game.seating[seat], turn].append(value)
    return {key: Mean.of(each, [1] * len(each), 1) for key, each in values.items()}


def _summed(one: dict[Any, Any], other: dict[Any, Any]) -> Any:
    total = one.copy()
    for key, value in other.items():
        total[key] = total[key] + value if key in total else value
    return total
