"""The club's tables. Those about matches are an index, which the clerk derives from `changes`."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String, Table, Text

from parlour.server.storage.schema import metadata


def _profile() -> Column[str]:
    return Column("profile", String(32), ForeignKey("profiles.id", ondelete="CASCADE"), primary_key=True)


def _table() -> Column[str]:
    return Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


# The tables whose seating has changed, which it does at the end too. A row is written in the change's own
# commit and removed in the commit that accounts for it, so a crash neither loses a result nor repeats one.
club_queue = Table(
    "club_queue",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("table_id", String(32), nullable=False),
)

profiles = Table(
    "profiles",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("secret", String(64), nullable=False),
    Column("name", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("creator", String(64), nullable=False),
    Column("preferences", Text, nullable=False),
    Index("profiles_by_secret", "secret", unique=True),
    Index("profiles_by_creator", "creator", "created"),
)

# The hashes of the tokens that a profile has shown. Whoever showed one first is its player.
profile_keys = Table(
    "profile_keys",
    metadata,
    _profile(),
    Column("key", String(64), primary_key=True),
    Column("since", Double, nullable=False),
    Index("profile_keys_by_key", "key"),
)

profile_tables = Table(
    "profile_tables",
    metadata,
    _profile(),
    _table(),
    Column("key", String(64), primary_key=True),
    Column("over", Boolean, nullable=False),
    Column("at", Double, nullable=False),
    Column("hidden", Boolean, nullable=False),
    # For alerts: the last change looked at, what the table then wanted of the player and since when, and
    # whether they know.
    Column("looked", Integer, nullable=False),
    Column("call", Text),
    Column("since", Double),
    Column("told", Double),
    Index("profile_tables_in_order", "profile", "over", "at", "table_id"),
    Index("profile_tables_by_table", "table_id"),
)

profile_sets = Table(
    "profile_sets",
    metadata,
    _profile(),
    Column("id", String(40), primary_key=True),
    Column("game", String(100), nullable=False),
    Column("revision", String(32), nullable=False),
    Column("size", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("profile", String(32), ForeignKey("profiles.id", ondelete="CASCADE"), nullable=False),
    Column("created", Double, nullable=False),
    Column("body", Text, nullable=False),
    Index("subscriptions_by_profile", "profile"),
)

open_tables = Table("open_tables", metadata, _table(), Column("created", Double, nullable=False))

# A `player` is a profile's id, or `bot:` and a bot's name. A guest has none.
results = Table(
    "results",
    metadata,
    _table(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player", String(120)),
    Column("game", String(100), nullable=False),
    Column("side", Integer, nullable=False),
    Column("place", Integer, nullable=False),
    Column("outcome", String(8), nullable=False),
    Index("results_by_player", "player"),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", String(120), primary_key=True),
    Column("game", String(100), primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Index("ratings_in_order", "game", "mu"),
)

# These outlive their tables and players, as the proof that a result has been counted.
rating_changes = Table(
    "rating_changes",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player", String(120)),
    Column("game", String(100), nullable=False),
    Column("at", Double, nullable=False),
    Column("before", Double, nullable=False),
    Column("after", Double, nullable=False),
    Index("rating_changes_by_player", "player", "game", "at"),
)

events = Table(
    "events",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("organiser", String(32), ForeignKey("profiles.id", ondelete="SET NULL")),
    Column("created", Double, nullable=False),
    Column("chores", Boolean, nullable=False),
    Column("settings", Text, nullable=False),
    Column("body", Text, nullable=False),
    Index("events_by_organiser", "organiser"),
    Index("events_with_chores", "chores"),
)

event_members = Table(
    "event_members",
    metadata,
    _profile(),
    Column("event", String(32), ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
    Index("event_members_by_event", "event"),
)
