"""Empires: the split piles and the Castles."""

from parlour.authoring import Ask, Flow
from parlour.games.dominion.components.cards.appraisals import by_worth, plain_value, with_bonus
from parlour.games.dominion.components.cards.basic import copper, curse, duchy, gold, silver
from parlour.games.dominion.components.cards.common import (
    copies_owned,
    costing,
    cut_hands,
    duchy_or_estates,
    hand_out,
    may_show,
    take_revealed,
)
from parlour.games.dominion.components.cards.knacks import among
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.judging import Deck, Held
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    CASTLE,
    CLEAN_UP_START,
    GAINED,
    ITSELF,
    LEFT_BEHIND,
    TRASHED,
    TREASURE,
    USUAL,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import BUY_PHASE, DominionState, as_known_to
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import ANY_NUMBER, Player, of_type
from parlour.games.dominion.rules.questions import BENEFIT, CASH, Pick
from parlour.games.dominion.rules.zones import DECK, DISCARD, HAND, NOWHERE

EMPIRES_PILES = Expansion("Empires")
card, plain, split = EMPIRES_PILES.card, EMPIRES_PILES.plain, EMPIRES_PILES.split


@card(
    3,
    ACTION | ATTACK,
    coins=1,
    gist=Gist(trashes=1, strips=1),
    knack=Knack(value=with_bonus(0.4), most=Reach(junks=1, trashes=1)),
    text="Trash a card in hand. One of $3 or more curses rivals; a Treasure makes them keep only 3 cards.",
)
def catapult(you: Player) -> Flow:
    if shot := (yield from you.trash_from_hand()):
        if you.state.cost(shot) >= 3:
            yield from hand_out(you, curse)
        if shot.has(TREASURE):
            yield from cut_hands(you, 3)


rocks: Card = plain(
    "Rocks",
    4,
    TREASURE,
    coins=1,
    knack=Knack(bounty=lambda deck, gained: plain_value(deck, silver) * (gained is rocks)),
    text="Gained or trashed, it brings a Silver: onto your deck in your Buy phase, otherwise into your hand.",
)


@rocks.on("split_open", GAINED | TRASHED, ITSELF)
def split_open(you: Player, happening: Occasion) -> Flow:
    buying = you.seat == you.state.active and you.state.phase == BUY_PHASE
    yield from you.gain(silver, DECK if buying else HAND)


split([catapult, rocks], text="Five Catapults lie on five Rocks.")


def _camps_value(deck: Deck, usual: float) -> float:
    return usual if gold in deck.owned or plunder in deck.owned else usual / 3


@card(
    2,
    ACTION,
    cards=2,
    actions=2,
    knack=Knack(
        value=_camps_value,
        most=Reach(),
    ),
    text="Unless you show a Gold or a Plunder, it is set aside, and goes back to its pile as Clean-up "
    "starts.",
)
def encampment(you: Player) -> Flow:
    paid = yield from may_show(you, "you may show a Gold or a Plunder, to keep this.", gold, plunder)
    if not paid and you.leave_play(you.this):
        you.set_aside(encampment, NOWHERE, encampment.name, face_up=True)
        you.this_turn(break_camp)


@encampment.on("break_camp", CLEAN_UP_START, LEFT_BEHIND, lambda you, start: True, plain=True)
def break_camp(you: Player, start: Occasion) -> None:
    if you.state.has_pile(encampment):
        for aside in you.asides(encampment.name):
            you.return_to_pile(you.take_aside(aside))


@card(
    5,
    TREASURE,
    coins=2,
    gist=Gist(points=1),
    knack=Knack(most=Reach(points=1)),
    text="Each play earns a victory token.",
)
def plunder(you: Player) -> None:
    you.get_tokens(1)


split([encampment, plunder], text="Five Encampments lie on five Plunders.")


def _challenger(held: Held, ask: Ask) -> object:
    """The card of which the left neighbour is known to own the fewest."""
    if not isinstance(ask, Pick) or ask.optional:
        return USUAL
    theirs = copies_owned(as_known_to(held.state, ask.seat), (ask.seat + 1) % held.state.players)
    return by_worth(ask, lambda each: -theirs[each.stands_for or each])


@card(
    3,
    ACTION,
    coins=2,
    gist=Gist(coins=1),
    knack=Knack(value=with_bonus(-0.3), answer=_challenger, most=Reach(coins=1, scraps=1)),
    text="Show a card. Unless your left neighbour shows its like, take $1 more and trash a Gladiator from "
    "its pile.",
)
def gladiator(you: Player) -> Flow:
    if champion := (
        yield from you.pick("show", "show a card, for your left neighbour to match.", aim=BENEFIT)
    ):
        you.show(champion)
        if (yield from may_show(you.left_neighbour(), f"you may match their {champion}.", champion)):
            return
    you.get_coins(1)
    yield from you.trash_from_supply(gladiator)


@card(
    Cost(8, debt=8),
    TREASURE,
    buys=1,
    gist=Gist(coins=5),
    knack=Knack(most=Reach(coins=LOTS)),
    text="Once a turn, it doubles your coins. Gaining it brings a Gold for each Gladiator that you have in "
    "play.",
)
def fortune(you: Player) -> Flow:
    if you.seat == you.state.active and not you.has_effect(doubled):
        you.this_turn(doubled)
        yield from you.get(Gist(coins=you.state.coins))


doubled = fortune.note("doubled")


@fortune.on("pay_victors", GAINED, ITSELF)
def pay_victors(you: Player, gain: Gain) -> Flow:
    yield from you.gain(gold, copies=sum(played.card is gladiator for played in you.zones.in_play))


split([gladiator, fortune], text="Five Gladiators lie on five Fortunes.")


@card(
    2,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(sifts=2),
    knack=Knack(most=Reach(cards=1)),
    text="Turn up your next card, and take it if it costs $5 or more.",
)
def patrician(you: Player) -> Flow:
    yield from take_revealed(you, 1, costing(you, 5))


def _is_busy(state: DominionState, seat: int) -> bool:
    return among([played.card for played in state.zones[seat].in_play], ACTION) >= 5


emporium: Card = plain(
    "Emporium",
    5,
    ACTION,
    cards=1,
    actions=1,
    coins=1,
    knack=Knack(bounty=lambda deck, gained: 2 * (gained is emporium and _is_busy(deck.state, deck.seat))),
    text="Gaining it with 5 or more Actions in play earns 2 victory tokens.",
)


@emporium.on("open_shop", GAINED, ITSELF, lambda you, gain: _is_busy(you.state, you.seat), plain=True)
def open_shop(you: Player, gain: Gain) -> None:
    you.get_tokens(2)


split([patrician, emporium], text="Five Patricians lie on five Emporia.")


def _reclaim(you: Player, wanted: Card) -> Flow:
    text = f"you may take one {wanted} from your discard pile."
    if (yield from you.pick("take", text, DISCARD, lambda each: each is wanted, True, BENEFIT)):
        you.take_into_hand(wanted, DISCARD, openly=True)


@card(
    2,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(sifts=3),
    knack=Knack(most=Reach(coins=1)),
    text="You may take a Copper from your discard pile into your hand.",
)
def settlers(you: Player) -> Flow:
    yield from _reclaim(you, copper)


@card(
    5,
    ACTION,
    cards=1,
    actions=3,
    gist=Gist(sifts=1),
    knack=Knack(most=Reach(cards=2, coins=1)),
    text="You may take a Settlers from your discard pile into your hand.",
)
def bustling_village(you: Player) -> Flow:
    yield from _reclaim(you, settlers)


split([settlers, bustling_village], text="Five Settlers lie on five Bustling Villages.")

_CASTLE = VICTORY | CASTLE


def _castles_owned(state: DominionState, seat: int) -> int:
    return among(state.zones[seat].owned(), CASTLE)


def _castles_bounty(deck: Deck, gained: Card) -> float:
    """What a Castle brings as it is gained, adds to those that are owned, and promises of those to come."""
    if not gained.has(CASTLE):
        return 0.0
    perks = {
        humble_castle: min(deck.gains_left / 2, 2.5),
        crumbling_castle: 1 + plain_value(deck, silver),
        haunted_castle: plain_value(deck, gold),
        sprawling_castle: max(plain_value(deck, duchy), 0.0),
        grand_castle: 1.0,
        kings_castle: 2.0,
    }
    return perks.get(gained, 0.0) + deck.owned.count(humble_castle) + 2 * deck.owned.count(kings_castle)


humble_castle: Card = plain(
    "Humble Castle",
    3,
    TREASURE | _CASTLE,
    copies=2,
    coins=1,
    score=_castles_owned,
    knack=Knack(bounty=_castles_bounty),
    text="Scores as many points as you own Castles.",
)

crumbling_castle = plain(
    "Crumbling Castle",
    4,
    _CASTLE,
    copies=1,
    points=1,
    text="Gained or trashed, it brings a victory token and a Silver.",
)


@crumbling_castle.on("crumble", GAINED | TRASHED, ITSELF)
def crumble(you: Player, happening: Occasion) -> Flow:
    you.get_tokens(1)
    yield from you.gain(silver)


@card(
    5,
    ACTION | _CASTLE,
    copies=2,
    points=2,
    gist=Gist(points=1, once=1),
    knack=Knack(most=Reach(scraps=5, trashes=1, points=LOTS)),
    text="Trash this or a Castle of your hand, and gain the next Castle.",
)
def small_castle(you: Player) -> Flow:
    offers = {"trash Small Castle": Gist(points=1, once=1), "trash a Castle": Gist()}
    if (yield from you.choose_among("choose one.", offers)) == "trash Small Castle":
        razed = yield from you.trash_this()
    else:
        razed = bool((yield from you.trash_from_hand("trash a Castle.", of_type(CASTLE))))
    if razed:
        yield from you.gain_top_of(castles)


haunted_castle = plain(
    "Haunted Castle",
    6,
    _CASTLE,
    copies=1,
    points=2,
    text="Gained in your turn, it brings a Gold, and the others who hold 5 or more return two cards to "
    "their decks.",
)


@haunted_castle.on("haunt", GAINED, ITSELF, lambda you, gain: gain.own_turn)
def haunt(you: Player, gain: Gain) -> Flow:
    yield from you.gain(gold)
    for other in you.others():
        if len(other.zones.hand) >= 5:
            yield from other.topdeck_from_hand(2)


@card(
    7,
    ACTION | _CASTLE,
    copies=2,
    points=3,
    gist=Gist(coins=2),
    knack=Knack(most=Reach(cash=2)),
    text="Every Victory card that you care to discard, face up, earns $2.",
)
def opulent_castle(you: Player) -> Flow:
    lands = yield from you.pick_several("discard", ANY_NUMBER, HAND, True, CASH, 2, only=of_type(VICTORY))
    yield from you.discard(lands, HAND, openly=True)
    you.get_coins(2 * len(lands))


sprawling_castle = plain(
    "Sprawling Castle",
    8,
    _CASTLE,
    copies=1,
    points=4,
    text="Gaining it brings you one Duchy or three Estates.",
)
sprawling_castle.on("sprawl", GAINED, ITSELF)(lambda you, gain: duchy_or_estates(you))

grand_castle = plain(
    "Grand Castle",
    9,
    _CASTLE,
    copies=1,
    points=5,
    text="As you gain it, show your hand. Each Victory card there or in play earns a victory token.",
)


@grand_castle.on("hold_court", GAINED, ITSELF)
def hold_court(you: Player, gain: Gain) -> None:
    you.show_hand()
    you.get_tokens(
        len(you.in_hand(VICTORY)) + sum(len(each.in_play(VICTORY)) for each in (you, *you.others()))
    )


kings_castle = plain(
    "King's Castle",
    10,
    _CASTLE,
    copies=2,
    score=lambda state, seat: 2 * _castles_owned(state, seat),
    text="Scores 2 points for each Castle that you own.",
)

_CASTLES = [
    humble_castle,
    crumbling_castle,
    small_castle,
    haunted_castle,
    opulent_castle,
    sprawling_castle,
    grand_castle,
    kings_castle,
]
for _castle in _CASTLES:
    _castle.copies_for_two = 1

castles = split(_CASTLES, "Castles", types=_CASTLE, text="Eight kinds of Castle, with the cheapest on top.")
