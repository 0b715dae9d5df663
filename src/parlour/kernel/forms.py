"""Checking written data against a model, with errors that name the place and the cause."""

from collections.abc import Callable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, WrapValidator
from pydantic_core import PydanticCustomError

from parlour.kernel.errors import ParlourError, quoted, suggestion

F = TypeVar("F", bound=BaseModel)

_headroom = ContextVar("headroom", default=1.0)


class Form(BaseModel):
    """A part of a position or a record. A key that it does not know is an error."""

    model_config = ConfigDict(extra="forbid")


class OverLimit(ParlourError):
    """Something is past a `written_limit`."""


def written_limit(most: int) -> WrapValidator:
    """For `Annotated`: the largest number or the longest list that a person may write.

    Use it for a bound that is no rule of the game. Play can pass such a bound, and what Parlour has stored
    must still load, which it would not under `Field(le=...)` or `Field(max_length=...)`.
    """

    def check(size: int, unit: str) -> None:
        if size > (limit := most * _headroom.get()):
            raise PydanticCustomError("written_limit", f"Input should be at most {limit:.0f}{unit}")

    def validate(value: Any, handler: Callable[[Any], Any]) -> Any:
        if isinstance(value, Sized) and not isinstance(value, str):
            check(len(value), " items")
        if isinstance(read := handler(value), int):
            check(read, "")
        return read

    return WrapValidator(validate)


@contextmanager
def headroom(times: float) -> Iterator[None]:
    """Meanwhile every `written_limit` is so many times as high."""
    before = _headroom.set(times)
    try:
        yield
    finally:
        _headroom.reset(before)


def checked(form: type[F], data: Any, name: str = "The position") -> F:
    try:
        return form.model_validate(data)
    except ValidationError as error:
        kind = OverLimit if error.errors()[0]["type"] == "written_limit" else ParlourError
        raise kind(f"{name} {_complaint(form, error)}") from None


def _complaint(form: type[BaseModel], failure: ValidationError) -> str:
    error = failure.errors()[0]
    path = [f"[{part}]" if isinstance(part, int) else f".{part}" for part in error["loc"]]
    place = "".join(path).lstrip(".")[:120]
    if error["type"] == "missing":
        return f"has no {place}."
    if error["type"] == "extra_forbidden":
        return f"has an unknown key, {place}.{suggestion(error['loc'][-1], _keys(form))}"
    where = f"is wrong at {place}" if place else "is wrong"
    if error["type"] == "value_error":
        return f"{where}: {error['ctx']['error']}"
    return f"{where}: {error['msg'].lower()}, not {quoted(error['input'])}."


def _keys(form: type[BaseModel]) -> list[str]:
    schema = form.model_json_schema()
    return [key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())]
