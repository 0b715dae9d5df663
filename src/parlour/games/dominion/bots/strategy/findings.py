"""Mistakes and warnings, each with its line."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from parlour.kernel.errors import ParlourError

_MOST_MISTAKES = 20


class Finding(NamedTuple):
    line: int
    """0 if it concerns the whole text."""
    text: str

    def told(self, source: str) -> str:
        return f"{source}, line {self.line}: {self.text}" if self.line else f"{source}: {self.text}"


class Mistakes(ParlourError):
    """Its message tells the first of its findings."""

    findings: tuple[Finding, ...] = ()


def refusal(source: str, *findings: Finding) -> Mistakes:
    error = Mistakes(findings[0].told(source))
    error.findings = findings
    return error


@contextmanager
def at_line(source: str, line: int) -> Iterator[None]:
    """Adds the place to any mistake."""
    try:
        yield
    except Mistakes:
        raise
    except ParlourError as error:
        raise refusal(source, Finding(line, str(error))) from None


class Proofreader:
    """Reads on past a mistake, so that an editor can mark them all."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.found: list[Finding] = []

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        try:
            with at_line(self.source, line):
                yield
        except Mistakes as error:
            self.found += error.findings
            if len(self.found) >= _MOST_MISTAKES:
                self.finish()

    def finish(self) -> None:
        if self.found:
            raise refusal(self.source, *self.found) from None
