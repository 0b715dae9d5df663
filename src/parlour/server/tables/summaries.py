"""How a table stands, read from its newest rows without loading its match."""

from parlour.server.errors import Damaged
from parlour.server.storage.store import TableSummary
from parlour.server.tables.seats import Seating, Turns, read_standing

_LAST_TIME = 2**35


def read_summary(summary: TableSummary) -> tuple[Seating, Turns]:
    """Raises `Damaged` for rows that cannot be read."""
    try:
        if not (0 <= summary.created < _LAST_TIME and 0 <= summary.at < _LAST_TIME):
            raise Damaged
        return read_standing(summary.room, summary.turns)
    except (ValueError, TypeError, LookupError) as error:
        raise Damaged from error
