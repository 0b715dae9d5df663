"""Withdrawing a choice: play its stretch again without it, and see that nothing else changes."""

from typing import Any

from parlour.kernel.errors import IllegalChoice
from parlour.kernel.narration import told
from parlour.kernel.records.positions import decoded
from parlour.kernel.runtime.engine import Engine
from parlour.kernel.runtime.history import OPENING, REDEAL, Step, Trail, steps_after
from parlour.kernel.runtime.run import fill_log


def without_last_choice(engine: Engine, seat: int) -> Engine:
    """A new engine in which the seat never made its last choice, or an `IllegalChoice` saying why not."""
    trail = engine.trails[seat]
    if engine.ask is None:
        raise IllegalChoice("The match is over.")
    if trail is None:
        raise IllegalChoice(
            f"Seat {seat} has nothing to take back: a choice is final once it has shown something new, "
            "used chance or bound another player."
        )
    fill_log(engine.game, engine.head)
    frame = decoded(engine.setup, trail.frame)
    steps = steps_after(frame.opening.before, engine.head)
    withdrawn = max(place for place, step in enumerate(steps) if step.seat == seat)
    start = max(place for place, step in enumerate(steps[:withdrawn]) if step.seat in (OPENING, REDEAL))
    again = Engine(engine.setup, frame, steps[start], [_older(each, steps) for each in engine.trails])
    again.imagined, again.seed = engine.imagined, engine.seed
    for step in steps[start + 1 : withdrawn]:
        again.redo(step)
    for step, events in _choices(steps[withdrawn:])[1:]:
        if _events_of_choosing(again, step) != events:
            raise IllegalChoice(
                f"Seat {seat} cannot take that back: a later move by seat {step.seat} rests on it."
            )
    return again


def _older(trail: Trail | None, steps: list[Step]) -> Trail | None:
    while trail is not None and trail.frame.opening in steps:
        trail = trail.older
    return trail


def _choices(steps: list[Step]) -> list[tuple[Step, list[dict[str, Any]]]]:
    """Each choice with all that followed from it, the openings of new stretches included."""
    choices: list[tuple[Step, list[dict[str, Any]]]] = []
    for step in steps:
        if step.seat >= 0:
            choices.append((step, []))
        choices[-1][1].extend(map(told, step.events))
    return choices


def _events_of_choosing(engine: Engine, step: Step) -> list[dict[str, Any]] | None:
    before = engine.head
    try:
        engine.redo(step)
    except IllegalChoice:
        return None
    return _choices(steps_after(before, engine.head))[0][1]
