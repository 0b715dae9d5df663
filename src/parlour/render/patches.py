# parlour: compiled
"""A drawing as its difference from the last one. `static/morph.js` puts it together again."""

from itertools import count
from typing import Any

Patch = list[str | int]
"""In order: a new line, or two numbers, which are where a run of old lines starts and how long it is."""


def patch(old: list[str], text: str) -> tuple[Patch, list[str]]:
    """The steps from some lines to those of a text, and its lines.

    It takes one pass, and finds lines that have moved. It need not be the shortest. A line that stands is
    neither cut from the text nor hashed again, since the old one takes its place.
    """
    places = dict(zip(old, count()))
    steps: Patch = []
    new: list[str] = []
    start = end = at = 0
    last, size = len(old), len(text)
    goes_on: Any = text.startswith
    while at <= size:
        if end < last:
            line = old[end]
            stop = at + len(line)
            if stop < size and text[stop] == "\n" and goes_on(line, at):
                new.append(line)
                at, end = stop + 1, end + 1
                continue
        stop = text.find("\n", at)
        line = text[at:] if stop < 0 else text[at:stop]
        at += len(line) + 1
        new.append(line)
        if end > start:
            steps.extend([start, end - start])
        if (found := places.get(line)) is None:
            steps.append(line)
            # Most often it stands in place of one old line.
            start = end = end + 1
        else:
            start, end = found, found + 1
    if end > start:
        steps.extend([start, end - start])
    return steps, new
