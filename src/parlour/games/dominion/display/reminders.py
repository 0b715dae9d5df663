# parlour: compiled
"""What lasts beyond a move, in a few words each: tokens, mats, cards set aside and Durations."""

from collections import Counter
from typing import NamedTuple

from parlour.authoring import Json, counted, listing
from parlour.games.dominion.components.catalogue import card_named, find_card
from parlour.games.dominion.display.faces import face


class Mat(NamedTuple):
    """Cards that a player has put aside. One that is face down to the viewer is `None`."""

    title: str
    cards: list[str | None]
    apart: bool
    """It lies by itself, not under a card in play."""

    @property
    def known(self) -> Counter[str]:
        return Counter(card for card in self.cards if card)


def mats(player: Json) -> dict[str, Mat]:
    """By the place's name in the view."""
    found: dict[str, Mat] = {}
    for each in player["aside"]:
        where, apart = each["where"], each["in_play"] is None
        mat = found.setdefault(where, Mat(_title(where) if apart else f"Under {where}", [], apart))
        mat.cards.append(each["card"])
    return found


def _title(where: str) -> str:
    """Of the further sets' places, only the Tavern is a mat."""
    source = find_card(where)
    return f"{where} mat" if source is None or source.classic else f"Aside for {where}"


def inherited(view: Json, seat: int) -> str:
    """The card that a player's Estates play, or nothing."""
    return next(
        (each["card"] for each in view["players"][seat]["aside"] if each["where"] == "Inheritance"), ""
    )


def awaited(view: Json, seat: int) -> list[str]:
    """What Events have left a player, and the extra turns that are coming."""
    landscapes = view.get("landscapes", ())
    left = [each["card"] for each in view["effects"] if each["seat"] == seat and each["card"] in landscapes]
    for turn in view.get("extra_turns", ()):
        if turn["seat"] == seat:
            left.append(
                "Will be possessed" if turn["possessor"] is not None else f"Next: {turn['card']} turn"
            )
    if landscapes and (heirloom := inherited(view, seat)):
        left.append(f"Estates play {heirloom}")
    return list(dict.fromkeys(left))


def tokens(player: Json) -> list[str]:
    held = {"victory token": player["tokens"], "Pirate Ship token": player["coin_tokens"]}
    return [counted(count, name) for name, count in held.items() if count]


def notes_on_pile(view: Json, name: str) -> dict[str, str]:
    """Each note, with what it means."""
    pile: Json = view["supply"][name]
    top: str = pile["top"] or name
    lying: dict[str, int] = pile["tokens"]
    effects: list[Json] = view["effects"]
    retyped: dict[str, list[str]] = view["retyped"]
    notes = {name: f"The top card of the {name} pile."} if top != name else {}
    if "cards" in pile:
        notes = _split(name, pile["cards"])
    if name == view.get("bane"):
        notes["Bane"] = "Showing one from your hand keeps Young Witch's Curse away."
    if lying.get("Obelisk"):
        notes["Obelisk"] = "Each card of this pile scores 2 points."
    if embargoes := lying.get("Embargo"):
        note = "Embargo" if embargoes == 1 else f"Embargo ×{embargoes}"
        notes[note] = f"Buying from this pile brings {counted(embargoes, 'Curse')}."
    if lying.get("Trade Route"):
        notes["Route"] = "The first gain from this pile moves a token to the Trade Route mat."
    for each in effects:
        # The further sets' effects are about a card that has been set aside, not about its pile.
        if each["about"] == top and card_named(each["card"]).classic:
            notes[each["card"]] = f"{each['card']} is on this card."
    if top in view["banned"]:
        notes["Banned"] = "It cannot be bought this turn."
    for kind in retyped.get(name, ()):
        if kind != name:
            notes[kind] = f"In this game it is also a {kind}."
    return notes


def _split(name: str, cards: list[str]) -> dict[str, str]:
    below = list(dict.fromkeys(card for card in cards if card != cards[0]))
    if len(below) == 1:
        then = face(below[0])
        return {f"Then {then.name}": f"Beneath lies {then.name}, costing {then.price}: {then.rules}"}
    if below:
        return {name: f"Beneath lie {listing(below)}."}
    return {}


def notes_on_landscape(view: Json, name: str) -> dict[str, str]:
    if name in view.get("bought_events", ()):
        return {"Bought": "It has been bought in this turn."}
    return {"Used": "It comes about once a game, and its moment has come."} if view["mats"].get(name) else {}


def count_of_plays(replay: Json) -> str:
    return f"{replay['number']} of {replay['times']}"


def replayed(player: Json) -> list[str]:
    """The cards in play that will do their part more than once."""
    plays = zip(player["in_play"], player["times"], strict=True)
    return [f"{name}: {times} plays" for name, times in plays if times > 1]


def notes_in_play(view: Json, seat: int, place: int) -> tuple[str, ...]:
    player = view["players"][seat]
    notes = ["Stays"] if place in player["staying"] else ["Last turn"] if place < player["earlier"] else []
    replays = [each for each in view["replays"] if (each["seat"], each["in_play"]) == (seat, place)]
    times = player["times"][place]
    return (
        *([count_of_plays(replays[0])] if replays else [f"{times} plays"] if times > 1 else []),
        *notes,
        *(f"Holds {each['card'] or 'a card'}" for each in player["aside"] if each["in_play"] == place),
    )
