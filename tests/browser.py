"""The board tests' helpers, and a seat at the real server."""

from parlour.testing.boards import DESKTOP, PHONE, LocalTable, Table, check_accessible
from parlour.testing.probes import NOTE_PRESSES

__all__ = ["DESKTOP", "NOTE_PRESSES", "PHONE", "LocalTable", "Table", "check_accessible", "sit"]


def sit(page, served, match, seat=0, bot="random"):
    """A seat at a new table of the real server, with a bot in each other seat."""
    others = {other: bot for other in range(match.players) if other != seat}
    page.goto(served.open(match, bots=others).link(seat))
    page.wait_for_selector(".board")
    return Table(page)
