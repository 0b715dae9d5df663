"""Playing at a table in Chromium as a person does: by clicking what is drawn. A `page` is Playwright's."""

import time
from collections.abc import Callable, Sequence
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any

from parlour import render
from parlour.bots import names as bots
from parlour.kernel.inspection import game_of
from parlour.kernel.match import Match, log_of
from parlour.kernel.narration import Sentence
from parlour.testing import probes
from parlour.testing.support import NonConformance, require

DESKTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}


def check_accessible(page: Any) -> None:
    """Fail if axe finds anything serious on the page."""
    axe = import_module("axe_playwright_python.sync_playwright").Axe()
    found = axe.run(page, options={"resultTypes": ["violations"]}).response["violations"]
    serious = [
        f"{each['id']}: {node['html'][:160]} {node['failureSummary']}"
        for each in found
        if each["impact"] in ("serious", "critical")
        for node in each["nodes"][:3]
    ]
    require(not serious, "\n".join(serious))


class Table:
    """One person's screen, on whatever page shows a table."""

    _ASKED = ".backup:not(.automatic) [data-option]"

    def __init__(self, page: Any) -> None:
        self.page = page
        self.touch = page.evaluate(f"{probes.NOTE_PRESSES}, navigator.maxTouchPoints > 0")
        page.add_init_script(probes.NOTE_PRESSES)

    def options(self) -> list[str]:
        """What is asked of this screen now, unless the server is about to answer for it."""
        return list(self.page.evaluate(probes.OPTIONS, self._ASKED))

    def wait_for(self, selector: str) -> None:
        self.page.evaluate(probes.AWAIT, selector)

    def is_over(self) -> bool:
        return bool(self.page.locator(".ending").count())

    def click(self, option: str) -> None:
        """Choose an option by its drawn piece, never the backup list, and wait for the next drawing."""
        for _ in range(6):
            aim = self.page.evaluate(probes.AIM, option)
            require(aim, f"no piece that can be reached carries {option!r}")
            self._press_at(aim)
            if aim["final"] and (aim["ready"] or not self.touch):
                if aim["asks"]:
                    self.press(".confirm[open] [value=yes]")
                return self._await_drawing(aim["shown"])
        raise NonConformance(f"clicking never chose {option!r}")

    def press(self, selector: str) -> None:
        """Click a control that is no piece, as a gesture of its own."""
        self.page.mouse.move(0, 0)
        self.page.click(selector)

    def double_click(
        self, selector: str, between: Callable[[], object], gap: float = 0.18, second: str | None = None
    ) -> None:
        """Press one place twice, or then `second`. The clock shows `gap` seconds for `between`."""
        self.page.locator(selector).first.scroll_into_view_if_needed()
        boxes = [self.page.locator(each).first.bounding_box() for each in (selector, second or selector)]
        began = time.time()
        send = self.page.context.new_cdp_session(self.page).send
        for number, (box, stamp) in enumerate(zip(boxes, (began, began + gap), strict=True)):
            place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            if self.touch:
                for kind, points in (("touchStart", [place]), ("touchEnd", [])):
                    send(
                        "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": stamp}
                    )
            else:
                for kind in ("mousePressed", "mouseReleased"):
                    click = {"type": kind, "button": "left", "clickCount": 1, "timestamp": stamp}
                    send("Input.dispatchMouseEvent", click | place)
            if not number:
                between()

    def take_back(self) -> None:
        shown = self.page.get_attribute(".table", "data-shown")
        self.press("[data-take-back]")
        self._await_drawing(shown)

    def play(self, choose: Callable[[list[str]], str]) -> list[str]:
        """Click `choose(options)` until the final score shows, and return the options clicked."""
        clicked = []
        while True:
            self.wait_for(f".ending, {self._ASKED}")
            if options := self.options():
                clicked.append(choose(options))
                self.click(clicked[-1])
            elif self.is_over():
                return clicked

    def check_fits(self) -> None:
        """Fail if the table scrolls sideways or, on a desktop, at all."""
        overflow = self.page.evaluate(probes.OVERFLOW)
        require(not overflow, f"the table does not fit: {overflow}")

    def check_touchable(self) -> None:
        """Fail if, on a touch screen, an option has no piece of 24 px."""
        small = self.page.evaluate(probes.TOO_SMALL) if self.touch else []
        require(not small, f"these options have no piece of 24 px: {small}")

    def check_uncut(self) -> None:
        """Fail if any words are cut off with no sign of it, or any name at all."""
        cut = self.page.evaluate(probes.CUT_OFF)
        require(not cut, f"these words are cut off: {cut}")

    def in_sight(self) -> set[str]:
        """The options that can be chosen without scrolling."""
        return set(self.page.evaluate(probes.IN_SIGHT))

    def screenshots(self, stem: str | PathLike[str]) -> None:
        """Write `stem`-desktop-light.png and so on, for both screens and both themes."""
        Path(stem).parent.mkdir(parents=True, exist_ok=True)
        before = self.page.viewport_size
        for name, size in (("desktop", DESKTOP), ("phone", PHONE)):
            self.page.set_viewport_size(size)
            for theme in ("dark", "light"):
                self.page.emulate_media(color_scheme=theme)
                self.page.screenshot(path=f"{stem}-{name}-{theme}.png", full_page=True, animations="disabled")
        self.page.set_viewport_size(before)

    def _press_at(self, aim: dict[str, Any]) -> None:
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(aim["x"], aim["y"])

    def _await_drawing(self, shown: str) -> None:
        self.wait_for(f".table:not([data-shown='{shown}'])")


class LocalTable(Table):
    """A match shown with no server. A bot plays the other seats, unless `bot` is `None`."""

    _ASKED = ".backup [data-option]"

    def __init__(
        self,
        page: Any,
        match: Match,
        seat: int | None = 0,
        names: Sequence[str] | None = None,
        bot: str | None = "random",
    ) -> None:
        self.match, self.seat, self.names = match, seat, names
        self.game = game_of(match)
        self.bot = bots.bot(bot, seed=1) if bot else None
        self.standing: set[str] = set()
        self._logged: list[Sentence] = []
        self._let_others_play()
        table = render.frame(self.game, *self._news()[:2])
        page.set_content(
            '<!doctype html><html lang="en"><title>Table</title>'
            f"<style>{render.stylesheet()}{render.stylesheet(self.game)}</style>"
            f'<body class="playing"><header class="topbar"><span class="brand">Parlour</span></header>{table}'
            f"<script>{render.script()}"
            "window.sent = []; const note = (name) => (...values) => sent.push([name, ...values]);"
            "window.table = Parlour.mount(document.querySelector('.table'),"
            "  { choose: note('choose'), takeBack: note('take back'), standing: note('standing') });</script>"
        )
        super().__init__(page)

    def sent(self) -> list[Any]:
        """What the script has told its host and the match has not yet heard."""
        return list(self.page.evaluate("sent"))

    def push(self) -> None:
        """Show the match as it now stands."""
        self.page.evaluate("([html, log, keep]) => { table.show(html); table.log(log, keep); }", self._news())

    def answer(self) -> None:
        """Do as a host would with what the script has sent."""
        assert self.seat is not None
        for name, *values in self.page.wait_for_function("sent.length && sent.splice(0)").json_value():
            if name == "choose":
                self.match.choose(self.seat, *values)
            elif name == "take back":
                self.match.take_back(self.seat)
            else:
                (self.standing.add if values[1] else self.standing.discard)(values[0])
        self._let_others_play()
        self.push()

    def _await_drawing(self, shown: str) -> None:
        self.answer()

    def _let_others_play(self) -> None:
        while self.bot and self.match.pending and all(each.seat != self.seat for each in self.match.pending):
            other = self.match.pending[0].seat
            self.match.choose(other, self.bot.choose(self.match.perspective(other)))

    def _news(self) -> list[Any]:
        drawing = render.draw(self.match, self.seat, self.names, self.standing)
        require(" style=" not in drawing, "the content security policy forbids inline styles")
        old, self._logged = self._logged, log_of(self.match, self.seat)
        keep = len(old) if self._logged[: len(old)] == old else 0
        return [drawing, render.draw_log(self.game, self._logged[keep:], self.names), keep]
