"""Dark Ages: the Knights, the Ruins, the Shelters and the piles outside the Supply."""

from collections.abc import Callable
from typing import Any, Unpack

from parlour.authoring import Asking, Flow
from parlour.games.dominion.components.cards.basic import gold
from parlour.games.dominion.components.cards.common import (
    costing,
    cut_hands,
    draws_when_trashed,
    gain_of,
    keep_or_discard,
    raid,
)
from parlour.games.dominion.components.expansion import Details, Expansion
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    BASIC,
    BIG_HAND,
    GAINED,
    IN_HAND,
    ITSELF,
    KNIGHT,
    REACTION,
    RUINS,
    SHELTER,
    SPARE,
    STARTING,
    TRASHED,
    TREASURE,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.questions import TRADE
from parlour.games.dominion.rules.zones import HAND

DARK_AGES_PILES = Expansion("Dark Ages")
card, plain = DARK_AGES_PILES.card, DARK_AGES_PILES.plain

_KNIGHTLY = ACTION | ATTACK | KNIGHT
_JOUST = "Rivals lose one $3 to $6 card of their next 2. A fallen Knight takes this with it."


def _joust(you: Player) -> Flow:
    unhorsed = False
    for victim in you.victims():
        lost = yield from raid(victim, costing(you, 3, 6))
        unhorsed |= lost is not None and lost.has(KNIGHT)
    if unhorsed:
        yield from you.trash_this()


def _knight(
    name: str,
    cost: int = 5,
    types: int = 0,
    first: Callable[[Player], Asking[Any]] | None = None,
    **details: Unpack[Details],
) -> Card:
    """A Knight, who may do something `first`, before the attack that they all share."""

    def ride(you: Player) -> Flow:
        if first is not None:
            yield from first(you)
        yield from _joust(you)

    details["text"] = f"{details.get('text', '')} {_JOUST}".strip()
    details.setdefault("gist", Gist(wrecks=1))
    details["copies"] = 1
    return card(cost, _KNIGHTLY | types, name, **details)(ride)


sir_vander = _knight("Sir Vander", text="Trashed, he leaves a Gold.")


@sir_vander.on("bequeath", TRASHED, ITSELF)
def bequeath(you: Player, trashing: Occasion) -> Flow:
    yield from you.gain(gold)


knights = DARK_AGES_PILES.mixed(
    "Knights",
    5,
    _KNIGHTLY,
    [
        _knight(
            "Dame Anna",
            first=lambda you: you.trash_several(2, optional=True),
            gist=Gist(trashes=2, wrecks=1, may=1),
            text="Trash up to 2 in hand.",
        ),
        _knight("Dame Josephine", types=VICTORY, points=2),
        _knight("Dame Molly", actions=2),
        _knight(
            "Dame Natalie",
            first=lambda you: you.gain_costing_up_to(3, optional=True),
            gist=Gist(gains=3, wrecks=1),
            text="Gain up to $3, if you wish.",
        ),
        _knight("Dame Sylvia", coins=2),
        _knight("Sir Bailey", cards=1, actions=1),
        _knight("Sir Destry", cards=2),
        _knight("Sir Martin", cost=4, buys=2),
        _knight(
            "Sir Michael",
            first=lambda you: cut_hands(you, 3),
            gist=Gist(strips=2, wrecks=1),
            text="Rivals keep only 3 cards.",
        ),
        sir_vander,
    ],
    gist=Gist(wrecks=1),
    text=f"Ten Knights, shuffled. {_JOUST}",
)


@card(0, ACTION | RUINS, copies=10, text="Peek at your next 2 cards. Both are discarded, or both go back.")
def survivors(you: Player) -> Flow:
    yield from keep_or_discard(you, 2)


ruins = DARK_AGES_PILES.mixed(
    "Ruins",
    0,
    ACTION | RUINS,
    [
        plain("Abandoned Mine", 0, ACTION | RUINS, copies=10, coins=1),
        plain("Ruined Library", 0, ACTION | RUINS, copies=10, cards=1),
        plain("Ruined Market", 0, ACTION | RUINS, copies=10, buys=1),
        plain("Ruined Village", 0, ACTION | RUINS, copies=10, actions=1),
        survivors,
    ],
    role=BASIC,
    text="Five kinds of feeble Action, shuffled.",
)

hovel = plain(
    "Hovel",
    1,
    REACTION | SHELTER,
    role=STARTING,
    text="Gaining a Victory card lets you trash this from your hand.",
)


@hovel.on("move_out", GAINED, IN_HAND, gain_of(VICTORY), verb="trash", repeats=True)
def move_out(you: Player, gain: Gain) -> Flow:
    yield from you.trash([hovel], HAND)


necropolis = plain("Necropolis", 1, ACTION | SHELTER, role=STARTING, actions=2)

overgrown_estate = plain(
    "Overgrown Estate",
    1,
    VICTORY | SHELTER,
    role=STARTING,
    text="Scores nothing. Trashed, it draws you a card.",
)
draws_when_trashed(overgrown_estate, 1)

SHELTERS = (hovel, necropolis, overgrown_estate)


@card(
    0,
    TREASURE,
    role=SPARE,
    copies=15,
    coins=3,
    gist=Gist(once=1),
    text="Once played, it goes back to its pile.",
)
def spoils(you: Player) -> None:
    you.return_this()


@card(
    0,
    ACTION,
    role=SPARE,
    copies=10,
    actions=2,
    gist=Gist(cards=4, once=1),
    knack=Knack(now=lambda state, rest: Gist(cards=len(rest), once=1), timing=BIG_HAND),
    text="This goes back to its pile, and your hand doubles in size.",
)
def madman(you: Player) -> Flow:
    if you.return_this():
        yield from you.draw(len(you.zones.hand))


@card(
    0,
    ACTION | ATTACK,
    role=SPARE,
    copies=10,
    gist=Gist(trashes=2, cards=2, coins=2, strips=2),
    knack=Knack(aim=TRADE),
    text="Pay two cards to the trash, if you wish: +2 Cards, $2, and rivals keep only 3 cards.",
)
def mercenary(you: Player) -> Flow:
    reward = Gist(cards=2, coins=2, strips=2)
    if len((yield from you.trash_several(2, optional=True, aim=TRADE, reward=reward))) == 2:
        yield from you.get(reward)
        yield from cut_hands(you, 3)
