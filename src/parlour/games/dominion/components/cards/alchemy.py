"""Alchemy."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import curse
from parlour.games.dominion.components.cards.common import hand_out
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.judging import Deck
from parlour.games.dominion.model.bounds import Reach
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    BASIC,
    IN_GAME,
    TRASHED,
    TREASURE,
    TURN_END,
    Gist,
    Knack,
)
from parlour.games.dominion.rules.moments import Occasion, Trashing
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import PLAY
from parlour.games.dominion.rules.zones import NOWHERE, REVEALED

ALCHEMY = Expansion("Alchemy")
card, plain = ALCHEMY.card, ALCHEMY.plain


def _potions_value(deck: Deck, usual: float) -> float:
    """A first Potion is worth a share of the best card that needs it, while there is time to draw both."""
    brews = [deck.value(card) for card in deck.state.on_offer() if card.price.potions]
    return usual if potion in deck.owned or deck.horizon < 1 else max([usual, *brews]) * 0.7


potion = plain(
    "Potion",
    4,
    TREASURE,
    potions=1,
    role=BASIC,
    copies=16,
    knack=Knack(value=_potions_value),
    text="Pays for the Potion in a card's price.",
)


@card(
    Cost(3, potions=1),
    ACTION | ATTACK,
    cards=1,
    actions=1,
    gist=Gist(junks=1),
    knack=Knack(most=Reach(junks=1)),
    text="A Curse goes to every rival.",
)
def familiar(you: Player) -> Flow:
    yield from hand_out(you, curse)


@card(
    Cost(4, potions=1),
    ACTION,
    gist=Gist(cards=2, actions=1),
    text="Dig to your next two Actions, Golems aside, and play both in the order you like.",
)
def golem(you: Player) -> Flow:
    found = yield from you.dig(lambda card: card.has(ACTION) and card is not golem, 2)
    waiting = [you.set_aside(card, REVEALED, golem.name, face_up=True) for card in found]
    yield from you.discard_revealed()
    if (
        len(set(found)) > 1
        and (yield from you.pick_among("play", "play one of these first.", found, PLAY)) is found[1]
    ):
        waiting.reverse()
    for aside in waiting:
        yield from play(you, you.state.current(you.take_aside(aside)), NOWHERE)


@card(
    Cost(6, potions=1),
    ACTION,
    gist=Gist(coins=6),
    knack=Knack(most=Reach()),
    text="Your left neighbour gets an extra turn, which you play. Its gains and Debt are yours; what it "
    "trashes comes back.",
)
def possession(you: Player) -> None:
    you.left_neighbour().grant_turn(possessor=you.seat)


@possession.on("spare", TRASHED, IN_GAME, lambda you, trashing: you.zones.possessor >= 0 and trashing.owned)
def spare(you: Player, trashing: Trashing) -> None:
    for each in trashing.cards:
        if trashing.lift(each):
            you.set_aside(each, NOWHERE, possession.name, face_up=True)


@possession.on("restore", TURN_END, IN_GAME, lambda you, end: bool(you.asides(possession.name)), plain=True)
def restore(you: Player, end: Occasion) -> None:
    you.drop([you.take_aside(aside) for aside in you.asides(possession.name)], NOWHERE, openly=True)
