"""Records as arrays to learn from, a few at a time."""

from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from parlour.envs.codec import Codec, Observation, codec_of, outcome
from parlour.kernel.errors import ParlourError, RecordError, quoted
from parlour.kernel.files import read_json
from parlour.kernel.game import Json
from parlour.kernel.match import Match
from parlour.kernel.records.read import check_record, stored_result
from parlour.kernel.replay import choices_of

Record: TypeAlias = str | PathLike[str] | Mapping[str, Any] | Match
Records: TypeAlias = Record | Iterable[Record]


class Examples(NamedTuple):
    """A row for each choice among several options, as its seat met it."""

    observations: Observation
    masks: NDArray[np.bool_]
    actions: NDArray[np.int64]
    outcomes: NDArray[np.float32]
    """That seat's reward at the end, as with `reward="win"`; 0 if the match is not over."""


def examples_of(records: Records, size: int, bot: str | None, version: int | None) -> Iterator[Examples]:
    first: Codec | None = None
    chunk, filled, found = None, 0, False
    for name, record in _opened(records):
        try:
            for codec, *example in _examples(check_record(record), bot, version):
                if first is None:
                    first, version = codec, codec.encoding.version
                if not first.fits(codec):
                    raise RecordError(
                        "Its game, players or components are not those of the records before it, "
                        "so its arrays would have other columns."
                    )
                chunk, found = chunk or _empty(size, codec), True
                chunk.observations[filled], chunk.masks[filled] = example[:2]
                chunk.actions[filled], chunk.outcomes[filled] = example[2:]
                filled += 1
                if filled == size:
                    yield chunk
                    chunk, filled = None, 0
        except ParlourError as error:
            raise RecordError(f"{name}: {error}") from None
    if chunk:
        yield Examples._make(part[:filled] for part in chunk)
    if bot is not None and not found:
        raise RecordError(f"No record names {quoted(bot)} in a seat that made a choice.")


def _empty(size: int, codec: Codec) -> Examples:
    observations, masks = (
        np.empty((size, codec.encoding.size), np.float32),
        np.empty((size, len(codec.words)), bool),
    )
    return Examples(observations, masks, np.empty(size, np.int64), np.empty(size, np.float32))


def _opened(records: Records) -> Iterator[tuple[str, Any]]:
    """Each record, unchecked, with what to call it in an error."""
    if isinstance(records, str | PathLike | Mapping | Match) or not isinstance(records, Iterable):
        records = [records]
    for number, record in enumerate(records, 1):
        if not isinstance(record, str | PathLike):
            yield f"Record {number}", record.record() if isinstance(record, Match) else record
            continue
        path = Path(record).expanduser()
        names = sorted(file.name for file in path.iterdir() if _is_record(file)) if path.is_dir() else [""]
        if not names:
            raise RecordError(f"{path} holds no records. 'parlour simulate --save' writes them.")
        for name in names:
            yield str(path / name), read_json(path / name)


def _is_record(file: Path) -> bool:
    return file.suffix.casefold() == ".json" and not file.name.startswith(".")


def _examples(record: Json, bot: str | None, version: int | None) -> Iterator[tuple[Any, ...]]:
    players, result = record["players"], record["result"]
    outcomes = outcome(stored_result(result)) if result else [0.0] * players
    named = [seat for seat, name in enumerate(record.get("seats") or record.get("names", ())) if name == bot]
    codec = None
    for match, seat, option in choices_of(record):
        codec = codec or codec_of(match, version)
        decision = next((each for each in match.pending if each.seat == seat), None)
        # A private pick stands in a record even if another seat's take-back has closed it since.
        is_choice = decision is not None and option in decision.options and len(decision.options) > 1
        if decision and is_choice and (bot is None or seat in named):
            mask = codec.mask(codec.numbered(seat, decision.options))
            yield codec, codec.observe(match, seat), mask, codec.action(decision, option), outcomes[seat]
