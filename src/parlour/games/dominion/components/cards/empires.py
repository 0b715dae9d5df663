"""Empires: the Kingdom cards that have a pile to themselves."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.common import next_turn
from parlour.games.dominion.components.cards.knacks import among
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    DURATION,
    FOLLOWING,
    GAINED,
    GATHERING,
    ITSELF,
    LEAVING_PLAY,
    ON_VICTIMS,
    TREASURE,
    Gist,
    Knack,
)
from parlour.games.dominion.rules.buying import return_to_actions
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.zones import NOWHERE

EMPIRES = Expansion("Empires")
card, plain = EMPIRES.card, EMPIRES.plain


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
    gist=Gist(coins=2),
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
