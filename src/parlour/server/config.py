"""What the host decides when starting the server."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Config:
    database: str
    public_url: str | None = None
    """The address that links should carry, where that is not the one in the host's own browser."""
    password: str | None = field(default=None, repr=False)
    """What it takes to open tables and to browse. A table's link and a seat's token do without."""
    bots: Mapping[str, str] = field(default_factory=dict)
    """Extra opponents: the name to offer, and the strategy or `module:Class` behind it."""
    bot_seconds: float = 30
    """How long a bot may think before a stand-in makes its move."""
    rate: int = 200
    """Requests and socket messages a second from one address."""
    tables: int = 500
    """New tables a day from one address."""
    sockets: int = 500
    """Open sockets from one address."""
    pause: float = 0.7
    """Seconds before an answer whose speed would tell a secret."""
    idle: float = 120
    """Seconds after which a table that nobody watches leaves memory."""
