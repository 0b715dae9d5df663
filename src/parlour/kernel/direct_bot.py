# parlour: compiled, optimised
"""The quick way for built-in bots to play: answering the rules' questions without option strings."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mypy_extensions import mypyc_attr

from parlour.kernel.asks import Ask, Together
from parlour.kernel.game import Setup
from parlour.kernel.match import Match, Perspective, engine_of
from parlour.kernel.rng import Rng
from parlour.kernel.runtime.engine import TOO_LONG, Engine
from parlour.kernel.runtime.history import OPENING, Step, Tape
from parlour.kernel.runtime.run import Run
from parlour.kernel.state import State


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class DirectBot:
    """A bot that reads the state itself, so that simulations and searches need no views or option strings.

    At a table it reads an imagined state, and so cannot cheat. In a simulation it reads the real one: it must
    look only at what its seat knows, and the conformance suite checks that both ways play the same games.
    """

    def answer(self, state: Any, ask: Ask) -> object:
        """The value of one of `ask.moves()`."""
        raise NotImplementedError

    def choose(self, perspective: Perspective) -> str:
        world = imagined_world(perspective, 0)
        ask = world.asks()[world.place(perspective.seat)]
        return option_for(ask, self.answer(world.state, ask))


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Planner(DirectBot):
    """A direct bot that tries moves in copies of the stretch under way, so a simulation keeps its tape.

    A tape holds secrets: redeal each copy before reading it. Where there is none, as in a playout that
    began in mid-stretch, the bot is asked for its plain `answer`.
    """

    def plan(self, tape: Tape, state: Any, ask: Ask) -> object:
        """The value of one of `ask.moves()`."""
        raise NotImplementedError

    def choose(self, perspective: Perspective) -> str:
        world = imagined_world(perspective, 0)
        ask = world.asks()[world.place(perspective.seat)]
        return option_for(ask, self.plan(world.tape_so_far(), world.state, ask))


def option_for(ask: Ask, answer: object) -> str:
    for option, value in ask.moves().items():
        if value == answer:
            return option
    raise RuntimeError(f"A bot answered {answer!r}, which is no move of: {ask.prompt()}")


def imagined_world(perspective: Perspective, seed: int) -> Engine:
    """A resample for a bot to read and to play on at full speed. It holds none of the real secrets."""
    return engine_of(perspective.imagine(seed))


def play_direct(
    setup: Setup, rng: Rng, bots: list[DirectBot], watch: Callable[[State], None] | None = None
) -> Any:
    """The last state of a whole match, played with no history. `watch` sees the state after each choice."""
    game = setup.game
    return _last_state(Run(game, game.setup(setup.players, setup.settings, rng)), bots, watch)


def play_on(match: Match, bots: list[DirectBot], watch: Callable[[State], None] | None = None) -> Any:
    """Like `play_direct`, from where a match stands. The match is spent afterwards."""
    engine = engine_of(match)
    if any(isinstance(bot, Planner) for bot in bots):
        engine.tape = engine.tape_so_far()
    return _last_state(engine, bots, watch)


def _last_state(run: Run, bots: list[DirectBot], watch: Callable[[State], None] | None) -> Any:
    left: int = run.game.longest
    while watch is not None and left and play_out(run, bots, 1, pause=True):
        watch(run.state)
        left -= 1
    play_out(run, bots, left)
    return run.state


def play_out(run: Run, bots: list[DirectBot], limit: int, pause: bool = False) -> int:
    """Let the bots play on with no history, and count their choices. An `Engine` is spent afterwards.

    After `limit` choices the match ends unfinished or, with `pause`, is left as it stands.
    """
    state: State = run.state
    state.events = None
    taped = any(isinstance(bot, Planner) for bot in bots)
    choices = 0
    while True:
        ask = run.ask
        if ask is None and state.ending:
            return choices
        if choices >= limit:
            if not pause:
                state.end(TOO_LONG, False)
                run.ask = None
            return choices
        if ask is None:
            if taped:
                opening = Step(None, OPENING, "", None)
                run.tape = Tape(run.game, state.copy(), opening, opening)
            run.open()
            continue
        if isinstance(ask, Together):
            ask = ask.asks[0]
        bot, tape = bots[ask.seat], run.tape
        if tape is None:
            run.send(ask.seat, bot.answer(state, ask))
        else:
            answer = bot.plan(tape, state, ask) if isinstance(bot, Planner) else bot.answer(state, ask)
            step = tape.head = Step(tape.head, ask.seat, "", answer)
            step.final = run.shows_news(ask.seat, answer)
        choices += 1
