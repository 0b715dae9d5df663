"""All that there is to know about one table. It does no input or output: `Table` stores what it settles."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from functools import partial
from time import time
from typing import Any

from pydantic_core import from_json, to_json

from parlour.kernel.asks import Decision
from parlour.kernel.errors import IllegalChoice
from parlour.kernel.game import Game, Json, Result
from parlour.kernel.hosting import header_of, result_to_store, set_result, taken_back, with_roster
from parlour.kernel.inspection import ask_of, choices_made, moment_of, setup_of, waiting_seats
from parlour.kernel.match import Match, roster_of
from parlour.kernel.narration import Sentence, seat_name
from parlour.kernel.records.read import stored_result, stored_setup
from parlour.kernel.registry import find_game
from parlour.kernel.roster import Cause, Departure, Roster
from parlour.render import Scene, board_of, scene_of
from parlour.server import limits
from parlour.server.errors import Damaged, NotNow
from parlour.server.storage.store import Change
from parlour.server.tables.history import History
from parlour.server.tables.seats import Clock, Seating, Turns, one_line, read_standing
from parlour.server.tables.timekeeping import refund, run_clocks
from parlour.server.tables.upgrade import is_outdated, order_departures

FROM_A_RECORD = "This table goes on from a record. Shuffles and dice are drawn afresh from here."
_LONGEST_RUN_OF_ANSWERS = 200
_LONG_NEWS, _MANY_ENTRIES = 2**18, 1000


@contextmanager
def _reading() -> Iterator[None]:
    """A row can be spoilt in any way, and so fail anywhere."""
    try:
        yield
    except (Damaged, MemoryError):
        raise
    except Exception as error:
        raise Damaged from error


def _parsed(news: str) -> Any:
    """A whole uploaded match is one change. A hook lets the event loop have the interpreter meanwhile."""
    return from_json(news) if len(news) < _LONG_NEWS else json.loads(news, object_hook=lambda each: each)


def _written(news: Json) -> str:
    """Likewise, many entries are written one at a time."""
    if len(news["entries"]) < _MANY_ENTRIES:
        return to_json(news).decode()
    entries = b",".join([to_json(entry) for entry in news["entries"]])
    return to_json({**news, "entries": []}).replace(b"[]", b"[%s]" % entries, 1).decode()


class TableState:
    seating: Seating
    turns: Turns

    def __init__(self, table: str, header: Json, history: History) -> None:
        self.id = table
        self.header = header
        self.history = history
        self.game: Game[Any] = history.setup.game
        self.number = 0
        self.at = 0.0
        self.chat: list[Json] = []
        self.revision = 0
        """Goes up whenever the seating or the chat changes."""
        self.watched = False
        """Whether a spectator is looking on."""
        self.on_screen: Collection[int] = ()
        """The seats for which a shared screen has lifted its curtain."""
        self._edited = False
        self._entries: list[Json] = []
        self._new_chat: list[Json] = []
        self._answered: set[int] = set()
        self._chose: set[int] = set()
        self._room = ""
        self._uploads: list[str] = []
        self._scenes: dict[int, tuple[object, Scene]] = {}
        self._automatic: dict[int, tuple[object, str | None]] = {}

    @classmethod
    def new(cls, table: str, match: Match, seating: Seating) -> "TableState":
        header = header_of(match)
        state = cls(table, header, History(setup_of(match), header["seed"]))
        state._entries = state.history.adopt(match)
        state.seating = seating
        clocks = [Clock(left=seating.clock) for _ in seating.seats] if seating.clock else []
        state.turns = Turns(counts=[0] * match.players, clocks=clocks)
        state.edit()
        state._inherit(roster_of(match))
        if seating.started and seating.afresh:
            state.note(FROM_A_RECORD)
        return state

    @classmethod
    def stored(cls, table: str, header: str, changes: list[Change]) -> "TableState":
        """Raises `Damaged` for rows that cannot be read."""
        with _reading():
            read = from_json(header)
            game = read["game"]
        # A game that is no longer installed is no damage.
        find_game(game)
        with _reading():
            state = cls(table, read, History(stored_setup(read), read["seed"]))
            state.follow(changes)
            if is_outdated(state.seating):
                order_departures(state.edit(), state.game, changes, choices_made(state.match))
                state._enrol()
                state._pass_the_turn()
                state._note_result()
            # Events become sentences only when they are read, which would be too late to find them spoilt.
            for sentence in state.log(None):
                sentence.text(state.seating.names())
        return state

    def _inherit(self, roster: Roster) -> None:
        """Take from a record its departures, and its names for the seats that have none."""
        for number, name in enumerate(roster.names):
            if not self.seating.seats[number].name and name != seat_name(number):
                self.seating.seats[number].name = self.seating.unused(one_line(name)[: limits.NAME].strip())
        for departure in roster.left:
            self.seating.put_out(*departure)

    def _enrol(self) -> None:
        """Tell the match the seating's names and departures."""
        if (roster := self.seating.roster()) != roster_of(self.match):
            self.history.match = with_roster(self.match, roster)

    @_reading()
    def follow(self, changes: list[Change]) -> None:
        """Take in changes from the store."""
        if changes[-1].number != self.number + len(changes):
            raise Damaged
        news = [_parsed(change.news) for change in changes]
        entries = [entry for each in news for entry in each.get("entries", ())]
        if entries:
            self.history.follow(entries)
        self._add_chat([line for each in news for line in each.get("chat", ())])
        self._uploads += [text for each in news for text in each.get("uploads", ())]
        self._room = next((each.room for each in reversed(changes) if each.room is not None), self._room)
        self.seating, self.turns = read_standing(self._room, changes[-1].turns)
        for seat in self.seating.seats:
            if seat.upload is not None:
                seat.strategy, seat.upload = self._uploads[seat.upload], None
        self.number, self.at = changes[-1].number, float(changes[-1].at)
        self.revision = self.number
        self._enrol()
        if (stored := self.turns.result) is not None and not self.seating.abandoned:
            set_result(self.match, stored_result(stored))

    @property
    def match(self) -> Match:
        return self.history.match

    @property
    def over(self) -> bool:
        return self.turns.result is not None

    @property
    def unsettled(self) -> bool:
        """Whether the store lacks something, as it does when a table has just been upgraded."""
        return self._edited

    @property
    def in_play(self) -> bool:
        seating = self.seating
        return seating.started and self.turns.result is None and not seating.paused

    @property
    def pending(self) -> tuple[Decision, ...]:
        return self.history.match.pending if self.in_play else ()

    def waiting(self) -> list[int]:
        """The seats that the match waits for. One that merely may act is not among them."""
        return waiting_seats(self.history.match) if self.in_play else []

    def decision(self, seat: int | None) -> Decision | None:
        for decision in self.pending:
            if decision.seat == seat:
                return decision
        return None

    def decision_id(self, seat: int) -> int:
        """Names a seat's decision. It changes when that seat moves, but not when another does."""
        return (self.turns.counts[seat] + 1) * len(self.turns.counts) + seat

    def log(self, reader: int | None) -> list[Sentence]:
        return self.history.log(reader) if self.seating.started else []

    def scene(self, seat: int, match: Match | None = None) -> Scene:
        """The table's own is kept until it changes, since a move asks for it several times."""
        standing = self.seating.seats[seat].standing
        if match is not None and match is not self.match:
            return scene_of(match, seat, standing=standing)
        moment = (self.match, moment_of(self.match), tuple(standing))
        if seat not in self._scenes or self._scenes[seat][0] != moment:
            self._scenes[seat] = (moment, scene_of(self.match, seat, standing=standing))
        return self._scenes[seat][1]

    def automatic(self, seat: int, match: Match | None = None) -> str | None:
        """The option that the table chooses for a person, if the question is not worth asking."""
        occupant = self.seating.seats[seat]
        if not (occupant.assisted and occupant.person):
            return None
        match = match or self.match
        moment = (moment_of(match), tuple(occupant.standing))
        if seat not in self._automatic or self._automatic[seat][0] != moment:
            option = board_of(self.game).automatic(self.scene(seat, match)) if ask_of(match, seat) else None
            self._automatic[seat] = (moment, option)
        return self._automatic[seat][1]

    def taken_back(self, seat: int) -> Match | None:
        """The match without the seat's last choice of its own, nor the automatic answers since."""
        try:
            return taken_back(self.match, seat, partial(self.automatic, seat))
        except IllegalChoice:
            return None

    def speed_tells(self, seat: int) -> bool:
        """Whether somebody could learn a secret from how soon the seat answers."""
        onlookers = self.watched or any(other != seat for other in self.seating.people())
        return onlookers and board_of(self.game).pauses(self.scene(seat))

    def autoplayed(self, seat: int) -> bool:
        """Whether the server is to answer the seat's open decision."""
        if self.seating.seats[seat].bot is not None:
            return True
        return self.automatic(seat) is not None and not self._needs_the_screen(seat)

    def _needs_the_screen(self, seat: int) -> bool:
        """Whether the others at a shared screen could learn a secret from not having to pass it."""
        hidden = seat not in self.on_screen and self.seating.shares_screen(seat)
        return hidden and board_of(self.game).pauses(self.scene(seat))

    def among_bots(self, seat: int) -> bool:
        """Whether a person plays the seat against bots alone, with nobody who could come back to theirs."""
        others = (occupant for other, occupant in enumerate(self.seating.seats) if other != seat)
        return self.seating.seats[seat].person and all(
            each.bot and (each.out or each.expected or not each.key) for each in others
        )

    def deadline(self) -> float | None:
        clocks = self.turns.clocks
        return min((c.since + c.left for c in clocks if c.since is not None), default=None)

    def edit(self) -> Seating:
        """The seating, for changing."""
        self._edited = True
        return self.seating

    def choose(self, seat: int, option: str) -> None:
        self.match.choose(seat, option)
        self._chose.add(seat)
        self.moved(seat)

    def moved(self, seat: int) -> None:
        """Note that the seat's decision is no longer the one that it was shown."""
        self.turns.counts[seat] += 1
        self._answered.add(seat)

    def rewind(self, place: int) -> None:
        self.collect_entries()
        self._entries.append(self.history.rewind(place))
        self._went_back()
        for seat in range(self.match.players):
            self.moved(seat)

    def take_back(self, seat: int, match: Match) -> None:
        """Go on with what `taken_back` gave."""
        self.history.match = match
        refund(self.turns, seat)
        self._went_back()
        self.moved(seat)

    def _went_back(self) -> None:
        choices = choices_made(self.match)
        for number, seat in enumerate(self.seating.seats):
            if seat.out_at is not None and seat.out_at > choices:
                self.edit().seats[number].out_at = choices
        self._enrol()

    def put_out(self, seat: int, cause: Cause) -> None:
        """The seat can no longer win. If only one side remains, the match is over."""
        self.edit().put_out(seat, cause, choices_made(self.match))
        self._enrol()

    def abandon(self, reason: str) -> None:
        """End the table with no winner. Its match stays as it is, so that its record can be played on."""
        at = choices_made(self.match)
        everybody = tuple(Departure(seat, "resigned", at) for seat in range(self.match.players))
        stopped = with_roster(self.match, Roster(left=everybody)).result
        assert stopped is not None
        self._end(replace(stopped, winners=(), finished=False, reason=reason))
        self.seating.abandoned = True
        self.note(reason)

    def note(self, *phrase: str | int) -> None:
        """Put a line of the table's own in everybody's log. A number stands for that seat's name."""
        self.collect_entries()
        entry = {"note": list(phrase)}
        self.history.absorb([entry])
        self._entries.append(entry)

    def say(self, name: str, text: str) -> None:
        self._new_chat.append({"name": name, "text": text})

    def collect_entries(self) -> None:
        self._entries += self.history.news()

    def settle(self) -> Change | None:
        """Finish what has been done to the table, and describe it for the store; `None` if nothing was."""
        if not (self._edited or self._answered or self._entries or self._new_chat):
            return None
        if self.number >= limits.CHANGES:
            raise NotNow(f"This table has reached its limit of {limits.CHANGES:,} changes.")
        if self._edited:
            self._enrol()
            self._carry_the_proposal()
        self._answer_at_once()
        self.collect_entries()
        self.number, self.at = self.number + 1, time()
        self._pass_the_turn()
        self._add_chat(self._new_chat)
        if self._edited or self._new_chat:
            self.revision = self.number
        news: Json = {"entries": self._entries}
        if self._new_chat:
            news["chat"] = self._new_chat
        if self._edited:
            self._room = self._written_seating(news)
        change = Change(
            self.id,
            self.number,
            self.at,
            self.at if any(map(self.autoplayed, self.turns.waiting)) else self.deadline(),
            self.turns.model_dump_json(exclude_defaults=True),
            self._room if self._edited else None,
            _written(news),
        )
        self._edited, self._entries, self._new_chat, self._answered = False, [], [], set()
        self._chose.clear()
        return change

    def _written_seating(self, news: Json) -> str:
        """The seating for the store. An uploaded strategy goes into the news, the first time only."""
        seats = []
        for seat in self.seating.seats:
            if (text := seat.strategy) is None:
                seats.append(seat)
                continue
            if text not in self._uploads:
                self._uploads.append(text)
                news.setdefault("uploads", []).append(text)
            seats.append(seat.model_copy(update={"strategy": None, "upload": self._uploads.index(text)}))
        return self.seating.model_copy(update={"seats": seats}).model_dump_json()

    def _carry_the_proposal(self) -> None:
        """Do what has been agreed. Whoever has left the table has no say."""
        seating, proposal, people = self.seating, self.seating.proposal, self.seating.people()
        if proposal and not (proposal.seat in people and self.match.pending):
            seating.proposal = None
        elif proposal and not any(seat in people for seat in proposal.awaited):
            seating.proposal, seating.paused = None, proposal.to == "pause"
            if proposal.to == "abandon":
                self.abandon("The players abandoned the match.")
            else:
                self.note("The table is paused." if seating.paused else "The match goes on.")
        if not people:
            seating.paused = False

    def _add_chat(self, lines: list[Json]) -> None:
        if lines:
            self.chat = (self.chat + lines)[-limits.CHAT_KEPT :]

    def _answer_at_once(self) -> None:
        """Give the automatic answers that need no pause, so that nobody even sees their questions."""
        for _ in range(_LONGEST_RUN_OF_ANSWERS):
            for seat in self.waiting():
                option = self.automatic(seat)
                if option is not None and not self.speed_tells(seat):
                    self.choose(seat, option)
                    self.collect_entries()
                    break
            else:
                return

    def _pass_the_turn(self) -> None:
        turns = self.turns
        waiting = self.waiting()
        for seat in turns.waiting:
            if seat not in self._answered and self.decision(seat) is None:
                turns.counts[seat] += 1
        if turns.clocks:
            run_clocks(turns, self.seating, waiting, self._chose, self.at)
        turns.waiting = waiting
        if self.seating.started and not self.over:
            self._note_result()

    def _note_result(self) -> None:
        if result := result_to_store(self.match):
            self._end(result)

    def _end(self, result: Result) -> None:
        self.turns.result, seating = asdict(result), self.edit()
        seating.undo, seating.proposal, seating.paused = None, None, False

    def result(self) -> Result | None:
        if self.seating.abandoned and self.turns.result:
            return stored_result(self.turns.result)
        return self.match.result if self.over else None
