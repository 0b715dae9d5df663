"""The match as callers see it."""

from __future__ import annotations

from bisect import bisect_right
from functools import cached_property
from importlib import import_module
from operator import attrgetter
from secrets import randbits
from typing import Any

from parlour.kernel.asks import Decision
from parlour.kernel.errors import IllegalChoice, ParlourError, quoted
from parlour.kernel.game import Game, Json, Result, Setup
from parlour.kernel.narration import Sentence, sentences
from parlour.kernel.records.positions import begin_at, position_of
from parlour.kernel.records.write import record_of, require_past
from parlour.kernel.registry import find_game
from parlour.kernel.rng import seeded
from parlour.kernel.roster import NO_OPPONENT, NOBODY_NAMED, Roster
from parlour.kernel.runtime.engine import Engine, begin
from parlour.kernel.runtime.run import fill_log
from parlour.kernel.takeback import without_last_choice


class Match:
    """One play of a game. `parlour.new` and `parlour.load` make them."""

    __slots__ = ("__weakref__", "_engine", "_roster")

    def __init__(self, engine: Engine, roster: Roster = NOBODY_NAMED) -> None:
        self._engine = engine
        self._roster = roster
        if roster.left and roster.ends(engine.setup.game, engine.setup.players):
            engine.stop(NO_OPPONENT)

    @property
    def game(self) -> str:
        """The game's id."""
        return self._engine.setup.game.id

    @property
    def players(self) -> int:
        return self._engine.setup.players

    @property
    def pending(self) -> tuple[Decision, ...]:
        """The open decisions, at most one for each seat; empty once the match is over."""
        return self._engine.pending()

    @property
    def result(self) -> Result | None:
        """`None` until the match is over. A seat that has resigned or run out of time is no winner."""
        engine = self._engine
        played = engine.result()
        if played is None or not self._roster.left:
            return played
        return self._roster.result(engine.setup.game, engine.state, played)

    def choose(self, seat: int, option: str) -> None:
        """Make a choice, or raise `IllegalChoice` and change nothing."""
        self._engine.choose(seat, option)

    def take_back(self, seat: int) -> None:
        """Withdraw the seat's last choice, or raise `IllegalChoice` and change nothing."""
        self._engine = without_last_choice(self._engine, self._engine.seat(seat, IllegalChoice))
        self._roster = self._roster.rewound(self._engine.head.choices)

    def can_take_back(self, seat: int) -> bool:
        try:
            without_last_choice(self._engine, self._engine.seat(seat))
        except IllegalChoice:
            return False
        return True

    def view(self, seat: int | None) -> Json:
        """What the seat may know now, as JSON-ready data. `None` is a spectator."""
        engine = self._engine
        return engine.setup.game.view(engine.state, None if seat is None else engine.seat(seat))

    def log(self, seat: int | None) -> list[str]:
        """What the seat has seen happen, as sentences. `None` is a spectator."""
        return [sentence.text(self._roster.names) for sentence in log_of(self, seat)]

    def fork(self) -> Match:
        """An independent copy."""
        return Match(self._engine.fork(), self._roster)

    def resample(self, seat: int, seed: int | None = None) -> Match:
        """A fork with no past, in which all that the seat cannot know is dealt afresh."""
        return Match(self._engine.resample(self._engine.seat(seat), _chosen(seed)))

    def perspective(self, seat: int) -> Perspective:
        """All that a bot in this seat gets."""
        return Perspective(self._engine, self._engine.seat(seat))

    def position(self) -> Json:
        """The match as it stands, secrets included, for `parlour.new(game, position=...)`."""
        require_past(self._engine)
        return position_of(self._engine)

    def record(self) -> Json:
        """The whole match, secrets included, as JSON-ready data for `parlour.load`."""
        return record_of(self._engine, self._roster, self.result)

    def __copy__(self) -> Match:
        return self.fork()

    def __deepcopy__(self, memo: object) -> Match:
        return self.fork()

    def __reduce__(self) -> tuple[object, ...]:
        return load, (self.record(),)

    def __repr__(self) -> str:
        standing = f"waiting for seat {self.pending[0].seat}" if self.pending else "over"
        return f"<Match of {self.game} for {self.players}, {standing}>"

    def _repr_html_(self) -> str:
        """The table as a spectator sees it, for a notebook."""
        # A notebook looks for this on the match, though drawing lies above the kernel.
        return str(import_module("parlour.render").notebook(self, None))


class Perspective:
    """One seat's knowledge at one moment. It stays as it was when the match moves on."""

    def __init__(self, engine: Engine, seat: int) -> None:
        self._engine = engine
        self._moment = (engine.frame, engine.head)
        self.game: str = engine.setup.game.id
        self.seat = seat
        place = engine.place(seat)
        self._decision = engine.pending()[place] if place >= 0 else None

    def _match(self) -> Match:
        frame, head = self._moment
        if self._engine.head is not head:
            self._engine = Engine(self._engine.setup, frame, head, [None] * self._engine.setup.players)
        return Match(self._engine)

    @property
    def decision(self) -> Decision:
        if self._decision is None:
            raise ParlourError(f"Seat {self.seat} has no decision to make.")
        return self._decision

    @cached_property
    def view(self) -> Json:
        return self._match().view(self.seat)

    @cached_property
    def log(self) -> list[str]:
        return self._match().log(self.seat)

    def imagine(self, seed: int | None = None) -> Match:
        """A match that could be the real one, for all that this seat knows."""
        return self._match().resample(self.seat, seed)


def new(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    position: Json | None = None,
    **settings: Any,
) -> Match:
    """Start a match. Seat 0 moves first; without a seed, the deal cannot be guessed."""
    seed = _chosen(seed)
    if position is None:
        return start(Setup(find_game(game), players, settings), seed)
    return start_at(find_game(game), players, settings, position, seed)


def start(setup: Setup, seed: int) -> Match:
    engine = begin(setup, setup.game.setup(setup.players, setup.settings, seeded(seed)))
    engine.seed = str(seed)
    return Match(engine)


def start_at(game: Game[Any], players: int | None, settings: Json, position: Json, seed: int) -> Match:
    return Match(begin_at(game, players, settings, position, seeded(seed)))


def load(record: Json) -> Match:
    """The match that `Match.record` described."""
    # Checking a record takes pydantic, which `import parlour` does without.
    from parlour.kernel.records.read import open_record

    return Match(*open_record(record))


def engine_of(match: Match) -> Engine:
    """The inside of a match, for the kernel's own operations. A take-back replaces it."""
    return match._engine


def roster_of(match: Match) -> Roster:
    return match._roster


def log_of(match: Match, seat: int | None) -> list[Sentence]:
    """The log with seats left as numbers, so that a table can put in the players' names."""
    engine = match._engine
    reader, steps = None if seat is None else engine.seat(seat), engine.known_past()
    fill_log(engine.game, engine.head)
    log: list[Sentence] = []
    start = 0
    for departure in match._roster.left:
        stop = bisect_right(steps, departure.at, lo=start, key=attrgetter("choices"))
        log += sentences((event for step in steps[start:stop] for event in step.events), reader)
        log.append(departure.sentence())
        start = stop
    return log + sentences((event for step in steps[start:] for event in step.events), reader)


def _chosen(seed: Any) -> int:
    if seed is None:
        return randbits(128)
    if not hasattr(seed, "__index__"):
        raise ParlourError(f"A seed is a whole number, not {quoted(seed)}.")
    return int(seed)
