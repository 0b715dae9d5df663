"""Adventures: the Peasant line, and the Kingdom cards that are neither Reserves nor Durations."""

from collections.abc import Callable

from parlour.authoring import Ask, Flow
from parlour.games.dominion.components.cards.appraisals import (
    answering,
    choosing,
    undrawn,
    with_bonus,
)
from parlour.games.dominion.components.cards.basic import copper, curse, gold
from parlour.games.dominion.components.cards.common import (
    costing,
    offer_reshuffle,
    on_call,
    play_again,
    play_treasures_now,
    travelling,
)
from parlour.games.dominion.components.cards.knacks import among
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.judging import Deck, Held
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    BIG_HAND,
    GAINED,
    ITSELF,
    RESERVE,
    SPARE,
    TRAVELLER,
    TREASURE,
    TURN_START,
    USUAL,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.model.tokens import (
    BONUS_TOKENS,
    JOURNEY_DOWN,
    MINUS_CARD,
    PLUS_ACTION,
    PLUS_BUY,
    PLUS_CARD,
    PLUS_COIN,
)
from parlour.games.dominion.model.zones import TAVERN
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import ANY_NUMBER, Player, of_type
from parlour.games.dominion.rules.questions import (
    FETCH,
    Choose,
    Pick,
)
from parlour.games.dominion.rules.zones import DECK, HAND, LOOKING, REVEALED

ADVENTURES = Expansion("Adventures")
card, plain = ADVENTURES.card, ADVENTURES.plain


def _best_artifice(held: Held, ask: Ask) -> object:
    """Cards are discarded, the least useful first, for as long as a greater number gains more."""
    if not isinstance(ask, Pick) or ask.kind != "discard":
        return USUAL
    picked, cards = held.state.zones[ask.seat].picks, sorted(held.cards, key=held.use)
    worths = [
        max(held.best_gain(picked + more, picked + more), 0.0) - sum(map(held.use, cards[:more]))
        for more in range(len(cards) + 1)
    ]
    return cards[0] if max(worths) > worths[0] else None


@card(
    5,
    ACTION,
    cards=1,
    actions=1,
    coins=1,
    gist=Gist(sifts=2),
    knack=Knack(timing=BIG_HAND, answer=_best_artifice, most=Reach(gains=1, up_to=LOTS, tops=1)),
    text="Discard as many cards as you like. You may gain a card that costs just that many coins, onto your "
    "deck.",
)
def artificer(you: Player) -> Flow:
    count = yield from you.discard_from_hand(ANY_NUMBER, optional=True)
    yield from you.gain_costing(count, to=DECK, optional=True)


def _journeying(up: Gist, down: Gist) -> Callable[[DominionState, list[Card]], Gist]:
    """For a card that turns the Journey token over, and brings one or the other by how it then lies."""
    return lambda state, rest: up if JOURNEY_DOWN in state.zones[state.active].markers else down


@card(
    5,
    ACTION | ATTACK,
    gist=Gist(coins=3, wrecks=1),
    knack=Knack(now=_journeying(Gist(coins=5), Gist(coins=1)), most=Reach(coins=5, junks=1, points=LOTS)),
    text="Flip your Journey token. Down: $1. Up: $5, and rivals trash their next card if it costs $3 to $6, "
    "or else drop it and are cursed.",
)
def giant(you: Player) -> Flow:
    if not you.flip_journey():
        you.get_coins(1)
        return
    you.get_coins(5)
    for victim in you.victims():
        if crushed := list(filter(costing(you, 3, 6), (yield from victim.reveal(1)))):
            yield from victim.trash(crushed, REVEALED)
        else:
            yield from victim.discard_revealed()
            yield from victim.gain(curse)


lost_city = plain(
    "Lost City", 5, ACTION, cards=2, actions=2, text="As you gain it, everybody else draws a card."
)


@lost_city.on("spread_word", GAINED, ITSELF, plain=True)
def spread_word(you: Player, gain: Gain) -> Flow:
    for other in you.others():
        yield from other.draw(1)


@card(
    4,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(coins=1),
    knack=Knack(most=Reach(cards=1, scraps=1)),
    text="Turn up your next card, and take it if it is a Treasure. An Action or a Victory card brings you "
    "another Magpie.",
)
def magpie(you: Player) -> Flow:
    for seen in (yield from you.reveal(1)):
        if seen.has(TREASURE):
            you.take_into_hand(seen, REVEALED)
        yield from you.put_back(REVEALED)
        if seen.has(ACTION | VICTORY):
            yield from you.gain_named(magpie)


@card(
    4,
    ACTION,
    buys=1,
    coins=2,
    gist=Gist(sifts=1),
    knack=Knack(most=Reach(sifts=LOTS)),
    text="You may tip your deck into your discard pile. As your Buy phase's first gain, it brings everybody "
    "a card of up to $4 that you pick.",
)
def messenger(you: Player) -> Flow:
    yield from offer_reshuffle(you)


@messenger.on("deliver", GAINED, ITSELF, lambda you, gain: gain.number_in_phase == 1)
def deliver(you: Player, gain: Gain) -> Flow:
    if parcel := (yield from you.gain_costing_up_to(4)):
        for other in you.others():
            yield from other.gain(parcel.card)


def _hoard(state: DominionState, seat: int) -> int:
    return sum(aside.card is copper and aside.where == TAVERN for aside in state.zones[seat].aside)


def _hoard_or_spend(held: Held) -> tuple[float, float]:
    hoard = _hoard(held.state, held.deck.seat)
    return (2.0 * held.deck.horizon if copper in held.cards else -1.0), hoard


def _misers_value(deck: Deck, usual: float) -> float:
    """The first one needs time to build its hoard."""
    return usual if deck.gains_left > 6 or miser in deck.owned else min(usual, 0.0)


@card(
    4,
    ACTION,
    gist=Gist(coins=2),
    knack=Knack(
        now=lambda state, rest: Gist(coins=max(_hoard(state, state.active), copper in rest)),
        value=_misers_value,
        answer=choosing(_hoard_or_spend),
        most=Reach(coins=LOTS),
    ),
    text="Move a Copper from your hand to your Tavern mat for good, or take $1 for each Copper there.",
)
def miser(you: Player) -> Flow:
    coins = _hoard(you.state, you.seat)
    if (yield from you.choose("choose one.", ("stow Copper", f"take +${coins}"))) != "stow Copper":
        yield from you.get(Gist(coins=coins))
    elif copper in you.zones.hand:
        you.set_aside(copper, HAND, TAVERN, face_up=True)


port = plain(
    "Port",
    4,
    ACTION,
    copies=12,
    cards=1,
    actions=2,
    knack=Knack(value=lambda deck, usual: 1.5 * usual),
    text="They come in pairs: gaining one brings a second.",
)


@port.on("pair_up", GAINED, ITSELF, lambda you, gain: gain.cause is not port)
def pair_up(you: Player, gain: Gain) -> Flow:
    yield from you.gain_named(port)


@card(
    4,
    ACTION,
    buys=1,
    gist=Gist(cards=2),
    knack=Knack(now=_journeying(Gist(cards=5), Gist(sifts=12)), most=Reach(cards=5)),
    text="Turn your Journey token over. If it now lies face up, draw 5.",
)
def ranger(you: Player) -> Flow:
    if you.flip_journey():
        yield from you.draw(5)


@card(
    2,
    ACTION,
    actions=1,
    gist=Gist(trashes=1),
    knack=Knack(
        value=with_bonus(0.7),
        answer=choosing(lambda held: (0.0, max(map(held.riddance, held.cards), default=-1.0))),
        most=Reach(cards=1, sifts=LOTS, trashes=1),
    ),
    text="Trash this or a card in hand. Look at one card of your deck for each coin that it costs; take one "
    "and discard the rest.",
)
def raze(you: Player) -> Flow:
    razed: Card | None
    if (
        yield from you.choose("trash this, or a card of your hand?", ("trash this", "trash another"))
    ) == "trash this":
        razed = raze if (yield from you.trash_this()) else None
    else:
        razed = yield from you.trash_from_hand()
    if razed and (yield from you.look(you.state.cost(razed))):
        if found := (yield from you.pick("take", "take one of these into your hand.", LOOKING, aim=FETCH)):
            you.take_into_hand(found, LOOKING)
        yield from you.discard_all(LOOKING)


@card(
    5,
    TREASURE | ATTACK,
    coins=2,
    gist=Gist(strips=1),
    knack=Knack(most=Reach()),
    text="Rivals take their -1 Card token, and so draw one fewer next time.",
)
def relic(you: Player) -> None:
    for victim in you.victims():
        victim.take_marker(MINUS_CARD)


def _worth_telling(held: Held, treasure: Card) -> float:
    """A coin is given for a card while there are cards to draw, and they are better than a coin."""
    cards, coins = undrawn(held), treasure.coins + treasure.gist.coins
    if len(cards) <= held.state.coins + coins or not treasure.coins:
        return 0.0
    return (sum(map(held.next_use, cards)) / len(cards) - 0.9) / coins


@card(
    5,
    ACTION,
    actions=1,
    gist=Gist(cards=1, sifts=6),
    knack=Knack(answer=answering("play", _worth_telling), most=Reach(cards=LOTS)),
    text="Play as many as 3 Treasures. Draw a card, then give up all your coins and draw a card for each.",
)
def storyteller(you: Player) -> Flow:
    yield from play_treasures_now(you, 3)
    yield from you.draw(1)
    yield from you.draw(you.lose_coins(you.state.coins))


@card(
    5,
    TREASURE,
    coins=2,
    gist=Gist(gains=4, gift=gold),
    knack=Knack(most=Reach(scraps=2)),
    text="Each play brings you a Gold, and a Copper with it.",
)
def treasure_trove(you: Player) -> Flow:
    yield from you.gain(gold)
    yield from you.gain(copper)


def _peasants_value(deck: Deck, usual: float) -> float:
    """One is worth what it will grow into, if there is time for that."""
    grows = deck.gains_left > 6 and not among(deck.owned, TRAVELLER) and teacher not in deck.owned
    return usual + grows * deck.horizon


peasant = plain(
    "Peasant",
    2,
    ACTION | TRAVELLER,
    buys=1,
    coins=1,
    gist=Gist(sifts=1),
    knack=Knack(value=_peasants_value),
)


@card(
    3,
    ACTION | ATTACK | TRAVELLER,
    role=SPARE,
    copies=5,
    coins=2,
    gist=Gist(strips=1),
    knack=Knack(most=Reach(cash=1)),
    text="$1 more for each other Attack that you have in play. Rivals who hold 4 or more discard one.",
)
def soldier(you: Player) -> Flow:
    yield from you.get(Gist(coins=sum(played is not you.this for played in you.in_play(ATTACK))))
    for victim in you.victims():
        if len(victim.zones.hand) >= 4:
            yield from victim.discard_from_hand(1)


@card(
    4,
    ACTION | TRAVELLER,
    role=SPARE,
    copies=5,
    cards=2,
    actions=1,
    gist=Gist(discards=1, sifts=3),
    knack=Knack(most=Reach()),
    text="Then discard a card.",
)
def fugitive(you: Player) -> Flow:
    yield from you.discard_from_hand(1)


@card(
    5,
    ACTION | TRAVELLER,
    role=SPARE,
    copies=5,
    gist=Gist(replays=1, gains=4),
    knack=Knack(most=Reach(replays=1, gains=1, up_to=LOTS)),
    text="You may play an Action of your hand twice, and then gain its like.",
)
def disciple(you: Player) -> Flow:
    if master := (yield from play_again(you, of_type(ACTION), "an Action", 2)):
        yield from you.gain(master)


def _lesson(held: Held, ask: Ask) -> object:
    """A token that is not yet on a pile, the strongest first."""
    if not isinstance(ask, Choose):
        return USUAL
    placed = held.state.zones[ask.seat].placed
    unused = [token for token in (PLUS_CARD, PLUS_COIN, PLUS_ACTION) if token not in placed]
    return f"place {unused[0] if unused else PLUS_BUY}"


@card(
    6,
    ACTION | RESERVE,
    role=SPARE,
    copies=5,
    gist=Gist(coins=3),
    knack=Knack(answer=_lesson, most=Reach(cards=LOTS, actions=LOTS, buys=LOTS, coins=LOTS)),
    text="It goes to your Tavern mat. Call it as your turn starts, to put one of your four bonus tokens on "
    "an Action pile with none of yours.",
)
def teacher(you: Player) -> None:
    you.to_tavern()


def _has_a_pupil(held: Held, start: Occasion) -> bool:
    layout, placed = held.state.layout, held.state.zones[held.deck.seat].placed
    taken = (-1, *placed.values())
    pupils = [
        each
        for each in held.deck.owned
        if layout.slot(each) not in taken and layout.pile_of(each).has(ACTION)
    ]
    return bool(pupils) and any(token not in placed for token in BONUS_TOKENS)


@on_call(teacher, TURN_START, wanted=_has_a_pupil)
def teach(you: Player, start: Occasion) -> Flow:
    tokens = {f"place {token}": token for token in BONUS_TOKENS}
    yield from you.place_token(tokens[(yield from you.choose("which token?", tuple(tokens)))], unmarked=True)


travelling(peasant, soldier, fugitive, disciple, teacher)
