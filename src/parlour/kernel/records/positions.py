"""Positions: the kernel's keys around a game's own description of a keyframe."""

from collections.abc import Mapping
from math import inf
from typing import Any

from parlour.kernel.errors import IllegalChoice, ParlourError, quoted
from parlour.kernel.game import Game, Json, Settings, Setup
from parlour.kernel.rng import Rng, from_hex
from parlour.kernel.runtime.engine import Engine, begin
from parlour.kernel.runtime.history import OPENING, RESEED, Frame, Step, steps_after
from parlour.kernel.runtime.run import Run
from parlour.kernel.settings import slug
from parlour.kernel.state import State

VERSION = 1
_KERNEL_KEYS = ("version", "game", "players", "settings", "choices", "random", "ending", "finished")
_ROOM_FOR_PLAY = 100
"""For a position with all the keys that `position_of` gives it, which play may have taken past the limits."""


def check_version(version: object, newest: int, name: str) -> None:
    if not isinstance(version, int) or version < 1:
        raise ParlourError(f"{name} has no valid format version: {quoted(version)}.")
    if version > newest:
        raise ParlourError(
            f"{name} has format version {version}, from a newer Parlour; this one reads up to version "
            f"{newest}. Upgrade Parlour to open it."
        )


def write_keyframe(game: Game[Any], state: State) -> Json:
    ending = {"ending": state.ending, "finished": state.finished} if state.ending else {}
    return {**game.position(state), **ending, "random": state.rng.hex()}


def _generator(text: Any) -> Rng:
    try:
        return from_hex(text)
    except (TypeError, ValueError):
        raise ParlourError("The position's 'random' must be 32 hexadecimal digits, not all zero.") from None


def read_keyframe(
    setup: Setup, position: Mapping[str, Any], rng: Rng | None = None, room: float = inf
) -> State:
    """`room` multiplies the limits on what a person writes. By default they are lifted, for stored state."""
    # It brings pydantic, which `import parlour` should not wait for.
    from parlour.kernel.forms import headroom

    if "random" in position or rng is None:
        rng = _generator(position.get("random"))
    own = {key: value for key, value in position.items() if key not in _KERNEL_KEYS}
    with headroom(room):
        state: State = setup.game.restore(setup.players, setup.settings, rng, own)
    if position.get("ending"):
        state.end(str(position["ending"]), bool(position.get("finished", True)))
    return state


def decoded(setup: Setup, frame: Frame) -> Frame:
    """The frame, ready for use: one that came from a record lacks its keyframe until now."""
    if frame.state is None and frame.earlier is None:
        frame.state = read_keyframe(setup, frame.opening.position or {})
    return frame


def position_of(engine: Engine) -> Json:
    """The current stretch's keyframe and the choices since, complete in itself."""
    steps = steps_after(engine.frame.opening, engine.head)
    choices = [["random" if step.seat == RESEED else step.seat, step.option] for step in steps]
    return {
        "version": VERSION,
        **engine.setup.describe(),
        **write_keyframe(engine.game, engine.keyframe()),
        "choices": choices,
    }


def begin_at(game: Game[Any], players: object, settings: Settings, position: object, rng: Rng) -> Engine:
    """A match that starts from a written position. Arguments override the position's own set-up."""
    if not isinstance(position, Mapping):
        raise ParlourError(f"A position is a mapping of keys to values, not {quoted(position)}.")
    check_version(position.get("version", 1), VERSION, "The position")
    if slug(position.get("game", game.id)) != game.id:
        raise ParlourError(f"The position is for {quoted(position['game'])}, not for {game.id}.")
    written, choices = position.get("settings", {}), position.get("choices", [])
    if not isinstance(written, Mapping):
        raise ParlourError("The position's 'settings' must map each setting to its value.")
    if not isinstance(choices, list) or not all(isinstance(c, list | tuple) and len(c) == 2 for c in choices):
        raise ParlourError("The position's 'choices' must be a list of [seat, option] pairs.")
    setup = Setup(game, position.get("players") if players is None else players, {**written, **settings})
    room = _ROOM_FOR_PLAY if position.keys() >= {"version", "game", "random", "choices"} else 1
    engine = begin(setup, read_keyframe(setup, position, rng, room))
    for number, (seat, option) in enumerate(choices, 1):
        try:
            if seat == "random":
                engine.reseed(_generator(option))
            else:
                engine.choose(seat, option, again=True)
        except IllegalChoice as error:
            raise ParlourError(f"Choice {number} of the position fails: {error}") from None
    return engine


def fill_positions(engine: Engine, steps: list[Step]) -> None:
    """Give each opening among these steps its position, by replay from the last one that is known."""
    game, current = engine.game, engine.frame
    if current.opening.position is None:
        current.opening.position = write_keyframe(game, engine.keyframe())
    missing = [step for step in steps if step.seat == OPENING and step.position is None]
    if not missing:
        return
    start = missing[0]
    while start.before is not None and start.position is None:
        start = start.before
    first = start.value
    state = first.copy() if isinstance(first, State) else read_keyframe(engine.setup, start.position or {})
    rerun = Run(game, state)
    for step in steps_after(start.before, missing[-1]):
        if step.seat == OPENING and step.position is None:
            step.position = write_keyframe(game, state)
        rerun.follow(step)
