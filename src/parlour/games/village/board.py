"""The table: what its templates need beyond the view, and its words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from parlour.authoring import Json, listing
from parlour.games.village.display.faces import described
from parlour.games.village.display.hand import hand_of
from parlour.games.village.display.layout import chains, village_landscape
from parlour.games.village.model.offers import MOST_PICKS, Pick
from parlour.render import Board, Points, Scene

if TYPE_CHECKING:
    from rich.console import RenderableType

_LABELS = {
    r"offer to (?P<seat>\d)": "Trade with {name}",
    r"accept offer \d+ from (?P<seat>\d)": "Accept {name}’s offer",
    r"decline offer from (?P<seat>\d)": "Decline {name}’s offer",
    r"counter offer from (?P<seat>\d)": "Counter {name}’s offer",
    r"send (?P<card>.+) to (?P<seat>\d)": "Send {card} to {name}",
    r"give (?P<card>.+) from (?P<place>\w+)": "Offer {card} from your {place}",
    r"want (?P<card>.+) from (?P<place>\w+)": "Ask for {card} from their {place}",
    r"remove give (?P<card>.+) from (?P<place>\w+)": "Stop offering {card} from your {place}",
    r"remove want (?P<card>.+) from (?P<place>\w+)": "Stop asking for {card} from their {place}",
    r"resume": "Back to work",
}


class VillageBoard(Board):
    template = "village/board.html"
    styles = ("village/landscape.css", "village/board.css", "village/guide.css")
    art = "village/art.html"
    reuses = True

    def context(self, scene: Scene) -> Mapping[str, Any]:
        view = scene.view
        cards, hand = view["cards"], hand_of(scene)
        required = {needed for card in cards.values() for needed in card["requires"]}
        return {
            "cards": {name: described(name, cards) for name in cards},
            "hand": hand,
            "missing": {name for held in hand for name, how in held.needs if how == "missing"},
            "lands": [
                village_landscape(player["village"], cards, *_frame(scene, seat))
                for seat, player in enumerate(view["players"])
            ],
            "chain": chains(tuple((name, tuple(card["requires"])) for name, card in cards.items()), 56),
            "summits": [name for name, card in cards.items() if card["requires"] and name not in required],
            "draft": view.get("draft"),
            "worded": _worded,
            "most_picks": MOST_PICKS,
        }

    def status(self, scene: Scene) -> str:
        view, seat = scene.view, scene.seat
        if scene.decision is None or seat is None:
            return super().status(scene)
        if view["phase"] == "keep":
            return scene.decision.prompt
        asking = [scene.names[offer["from"]] for offer in view["offers"] if offer["to"] == seat]
        draft = view["draft"]
        if draft and draft["dropped"]:
            return f"{_worded(draft['dropped'])} dropped out of your offer. The rest stays."
        if draft:
            either = view["free_trade"]
            return (
                "Pick what you give, what you want, or both."
                if either
                else "Pick what you give and what you want."
            )
        if asking:
            return f"{listing(asking)} made you {'offers' if asking[1:] else 'an offer'}."
        if view["players"][seat]["done"]:
            working = [
                name for name, each in zip(scene.names, view["players"], strict=True) if not each["done"]
            ]
            return f"You are done. Still at work: {listing(working)}."
        for offer in view["offers"]:
            if offer["from"] == seat:
                return f"{scene.names[offer['to']]} is considering your offer. You may go on building."
        return ("Last round! " if view["last_round"] else "") + scene.decision.prompt

    def label(self, scene: Scene, option: str) -> str:
        for pattern, words in _LABELS.items():
            if found := re.fullmatch(pattern, option):
                parts = found.groupdict()
                return words.format(**parts, name=scene.names[int(parts.get("seat", 0))])
        return super().label(scene, option)

    def confirm(self, scene: Scene, option: str) -> str:
        view = scene.view
        if option == "done":
            playable = [
                held.name
                for held in hand_of(scene)
                if set(held.options) & set(scene.options)
                and (view["cards"][held.name]["points"] >= 0 or view["cards"][held.name]["kind"] == "attack")
            ]
            return (
                f"You could still play {listing(dict.fromkeys(playable))}. Finish anyway?" if playable else ""
            )
        if option == "discard the rest":
            return "Discard them, although you could keep another card?"
        return ""

    def automatic(self, scene: Scene) -> None:
        """Never: a quick refusal would show the hand, and a player with nothing to do may want an offer."""

    def pauses(self, scene: Scene) -> bool:
        return any(offer["to"] == scene.seat for offer in scene.view["offers"])

    def breakdown(self, scene: Scene) -> Sequence[Points]:
        rows = []
        for name, card in scene.view["cards"].items():
            counts = [player["village"].count(name) for player in scene.view["players"]]
            if card["points"] and any(counts):
                notes = [f"{count} × {card['points']}" if count > 1 else "" for count in counts]
                rows.append(Points(name, [count * card["points"] for count in counts], notes))
        return rows

    def terminal(self, scene: Scene) -> RenderableType:
        # Rich is slow to import, and only the terminal needs it.
        from parlour.games.village.display.terminal import screen

        return screen(scene)


def _frame(scene: Scene, seat: int) -> tuple[int, float]:
    """The height of a terrace, which has room for names in one's own village, and the shape of the frame."""
    return (56, 2.4) if seat == scene.seat else (42, 3.0 if len(scene.names) < 4 else 2.3)


def _worded(picks: Iterable[Json]) -> str:
    return listing(Pick(**pick) for pick in picks)


BOARD = VillageBoard()
