"""Writing a match as a record, whole or entry by entry."""

import json
from dataclasses import asdict
from hashlib import sha256
from typing import Any

from parlour.kernel.errors import RecordError
from parlour.kernel.game import Json, Result
from parlour.kernel.narration import told
from parlour.kernel.records.positions import fill_positions
from parlour.kernel.roster import Roster
from parlour.kernel.runtime.engine import Engine
from parlour.kernel.runtime.history import OPENING, RESEED, Step, steps_after
from parlour.kernel.runtime.run import fill_log

FORMAT = "parlour-record"
VERSION = 2
"""The newest. A match with no names and no departures needs only version 1, which more releases open."""
ROSTER_KEYS = ("names", "left")
_DIGITS = 16


def require_past(engine: Engine) -> None:
    if engine.imagined:
        raise RecordError("A resampled match has no past, so it cannot be recorded or pickled.")


def record_header(engine: Engine) -> Json:
    """The part of a record that never changes."""
    return {"format": FORMAT, "version": 1, **engine.setup.describe(), "seed": engine.seed}


def outline_of(header: Json, roster: Roster, result: Result | None) -> Json:
    """A record that still lacks its history and its seal."""
    if roster.names or roster.left:
        left = [each._asdict() for each in roster.left]
        header = {**header, "version": 2, "names": roster.names, "left": left}
    return {**header, "history": [], "result": result and asdict(result)}


def record_of(engine: Engine, roster: Roster, result: Result | None) -> Json:
    require_past(engine)
    history = entries_of(engine, steps_after(None, engine.head))
    outline = outline_of(record_header(engine), roster, result)
    # Through JSON and back, so that the caller shares nothing with the match.
    record: Json = json.loads(json.dumps({**outline, "history": history}))
    _fit(record["history"], record["version"])
    return sealed(record)


def _fit(history: list[Json], version: int) -> None:
    """Version 1 has no place for how a log is laid out."""
    for entry in history if version == 1 else ():
        for event in entry["events"]:
            event.pop("depth", None)
            event.pop("note", None)


class RecordText:
    """The JSON of a record that is written again and again as it grows. Each entry is encoded only once."""

    def __init__(self) -> None:
        self._entries: list[str] = []
        self._digests = [sha256(b"[")]
        """The history's checksum under way, after each number of entries."""

    def keep(self, entries: int) -> None:
        """Forget the entries after so many, which have been taken back."""
        del self._entries[entries:], self._digests[entries + 1 :]

    def written(self, outline: Json, history: list[Json]) -> str:
        new = json.loads(json.dumps(history[len(self._entries) :]))
        _fit(new, outline["version"])
        for entry in new:
            self._digests.append(digest := self._digests[-1].copy())
            digest.update(f"{', ' if self._entries else ''}{json.dumps(entry, sort_keys=True)}".encode())
            self._entries.append(json.dumps(entry))
        (digest := self._digests[-1].copy()).update(b"]")
        rest: Json = sealed(json.loads(json.dumps(outline))) | {"length": len(history)}
        rest["checksums"]["history"] = digest.hexdigest()[:_DIGITS]
        del rest["history"]
        return f'{json.dumps(rest)[:-1]}, "history": [{", ".join(self._entries)}]}}'


def checksums(record: Json) -> dict[str, str]:
    """A digest of each part. They ignore layout and key order, and guard against accident, not forgery."""
    parts = {
        "set-up": [record[key] for key in ("game", "players", "settings", "seed")],
        "history": record["history"],
        "result": record["result"],
    }
    if record["version"] > 1:
        parts["roster"] = [record.get(key) for key in ROSTER_KEYS]
    return {
        name: sha256(json.dumps(part, sort_keys=True).encode()).hexdigest()[:_DIGITS]
        for name, part in parts.items()
    }


def sealed(record: Json) -> Json:
    return {**record, "length": len(record["history"]), "checksums": checksums(record)}


def entries_of(engine: Engine, steps: list[Step]) -> list[Json]:
    fill_log(engine.game, engine.head)
    fill_positions(engine, steps)
    return [_entry(step) for step in steps]


def _entry(step: Step) -> Json:
    events: list[Any] = [told(event) for event in step.events]
    if step.seat == OPENING:
        return {"position": step.position, "events": events}
    if step.seat == RESEED:
        return {"random": step.option, "events": events}
    return {"seat": step.seat, "option": step.option, "final": step.final, "events": events}
