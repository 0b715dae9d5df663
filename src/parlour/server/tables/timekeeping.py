"""Running a table's clocks."""

from collections.abc import Collection

from parlour.server.tables.seats import Seating, Turns


def run_clocks(
    turns: Turns, seating: Seating, waiting: Collection[int], chose: Collection[int], now: float
) -> None:
    """Stop and start the clocks for a change after which `waiting` are asked, and in which some seats chose.

    A move is all that a player chooses until the match turns to somebody else. Were each choice one, a
    clock would tell the others of private picks.
    """
    newly_asked = {*waiting} - {*turns.waiting}
    for seat, clock in enumerate(turns.clocks):
        occupant = seating.seats[seat]
        running = seat in waiting and occupant.person and not occupant.expected
        turned = seat not in waiting or bool({*newly_asked, *chose} - {seat}) or len(turns.clocks) == 1
        moved = seat in chose and turned and (seating.per_move or seating.increment > 0)
        if seat in chose:
            turns.earned.pop(seat, None)
        if clock.since is not None and (moved or not running):
            clock.left, clock.since = max(0, clock.left - (now - clock.since)), None
            if moved:
                earned = (seating.clock or 0) - clock.left if seating.per_move else seating.increment
                clock.left, turns.earned[seat] = clock.left + earned, earned
        if running and clock.since is None:
            clock.since = now


def refund(turns: Turns, seat: int) -> None:
    """A move that is taken back loses the time that it earned."""
    if seat in turns.earned:
        turns.clocks[seat].left -= turns.earned.pop(seat)
