"""Who is asking: a seat by its token, and a profile by its cookie."""

from starlette.requests import HTTPConnection

from parlour.server.tables.seats import key_of


async def key_in(connection: HTTPConnection, token: str | None) -> str | None:
    """The key for which a token stands at a table."""
    return key_of(token) if token else None
