# parlour: compiled
"""Why an option is not open, in words for the player who tried it."""

from functools import lru_cache
from typing import Final

from parlour.authoring import Ask, ParlourError
from parlour.games.dominion.components.catalogue import CATALOGUE, card_named
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import ACTION, EVENT, LANDMARK, TREASURE, Card
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.questions import (
    REPAY_DEBT,
    SPEND_COFFERS,
    ActionPhase,
    BuyPhase,
    Pick,
    unproxied,
)

# A drawing asks about every pile.
_named: Final = lru_cache(maxsize=1024)(card_named)
CATALOGUE.on_change(_named.cache_clear)


def why_not(state: DominionState, ask: Ask, option: str) -> str:
    ask = unproxied(ask)
    in_a_phase = isinstance(ask, (ActionPhase, BuyPhase))
    if in_a_phase and option == SPEND_COFFERS.option:
        return "You have no Coffers."
    if in_a_phase and option == REPAY_DEBT.option:
        return "You have no coins to repay with." if state.zones[ask.seat].debt else "You have no Debt."
    verb, _, name = option.partition(" ")
    if verb not in ("buy", "play", ask.kind) or not (in_a_phase or isinstance(ask, Pick)):
        return ""
    if option == "play treasures":
        return _why_no_treasure(state, ask) or "You hold no Treasure that it would play."
    try:
        card = _named(name)
    except ParlourError as error:
        return str(error)
    if card.name != name:
        return ""
    card = state.current(state.layout.own(card))
    if isinstance(ask, Pick) and ask.kind == "purchase" and state.market and card in state.market.shown:
        return _why_not_sold(state, ask, card)
    if isinstance(ask, Pick) and ask.kind == "mark" and not state.layout.pile_of(card).has(ACTION):
        return f"The token goes on an Action pile, and {state.layout.pile_of(card)} is not one."
    if isinstance(ask, Pick):
        return f"{card} cannot be chosen for this. {ask.prompt()}"
    return _why_no_buy(state, ask, card) if verb == "buy" else _why_no_play(state, ask, card)


def _why_no_treasure(state: DominionState, ask: Ask) -> str:
    if not isinstance(ask, BuyPhase):
        return "Treasures are played in the Buy phase."
    return "No Treasure can be played after a buy." if state.has_bought else ""


def _why_no_play(state: DominionState, ask: Ask, card: Card) -> str:
    if card not in state.zones[ask.seat].hand:
        return f"You hold no {card}."
    if card.has(TREASURE) and not (card.has(ACTION) and isinstance(ask, ActionPhase)):
        return _why_no_treasure(state, ask)
    if not card.has(ACTION):
        return f"{card} cannot be played."
    return "The Action phase is over." if isinstance(ask, BuyPhase) else "You have no Action left."


def _why_no_buy(state: DominionState, ask: Ask, card: Card) -> str:
    if not isinstance(ask, BuyPhase):
        return "End the Action phase first."
    if card.has(LANDMARK):
        return f"{card} is a Landmark, which nobody buys."
    if card.has(EVENT):
        if card not in state.layout.extras.events:
            return f"{card} is not an Event of this game."
        return _why_not_paid(state, ask, card)
    if state.layout.slot(card) < 0:
        return f"{card} is not in the Supply."
    top = state.top_of(card)
    if top is None:
        return f"The {state.layout.piles[state.layout.slot(card)].name} pile is empty."
    if not state.left(card):
        return f"Only the top card of that pile, {top}, can be bought."
    return _why_not_paid(state, ask, card)


def _why_not_paid(state: DominionState, ask: BuyPhase, card: Card) -> str:
    if not state.buys:
        return "You have no Buy left."
    return ask.objection(card) or _too_dear(state, card)


def _why_not_sold(state: DominionState, ask: Pick, card: Card) -> str:
    if state.zones[ask.seat].debt:
        return "You can buy nothing until your Debt is repaid."
    if state.cost(card) > state.coins or card.price.potions > state.potions:
        return _too_dear(state, card)
    return f"{card} cannot be bought in this turn."


def _too_dear(state: DominionState, card: Card) -> str:
    return f"{card} costs {state.price(card)}, and you have {Cost(state.coins, state.potions)}."
