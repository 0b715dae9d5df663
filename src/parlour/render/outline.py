"""Making sense of the view of a game that has no board."""

from typing import Any, NamedTuple

from parlour.kernel.game import Json
from parlour.kernel.narration import capitalised
from parlour.render.scene import Scene


class Parts(NamedTuple):
    """A view sorted by where it goes on the table."""

    facts: Json
    players: list[Json]
    zones: Json
    hand: list[Any] | None


def parted(scene: Scene) -> Parts:
    """Lists with an entry for each seat go to the players, if their name or contents say that they may."""
    players: list[Json] = [{} for _ in scene.names]
    facts: Json = {}
    zones: Json = {}
    hand = None
    for name, value in scene.view.items():
        if name == "hand" and isinstance(value, list):
            hand = value
        elif _per_seat(name, value, len(players)):
            for player, own in zip(players, value, strict=True):
                player.update(own if isinstance(own, dict) else {name: own})
        elif isinstance(value, list | dict):
            zones[name] = value
        elif value is not None:
            facts[name] = value
    return Parts(facts, players, zones, hand)


_OWNED = ("players", "seats", "scores", "points", "hands", "coins", "tricks", "lives", "sizes", "counts")


def _per_seat(name: str, value: Any, players: int) -> bool:
    # Length alone would send a discard pile to the players whenever it held a card for each.
    return isinstance(value, list) and len(value) == players and name.endswith(_OWNED)


def matching(scene: Scene, thing: object) -> list[str]:
    """The options whose argument is this thing, such as "bid 7" for 7."""
    return [option for option in scene.options if option.partition(" ")[2] == str(thing)]


def heading(name: object) -> str:
    return capitalised(str(name).replace("_", " "))
