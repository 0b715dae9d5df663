"""Empires: the Events."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import silver
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.judging import Deck
from parlour.games.dominion.model import log
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import ACTION, DAWN, GAINED, IN_GAME, LEFT_BEHIND, Gist, Knack
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import ANY_NUMBER, Player
from parlour.games.dominion.rules.questions import DENY, SUPPLY
from parlour.games.dominion.rules.zones import HAND

EMPIRES_EVENTS = Expansion("Empires")
event = EMPIRES_EVENTS.event


@event(
    2,
    buys=1,
    gist=Gist(gains=3, gift=silver),
    knack=Knack(most=Reach(scraps=LOTS)),
    text="You gain a Silver.",
)
def delve(you: Player) -> Flow:
    yield from you.gain(silver)


def _donations_value(deck: Deck, usual: float) -> float:
    """It waits for enough better money to go on with."""
    poor = sum(card.outlay <= 2 and not card.has(ACTION) for card in deck.owned)
    money = sum(card.coins for card in deck.owned if card.outlay > 2)
    return poor * deck.horizon if poor > 6 and money >= 4 else 0.0


@event(
    Cost(debt=8),
    knack=Knack(value=_donations_value, most=Reach()),
    text="Your next turn opens with all your cards in hand. Trash any of them, shuffle the rest and draw 5.",
)
def donate(you: Player) -> None:
    you.leave_behind(give_away)


@donate.on("give_away", DAWN, LEFT_BEHIND)
def give_away(you: Player, dawn: Occasion) -> Flow:
    you.take_everything()
    yield from you.trash_several(ANY_NUMBER, optional=True)
    yield from you.shuffle_in(HAND)
    yield from you.draw(5)


def _tax_every_pile(state: DominionState) -> None:
    for slot in range(len(state.supply)):
        state.add_tokens(tax, slot, 1)


@event(
    2,
    sets_up=_tax_every_pile,
    knack=Knack(most=Reach()),
    text="Put 2 Debt on a pile; each starts with 1. Whoever gains from a pile in their Buy phase takes its "
    "Debt.",
)
def tax(you: Player) -> Flow:
    piles = [pile.card for pile in you.state.layout.piles]
    if pile := (
        yield from you.pick_among("mark", "put 2 Debt on a pile.", piles, DENY, place=SUPPLY, amount=0)
    ):
        you.state.add_tokens(tax, you.state.layout.slot(pile), 2)
        you.state.say(log.MARKED, you.seat, pile)


@tax.on("levy", GAINED, IN_GAME, lambda you, gain: gain.buying, plain=True)
def levy(you: Player, gain: Gain) -> None:
    slot = you.state.layout.slot(gain.card)
    if due := you.state.tokens_on(tax, slot):
        you.state.add_tokens(tax, slot, -due)
        you.take_debt(due)
