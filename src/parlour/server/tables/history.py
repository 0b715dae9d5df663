"""A table's match, with the history that the store holds of it and each reader's log."""

from collections.abc import Sequence
from secrets import randbits

from parlour.kernel.game import Json, Setup
from parlour.kernel.hosting import Journal, reseed, with_roster
from parlour.kernel.match import Match, roster_of
from parlour.kernel.narration import Sentence, sentences
from parlour.kernel.rng import seeded

_MANY = 500


class History:
    """It takes and gives a journal's entries, with the table's notes among them as `{"note": phrase}`."""

    match: Match

    def __init__(self, setup: Setup, seed: str | None) -> None:
        self.setup = setup
        self.seed = seed
        self.entries: list[Json] = []
        self._journal = Journal()
        # Each event with the length of the history that it needs. A note needs none, so it outlives an undo.
        self._events: list[tuple[int, Json]] = []
        self._logs: dict[int | None, tuple[int, list[Sentence]]] = {}

    def adopt(self, match: Match) -> list[Json]:
        """Begin with a match of which nothing is stored yet. Returns its entries, with its departures."""
        self.match = match
        entries = self._journal.catch_up(match)
        places = [*(place for place, entry in enumerate(entries) if "option" in entry), len(entries)]
        for departure in reversed(roster_of(match).left):
            entries.insert(places[departure.at], {"note": list(departure.sentence().phrase)})
        self.absorb(entries)
        return entries

    def follow(self, entries: Sequence[Json]) -> None:
        """Stand where stored entries lead."""
        kept = min([len(self.entries), *(entry["keep"] for entry in entries if "keep" in entry)])
        self.absorb(entries)
        self.match = self._journal.follow(self.setup, kept, self.entries[kept:], self.seed)

    def news(self) -> list[Json]:
        """The entries for what the match has done since it was last asked."""
        entries = self._journal.catch_up(self.match)
        if entries and "keep" in entries[0]:
            # A take-back or a reload plays its stretch again; what came out the same is stored already.
            keep, entries = entries[0]["keep"], entries[1:]
            while entries and self.entries[keep : keep + 1] == entries[:1]:
                keep, entries = keep + 1, entries[1:]
            if keep < len(self.entries):
                entries.insert(0, {"keep": keep})
        self.absorb(entries)
        return entries

    def absorb(self, entries: Sequence[Json]) -> None:
        for entry in entries:
            if "keep" in entry:
                self._cut(entry["keep"])
            elif "note" in entry:
                self._events.append((0, {"text": entry["note"]}))
            else:
                self.entries.append(entry)
                self._events += [(len(self.entries), event) for event in entry["events"]]
        if len(entries) > _MANY:
            # So many come only when a table is opened, which is done off the event loop.
            for reader in (None, *range(self.setup.players)):
                self.log(reader)

    def _cut(self, keep: int) -> None:
        del self.entries[keep:]
        events, stand = self._events, len(self._events)
        while stand and not 0 < events[stand - 1][0] <= keep:
            stand -= 1
        for reader, (read, log) in self._logs.items():
            gone = len(sentences([event for _, event in events[stand:read]], reader))
            self._logs[reader] = (min(read, stand), log[: len(log) - gone])
        events[stand:] = [pair for pair in events[stand:] if not pair[0]]

    def log(self, reader: int | None) -> list[Sentence]:
        """A reader's log. It is the same list for as long as it has only grown."""
        read, log = self._logs.get(reader, (0, []))
        log += sentences([event for _, event in self._events[read:]], reader)
        self._logs[reader] = (len(self._events), log)
        return log

    def snapshot(self) -> "History":
        """A copy for `after` alone, which stays as it is while the table plays on."""
        twin = History(self.setup, self.seed)
        twin.match, twin.entries, twin._journal = self.match.fork(), self.entries.copy(), self._journal.copy()
        return twin

    def stretch(self) -> list[Json]:
        """The entries from the last position on, which are enough to resume the match without its past."""
        start = len(self.entries) - 1
        while "position" not in self.entries[start]:
            start -= 1
        return self.entries[start:]

    def choices(self) -> list[int]:
        """The place of each choice in the history."""
        return [place for place, entry in enumerate(self.entries) if "option" in entry]

    def before(self, place: int) -> Match:
        """The match as it stood before an entry of the history."""
        return self._journal.before(self.setup, place)

    def after(self, choices: int) -> Match:
        """The match as it stood after so many choices."""
        places = self.choices()
        if choices >= len(places):
            return self.match.fork()
        roster = roster_of(self.match)
        roster = roster._replace(left=tuple(each for each in roster.left if each.at <= choices))
        # Tables of the database's version 1 played on with only one side in.
        while roster.ends(self.setup.game, self.setup.players):
            roster = roster._replace(left=roster.left[:-1])
        return with_roster(self.before(places[choices]), roster)

    def rewind(self, place: int) -> Json:
        """Go back to before an entry, with new chance from there on. Returns the entry that says so."""
        entry = {"keep": place}
        self.follow([entry])
        draw_afresh(self.match)
        return entry


def draw_afresh(match: Match) -> None:
    reseed(match, seeded(randbits(128)))
