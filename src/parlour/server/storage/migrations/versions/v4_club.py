"""The club: profiles, their tables and sets, ratings, events and subscriptions to alerts."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "club_queue",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("table_id", sa.String(32), nullable=False),
    )
    op.create_table(
        "profiles",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("secret", sa.String(64), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("creator", sa.String(64), nullable=False),
        sa.Column("preferences", sa.Text, nullable=False),
    )
    op.create_index("profiles_by_creator", "profiles", ["creator", "created"])
    op.create_index("profiles_by_secret", "profiles", ["secret"], unique=True)
    op.create_table(
        "profile_keys",
        sa.Column(
            "profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("since", sa.Double, nullable=False),
    )
    op.create_index("profile_keys_by_key", "profile_keys", ["key"])
    op.create_table(
        "profile_tables",
        sa.Column(
            "profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("hidden", sa.Boolean, nullable=False),
        sa.Column("looked", sa.Integer, nullable=False),
        sa.Column("call", sa.Text),
        sa.Column("since", sa.Double),
        sa.Column("told", sa.Double),
    )
    op.create_index("profile_tables_by_table", "profile_tables", ["table_id"])
    op.create_index("profile_tables_in_order", "profile_tables", ["profile", "over", "at", "table_id"])
    op.create_table(
        "profile_sets",
        sa.Column(
            "profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("id", sa.String(40), primary_key=True),
        sa.Column("game", sa.String(100), nullable=False),
        sa.Column("revision", sa.String(32), nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="CASCADE"), nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("subscriptions_by_profile", "subscriptions", ["profile"])
    op.create_table(
        "open_tables",
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_table(
        "results",
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("player", sa.String(120)),
        sa.Column("game", sa.String(100), nullable=False),
        sa.Column("side", sa.Integer, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("outcome", sa.String(8), nullable=False),
    )
    op.create_index("results_by_player", "results", ["player"])
    op.create_table(
        "ratings",
        sa.Column("player", sa.String(120), primary_key=True),
        sa.Column("game", sa.String(100), primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
    )
    op.create_index("ratings_in_order", "ratings", ["game", "mu"])
    op.create_table(
        "rating_changes",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("player", sa.String(120)),
        sa.Column("game", sa.String(100), nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("before", sa.Double, nullable=False),
        sa.Column("after", sa.Double, nullable=False),
    )
    op.create_index("rating_changes_by_player", "rating_changes", ["player", "game", "at"])
    op.create_table(
        "events",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("organiser", sa.String(32), sa.ForeignKey("profiles.id", ondelete="SET NULL")),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("chores", sa.Boolean, nullable=False),
        sa.Column("settings", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("events_by_organiser", "events", ["organiser"])
    op.create_index("events_with_chores", "events", ["chores"])
    op.create_table(
        "event_members",
        sa.Column(
            "profile", sa.String(32), sa.ForeignKey("profiles.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("event", sa.String(32), sa.ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
    )
    op.create_index("event_members_by_event", "event_members", ["event"])
