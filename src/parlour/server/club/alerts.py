"""Telling a player whose page is closed that a table waits for them, once for each wait.

It looks at the stored changes of subscribers' tables, so other tables pay nothing for it.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import time

from pydantic_core import to_json
from sqlalchemy import Connection

from parlour.kernel.narration import joined
from parlour.server.club import limits
from parlour.server.club.overview import Overview, Overviews
from parlour.server.club.push import Subscriber, Subscription, check_service, contact_for, public_key, push
from parlour.server.errors import Unavailable
from parlour.server.storage import club_alerts
from parlour.server.storage.club_access import ClubAccess
from parlour.server.storage.club_alerts import Watch
from parlour.server.tables.seats import Turns, key_of

_SECRET = "club push"
_LOOK_BACK = 200


class Alerts:
    grace: float = 4
    """Seconds of a wait in which an open page can say that it was seen, or an automatic answer end it."""
    retries: tuple[float, ...] = (5, 60)
    """Seconds before each new attempt at a service that is busy."""

    def __init__(self, access: ClubAccess) -> None:
        self._access = access
        self._threads = ThreadPoolExecutor(4, "parlour-push")
        self._deliveries: set[asyncio.Task[None]] = set()

    def close(self) -> None:
        for delivery in self._deliveries:
            delivery.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def public_key(self) -> str:
        return public_key(await self._access.secret(_SECRET))

    async def subscribe(self, profile: str, subscription: Subscription, host: str) -> str:
        check_service(subscription.endpoint)
        id = key_of(subscription.endpoint)
        body = Subscriber(**subscription.model_dump(), contact=contact_for(host)).model_dump_json()
        await self._access.write(club_alerts.subscribe, profile, id, body, time(), limits.DEVICES)
        return id

    async def send_due(self) -> None:
        """An alert is marked as sent before it is, so a crash can lose one but never repeat it."""
        steps = await self._access.read(self._look)
        for watch, message in await self._access.write(_advance, steps) if steps else ():
            for id, body in (await self._access.read(club_alerts.of_profile, watch.profile)).items():
                delivery = asyncio.create_task(self._deliver(watch, id, body, message))
                self._deliveries.add(delivery)
                delivery.add_done_callback(self._deliveries.discard)

    def _look(self, connection: Connection) -> list[tuple[Watch, Watch, str | None]]:
        """Each watch that has something new, as it was and as it is to be, with its message if one is due."""
        now = time()
        watches = club_alerts.unsettled(connection, now - self.grace)
        news = [club_alerts.turns_after(connection, each.table, each.looked, _LOOK_BACK) for each in watches]
        tables, steps = Overviews(self._access.store, [each.table for each in watches]), []
        for old, changes in zip(watches, news, strict=True):
            # Changed since its turns were read, its seating may not be theirs. The next look will do.
            if (table := tables.get(old.table)) is None or (changes and changes[-1][1] != table.at):
                continue
            seats = [number for number, seat in enumerate(table.seating.seats) if seat.key == old.key]
            new, message = old, None
            for number, at, turns in changes:
                call = table.seating.call_for(seats, _waiting(turns))
                since = new.since if call == new.call else at
                new = new._replace(looked=number, call=call, since=since if call else None)
            lasts = new.call == table.seating.call_for(seats, table.turns.waiting)
            if new.call and new.since and lasts and (new.told or 0) < new.since <= now - self.grace:
                message = _message(table, seats, new.call)
                new = new._replace(told=now)
            steps.append((old, new, message))
        return steps

    async def _deliver(self, watch: Watch, id: str, body: str, message: str) -> None:
        subscriber, topic = Subscriber.model_validate_json(body), key_of(watch.table)[:32]
        with suppress(Unavailable):
            secret = await self._access.secret(_SECRET)
            for pause in (0, *self.retries):
                await asyncio.sleep(pause)
                outcome = await asyncio.wrap_future(
                    self._threads.submit(push, subscriber, message, topic, secret)
                )
                if outcome == "gone":
                    await self._access.write(club_alerts.unsubscribe, watch.profile, id)
                if outcome != "busy":
                    return


def _advance(connection: Connection, steps: list[tuple[Watch, Watch, str | None]]) -> list[tuple[Watch, str]]:
    return [
        (new, message) for old, new, message in steps if club_alerts.advance(connection, old, new) and message
    ]


def _waiting(turns: str) -> list[int]:
    try:
        return Turns.model_validate_json(turns).waiting
    except ValueError:
        return []


def _message(table: Overview, seats: list[int], call: str) -> str:
    """Only what a spectator could see."""
    others = [name for seat, name in enumerate(table.seating.names()) if seat not in seats]
    body = f"{table.game.title} with {joined(others)}" if others else table.game.title
    return to_json({"title": call, "body": body, "path": f"/t/{table.id}"}).decode()
