"""Seaside, both editions: the Durations."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import curse, gold, silver
from parlour.games.dominion.components.cards.common import hand_out, movable_gain, next_turn, shielding
from parlour.games.dominion.components.expansion import SECOND, Expansion
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    DURATION,
    GAINED,
    IN_HAND,
    LAST,
    LEFT_BEHIND,
    ON_VICTIMS,
    PLAYED,
    REACTION,
    TREASURE,
    TURN_START,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import ANY_TURN
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import ANY_NUMBER, Player, of_type
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import LOSE, SAVE
from parlour.games.dominion.rules.zones import ASIDE, HAND, NOWHERE

SEASIDE_DURATIONS = Expansion("Seaside")
card, plain = SEASIDE_DURATIONS.card, SEASIDE_DURATIONS.plain

astrolabe = next_turn(
    plain(
        "Astrolabe",
        3,
        TREASURE | DURATION,
        editions=SECOND,
        coins=1,
        buys=1,
        text="The same again next turn.",
    ),
    Gist(coins=1, buys=1),
)


@card(
    4,
    ACTION | DURATION | ATTACK,
    editions=SECOND,
    gist=Gist(gains=4, cards=1),
    text="Gain a card of up to $4 for your next hand. Until then, rivals who gain its like in their turn "
    "are cursed.",
)
def blockade(you: Player) -> Flow:
    gain = yield from you.gain_costing_up_to(4, to=ASIDE)
    if gain is not None and gain.movable():
        you.leave_behind(release, about=gain.card)
        you.leave_behind(intercept, about=gain.card)


def _about(you: Player) -> Card | None:
    return you.effect.about if you.effect else None


@blockade.on("release", TURN_START, LEFT_BEHIND, early=True)
def release(you: Player, start: Occasion) -> None:
    you.fetch(
        [
            aside
            for aside in you.asides(blockade.name)
            if aside.played is you.this and aside.card is _about(you)
        ][:1]
    )


@blockade.on(
    "intercept",
    GAINED,
    ON_VICTIMS,
    lambda you, gain: gain.seat == you.seat == you.state.active and gain.card is _about(you),
)
def intercept(you: Player, gain: Gain) -> Flow:
    yield from you.gain(curse)


caravan = next_turn(
    plain("Caravan", 4, ACTION | DURATION, cards=1, actions=1, text="Next turn: +1 Card."), Gist(cards=1)
)

corsair = next_turn(
    plain(
        "Corsair",
        5,
        ACTION | DURATION | ATTACK,
        editions=SECOND,
        coins=2,
        gist=Gist(cards=1, wrecks=1),
        text="Next turn: +1 Card. Until then, the first Silver or Gold of each rival's turn pays, and is "
        "trashed.",
    ),
    Gist(cards=1),
)


def _is_first_prize(you: Player, played: Occasion) -> bool:
    prizes = [card for card in you.state.plays if card in (silver, gold)]
    return played.seat == you.seat and prizes == [played.card]


@corsair.on("board", PLAYED, ON_VICTIMS, _is_first_prize, later=True)
def board(you: Player, played: Occasion) -> Flow:
    yield from you.trash_from_play(played.played)


fishing_village = next_turn(
    plain("Fishing Village", 3, ACTION | DURATION, actions=2, coins=1, text="Next turn: +1 Action and $1."),
    Gist(actions=1, coins=1),
)


@card(
    2,
    ACTION | DURATION,
    cards=1,
    actions=1,
    gist=Gist(sifts=1),
    text="Save one card of your hand, face down, for your next turn.",
)
def haven(you: Player) -> Flow:
    if saved := (yield from you.pick("keep", "pick a card to save for your next turn.", aim=SAVE)):
        you.set_aside(saved, HAND, haven.name, False, you.this)
        you.leave_behind(unload)


@haven.on("unload", TURN_START, LEFT_BEHIND, early=True)
def unload(you: Player, start: Occasion) -> None:
    you.fetch([aside for aside in you.asides(haven.name) if aside.played is you.this][:1])


lighthouse = next_turn(
    plain(
        "Lighthouse",
        2,
        ACTION | DURATION,
        actions=1,
        coins=1,
        text="Next turn: $1. Until then, Attacks pass you by.",
    ),
    Gist(coins=1),
)
shielding(lighthouse, later=True)

merchant_ship = next_turn(
    plain("Merchant Ship", 5, ACTION | DURATION, coins=2, text="The same again next turn."), Gist(coins=2)
)

monkey = next_turn(
    plain(
        "Monkey",
        3,
        ACTION | DURATION,
        editions=SECOND,
        gist=Gist(cards=2),
        text="Next turn: +1 Card. Until then, you draw 1 for every gain of your right neighbour.",
    ),
    Gist(cards=1),
)


@monkey.on(
    "mimic",
    GAINED,
    LEFT_BEHIND,
    lambda you, gain: gain.seat == you.right_neighbour().seat,
    early=True,
    later=True,
)
def mimic(you: Player, gain: Gain) -> Flow:
    yield from you.draw(1)


@card(
    5,
    ACTION | DURATION,
    gist=Gist(coins=2),
    knack=Knack(
        now=lambda state, rest: Gist(cards=-2 if state.extra_turn else 0 if state.extra_turns else 3)
    ),
    text="Your next hand has only 3 cards, but you play it at once. Never three turns running.",
)
def outpost(you: Player) -> None:
    if all(turn.source is not outpost for turn in you.state.extra_turns if turn.seat == you.seat):
        you.state.next_hand -= 2
        you.grant_turn()
    you.leave_behind(manned, ANY_TURN)


manned = outpost.note("manned")

pirate = plain(
    "Pirate",
    5,
    ACTION | DURATION | REACTION,
    editions=SECOND,
    gist=Gist(coins=3, gains=6),
    text="Next turn: a new Treasure of up to $6 joins your hand. Anybody's gain of a Treasure lets you play "
    "this.",
)


@pirate.on("booty", TURN_START, LEFT_BEHIND, later=True)
def booty(you: Player, start: Occasion) -> Flow:
    yield from you.gain_costing_up_to(6, of_type(TREASURE), HAND, what="a Treasure")


@pirate.on(
    "give_chase", GAINED, IN_HAND, lambda you, gain: gain.card.has(TREASURE), verb="play", repeats=True
)
def give_chase(you: Player, gain: Gain) -> Flow:
    yield from play(you, pirate)


@card(
    4,
    ACTION | DURATION,
    editions=SECOND,
    actions=1,
    gist=Gist(coins=2, trashes=1, may=1),
    text="One Duration that you gain this turn may be played at once. Next turn: $2, and you may trash a "
    "card.",
)
def sailor(you: Player) -> None:
    you.this_turn(set_sail)


@sailor.on(
    "set_sail",
    GAINED,
    LEFT_BEHIND,
    lambda you, gain: gain.card.has(DURATION) and movable_gain(you, gain),
    verb="use",
)
def set_sail(you: Player, gain: Gain) -> Flow:
    you.state.end_effect(you.effect)
    gain.lift()
    yield from play(you, gain.card, NOWHERE)


@sailor.on("come_ashore", TURN_START, LEFT_BEHIND, later=True)
def come_ashore(you: Player, start: Occasion) -> Flow:
    you.get_coins(2)
    yield from you.trash_from_hand("you may trash a card.", optional=True)


@card(
    5,
    ACTION | DURATION | ATTACK,
    editions=SECOND,
    cards=2,
    gist=Gist(junks=1, sifts=2),
    text="A Curse goes to every rival. Next turn: draw 2, then drop 2.",
)
def sea_witch(you: Player) -> Flow:
    yield from hand_out(you, curse)


@sea_witch.on("ebb", TURN_START, LEFT_BEHIND, later=True)
def ebb(you: Player, start: Occasion) -> Flow:
    yield from you.draw(2)
    yield from you.discard_from_hand(2)


@card(
    5,
    ACTION | DURATION,
    gist=Gist(cards=5, buys=1, discards=ANY_NUMBER),
    knack=Knack(timing=LAST),
    text="Give up your hand, if you have one, for +5 Cards, +1 Action and +1 Buy next turn.",
)
def tactician(you: Player) -> Flow:
    if you.zones.hand:
        yield from you.discard_all(HAND)
        you.leave_behind(regroup)


@tactician.on("regroup", TURN_START, LEFT_BEHIND, early=True)
def regroup(you: Player, start: Occasion) -> Flow:
    yield from you.get(Gist(cards=5, actions=1, buys=1))


tide_pools = plain(
    "Tide Pools",
    4,
    ACTION | DURATION,
    editions=SECOND,
    cards=3,
    actions=1,
    gist=Gist(discards=2, sifts=1, may=1),
    text="Your next turn opens with two discards.",
)


@tide_pools.on("drain", TURN_START, LEFT_BEHIND, later=True, aim=LOSE)
def drain(you: Player, start: Occasion) -> Flow:
    yield from you.discard_from_hand(2)


wharf = next_turn(
    plain("Wharf", 5, ACTION | DURATION, cards=2, buys=1, text="The same again next turn."),
    Gist(cards=2, buys=1),
)
