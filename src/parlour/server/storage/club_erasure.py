"""Taking a player's name out of a table's past changes: the one time that any is rewritten."""

from collections.abc import Collection
from contextlib import suppress

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, select, update

from parlour.server.storage.schema import changes


def erase_names(connection: Connection, table: str, key: str, instead: str) -> set[str]:
    """Blank the seats of a key, sign their chat lines with `instead`, and return the names that they had."""
    here, names = changes.c.table_id == table, set[str]()
    telling = changes.c.room.is_not(None) | changes.c.news.contains('"chat":')
    rows = connection.execute(
        select(*changes.c["number", "room", "news"]).where(here, telling).order_by("number")
    )
    current: Collection[str] = ()
    for number, room, news in rows.all():
        # What cannot be read of a damaged table cannot be shown either.
        with suppress(ValueError, LookupError, TypeError):
            values = {}
            if room:
                seating = from_json(room)
                own = [seat for seat in seating["seats"] if seat.get("key") == key and seat.get("name")]
                names.update(current := [seat["name"] for seat in own])
                for seat in own:
                    seat["name"] = ""
                    values["room"] = to_json(seating).decode()
            told = from_json(news)
            for line in (line for line in told.get("chat", ()) if line["name"] in current):
                line["name"] = instead
                values["news"] = to_json(told).decode()
            if values:
                connection.execute(update(changes).where(here, changes.c.number == number).values(values))
    return names
