"""Asking a position, or a moment of a record, what wins."""

from collections.abc import Mapping

from parlour.bots import analysis
from parlour.bots.effort import effort_of
from parlour.bots.hindsight import Past
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.game import Json
from parlour.kernel.inspection import checked_seat, setup_of, waiting_seats
from parlour.kernel.match import Match, new
from parlour.kernel.narration import counted
from parlour.kernel.records import write
from parlour.lab.optimizing import in_per_cent
from parlour.lab.scheduler import Progress

FORMAT = "parlour-analysis"
VERSION = 1
SECONDS = 5.0


def analyze(
    source: Match | Json,
    *,
    at: int | None = None,
    seat: int | None = None,
    seconds: float | None = None,
    games: int | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> Json:
    """Rank a seat's options in a match, a position or a record, and look for a win that it can force.

    `at` opens a match or a record after that many choices. The `seat` is the one that is asked, unless it is
    given. The result is what `parlour analyze --json` prints.
    """
    effort = effort_of(seconds, games, SECONDS, in_per_cent(progress))
    match = _match_in(source, at, seat, seed)
    perspective = match.perspective(_asked(match, seat))
    found = analysis.analyze(perspective, effort, seed)
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": match.game,
        "seat": perspective.seat,
        "prompt": perspective.decision.prompt,
        **found.json(),
    }


def _match_in(source: Match | Json, at: int | None, seat: int | None, seed: int) -> Match:
    if isinstance(source, Match):
        return source if at is None else _moment(source.record(), at, seat)
    if not isinstance(source, Mapping):
        raise ParlourError(f"Analyse a match, a position or a record, not {quoted(source)}.")
    if source.get("format") == write.FORMAT:
        return _moment(source, at, seat)
    if at is not None:
        raise ParlourError("A position is one moment, so there is no choice to stop at. Leave out 'at'.")
    if not isinstance(source.get("game"), str):
        raise ParlourError("The position does not say which game it is of. Give it the key 'game'.")
    return new(source["game"], seed=seed, position=source)


def _moment(record: Json, at: int | None, seat: int | None) -> Match:
    from parlour.kernel.records.read import check_record, stored_setup

    record = check_record(record)
    past = Past(stored_setup(record), record["history"])
    if at is not None and not (isinstance(at, int) and 0 <= at <= len(past)):
        raise ParlourError(f"This match has {counted(len(past), 'choice')}, so 'at' cannot be {quoted(at)}.")
    match = past.after(len(past) if at is None else at)
    if not match.pending:
        raise ParlourError(f"This match is over. Give a moment with 'at', from 0 to {len(past) - 1}.")
    if seat is not None and at is not None and all(each.seat != seat for each in match.pending):
        seats = [entry["seat"] for entry in record["history"] if "option" in entry]
        if checked_seat(match, seat) in seats[at:]:
            raise ParlourError(
                f"Seat {seat} is not asked after {counted(at, 'choice')}. It is at {seats.index(seat, at)}."
            )
    return match


def _asked(match: Match, seat: int | None) -> int:
    if not match.pending:
        raise ParlourError(f"This match of {setup_of(match).game.title} is over, so nobody has options.")
    first = waiting_seats(match)[0]
    if seat is not None and all(each.seat != checked_seat(match, seat) for each in match.pending):
        raise ParlourError(f"Seat {seat} has no decision to make here. Seat {first} has.")
    return first if seat is None else seat
