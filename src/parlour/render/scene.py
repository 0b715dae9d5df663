"""All that one seat's screen may show at one moment."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from parlour.kernel.asks import Decision
from parlour.kernel.game import Json, Result
from parlour.kernel.match import Match, engine_of
from parlour.kernel.narration import seat_name


@dataclass(frozen=True)
class Scene:
    """A board is drawn from this and nothing else. Use it before the match moves on."""

    seat: int | None
    view: Json
    decision: Decision | None
    details: Json
    names: tuple[str, ...]
    waiting: tuple[int, ...]
    result: Result | None
    standing: frozenset[str]
    why_not: Callable[[str], str]

    @property
    def options(self) -> tuple[str, ...]:
        return self.decision.options if self.decision else ()

    @property
    def seats(self) -> list[int]:
        """Every seat in turn order, beginning with this one."""
        players = len(self.names)
        return [((self.seat or 0) + step) % players for step in range(players)]


def scene_of(
    match: Match, seat: int | None, names: Sequence[str] | None = None, standing: Collection[str] = ()
) -> Scene:
    engine = engine_of(match)
    view = match.view(seat)
    place = -1 if seat is None else engine.place(seat)

    def why_not(option: str) -> str:
        return engine.setup.game.why_not(engine.state, engine.asks()[place], option) if place >= 0 else ""

    return Scene(
        seat=seat,
        view=view,
        decision=match.pending[place] if place >= 0 else None,
        details=engine.setup.game.details(engine.asks()[place])
        if place >= 0 and hasattr(engine.setup.game, "details")
        else {},
        names=tuple(names or map(seat_name, range(match.players))),
        waiting=tuple(decision.seat for decision in match.pending),
        result=match.result,
        standing=frozenset(standing),
        why_not=why_not,
    )
