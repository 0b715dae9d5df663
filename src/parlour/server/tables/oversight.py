"""What the server's host can do to any table. The table's log tells of each."""

from parlour.kernel.inspection import checked_seat
from parlour.server.errors import NotNow
from parlour.server.tables.seats import key_of, new_token
from parlour.server.tables.state import TableState


def end(state: TableState) -> None:
    if state.over:
        raise NotNow("The match is over.")
    state.edit().started = True
    state.abandon("The server's host ended the match.")


def restore_link(seat: int | None, state: TableState) -> str:
    """A token for all that a lost one held: a seat, or with `None` the table's host. The lost one is void."""
    lost = state.seating.host if seat is None else state.seating.seats[checked_seat(state.match, seat)].key
    if lost is None:
        raise NotNow("Nobody holds that seat.")
    token, seating = new_token(), state.edit()
    held = seating.held_by(lost)
    for number in held:
        seating.seats[number].key = key_of(token)
        # Whoever has the link can look at the hand, so it is never made in silence.
        state.note("The server's host made a new link for the seat of ", number, ".")
    if seating.hosted_by(lost):
        seating.host = key_of(token)
        if not held:
            state.note("The server's host made a new link for the host of this table.")
    return token
