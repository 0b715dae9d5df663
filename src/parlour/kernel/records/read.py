"""Opening a record: what was stored is kept as it is, and only the last stretch is played again."""

import json
from collections.abc import Mapping, Sequence
from typing import Annotated, Self
from warnings import warn

from pydantic import Field, StrictInt, model_validator

from parlour.kernel.errors import IllegalChoice, ParlourError, RecordError, RulesChanged
from parlour.kernel.forms import Form, OverLimit, checked
from parlour.kernel.game import Json, Result, Setup
from parlour.kernel.records.positions import check_version, decoded, read_keyframe
from parlour.kernel.records.write import FORMAT, ROSTER_KEYS, VERSION, checksums
from parlour.kernel.registry import find_game
from parlour.kernel.roster import NO_OPPONENT, Cause, Departure, Roster
from parlour.kernel.runtime.engine import Engine
from parlour.kernel.runtime.history import OPENING, RESEED, Frame, Step, Trail, extended

_ENTRY_KEYS = ({"position", "events"}, {"seat", "option", "final", "events"}, {"random", "events"})


class _Event(Form):
    text: list[StrictInt | str]
    secret: list[StrictInt | str] = Field(default_factory=list)
    seat: StrictInt = 0
    heading: bool = False
    depth: StrictInt = Field(0, ge=0)
    note: str = ""


class _Entry(Form):
    position: Json | None = None
    seat: StrictInt = 0
    option: str = ""
    final: bool = False
    random: str = Field("", pattern="^0*[1-9a-f][0-9a-f]*$", min_length=32, max_length=32)
    events: list[_Event]

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.model_fields_set not in _ENTRY_KEYS or ("position" in self.model_fields_set) == (
            self.position is None
        ):
            raise ValueError("an entry is a position, a choice or a random generator.")
        return self


class _Result(Form):
    scores: list[StrictInt]
    winners: list[StrictInt]
    finished: bool
    reason: str


class _Departure(Form):
    seat: StrictInt
    cause: Cause
    at: StrictInt = Field(ge=0)


class _Record(Form):
    format: str
    version: int
    game: str
    players: StrictInt
    settings: Json
    seed: str | None
    names: list[Annotated[str, Field(min_length=1, max_length=100)]] = []
    left: list[_Departure] = []
    history: list[_Entry] = Field(min_length=1)
    result: _Result | None
    length: StrictInt
    checksums: dict[str, str]
    seats: list[str] = []
    """Who sat where, as a saved game notes it. It is no part of the match, and has no checksum."""

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if isinstance(self.settings.get("components"), str):
            raise ValueError("its components must be in the record itself, not in a folder.")
        if self.history[0].position is None:
            raise ValueError("its history does not start with a position.")
        events = [event for entry in self.history for event in entry.events]
        seats = {entry.seat for entry in self.history} | {event.seat for event in events}
        seats |= {part for event in events for part in event.text + event.secret if isinstance(part, int)}
        seats |= set(self.result.winners if self.result else ()) | {each.seat for each in self.left}
        if not all(0 <= seat < self.players for seat in seats):
            raise ValueError(f"it names a seat that a match of {self.players} players does not have.")
        if self.result and len(self.result.scores) != self.players:
            raise ValueError("its result does not have one score for each player.")
        return self

    @model_validator(mode="after")
    def _roster_fits(self) -> Self:
        if self.version == 1 and self.model_fields_set & set(ROSTER_KEYS):
            raise ValueError("version 1 has no names and no departures.")
        if self.names and len(self.names) != self.players:
            raise ValueError("it does not have one name for each player.")
        if len({each.seat for each in self.left}) < len(self.left):
            raise ValueError("a seat leaves twice.")
        return self


def check_record(record: object) -> Json:
    """A private copy of a record that is whole, unedited and of a known version."""
    if not isinstance(record, Mapping) or record.get("format") != FORMAT:
        raise RecordError(f"This is not a Parlour record, which is a JSON object whose format is {FORMAT!r}.")
    try:
        check_version(record.get("version"), VERSION, "The record")
        for key, field in _Record.model_fields.items():
            if field.is_required() and key not in record:
                raise ParlourError(f"The record is truncated or edited: it has no {key!r}.")
        own: Json = json.loads(json.dumps(dict(record)))
        history, length = own["history"], own["length"]
        if isinstance(history, list) and isinstance(length, int) and len(history) < length:
            raise ParlourError(
                f"The record is truncated: its history has {len(history)} of {length} entries."
            )
        stored = own["checksums"] if isinstance(own["checksums"], dict) else {}
        for part, digest in checksums(own).items():
            if stored.get(part) != digest:
                raise ParlourError(
                    f"The record has been edited or damaged: its {part} does not match its checksum. "
                    "To set up a match by hand, write a position."
                )
        checked(_Record, own, "The record")
    except ParlourError as error:
        raise RecordError(str(error)) from None
    except (TypeError, ValueError, RecursionError) as error:
        raise RecordError(f"The record is not plain JSON data: {error}.") from None
    return own


def check_sizes(record: Json, room: float) -> None:
    """Refuse a stranger's record with a position that is over `room` times what a person may write."""
    setup = stored_setup(record)
    for position in filter(None, (entry.get("position") for entry in record["history"])):
        try:
            read_keyframe(setup, position, room=room)
        except OverLimit as error:
            raise RecordError(f"The record is too large to play here. {error}") from None
        except ParlourError:
            # A record opens even if today's rules refuse one of its earlier positions.
            continue


def stored_setup(header: Json) -> Setup:
    return Setup(find_game(header["game"]), header["players"], header["settings"])


def stored_result(result: Json) -> Result:
    return Result(tuple(result["scores"]), tuple(result["winners"]), result["finished"], result["reason"])


def stored_roster(record: Json) -> Roster:
    return Roster(tuple(record.get("names", ())), tuple(Departure(**each) for each in record.get("left", ())))


def stored_steps(history: Sequence[Json]) -> list[Step]:
    steps: list[Step] = []
    for entry in history:
        seat = entry.get("seat", RESEED if "random" in entry else OPENING)
        words = entry["random"] if seat == RESEED else entry.get("option", "")
        step = Step(steps[-1] if steps else None, seat, words, None)
        step.position, step.stored, step.final = (
            entry.get("position"),
            entry["events"],
            entry.get("final", False),
        )
        steps.append(step)
    return steps


def resume(setup: Setup, steps: list[Step]) -> Engine:
    """The match after these stored steps. It stops, with a warning, before a choice that is now illegal."""
    last = max(place for place, step in enumerate(steps) if step.seat == OPENING)
    trails: list[Trail | None] = [None] * setup.players
    frame = Frame(None, steps[0])
    for step in steps[1 : last + 1]:
        if step.seat == OPENING:
            frame = Frame(None, step)
        elif step.seat == RESEED:
            trails = [None] * setup.players
        else:
            trails[step.seat] = extended(trails[step.seat], frame, step.final)
    engine = Engine(setup, decoded(setup, frame), frame.opening, trails)
    for step in steps[last + 1 :]:
        try:
            engine.redo(step)
        except IllegalChoice as error:
            message = f"The match stops before choice {step.choices}, which today's rules refuse: {error}"
            warn(message, RulesChanged, stacklevel=4)
            break
    return engine


def open_record(record: object) -> tuple[Engine, Roster]:
    own = check_record(record)
    engine = resume(stored_setup(own), stored_steps(own["history"]))
    engine.seed = own["seed"]
    roster = stored_roster(own).rewound(engine.head.choices)
    if roster.ends(engine.setup.game, engine.setup.players):
        engine.stop(NO_OPPONENT)
    if own["result"] is not None and engine.ask is None:
        engine.outcome = roster.unnamed(stored_result(own["result"]))
    return engine, roster
