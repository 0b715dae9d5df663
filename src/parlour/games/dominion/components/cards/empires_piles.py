"""Empires: the split piles and the Castles."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import curse, gold, silver
from parlour.games.dominion.components.cards.common import cut_hands, duchy_or_estates, hand_out
from parlour.games.dominion.components.cards.knacks import among
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    CASTLE,
    GAINED,
    ITSELF,
    TRASHED,
    TREASURE,
    VICTORY,
    Gist,
)
from parlour.games.dominion.model.state import BUY_PHASE, DominionState
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import ANY_NUMBER, Player, of_type
from parlour.games.dominion.rules.questions import CASH
from parlour.games.dominion.rules.zones import DECK, HAND

EMPIRES_PILES = Expansion("Empires")
card, plain, split = EMPIRES_PILES.card, EMPIRES_PILES.plain, EMPIRES_PILES.split


@card(
    3,
    ACTION | ATTACK,
    coins=1,
    gist=Gist(trashes=1, strips=1),
    text="Trash a card in hand. One of $3 or more curses rivals; a Treasure makes them keep only 3 cards.",
)
def catapult(you: Player) -> Flow:
    if shot := (yield from you.trash_from_hand()):
        if you.state.cost(shot) >= 3:
            yield from hand_out(you, curse)
        if shot.has(TREASURE):
            yield from cut_hands(you, 3)


rocks = plain(
    "Rocks",
    4,
    TREASURE,
    coins=1,
    text="Gained or trashed, it brings a Silver: onto your deck in your Buy phase, otherwise into your hand.",
)


@rocks.on("split_open", GAINED | TRASHED, ITSELF)
def split_open(you: Player, happening: Occasion) -> Flow:
    buying = you.seat == you.state.active and you.state.phase == BUY_PHASE
    yield from you.gain(silver, DECK if buying else HAND)


split([catapult, rocks], text="Five Catapults lie on five Rocks.")

_CASTLE = VICTORY | CASTLE


def _castles_owned(state: DominionState, seat: int) -> int:
    return among(state.zones[seat].owned(), CASTLE)


humble_castle = plain(
    "Humble Castle",
    3,
    TREASURE | _CASTLE,
    copies=2,
    coins=1,
    score=_castles_owned,
    text="Scores as many points as you own Castles.",
)

crumbling_castle = plain(
    "Crumbling Castle",
    4,
    _CASTLE,
    copies=1,
    points=1,
    text="Gained or trashed, it brings a victory token and a Silver.",
)


@crumbling_castle.on("crumble", GAINED | TRASHED, ITSELF)
def crumble(you: Player, happening: Occasion) -> Flow:
    you.get_tokens(1)
    yield from you.gain(silver)


@card(
    5,
    ACTION | _CASTLE,
    copies=2,
    points=2,
    gist=Gist(points=1, once=1),
    text="Trash this or a Castle of your hand, and gain the next Castle.",
)
def small_castle(you: Player) -> Flow:
    offers = {"trash Small Castle": Gist(points=1, once=1), "trash a Castle": Gist()}
    if (yield from you.choose_among("choose one.", offers)) == "trash Small Castle":
        razed = yield from you.trash_this()
    else:
        razed = bool((yield from you.trash_from_hand("trash a Castle.", of_type(CASTLE))))
    if razed:
        yield from you.gain_top_of(castles)


haunted_castle = plain(
    "Haunted Castle",
    6,
    _CASTLE,
    copies=1,
    points=2,
    text="Gained in your turn, it brings a Gold, and the others who hold 5 or more return two cards to "
    "their decks.",
)


@haunted_castle.on("haunt", GAINED, ITSELF, lambda you, gain: gain.own_turn)
def haunt(you: Player, gain: Gain) -> Flow:
    yield from you.gain(gold)
    for other in you.others():
        if len(other.zones.hand) >= 5:
            yield from other.topdeck_from_hand(2)


@card(
    7,
    ACTION | _CASTLE,
    copies=2,
    points=3,
    gist=Gist(coins=2),
    text="Every Victory card that you care to discard, face up, earns $2.",
)
def opulent_castle(you: Player) -> Flow:
    lands = yield from you.pick_several("discard", ANY_NUMBER, HAND, True, CASH, 2, only=of_type(VICTORY))
    yield from you.discard(lands, HAND, openly=True)
    you.get_coins(2 * len(lands))


sprawling_castle = plain(
    "Sprawling Castle",
    8,
    _CASTLE,
    copies=1,
    points=4,
    text="Gaining it brings you one Duchy or three Estates.",
)
sprawling_castle.on("sprawl", GAINED, ITSELF)(lambda you, gain: duchy_or_estates(you))

grand_castle = plain(
    "Grand Castle",
    9,
    _CASTLE,
    copies=1,
    points=5,
    text="As you gain it, show your hand. Each Victory card there or in play earns a victory token.",
)


@grand_castle.on("hold_court", GAINED, ITSELF)
def hold_court(you: Player, gain: Gain) -> None:
    you.show_hand()
    you.get_tokens(
        len(you.in_hand(VICTORY)) + sum(len(each.in_play(VICTORY)) for each in (you, *you.others()))
    )


kings_castle = plain(
    "King's Castle",
    10,
    _CASTLE,
    copies=2,
    score=lambda state, seat: 2 * _castles_owned(state, seat),
    text="Scores 2 points for each Castle that you own.",
)

_CASTLES = [
    humble_castle,
    crumbling_castle,
    small_castle,
    haunted_castle,
    opulent_castle,
    sprawling_castle,
    grand_castle,
    kings_castle,
]
for _castle in _CASTLES:
    _castle.copies_for_two = 1

castles = split(_CASTLES, "Castles", types=_CASTLE, text="Eight kinds of Castle, with the cheapest on top.")
