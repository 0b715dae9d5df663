"""All that the club keeps of a profile, as one JSON document."""

from pydantic_core import from_json
from sqlalchemy import Connection

from parlour.kernel.game import Json
from parlour.server.club.events import records
from parlour.server.club.events.report import report_of
from parlour.server.club.history import own_tables, record_of
from parlour.server.club.overview import installed
from parlour.server.club.rating import shown
from parlour.server.storage import club_alerts, club_profiles, club_ratings, club_sets, club_tables
from parlour.server.tables.registry import TableRegistry

VERSION = 1
_AT_ONCE = 500


def export(connection: Connection, registry: TableRegistry, id: str) -> Json:
    """It holds nothing that signs anybody in."""
    record = record_of(connection, registry.opponents, id)
    holdings = sorted(club_tables.among(connection, id), key=lambda each: each.at)
    tables = [
        {**each.model_dump(exclude={"token", "call"}), "record": f"/api/v1/tables/{each.id}/record"}
        for start in range(0, len(holdings), _AT_ONCE)
        for each in own_tables(connection, registry, holdings[start : start + _AT_ONCE])
    ]
    changes = [
        {
            "game": each.game,
            "table": each.table_id,
            "at": each.at,
            "before": shown(each.before),
            "after": shown(each.after),
        }
        for game in record.games
        if game.rating
        for each in club_ratings.course(connection, id, game.game, game.rating.games)
    ]
    sets = {each.id: club_sets.read(connection, id, each.id) for each in club_sets.listed(connection, id)}
    return {
        "format": "parlour-profile",
        "version": VERSION,
        **record.model_dump(),
        "preferences": club_profiles.preferences(connection, id),
        "sets": {name: from_json(found[1]) for name, found in sets.items() if found},
        "tables": tables,
        "rating_changes": changes,
        "events": [
            report_of(each, id).model_dump()
            for each in records.of_profile(connection, id)
            if installed(each.event.game)
        ],
        "alerts": [from_json(each)["endpoint"] for each in club_alerts.of_profile(connection, id).values()],
    }
