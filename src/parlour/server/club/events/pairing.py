"""Who plays whom in the next round."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations, pairwise
from random import Random

from parlour.server.club.events.event import Event
from parlour.server.club.events.standings import standings_of

Group = list[int]
Cost = Callable[[int, int], float]

_MOST_STEPS = 50_000
_ATTEMPTS = 30


def next_round(event: Event, rng: Random) -> list[Group] | None:
    """The tables in the order of their seats, then the byes alone; or `None` if the event is over."""
    active, number = event.active(), len(event.rounds)
    if len(active) < min(event.sizes) or number == event.length:
        return None
    if event.format == "series":
        return [active[::-1] if number % 2 else active]
    if event.format == "round-robin" and event.sizes[0] == 2:
        return _circle(list(event.entrants), number)
    met = Counter(pair for each in event.pairings() for pair in combinations(sorted(each.entrants), 2))
    byes = Counter(each.entrants[0] for each in event.pairings() if each.bye)

    def meetings(one: int, other: int) -> int:
        return met[min(one, other), max(one, other)]

    if event.format == "swiss":
        groups = _swiss(event, meetings, byes, rng)
    elif all(meetings(*pair) for pair in combinations(active, 2)):
        return None
    else:
        groups = _mixed(active, table_sizes(len(active), event.sizes), meetings, byes, rng)
    return [_seated(event, group, rng) for group in groups]


def table_sizes(players: int, sizes: Sequence[int]) -> list[int]:
    """Tables that seat as many as can be, and of those the most with the wanted size."""
    ways: dict[int, list[int]] = {0: []}
    for seated in range(1, players + 1):
        if found := [[*ways[seated - size], size] for size in sizes if seated - size in ways]:
            ways[seated] = min(found, key=lambda way: sum(abs(size - sizes[0]) ** 2 for size in way))
    return sorted(ways[max(ways)], reverse=True)


def _circle(entrants: list[int], number: int) -> list[Group] | None:
    """The circle method. Those who have dropped keep their places, and forfeit."""
    turning = len(entrants) - 1 + len(entrants) % 2
    if number >= turning:
        return None
    pairs = [
        sorted(((number + step) % turning, (number - step) % turning)) for step in range(1, turning // 2 + 1)
    ]
    last = [number, turning] if turning < len(entrants) else [number]
    # By the parity of their places, everybody starts half of their games.
    return [[entrants[place] for place in (pair if sum(pair) % 2 else pair[::-1])] for pair in (*pairs, last)]


def _swiss(event: Event, meetings: Cost, byes: Counter[int], rng: Random) -> list[Group]:
    rows = [row for row in standings_of(event) if not event.entrants[row.entrant].dropped]
    points = {row.entrant: float(row.points) for row in rows}
    order = [row.entrant for row in sorted(rows, key=lambda row: (row.rank, rng.random()))]
    sizes = table_sizes(len(order), event.sizes)
    next_to_rest = sorted(order, key=lambda entrant: (byes[entrant], -order.index(entrant)))
    resting = next_to_rest[: len(order) - sum(sizes)]
    if max(sizes) == 2:
        steps = iter(range(_MOST_STEPS))
        for bye in [[each] for each in next_to_rest if byes[each] == byes[resting[0]]] if resting else [[]]:
            if (
                pairs := _fresh_pairs([each for each in order if each not in bye], meetings, steps)
            ) is not None:
                return [*pairs, *([each] for each in bye)]

    def cost(one: int, other: int) -> float:
        return 1000 * meetings(one, other) ** 2 + (points[one] - points[other]) ** 2

    groups = _improved(_split([each for each in order if each not in resting], sizes), cost)
    return [*groups, *([each] for each in resting)]


def _fresh_pairs(order: list[int], meetings: Cost, steps: Iterator[int]) -> list[Group] | None:
    """From the top, each with the next whom they have not met, if the rest can then be paired so too."""
    if not order:
        return []
    for other in order[1:]:
        if next(steps, None) is None:
            return None
        if not meetings(order[0], other):
            rest = _fresh_pairs([each for each in order[1:] if each != other], meetings, steps)
            if rest is not None:
                return [[order[0], other], *rest]
    return None


def _mixed(
    active: list[int], sizes: list[int], meetings: Cost, byes: Counter[int], rng: Random
) -> list[Group]:
    """Tables at which as many as can be found meet for the first time, and at least two do."""
    strangers = [pair for pair in combinations(active, 2) if not meetings(*pair)]
    pair = min(strangers, key=lambda each: (-min(byes[one] for one in each), rng.random()))

    def cost(one: int, other: int) -> float:
        return meetings(one, other) / 100 - (not meetings(one, other))

    def attempt() -> list[Group]:
        others = sorted((each for each in active if each not in pair), key=lambda e: (-byes[e], rng.random()))
        order = [*pair, *others]
        return [*_improved(_split(order, sizes), cost), *([each] for each in order[sum(sizes) :])]

    attempts = (attempt() for _ in range(_ATTEMPTS))
    return min(
        attempts, key=lambda groups: sum(cost(*two) for each in groups for two in combinations(each, 2))
    )


def _split(order: list[int], sizes: list[int]) -> list[Group]:
    return [order[start:end] for start, end in pairwise([0, *accumulate(sizes)])]


def _improved(groups: list[Group], cost: Cost) -> list[Group]:
    """Swap players between tables for as long as that lowers the cost of those who sit together."""

    def gain(group: Group, leaving: int, coming: int) -> float:
        return sum(cost(leaving, each) - cost(coming, each) for each in group if each != leaving)

    swapped = True
    while swapped:
        swapped = False
        for one, other in combinations(groups, 2):
            for here in range(len(one)):
                for there in range(len(other)):
                    if gain(one, one[here], other[there]) + gain(other, other[there], one[here]) > 1e-9:
                        one[here], other[there], swapped = other[there], one[here], True
    return groups


def _seated(event: Event, group: Group, rng: Random) -> Group:
    """Whoever has sat latest so far sits first."""

    def earliness(entrant: int) -> tuple[float, float]:
        tables = [each.entrants for each in event.pairings() if entrant in each.entrants]
        return sum((len(seats) - 1) / 2 - seats.index(entrant) for seats in tables), rng.random()

    return sorted(group, key=earliness)
