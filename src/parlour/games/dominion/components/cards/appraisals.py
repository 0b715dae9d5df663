"""What several cards share in the judgement that they lend to the bots."""

from collections.abc import Callable, Sequence

from parlour.authoring import Ask
from parlour.games.dominion.components.cards.knacks import Forecast
from parlour.games.dominion.components.judging import Deck, Held
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import (
    USUAL,
    Card,
    Gist,
    ordered,
)
from parlour.games.dominion.model.state import BUY_PHASE, DominionState
from parlour.games.dominion.rules.questions import (
    Amount,
    Choose,
    Pick,
)

Answer = Callable[[Held, Ask], object]
Value = Callable[[Deck, float], float]

_DEAREST_FODDER = 4
_RUINOUS = Gist(coins=-20)


def by_worth(ask: Pick, worth: Callable[[Card], float]) -> Card | None:
    """The best card to pick. Picking none is worth 0."""
    best = max(ask.cards(), key=worth, default=None)
    return None if best is None or (ask.optional and worth(best) <= 0) else best


def answering(kind: str, worth: Callable[[Held, Card], float]) -> Answer:
    """For a card that knows what each of its picks of this kind is worth."""

    def answer(held: Held, ask: Ask) -> object:
        if isinstance(ask, Pick) and ask.kind == kind:
            return by_worth(ask, lambda card: worth(held, card))
        return USUAL

    return answer


def trading(proceeds: Callable[[Held, Card], float]) -> Answer:
    """For a card that gives something for the one that it trashes. The points of a dear card are sure and
    the proceeds a guess, so those points count twice."""

    def worth(held: Held, card: Card) -> float:
        sure = card.points if card.outlay > _DEAREST_FODDER else 0
        return held.riddance(card) + proceeds(held, card) - sure

    return answering("trash", worth)


def choosing(worths: Callable[[Held], Sequence[float]]) -> Answer:
    """For a card that knows what each of its options is worth, in their order."""

    def answer(held: Held, ask: Ask) -> object:
        if not isinstance(ask, Choose):
            return USUAL
        return max(zip(worths(held), ask.options, strict=True), key=lambda each: each[0])[1]

    return answer


def overpaying(useful: Callable[[Held], int], otherwise: Answer = lambda held, ask: USUAL) -> Answer:
    """For a card that is overpaid by as many coins as are useful, unless another Buy can spend them well."""

    def answer(held: Held, ask: Ask) -> object:
        if not isinstance(ask, Amount) or ask.verb != "overpay":
            return otherwise(held, ask)
        coins = ask.most()
        return 0 if held.state.buys and held.best_gain(coins) > coins else min(useful(held), coins)

    return answer


def feeding(gist: Gist, count: int = 1, most: int = _DEAREST_FODDER) -> Forecast:
    """For a card that has to trash, and is not to be played unless the hand has enough cheap cards."""
    return lambda state, rest: gist if sum(card.outlay <= most for card in rest) >= count else _RUINOUS


def with_bonus(coins: float) -> Value:
    """For a card that adds more to a hand, or less, than its gist says."""
    return lambda deck, usual: usual + coins * deck.horizon


def plain_value(deck: Deck, card: Card, held: int = 0) -> float:
    """A card's value without its own judgement, which may in turn ask for the value of the one that asks."""
    return deck.state.points(card, deck.seat) + (deck.worth(card, held) - deck.par) * deck.horizon


def most_wanted(deck: Deck, only: Callable[[Card], bool]) -> float:
    """The value of the best of these cards in the Supply."""
    return max((plain_value(deck, card) for card in deck.state.on_offer() if only(card)), default=0.0)


def wanted_gain(held: Held, only: Callable[[Card], bool]) -> float:
    """What is won by having to gain one of these cards from the Supply. Junk costs as much as
    it brings to be rid of it."""
    best = max(filter(only, held.state.on_offer()), key=held.gain, default=None)
    if best is None:
        return 0.0
    return held.gain(best) if held.gain(best) >= 0 else min(held.gain(best), -held.riddance(best, False))


def priced(state: DominionState, price: Cost) -> Callable[[Card], bool]:
    return lambda card: state.price(card) == price


def is_buying(deck: Deck) -> bool:
    return deck.state.active == deck.seat and deck.state.phase == BUY_PHASE


def spare_coins(deck: Deck, price: int) -> int:
    """What could be overpaid at this moment for a card of this price."""
    return max(deck.state.coins - price, 0) if is_buying(deck) else 0


def undrawn(held: Held) -> list[Card]:
    """The deck and the discard pile, in an order that tells nothing."""
    zones = held.state.zones[held.deck.seat]
    return ordered(zones.deck + zones.discard + zones.buried)


def on_top(held: Held, count: int) -> list[Card]:
    """The cards among which the next few are, in an order that tells nothing."""
    deck = held.state.zones[held.deck.seat].deck
    return ordered(deck) if len(deck) >= count else undrawn(held)
