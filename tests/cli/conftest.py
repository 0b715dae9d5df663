import io
import sys
from typing import NamedTuple

import pytest

from parlour.cli import run
from tests.components import market  # noqa: F401
from tests.kernel import bids  # noqa: F401


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    def mistake(self):
        """The one line that a mistake gets."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


@pytest.fixture
def parlour(capsys, monkeypatch, tmp_path):
    """Runs a command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")

    def command(line, *more, typing=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typing))
        return Ran(run([*line.split(), *map(str, more)]), *capsys.readouterr())

    return command
