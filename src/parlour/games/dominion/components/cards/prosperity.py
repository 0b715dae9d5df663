"""Prosperity, both editions: Platinum, Colony and the Actions."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import copper, curse
from parlour.games.dominion.components.cards.common import (
    cut_hands,
    discard_for_coins,
    discard_revealed_if,
    discard_two_for,
    hand_out,
    movable_gain,
    play_again,
)
from parlour.games.dominion.components.cards.knacks import among, cashing, filling
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion, twin_of
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    BASIC,
    BIG_HAND,
    BUYING,
    CURSE,
    DURATION,
    GAINED,
    IN_GAME,
    IN_HAND,
    IN_PLAY,
    ITSELF,
    REACTION,
    TREASURE,
    TURN_START,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import BUY_PHASE, SHARED_MAT, DominionState
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import ANY_NUMBER, Player, of_type
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import BENEFIT, CASH, ESCAPE, GET, MERGE, SALVAGE, SORT
from parlour.games.dominion.rules.zones import DISCARD, HAND

PROSPERITY = Expansion("Prosperity")
card, plain = PROSPERITY.card, PROSPERITY.plain

platinum = plain("Platinum", 9, TREASURE, coins=5, role=BASIC, copies=12)
colony = plain("Colony", 11, VICTORY, points=10, role=BASIC)


@card(
    4,
    ACTION,
    coins=1,
    gist=Gist(points=2, trashes=1),
    knack=Knack(aim=SALVAGE),
    text="Take a victory token, and trash a card for tokens worth half its price. The others may trash one "
    "for nothing.",
)
def bishop(you: Player) -> Flow:
    you.get_tokens(1)
    if offering := (
        yield from you.trash_from_hand("trash a card for half its cost in victory tokens.", aim=SALVAGE)
    ):
        you.get_tokens(you.state.cost(offering) // 2)
    for other in you.others():
        yield from other.trash_from_hand("you may trash a card.", optional=True)


@card(
    5,
    ACTION | ATTACK,
    editions=SECOND,
    coins=3,
    gist=Gist(junks=1),
    alters=twin_of(curse, TREASURE, 1, "A Treasure too, in a game with Charlatan."),
    text="A Curse goes to every rival. In this game, Curses double as Treasures of $1.",
)
def charlatan(you: Player) -> Flow:
    yield from hand_out(you, curse)


@card(5, ACTION, cards=1, actions=2, text="One empty Supply pile adds +1 Card; a second adds +1 Buy and $1.")
def city(you: Player) -> Flow:
    empty = you.state.empty_piles()
    yield from you.get(Gist(cards=int(empty >= 1), buys=int(empty >= 2), coins=int(empty >= 2)))


@card(
    4,
    ACTION | ATTACK | REACTION,
    editions=SECOND,
    coins=2,
    gist=Gist(strips=1),
    text="Rivals who hold 5 or more return one to their deck. It may be played for free as your turn starts.",
)
def clerk(you: Player) -> Flow:
    for victim in you.victims():
        if len(victim.zones.hand) >= 5:
            yield from victim.topdeck_from_hand()


@clerk.on("clock_in", TURN_START, IN_HAND, verb="play", repeats=True)
def clock_in(you: Player, start: Occasion) -> Flow:
    yield from play(you, clerk)


def _coppers_discarded(state: DominionState, rest: list[Card]) -> Gist:
    zones = state.zones[state.active]
    return Gist(coins=(zones.discard + zones.buried).count(copper))


@card(
    5,
    ACTION,
    editions=FIRST,
    gist=Gist(coins=2),
    knack=Knack(now=_coppers_discarded, thrives_on=copper),
    text="Fetch as many Coppers as you like from your discard pile into your hand.",
)
def counting_house(you: Player) -> Flow:
    if you.cards_in(DISCARD):
        text = "take how many Coppers from your discard pile?"
        count = yield from you.choose_amount(
            "take", text, lambda: you.cards_in(DISCARD).count(copper), lambda: copper, BENEFIT
        )
        for _ in range(count):
            you.take_into_hand(copper, DISCARD, openly=True)


@card(
    7,
    ACTION,
    gist=Gist(trashes=1, upgrades=3),
    text="Trade up: trash a card in your hand, and gain one of up to $3 more.",
)
def expand(you: Player) -> Flow:
    yield from you.upgrade("trash a card, to gain one that costs up to $3 more.", 3)


@card(
    7,
    ACTION,
    gist=Gist(trashes=3, gains=3, may=1),
    knack=Knack(aim=MERGE),
    text="Melt down as many cards of your hand as you like, into one that costs exactly their sum.",
)
def forge(you: Player) -> Flow:
    melted = yield from you.trash_several(ANY_NUMBER, optional=True, aim=MERGE)
    yield from you.gain_costing(sum(map(you.state.cost, melted)))


@card(
    6,
    ACTION | ATTACK,
    editions=FIRST,
    buys=1,
    coins=2,
    gist=Gist(strips=2, points=2),
    text="Rivals discard until they hold only 3. As long as it lies in play, each of your buys earns a "
    "victory token.",
)
def goons(you: Player) -> Flow:
    yield from cut_hands(you, 3)


@goons.on("extort", BUYING, IN_PLAY, plain=True)
def extort(you: Player, buy: Occasion) -> None:
    you.get_tokens(1)


def _copper_in_play(state: DominionState) -> str:
    paid_with_copper = any(played.card is copper for played in state.zones[state.active].in_play)
    return "Grand Market cannot be bought with a Copper in play." if paid_with_copper else ""


grand_market = plain(
    "Grand Market",
    6,
    ACTION,
    cards=1,
    actions=1,
    buys=1,
    coins=2,
    unbuyable=_copper_in_play,
    text="Not for sale to anybody with a Copper in play.",
)


@card(
    7,
    ACTION,
    name="King's Court",
    gist=Gist(replays=2),
    text="If you wish, pick an Action in your hand: it is played, and then twice more.",
)
def kings_court(you: Player) -> Flow:
    yield from play_again(you, of_type(ACTION), "an Action", 3)


@card(
    5,
    ACTION,
    editions=SECOND,
    gist=Gist(cards=3),
    knack=Knack(now=lambda state, rest: Gist(cards=among(rest, TREASURE)), timing=BIG_HAND),
    text="Show your hand, and draw as many cards as it has Treasures.",
)
def magnate(you: Player) -> Flow:
    you.show_hand()
    yield from you.draw(len(you.in_hand(TREASURE)))


@card(
    5,
    ACTION,
    gist=Gist(gains=4),
    text="Show a Treasure, if you wish, and gain its like. Gaining a Mint trashes your played Treasures, "
    "Durations aside.",
)
def mint(you: Player) -> Flow:
    if model := (
        yield from you.pick(
            "show", "you may show a Treasure, to gain a copy.", HAND, of_type(TREASURE), True, GET
        )
    ):
        you.show(model)
        yield from you.gain(model)


@mint.on("melt", GAINED, ITSELF)
def melt(you: Player, gain: Gain) -> Flow:
    yield from you.trash_from_play(
        [played for played in you.in_play(TREASURE) if not played.card.has(DURATION)]
    )


@card(4, ACTION, coins=2, gist=Gist(points=1), text="Take a victory token.")
def monument(you: Player) -> None:
    you.get_tokens(1)


@card(
    5,
    ACTION | ATTACK,
    editions=FIRST,
    coins=2,
    gist=Gist(junks=2),
    text="A Curse and a Copper go to every rival who does not discard a Curse.",
)
def mountebank(you: Player) -> Flow:
    for victim in you.victims():
        text = "discard a Curse, or gain a Curse and a Copper."
        if spent := (yield from victim.pick("discard", text, HAND, of_type(CURSE), True, ESCAPE)):
            yield from victim.discard([spent], HAND)
        else:
            yield from victim.gain(curse)
            yield from victim.gain(copper)


def _haggled(state: DominionState) -> int:
    in_play = state.zones[state.active].in_play
    return 2 * sum(played.card.has(ACTION) for played in in_play) if state.phase == BUY_PHASE else 0


peddler = plain(
    "Peddler",
    8,
    ACTION,
    cards=1,
    actions=1,
    coins=1,
    discount=_haggled,
    text="In a Buy phase, every Action that the buyer has in play takes $2 off its price.",
)


@card(
    5,
    ACTION | ATTACK,
    cards=3,
    gist=Gist(strips=1),
    text="Rivals turn over 3 cards. Actions and Treasures are discarded; the rest go back.",
)
def rabble(you: Player) -> Flow:
    for victim in you.victims():
        yield from discard_revealed_if(victim, 3, of_type(ACTION | TREASURE))


def _traded(state: DominionState, rest: list[Card]) -> Gist:
    return Gist(trashes=1, coins=state.tokens_on(trade_route, SHARED_MAT))


def _mark_victory_piles(state: DominionState) -> None:
    state.add_tokens(trade_route, SHARED_MAT, 0)
    for slot, pile in enumerate(state.layout.piles):
        if pile.card.has(VICTORY):
            state.add_tokens(trade_route, slot, 1)


@card(
    3,
    ACTION,
    editions=FIRST,
    buys=1,
    sets_up=_mark_victory_piles,
    gist=Gist(trashes=1, coins=1),
    knack=Knack(now=_traded),
    text="Trash a card in hand. Take $1 for every Victory pile from which anybody has gained.",
)
def trade_route(you: Player) -> Flow:
    yield from you.trash_from_hand()
    you.get_coins(you.state.tokens_on(trade_route, SHARED_MAT))


def _from_a_marked_pile(you: Player, gain: Gain) -> bool:
    slot = you.state.layout.slot(gain.card)
    return gain.from_pile and slot >= 0 and you.state.tokens_on(trade_route, slot) > 0


@trade_route.on("open_route", GAINED, IN_GAME, _from_a_marked_pile, plain=True)
def open_route(you: Player, gain: Gain) -> None:
    you.state.add_tokens(trade_route, you.state.layout.slot(gain.card), -1)
    you.state.add_tokens(trade_route, SHARED_MAT, 1)


@card(
    5,
    ACTION,
    cards=2,
    gist=Gist(coins=3, discards=2, may=1),
    knack=Knack(now=cashing(1), timing=BIG_HAND, aim=CASH),
    text="Every card that you care to discard earns $1. The others may swap two cards for one.",
)
def vault(you: Player) -> Flow:
    yield from discard_for_coins(you)
    for other in you.others():
        yield from discard_two_for(other, Gist(cards=1))


@card(
    3,
    ACTION | REACTION,
    gist=Gist(cards=2),
    knack=filling(6),
    text="Fill your hand to 6. Show it as you gain a card, to trash that card or top your deck with it.",
)
def watchtower(you: Player) -> Flow:
    yield from you.draw_up_to(6)


@watchtower.on("inspect", GAINED, IN_HAND, movable_gain, verb="show", aim=SORT)
def inspect(you: Player, gain: Gain) -> Flow:
    you.show(watchtower)
    fate = yield from you.choose_fate(
        "trash it, or put it on your deck?", ("trash", "topdeck"), gain.place, gain.card
    )
    if fate == "topdeck":
        gain.topdeck()
    elif gain.lift():
        yield from you.send_to_trash([gain.card])


workers_village = plain("Worker's Village", 4, ACTION, cards=1, actions=2, buys=1)
