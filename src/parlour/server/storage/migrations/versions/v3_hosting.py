"""The server's own secrets. Tables can also be paused, and keep each uploaded strategy once.

Those two are in the JSON of the same columns, which an earlier release would misread.
"""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_index("tables_by_age", "tables", ["created", "id"])
    op.create_table(
        "secrets",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.String(64), nullable=False),
    )
