"""The promotional cards."""

from collections.abc import Callable

from parlour.authoring import Ask, Flow
from parlour.games.dominion.components.cards.appraisals import (
    answering,
    by_worth,
    choosing,
    feeding,
    most_wanted,
    priced,
    trading,
    undrawn,
    wanted_gain,
    with_bonus,
)
from parlour.games.dominion.components.cards.basic import gold, silver
from parlour.games.dominion.components.cards.common import (
    command,
    commandable,
    discard_for_coins,
    play_treasures_now,
)
from parlour.games.dominion.components.cards.further_steps import (
    draw_all_but_one,
    plays_next_turn,
)
from parlour.games.dominion.components.cards.knacks import among
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.judging import Deck, Held
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    CLEAN_UP_START,
    COMMAND,
    DURATION,
    GAINED,
    IN_PLAY,
    ITSELF,
    LEFT_BEHIND,
    MARKET,
    NOTHING,
    PLAYED,
    TREASURE,
    TURN_START,
    USUAL,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import FOR_GOOD, DominionState
from parlour.games.dominion.rules.buying import close_market, open_market
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.playing import play, play_in_place
from parlour.games.dominion.rules.questions import (
    BENEFIT,
    GET,
    PLAY,
    SAVE,
    SUPPLY,
    Pick,
)
from parlour.games.dominion.rules.zones import DISCARD, HAND, NOWHERE

PROMOS = Expansion("Promo")
card, plain = PROMOS.card, PROMOS.plain


@card(
    3,
    ACTION,
    coins=2,
    draws=MARKET,
    gist=Gist(buys=1),
    text="Turn up 3 cards of its deck of strangers. Play any Treasures; then you may buy one of the 3, with "
    "no Buy.",
)
def black_market(you: Player) -> Flow:
    wares = open_market(you, 3)
    yield from play_treasures_now(you)
    yield from close_market(you, wares)


def _under_command(state: DominionState) -> Callable[[Card], bool]:
    return lambda card: commandable(card) and state.costs_up_to(card, 4)


def _captains_value(deck: Deck, usual: float) -> float:
    crew = [deck.worth(card) for card in filter(_under_command(deck.state), deck.state.on_offer())]
    return min(usual, (1.8 * max(crew, default=0.0) - deck.par) * deck.horizon)


@card(
    6,
    ACTION | DURATION | COMMAND,
    gist=Gist(cards=2, actions=1, coins=2),
    knack=Knack(value=_captains_value, most=Reach(borrows=1)),
    text="Now and next turn, play an Action of up to $4 where it lies in the Supply. No Durations or "
    "Commands.",
)
def captain(you: Player) -> Flow:
    yield from command(you, _under_command(you.state), "an Action of up to $4")


@captain.on("next_turn", TURN_START, LEFT_BEHIND, later=True)
def sail_on(you: Player, start: Occasion) -> Flow:
    yield from command(you, _under_command(you.state), "an Action of up to $4")


def _churchs_answer(held: Held, ask: Ask) -> object:
    """It keeps one card to be trashed next turn, and those that this turn would waste."""
    if not isinstance(ask, Pick) or ask.kind != "keep":
        return USUAL

    def worth(card: Card) -> float:
        if card.has(TREASURE):
            spare = held.best_gain(held.coins - card.coins) >= held.best_gain(held.coins)
            return held.use(card) if spare and card.coins and not held.waiting else 0.0
        if card.has(ACTION):
            return 1.0 if held.use(card) < 0.5 else 0.0
        return held.riddance(card, False) if ask.count == 3 else 0.0

    return by_worth(ask, worth)


@card(
    3,
    ACTION | DURATION,
    actions=1,
    gist=Gist(trashes=1, may=1),
    knack=Knack(value=with_bonus(0.8), answer=_churchs_answer, most=Reach()),
    text="Save up to 3 cards of your hand, face down, for your next turn. Once they are back, you may trash "
    "a card in hand.",
)
def church(you: Player) -> Flow:
    saved = yield from you.pick_several("keep", 3, HAND, True, SAVE, purpose=" for your next turn")
    for each in saved:
        you.set_aside(each, HAND, church.name, False, you.this)
    you.leave_behind(dismiss, amount=len(saved))


@church.on("dismiss", TURN_START, LEFT_BEHIND)
def dismiss(you: Player, start: Occasion) -> Flow:
    saved = [aside for aside in you.asides(church.name) if aside.played is you.this]
    you.fetch(saved[: you.effect.amount if you.effect else 0])
    yield from you.trash_from_hand("you may trash a card.", optional=True)


def _parts(held: Held, card: Card) -> float:
    state, price = held.state, held.state.price(card)
    return (
        held.gain(gold) + wanted_gain(held, lambda part: state.price(part).below(price))
        if price.coins
        else 0.0
    )


@card(
    4,
    ACTION,
    gist=Gist(trashes=1, gains=5),
    knack=Knack(
        now=feeding(Gist(gains=6, gift=gold)),
        answer=trading(_parts),
        most=Reach(gains=1, up_to=10, scraps=1, trashes=1),
    ),
    text="Trash a card in hand. One of $1 or more leaves you a cheaper card and a Gold.",
)
def dismantle(you: Player) -> Flow:
    wreck = yield from you.trash_from_hand(
        "trash a card; one of $1 or more brings a cheaper card and a Gold."
    )
    if wreck is not None and you.state.cost(wreck) >= 1:
        yield from you.gain_cheaper_than(you.state.price(wreck))
        yield from you.gain(gold)


@card(
    4,
    ACTION,
    gist=Gist(cards=3, sifts=2),
    knack=Knack(most=Reach(cards=5)),
    text="Turn over 5 cards. Your left neighbour has one of them discarded, and you draw the rest.",
)
def envoy(you: Player) -> Flow:
    yield from draw_all_but_one(you, 5)


def _decrees(held: Held) -> list[float]:
    """Each is worth what it brings, less what the others get of it."""
    state = held.state
    trades = [
        held.riddance(card) + wanted_gain(held, priced(state, state.price(card).plus(2)))
        for card in held.cards
    ]
    drawn = held.deck.par * (min(len(undrawn(held)), 3) - 1)
    return [
        drawn,
        held.gain(gold) - held.gain(silver) if state.left(gold) else -1.0,
        max(trades, default=0.0) - 2,
    ]


@card(
    5,
    ACTION,
    actions=1,
    gist=Gist(cards=2, sifts=2),
    knack=Knack(
        answer=choosing(_decrees), most=Reach(cards=3, gains=1, upgrades=2, trashes=1, raids=1, points=1)
    ),
    text="Pick one: draw 3 (the others 1); gain a Gold (they a Silver); or all may trash a card for one "
    "exactly $2 dearer (theirs $1).",
)
def governor(you: Player) -> Flow:
    offers = {"draw 3": Gist(cards=3), "gain Gold": Gist(gains=6, gift=gold), "trade up": Gist(upgrades=2)}
    decree = yield from you.choose_among("choose one. The others get less of the same.", offers)
    for player in [you, *you.others()]:
        if decree == "draw 3":
            yield from player.draw(3 if player is you else 1)
        elif decree == "gain Gold":
            yield from player.gain(gold if player is you else silver)
        else:
            more = 2 if player is you else 1
            text = f"you may trash a card, to gain one that costs exactly ${more} more."
            yield from player.upgrade(text, more, optional=True, exactly=True)


marchland = plain(
    "Marchland",
    5,
    VICTORY,
    score=lambda state, seat: among(state.scored_cards(seat), VICTORY) // 3,
    knack=Knack(value=lambda deck, usual: usual + 1),
    text="1 point for each full three Victory cards that you own. As you gain it: +1 Buy, and every card "
    "that you care to discard earns $1.",
)


@marchland.on("levy", GAINED, ITSELF)
def levy(you: Player, gain: Gain) -> Flow:
    yield from you.get(Gist(buys=1))
    yield from discard_for_coins(you)


def _as_courtier(deck: Deck, card: Card) -> float:
    """What a card would bring every turn. One that has to trash would soon eat the deck."""
    return 0.0 if card.gist.trashes and not card.gist.may else deck.worth(card, 1) + card.actions / 2


def _princes_value(deck: Deck, usual: float) -> float:
    court = [_as_courtier(deck, card) for card in filter(_under_command(deck.state), deck.owned)]
    return min(usual, (min(len(court), 3) * max(court, default=0.0) - deck.par) * deck.horizon)


@card(
    8,
    ACTION | DURATION | COMMAND,
    gist=Gist(cards=4),
    knack=Knack(
        now=lambda state, rest: NOTHING if any(map(_under_command(state), rest)) else Gist(coins=-LOTS),
        value=_princes_value,
        answer=answering("keep", lambda held, card: _as_courtier(held.deck, card)),
        most=Reach(),
    ),
    text="You may set aside an Action of up to $4, no Duration or Command. This then stays in play, and "
    "opens each of your turns with it.",
)
def prince(you: Player) -> Flow:
    text = "you may set aside an Action of up to $4, to play it every turn."
    if courtier := (yield from you.pick("keep", text, HAND, _under_command(you.state), True, BENEFIT)):
        you.set_aside(courtier, HAND, prince.name, True, you.this)
        you.leave_behind(hold_court, FOR_GOOD, about=courtier)


@prince.on("hold_court", TURN_START, LEFT_BEHIND)
def hold_court(you: Player, start: Occasion) -> Flow:
    if you.effect and you.effect.about:
        yield from play_in_place(you, you.effect.about)


def _move_on_to(you: Player, partner: Card, noun: str) -> Flow:
    if (
        yield from you.pick(
            "play", f"you may play {noun}.", HAND, lambda card: card is partner, True, PLAY, 1
        )
    ):
        yield from play(you, partner)


@card(
    4,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(sifts=1),
    knack=Knack(value=with_bonus(0.3), most=Reach(actions=1, trashes=LOTS)),
    text="An Avanto may follow for free. Every Silver that you go on to play this turn lets you trash a card "
    "in hand.",
)
def sauna(you: Player) -> Flow:
    yield from _move_on_to(you, avanto, "an Avanto")
    you.this_turn(sweat)


@sauna.on("sweat", PLAYED, LEFT_BEHIND, lambda you, played: played.seat == you.seat and played.card is silver)
def sweat(you: Player, played: Occasion) -> Flow:
    yield from you.trash_from_hand("you may trash a card.", optional=True)


@card(5, ACTION, cards=3, knack=Knack(most=Reach(actions=1)), text="A Sauna may follow for free.")
def avanto(you: Player) -> Flow:
    yield from _move_on_to(you, sauna, "a Sauna")


PROMOS.split([sauna, avanto], text="Five Saunas lie on five Avantos.")

stash = plain(
    "Stash",
    5,
    TREASURE,
    coins=2,
    own_back=True,
    gist=Gist(sifts=2),
    text="Its back gives it away. Whenever you shuffle it, you choose where it goes.",
)


walled_village = plain(
    "Walled Village",
    4,
    ACTION,
    cards=1,
    actions=2,
    text="If you have at most one other Action in play as Clean-up starts, this may go on top of your deck.",
)


@walled_village.on(
    "hold_out",
    CLEAN_UP_START,
    IN_PLAY,
    lambda you, clean_up: clean_up.seat == you.seat and len(you.in_play(ACTION)) <= 2,
    verb="topdeck",
)
def hold_out(you: Player, clean_up: Occasion) -> None:
    you.topdeck_from_play(you.this)


def _summonable(state: DominionState) -> Callable[[Card], bool]:
    return lambda card: card.has(ACTION) and state.costs_up_to(card, 4)


def _summons_value(deck: Deck, usual: float) -> float:
    value = most_wanted(deck, _summonable(deck.state))
    return value + min(deck.horizon, 1.5) if value > 0 else 0.0


@PROMOS.event(
    5,
    gist=Gist(gains=4),
    knack=Knack(value=_summons_value, most=Reach(gains=1, up_to=4)),
    text="Gain an Action of up to $4, and set it aside. Your next turn opens by playing it.",
)
def summon(you: Player) -> Flow:
    state, text = you.state, "gain an Action that costs up to $4, to play it next turn."
    cards = list(filter(_summonable(state), state.on_offer()))
    if called := (yield from you.pick_among("gain", text, cards, GET, place=SUPPLY)):
        # The buyer receives it directly, so that no variant lets it be given away.
        gain = yield from you.receive(state.take_from_pile(called), DISCARD)
        if gain is not None and gain.lift():
            _await_summons(you, called, NOWHERE)


_await_summons = plays_next_turn(summon)
