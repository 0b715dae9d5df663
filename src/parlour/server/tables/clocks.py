"""How much time the people at a table have."""

import re
from typing import Any, Self

from pydantic import Field, model_validator

from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.forms import Form, checked
from parlour.kernel.narration import counted
from parlour.server.limits import LONGEST_CLOCK

_WRITTEN = re.compile(r"(?P<clock>\d{1,9})(\+(?P<increment>\d{1,9}))?|(?P<move_time>\d{1,9})/move")
_UNITS = {"week": 7 * 86400, "day": 86400, "hour": 3600, "minute": 60, "second": 1}


class TimeControl(Form):
    clock: int | None = Field(default=None, ge=1, le=LONGEST_CLOCK, description="Seconds for each player.")
    increment: int = Field(
        default=0, ge=0, le=LONGEST_CLOCK, description="Seconds added to a player's clock after each move."
    )
    move_time: int | None = Field(
        default=None, ge=1, le=LONGEST_CLOCK, description="Seconds for each move, instead of a clock."
    )

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.clock and self.move_time:
            raise ValueError("give a clock or a time for each move, not both")
        if self.increment and not self.clock:
            raise ValueError("an increment needs a clock")
        return self

    @staticmethod
    def parse(text: object) -> "TimeControl":
        """From a form: `600`, `600+10`, `86400/move`, or nothing."""
        if not text:
            return TimeControl()
        if not (found := _WRITTEN.fullmatch("".join(str(text).casefold().split()))):
            raise ParlourError(f"The clock is {quoted(text)}, but must be like 600, 600+10 or 86400/move.")
        return checked(TimeControl, {name: n for name, n in found.groupdict().items() if n}, "The form")

    def terms(self) -> dict[str, Any]:
        """As a `Seating` takes it."""
        seconds = self.move_time or self.clock
        return {"clock": seconds, "increment": self.increment, "per_move": self.move_time is not None}

    def words(self) -> str:
        if self.move_time:
            return f"{_span(self.move_time)} a move"
        if self.clock and self.increment:
            return f"{_span(self.clock)} + {_span(self.increment)} a move"
        return f"{_span(self.clock)} each" if self.clock else ""


def _span(seconds: int) -> str:
    return next(counted(seconds // size, unit) for unit, size in _UNITS.items() if seconds % size == 0)


OFFERED = {
    written: TimeControl.parse(written).words()
    for written in (
        *("600", "1200", "2700", "86400", "604800"),
        *("300+10", "600+20", "1200+30", "259200+43200"),
        *("120/move", "43200/move", "86400/move", "259200/move", "604800/move"),
    )
}
"""What the pages offer: how a form writes each, and its words."""
