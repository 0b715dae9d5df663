"""What one socket has been sent, and so what it is sent next.

Nothing goes out unless it differs for this reader, so that another seat's private pick makes no sound.
"""

from itertools import compress, count
from operator import ne

from parlour.kernel.game import Json
from parlour.kernel.narration import Sentence
from parlour.server.tables.state import TableState
from parlour.server.web import api_models
from parlour.server.web.messages import Wording


class Feed:
    def __init__(self, key: str | None) -> None:
        self.key = key
        self.spectating = False
        self.on_screen: int | None = None
        """On a shared screen, the seat for which the curtain is up."""
        self._sent: Json = {}
        self._log: list[Sentence] = []
        self._lines = 0
        self._names: list[str] = []

    def next(self, state: TableState) -> Json | None:
        """The next message, if there is anything to say."""
        raise NotImplementedError

    def changed(self, parts: Json) -> Json:
        news = {name: part for name, part in parts.items() if self._sent.get(name, self) != part}
        self._sent.update(news)
        return news

    def log_news(self, log: list[Sentence], names: list[str]) -> tuple[int, list[Sentence]] | None:
        """How many of the lines sent still stand, and those that follow; `None` if all is as it was."""
        keep = sent = self._lines
        renamed = names != self._names
        if renamed:
            keep = 0
        elif log is not self._log:
            keep = min(sent, next(compress(count(), map(ne, self._log, log)), len(log)))
        self._log, self._lines, self._names = log, len(log), names
        return None if keep == sent == len(log) and not renamed else (keep, log[keep:])


class JsonFeed(Feed):
    def __init__(self, key: str | None) -> None:
        super().__init__(key)
        self._revision = -1

    def next(self, state: TableState) -> Json | None:
        seat = api_models.reader_of(state, self.key)
        self.spectating = seat is None
        match_part = api_models.match_part(state, seat)
        moved = self.changed({"match_part": match_part})
        extras, names = {}, self._names
        if self._revision != state.revision:
            self._revision, names = state.revision, state.seating.names()
            extras = self.changed(api_models.table_part(state))
        news = self.log_news(state.log(seat), names)
        if not (moved or extras or news):
            return None
        keep, lines = news or (self._lines, [])
        return {
            "type": "state",
            **match_part,
            "log_from": keep,
            "log": Wording(lines, names),
            **extras,
        }
