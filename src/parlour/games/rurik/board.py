"""Rurik at the table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from parlour.authoring import Json, Settings, counted, listing
from parlour.games.rurik.display import map_geometry, strategy_board
from parlour.games.rurik.display.layout import map_layout
from parlour.games.rurik.display.picker import picked
from parlour.games.rurik.model.constants import COLOURS, DECKS, TRACKS
from parlour.games.rurik.settings import kit_of
from parlour.games.rurik.view import event_card
from parlour.render import Board, Picked, Points, Scene

if TYPE_CHECKING:
    from rich.console import RenderableType

CAPTIONS = {
    "agendas": "Everybody keeps one secret agenda.",
    "warriors": "Warriors take the field. The strongest side rules a region.",
    "stations": "Each leader joins a warrior.",
    "event": "The intrigue card makes its offer to each player.",
    "deeds": "Each player takes a deed from the row.",
    "over": "The game is over.",
}
_HINTS = {
    "muster": "a region to muster in",
    "move": "a troop to move",
    "attack": "an enemy to attack",
    "tax": "a good to tax",
    "build": "a plot to build on",
}
_SPOKEN_IN_BAR = ("pay", "market", "escort", "attack-point", "bear", "trade")


class Answer(NamedTuple):
    """An option that is a button."""

    option: str
    text: str
    picture: str = ""
    tone: str = ""
    seat: int | None = None


class RurikBoard(Board):
    template = "rurik/board.html"
    styles = ("rurik/board.css", "rurik/map.css", "rurik/cards.css", "rurik/guide.css")
    art = "rurik/art.html"
    reuses = True
    geometry = map_geometry

    def context(self, scene: Scene) -> Mapping[str, Any]:
        view, kind = scene.view, scene.decision.kind if scene.decision else ""
        known = view["own"]["known"] if view["own"] else []
        return {
            "kind": kind,
            "layout": map_layout(scene),
            "columns": strategy_board.columns(scene),
            "forecast": partial(strategy_board.forecast, scene),
            "answers": [
                self._answer(scene, o) for o in scene.options if kind in _SPOKEN_IN_BAR and o != "pass"
            ],
            "adviser_answers": [self._answer(scene, o) for o in _among(scene, "resolve", "forfeit")],
            "owners": {p["leader"]["name"]: seat for seat, p in enumerate(view["players"]) if p["leader"]},
            "deck_tips": {deck: _deck_tip(scene, deck, known) for deck in DECKS},
            "watched": {place[0] for clue in known for place in clue["places"]},
            "track_names": {track: _track_name(scene, track) for track in TRACKS},
            "HELP": strategy_board.HELP,
            "CAPTIONS": CAPTIONS,
        }

    def _answer(self, scene: Scene, option: str) -> Answer:
        verb, *words = option.split()
        if verb in ("resolve", "forfeit"):
            several = len(_among(scene, "forfeit")) > 1
            text = f"Forfeit {words[0]}" if several and verb == "forfeit" else self.label(scene, option)
            return Answer(option, text, "", "primary" if verb == "resolve" else "")
        if verb == "give":
            return Answer(option, scene.names[COLOURS.index(words[-1])], seat=COLOURS.index(words[-1]))
        if verb in ("buy", "sell"):
            return Answer(option, verb.capitalize(), words[0])
        return Answer(option, self.label(scene, option), "warrior" if verb == "bring" else " ".join(words))

    def status(self, scene: Scene) -> str:
        hints = [hint for verb, hint in _HINTS.items() if _among(scene, verb)]
        if hints:
            return f"Choose {' or '.join(hints)}."
        if _among(scene, "end"):
            return (
                "Use a card, deed or token that glows, or end your turn."
                if scene.options[1:]
                else "End your turn."
            )
        return super().status(scene)

    def label(self, scene: Scene, option: str) -> str:
        verb, *words = option.split()
        if verb == "resolve":
            space = strategy_board.spaces_of(scene.view, words[0])[int(words[1]) - 1]
            deal = f"Pay {counted(space['cost'], 'coin')} for" if space["cost"] else "Take"
            return f"{deal} {strategy_board.yield_of(words[0], space)}"
        if verb == "forfeit":
            return f"Forfeit {words[0]}, gain {counted(scene.view['forfeit'], 'coin')}"
        if verb == "place":
            return f"Place on {strategy_board.title(words[1])}"
        if verb in ("attack", "convert", "displace") and words[0] in COLOURS:
            owner = scene.names[COLOURS.index(words[0])] + ("'s" if verb == "displace" else "")
            return " ".join([verb.capitalize(), owner, *words[1:]])
        if verb == "give":
            return f"Give the bear to {scene.names[COLOURS.index(words[-1])]}"
        return super().label(scene, option)

    def confirm(self, scene: Scene, option: str) -> str:
        if option != "end turn":
            return ""
        unspent = [verb for verb in _HINTS if _among(scene, verb)] + ["attack"] * bool(
            _among(scene, "enlist")
        )
        if unspent:
            return f"You still have {listing(dict.fromkeys(unspent))} points to spend. End your turn?"
        return "You could still accomplish a deed. End your turn?" if _among(scene, "accomplish") else ""

    def pauses(self, scene: Scene) -> bool:
        """Only scheme cards can leave a player with one answer for a secret reason."""
        if scene.decision is None or scene.seat is None:
            return False
        if scene.decision.kind != "turn":
            return scene.decision.kind in ("keep", "put-back", "discard")
        return bool(scene.view["players"][scene.seat]["hand"]) and "scheme" not in scene.view["turn"]["done"]

    def breakdown(self, scene: Scene) -> Sequence[Points]:
        players = scene.view["players"]
        notes = {
            **{track: [_level_note(scene, player, track) for player in players] for track in TRACKS},
            "warfare": [f"marker at {player['warfare']}" for player in players],
            "deeds": [", ".join(deed["name"] for deed in player["accomplished"]) for player in players],
            "agenda": [_agenda_note(player["agenda"], seat) for seat, player in enumerate(players)],
        }
        return [
            Points(source.capitalize(), [player["points"][source] for player in players], note)
            for source, note in notes.items()
        ]

    def terminal(self, scene: Scene) -> RenderableType:
        # Rich is slow to import, and only the terminal needs it.
        from parlour.games.rurik.display.terminal import screen

        return screen(scene)

    def picker(self, setting: str) -> tuple[str, Mapping[str, Any]] | None:
        return ("rurik/picker.html", {}) if setting == "events" else None

    def picker_context(self, setting: str, settings: Settings) -> Mapping[str, Any]:
        return {"cards": [event_card(card) for card in kit_of(2, settings).events]}

    def picked(self, setting: str, text: str, settings: Settings) -> Picked:
        return picked(kit_of(2, settings), text)


def _level_note(scene: Scene, player: Json, track: str) -> str:
    """A match that ends early scores each track as if it were claimed then."""
    level = player["markers"][track]
    marked = scene.view["levels"][level - 1]["points"] if level else 0
    return f"level {level}" if marked == player["points"][track] else "if claimed now"


def _among(scene: Scene, *verbs: str) -> list[str]:
    return [option for option in scene.options if option.partition(" ")[0] in verbs]


def _agenda_note(card: Json | None, seat: int) -> str:
    if not card:
        return ""
    counts = card["standings"]
    best = max(counts[:seat] + counts[seat + 1 :])
    return f"{card['name']}, for the most {card['measure']}: {counts[seat]} to the best rival's {best}"


def _deck_tip(scene: Scene, deck: str, known: list[Json]) -> str:
    notes = [
        strategy_board.remembered(scene, clue)
        for clue in known
        if any(place[0] == deck for place in clue["places"])
    ]
    return " ".join(
        [f"Scheme deck {deck}. Schemes are drawn from it, and attacks reveal it for casualties.", *notes]
    )


def _track_name(scene: Scene, track: str) -> str:
    levels = (
        f"{name} at level {p['markers'][track]}"
        for name, p in zip(scene.names, scene.view["players"], strict=True)
    )
    return f"The {track} track: {', '.join(levels)}"


BOARD = RurikBoard()
