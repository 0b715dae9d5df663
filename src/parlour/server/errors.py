"""Why a request fails, with its HTTP status. Any other `ParlourError` is bad input, 422."""

from collections.abc import Mapping, Sequence
from typing import Any

from parlour.kernel.errors import ParlourError

UNEXPECTED = "The server failed at that, through a fault of its own. Its log has the details."


class Refusal(ParlourError):
    status = 422


class UnknownToken(Refusal):
    status = 401

    def __init__(self) -> None:
        super().__init__("This link holds no seat here any more. Ask the host for a new one.")


class PasswordNeeded(Refusal):
    status = 401


class NotTheHost(Refusal):
    status = 401

    def __init__(self) -> None:
        super().__init__("That takes the host's link, which the server printed when it last started.")


class Forbidden(Refusal):
    status = 403


class Missing(Refusal):
    status = 404


class NotNow(Refusal):
    """The table has moved on, or has not got there yet."""

    status = 409


class Damaged(Refusal):
    """What the database holds of a table cannot be read. Asking again will not help."""

    status = 410

    def __init__(self) -> None:
        super().__init__("This table is damaged: some of what was stored of it cannot be read.")


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Unavailable(Refusal):
    status = 503

    def __init__(self) -> None:
        super().__init__("The database is full or away, so that was not confirmed. Try again in a moment.")


def status_of(error: ParlourError) -> int:
    return error.status if isinstance(error, Refusal) else Refusal.status


def complaint(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first of pydantic's errors, as a sentence."""
    place = ".".join(str(part) for part in errors[0]["loc"] if part != "body")[:120]
    return f"{place or 'The request'} is wrong: {errors[0]['msg'][:400]}."
