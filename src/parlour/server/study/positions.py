"""The analysis of one moment of a replay."""

from typing import NamedTuple

from parlour.bots.analysis import analyze
from parlour.bots.effort import Effort
from parlour.kernel.game import Json, Setup
from parlour.kernel.hosting import resumed
from parlour.render import board_of, scene_of
from parlour.server.errors import NotNow
from parlour.server.study.drawing import drawn
from parlour.server.study.updates import Reporter, Update
from parlour.server.tables.state import TableState
from parlour.server.workers.games import GameName


class Moment(NamedTuple):
    game: GameName
    players: int
    settings: Json
    names: list[str]
    stretch: list[Json]
    """The entries from the last position up to the moment."""
    chosen: Json | None
    """The entry that came next."""


def moment_of(state: TableState, at: int) -> Moment:
    """The match after so many choices. Whether the asker may see it is the caller's to check."""
    entries, places = state.history.entries, state.history.choices()
    if at > len(places):
        raise NotNow(f"The match has only {len(places)} moves.")
    if at == len(places) and state.over:
        raise NotNow("The match is over at this point. Step back first.")
    stop = places[at] if at < len(places) else len(entries)
    start = next(place for place in reversed(range(stop)) if "position" in entries[place])
    setup, chosen = state.history.setup, entries[stop] if at < len(places) else None
    game, settings = GameName.of(setup.game), setup.describe()["settings"]
    return Moment(game, setup.players, settings, list(state.seating.names()), entries[start:stop], chosen)


def study_position(moment: Moment, wanted: int | None, seconds: float, seed: int) -> Update:
    """For the wanted seat if it is asked something, or else for the one that moved."""
    game, chosen = moment.game.find(), moment.chosen or {}
    match = resumed(Setup(game, moment.players, moment.settings), moment.stretch)
    asked = [decision.seat for decision in match.pending]
    seat = next(each for each in (wanted, chosen.get("seat"), *asked) if each is not None and each in asked)
    perspective, scene = match.perspective(seat), scene_of(match, seat, moment.names)
    found = analyze(perspective, Effort(seconds, watch=Reporter().watch), seed).json()
    found |= {
        "seat": seat,
        "prompt": perspective.decision.prompt,
        "played": chosen["option"] if chosen.get("seat") == seat else None,
    }
    labels = {option: board_of(game).label(scene, option) for option in scene.options}
    analysis = drawn(game, "analysis", **found, labels=labels, name=moment.names[seat])
    return Update(1, found, {"analysis": analysis})
