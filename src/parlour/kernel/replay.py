"""Playing a record again, choice by choice."""

from collections.abc import Iterator

from parlour.kernel.errors import IllegalChoice, RecordError
from parlour.kernel.game import Json
from parlour.kernel.match import Match
from parlour.kernel.records.read import resume, stored_setup, stored_steps


def choices_of(record: Json) -> Iterator[tuple[Match, int, str]]:
    """Each choice of a checked record as the match before it, the seat and the option. The match moves on."""
    steps = stored_steps(record["history"])
    engine = resume(stored_setup(record), steps[:1])
    match = Match(engine)
    for step in steps:
        if step.position is None:
            if step.seat >= 0:
                yield match, step.seat, step.option
            try:
                engine.redo(step)
            except IllegalChoice as error:
                raise RecordError(f"Today's rules refuse choice {step.choices}: {error}") from None
