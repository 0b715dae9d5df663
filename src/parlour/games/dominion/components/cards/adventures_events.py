"""Adventures: the Events."""

from collections.abc import Callable

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.appraisals import (
    answering,
    choosing,
    plain_value,
    wanted_gain,
)
from parlour.games.dominion.components.cards.basic import copper, estate, gold, province, silver
from parlour.games.dominion.components.cards.common import (
    commandable,
    movable_gain,
)
from parlour.games.dominion.components.cards.knacks import among
from parlour.games.dominion.components.expansion import Expansion, twin_of
from parlour.games.dominion.components.judging import Deck, Held
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    ANY_TYPE,
    ATTACK,
    BIG_HAND,
    CLEAN_UP_START,
    COMMAND,
    CURSE,
    GAINED,
    IN_GAME,
    LEFT_BEHIND,
    PER_GAME,
    PER_TURN,
    TREASURE,
    TURN_END,
    Card,
    Gist,
    Knack,
    ordered,
)
from parlour.games.dominion.model.tokens import (
    CHEAPER,
    JOURNEY_DOWN,
    MINUS_CARD,
    MINUS_COIN,
    PLUS_ACTION,
    PLUS_BUY,
    PLUS_CARD,
    PLUS_COIN,
    TRASHING,
)
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.playing import play_in_place
from parlour.games.dominion.rules.questions import (
    BENEFIT,
    DRAW_NEXT,
    GET,
    SAVE,
    SUPPLY,
)
from parlour.games.dominion.rules.zones import HAND, LOOKING, NOWHERE

ADVENTURES_EVENTS = Expansion("Adventures")
event = ADVENTURES_EVENTS.event

_ANY_BONUS = Reach()
"""A token does nothing in the turn of its Event, short of a return to the Action phase."""


def _in_play(held: Held) -> list[Card]:
    return ordered([played.card for played in held.state.zones[held.deck.seat].in_play])


def _best_of(count: int, worths: list[float]) -> float:
    return sum(sorted((worth for worth in worths if worth > 0), reverse=True)[:count])


def _marking(token: str, brings: Callable[[Deck, Card], float]) -> Knack:
    """For an Event that places a token, given the points that it `brings` on a pile. It stays there."""

    def value(deck: Deck, usual: float) -> float:
        piles = [pile.card for pile in deck.state.layout.piles if pile.card.has(ACTION)]
        placed = token in deck.state.zones[deck.seat].placed
        return 0.0 if placed else max((brings(deck, pile) for pile in piles), default=0.0)

    answer = answering("mark", lambda held, pile: brings(held.deck, pile))
    most = Reach(lowers=2) if token == CHEAPER else _ANY_BONUS
    return Knack(value=value, answer=answer, most=most, token=token)


def _copies(deck: Deck, pile: Card) -> int:
    return deck.state.zones[deck.seat].count(pile)


def _prospect(deck: Deck, pile: Card) -> float:
    """The value of a pile's top card, if there is time and stock enough to gain it again and again."""
    top = deck.state.top_of(pile)
    return plain_value(deck, top) if top and deck.gains_left > 6 and deck.state.left(top) > 3 else 0.0


@event(
    0,
    once=PER_TURN,
    knack=Knack(
        timing=BIG_HAND,
        appeal=lambda held: 0.0 if among(_in_play(held), TREASURE) else held.best_gain(4),
        most=Reach(gains=1, up_to=4),
    ),
    text="Once a turn: gain a card of up to $4, unless you have a Treasure in play.",
)
def alms(you: Player) -> Flow:
    if not you.in_play(TREASURE):
        yield from you.gain_costing_up_to(4)


@event(
    5,
    gist=Gist(gains=4),
    knack=Knack(value=lambda deck, usual: 2 * usual - 1, most=Reach(gains=2, up_to=4)),
    text="Take your -$1 token, and gain two cards of up to $4.",
)
def ball(you: Player) -> Flow:
    you.take_marker(MINUS_COIN)
    for _ in range(2):
        yield from you.gain_costing_up_to(4)


def _bonfires_appeal(held: Held) -> float:
    """It takes a turn's purchase, so the deck must first have other money to go on with."""
    other = sum(card.coins + card.gist.coins for card in held.deck.owned if card is not copper)
    return 0.7 * held.riddance(copper, False) * min(_in_play(held).count(copper), 2) * (other >= 4)


@event(
    3,
    knack=Knack(
        appeal=_bonfires_appeal,
        most=Reach(trashes=2),
    ),
    text="Trash as many as 2 of the Coppers that you have in play.",
)
def bonfire(you: Player) -> Flow:
    if fuel := [played for played in you.zones.in_play if played.card is copper][:2]:
        count = yield from you.choose_amount(
            "trash", "trash how many Coppers from play?", lambda: len(fuel), lambda: copper, BENEFIT
        )
        yield from you.trash_from_play(fuel[:count])


def _loans_appeal(held: Held) -> float:
    if MINUS_CARD in held.state.zones[held.deck.seat].markers:
        return 0.0
    return held.purchase(held.state.coins + 1) - held.purchase(held.state.coins) - 1.5 * held.deck.par


@event(
    0,
    buys=1,
    once=PER_TURN,
    knack=Knack(appeal=_loans_appeal, most=Reach(coins=1)),
    text="Once a turn: take your -1 Card token for $1, unless you hold it already.",
)
def borrow(you: Player) -> None:
    if you.take_marker(MINUS_CARD):
        you.get_coins(1)


@event(
    3,
    knack=Knack(appeal=lambda held: 1.5 * held.deck.par * (held.deck.gains_left > 0), most=Reach()),
    text="Your next hand has 2 more cards.",
)
def expedition(you: Player) -> None:
    you.this_turn(set_out)


@expedition.on("set_out", CLEAN_UP_START, LEFT_BEHIND, plain=True)
def set_out(you: Player, start: Occasion) -> None:
    """It waits for Clean-up, since a card that is played later may yet fix the size of the hand."""
    you.state.next_hand += 2


@event(
    3,
    knack=_marking(CHEAPER, lambda deck, pile: 0.7 * _prospect(deck, pile) * (pile.cost >= 5)),
    text="Put your -$2 cost token on an Action pile. In your turns its cards are $2 cheaper.",
)
def ferry(you: Player) -> Flow:
    yield from you.place_token(CHEAPER)


def _act_as_heir(you: Player) -> Flow:
    for aside in you.asides(inheritance.name):
        yield from play_in_place(you, aside.card)


_heir = twin_of(estate, ACTION | COMMAND, 0, "Plays the card that you have inherited.")
_heir.effect, _heir.gist = _act_as_heir, Gist(cards=1, coins=1)


def _estates_value(deck: Deck, usual: float) -> float:
    heirlooms = [
        card for card in deck.state.on_offer() if commandable(card) and deck.state.costs_up_to(card, 4)
    ]
    best = max(map(deck.worth, heirlooms), default=0.0)
    return 0.7 * best * deck.state.zones[deck.seat].count(estate) * deck.horizon


@event(
    7,
    once=PER_GAME,
    retypes=_heir,
    knack=Knack(value=_estates_value, most=Reach(scraps=1, points=LOTS)),
    text="Once a game: set aside an Action of up to $4, no Duration or Command. In your turns, Estates are "
    "Actions that play it.",
)
def inheritance(you: Player) -> Flow:
    state = you.state
    cards = [card for card in state.on_offer() if commandable(card) and state.costs_up_to(card, 4)]
    if heirloom := (
        yield from you.pick_among(
            "keep", "pick the Action that your Estates will play.", cards, GET, place=SUPPLY
        )
    ):
        you.set_aside(state.take_from_pile(heirloom), NOWHERE, inheritance.name, face_up=True)


@event(
    6,
    knack=_marking(
        PLUS_ACTION,
        lambda deck, pile: (_copies(deck, pile) - 1) * (0.3 if pile.actions else 1.3) * deck.horizon,
    ),
    text="Put your +1 Action token on an Action pile. Your plays of its cards first give you one.",
)
def lost_arts(you: Player) -> Flow:
    yield from you.place_token(PLUS_ACTION)


def _missions_appeal(held: Held) -> float:
    """A turn without purchases is worth what the cards of one hand gain, trash, score and inflict."""
    state, owned = held.state, held.deck.owned
    if state.repeated or state.extra_turns:
        return 0.0
    gists = [card.gist for card in owned]
    deeds = sum(3 * gist.junks + gist.wrecks + gist.points + gist.trashes + gist.gains // 2 for gist in gists)
    return 5 * deeds / max(len(owned), 5)


@event(
    4,
    bars_buying=True,
    knack=Knack(appeal=_missions_appeal, most=Reach()),
    text="Take an extra turn in which you buy no cards. Never three turns running.",
)
def mission(you: Player) -> None:
    you.grant_turn()


@event(
    8,
    knack=_marking(PLUS_CARD, lambda deck, pile: _copies(deck, pile) * deck.par * deck.horizon),
    text="Put your +1 Card token on an Action pile. Your plays of its cards first draw you one.",
)
def pathfinding(you: Player) -> Flow:
    yield from you.place_token(PLUS_CARD)


def _pilgrims_appeal(held: Held) -> float:
    """Turning the token face down is half of the way."""
    haul = _best_of(3, [held.gain(card) for card in set(_in_play(held)) if held.state.left(card)])
    return haul if JOURNEY_DOWN in held.state.zones[held.deck.seat].markers else haul / 3


@event(
    4,
    once=PER_TURN,
    knack=Knack(appeal=_pilgrims_appeal, most=Reach(gains=3, up_to=LOTS)),
    text="Once a turn: flip your Journey token. If it now lies face up, gain copies of as many as 3 "
    "different cards that you have in play.",
)
def pilgrimage(you: Player) -> Flow:
    if not you.flip_journey():
        return
    cards = ordered([played.card for played in you.zones.in_play if you.state.top_of(played.card)], True)
    relics: list[Card] = []
    while len(relics) < 3:
        text, left = (
            "you may pick a card in play, to gain its like.",
            [each for each in cards if each not in relics],
        )
        if not (relic := (yield from you.pick_among("gain", text, left, GET, optional=True))):
            break
        relics.append(relic)
    for relic in relics:
        yield from you.gain(relic)


@event(
    3,
    knack=_marking(TRASHING, lambda deck, pile: 0.4 * _prospect(deck, pile) * (estate in deck.owned)),
    text="Put your Trashing token on an Action pile. As you gain one of its cards, you may trash a card in "
    "hand.",
)
def plan(you: Player) -> Flow:
    yield from you.place_token(TRASHING)


@plan.on(
    "make_room",
    GAINED,
    IN_GAME,
    lambda you, gain: you.has_token_on(TRASHING, gain.card) and bool(you.zones.hand),
)
def make_room(you: Player, gain: Gain) -> Flow:
    yield from you.trash_from_hand("you may trash a card.", optional=True)


_QUESTS = {"discard an Attack": (1, ATTACK), "discard 2 Curses": (2, CURSE), "discard 6 cards": (6, ANY_TYPE)}


def _quests_met(held: Held) -> list[bool]:
    return [among(held.cards, types) >= count for count, types in _QUESTS.values()]


@event(
    0,
    knack=Knack(
        timing=BIG_HAND,
        appeal=lambda held: held.gain(gold) if any(_quests_met(held)) and held.state.left(gold) else 0.0,
        answer=choosing(lambda held: [*_quests_met(held), 0.5]),
        most=Reach(scraps=1),
    ),
    text="A Gold is yours if you discard one Attack, or 2 Curses, or any 6 cards.",
)
def quest(you: Player) -> Flow:
    choice = yield from you.choose("what do you give for a Gold?", (*_QUESTS, "discard nothing"))
    if choice in _QUESTS:
        count, types = _QUESTS[choice]
        shown = types != ANY_TYPE
        cards = yield from you.pick_several("discard", count, only=of_type(types) if shown else None)
        yield from you.discard(cards, HAND, openly=shown)
        if len(cards) == count:
            yield from you.gain(gold)


@event(
    5,
    knack=Knack(
        appeal=lambda held: (
            0.8 + min(_in_play(held).count(silver), held.state.left(silver)) * held.gain(silver)
        ),
        most=Reach(scraps=LOTS),
    ),
    text="Gain a Silver for each Silver that you have in play. Everybody else takes their -1 Card token.",
)
def raid(you: Player) -> Flow:
    yield from you.gain(silver, copies=sum(played.card is silver for played in you.zones.in_play))
    for other in you.others():
        other.take_marker(MINUS_CARD)


@event(
    1,
    buys=1,
    once=PER_TURN,
    knack=Knack(appeal=lambda held: max(map(held.saving, held.cards), default=0.0), most=Reach()),
    text="Once a turn: save a card of your hand, face down, for your next hand.",
)
def save(you: Player) -> Flow:
    if saved := (yield from you.pick("keep", "pick a card to save for your next hand.", aim=SAVE)):
        you.set_aside(saved, HAND, save.name, face_up=False)
        you.this_turn(retrieve)


@save.on("retrieve", TURN_END, LEFT_BEHIND, plain=True)
def retrieve(you: Player, end: Occasion) -> None:
    you.fetch(you.asides(save.name))


def _scouts_appeal(held: Held) -> float:
    return 0.0 if scouting_party in held.state.bought_events else 0.5


@event(
    2,
    buys=1,
    knack=Knack(appeal=_scouts_appeal, most=Reach()),
    text="Look at your next 5 cards. Discard 3, and put the others back in the order that you like.",
)
def scouting_party(you: Player) -> Flow:
    yield from you.look(5)
    yield from you.discard((yield from you.pick_several("discard", 3, LOOKING)), LOOKING)
    yield from you.put_back(LOOKING)


def _seaways_appeal(held: Held) -> float:
    buy = 0.0 if PLUS_BUY in held.state.zones[held.deck.seat].placed else 0.3 * held.deck.horizon
    return wanted_gain(held, lambda card: card.has(ACTION) and held.state.costs_up_to(card, 4)) + buy


@event(
    5,
    knack=Knack(appeal=_seaways_appeal, most=Reach(gains=1, up_to=4)),
    text="Gain an Action of up to $4, and put your +1 Buy token on its pile. Your plays of its cards first "
    "give you one.",
)
def seaway(you: Player) -> Flow:
    if gain := (yield from you.gain_costing_up_to(4, of_type(ACTION), what="an Action")):
        you.put_token(PLUS_BUY, gain.card)


def _for_silver(held: Held, card: Card) -> float:
    return held.riddance(card, False) + (held.gain(silver) if held.state.left(silver) else 0.0)


@event(
    5,
    knack=Knack(
        appeal=lambda held: _best_of(2, [_for_silver(held, card) for card in held.cards]),
        answer=answering("trash", _for_silver),
        most=Reach(scraps=2, trashes=2),
    ),
    text="Trash as many as 2 cards of your hand, and gain as many Silvers.",
)
def trade(you: Player) -> Flow:
    yield from you.gain(silver, copies=len((yield from you.trash_several(2, optional=True))))


@event(
    6,
    knack=_marking(PLUS_COIN, lambda deck, pile: (_copies(deck, pile) - 1) * deck.horizon),
    text="Put your +$1 token on an Action pile. Your plays of its cards first give you $1.",
)
def training(you: Player) -> Flow:
    yield from you.place_token(PLUS_COIN)


def _fairs_appeal(held: Held) -> float:
    """The second card that the coins would buy, if there is no Buy for it."""
    state = held.state
    change = state.coins - 2 - state.cost(province)
    return held.purchase(change) if state.buys == 1 and change >= 0 else 0.0


@event(
    2,
    buys=2,
    knack=Knack(appeal=_fairs_appeal, most=Reach(tops=1)),
    text="For the rest of this turn, each card that you gain may go onto your deck.",
)
def travelling_fair(you: Player) -> None:
    if not you.has_effect(send_ahead):
        you.this_turn(send_ahead)


@travelling_fair.on("send_ahead", GAINED, LEFT_BEHIND, movable_gain, verb="topdeck", aim=DRAW_NEXT)
def send_ahead(you: Player, gain: Gain) -> None:
    gain.topdeck()
