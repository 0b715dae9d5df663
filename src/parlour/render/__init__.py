"""From a seat's view to HTML and SVG."""

import json
from html import escape

from parlour.kernel.match import Match


def draw(match: Match, seat: int | None) -> str:
    """The board as one seat, or a spectator, sees it."""
    return f"<pre>{escape(json.dumps(match.view(seat), indent=1))}</pre>"
