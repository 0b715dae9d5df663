"""Every table in a database, as its host may see them: who plays and how it ended, but nothing of a match."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field

from parlour.kernel.errors import ParlourError
from parlour.server.storage.store import Store, TableSummary
from parlour.server.tables.seats import Seating, Turns
from parlour.server.tables.state import TableState
from parlour.server.tables.summaries import read_summary
from parlour.server.tables.upgrade import is_outdated

Status = Literal["waiting", "playing", "paused", "finished", "abandoned", "damaged"]
OVER: tuple[Status, ...] = ("finished", "abandoned")


class ListedPlayer(BaseModel):
    name: str
    kind: Literal["person", "bot", "open"] = Field(description="A person stays one while a bot stands in.")
    out: str | None
    score: int | None = Field(description="Null until the table is over.")
    won: bool


class ListedTable(BaseModel):
    id: str
    game: str
    status: Status
    created: datetime | None = None
    changed: datetime | None = None
    players: list[ListedPlayer] = []

    def mentions(self, text: str) -> bool:
        words = (self.id, self.game, self.game.replace("-", " "), *(each.name for each in self.players))
        return any(text.strip().casefold() in word.casefold() for word in words)


def listed_tables(store: Store) -> Iterator[ListedTable]:
    """The newest first. It blocks."""
    for summary in store.every_summary():
        try:
            seating, turns = read_summary(summary)
        except ParlourError:
            yield ListedTable(id=summary.id, game=str(summary.game), status="damaged")
            continue
        if is_outdated(seating):
            with suppress(ParlourError):
                state = TableState.stored(
                    summary.id, store.header(summary.id) or "", store.changes(summary.id)
                )
                seating, turns = state.seating, state.turns
        yield _listed(summary, seating, turns)


def _listed(summary: TableSummary, seating: Seating, turns: Turns) -> ListedTable:
    result = turns.result
    players = [
        ListedPlayer(
            name=name,
            kind="open" if seat.open else "person" if seat.key else "bot",
            out=seat.out,
            score=result["scores"][number] if result else None,
            won=result is not None and number in result["winners"],
        )
        for number, (name, seat) in enumerate(zip(seating.names(), seating.seats, strict=True))
    ]
    going: Status = "paused" if seating.paused else "playing" if seating.started else "waiting"
    return ListedTable(
        id=summary.id,
        game=summary.game,
        status="abandoned" if seating.abandoned else "finished" if result else going,
        created=datetime.fromtimestamp(int(summary.created), UTC),
        changed=datetime.fromtimestamp(int(summary.at), UTC),
        players=players,
    )
