"""A finished match as the review tells it to one seat, in the table's own words."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil
from typing import NamedTuple

from parlour.bots.hindsight import Past, Picks, contenders, is_open
from parlour.bots.review import Chance, Effort, Mistake, review
from parlour.kernel.game import Json
from parlour.kernel.inspection import state_of
from parlour.kernel.narration import counted
from parlour.kernel.roster import CAUSES
from parlour.render import board_of, scene_of
from parlour.server.coaching.charts import Timeline, chance_chart, score_chart
from parlour.server.tables.state import TableState
from parlour.server.templating import rendered

_MOST_MOMENTS = 150
_SWING = 0.25
"""The least change in the chance of winning that is told as a turning point."""


class Lesson(NamedTuple):
    at: int
    when: str
    prompt: str
    played: list[str]
    better: list[str]
    mistake: Mistake


class ReviewText(NamedTuple):
    lessons: list[Lesson]
    parts: dict[str, str]
    """The HTML for each element of the page that waits for the review."""


def outcome_page(state: TableState, seat: int) -> str:
    return rendered("review.html", game=state.game, id=state.id, **outcome_of(state, seat))


def outcome_of(state: TableState, seat: int) -> Json:
    """How the seat came out, where its points differed from its rival's, and the score over time."""
    match, names, past = state.match, state.seating.names(), _past(state)
    scene = scene_of(match, seat, names)
    assert scene.result
    own, rival = contenders(
        state.game.teams(match.players), scene.result.scores, seat, state.seating.roster().out()
    )
    rows = [] if rival is None else board_of(state.game).breakdown(scene)
    pairs = [(row.label, row.per_seat[own], row.per_seat[rival or 0]) for row in rows]
    gaps = [(label, ours, theirs, ours - theirs) for label, ours, theirs in pairs if ours or theirs]
    timeline, scores = _course(past, seat)
    return {
        "seat": seat,
        "own": own,
        "rival": rival,
        "names": names,
        "result": scene.result,
        "share": _share(state, seat),
        "out": CAUSES[cause] if (cause := state.seating.seats[seat].out) else None,
        "gaps": sorted(gaps, key=lambda gap: -abs(gap[3])),
        "counted": counted,
        "chart": score_chart(timeline, scores),
    }


def review_text(state: TableState, seat: int, effort: Effort) -> ReviewText:
    """What takes playouts. The moves that a bot made after the seat went out are not the player's."""
    past, occupant = _past(state), state.seating.seats[seat]
    timeline, _ = _course(past, seat)
    found = review(past, seat, effort, occupant.out_at)
    lessons = [_lesson(state, seat, mistake) for mistake in found.mistakes]
    chart = chance_chart(timeline, found.chances, _share(state, seat), [each.at for each in lessons])
    told = {"id": state.id, "seat": seat, "name": state.seating.names()[seat], "counted": counted}
    return ReviewText(
        lessons,
        {
            "chances": rendered("chances.html", **told, chart=chart, swing=_swing(found.chances, timeline)),
            "lessons": rendered("lessons.html", **told, lessons=lessons, review=found),
        },
    )


def _past(state: TableState) -> Past:
    return Past(state.history.setup, state.history.entries, state.seating.roster().left)


def _course(past: Past, seat: int) -> tuple[Timeline, dict[int, Sequence[int]]]:
    """Where the seat's rounds began, and everybody's score at moments all through the match."""
    game, moments = past.setup.game, [*range(0, len(past), ceil(len(past) / _MOST_MOMENTS) or 1), len(past)]
    states = {at: state_of(past.after(at)) for at in moments}
    rounds = {game.turns(states[at], seat): at for at in reversed(moments[:-1])}
    timeline = Timeline(len(past), {number: at for number, at in sorted(rounds.items()) if number})
    return timeline, {at: game.scores(each) for at, each in states.items()}


def _swing(chances: list[Chance], timeline: Timeline) -> Json | None:
    """The greatest change in the chance of winning within a third of the match, if it is beyond doubt."""
    near = [(a, b) for a, b in combinations(chances, 2) if b.at - a.at <= timeline.last / 3]
    sure = [
        (a, b)
        for a, b in near
        if abs(b.share - a.share) >= max(_SWING, (a.playouts + b.playouts) ** -0.5 * 3)
    ]
    if not sure:
        return None
    a, b = max(sure, key=lambda pair: abs(pair[1].share - pair[0].share))
    return {"start": timeline.when(a.at), "end": timeline.when(b.at), "before": a.share, "after": b.share}


def _share(state: TableState, seat: int) -> float:
    result = state.result()
    winners = set(result.winners if result else ())
    sides = [team for team in state.game.teams(len(state.seating.seats)) if winners & set(team)]
    return 1 / len(sides) if seat in winners else 0


def _lesson(state: TableState, seat: int, mistake: Mistake) -> Lesson:
    board, names, match = board_of(state.game), state.seating.names(), state.history.after(mistake.at)

    def worded(picks: Picks) -> list[str]:
        trying, labels = match.fork(), []
        for option in picks:
            if is_open(trying, seat, option):
                labels.append(board.label(scene_of(trying, seat, names), option))
                trying.choose(seat, option)
        return labels

    prompt = board.status(scene_of(match, seat, names))
    turns = state.game.turns(state_of(match), seat)
    when = f"Round {turns}, move {mistake.at}" if turns else f"Move {mistake.at}"
    return Lesson(mistake.at, when, prompt, worded(mistake.played), worded(mistake.better), mistake)
