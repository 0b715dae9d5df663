"""Putting a message into JSON. A program is sent a whole log, which is worded off the event loop if long."""

import asyncio
from typing import NamedTuple

from pydantic_core import to_json

from parlour.kernel.game import Json
from parlour.kernel.narration import Sentence

_LONG = 1000


class Wording(NamedTuple):
    """A message's `log`, before it is put into words. Nobody else may hold the list."""

    sentences: list[Sentence]
    names: list[str]


async def encoded(message: Json) -> bytes:
    log = message.get("log")
    if not isinstance(log, Wording):
        return to_json(message)

    def worded() -> bytes:
        return to_json({**message, "log": [sentence.text(log.names) for sentence in log.sentences]})

    return await asyncio.to_thread(worded) if len(log.sentences) > _LONG else worded()
