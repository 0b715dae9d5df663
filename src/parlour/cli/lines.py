"""Plain lines for the terminal. Names and files are users' text, and must never steer it."""

import re
import sys

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """The text with a visible mark for each control character but the line break."""
    return _CONTROL.sub("\ufffd", text)


def complain(message: str) -> None:
    """One line on stderr."""
    print(f"parlour: {harmless(' '.join(message.split()))}", file=sys.stderr)
