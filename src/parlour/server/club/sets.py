"""Keeping a profile's sets of components, so that no device overwrites what another has typed."""

from hashlib import sha256

from sqlalchemy import Connection

from parlour.server.club import limits
from parlour.server.errors import NotNow, TooLarge
from parlour.server.storage import club_sets


def save(connection: Connection, profile: str, id: str, game: str, text: str, replacing: str | None) -> str:
    """Returns its revision. `replacing` is the revision that the caller began from, if any."""
    data = text.encode()
    entry = club_sets.Listed(id, game, sha256(data).hexdigest()[:32], len(data))
    others = {each.id: each for each in club_sets.listed(connection, profile)}
    if (old := others.pop(id, None)) and old.revision not in (replacing, entry.revision):
        raise NotNow("That set has been changed on another device.")
    if len(others) >= limits.SETS:
        raise NotNow(f"A profile keeps at most {limits.SETS} sets. Delete one first.")
    if sum(each.size for each in (entry, *others.values())) > limits.SETS_SIZE:
        raise TooLarge(f"A profile's sets may take {limits.SETS_SIZE // 2**20} MB in all. Delete one first.")
    club_sets.save(connection, profile, entry, text)
    return entry.revision
