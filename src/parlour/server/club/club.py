"""One server process's club: its way to the database, its clerk and its alerts."""

from parlour.server.club.alerts import Alerts
from parlour.server.club.clerk import Clerk
from parlour.server.storage.club_access import ClubAccess
from parlour.server.tables.registry import TableRegistry


class Club(ClubAccess):
    def __init__(self, registry: TableRegistry) -> None:
        super().__init__(registry.store)
        self.registry = registry
        self.alerts = Alerts(self)
        self.clerk = Clerk(registry, self, self.alerts)

    async def cookie_name(self) -> str:
        """Each database has its own, since cookies ignore ports and one machine may run two servers."""
        return f"parlour-{(await self.secret('club cookie'))[:8]}"
