"""Having a worker look at a whole table, which costs in proportion to its match."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from pydantic_core import to_json

from parlour.server.storage.store import Store
from parlour.server.tables.state import TableState
from parlour.server.workers.games import GameName
from parlour.server.workers.inside import fetch
from parlour.server.workers.job import Job
from parlour.server.workers.pool import Pool

T = TypeVar("T")

ERRAND_SECONDS = 120


def errand(
    pool: Pool,
    store: Store,
    state: TableState,
    work: Callable[..., T],
    *arguments: object,
    seconds: float = ERRAND_SECONDS,
) -> Job[T]:
    """Call `work` with a copy of the table as it stands, and the arguments. It must not alter the copy."""
    table, number = state.id, state.number
    supplies = {
        "header": lambda: store.header(table),
        "changes": lambda: [change for change in store.changes(table) if change.number <= number],
    }
    call = GameName.of(state.game), table, number, work, arguments
    return pool.submit(_run, *call, seconds=seconds, home=table, supplies=supplies)


def record_text(state: TableState) -> bytes:
    return to_json(state.match.record())


def _run(game: GameName, table: str, number: int, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    game.find()
    return work(_copy(table, number), *arguments)


@lru_cache(maxsize=4)
def _copy(table: str, number: int) -> TableState:
    return TableState.stored(table, fetch("header"), fetch("changes"))
