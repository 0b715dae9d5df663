"""What a client sends to start a study, and what it is told."""

from secrets import randbelow
from typing import Any

from pydantic import BaseModel, Field

from parlour.kernel.forms import Form
from parlour.server.study import limits
from parlour.server.study.studies import State
from parlour.server.tables.seats import Name


class _Seeded(Form):
    seed: int = Field(default_factory=lambda: randbelow(10**6), ge=0, le=10**9)


class _OfAGame(Form):
    game: str = Field(examples=["dominion"])
    players: int | None = None


class KingdomStudy(_OfAGame, _Seeded):
    settings: dict[str, Any] = Field(default_factory=dict)
    seconds: float = Field(60, gt=0, le=limits.SECONDS)


class PositionStudy(_Seeded):
    table: str = Field(max_length=100)
    at: int = Field(ge=0, description="After so many choices.")
    seat: int | None = Field(None, description="Unless this seat is asked something, the one that moved.")
    seconds: float = Field(4, gt=0, le=limits.POSITION_SECONDS)


class StrategyText(_OfAGame):
    text: str = Field(description="The strategy itself, in TOML or XML.")
    settings: dict[str, Any] = Field(default_factory=dict)
    bot: str | None = Field(None, max_length=100, description="Its rival: one that /games lists.")


class _Run(_Seeded):
    games: int = Field(2000, ge=1, le=limits.GAMES)
    seconds: float = Field(60, gt=0, le=limits.SECONDS, description="It ends then, with the games so far.")


class StrategyRun(StrategyText, _Run):
    pass


class StrategyMatch(StrategyText):
    name: Name = ""


class ChangesStudy(_OfAGame, _Run):
    files: dict[str, str] | None = Field(None, description="The text of each edited file, by its name.")
    set: dict[str, Any] | None = Field(None, description="In their place, a set as the editor keeps it.")


class Report(BaseModel):
    id: str
    state: State
    ahead: int = Field(description="How many studies a waiting one has before it.")
    progress: float
    result: dict[str, Any] | None = Field(description="All that it has found so far.")
    problem: str | None = Field(description="Why it failed.")
    parts: dict[str, str] | None = Field(description="With `drawn`, the result as HTML for our own pages.")


class Seated(BaseModel):
    id: str
    token: str
