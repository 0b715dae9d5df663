"""Adventures: the Events."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import estate
from parlour.games.dominion.components.cards.common import commandable
from parlour.games.dominion.components.expansion import Expansion, twin_of
from parlour.games.dominion.components.judging import Deck
from parlour.games.dominion.model.bounds import Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    COMMAND,
    LEFT_BEHIND,
    PER_GAME,
    PER_TURN,
    TURN_END,
    Gist,
    Knack,
)
from parlour.games.dominion.model.tokens import CHEAPER, MINUS_COIN, PLUS_CARD
from parlour.games.dominion.rules.moments import Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.playing import play_in_place
from parlour.games.dominion.rules.questions import GET, SAVE, SUPPLY
from parlour.games.dominion.rules.zones import HAND, NOWHERE

ADVENTURES_EVENTS = Expansion("Adventures")
event = ADVENTURES_EVENTS.event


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


@event(
    3,
    knack=Knack(most=Reach(lowers=2)),
    text="Put your -$2 cost token on an Action pile. In your turns its cards are $2 cheaper.",
)
def ferry(you: Player) -> Flow:
    yield from you.place_token(CHEAPER)


def _act_as_heir(you: Player) -> Flow:
    for aside in you.asides(inheritance.name):
        yield from play_in_place(you, aside.card)


_heir = twin_of(estate, ACTION | COMMAND, 0, "Plays the card that you have inherited.")
_heir.effect, _heir.gist = _act_as_heir, Gist(cards=1, coins=1)


@event(
    7,
    once=PER_GAME,
    retypes=_heir,
    knack=Knack(value=lambda deck, usual: deck.owned.count(estate) * deck.horizon),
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
    4,
    bars_buying=True,
    knack=Knack(most=Reach()),
    text="Take an extra turn in which you buy no cards. Never three turns running.",
)
def mission(you: Player) -> None:
    you.grant_turn()


def _paths_value(deck: Deck, usual: float) -> float:
    if PLUS_CARD in deck.state.zones[deck.seat].placed:
        return 0.0
    return (
        max((deck.owned.count(card) for card in deck.owned if card.has(ACTION)), default=0)
        * deck.par
        * deck.horizon
    )


@event(
    8,
    knack=Knack(value=_paths_value, most=Reach()),
    text="Put your +1 Card token on an Action pile. Your plays of its cards first draw you one.",
)
def pathfinding(you: Player) -> Flow:
    yield from you.place_token(PLUS_CARD)


@event(
    1,
    buys=1,
    once=PER_TURN,
    knack=Knack(most=Reach()),
    text="Once a turn: save a card of your hand, face down, for your next hand.",
)
def save(you: Player) -> Flow:
    if saved := (yield from you.pick("keep", "pick a card to save for your next hand.", aim=SAVE)):
        you.set_aside(saved, HAND, save.name, face_up=False)
        you.this_turn(retrieve)


@save.on("retrieve", TURN_END, LEFT_BEHIND, plain=True)
def retrieve(you: Player, end: Occasion) -> None:
    you.fetch(you.asides(save.name))
