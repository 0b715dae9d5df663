# parlour: compiled
"""Playing a plan's games, the quick way where the bots allow it."""

import json
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from traceback import extract_tb
from typing import Any, NamedTuple

from parlour.kernel.bot import Bot
from parlour.kernel.direct_bot import DirectBot, play_direct, play_on
from parlour.kernel.errors import IllegalChoice, ParlourError
from parlour.kernel.inspection import state_of
from parlour.kernel.match import Match, log_of, start
from parlour.kernel.narration import seat_name
from parlour.kernel.rng import seeded
from parlour.kernel.state import State
from parlour.lab.plan import Plan
from parlour.lab.tally import UNIT, Failure, Played, Tally, Trace, tally_of

Watcher = Callable[[State], None]


class Record(NamedTuple):
    variant: int
    number: int
    text: str


def play_batch(plans: tuple[Plan, ...], numbers: range) -> tuple[list[Tally], list[Record]]:
    """Play the same games under each plan. The later plans' tallies also hold their change from the first."""
    tallies: list[Tally] = []
    records: list[Record] = []
    baseline: list[Played] = []
    for variant, plan in enumerate(plans):
        failures: dict[str, Failure] = {}
        texts: dict[int, str] = {}
        with plan.tuned():
            simulator = simulator_of(plan)
            games = [simulator.play(number, failures, texts) for number in numbers]
        tallies.append(tally_of(plan, games, baseline, failures, compared=len(plans) > 1))
        records += [Record(variant, number, text) for number, text in texts.items()]
        baseline = baseline or games
    return tallies, records


class Simulator:
    """A plan made ready to play. It holds nothing of any game, so threads may share it."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.setup = plan.setup()
        self.game = self.setup.game
        self.seats = range(plan.players)
        self.teams = self.game.teams(plan.players)
        self.makers = [entrant.maker(self.game) for entrant in plan.entrants]
        # Nothing checks a direct answer, so a user's own class always goes through the options.
        self.direct = all(
            entrant.own is None and isinstance(make(0), DirectBot)
            for entrant, make in zip(plan.entrants, self.makers, strict=True)
        )
        # A match that is dealt afresh has no past, and so no record.
        self.redeals = plan.start is not None and plan.start.seat is not None
        self.setups = {each: self.setup.seating([self.makers[one] for one in each]) for each in plan.seatings}
        self._shares: dict[tuple[int, ...], tuple[int, ...]] = {}
        if plan.start:
            plan.start.match(self.setup, plan.match_seed(0))

    def play(self, number: int, failures: dict[str, Failure], records: dict[int, str]) -> Played:
        """Play one game. Each bot's first failure goes into `failures`, and its record into `records`."""
        plan, game = self.plan, self.game
        seating, seed = plan.seatings[number % len(plan.seatings)], plan.match_seed(number)
        trace = Trace(game) if number < plan.traced else None
        watch = trace.note if trace else None
        try:
            if plan.recorded:
                match = self._match(seating, seed, watch)
                state, names = state_of(match), [plan.entrants[entrant].name for entrant in seating]
                records[number] = json.dumps({**match.record(), "seats": names}, separators=(",", ":"))
            else:
                state = self._last_state(seating, seed, watch)
        except Exception as error:
            fault = error if isinstance(error, _Fault) else self._traced_back(seating, seed, error)
            name = "" if fault.seat is None else plan.entrants[seating[fault.seat]].name
            if name not in failures:
                record = fault.match.record() if fault.match and not (self.redeals or plan.cells) else None
                failures[name] = Failure(number, seed, name, fault.seat, str(fault), record)
            return Played(seating, failed=True)
        if not state.finished:
            return Played(seating)
        shares = self._shares_of(tuple(game.winners(state)))
        used = [game.used(state, seat) for seat in self.seats]
        return Played(seating, shares, game.scores(state), game.turns(state, 0), used, trace)

    def log_of_first(self) -> list[str]:
        """The first game as a spectator sees it, as far as it gets."""
        seating = self.plan.seatings[0]
        try:
            match: Match | None = self._match(seating, self.plan.match_seed(0), None)
        except _Fault as fault:
            match = fault.match
        names = [f"{seat_name(seat)} ({self.plan.entrants[seating[seat]].name})" for seat in self.seats]
        return [sentence.text(names) for sentence in log_of(match, None)] if match else []

    def _bot(self, entrant: int, seed: int, seat: int) -> Bot:
        # Many generators take no seed beyond 32 bits.
        return self.makers[entrant]((seed * 1_000_003 + seat) % (2**31 - 1))

    def _last_state(self, seating: tuple[int, ...], seed: int, watch: Watcher | None) -> Any:
        if not self.direct:
            return state_of(self._match(seating, seed, watch))
        bots: list[Any] = [self._bot(seating[seat], seed, seat) for seat in self.seats]
        if self.plan.start:
            return play_on(self.plan.start.match(self.setup, seed), bots, watch)
        return play_direct(self.setups[seating], seeded(seed), bots, watch)

    def _match(self, seating: tuple[int, ...], seed: int, watch: Watcher | None) -> Match:
        match, culprit = None, None
        try:
            begin = self.plan.start.match if self.plan.start else start
            match, bots = begin(self.setups[seating], seed), []
            for culprit in self.seats:
                bots.append(self._bot(seating[culprit], seed, culprit))
            while match.pending:
                culprit = seat = match.pending[0].seat
                option = bots[seat].choose(match.perspective(seat))
                culprit = None
                try:
                    match.choose(seat, option)
                except IllegalChoice as error:
                    raise _Fault(f"answered illegally: {error}", seat, match) from None
                if watch:
                    watch(state_of(match))
        except _Fault:
            raise
        except (Exception, SystemExit) as error:
            raise _Fault(crash_in_words(error), culprit, match) from error
        return match

    def _traced_back(self, seating: tuple[int, ...], seed: int, error: Exception) -> "_Fault":
        """A direct game keeps no history, so play it again to learn who failed and to have a record."""
        try:
            self._match(seating, seed, None)
        except _Fault as fault:
            return fault
        return _Fault(crash_in_words(error), None, None)

    def _shares_of(self, winners: tuple[int, ...]) -> tuple[int, ...]:
        if winners not in self._shares:
            tied = sum(any(seat in winners for seat in team) for team in self.teams)
            self._shares[winners] = tuple(UNIT // tied if seat in winners else 0 for seat in self.seats)
        return self._shares[winners]


@lru_cache(maxsize=256)
def simulator_of(plan: Plan) -> Simulator:
    return Simulator(plan)


def crash_in_words(error: BaseException) -> str:
    """What went wrong and where, on one line."""
    if isinstance(error, ParlourError):
        return f"failed: {error}"
    frame = extract_tb(error.__traceback__)[-1]
    return f"crashed at {Path(frame.filename).name}, line {frame.lineno}: {type(error).__name__}: {error}"


class _Fault(Exception):
    """A game that could not go on, through the fault of a seat's bot or, with no seat, of the rules."""

    def __init__(self, cause: str, seat: int | None, match: Match | None) -> None:
        super().__init__(cause)
        self.seat = seat
        self.match = match
