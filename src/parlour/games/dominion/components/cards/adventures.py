"""Adventures: the Kingdom cards and the Peasant line."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.common import on_call
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.model.bounds import Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    RESERVE,
    RESOLVED,
    TREASURE,
    TURN_START,
    VICTORY,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import TAVERN, DominionState
from parlour.games.dominion.model.tokens import MINUS_CARD
from parlour.games.dominion.rules.moments import Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.playing import play_once_more
from parlour.games.dominion.rules.zones import HAND

ADVENTURES = Expansion("Adventures")
card, plain = ADVENTURES.card, ADVENTURES.plain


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
    3,
    ACTION | RESERVE,
    cards=1,
    actions=1,
    gist=Gist(sifts=2),
    knack=Knack(most=Reach()),
    text="It goes to your Tavern mat. Call it as your turn starts, to swap your hand for 5 new cards.",
)
def guide(you: Player) -> None:
    you.to_tavern()


@on_call(guide, TURN_START, wanted=lambda held, start: sum(map(held.use, held.cards)) < 4 * held.deck.par - 1)
def lead_on(you: Player, start: Occasion) -> Flow:
    yield from you.discard_all(HAND)
    yield from you.draw(5)


@card(
    4,
    ACTION,
    buys=1,
    gist=Gist(cards=2),
    knack=Knack(most=Reach(cards=5)),
    text="Turn your Journey token over. If it now lies face up, draw 5.",
)
def ranger(you: Player) -> Flow:
    if you.flip_journey():
        yield from you.draw(5)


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


@card(
    5,
    ACTION | RESERVE,
    actions=1,
    gist=Gist(cards=1, coins=1),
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
