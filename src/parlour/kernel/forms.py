"""Checking written data against a model, with errors that name the place and the cause."""

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from parlour.kernel.errors import ParlourError, quoted, suggestion

F = TypeVar("F", bound=BaseModel)


class Form(BaseModel):
    """A part of a position or a record. A key that it does not know is an error."""

    model_config = ConfigDict(extra="forbid")


def checked(form: type[F], data: Any, name: str = "The position") -> F:
    try:
        return form.model_validate(data)
    except ValidationError as error:
        raise ParlourError(f"{name} {_complaint(form, error)}") from None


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
