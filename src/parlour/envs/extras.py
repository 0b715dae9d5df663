"""Saying which extra is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'This needs {error.name}. In Parlour\'s folder, run: pip install ".[{extra}]"'
        raise ModuleNotFoundError(advice, name=error.name) from error
