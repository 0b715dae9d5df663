"""Adventures: the Reserve cards."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.appraisals import is_buying, with_bonus
from parlour.games.dominion.components.cards.common import on_call
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.judging import Deck, Held
from parlour.games.dominion.model.bounds import Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    BUY_PHASE_END,
    GAINED,
    NOTHING,
    ON_TAVERN,
    RESERVE,
    RESOLVED,
    TREASURE,
    TURN_START,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import ACTION_PHASE, DominionState
from parlour.games.dominion.model.zones import TAVERN
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.playing import play_once_more
from parlour.games.dominion.rules.questions import UPGRADE
from parlour.games.dominion.rules.zones import HAND, NOWHERE

ADVENTURES_RESERVES = Expansion("Adventures")
card = ADVENTURES_RESERVES.card

_HARMLESS = (NOTHING,)
"""The options of a card that does nothing until it is called, and so may always be played."""


def _coins_value(deck: Deck, usual: float) -> float:
    short = -1 - 2 * deck.owned.count(coin_of_the_realm)
    short += sum(1 - each.actions - each.gist.actions for each in deck.owned if each.has(ACTION))
    return usual + 0.6 * max(min(short, 2), 0) * deck.horizon


@card(
    2,
    TREASURE | RESERVE,
    name="Coin of the Realm",
    coins=1,
    gist=Gist(actions=2),
    knack=Knack(value=_coins_value, most=Reach(actions=2)),
    text="It goes to your Tavern mat. Call it once an Action of yours is done, for +2 Actions.",
)
def coin_of_the_realm(you: Player) -> None:
    you.to_tavern()


@on_call(
    coin_of_the_realm,
    RESOLVED,
    wanted=lambda held, resolved: (
        held.state.phase == ACTION_PHASE
        and held.state.active == held.deck.seat
        and held.waiting > held.actions == 0
    ),
)
def pay_out(you: Player, resolved: Occasion) -> Flow:
    yield from you.get(Gist(actions=2))


def _lands_reached(state: DominionState, seat: int) -> int:
    return 4 * sum(aside.card is distant_lands and aside.where == TAVERN for aside in state.zones[seat].aside)


@card(
    5,
    ACTION | RESERVE | VICTORY,
    tally=_lands_reached,
    gist=Gist(points=4, once=1),
    knack=Knack(
        value=lambda deck, usual: min(deck.gains_left - 2.0, 3.5) - deck.horizon / 2, most=Reach(points=4)
    ),
    text="It goes to your Tavern mat for good. There it scores 4 points; elsewhere none.",
)
def distant_lands(you: Player) -> None:
    you.to_tavern()


@card(
    4,
    ACTION | RESERVE,
    gist=Gist(gains=5),
    knack=Knack(options=_HARMLESS, most=Reach(gains=1, up_to=6)),
    text="It goes to your Tavern mat. Call it as you gain a card of up to $6, to gain another like it.",
)
def duplicate(you: Player) -> None:
    you.to_tavern()


def _is_worth_copying(held: Held, gain: Gain) -> bool:
    worth = held.gain(gain.card) if held.state.left(gain.card) else 0.0
    return worth > 0 and (held.state.cost(gain.card) >= 5 or worth >= held.best_gain(4))


@on_call(
    duplicate,
    GAINED,
    lambda you, gain: gain.seat == you.seat and you.state.costs_up_to(gain.card, 6),
    _is_worth_copying,
)
def copy_out(you: Player, gain: Gain) -> Flow:
    yield from you.gain(gain.card)


@card(
    3,
    ACTION | RESERVE,
    cards=1,
    actions=1,
    gist=Gist(sifts=2),
    knack=Knack(most=Reach(cards=5)),
    text="It goes to your Tavern mat. Call it as your turn starts, to swap your hand for 5 new cards.",
)
def guide(you: Player) -> None:
    you.to_tavern()


@on_call(guide, TURN_START, wanted=lambda held, start: sum(map(held.use, held.cards)) < 4 * held.deck.par - 1)
def lead_on(you: Player, start: Occasion) -> Flow:
    yield from you.discard_all(HAND)
    yield from you.draw(5)


@card(
    2,
    ACTION | RESERVE,
    cards=1,
    actions=1,
    gist=Gist(trashes=1, may=1),
    knack=Knack(most=Reach(trashes=1)),
    text="It goes to your Tavern mat. Call it as your turn starts, to trash a card of your hand.",
)
def ratcatcher(you: Player) -> None:
    you.to_tavern()


@on_call(
    ratcatcher, TURN_START, wanted=lambda held, start: any(held.riddance(each) > 0 for each in held.cards)
)
def catch(you: Player, start: Occasion) -> Flow:
    yield from you.trash_from_hand()


@card(
    5,
    ACTION | RESERVE,
    actions=1,
    gist=Gist(cards=1, coins=1),
    knack=Knack(most=Reach(replays=1)),
    text="It goes to your Tavern mat. Call it after an Action that is still in play, to play that once more.",
)
def royal_carriage(you: Player) -> None:
    you.to_tavern()


def _still_in_play(you: Player, resolved: Occasion) -> bool:
    return resolved.seat == you.seat and any(played in you.zones.in_play for played in resolved.played)


@on_call(
    royal_carriage,
    RESOLVED,
    _still_in_play,
    lambda held, resolved: held.deck.worth(resolved.card, 1) > held.deck.par,
)
def ride_again(you: Player, resolved: Occasion) -> Flow:
    yield from play_once_more(you, resolved.played[0], escort)


escort = royal_carriage.note("escort")


@card(
    4,
    ACTION | RESERVE,
    actions=1,
    gist=Gist(trashes=1, upgrades=1),
    knack=Knack(
        aim=UPGRADE,
        options=_HARMLESS,
        value=with_bonus(0.4),
        most=Reach(gains=1, upgrades=1, handy=1, trashes=1),
    ),
    text="It goes to your Tavern mat. Call it as your turn starts, to trash a card in hand and gain one of "
    "up to $1 more, into your hand.",
)
def transmogrify(you: Player) -> None:
    you.to_tavern()


def _has_a_good_trade(held: Held, start: Occasion) -> bool:
    costs = {each: held.state.cost(each) + 1 for each in held.cards}
    return any(
        held.riddance(each) + held.best_gain(cost, cost) > 0 for each, cost in costs.items() if cost > 1
    )


@on_call(transmogrify, TURN_START, wanted=_has_a_good_trade)
def transform(you: Player, start: Occasion) -> Flow:
    yield from you.upgrade("trash a card, for one of up to $1 more.", 1, to=HAND)


def _unpaid_tab(deck: Deck, gained: Card) -> float:
    """A purchase that leaves less than $2 keeps the Wine Merchants out of the deck."""
    state = deck.state
    if not (is_buying(deck) and state.coins >= 2 > state.coins - state.cost(gained)):
        return 0.0
    away = sum(each.card is wine_merchant and each.where == TAVERN for each in state.zones[deck.seat].aside)
    return -0.5 * away * deck.horizon


@card(
    5,
    ACTION | RESERVE,
    buys=1,
    coins=4,
    knack=Knack(value=with_bonus(-1), bounty=_unpaid_tab, most=Reach()),
    text="It goes to your Tavern mat. You may discard it from there when your Buy phase ends with $2 or more "
    "unspent.",
)
def wine_merchant(you: Player) -> None:
    you.to_tavern()


@wine_merchant.on(
    "pay_tab",
    BUY_PHASE_END,
    ON_TAVERN,
    lambda you, end: end.seat == you.seat and you.state.coins >= 2,
    verb="discard",
)
def pay_tab(you: Player, end: Occasion) -> Flow:
    yield from you.discard([you.leave_tavern()], NOWHERE)
