"""Values that all the processes of a server must agree on, and that outlive a restart."""

from contextlib import suppress
from secrets import token_hex

from sqlalchemy import insert, select, update
from sqlalchemy.exc import IntegrityError

from parlour.server.storage.schema import secrets
from parlour.server.storage.store import Store


def read_secret(store: Store, name: str) -> str | None:
    with store.transaction() as connection:
        value: str | None = connection.scalar(select(secrets.c.value).where(secrets.c.name == name))
    return value


def lasting_secret(store: Store, name: str) -> str:
    """A random value, made by whichever process first asks for it."""
    while (value := read_secret(store, name)) is None:
        with suppress(IntegrityError), store.transaction() as connection:
            connection.execute(insert(secrets), {"name": name, "value": token_hex(32)})
    return value


def replace_secret(store: Store, name: str, value: str) -> None:
    lasting_secret(store, name)
    with store.transaction() as connection:
        connection.execute(update(secrets).where(secrets.c.name == name).values(value=value))
