"""Empires: the Kingdom cards that have a pile to themselves."""

from itertools import combinations

from parlour.authoring import Asking, Flow
from parlour.games.dominion.components.cards.appraisals import choosing, most_wanted, trading, with_bonus
from parlour.games.dominion.components.cards.basic import copper, estate, gold
from parlour.games.dominion.components.cards.common import (
    choose_bonuses,
    command,
    commandable,
    gain_of,
    may_show,
    next_turn,
    play_again,
    taking,
)
from parlour.games.dominion.components.cards.knacks import among, awaiting
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.judging import POINT, Deck, Held
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    COMMAND,
    DURATION,
    FOLLOWING,
    GAINED,
    GATHERING,
    ITSELF,
    LEAVING_PLAY,
    LEFT_BEHIND,
    NOTHING,
    ON_VICTIMS,
    TREASURE,
    TURN_START,
    VICTORY,
    Card,
    Gist,
    Knack,
    ordered,
)
from parlour.games.dominion.model.state import ACTION_PHASE, BUY_PHASE, DominionState
from parlour.games.dominion.model.zones import Aside
from parlour.games.dominion.rules.buying import return_to_actions
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.questions import FETCH
from parlour.games.dominion.rules.zones import HAND, LOOKING, NOWHERE, REVEALED

EMPIRES = Expansion("Empires")
card, plain = EMPIRES.card, EMPIRES.plain


def _consult(you: Player, batch: int) -> Asking[list[Card]]:
    """Take one of the cards that are being looked at, and return the others, which wait for the next turn."""
    looking = you.zones.looking
    if len(looking) > 1:
        wanted = yield from you.pick("take", "take one of these into your hand.", LOOKING, aim=FETCH)
        you.leave_behind(reopen, amount=batch)
    else:
        wanted = looking[0] if looking else None
    if wanted:
        you.take_into_hand(wanted, LOOKING)
    return ordered(looking)


def _shelf(batch: int) -> str:
    return f"{archive} {batch}" if batch > 1 else archive.name


def _shelved(you: Player, batch: int) -> list[Aside]:
    return [aside for aside in you.asides(_shelf(batch)) if aside.played is you.this]


@card(
    5,
    ACTION | DURATION,
    actions=1,
    gist=Gist(cards=2, sifts=3),
    knack=Knack(most=Reach(cards=1, sifts=2)),
    text="Lay your next 3 cards aside, face down. Take one of them now, and one as each of your next two "
    "turns starts.",
)
def archive(you: Player) -> Flow:
    batch = 1
    while _shelved(you, batch):
        batch += 1
    yield from you.look(3)
    for each in (yield from _consult(you, batch)):
        you.set_aside(each, LOOKING, _shelf(batch), False, you.this)


@archive.on("reopen", TURN_START, LEFT_BEHIND)
def reopen(you: Player, start: Occasion) -> Flow:
    assert you.effect is not None
    batch, you.replay, zones = you.effect.amount, you.effect.replay, you.zones
    zones.looking.extend(you.take_aside(aside) for aside in _shelved(you, batch))
    for each in (yield from _consult(you, batch)):
        zones.aside += (Aside(each, _shelf(batch), False, you.this),)
    zones.looking.clear()


capital = plain(
    "Capital",
    5,
    TREASURE,
    coins=6,
    buys=1,
    gist=Gist(coins=-4),
    text="As it is discarded from play, you take 6 Debt.",
)


@capital.on("fall_due", LEAVING_PLAY, ITSELF, plain=True)
def fall_due(you: Player, leaving: Occasion) -> None:
    you.take_debt(6)


@card(
    3,
    ACTION,
    actions=1,
    gist=Gist(cards=1, points=1),
    knack=Knack(most=Reach(cards=1, coins=1, points=1)),
    text="Draw a card and show it. If it costs more than your left neighbour's next card, take $1 and a "
    "victory token.",
)
def chariot_race(you: Player) -> Flow:
    own = you.zones.hand[-1] if (yield from you.draw(1)) else None
    if own:
        you.show(own)
    rival = you.left_neighbour()
    theirs = yield from rival.reveal(1)
    yield from rival.put_back(REVEALED)
    if own and theirs and you.state.price(theirs[0]).below(you.state.price(own)):
        you.get_coins(1)
        you.get_tokens(1)


def _coins_or_pair(held: Held) -> tuple[float, float]:
    state = held.state
    cards = [each for each in state.on_offer() if state.costs_up_to(each, held.coins)]
    pairs = [(one, other) for one, other in combinations(cards, 2) if state.cost(one) == state.cost(other)]
    return held.purchase(held.coins + 2), max((sum(map(held.gain, pair)) for pair in pairs), default=0.0)


@card(
    5,
    TREASURE,
    gist=Gist(coins=2, buys=1),
    knack=Knack(
        value=with_bonus(0.2),
        answer=choosing(_coins_or_pair),
        most=Reach(buys=1, coins=2, gains=1, up_to=LOTS),
    ),
    text="Take +1 Buy and $2. Or else, with your next gain of this turn, you may gain a different card of "
    "the same cost.",
)
def charm(you: Player) -> Flow:
    if (yield from choose_bonuses(you, taking(Gist(buys=1, coins=2)) | {"match next gain": Gist(gains=5)})):
        you.this_turn(match, amount=len(you.zones.gained) + 1)


@charm.on(
    "match", GAINED, LEFT_BEHIND, lambda you, gain: gain.seat == you.seat and gain.number == you.effect.amount
)
def match(you: Player, gain: Gain) -> Flow:
    you.state.end_effect(you.effect)
    yield from you.gain_costing(
        you.state.price(gain.card),
        lambda other: other.name != gain.card.name,
        "a different card",
        optional=True,
    )


@card(
    Cost(debt=8),
    ACTION,
    actions=2,
    gist=Gist(cards=1),
    knack=Knack(now=lambda state, rest: Gist(cards=among(rest, ACTION)), most=Reach(redraws=1)),
    text="Show your hand, and draw as many cards as it has Actions.",
)
def city_quarter(you: Player) -> Flow:
    you.show_hand()
    yield from you.draw(len(you.in_hand(ACTION)))


@card(
    5,
    ACTION | TREASURE,
    gist=Gist(replays=1),
    knack=Knack(value=with_bonus(0.9), most=Reach(replays=1)),
    text="You may play a card of your hand twice: an Action in your Action phase, a Treasure in your Buy "
    "phase.",
)
def crown(you: Player) -> Flow:
    phase = you.state.phase if you.seat == you.state.active else ""
    if phase == ACTION_PHASE:
        yield from play_again(you, of_type(ACTION), "an Action", 2)
    elif phase == BUY_PHASE:
        yield from play_again(you, of_type(TREASURE), "a Treasure", 2)


enchantress = next_turn(
    plain(
        "Enchantress",
        3,
        ACTION | ATTACK | DURATION,
        gist=Gist(cards=2, strips=1),
        text="Next turn: +2 Cards. Until then, the first Action of each rival's turn gives only +1 Card and "
        "+1 Action.",
    ),
    Gist(cards=2),
)


def _is_first_action(you: Player, following: Occasion) -> bool:
    first = following.card.has(ACTION) and among(you.state.plays, ACTION) == 1
    return first and following.seat == you.seat == you.state.active and not following.replaced


@enchantress.on("enchant", FOLLOWING, ON_VICTIMS, _is_first_action, plain=True, later=True)
def enchant(you: Player, following: Occasion) -> Flow:
    following.replaced = True
    yield from you.get(Gist(cards=1, actions=1))


@card(
    Cost(debt=4),
    ACTION,
    gist=Gist(gains=4),
    knack=Knack(most=Reach(gains=2, up_to=4, trashes=1)),
    text="Gain a card of up to $4. Trash this, if you wish, to gain another.",
)
def engineer(you: Player) -> Flow:
    yield from you.gain_costing_up_to(4)
    if you.this in you.zones.in_play:
        offers = {"trash Engineer": Gist(gains=4, once=1), "keep Engineer": Gist()}
        if (yield from you.choose_among("trash this for another gain?", offers)) == "trash Engineer":
            yield from you.trash_this()
            yield from you.gain_costing_up_to(4)


@card(
    3,
    ACTION | GATHERING,
    name="Farmers' Market",
    buys=1,
    gist=Gist(coins=2, points=1),
    knack=Knack(most=Reach(coins=4, points=LOTS, trashes=1)),
    text="Add a victory token to its pile, and take $1 for each one there. If 4 lie there already, take "
    "them and trash this instead.",
)
def farmers_market(you: Player) -> Flow:
    if you.state.points_on(farmers_market) >= 4:
        you.take_points(farmers_market)
        yield from you.trash_this()
    else:
        you.gather_points(farmers_market)
        you.get_coins(you.state.points_on(farmers_market))


@card(
    5,
    ACTION,
    cards=3,
    actions=1,
    gist=Gist(discards=2, sifts=6),
    knack=Knack(most=Reach()),
    text="Then discard 2 cards. Gaining it gives +1 Buy.",
)
def forum(you: Player) -> Flow:
    yield from you.discard_from_hand(2)


@forum.on("convene", GAINED, ITSELF, plain=True)
def convene(you: Player, gain: Gain) -> Flow:
    yield from you.get(Gist(buys=1))


def _grounds_kept(deck: Deck, gained: Card) -> float:
    return gained.has(VICTORY) * awaiting(deck, tend)


@card(
    5,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(points=1),
    knack=Knack(bounty=_grounds_kept, most=Reach(tokens=1)),
    text="For the rest of this turn, each Victory card that you gain earns a victory token.",
)
def groundskeeper(you: Player) -> None:
    you.this_turn(tend)


@groundskeeper.on("tend", GAINED, LEFT_BEHIND, gain_of(VICTORY), plain=True)
def tend(you: Player, gain: Gain) -> None:
    you.get_tokens(1)


@card(
    5,
    ACTION | ATTACK,
    coins=3,
    gist=Gist(strips=1),
    knack=Knack(most=Reach()),
    text="If you show a Gold, rivals keep only 2 cards and then draw one.",
)
def legionary(you: Player) -> Flow:
    if (yield from may_show(you, "you may show a Gold, to attack.", gold)):
        for victim in you.victims():
            yield from victim.discard_down_to(2)
            yield from victim.draw(1)


@card(
    Cost(debt=8),
    ACTION | COMMAND,
    gist=Gist(cards=2),
    knack=Knack(
        value=lambda deck, usual: (
            1.2 * most_wanted(deck, lambda each: commandable(each) and each.outlay <= 5)
        ),
        most=Reach(borrows=1),
    ),
    text="Play an Action of up to $5 where it lies in the Supply. No Durations, and no Commands.",
)
def overlord(you: Player) -> Flow:
    yield from command(you, lambda each: you.state.costs_up_to(each, 5), "an Action of up to $5")


def _smelting(state: DominionState, rest: list[Card]) -> Gist:
    """The Coppers that are lost: those in the hand, and those to be expected among five cards."""
    zones = state.zones[state.active]
    pile = zones.deck + zones.discard + zones.buried
    return Gist(coins=-rest.count(copper) - 5 * pile.count(copper) // max(len(pile), 5))


@card(
    Cost(debt=8),
    ACTION,
    cards=5,
    gist=Gist(sifts=1),
    knack=Knack(
        now=_smelting,
        value=lambda deck, usual: (
            usual - 7 * deck.owned.count(copper) / max(len(deck.owned), 5) * deck.horizon
        ),
        most=Reach(),
    ),
    text="Then show your hand, and discard all its Coppers.",
)
def royal_blacksmith(you: Player) -> Flow:
    you.show_hand()
    yield from you.discard([each for each in you.zones.hand if each is copper], HAND, openly=True)


def _offering(held: Held, victim: Card) -> float:
    return 2 * (victim.has(ACTION) * held.deck.par + victim.has(TREASURE) + victim.has(VICTORY) * POINT)


@card(
    4,
    ACTION,
    gist=Gist(trashes=1, coins=1, points=1),
    knack=Knack(answer=trading(_offering), most=Reach(cards=2, actions=2, coins=2, trashes=1, points=2)),
    text="Trash a card in hand. An Action brings +2 Cards and +2 Actions, a Treasure $2, a Victory card 2 "
    "victory tokens.",
)
def sacrifice(you: Player) -> Flow:
    if lost := (yield from you.trash_from_hand()):
        yield from you.get(
            Gist(cards=2 * lost.has(ACTION), actions=2 * lost.has(ACTION), coins=2 * lost.has(TREASURE))
        )
        you.get_tokens(2 * lost.has(VICTORY))


def _temples_hoard(deck: Deck, gained: Card) -> float:
    return deck.state.points_on(temple) * (gained is temple)


@card(
    4,
    ACTION | GATHERING,
    gist=Gist(points=1, trashes=2),
    knack=Knack(
        bounty=_temples_hoard,
        most=Reach(trashes=3, points=1),
    ),
    text="Take a victory token, trash 1 to 3 different cards in hand, and add a token to its pile. Whoever "
    "gains one takes those tokens.",
)
def temple(you: Player) -> Flow:
    you.get_tokens(1)
    zones = you.zones

    def is_new(each: Card) -> bool:
        return each not in zones.hand[len(zones.hand) - zones.picks :]

    while zones.picks < min(3, len(zones.hand)):
        text = "you may trash another card, of another name." if zones.picks else "trash a card."
        if not (given := (yield from you.pick("trash", text, HAND, is_new, zones.picks > 0))):
            break
        you.hold(given, HAND)
    yield from you.trash(you.release(), HAND)
    you.gather_points(temple)


@temple.on("collect", GAINED, ITSELF, plain=True)
def collect(you: Player, gain: Gain) -> None:
    you.take_points(temple)


villa = plain(
    "Villa",
    4,
    ACTION,
    actions=2,
    buys=1,
    coins=1,
    text="A new one joins your hand with +1 Action, and takes you from your Buy phase back to an Action "
    "phase.",
)


@villa.on("move_in", GAINED, ITSELF)
def move_in(you: Player, gain: Gain) -> Flow:
    if gain.lift():
        you.take_into_hand(villa, NOWHERE, openly=True)
    yield from you.get(Gist(actions=1))
    yield from return_to_actions(you)


@card(
    5,
    ACTION | GATHERING,
    gist=Gist(cards=3, points=1),
    knack=Knack(most=Reach(cards=3, scraps=1, points=LOTS)),
    text="Draw 3 cards and add a victory token to its pile. Or else gain an Estate, and with it all the "
    "tokens there.",
)
def wild_hunt(you: Player) -> Flow:
    quarry = Gist(points=you.state.points_on(wild_hunt) + 1, junks=1) if you.state.left(estate) else NOTHING
    offers = {"draw 3 cards": Gist(cards=3), "gain Estate": quarry}
    if (yield from you.choose_among("choose one.", offers)) == "draw 3 cards":
        yield from you.draw(3)
        you.gather_points(wild_hunt)
    elif (yield from you.gain(estate)):
        you.take_points(wild_hunt)
