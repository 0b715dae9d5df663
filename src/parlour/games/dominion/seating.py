"""Laying a view out on the table: where each card lies, and which options it carries."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from parlour.games.dominion.card import Card
from parlour.games.dominion.catalogue import CARDS, card_named
from parlour.games.dominion.faces import Face, face
from parlour.games.dominion.questions import is_plain_treasure
from parlour.kernel.game import Json
from parlour.render import Scene

LOOSE_CARDS = 8
"""A hand of more cards than this is laid out as stacks of equal cards."""


@dataclass(frozen=True)
class Spot:
    """A card, or a stack of equal ones, on the table."""

    face: Face
    key: str
    count: int = 1
    options: Sequence[str] = ()
    cost: int | None = None
    why: str = ""
    notes: Sequence[str] = ()
    origin: str = ""
    leaves: Sequence[str] = ()


@dataclass(frozen=True)
class Tray:
    """Cards that an effect has brought out, under a caption."""

    caption: str
    spots: list[Spot]


@cache
def card_in(option: str) -> str:
    """The card that an option names, or nothing."""
    return max(
        (card.name for card in CARDS.values() if f" {card.name} " in f" {option} "), key=len, default=""
    )


class Seating:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.view = view = scene.view
        self.active: int = view["active"]
        self.kind = scene.decision.kind if scene.decision else ""
        self.offers: dict[tuple[str, str], list[str]] = {}
        for option in scene.options:
            if name := card_in(option):
                self.offers.setdefault((self._place(option), name), []).append(option)

    def _place(self, option: str) -> str:
        """Where the card lies that an option is about. What lies nowhere in sight goes on a tray."""
        details = self.scene.details
        if self.kind in ("action", "buy"):
            return "hand" if option.startswith("play ") else "supply"
        if self.kind == "react":
            return "hand" if option in details.get("in_hand", ()) else "tray"
        if self.kind == "choose":
            return "buttons"
        place: str = details.get("place", "")
        if place == "revealed":
            return f"revealed {details['owner']}"
        return place if place in ("hand", "supply", "looking") else "tray"

    def offered(self, place: str, name: str) -> list[str]:
        return self.offers.get((place, name), [])

    def price(self, name: str) -> int | None:
        pile = self.view["supply"].get(name)
        return pile and pile["cost"]

    def pile(self, name: str) -> Spot:
        pile = self.view["supply"][name]
        options = self.offered("supply", name)
        why = "" if options else self._why_not_taken(name, pile)
        return Spot(face(name), f"pile-{name}", pile["count"], options, pile["cost"], why)

    def _why_not_taken(self, name: str, pile: Json) -> str:
        if self.kind in ("action", "buy"):
            why = self.scene.why_not(f"buy {name}")
            unplayed = self.view["coins"] < pile["cost"] <= self.view["coins"] + self.money_in_hand
            return f"{why} Play your Treasures first." if unplayed and pile["count"] else why
        if self.scene.details.get("place") == "supply":
            return (
                self.scene.why_not(f"{self.kind} {name}") if pile["count"] else f"The {name} pile is empty."
            )
        return ""

    @cached_property
    def _treasures(self) -> list[Card]:
        held = self.view["hand"] if self.kind == "buy" else ()
        return [card_named(name) for name in held if f"play {name}" in self.scene.options]

    @property
    def money_in_hand(self) -> int:
        """What the Treasures that can still be played would surely bring."""
        return sum(card.coins for card in self._treasures)

    @property
    def plain_money(self) -> int:
        """What `play treasures` would bring, before any bonus."""
        return sum(card.coins for card in self._treasures if is_plain_treasure(card))

    def gains(self, seat: int) -> dict[str, int]:
        """What a seat owns, by the key of the pile that it came from."""
        return {f"pile-{name}": count for name, count in self.view["players"][seat]["owns"].items()}

    @staticmethod
    def tally(names: Iterable[str]) -> Counter[str]:
        return Counter(names)

    @cached_property
    def kingdom(self) -> list[Spot]:
        """The ten piles, with the dearer five above, in an order that a change of cost does not disturb."""
        names = sorted(self.view["kingdom"], key=lambda name: (face(name).cost, name))
        return [self.pile(name) for name in names[5:] + names[:5]]

    @cached_property
    def basics(self) -> list[list[Spot]]:
        """Rows of Treasures, of Victory cards, and of all else."""
        rows: list[list[Spot]] = [[], [], []]
        for name in sorted(self.view["supply"], key=lambda name: face(name).cost):
            if name not in self.view["kingdom"]:
                rows[{"treasure": 0, "victory": 1}.get(face(name).tint, 2)].append(self.pile(name))
        return rows

    @cached_property
    def hand(self) -> list[Spot]:
        view, seat = self.view, self.scene.seat
        if seat is None:
            return []
        names = sorted(view["hand"], key=_hand_order)
        # A new hand gets new keys, so that it is dealt from the deck even where it repeats the old one.
        deal = view["players"][seat]["turns"] + (seat != self.active)
        stacked = len(names) > LOOSE_CARDS
        verb = "play" if self.kind in ("action", "buy") else self.kind
        asked = self.kind in ("action", "buy") or self.scene.details.get("place") == "hand"
        exit = {"trash": "trash", "topdeck": f"deck-{seat}"}.get(self.kind, f"discard-{seat}")
        return [
            Spot(
                face(name),
                f"hand-{deal}-{name}-{copy}",
                count if stacked else 1,
                self.offered("hand", name),
                self.price(name),
                self.scene.why_not(f"{verb} {name}") if asked and not self.offered("hand", name) else "",
                origin=f"deck-{seat}",
                leaves=[f"picked-{name}", *[f"play-{seat}-{name}"] * (verb == "play"), exit],
            )
            for name, count in Counter(names).items()
            for copy in range(1 if stacked else count)
        ]

    def in_play(self, seat: int) -> list[Spot]:
        """Equal cards are stacked where the first was played, so that a long turn stays short."""
        origin = "" if seat == self.scene.seat else f"player-{seat}"
        return [
            Spot(
                face(name),
                f"play-{seat}-{name}",
                count,
                (),
                self.price(name),
                origin=origin,
                leaves=[f"discard-{seat}"],
            )
            for name, count in Counter(self.view["players"][seat]["in_play"]).items()
        ]

    @cached_property
    def trays(self) -> list[Tray]:
        scene, view = self.scene, self.view
        trays = [
            self._tray(
                f"{scene.names[seat]} revealed", f"revealed {seat}", player["revealed"], f"deck-{seat}"
            )
            for seat, player in enumerate(view["players"])
        ]
        trays.append(self._tray("Only you see", "looking", view.get("looking", ()), f"deck-{scene.seat}"))
        place = scene.details.get("place", "")
        source = {"discard": view.get("discard", {}), "trash": view["trash"]}.get(place, {})
        loose = [name for where, name in self.offers if where == "tray"]
        caption = {"discard": "Your discard pile", "trash": "In the trash", "in play": "In play"}
        cards = [name for name in loose for _ in range(source.get(name, 1))]
        trays.append(self._tray(caption.get(place, "Choose"), "tray", cards))
        trays.append(self._tray("Chosen so far", "picked", view.get("picked", ())))
        return [tray for tray in trays if tray.spots]

    def _tray(self, caption: str, place: str, names: Iterable[str], origin: str = "") -> Tray:
        spots = [
            Spot(
                face(name),
                f"{place}-{name}",
                count,
                self.offered(place, name),
                self.price(name),
                origin=origin,
            )
            for name, count in Counter(names).items()
        ]
        return Tray(caption, spots)

    @cached_property
    def buttons(self) -> list[str]:
        """The options that are not a card to touch."""
        carried = {
            option for (place, _), options in self.offers.items() if place != "buttons" for option in options
        }
        return [option for option in self.scene.options if option not in carried]

    @cached_property
    def unseen(self) -> list[str]:
        """Cards that a list may mention though no pile shows them."""
        owned = [name for player in self.view["players"] for name in player["owns"]]
        return [
            name for name in dict.fromkeys([*owned, *self.view["trash"]]) if name not in self.view["supply"]
        ]

    @property
    def empty_piles(self) -> int:
        return sum(pile["count"] == 0 for pile in self.view["supply"].values())


def _hand_order(name: str) -> tuple[object, ...]:
    card = face(name)
    return "Action" not in card.types, "Treasure" not in card.types, -card.cost, name
