"""Reading text and JSON files as people really save them."""

import codecs
import json
import re
from collections.abc import Callable, Mapping
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any

from parlour.kernel.errors import ParlourError

LARGEST_JSON = 64 * 2**20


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


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, without a byte order mark and with plain line ends."""
    head = data[:200]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    elif data.startswith(codecs.BOM_UTF8):
        text = data.decode("utf-8", errors="replace")
    elif 10 * head.count(0) > len(head):
        # UTF-16 is full of zero bytes. A stray one or two do not make it so.
        little = head[1::2].count(0) >= head[::2].count(0)
        text = data.decode("utf-16-le" if little else "utf-16-be", errors="replace")
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str | PathLike[str], limit: int) -> str:
    return decode(read_bytes(path, limit))


def unzipped(
    data: bytes, name: str, wanted: Callable[[list[str]], Mapping[str, str]], limit: int
) -> dict[str, str]:
    """The text of those members of a zip file that `wanted` picks, under the keys that it gives them."""
    # Slow to import, and seldom needed.
    import zipfile
    import zlib

    texts = {}
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            for key, member in wanted(archive.namelist()).items():
                # Reading the other methods cannot be stopped at a limit.
                if archive.getinfo(member).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise NotImplementedError
                with archive.open(member) as file:
                    content = file.read(limit + 1)
                check_size(len(content), limit, member)
                texts[key] = decode(content)
    except ParlourError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise ParlourError(f"{name} is damaged, locked or no plain zip file. Use the files in it.") from None
    return texts


def parse_json(text: str, name: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.strip():
            raise ParlourError(f"{name} is empty.") from None
        # The parser stops at the end, or at the start of a string or a word that the end cuts short.
        rest = text[error.pos :].strip()
        if text.lstrip().startswith("{") and (
            error.msg.startswith("Unterminated") or re.fullmatch(r"[\w\\.-]*", rest)
        ):
            raise ParlourError(f"{name} is truncated: its JSON stops short at line {error.lineno}.") from None
        raise ParlourError(f"{name} is not JSON: {error.msg.lower()} at line {error.lineno}.") from None
    except RecursionError:
        raise ParlourError(f"{name} is nested too deeply.") from None
    except ValueError:
        raise ParlourError(f"{name} holds a number that is too long.") from None


def read_json(path: str | PathLike[str]) -> Any:
    return parse_json(read_text(path, LARGEST_JSON), str(path))
