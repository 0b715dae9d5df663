"""Hinterlands, both editions: the cards that act as they are played, and the Reactions."""

from parlour.authoring import Ask, Flow
from parlour.games.dominion.components.cards.appraisals import (
    answering,
    choosing,
    feeding,
    priced,
    trading,
    wanted_gain,
    with_bonus,
)
from parlour.games.dominion.components.cards.basic import copper, curse, gold, province, silver
from parlour.games.dominion.components.cards.common import (
    by_another,
    choose_bonuses,
    hand_out,
    lower_costs,
    taking,
)
from parlour.games.dominion.components.cards.further_steps import (
    discard_for,
    oversee,
    peek,
    topdecks_one,
)
from parlour.games.dominion.components.cards.knacks import among
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion
from parlour.games.dominion.components.judging import Deck, Held
from parlour.games.dominion.model import log
from parlour.games.dominion.model.bounds import Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    ANY_TYPE,
    ATTACK,
    ATTACKING,
    DISCARDED,
    GAINED,
    IN_HAND,
    ITSELF,
    NOTHING,
    REACTION,
    TRASHED,
    TREASURE,
    USUAL,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import CLEAN_UP, DominionState
from parlour.games.dominion.rules.moments import Gain, Occasion, Trashing
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import (
    CASH,
    REDRAW,
    TRADE,
    UPGRADE_EXACTLY,
    Choose,
    Pick,
)
from parlour.games.dominion.rules.zones import DECK, DISCARD, HAND, LOOKING, NOWHERE

HINTERLANDS = Expansion("Hinterlands")
card, plain = HINTERLANDS.card, HINTERLANDS.plain


@card(
    5,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(sifts=4),
    knack=Knack(value=with_bonus(0.3), most=Reach(sifts=4)),
    text="Peek at your next 4 cards. Drop those that you do not want; the rest go back in the order you "
    "like.",
)
def cartographer(you: Player) -> Flow:
    yield from you.look(4)
    yield from you.discard((yield from you.pick_several("discard", 4, LOOKING, True, REDRAW)), LOOKING)
    yield from you.put_back(LOOKING)


def _at_the_crossroads(state: DominionState, rest: list[Card]) -> Gist:
    return Gist(cards=among(rest, VICTORY), actions=0 if crossroads in state.plays else 3)


@card(
    2,
    ACTION,
    gist=Gist(cards=1, actions=1),
    knack=Knack(now=_at_the_crossroads, most=Reach(redraws=1, actions=3)),
    text="Show your hand, and draw as many cards as it has Victory cards. Your first Crossroads of a turn "
    "gives +3 Actions.",
)
def crossroads(you: Player) -> Flow:
    you.show_hand()
    yield from you.draw(len(you.in_hand(VICTORY)))
    if you.state.plays.count(crossroads) == 1:
        yield from you.get(Gist(actions=3))


def _developed(held: Held, site: Card) -> float:
    state = held.state
    prices = [state.price(site).plus(step) for step in (-1, 1)]
    return sum(wanted_gain(held, priced(state, price)) for price in prices)


@card(
    3,
    ACTION,
    gist=Gist(trashes=1, upgrades=1),
    knack=Knack(
        now=feeding(NOTHING),
        aim=UPGRADE_EXACTLY,
        answer=trading(_developed),
        most=Reach(gains=2, upgrades=1, tops=2, trashes=1),
    ),
    text="Trash a card in hand for one exactly $1 dearer and one exactly $1 cheaper. Both go on your deck, "
    "in the order you like.",
)
def develop(you: Player) -> Flow:
    site = yield from you.trash_from_hand("trash a card, to gain one of $1 more and one of $1 less.")
    if site is None:
        return
    state = you.state
    offered = {state.price(card) for card in state.on_offer()}
    steps = [-1, 1] if state.price(site).plus(-1) in offered else [1, -1]
    if all(state.price(site).plus(step) in offered for step in steps):
        text = "which do you gain first? The other ends on top."
        if (yield from you.choose(text, ("cheaper first", "dearer first"))) == "dearer first":
            steps.reverse()
    for step in steps:
        yield from you.gain_costing(state.price(site).plus(step), to=DECK)


def _fools_value(deck: Deck, usual: float) -> float:
    """They pay by meeting each other, so the first ones are bought for the sake of those to come."""
    company = (deck.owned.count(fools_gold) + min(deck.state.left(fools_gold), 4) / 2) / max(
        len(deck.owned), 10
    )
    return (min(1 + 5 * company, 2.8) - deck.par) * deck.horizon


@card(
    2,
    TREASURE | REACTION,
    name="Fool's Gold",
    gist=Gist(coins=2),
    knack=Knack(value=_fools_value, most=Reach(coins=4)),
    text="Your first of a turn pays $1, the rest $4 each. When another gains a Province, you may trash it "
    "for a Gold atop your deck.",
)
def fools_gold(you: Player) -> None:
    you.get_coins(1 if you.state.plays.count(fools_gold) == 1 else 4)


@fools_gold.on(
    "assay",
    GAINED,
    IN_HAND,
    lambda you, gain: by_another(you, gain) and gain.card is province,
    verb="trash",
    repeats=True,
    wanted=lambda held, gain: held.cards.count(fools_gold) == 1 and held.state.left(gold) > 0,
)
def assay(you: Player, gain: Gain) -> Flow:
    yield from you.trash([fools_gold], HAND)
    yield from you.gain(gold, DECK)


@card(
    3,
    ACTION | REACTION,
    editions=SECOND,
    cards=2,
    gist=Gist(sifts=2),
    knack=Knack(now=lambda state, rest: Gist(cards=2 if len(rest) <= 3 else 0), most=Reach(cards=2)),
    text="If you then hold no more than 5 cards, draw another 2. Another's Attack lets you play this.",
)
def guard_dog(you: Player) -> Flow:
    if len(you.zones.hand) <= 5:
        yield from you.draw(2)


@guard_dog.on("bark", ATTACKING, IN_HAND, by_another, verb="play", repeats=True)
def bark(you: Player, attack: Occasion) -> Flow:
    yield from play(you, guard_dog)


@card(
    5,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(coins=1),
    knack=Knack(lowers=1, most=Reach(lowers=1)),
    text="All prices drop by $1 for the rest of the turn.",
)
def highway(you: Player) -> None:
    lower_costs(you, ANY_TYPE, 1)


def _jacks_value(deck: Deck, usual: float) -> float:
    return usual + (deck.horizon if deck.owned.count(jack) < 2 else 0)


@card(
    4,
    ACTION,
    name="Jack of All Trades",
    gist=Gist(cards=1, gains=3, gift=silver, trashes=1, may=1),
    knack=Knack(
        now=lambda state, rest: Gist(cards=max(5 - len(rest), 0), gains=3, gift=silver),
        takes=lambda card: not card.has(TREASURE),
        value=_jacks_value,
        most=Reach(cards=5, sifts=1, scraps=1, trashes=1),
    ),
    text="Gain a Silver. Peek at your next card, and drop it if you wish. Fill your hand to 5. You may trash "
    "a card that is no Treasure.",
)
def jack(you: Player) -> Flow:
    yield from you.gain(silver)
    yield from peek(you)
    yield from you.draw_up_to(5)
    yield from you.trash_from_hand(
        "you may trash a card that is no Treasure.", lambda card: not card.has(TREASURE), optional=True
    )


@card(
    5,
    ACTION | ATTACK,
    cards=3,
    buys=1,
    gist=Gist(strips=1),
    knack=Knack(most=Reach()),
    text="Rivals draw a card, and then discard until they hold only 3.",
)
def margrave(you: Player) -> Flow:
    for victim in you.victims():
        yield from victim.draw(1)
        yield from victim.discard_down_to(3)


@card(
    3,
    ACTION,
    cards=1,
    actions=1,
    coins=1,
    gist=Gist(discards=1, sifts=1),
    knack=Knack(value=with_bonus(0.4), most=Reach()),
    text="Then discard a card.",
)
def oasis(you: Player) -> Flow:
    yield from you.discard_from_hand(1)


def _oracles_answer(held: Held, ask: Ask) -> object:
    """One's own good cards stay, and so do a rival's poor ones."""
    if not isinstance(ask, Choose):
        return USUAL
    cards, own = held.state.zones[ask.whose].revealed, ask.whose == ask.seat
    worths = [held.next_use(card) if own else held.deck.worth(card) for card in cards]
    return ask.options[(sum(worths) >= len(cards) * held.deck.par) == own]


@card(
    3,
    ACTION | ATTACK,
    editions=FIRST,
    gist=Gist(cards=2, sifts=4),
    knack=Knack(answer=_oracles_answer, most=Reach(cards=2, sifts=2)),
    text="You and your rivals each turn over 2 cards. For each pair, you decide: it stays, or it is "
    "discarded. Then you draw 2.",
)
def oracle(you: Player) -> Flow:
    yield from oversee(you, 2)
    yield from you.draw(2)


@card(
    3,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(sifts=2),
    knack=Knack(most=Reach()),
    text="As your Actions are discarded from play this turn, one of them may go on top of your deck.",
)
def scheme(you: Player) -> None:
    you.this_turn(plot)


plot = topdecks_one(scheme, ACTION, "an Action")

_STOCKING_UP = Gist(cards=2, actions=1)


@card(
    4,
    ACTION,
    gist=Gist(cards=1, actions=1, trashes=1, may=1),
    knack=Knack(
        now=lambda state, rest: _STOCKING_UP if copper in rest else NOTHING,
        aim=CASH,
        takes=of_type(TREASURE),
        thrives_on=copper,
        answer=answering("trash", lambda held, card: 2 - held.use(card) + held.riddance(card, False)),
        most=Reach(cards=2, actions=1, buys=1, coins=2, trashes=1),
    ),
    text="Trash a Treasure in hand, if you wish, for +2 Cards and +1 Action, or for +1 Buy and $2.",
)
def spice_merchant(you: Player) -> Flow:
    text = "you may trash a Treasure for +2 Cards and +1 Action, or for +1 Buy and $2."
    if sold := (
        yield from you.pick("trash", text, HAND, of_type(TREASURE), True, TRADE, reward=_STOCKING_UP)
    ):
        yield from you.trash([sold], HAND)
        yield from choose_bonuses(you, taking(_STOCKING_UP, Gist(buys=1, coins=2)))


_RIDING = Gist(cards=3, actions=1)


@card(
    5,
    ACTION,
    gist=Gist(cards=3, actions=1, discards=1, may=1),
    knack=Knack(
        now=lambda state, rest: _RIDING if among(rest, TREASURE) else NOTHING, most=Reach(cards=3, actions=1)
    ),
    text="Discarding a Treasure, if you wish, earns you +3 Cards and +1 Action.",
)
def stables(you: Player) -> Flow:
    yield from discard_for(you, _RIDING, TREASURE, "a Treasure")


trail = plain(
    "Trail",
    4,
    ACTION | REACTION,
    editions=SECOND,
    cards=1,
    actions=1,
    text="Outside Clean-up, you may play it as you gain, trash or discard it.",
)


@trail.on("gained", GAINED, ITSELF, lambda you, gain: gain.phase != CLEAN_UP and gain.movable(), verb="play")
def blaze(you: Player, gain: Gain) -> Flow:
    gain.lift()
    yield from play(you, trail, NOWHERE)


@trail.on(
    "trashed",
    TRASHED,
    ITSELF,
    lambda you, trashing: you.state.phase != CLEAN_UP and trashing.movable(trail),
    verb="play",
)
def reopen(you: Player, trashing: Trashing) -> Flow:
    trashing.lift(trail)
    yield from play(you, trail, NOWHERE)


@trail.on("discarded", DISCARDED, ITSELF, verb="play")
def retrace(you: Player, discarding: Occasion) -> Flow:
    yield from play(you, trail, DISCARD)


tunnel = plain(
    "Tunnel", 3, VICTORY | REACTION, points=2, text="Discarded outside Clean-up, it may be shown for a Gold."
)


@tunnel.on("strike_gold", DISCARDED, ITSELF, verb="show")
def strike_gold(you: Player, discarding: Occasion) -> Flow:
    you.state.say(log.SHOWED, you.seat, tunnel)
    yield from you.gain(gold)


def _woven(held: Held) -> list[float]:
    return [min(held.state.left(silver), 2) * held.gain(silver), held.best_gain(4)]


@card(
    4,
    ACTION | REACTION,
    editions=SECOND,
    gist=Gist(gains=4),
    knack=Knack(value=with_bonus(0.5), answer=choosing(_woven), most=Reach(gains=1, up_to=4, scraps=1)),
    text="Your pick of two Silvers or one card of up to $4. Discarded outside Clean-up, it may be played.",
)
def weaver(you: Player) -> Flow:
    offers = {"gain 2 Silvers": Gist(gains=3, gift=silver), "gain a card": Gist(gains=4)}
    if (yield from you.choose_among("two Silvers, or a card of up to $4?", offers)) == "gain a card":
        yield from you.gain_costing_up_to(4)
    else:
        yield from you.gain(silver, copies=2)


@weaver.on("discarded", DISCARDED, ITSELF, verb="play", wanted=lambda held, discarding: max(_woven(held)) > 0)
def take_up(you: Player, discarding: Occasion) -> Flow:
    yield from play(you, weaver, DISCARD)


def _wheel_for(held: Held, model: Card) -> float:
    state, limit = held.state, held.state.price(model)
    return wanted_gain(held, lambda card: card.has(ACTION) and state.price(card).within(limit)) - held.use(
        model
    )


@card(
    5,
    ACTION,
    editions=SECOND,
    cards=1,
    actions=1,
    gist=Gist(gains=3, sifts=1, may=1),
    knack=Knack(
        now=lambda state, rest: NOTHING,
        answer=answering("discard", _wheel_for),
        most=Reach(gains=1, up_to=11),
    ),
    text="Discard a card, if you wish, to gain an Action that costs no more.",
)
def wheelwright(you: Player) -> Flow:
    text = "you may discard a card, to gain an Action that costs no more."
    if model := (yield from you.pick("discard", text, optional=True)):
        yield from you.discard([model], HAND)
        yield from you.gain_costing_up_to(you.state.price(model), of_type(ACTION), what="an Action")


def _huts_answer(held: Held, ask: Ask) -> object:
    """Two Actions are given up for the Curse, unless they would bring far more than the worst cards."""
    if not isinstance(ask, Pick) or not held.state.left(curse):
        return USUAL
    picked = held.state.zones[ask.seat].hand[len(held.cards) :]
    cards = sorted(held.cards, key=held.use)
    actions = [card for card in cards if card.has(ACTION)][: ask.count]
    missed = sum(map(held.use, actions)) - sum(map(held.use, cards[: ask.count]))
    return actions[0] if among(picked + actions, ACTION) == 2 and (picked or missed < 3) else USUAL


@card(
    5,
    ACTION | ATTACK,
    name="Witch's Hut",
    editions=SECOND,
    cards=4,
    gist=Gist(discards=2, sifts=2),
    knack=Knack(value=with_bonus(0.7), answer=_huts_answer, most=Reach(junks=1)),
    text="Then discard two cards for all to see. If both are Actions, a Curse goes to every rival.",
)
def witchs_hut(you: Player) -> Flow:
    dropped = yield from you.pick_several("discard", 2, purpose="; two Actions curse your rivals")
    yield from you.discard(dropped, HAND, openly=True)
    if among(dropped, ACTION) == 2:
        yield from hand_out(you, curse)
