"""What the host of a match may do that its players may not: store it as it goes, resume it, overrule it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from parlour.kernel.game import Json, Result, Setup
from parlour.kernel.match import Match, Perspective, engine_of
from parlour.kernel.records.read import resume, stored_steps
from parlour.kernel.records.write import entries_of, record_header, require_past
from parlour.kernel.rng import Rng
from parlour.kernel.roster import Roster
from parlour.kernel.runtime.history import OPENING, RESEED, Step, steps_after


def header_of(match: Match) -> Json:
    """The part of its record that never changes: the format, the set-up and the seed."""
    return record_header(engine_of(match))


def resumed(setup: Setup, history: Sequence[Json]) -> Match:
    """The match after these entries of a record's history, of which the first is a position."""
    return Match(resume(setup, stored_steps(history)))


def perspective_on(match: Match, seat: int, kind: type[Perspective]) -> Perspective:
    """A perspective of a subclass, for a match that was resumed without all of its past."""
    return kind(engine_of(match), seat)


def reseed(match: Match, rng: Rng) -> None:
    """Draw all chance from here on from another generator. Nothing earlier can be taken back."""
    engine_of(match).reseed(rng)


def forget_seed(match: Match) -> None:
    """Leave the seed out of its record."""
    engine_of(match).seed = None


def with_roster(match: Match, roster: Roster) -> Match:
    """A fork with these names and departures. Whoever had left must stay out."""
    engine = engine_of(match)
    return Match(engine.fork(), roster.rewound(engine.head.choices))


def result_to_store(match: Match) -> Result | None:
    """The result for `set_result` to restore. It names nobody, since a player may yet take another name."""
    result, played = match.result, engine_of(match).result()
    return result and played and replace(result, reason=played.reason)


def set_result(match: Match, result: Result | None) -> None:
    """Give a finished match another result than today's rules would. Departures still count."""
    engine_of(match).outcome = result


def taken_back(match: Match, seat: int, automatic: Callable[[Match], str | None]) -> Match:
    """A fork without the seat's last choice of its own, or an `IllegalChoice`.

    Answers that were given for the seat go back too, or they would just be given again.
    """
    match = match.fork()
    match.take_back(seat)
    while automatic(match) is not None:
        match.take_back(seat)
    return match


class Journal:
    """Follows a match for a store that only appends."""

    def __init__(self, written: Step | None = None) -> None:
        self._steps = steps_after(None, written)
        self._places = {step: place for place, step in enumerate(self._steps, 1)}

    def follow(self, setup: Setup, kept: int, entries: Sequence[Json], seed: str | None) -> Match:
        """The match that stored entries lead to, which come after the first `kept` that the journal knows."""
        while len(self._steps) > kept:
            del self._places[self._steps.pop()]
        steps = stored_steps(entries)
        if steps and kept:
            steps[0].before = self._steps[-1]
            for step in steps:
                step.choices += self._steps[-1].choices
        self._places.update((step, place) for place, step in enumerate(steps, kept + 1))
        self._steps += steps
        match = self.before(setup, len(self._steps))
        engine_of(match).seed = seed
        return match

    def before(self, setup: Setup, place: int) -> Match:
        """The match before an entry. It goes back only as far as somebody could take a choice back."""
        steps, start, unbound = self._steps, place - 1, set(range(setup.players))
        while start and (unbound or steps[start].seat != OPENING):
            if steps[start].seat == RESEED:
                unbound.clear()
            elif steps[start].final:
                unbound.discard(steps[start].seat)
            start -= 1
        return Match(resume(setup, steps[start:place]))

    def copy(self) -> "Journal":
        twin = Journal()
        twin._steps, twin._places = self._steps.copy(), self._places.copy()
        return twin

    def catch_up(self, match: Match) -> list[Json]:
        """The entries that are new since the last call. After a take-back the first is `{"keep": n}`."""
        engine = engine_of(match)
        require_past(engine)
        shared: Step | None = engine.head
        while shared is not None and shared not in self._places:
            shared = shared.before
        keep = 0 if shared is None else self._places[shared]
        entries: list[Json] = [{"keep": keep}] if keep < len(self._steps) else []
        while len(self._steps) > keep:
            del self._places[self._steps.pop()]
        steps = steps_after(shared, engine.head)
        self._places.update((step, place) for place, step in enumerate(steps, keep + 1))
        self._steps += steps
        return entries + entries_of(engine, steps)
