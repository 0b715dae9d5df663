"""Reading text and JSON files as people really save them."""

import re
from collections.abc import Callable, Mapping
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any

from parlour.kernel.errors import ParlourError

LARGEST_JSON = 64 * 2**20
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251", "utf_16_le", "utf_16_be"]
_PLAIN = re.compile(rb"[ -~\t\n]+")
# A saved match may name a seat with a byte that its terminal could not decode, written as half a character.
_STRAY_BYTE = re.compile(r"(?<!\\ud[89ab]..)(?<!\\)\\udc[89a-f][0-9a-f]")
_JSON_FAULTS = {
    "EOF": "is truncated",
    "recursion": "is nested too deeply",
    "number out of range": "holds a number that is too long",
}


def read_bytes(path: str | PathLike[str], limit: int) -> bytes:
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ParlourError(f"Cannot read {path}: {(error.strerror or str(error)).lower()}.") from None
    check_size(len(data), limit, str(path))
    return data


def check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        amount = f"{limit >> 20} MB" if limit >= 2**20 else f"{limit >> 10} KB"
        raise ParlourError(f"{name} is larger than the limit of {amount}.")


def decode(data: bytes, name: str = "The file") -> str:
    """Text without a byte order mark, and with plain line ends."""
    if _PLAIN.fullmatch(data):
        return data.decode()
    from charset_normalizer import from_bytes

    # Our files are terse and full of signs, so judge them whole, and give up only on what is no text at all.
    readings = from_bytes(
        data, steps=1, chunk_size=2**18, threshold=3, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    if not readings:
        raise ParlourError(
            f"{name} is not text in UTF-8, UTF-16, Windows-1252 or Windows-1251. "
            "Save it as UTF-8 text, or a spreadsheet as CSV UTF-8."
        )
    # `best()` also weighs the language, which a list of names lacks: it reads a lone `à` as Cyrillic.
    text = str(min(readings, key=lambda r: (r.encoding != "utf_8", r.chaos, _ENCODINGS.index(r.encoding))))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str | PathLike[str], limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def unzipped(
    data: bytes, name: str, wanted: Callable[[list[str]], Mapping[str, int]], limit: int
) -> dict[str, bytes]:
    """Those members of a zip file that `wanted` picks, each with a limit. `limit` is for all together."""
    # Slow to import, and seldom needed.
    import zipfile
    import zlib

    members, size = {}, 0
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            for member, largest in wanted(archive.namelist()).items():
                # Reading the other methods cannot be stopped at a limit.
                if archive.getinfo(member).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise NotImplementedError
                with archive.open(member) as file:
                    members[member] = file.read(min(largest, limit - size) + 1)
                size += len(members[member])
                check_size(size, limit, f"Unpacked, {name}")
                check_size(len(members[member]), largest, member)
    except ParlourError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise ParlourError(f"{name} is damaged, locked or no plain zip file. Use the files in it.") from None
    return members


def parse_json(text: str | bytes, name: str) -> Any:
    """JSON that is safe to pass on: not deeply nested, and without NaN or half characters."""
    from pydantic_core import from_json

    if not text.strip():
        raise ParlourError(f"{name} is empty.")
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        faults = (fault for start, fault in _JSON_FAULTS.items() if str(error).startswith(start))
        raise ParlourError(f"{name} {next(faults, 'is not JSON')}: {error}.") from None


def read_json(path: str | PathLike[str]) -> Any:
    return parse_json(_STRAY_BYTE.sub("\ufffd", read_text(path, LARGEST_JSON)), str(path))
