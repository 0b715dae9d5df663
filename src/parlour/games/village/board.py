"""The table: what its templates need beyond the view, and its words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from parlour.authoring import Json
from parlour.games.village.deck import PICTURES
from parlour.games.village.landscape import chain_landscape, village_landscape
from parlour.games.village.offers import HAND, MOST_PICKS, Pick
from parlour.games.village.spelling import Move
from parlour.kernel.narration import counted, listing
from parlour.render import Board, Points, Scene

if TYPE_CHECKING:
    from rich.console import RenderableType

_PLAIN_PICTURES = {"territory": "meadow", "building": "house", "attack": "thieves"}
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


class Held(NamedTuple):
    """A card in the hand."""

    name: str
    copy: int
    needs: list[tuple[str, str]]
    """Each requirement, and whether it is `met`, `in hand` or `missing`."""
    ribbon: str
    options: list[str]


class VillageBoard(Board):
    template = "village/board.html"
    styles = ("village/landscape.css", "village/board.css", "village/guide.css")
    art = "village/art.html"

    def context(self, scene: Scene) -> Mapping[str, Any]:
        view = scene.view
        cards, hand = view["cards"], _hand(scene)
        required = {needed for card in cards.values() for needed in card["requires"]}
        return {
            "cards": {name: described(name, cards) for name in cards},
            "hand": hand,
            "missing": {name for held in hand for name, how in held.needs if how == "missing"},
            "lands": [
                village_landscape(player["village"], cards, *_frame(scene, seat))
                for seat, player in enumerate(view["players"])
            ],
            "chain": lambda name: chain_landscape(name, cards, 56),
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
            return "Pick what you give and what you want."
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
                for held in _hand(scene)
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
        from rich import box
        from rich.console import Group
        from rich.table import Table
        from rich.text import Text

        from parlour.render.terminal import player

        view = scene.view
        villages = Table("", "Seat", "Score", "Free", "In use", "Hand", box=box.SIMPLE_HEAD)
        for seat, each in enumerate(view["players"]):
            used = Counter(each["village"]) - Counter(each["free"])
            villages.add_row(
                player(scene, seat),
                str(seat),
                f"{each['score']}/{view['target']}",
                *(Text(listing(cards.elements())) for cards in (Counter(each["free"]), used)),
                f"{each['hand_size']}{', done' if each['done'] else ''}",
            )
        hand = Table("Your hand", "Points", "Requires", "", box=box.SIMPLE_HEAD)
        for held in _hand(scene):
            needs = ", ".join(f"{name} ({how})" for name, how in held.needs)
            hand.add_row(Text(held.name), str(view["cards"][held.name]["points"]), Text(needs), held.ribbon)
        heading = f"Round {view['round']}{', the last' if view['last_round'] else ''}"
        return Group(Text(heading, style="bold"), villages, *([hand] if hand.rows else []))


def _frame(scene: Scene, seat: int) -> tuple[int, float]:
    """The height of a terrace, which has room for names in one's own village, and the shape of the frame."""
    return (56, 2.4) if seat == scene.seat else (42, 3.0 if len(scene.names) < 4 else 2.3)


def _hand(scene: Scene) -> list[Held]:
    view = scene.view
    if scene.seat is None:
        return []
    draft = view["draft"]
    offers = [draft] if draft else [offer for offer in view["offers"] if offer["from"] == scene.seat]
    offered = [pick["card"] for offer in offers for pick in offer["give"] if pick["place"] == HAND]
    hand = []
    for place, name in enumerate(view["hand"]):
        copy = view["hand"][:place].count(name)
        ribbon = (
            "Kept" if copy < view["kept"].count(name) else "Offered" if copy < offered.count(name) else ""
        )
        if view["phase"] == "keep":
            moves = [] if ribbon else [Move("keep", name)]
        elif draft:
            moves = [Move("ungive" if ribbon else "give", name, HAND)]
        elif view["cards"][name]["kind"] == "attack":
            moves = [Move("rob", name, other=other) for other in scene.seats[1:]]
        else:
            moves = [Move("build", name)]
        hand.append(Held(name, copy, _needs(view, name), ribbon, [str(move) for move in moves]))
    return hand


def _needs(view: Json, name: str) -> list[tuple[str, str]]:
    free, requires = view["players"][view["seat"]]["free"], view["cards"][name]["requires"]
    needs = []
    for place, needed in enumerate(requires):
        spare = free.get(needed, 0) - requires[:place].count(needed)
        needs.append(
            (
                needed,
                "met" if spare > 0 else "in hand" if spare + view["hand"].count(needed) > 0 else "missing",
            )
        )
    return needs


def described(name: str, cards: Json) -> Json:
    card = cards[name]
    wished = (card["picture"].casefold(), name.casefold(), _PLAIN_PICTURES[card["kind"]])
    leads_to = [other for other, each in cards.items() if name in each["requires"]]
    text = f"{name}: {counted(card['points'], 'point')}. Requires {listing(card['requires'])}."
    if card["kind"] == "attack":
        text = f"{name}: sent to another village, to count {card['points']} there for good."
    return {
        **card,
        "picture": next(picture for picture in wished if picture in PICTURES),
        "leads_to": leads_to,
        "text": text + (f" Leads to {listing(leads_to)}." if leads_to else ""),
    }


def _worded(picks: Iterable[Json]) -> str:
    return listing(Pick(**pick) for pick in picks)


BOARD = VillageBoard()
