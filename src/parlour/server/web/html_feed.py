"""What a browser at a table is sent: HTML for one seat's eyes, or a curtain between two seats."""

from functools import lru_cache, partial
from time import time

import segno
from markupsafe import Markup

from parlour.kernel.game import Json
from parlour.kernel.roster import Departure
from parlour.render import draw_log, scene_of
from parlour.render.drawing import LOG_LINES, scene_text
from parlour.render.patches import patch
from parlour.server.tables.registry import TableRegistry
from parlour.server.tables.state import TableState
from parlour.server.templating import rendered, team_names
from parlour.server.web.feeds import Feed


class HtmlFeed(Feed):
    def __init__(self, key: str | None, registry: TableRegistry, origin: str, patches: bool = False) -> None:
        super().__init__(key)
        self._patches = patches
        self._stage: list[str] = []
        self._first_line = 0
        self._earlier_wanted = False
        self._registry = registry
        self._origin = registry.config.public_url or origin
        self._shared = False
        self._asked_for = False
        self._waited: list[int] = []
        self._revision: object = None
        self._panels: Json = {}

    def show(self, seat: int | None) -> None:
        """On a shared screen, lift the curtain for a seat; `None` drops it."""
        self.on_screen, self._asked_for = seat, True

    def redraw(self) -> None:
        """Send the stage even if it is unchanged, since the page waits for it after a click."""
        self._sent.pop("stage", None)

    def send_earlier(self) -> None:
        self._earlier_wanted = True

    def next(self, state: TableState) -> Json | None:
        seating, held = state.seating, state.seating.played_by(self.key)
        self.spectating = not held
        people = [seat for seat in held if seating.seats[seat].person]
        waited = [seat for seat in state.waiting() if seat in people]
        seat = self._reader(state, held, people, waited)
        awaited = [seat for seat in waited if not state.autoplayed(seat)]
        names = seating.names()
        context = partial(self._context, state, held, seat)
        if self._revision != (state.revision, seat):
            self._revision = (state.revision, seat)
            variables = {**context(), "decisive": _leaving_ends(state, seat)}
            self._panels = {
                name: rendered(f"{name}.html", **variables) for name in ("menu", "notices", "after")
            }
            self._panels["chat"] = rendered("chat.html", lines=state.chat)
        if "players" not in self._panels or state.turns.clocks:
            self._panels["players"] = rendered("players.html", **context(), clocks=state.turns.clocks)
        stage: str
        if not seating.started:
            code = _qr(self._link(state)) if self._registry.config.public_url else None
            stage = rendered("waiting_room.html", **context(), code=code)
        elif people and seat is None and not state.over:
            first = waited[0] if waited else None
            stage = rendered("curtain.html", **context(), people=people, first=first, waiting=state.waiting())
        else:
            stage = _board(state, seat, names)
        message = self.changed(
            {
                **self._panels,
                "stage": stage,
                "seat": seat,
                "decision": None if seat is None else state.decision_id(seat),
                "turn": bool(awaited),
                "call": seating.call_for(held, awaited),
                "hints": _hints(state, seat),
                "pace": seating.pace if held or seating.hosted_by(self.key) else None,
            }
        )
        if self._patches and "stage" in message:
            # What one seat was shown is no basis for another's drawing, on a shared screen.
            steps, self._stage = patch([] if "seat" in message else self._stage, str(stage))
            if "seat" not in message:
                del message["stage"]
                message["patch"] = steps
        message |= self._log_part(state, seat, names)
        if state.turns.clocks and "players" in message:
            message["now"] = time()
        return {"type": "state", **message} if message else None

    def _link(self, state: TableState) -> str:
        return f"{self._origin}/t/{state.id}"

    def _context(self, state: TableState, held: list[int], seat: int | None) -> Json:
        """For the server's own templates, none of which a plain move needs."""
        seating = state.seating
        return {
            "game": state.game,
            "table": state.id,
            "seating": seating,
            "names": seating.names(),
            "held": held,
            "seat": seat,
            "shared": self._shared,
            "host": seating.hosted_by(self.key),
            "over": state.over,
            "link": self._link(state),
            "teams": team_names(state.game, len(seating.seats)),
            "opponents": self._registry.opponents.offered(state.game).values(),
        }

    def _log_part(self, state: TableState, seat: int | None, names: list[str]) -> Json:
        """The page holds the lines from `first` on. All numbers count from the start of the log."""
        log = state.log(seat)
        part: Json = {}
        if news := self.log_news(log, names):
            keep, tail = news[0], max(0, len(log) - LOG_LINES)
            if keep <= self._first_line or keep < tail:
                part["first"] = self._first_line = keep = tail
            part |= {"keep": keep, "log": draw_log(state.game, log[keep:], names)}
        if self._earlier_wanted and self._first_line:
            end, self._first_line = self._first_line, max(0, self._first_line - LOG_LINES)
            part["earlier"] = draw_log(state.game, log[self._first_line : end], names)
        self._earlier_wanted = False
        return part

    def _reader(self, state: TableState, held: list[int], people: list[int], waited: list[int]) -> int | None:
        """Whose eyes the screen has. A shared one has a spectator's until somebody lifts the curtain.

        It stays shared when one of its players leaves, since they may still be looking.
        """
        self._shared |= state.seating.started and len(held) > 1
        if not self._shared:
            self.on_screen = None
            return held[0] if held else None
        passed = waited != self._waited and bool(waited) and self.on_screen not in waited
        if state.over or self.on_screen not in people or (passed and not self._asked_for):
            self.on_screen = None
        self._waited, self._asked_for = waited, False
        return self.on_screen


def _leaving_ends(state: TableState, seat: int | None) -> bool:
    roster = state.seating.roster()
    if seat is not None:
        roster = roster._replace(left=(*roster.left, Departure(seat, "resigned", 0)))
    return roster.ends(state.game, state.match.players)


def _hints(state: TableState, seat: int | None) -> str | None:
    """Whether a hint can be had `now`, or `later` when the seat is asked, or not at all."""
    if seat is None or not state.pending or not state.among_bots(seat):
        return None
    return "now" if state.decision(seat) and not state.autoplayed(seat) else "later"


def _board(state: TableState, seat: int | None, names: list[str]) -> str:
    match, seating = state.match, state.seating
    halted = "The match was abandoned." if seating.abandoned else "The table is paused." * seating.paused
    if seat is None:
        return scene_text(match, scene_of(match, None, names), True, False, halted)
    live = seating.seats[seat].person and not halted
    return scene_text(match, state.scene(seat), live, live and state.taken_back(seat) is not None, halted)


@lru_cache(maxsize=64)
def _qr(link: str) -> Markup:
    return Markup(
        segno.make(link).svg_inline(omitsize=True, border=2, light="#fff", title="The link as a code")
    )
