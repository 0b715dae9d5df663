"""From what a client asks for to a match and its seating. Nothing here lets it name a file or pick a seed."""

from collections.abc import Mapping, Sequence
from secrets import randbits
from typing import Any

from parlour.components.setting import Components
from parlour.kernel.errors import ParlourError, RecordError
from parlour.kernel.game import Game, Json, Setup
from parlour.kernel.hosting import forget_seed, with_roster
from parlour.kernel.inspection import history_length
from parlour.kernel.match import Match, load, roster_of, start
from parlour.kernel.records.read import check_record, check_sizes
from parlour.kernel.registry import find_game
from parlour.kernel.roster import Roster
from parlour.server import limits
from parlour.server.errors import Forbidden, Missing, NotNow
from parlour.server.tables.history import draw_afresh
from parlour.server.tables.opponents import Opponent
from parlour.server.tables.registry import TableRegistry
from parlour.server.tables.seat_commands import seat_bot, start_if_complete
from parlour.server.tables.seats import Seat, Seating
from parlour.server.tables.state import TableState


def game_named(name: str) -> Game[Any]:
    try:
        return find_game(name)
    except ParlourError as error:
        raise Missing(str(error)) from None


def new_match(game: Game[Any], players: object, settings: Mapping[str, Any]) -> Match:
    refuse_paths(game, settings)
    return start(Setup(game, players, settings), randbits(128))


def uploaded_match(record: object) -> Match:
    """The match of a record, with new chance ahead of it."""
    own = check_record(record)
    refuse_paths(find_game(own["game"]), own["settings"])
    try:
        check_sizes(own, limits.RECORD_ROOM)
        match = load(own)
        for seat in (*range(match.players), None):
            match.view(seat)
    except ParlourError:
        raise
    except Exception as error:
        # Checksums can be forged, and the rules never expected such a position.
        raise RecordError("The record holds a position that the rules cannot play.") from error
    roster = roster_of(match)
    names = roster.names or _people_in(own)
    return continued(match, names) if match.pending else with_roster(match, roster._replace(names=names))


def _people_in(record: Json) -> tuple[str, ...]:
    """The names in a file that `parlour play` saved, where a person is `human:NAME`."""
    seats = [each.partition(":") for each in record.get("seats", ())]
    names = tuple(name if kind.casefold() == "human" else "" for kind, _, name in seats)
    return names if len(names) == record["players"] else ()


def continued(match: Match, names: tuple[str, ...] = ()) -> Match:
    """A match under way, for a new table: every seat is in, and chance is drawn afresh."""
    match = with_roster(match, Roster(names))
    forget_seed(match)
    draw_afresh(match)
    return match


def refuse_paths(game: Game[Any], settings: Mapping[str, Any]) -> None:
    folders = {setting.name for setting in game.settings if isinstance(setting, Components)}
    for name, value in settings.items():
        texts = isinstance(value, Mapping) and all(isinstance(text, str) for text in value.values())
        if name.replace("-", "_") in folders and not (value is None or texts):
            raise ParlourError(f"The setting {name} must map each file's name to its text.")


def seating_for(occupants: Sequence[Seat | Opponent], host: str, **terms: Any) -> Seating:
    """People and bots in this order. Unless the terms say otherwise, a full table starts."""
    seating = Seating(seats=[Seat() for _ in occupants], host=host, **terms)
    for number, occupant in enumerate(occupants):
        if isinstance(occupant, Opponent):
            seat_bot(seating, number, occupant)
        else:
            seating.seats[number] = occupant.model_copy(update={"name": seating.unused(occupant.name)})
    seating.started = terms.get("started", not any(seat.open for seat in seating.seats))
    return seating


def from_a_record(match: Match) -> dict[str, Any]:
    """The terms of a table that takes over a match."""
    return {"inherited": history_length(match), "afresh": bool(match.pending)}


def require_over(state: TableState) -> None:
    if not state.over:
        raise Forbidden("A match is kept secret until it is over.")


async def rematch(registry: TableRegistry, table: str, key: str | None, client: str) -> str:
    """The table at which the same players go again, with the same tokens and the next one starting."""

    def plan(state: TableState) -> tuple[Setup, Seating]:
        if not (state.seating.held_by(key) or state.seating.hosted_by(key)):
            raise Forbidden("Only a player can ask for a rematch.")
        if not state.over:
            raise NotNow("The match is not over.")
        return state.history.setup, state.seating.model_copy(deep=True)

    def link(state: TableState) -> str:
        if state.seating.rematch is None:
            state.edit().rematch = made
        return state.seating.rematch or made

    found = await registry.table(table)
    setup, old = await found.read(plan, newest=True)
    if old.rematch:
        return old.rematch
    seating = seated_again(old, key, rated=old.rated)
    seating.seats.append(seating.seats.pop(0))
    made = await registry.create(start(setup, randbits(128)), seating, client)
    return await found.change(link)


def seated_again(old: Seating, asker: str | None, **terms: Any) -> Seating:
    """The same players at a new table, which starts once they have come."""
    seats = [_seated_again(seat, asker, timed=old.clock is not None) for seat in old.seats]
    seating = Seating(seats=seats, host=old.host, pace=old.pace, **old.time_control.terms(), **terms)
    # Programs that play with a clock say themselves when they are ready.
    seating.starts_itself = old.clock is None or any(seat.assisted for seat in seats)
    start_if_complete(seating)
    return seating


def _seated_again(seat: Seat, asker: str | None, timed: bool) -> Seat:
    """A person is waited for, and so is a program whose clock would run."""
    if seat.open:
        return Seat()
    again = seat.model_copy(update={"out": None, "out_at": None, "out_order": None})
    if seat.key and not (seat.bot and seat.expected):
        again.bot, again.strategy = None, None
        again.expected = seat.key != asker and (seat.assisted or timed)
    return again
