# parlour: compiled
"""Laying a view out on the table: where each card lies, and which options it carries."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final, TypeVar

from mypy_extensions import mypyc_attr

from parlour.authoring import Json, counted, listing
from parlour.games.dominion.components.catalogue import card_named
from parlour.games.dominion.display.faces import card_in, face, faces_with
from parlour.games.dominion.display.reminders import (
    Mat,
    awaited,
    inherited,
    mats,
    notes_in_play,
    notes_on_landscape,
    notes_on_pile,
    replayed,
    tokens,
)
from parlour.games.dominion.display.spots import Spot, Tray
from parlour.games.dominion.display.tokens import Token, held, lying_on
from parlour.games.dominion.model.pieces import Card
from parlour.games.dominion.rules.questions import FOR_SALE, SPEND_COFFERS, is_plain_treasure
from parlour.render import Scene

T = TypeVar("T")

LOOSE_CARDS: Final = 7
"""A hand of more cards than this is laid out as stacks of equal cards."""

NAMED_IN_PLAY: Final = 4
"""How many kinds of card in play a player's summary names. A table of four or more has room for half."""

_CAPTIONS: Final = {
    "discard": "Your discard pile",
    "trash": "In the trash",
    "in play": "In play",
    "outside": "Outside the Supply",
}


@mypyc_attr(allow_interpreted_subclasses=True)
class TableLayout:
    both_ways: ClassVar[Sequence[str]] = ("choose",)
    """The kinds of decision that concern one card, and so are buttons as well as that card."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.view = view = scene.view
        self.active: int = view["active"]
        self.kind = scene.decision.kind if scene.decision else ""
        possessing = _possessing(scene)
        self.holder = self.active if possessing else scene.seat
        """The seat whose cards lie at the near edge: a possessor plays with those of the possessed."""
        self.own: Json = view["possessed"] if possessing else view
        self.face = faces_with(self._texts())
        self.supply: dict[str, Json] = view["supply"]
        self.tops = {pile["top"] or name: name for name, pile in self.supply.items()}
        self.offers: dict[tuple[str, str], list[str]] = {}
        for option in scene.options:
            if name := card_in(option):
                self.offers.setdefault((self._place(option, name), name), []).append(option)
        self.money_in_hand = money_in_hand(scene)
        self._has_tokens = (
            "landscapes" in view or "pile_points" in view or any("placed" in each for each in view["players"])
        )
        self.kingdom = self._kingdom()
        self.drawn = self._drawn()
        self.basics = self._basics()
        self.landscapes = self._landscapes()
        self.spare = self._spare()
        self.hand = self._hand()
        self.trays = self._trays()
        self.buttons = self._buttons()

    def _texts(self) -> tuple[tuple[str, str], ...]:
        """The cards that a variant words otherwise, with their texts."""
        return ()

    def _place(self, option: str, name: str) -> str:
        """Where the card lies that an option is about. What lies nowhere in sight goes on a tray."""
        details, view = self.scene.details, self.view
        if self.kind in ("action", "buy"):
            return "hand" if option.startswith("play ") else "supply"
        if self.kind == "react":
            return "hand" if option in details["in_hand"] else "tray"
        if self.kind == "choose":
            if name not in details["about"]:
                return "buttons"
            revealed = (
                f"revealed {seat}" for seat, each in enumerate(view["players"]) if name in each["revealed"]
            )
            return "looking" if name in self.own["looking"] else next(revealed, "tray")
        place: str = details.get("place", "")
        if place == "revealed":
            return f"revealed {details['owner']}"
        if place == FOR_SALE:
            return place
        if place == "supply" or self.kind == "name":
            elsewhere = "names" if self.kind == "name" else "tray"
            return "supply" if name in self.tops or name in view["supply"] else elsewhere
        return place if place in ("hand", "looking") and details["owner"] == self.holder else "tray"

    @property
    def sides(self) -> list[list[int]]:
        """The seats, in the groups in which they are shown."""
        return [self.scene.seats]

    def mats(self, seat: int) -> dict[str, Mat]:
        return mats(self.view["players"][seat])

    def remarks(self, seat: int) -> list[str]:
        """What else there is to remember about a player, a few words each."""
        player = self.view["players"][seat]
        return [
            *(replayed(player) if seat != self.active else ()),
            *tokens(player),
            *awaited(self.view, seat),
        ]

    def held(self, seat: int) -> list[Token]:
        return held(self.view, seat)

    def accounts(self, seat: int) -> list[tuple[str, str]]:
        """A player's tokens and the points of Landmarks, each as a heading and any meaning."""
        player = self.view["players"][seat]
        found = [(token.words, token.meaning) for token in self.held(seat)]
        if "placed" in player:
            found += [(f"{token} token on {pile}", "") for token, pile in player["placed"].items()]
        if "tallies" in player:
            found += [(f"{name}: {counted(n, 'point')}", "") for name, n in player["tallies"].items()]
        return found

    @property
    def purse(self) -> list[Token]:
        """The active player's Coffers and Debt."""
        return [token for token in self.held(self.active) if token.kind in ("coffers", "debt")]

    @property
    def resting_hand(self) -> list[str]:
        """A possessor's own hand, while another lies in its place."""
        return self.view["hand"] if self.holder != self.scene.seat else []

    def lasting(self, seat: int) -> tuple[list[tuple[str, int]], int]:
        """A waiting player's stacks in play that there is room to name, and how many cards are left."""
        stacks = list(_stacked(self.view["players"][seat]["in_play"] if seat != self.active else ()).items())
        room = NAMED_IN_PLAY if len(self.view["players"]) <= 3 else NAMED_IN_PLAY // 2
        named = stacks if len(stacks) <= room else stacks[: room - 1]
        return named, sum(count for _, count in stacks[len(named) :])

    def _caption(self) -> str:
        if all(option.startswith(("call ", "done")) for option in self.scene.options):
            return "On the Tavern mat"
        return _CAPTIONS.get(self.scene.details.get("place", ""), "Choose")

    def _spot(
        self,
        name: str,
        place: str,
        count: int = 1,
        key: str = "",
        options: list[str] | None = None,
        why: str = "",
        tip: str = "",
        notes: tuple[str, ...] | None = None,
        origin: str = "",
        leaves: Sequence[str] = (),
        tokens: tuple[Token, ...] = (),
        beneath: int = 0,
    ) -> Spot:
        card = self.face(name)
        if options is None:
            options = self.offers.get((place, name), [])
        if notes is None:
            notes = self._notes(name, place, options)
        cost, key = self.view["costs"].get(name, card.cost), key or f"{place}-{name}"
        return Spot(card, key, count, cost, options, why, tip, notes, origin, leaves, tokens, beneath)

    def _notes(self, name: str, place: str, options: list[str]) -> tuple[str, ...]:
        if self.kind == "react":
            # Touching a card does many things here, so each says which.
            return tuple(option.removesuffix(name).strip().capitalize() for option in options)
        if place == "hand" and name in self.view.get("types_now", ()) and self.holder == self.active:
            return (f"Plays {inherited(self.view, self.active)}",)
        return ()

    def pile(self, name: str) -> Spot:
        pile = self.supply[name]
        top: str = pile["top"] or name
        options = self.offers.get(("supply", top), [])
        if top != name:
            options = [*options, *self.offers.get(("supply", name), ())]
        notes = notes_on_pile(self.view, name)
        lying = tuple(lying_on(self.view, name, self.scene.names)) if self._has_tokens else ()
        tip = [self._price(top, pile["cost"])] if f"buy {top}" in options else []
        if notes or lying:
            tip += [*notes.values(), *(token.meaning for token in lying)]
        return self._spot(
            top,
            "supply",
            pile["count"],
            key=f"pile-{name}",
            options=options,
            why="" if options else self._why_not_taken(top, pile),
            tip=" ".join(tip),
            notes=tuple(notes),
            tokens=lying,
            beneath=pile["count"] - pile["cards"].count(top) if "cards" in pile else 0,
        )

    def _price(self, name: str, coins: int) -> str:
        card = face(name)
        words = f"Buy it for {card.cost_in_words(coins)}, and have ${self.view['coins'] - coins} left."
        if card.price.debt:
            words += " You can buy nothing more until the Debt is repaid."
        return f"{words} You may then overpay." if card.overpay else words

    def _landscapes(self) -> list[Spot]:
        """The Events and Landmarks."""
        return [self._landscape(name, shown) for name, shown in self.view.get("landscapes", {}).items()]

    def _landscape(self, name: str, shown: Json) -> Spot:
        view, names = self.view, self.scene.names
        notes, lying = notes_on_landscape(view, name), tuple(lying_on(view, name, names))
        tip, why = [*notes.values(), *(token.meaning for token in lying)], ""
        if ("supply", name) in self.offers:
            tip.insert(0, self._price(name, shown["cost"]))
        elif shown and self.kind in ("action", "buy"):
            why = self._why_not_taken(name, {"count": 1, **shown})
        if name in view["players"][0].get("tallies", ()):
            scores = (
                f"{each['tallies'][name]} for {names[seat]}" for seat, each in enumerate(view["players"])
            )
            tip.append(f"It now scores {listing(scores)}.")
        return self._spot(
            name, "supply", key=f"pile-{name}", why=why, tip=" ".join(tip), notes=tuple(notes), tokens=lying
        )

    def _why_not_taken(self, name: str, pile: Json) -> str:
        if self.kind not in ("action", "buy") and self.scene.details.get("place") != "supply":
            return ""
        if not pile["count"]:
            return "This pile is empty."
        why = self.scene.why_not(f"{'buy' if self.kind == 'action' else self.kind} {name}")
        short = pile["cost"] - self.view["coins"]
        if 0 < short <= self.money_in_hand:
            return f"{why} Play your Treasures first."
        coffers = self.view["players"][self.active].get("coffers", 0) if self.kind == "buy" else 0
        return (
            f"{why} Touch your Coffers to spend them." if 0 < short <= self.money_in_hand + coffers else why
        )

    def _kingdom(self) -> list[Spot]:
        """The ten piles, with the dearer five above, in an order that a change of cost does not disturb."""
        bane = self.view.get("bane")
        names = sorted(self.view["kingdom"], key=lambda name: (name == bane, face(name).outlay, name))
        return [self.pile(name) for name in names[5:10] + names[:5]]

    def _drawn(self) -> list[Spot]:
        """The piles that were drawn for a card: the Bane, and the Ferryman's."""
        view = self.view
        spots = [self.pile(view["bane"])] if "bane" in view else []
        if "ferried" in view:
            pile = card_named(view["ferried"])
            left = {
                card.name: view["spare"].get(card.name, 0) for card in (pile.kin if pile.mixed else [pile])
            }
            top = next((name for name, count in left.items() if count), pile.name)
            tip = "It lies outside the Supply. Gaining a Ferryman brings one."
            spots.append(self._spot(top, "ferried", sum(left.values()), notes=("Ferryman",), tip=tip))
        return spots

    def _basics(self) -> list[list[Spot]]:
        """Rows of Treasures, of Victory cards, and of all else."""
        rows: list[list[Spot]] = [[], [], []]
        for name in sorted(self.supply, key=lambda name: (name == "Potion", face(name).cost)):
            if name not in self.view["kingdom"]:
                rows[{"treasure": 0, "victory": 1}.get(face(name).tint, 2)].append(self.pile(name))
        return rows

    def _spare(self) -> list[Spot]:
        """The piles outside the Supply."""
        return [self._spot(name, "spare", count) for name, count in self.view["spare"].items()]

    @property
    def spare_title(self) -> str:
        """What the piles outside the Supply are called, or nothing if all are in sight."""
        shown = {spot.face.name for spot in self.drawn}
        kinds = {face(name).types[-1] for name in self.view["spare"] if name not in shown}
        if kinds and kinds <= {"Prize", "Reward"}:
            return "Prizes" if "Prize" in kinds else "Rewards"
        return "Other piles" if kinds else ""

    @property
    def shared_mats(self) -> dict[str, int]:
        landscapes = self.view.get("landscapes", ())
        return {name: count for name, count in self.view["mats"].items() if name not in landscapes}

    @property
    def other_names(self) -> list[Spot]:
        """The cards that can be named though no pile shows them."""
        return [self._spot(name, place) for place, name in sorted(self.offers) if place == "names"]

    def _hand(self) -> list[Spot]:
        view, seat = self.view, self.holder
        if seat is None:
            return []
        names = sorted(self.own["hand"], key=_hand_order)
        # A new hand gets new keys, so that it is dealt from the deck even where it repeats the old one.
        deal = view["players"][seat]["turns"] + (seat != self.active)
        stacked = len(names) > LOOSE_CARDS
        verb = "play" if self.kind in ("action", "buy") else self.kind
        asked = self.kind in ("action", "buy") or self.scene.details.get("place") == "hand"
        goal = {"trash": "trash", "topdeck": f"deck-{seat}"}.get(self.kind, f"discard-{seat}")
        return [
            self._spot(
                name,
                "hand",
                count if stacked else 1,
                key=f"hand-{deal}-{name}-{copy}",
                why=self.scene.why_not(f"{verb} {name}")
                if asked and ("hand", name) not in self.offers
                else "",
                origin=f"deck-{seat}",
                leaves=[f"play-{seat}-{name}" if verb == "play" else f"picked-{name}", goal],
            )
            for name, count in _stacked(names).items()
            for copy in range(1 if stacked else count)
        ]

    def in_play(self, seat: int) -> list[Spot]:
        """Equal cards are stacked where the first was played, so that a long turn stays short."""
        names = self.view["players"][seat]["in_play"]
        stacks = _stacked([(name, notes_in_play(self.view, seat, place)) for place, name in enumerate(names)])
        return [
            self._spot(
                name,
                f"play-{seat}",
                count,
                key="-".join(["play", str(seat), name, *notes]),
                notes=notes,
                origin="" if seat == self.holder else f"player-{seat}",
                leaves=[] if notes else [f"discard-{seat}"],
            )
            for (name, notes), count in stacks.items()
        ]

    def _trays(self) -> list[Tray]:
        scene, view = self.scene, self.view
        trays = [
            self._tray(
                f"{scene.names[seat]} revealed", f"revealed {seat}", player["revealed"], f"deck-{seat}"
            )
            for seat, player in enumerate(view["players"])
        ]
        if "market" in view:
            trays.append(Tray("Black Market", [self._for_sale(name) for name in view["market"]["shown"]]))
        if scene.seat is not None:
            trays.append(self._tray("Only you see", "looking", self.own["looking"], f"deck-{self.holder}"))
            trays += [self._choices(), self._tray("Chosen so far", "picked", self.own["picked"])]
        if self.kind in ("topdeck", "amount"):
            known = enumerate(self.known_top)
            spots = [self._spot(name, f"top {depth}", notes=(f"No. {depth + 1}",)) for depth, name in known]
            trays.append(Tray("On your deck", spots))
        return [tray for tray in trays if tray.spots]

    def _for_sale(self, name: str) -> Spot:
        spot = self._spot(name, FOR_SALE, origin="market", leaves=["market"])
        if self.kind == "purchase" and spot.options:
            spot.tip = self._price(name, spot.cost)
        elif self.kind == "purchase":
            spot.why = self.scene.why_not(f"purchase {name}")
        return spot

    def _choices(self) -> Tray:
        """The cards to choose from that lie nowhere in sight, or else the card that the question is about."""
        details, view = self.scene.details, self.view
        place = details.get("place", "")
        counts = {"discard": self.own["discard"], "trash": view["trash"]}.get(place, {})
        if place == "hand" and details["owner"] != self.holder:
            owner = details["owner"]
            hand = view["hand"] if owner == self.scene.seat else view["players"][owner]["known_hand"]
            return self._tray(f"{self.scene.names[owner]} holds", "tray", hand)
        cards = [name for where, name in self.offers if where == "tray" for _ in range(counts.get(name, 1))]
        if cards:
            return self._tray(self._caption(), "tray", cards)
        shown = [*self.own["looking"], *(name for each in view["players"] for name in each["revealed"])]
        shown += [*view["players"][self.active]["in_play"], *view.get("landscapes", ())]
        return self._tray("About", "about", [name for name in details.get("about", ()) if name not in shown])

    def _tray(self, caption: str, place: str, names: Iterable[str], origin: str = "") -> Tray:
        stacks = _stacked(names).items()
        return Tray(caption, [self._spot(name, place, count, origin=origin) for name, count in stacks])

    @property
    def known_top(self) -> list[str]:
        """This seat's deck from the top, as far as the seat knows it."""
        known = [] if self.holder is None else self.view["players"][self.holder]["known_deck"]
        return [each["card"] for depth, each in enumerate(known) if each["depth"] == depth]

    def _buttons(self) -> list[str]:
        """The options that are not a card to touch."""
        touched = {option for options in self.offers.values() for option in options}
        if self.kind in ("action", "buy"):
            touched.add(SPEND_COFFERS.option)
        return [
            option for option in self.scene.options if self.kind in self.both_ways or option not in touched
        ]

    @property
    def unseen(self) -> list[str]:
        """Cards that a list or the log may mention though no pile shows them."""
        owned = [name for player in self.view["players"] for name in player["owns"]]
        for name, pile in self.supply.items():
            if "cards" in pile:
                owned += [name, *pile["cards"]]
        drawn = {*self.tops, *self.view["spare"]}
        return [name for name in dict.fromkeys([*owned, *self.view["trash"]]) if name not in drawn]

    @property
    def empty_piles(self) -> int:
        return sum(pile["count"] == 0 for pile in self.supply.values())

    @property
    def plain_money(self) -> int:
        """What `play treasures` would bring, before any bonus."""
        return sum(card.coins for card in _treasures(self.scene) if is_plain_treasure(card))

    def gains(self, seat: int) -> dict[str, int]:
        """What a seat owns, by the key of the pile that it came from."""
        return {f"pile-{name}": count for name, count in self.view["players"][seat]["owns"].items()}


def _stacked(things: Iterable[T]) -> dict[T, int]:
    """As a `Counter`, which takes long to make."""
    counts: dict[T, int] = {}
    for thing in things:
        counts[thing] = counts.get(thing, 0) + 1
    return counts


def _possessing(scene: Scene) -> bool:
    return "possessed" in scene.view and (not scene.decision or "possessed" in scene.details)


def _treasures(scene: Scene) -> list[Card]:
    if scene.decision is None or scene.decision.kind != "buy":
        return []
    own, options = scene.view["possessed"] if _possessing(scene) else scene.view, scene.options
    return [card_named(name) for name in own["hand"] if f"play {name}" in options]


def money_in_hand(scene: Scene) -> int:
    """What the Treasures that can still be played would surely bring."""
    return sum(card.coins for card in _treasures(scene))


def _hand_order(name: str) -> tuple[object, ...]:
    card = face(name)
    return "Action" not in card.types, "Treasure" not in card.types, -card.outlay, name
