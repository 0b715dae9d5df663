"""The reviews of finished matches: one is worked out at a time, and the latest are kept."""

from time import monotonic
from typing import NamedTuple

from parlour.bots.review import Effort
from parlour.kernel.game import Json
from parlour.server import limits
from parlour.server.coaching.review_text import Lesson, ReviewText, review_text
from parlour.server.storage.store import Store
from parlour.server.tables.errands import ERRAND_SECONDS, errand
from parlour.server.tables.state import TableState
from parlour.server.workers.inside import report
from parlour.server.workers.job import Job
from parlour.server.workers.pool import Pool

_REPORT_SECONDS = 0.2


class _Review(NamedTuple):
    client: str
    job: Job[ReviewText]


class Reviews:
    def __init__(self, pool: Pool, store: Store) -> None:
        self._pool = pool
        self._store = store
        self._reviews: dict[object, _Review] = {}

    def progress(self, state: TableState, seat: int, client: str) -> Json:
        """The review's `parts` as HTML, or its `progress`, which is null while it waits for its turn."""
        name = _name(state, seat)
        review = self._reviews.pop(name, None) or self._begun(state, seat, client)
        if review is None:
            return {"progress": None}
        job = review.job
        # One that failed is not put back, so that it is tried again.
        parts = job.future.result().parts if job.future.done() else None
        # Put back last, so that the first is the one least lately wanted.
        self._reviews[name] = review
        return {"parts": parts} if parts else {"progress": None if job.queued else job.progress or 0}

    def lessons(self, state: TableState) -> list[tuple[int, Lesson]]:
        """Each seat's costly moves, as far as its review is at hand."""
        reviews = {seat: self._reviews.get(_name(state, seat)) for seat in range(len(state.seating.seats))}
        return [
            (seat, lesson)
            for seat, review in reviews.items()
            if review and review.job.future.done() and not review.job.future.exception()
            for lesson in review.job.future.result().lessons
        ]

    def _begun(self, state: TableState, seat: int, client: str) -> _Review | None:
        """A client has one place in the queue, so that nobody can keep the others waiting."""
        queued = [each.client for each in self._reviews.values() if not each.job.future.done()]
        if client in queued or len(queued) >= limits.REVIEWS_OPEN:
            return None
        if len(self._reviews) >= limits.REVIEWS_KEPT:
            del self._reviews[next(name for name, each in self._reviews.items() if each.job.future.done())]
        effort, seconds = (
            (limits.REVIEW_SECONDS, limits.REVIEW_PLAYOUTS),
            limits.REVIEW_SECONDS + ERRAND_SECONDS,
        )
        return _Review(
            client, errand(self._pool, self._store, state, _review, seat, *effort, seconds=seconds)
        )


class _ReportedEffort(Effort):
    _reported = 0.0

    def spent(self) -> float:
        spent = super().spent()
        if monotonic() > self._reported + _REPORT_SECONDS:
            self._reported = monotonic()
            report(spent)
        return spent


def _review(state: TableState, seat: int, seconds: float, playouts: int) -> ReviewText:
    return review_text(state, seat, _ReportedEffort(seconds, playouts))


def _name(state: TableState, seat: int) -> object:
    """The names are part of it, since a review is kept in words and a player may yet take another."""
    return state.id, seat, *state.seating.names()
