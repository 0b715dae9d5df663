"""Accounting for the tables in the queue: their holders, listings, results, ratings and events."""

from sqlalchemy import Connection

from parlour.server.club.events.records import note_result
from parlour.server.club.overview import Overview, Overviews, players_of
from parlour.server.club.placing import Placing, placing_of
from parlour.server.club.rating import NEWCOMER, rated
from parlour.server.club.terms import why_uncounted
from parlour.server.storage import club_profiles, club_queue, club_ratings, club_tables
from parlour.server.storage.club_ratings import RatingChange
from parlour.server.storage.club_tables import SeatResult
from parlour.server.tables.registry import TableRegistry
from parlour.server.tables.upgrade import is_outdated

# Small, since on SQLite every table's next move waits for the transaction.
_BATCH = 25


def index_some(connection: Connection, registry: TableRegistry) -> None:
    """Doing a table again changes nothing, and it leaves the queue in the commit that accounts for it."""
    entries = club_queue.oldest(connection, _BATCH)
    club_queue.remove(connection, list(entries))
    tables = Overviews(registry.store, entries.values())
    holders = club_profiles.holders(connection, tables.table_keys())
    still_open = {id: table.created for id, table in tables.items() if _is_open(table)}
    club_tables.set_open(connection, list(tables), still_open)
    held_before = club_tables.held_among(connection, list(tables))
    for table in sorted(tables.values(), key=lambda each: each.at):
        keys, over = table.table_keys(), table.turns.result is not None
        own = [(key, profile) for key, profile in holders if key in keys]
        if own or table.id in held_before:
            newly_held = club_tables.set_holders(connection, table.id, own, over, table.at)
            if newly_held and table.seating.rematch:
                club_queue.enqueue(connection, [table.seating.rematch])
        if over and (own or table.seating.rated or table.seating.event):
            _account_for_the_result(connection, registry, table, own)


def _is_open(table: Overview) -> bool:
    seating = table.seating
    waiting = not (seating.started or table.turns.result)
    return seating.listed and waiting and any(seat.open for seat in seating.seats)


def _account_for_the_result(
    connection: Connection, registry: TableRegistry, table: Overview, holders: list[tuple[str, str]]
) -> None:
    seating, result = table.seating, table.turns.result or {}
    placing = (
        placing_of(table.game, result, seating.roster()) if result["winners"] or result["finished"] else None
    )
    if seating.event:
        note_result(connection, seating.event, table.id, placing and placing.places, result["scores"])
    # An outdated table comes through the queue again when it has been opened, and so upgraded.
    if placing is None or seating.shows_a_record or is_outdated(seating):
        return
    players = players_of(seating, holders)
    seats = [
        SeatResult(seat, player, placing.side_of(seat), placing.places[seat], placing.outcome(seat))
        for seat, player in enumerate(players.seats)
    ]
    club_tables.set_results(connection, table.id, table.game.id, seats)
    if seating.rated and not why_uncounted(table, players, registry.opponents.offered(table.game).values()):
        _rate(connection, table, placing, players.seats)


def _rate(connection: Connection, table: Overview, placing: Placing, players: list[str | None]) -> None:
    if club_ratings.at_tables(connection, [table.id]):
        return
    old = club_ratings.in_game(connection, table.game.id, [each for each in players if each])
    new = rated(placing, players, old)
    changes = [
        RatingChange(
            table.id,
            seat,
            player,
            table.game.id,
            table.at,
            *(each.get(player or "", NEWCOMER).mu for each in (old, new)),
        )
        for seat, player in enumerate(players)
    ]
    club_ratings.record(connection, new, changes)
