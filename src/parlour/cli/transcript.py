"""A match's history as `play` follows it. Each step costs what is new, however long the match is."""

from collections.abc import Iterable

from parlour.kernel.game import Json
from parlour.kernel.hosting import Journal, header_of
from parlour.kernel.match import Match, log_of, roster_of
from parlour.kernel.narration import Sentence, sentences
from parlour.kernel.records.write import RecordText, outline_of

_RECAP = 40


class Transcript:
    """It stands where `follow` last saw the match, so a move that was cut short never gets into a file."""

    def __init__(self, match: Match, readers: Iterable[int | None]) -> None:
        self.unsaved = True
        self._journal = Journal()
        self._entries = self._journal.catch_up(match)
        self._header = header_of(match)
        self._outline = outline_of(self._header, roster_of(match), match.result)
        self._text = RecordText()
        self._recaps = {reader: log_of(match, reader)[-_RECAP:] for reader in readers}
        self._read = dict.fromkeys(self._recaps, len(self._entries))

    def follow(self, match: Match) -> None:
        news = self._journal.catch_up(match)
        self.unsaved |= bool(news)
        if news and "keep" in news[0]:
            keep, news = news[0]["keep"], news[1:]
            # A take-back plays its stretch again, and what came out the same has been read already.
            while news and self._entries[keep : keep + 1] == news[:1]:
                keep, news = keep + 1, news[1:]
            del self._entries[keep:]
            self._text.keep(keep)
            self._read = {reader: min(read, keep) for reader, read in self._read.items()}
        self._entries += news
        self._outline = outline_of(self._header, roster_of(match), match.result)

    def unread(self, reader: int | None) -> list[Sentence]:
        """What the reader has not been given yet; at first, the end of the log so far."""
        new, self._read[reader] = self._entries[self._read[reader] :], len(self._entries)
        events = [event for entry in new for event in entry["events"]]
        return self._recaps.pop(reader, []) + sentences(events, reader)

    def record(self, more: Json) -> str:
        """The record as JSON, with some more keys."""
        return self._text.written({**self._outline, **more}, self._entries)
