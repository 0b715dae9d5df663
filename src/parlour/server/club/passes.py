"""A pass stands for a seat's token, and is good only with the cookie of a profile that holds the seat.

The server keeps no token, so a copy of the database gives nobody a seat. And replacing a profile's link takes
its seats from every device that the link signed in.
"""

import re

_PASS = re.compile(r"profile\.([0-9a-f]{64})")


def pass_for(key: str) -> str:
    return f"profile.{key}"


def key_in_pass(token: str) -> str | None:
    """`None` for an ordinary token, which has no full stop."""
    found = _PASS.fullmatch(token)
    return found[1] if found else None
