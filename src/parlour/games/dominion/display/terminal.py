"""The table in a terminal."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from parlour.authoring import counted, listing
from parlour.games.dominion.display.faces import face
from parlour.games.dominion.display.layout import TableLayout
from parlour.games.dominion.display.spots import Spot
from parlour.render.terminal import labelled, player, table

_STYLES = {
    "treasure": "yellow",
    "victory": "green",
    "curse": "magenta",
    "reaction": "bright_blue",
    "duration": "dark_orange",
    "reserve": "tan",
    "landmark": "dark_cyan",
}


def drawn(seating: TableLayout) -> RenderableType:
    return Group(_supply(seating), _players(seating), labelled(_turn(seating)))


def _name(name: str, after: str = "") -> Text:
    return Text.assemble((name, f"bold {_STYLES.get(face(name).tint, '')}"), after)


def _cards(counts: Iterable[tuple[str, int]]) -> Text:
    return Text(", ").join(_name(name, f" ×{count}" if count > 1 else "") for name, count in counts)


def _spots(spots: Iterable[Spot]) -> Text:
    return Text(", ").join(_cards([(spot.face.name, spot.count)]) + _noted(spot) for spot in spots)


def _noted(spot: Spot) -> str:
    return "".join(f" [{note}]" for note in (*spot.notes, *(token.words for token in spot.tokens)))


def _cost(spot: Spot) -> str:
    if "Landmark" in spot.face.types:
        return ""
    return spot.face.cost_in_words(spot.cost).replace(" and ", ", ") + "+" * spot.face.overpay


def _supply(seating: TableLayout) -> RenderableType:
    kingdom = table("Cost", "Kingdom", "Left", "")
    for spot in [
        *sorted(seating.kingdom, key=lambda spot: spot.face.outlay),
        *seating.drawn,
        *seating.landscapes,
    ]:
        left = spot.face.types[0] if spot.face.sideways else str(spot.count)
        kingdom.add_row(_cost(spot), _name(spot.face.name), left, Text(spot.face.rules + _noted(spot)))
    basics = [
        Text("   ").join(
            _name(spot.face.name, f" {_cost(spot)} ({spot.count} left){_noted(spot)}") for spot in row
        )
        for row in [*seating.basics, seating.spare]
        if row
    ]
    return Group(kingdom, "", *basics, "")


def _players(seating: TableLayout) -> RenderableType:
    players = table("", "Points", "Hand", "Deck", "Discard", "In play")
    for seat, each in enumerate(seating.view["players"]):
        counts = (str(each[name]) for name in ("score", "hand_count", "deck_count", "discard_count"))
        players.add_row(player(seating.scene, seat), *counts, _spots(seating.in_play(seat)))
    return players


def _turn(seating: TableLayout) -> Iterator[tuple[RenderableType, RenderableType]]:
    view = seating.view
    yield "", ""
    if view["trash"]:
        yield "Trash", _cards(view["trash"].items())
    for name, count in seating.shared_mats.items():
        yield f"{name} mat", str(count)
    if "market" in view:
        yield "Black Market deck", counted(len(view["market"]["cards"]), "card")
    for seat in seating.scene.seats:
        mats = seating.mats(seat).values()
        kept = [f"{mat.title}: {listing(card or 'a card' for card in mat.cards)}" for mat in mats]
        for words in [*kept, *seating.remarks(seat), *(token.words for token in seating.held(seat))]:
            yield player(seating.scene, seat), Text(words)
    for tray in seating.trays:
        yield Text(tray.caption), _spots(tray.spots)
        if tray.caption in ("Black Market", "Outside the Supply"):
            yield from (
                ("", _name(spot.face.name, f" {_cost(spot)}: {spot.face.rules}")) for spot in tray.spots
            )
    if not seating.scene.result:
        left = f"{counted(view['actions'], 'Action')}, {counted(view['buys'], 'Buy')}, ${view['coins']}"
        if "potions" in view:
            left += f", {counted(view['potions'], 'Potion')}"
        yield player(seating.scene, seating.active), left
    if seating.hand:
        whose = "Your" if seating.holder == seating.scene.seat else f"{seating.scene.names[seating.active]}'s"
        yield Text(f"{whose} hand"), _spots(seating.hand)
