"""One moment of a replay, as a worker draws it."""

from parlour.kernel.game import Json
from parlour.kernel.match import log_of
from parlour.render import draw, draw_log
from parlour.render.drawing import LOG_LINES
from parlour.server.tables.state import TableState


def drawn_moment(state: TableState, at: int, seat: int | None, before: int | None) -> Json:
    names, match = state.seating.names(), state.history.after(at)
    log = log_of(match, seat)[:before]
    first = max(0, len(log) - LOG_LINES)
    return {
        "stage": draw(match, seat, names, live=False),
        "log": draw_log(state.game, log[first:], names),
        "first": first,
        "last": len(state.history.choices()),
        "over": not match.pending,
    }
