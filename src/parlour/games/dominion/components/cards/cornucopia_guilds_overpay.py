"""Cornucopia & Guilds, both editions: the cards that may be overpaid for."""

from parlour.authoring import Ask, Flow
from parlour.games.dominion.components.cards.appraisals import (
    answering,
    feeding,
    most_wanted,
    on_top,
    overpaying,
    plain_value,
    spare_coins,
    trading,
    undrawn,
    wanted_gain,
)
from parlour.games.dominion.components.cards.basic import silver
from parlour.games.dominion.components.cards.common import overpaid
from parlour.games.dominion.components.cards.further_steps import (
    peek,
)
from parlour.games.dominion.components.cards.knacks import among
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion
from parlour.games.dominion.components.judging import Deck, Held
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    GAINED,
    ITSELF,
    LEFT_BEHIND,
    NOTHING,
    TREASURE,
    TURN_END,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import (
    DRAW_NEXT,
    LOSE,
    Amount,
)
from parlour.games.dominion.rules.zones import DISCARD, NOWHERE, REVEALED

CORNUCOPIA_GUILDS_OVERPAY = Expansion("Cornucopia & Guilds")
card, plain = CORNUCOPIA_GUILDS_OVERPAY.card, CORNUCOPIA_GUILDS_OVERPAY.plain


def _coins_overpaid(gain: Gain) -> int:
    return gain.overpaid.coins if gain.overpaid else 0


def _overpaid_in_coins(you: Player, gain: Gain) -> bool:
    return _coins_overpaid(gain) > 0


def _junk_to_find(held: Held) -> int:
    return sum(held.riddance(card, False) > 0 for card in undrawn(held))


def _diagnosed(held: Held, card: Card) -> float:
    count = on_top(held, 3).count(card)
    return count * held.riddance(card, False) / (1 + 2 * card.coins) if count else 0.0


@card(
    3,
    ACTION,
    editions=FIRST,
    overpay=True,
    gist=Gist(trashes=2, sifts=1, may=1),
    knack=Knack(
        answer=overpaying(_junk_to_find, answering("name", _diagnosed)), most=Reach(sifts=3, trashes=3)
    ),
    text="Name a card, turn over 3, and trash those that match. Each $1 overpaid lets you peek at your next "
    "card, and trash or drop it.",
)
def doctor(you: Player) -> Flow:
    named = yield from you.name_a_card("name the card to trash from your next 3.", LOSE)
    revealed = yield from you.reveal(3)
    yield from you.trash([card for card in revealed if named and card.name == named.name], REVEALED)
    yield from you.put_back(REVEALED)


@doctor.on("examine", GAINED, ITSELF, _overpaid_in_coins)
def examine(you: Player, gain: Gain) -> Flow:
    for _ in range(_coins_overpaid(gain)):
        yield from peek(you, ("trash", "discard", "keep"))


farrier = plain(
    "Farrier",
    2,
    ACTION,
    editions=SECOND,
    cards=1,
    actions=1,
    buys=1,
    overpay=True,
    knack=Knack(
        value=lambda deck, usual: usual + min(spare_coins(deck, 2), 4) * min(deck.horizon, 1.0) / 2,
        answer=overpaying(lambda held: LOTS),
    ),
    text="Each $1 that you overpay for it adds a card to your next hand.",
)


@farrier.on("commission", GAINED, ITSELF, _overpaid_in_coins, plain=True)
def order_shoes(you: Player, gain: Gain) -> None:
    you.this_turn(shoe, amount=_coins_overpaid(gain))


@farrier.on("shoe", TURN_END, LEFT_BEHIND, early=True)
def shoe(you: Player, end: Occasion) -> Flow:
    yield from you.get(Gist(cards=you.effect.amount if you.effect else 0))


def _worth_announcing(held: Held) -> int:
    zones = held.state.zones[held.deck.seat]
    return 1 + sum(held.next_use(card) > held.deck.par for card in zones.discard + zones.buried)


def _heralds_value(deck: Deck, usual: float) -> float:
    return usual + 2 * deck.par * deck.horizon * among(deck.owned, ACTION) / max(len(deck.owned), 1)


@card(
    4,
    ACTION,
    cards=1,
    actions=1,
    overpay=True,
    gist=Gist(sifts=1),
    knack=Knack(value=_heralds_value, answer=overpaying(_worth_announcing), most=Reach(cards=1, actions=1)),
    text="Turn over your next card, and play it if it is an Action. Each $1 overpaid puts a card of your "
    "discard pile on your deck.",
)
def herald(you: Player) -> Flow:
    for top in (yield from you.reveal(1)):
        if top.has(ACTION):
            yield from play(you, top, REVEALED)
        else:
            you.topdeck(top, REVEALED)


@herald.on("announce", GAINED, ITSELF, _overpaid_in_coins)
def announce(you: Player, gain: Gain) -> Flow:
    for left in range(_coins_overpaid(gain), 0, -1):
        text = "put a card from your discard pile on your deck."
        if called := (yield from you.pick("topdeck", text, DISCARD, aim=DRAW_NEXT, count=left)):
            you.topdeck(called, DISCARD)


@card(
    3,
    ACTION,
    editions=SECOND,
    cards=1,
    overpay=True,
    gist=Gist(trashes=1, may=1),
    knack=Knack(answer=overpaying(lambda held: 1 + _junk_to_find(held)), most=Reach(trashes=1)),
    text="You may trash a card in hand. It is played once for each $1 that you overpay for it.",
)
def infirmary(you: Player) -> Flow:
    yield from you.trash_from_hand("you may trash a card.", optional=True)


@infirmary.on("admit", GAINED, ITSELF, lambda you, gain: _overpaid_in_coins(you, gain) and gain.movable())
def admit(you: Player, gain: Gain) -> Flow:
    gain.lift()
    yield from play(you, infirmary, NOWHERE, _coins_overpaid(gain))


masterpiece = plain(
    "Masterpiece",
    3,
    TREASURE,
    editions=FIRST,
    coins=1,
    overpay=True,
    knack=Knack(
        value=lambda deck, usual: (
            usual + 0.8 * min(spare_coins(deck, 3), deck.state.left(silver)) * plain_value(deck, silver)
        ),
        answer=overpaying(lambda held: held.state.left(silver) if held.gain(silver) > 0 else 0),
    ),
    text="Each $1 that you overpay for it brings you a Silver.",
)


@masterpiece.on("sell_copies", GAINED, ITSELF, _overpaid_in_coins)
def sell_copies(you: Player, gain: Gain) -> Flow:
    yield from you.gain(silver, copies=_coins_overpaid(gain))


def _broken_up(held: Held, block: Card) -> float:
    state, price = held.state, held.state.price(block)
    return 2 * wanted_gain(held, lambda card: state.price(card).below(price))


def _masons_value(deck: Deck, usual: float) -> float:
    coins = spare_coins(deck, 2)
    return usual + 1.5 * max(most_wanted(deck, lambda card: card.has(ACTION) and 0 < card.outlay <= coins), 0)


def _masons_answer(held: Held, ask: Ask) -> object:
    """It is overpaid by the price of the best Action within reach."""
    if not isinstance(ask, Amount) or ask.verb != "overpay":
        return trading(_broken_up)(held, ask)
    state = held.state
    actions = [card for card in state.on_offer() if card.has(ACTION) and state.costs_up_to(card, ask.most())]
    wanted = [card for card in actions if held.gain(card) > 0]
    return state.cost(max(wanted, key=held.gain)) if wanted else 0


@card(
    2,
    ACTION,
    overpay=True,
    gist=Gist(trashes=1),
    knack=Knack(
        now=feeding(NOTHING, most=0),
        takes=lambda card: card.outlay == 0,
        value=_masons_value,
        answer=_masons_answer,
        most=Reach(gains=2, up_to=10, trashes=1),
    ),
    text="Trash a card in hand for two cheaper ones. Overpay for it, and gain two Actions that cost what "
    "you overpaid.",
)
def stonemason(you: Player) -> Flow:
    if block := (yield from you.trash_from_hand("trash a card, to gain two cheaper ones.")):
        for _ in range(2):
            yield from you.gain_cheaper_than(you.state.price(block))


@stonemason.on("commission", GAINED, ITSELF, overpaid)
def commission(you: Player, gain: Gain) -> Flow:
    for _ in range(2):
        yield from you.gain_costing(gain.overpaid or 0, of_type(ACTION), "an Action")
