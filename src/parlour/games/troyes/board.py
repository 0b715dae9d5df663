"""The drawn city."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from parlour.authoring import Json, counted
from parlour.games.troyes.display.pictures import emblem_of
from parlour.games.troyes.display.tips import Tips
from parlour.render import Board, Points, Scene, Standing

if TYPE_CHECKING:
    from rich.console import RenderableType

PHASES = {
    "placement": "Initial placement",
    "defence": "Black dice",
    "actions": "Actions",
    "over": "Game over",
}
SOURCES = {
    "activities": "Activities",
    "cathedral": "Cathedral",
    "events": "Events beaten",
    "penalties": "Penalties",
    "earlier": "Earlier points",
    "unbeaten_events": "Unbeaten events joined",
    "tradesmen": "Tradesmen",
    "missing_levels": "Cathedral levels missed",
}
_OWN_DIE_VERBS = {"defend": "give", "counter": "give", "reroll": "reroll", "flip": "flip"}
_IN_THE_TRAY = ("counter", "concede", "done", "stop", "times ", "use ", "send supply", "send recruit")
_DIE_IN_LOG = re.compile(r"\b(red|white|yellow|black) ([1-6])\b")


def _keyed(dice: list[Json]) -> list[Json]:
    """Equal dice are picked from the front, so those that are left keep numbers given from the back."""
    behind = Counter[str]()
    keyed = []
    for die in reversed(dice):
        name = f"die-{die.get('owner')}-{die.get('colour')}-{die['value']}"
        keyed.append({**die, "key": f"{name}-{behind[name]}"})
        behind[name] += 1
    return keyed[::-1]


def _option_of(die: Json, seat: int | None, step: str) -> str:
    name = f"{die['colour']} {die['value']}"
    if die["owner"] == seat:
        return f"{_OWN_DIE_VERBS.get(step, 'take')} {name}"
    return f"buy {name} from {die['owner']}"


def _logged_die(die: re.Match[str]) -> str:
    letter = "" if die[1] == "black" else die[1][0].upper()
    return f'<span class="tr-logged tr-{die[1]}" role="img" aria-label="{die[0]}">{letter}{die[2]}</span>'


class TroyesBoard(Board):
    template = "troyes/board.html"
    styles = ("troyes/scenery.css", "troyes/board.css", "troyes/guide.css")
    art = "troyes/art.html"
    reuses = True

    def context(self, scene: Scene) -> Mapping[str, Any]:
        view, tips = scene.view, Tips(scene)
        step, group = tips.move["step"], tips.move["group"]
        return {
            "tips": tips,
            "move": view["move"],
            "step": step,
            "group": group,
            "outlooks": tips.move["outlooks"],
            "phase": PHASES[view["phase"]],
            "dice": [
                {**die, "option": _option_of(die, scene.seat, step), "tip": tips.die(die)}
                for die in _keyed(view["dice"])
            ],
            "black": _keyed(view["black"]),
            "tray_options": [option for option in scene.options if option.startswith(_IN_THE_TRAY)],
            "holders": {
                name: seat for seat, each in enumerate(view["players"]) for name in each["characters"] or ()
            },
            "emblem_of": emblem_of,
        }

    def label(self, scene: Scene, option: str) -> str:
        return Tips(scene).label(option)

    def confirm(self, scene: Scene, option: str) -> str:
        if option != "pass" or not any(each.startswith("take ") for each in scene.options):
            return ""
        own = sum(die["owner"] == scene.seat for die in scene.view["dice"])
        return f"You still have {counted(own, 'die', 'dice')} of your own. Pass for the rest of the round?"

    def standing_answers(self, scene: Scene) -> Sequence[Standing]:
        return [Standing("spare", "Always send a spare citizen", "send supply" in scene.options)]

    def automatic(self, scene: Scene) -> str | None:
        """A lone option that commits dice or moves a working citizen is still the player's to confirm."""
        options = scene.options
        if "send supply" in options and ("spare" in scene.standing or len(options) == 1):
            return "send supply"
        lone = len(options) == 1 and scene.view["move"]["step"] not in ("group", "counter", "citizen")
        return options[0] if lone else None

    def pauses(self, scene: Scene) -> bool:
        return False

    def breakdown(self, scene: Scene) -> Sequence[Points]:
        scoring, view = scene.view["scoring"], scene.view
        rows = [Points(label, [each[source] for each in scoring]) for source, label in SOURCES.items()]
        rows = [row for row in rows if any(row.per_seat)]
        for character in view["characters"]:
            name = character["name"]
            if name in scoring[0]["characters"]:
                points = [each["characters"][name] for each in scoring]
                notes = [f"for {amount}" for amount in character["amounts"]]
                rows.append(Points(f"{name} ({character['counts']})", points, notes))
        lift = [each["total"] - sum(row.per_seat[seat] for row in rows) for seat, each in enumerate(scoring)]
        return [*rows, Points("Raised to zero", lift)] if any(lift) else rows

    def log_text(self, text: str) -> str:
        return Markup(_DIE_IN_LOG.sub(_logged_die, str(escape(text))))

    def terminal(self, scene: Scene) -> RenderableType:
        # Rich is slow to import, and only the terminal needs it.
        from parlour.games.troyes.display.terminal import screen

        return screen(scene)


BOARD = TroyesBoard()
