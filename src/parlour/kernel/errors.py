"""The mistakes that a caller can make. Each message is one sentence or two, fit to show to a person."""

from collections.abc import Iterable
from difflib import get_close_matches


class ParlourError(ValueError):
    """Bad input: a setting, a name, a file or a move."""


class IllegalChoice(ParlourError):
    """A move that the rules do not allow now. The match is unchanged."""


class RecordError(ParlourError):
    """A record that cannot be made or opened."""


class RulesChanged(UserWarning):
    """A stored choice is no longer legal, so the match resumes just before it."""


def quoted(value: object) -> str:
    """A caller's value for a message: on one line, and cut short."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def suggestion(wanted: object, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or all of them if they are few."""
    names = {name.casefold(): name for name in known}
    near = get_close_matches(str(wanted)[:80].casefold(), names, n=1)
    if near:
        return f" Did you mean {names[near[0]]!r}?"
    return f" Choose from: {', '.join(names.values())}." if 0 < len(names) <= 16 else ""
