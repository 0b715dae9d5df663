"""Whether a table's result moves ratings, and if not, why."""

from collections.abc import Iterable

from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Setup
from parlour.render.reference import component_settings
from parlour.server.club.overview import Overview, Players
from parlour.server.tables.opponents import Opponent
from parlour.server.tables.seats import Seating


def edited(setup: Setup) -> bool:
    return any(
        setup.settings[setting.name].sheets.changes(sheet, setting.read(None).sheets)
        for setting in component_settings(setup.game)
        for sheet in setting.sheets
    )


def why_unrated(seating: Seating, offered: Iterable[Opponent]) -> str | None:
    """What stands in the way at a table that was opened as rated. `offered` are the game's bots."""
    built_in = {opponent.name for opponent in offered if opponent.built_in}
    keys = [seat.key for seat in seating.seats if seat.key]
    if seating.inherited:
        return "it began from a record"
    if seating.hinted:
        return "a hint was asked for"
    if seating.afresh:
        return "a move was undone"
    if len(set(keys)) < len(keys):
        return "players share a screen"
    if any(seat.bot and not seat.key and seat.bot not in built_in for seat in seating.seats):
        return "only the built-in bots have ratings"
    return None


def check_rated(seating: Seating, setup: Setup, offered: Iterable[Opponent]) -> None:
    """Refuse to open a table as rated that could not be."""
    if seating.rated and (
        why := "its components are edited" if edited(setup) else why_unrated(seating, offered)
    ):
        raise ParlourError(f"This table cannot be rated: {why}.")


def why_uncounted(table: Overview, players: Players, offered: Iterable[Opponent]) -> str | None:
    """As `why_unrated`, with what only the profiles and the result can tell."""
    if table.turns.result and not table.turns.result["finished"]:
        return "it was not played to the end"
    return why_unrated(table.seating, offered) or (
        "one player holds several seats" if players.doubled else None
    )
