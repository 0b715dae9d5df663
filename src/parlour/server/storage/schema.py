"""The database's tables, as the newest migration leaves them. A change is never rewritten."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", String(100), nullable=False),
    Column("created", Double, nullable=False),
    Column("creator", String(64), nullable=False),
    Column("header", Text, nullable=False),
    Index("tables_by_creator", "creator", "created"),
    Index("tables_by_age", "created", "id"),
)

# The primary key is also the lock: of two processes that change a table at once, one fails and tries again.
changes = Table(
    "changes",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("due", Double),
    Column("turns", Text, nullable=False),
    Column("room", Text),
    Column("news", Text, nullable=False),
)

secrets = Table(
    "secrets",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", String(64), nullable=False),
)
