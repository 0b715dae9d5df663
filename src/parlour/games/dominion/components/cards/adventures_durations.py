"""Adventures: the Durations."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.appraisals import is_buying, plain_value, with_bonus
from parlour.games.dominion.components.cards.basic import curse, silver
from parlour.games.dominion.components.cards.common import (
    by_another,
    choose_bonuses,
    lower_costs,
    next_turn,
    taking,
)
from parlour.games.dominion.components.cards.knacks import awaiting
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.judging import Deck
from parlour.games.dominion.model.bounds import Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    ANY_TYPE,
    ATTACK,
    ATTACKING,
    DURATION,
    GAINED,
    IN_HAND,
    LEFT_BEHIND,
    ON_VICTIMS,
    REACTION,
    TURN_START,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.model.tokens import MINUS_COIN
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import SAVE
from parlour.games.dominion.rules.zones import HAND

ADVENTURES_DURATIONS = Expansion("Adventures")
card, plain = ADVENTURES_DURATIONS.card, ADVENTURES_DURATIONS.plain

_AMULETS = taking(Gist(coins=1)) | {
    "trash a card": Gist(trashes=1),
    "gain Silver": Gist(gains=3, gift=silver),
}


@card(
    3,
    ACTION | DURATION,
    gist=Gist(coins=2, trashes=1, may=1),
    knack=Knack(most=Reach(coins=1, scraps=1, trashes=1)),
    text="Take $1, trash a card in hand or gain a Silver. Choose again as your next turn starts.",
)
def amulet(you: Player) -> Flow:
    chosen = yield from choose_bonuses(you, _AMULETS)
    if "trash a card" in chosen:
        yield from you.trash_from_hand()
    elif chosen:
        yield from you.gain(silver)


def _again_next_turn(duration: Card) -> None:
    """Make every play of a Duration repeat its effect at the start of its player's next turn."""
    effect = duration.effect
    assert effect is not None
    duration.on("next_turn", TURN_START, LEFT_BEHIND, later=True)(lambda you, start: effect(you))


_again_next_turn(amulet)


@card(
    5,
    ACTION | ATTACK | DURATION,
    buys=1,
    gist=Gist(coins=2, buys=1, strips=1),
    knack=Knack(lowers=1, most=Reach(lowers=1)),
    text="Rivals take their -$1 token. Cards are $1 cheaper in this turn and in your next, which has +1 Buy "
    "too.",
)
def bridge_troll(you: Player) -> None:
    for victim in you.victims():
        victim.take_marker(MINUS_COIN)
    lower_costs(you, ANY_TYPE, 1)


@bridge_troll.on("next_turn", TURN_START, LEFT_BEHIND, plain=True, later=True)
def take_toll(you: Player, start: Occasion) -> Flow:
    yield from you.get(Gist(buys=1))
    lower_costs(you, ANY_TYPE, 1)


caravan_guard = next_turn(
    plain(
        "Caravan Guard",
        3,
        ACTION | DURATION | REACTION,
        cards=1,
        actions=1,
        knack=Knack(value=with_bonus(-0.4)),
        text="Next turn: $1. You may play it from your hand when a rival plays an Attack, which hits you all "
        "the same.",
    ),
    Gist(coins=1),
)


@caravan_guard.on("stand_to", ATTACKING, IN_HAND, by_another, verb="play", repeats=True)
def stand_to(you: Player, attack: Occasion) -> Flow:
    yield from play(you, caravan_guard)


@card(
    3,
    ACTION | DURATION,
    actions=1,
    gist=Gist(sifts=12),
    knack=Knack(most=Reach(cards=2)),
    text="Draw 2 cards, then discard 2. The same again as your next turn starts.",
)
def dungeon(you: Player) -> Flow:
    yield from you.draw(2)
    yield from you.discard_from_hand(2)


_again_next_turn(dungeon)


@card(
    3,
    ACTION | DURATION,
    cards=2,
    gist=Gist(sifts=6),
    knack=Knack(most=Reach()),
    text="Save as many as 2 cards of your hand, face down, for your next turn.",
)
def gear(you: Player) -> Flow:
    packed = yield from you.pick_several("keep", 2, optional=True, aim=SAVE, purpose=" for your next turn")
    for each in packed:
        you.set_aside(each, HAND, gear.name, False, you.this)
    if packed:
        you.leave_behind(unpack, amount=len(packed))


@gear.on("unpack", TURN_START, LEFT_BEHIND, early=True)
def unpack(you: Player, start: Occasion) -> None:
    assert you.effect is not None
    you.fetch([aside for aside in you.asides(gear.name) if aside.played is you.this][: you.effect.amount])


def _has_bought(you: Player, gain: Gain) -> bool:
    return gain.seat == you.seat and gain.bought


haunted_woods = next_turn(
    plain(
        "Haunted Woods",
        5,
        ACTION | ATTACK | DURATION,
        gist=Gist(cards=3, strips=1),
        text="Next turn: +3 Cards. Until then, rivals who buy a card put their whole hand on their deck.",
    ),
    Gist(cards=3),
)


@haunted_woods.on(
    "waylay",
    GAINED,
    ON_VICTIMS,
    lambda you, gain: _has_bought(you, gain) and bool(you.zones.hand),
    later=True,
)
def waylay(you: Player, gain: Gain) -> Flow:
    yield from you.put_back(HAND)


def _hags_toll(deck: Deck, gained: Card) -> float:
    curses = min(awaiting(deck, hex_buyer), deck.state.left(curse)) if is_buying(deck) else 0
    return curses * plain_value(deck, curse)


swamp_hag = next_turn(
    plain(
        "Swamp Hag",
        5,
        ACTION | ATTACK | DURATION,
        gist=Gist(coins=2, junks=1),
        knack=Knack(bounty=_hags_toll),
        text="Next turn: $3. Until then, a Curse comes with every card that a rival buys.",
    ),
    Gist(coins=3),
)


@swamp_hag.on("hex_buyer", GAINED, ON_VICTIMS, _has_bought, later=True)
def hex_buyer(you: Player, gain: Gain) -> Flow:
    yield from you.gain(curse)
