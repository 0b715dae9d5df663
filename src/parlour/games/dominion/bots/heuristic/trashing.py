# parlour: compiled
"""Which cards of the hand to trash, judged together, and what comes of it."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.bots.heuristic import standing
from parlour.games.dominion.bots.heuristic.evaluation import is_dead
from parlour.games.dominion.bots.heuristic.hand import Hand
from parlour.games.dominion.model.pieces import TREASURE, Card, count_of, ordered
from parlour.games.dominion.rules.questions import CASH, GIVE, MERGE, SALVAGE, STORE, UPGRADE_EXACTLY

NEVER: Final = -100.0
_BROKE: Final = 4.0
"""What each Treasure costs that leaves the deck with too little money."""


class Batch:
    """Some cards to trash, of which `first` goes first, and the coins that being rid of them all is worth."""

    def __init__(self, worth: float, first: Card | None) -> None:
        self.worth: Final = worth
        self.first: Final = first


def worst_first(hand: Hand, cards: list[Card]) -> list[Card]:
    ranks = sorted([(-_apart(hand, card), place) for place, card in enumerate(cards)])
    return [cards[place] for _, place in ranks]


def _apart(hand: Hand, card: Card) -> float:
    """What is won by trashing a card, apart from the money that goes with it."""
    coins = hand.build().riddance(card) - (0.0 if card.types & TREASURE else hand.loss(card))
    return coins if card.knack.reaps is None else coins - hand.harvest()


def batch(hand: Hand, cards: list[Card], least: int, most: int) -> Batch:
    """The best of these cards to trash. A second Copper may cost nothing once the first has spoiled a buy."""
    queue = worst_first(hand, cards)[:most]
    best = Batch(0.0 if least == 0 or not queue else NEVER, None)
    worth, money, coins = hand.harvest(), 0, 0
    for place, card in enumerate(queue):
        money += card.coins
        coins += card.coins + card.gist.coins if card.types & TREASURE else 0
        gain = _apart(hand, card)
        broke = card.coins > 0 and card.points >= 0 and not hand.can_spare(money)
        worth += min(gain, 0.0) - _BROKE if broke else gain
        net = worth - hand.poorer(coins)
        if place + 1 >= min(least, len(queue)) and (net > best.worth or (least > 0 and best.first is None)):
            best = Batch(net, queue[0])
    return best


def sweep(hand: Hand, saved: int) -> float:
    """What trashing the whole hand is worth, once its best cards have been put out of the way."""
    count = max(len(hand.cards) - saved, 0)
    spared = sum([card.coins for card in worst_first(hand, hand.cards)[count:] if card.types & TREASURE])
    return batch(hand, hand.cards, count, count).worth - spared


def trade(hand: Hand, card: Card, more: int, exact: bool) -> float:
    """What is won by trashing a card of the hand for one that costs `more`."""
    cost = hand.state.cost(card)
    # A card that was paid for is given up only for a dearer one.
    least = cost + more if exact else 0 if hand.build().is_junk(card) else cost + 1
    return hand.riddance(card) + hand.forced_gain(cost + more, least)


def refine(hand: Hand, card: Card, more: int) -> float:
    """What is won by trashing a Treasure for a better one, which joins the hand."""
    state, brings = hand.state, hand.deck.brings
    best = 0.0
    for other in hand.deck.offers():
        if other.types & TREASURE and state.price(other).within(state.price(card).plus(more)):
            best = max(best, brings(other))
    return (best - brings(card)) * (1 + card.outlay / 100)


def salvage(hand: Hand, card: Card, source: Card | None) -> float:
    """What is won by trashing a card for its price: in points if the `source` gives those, else in coins."""
    cost = hand.state.cost(card)
    if source is not None and source.gist.points:
        deck = hand.deck
        if is_dead(card) and not hand.build().is_junk(card):
            return deck.taste.lasting * (cost // 2 - deck.points(card) + deck.par * deck.horizon / 3)
        return hand.riddance(card) + deck.taste.lasting * (cost // 2)
    more = cost - (card.coins + card.gist.coins if card.types & TREASURE else 0)
    kept = hand.riddance(card, not card.types & TREASURE)
    return kept + 0.2 * more + 0.8 * (hand.basket(hand.coins + more) - hand.basket(hand.coins))


def store(hand: Hand, card: Card) -> float:
    """What is won by putting a card away for good, where it still scores."""
    deck = hand.deck
    if is_dead(card):
        return deck.taste.lasting * deck.par * deck.horizon + card.outlay / 100
    return hand.riddance(card) + deck.taste.lasting * deck.points(card)


def give(hand: Hand, card: Card) -> float:
    """What is won by handing rivals a card, and by returning up to two of its like."""
    if not hand.build().is_junk(card) or hand.state.layout.slot(card) < 0:
        return min(hand.riddance(card), 0.0) - 2 * card.outlay
    harm = max(-hand.deck.value(card) / 2, hand.build().riddance(card) / 2)
    return harm + batch(hand, [card] * count_of(hand.cards, card), 0, 2).worth


def merge(hand: Hand, cards: list[Card]) -> Batch:
    """The best cards to add to those picked, for one that costs exactly their sum."""
    state = hand.state
    picked = sum([state.cost(card) for card in standing.picked(hand.zones)])
    sums = {picked: batch(hand, [card for card in cards if not state.cost(card)], 0, len(cards))}
    for card in cards:
        cost = state.cost(card)
        if cost and card is not hand.deck.best:
            gain = hand.riddance(card)
            for price, before in list(sums.items()):
                known = sums.get(price + cost)
                if known is None or before.worth + gain > known.worth:
                    sums[price + cost] = Batch(before.worth + gain, before.first or card)
    best = Batch(NEVER, None)
    for price, found in sums.items():
        worth = found.worth + hand.forced_gain(price, price)
        if worth > best.worth:
            best = Batch(worth, found.first)
    return best


def by_playing(hand: Hand, card: Card, rest: list[Card], times: int) -> float:
    """What the trashing that a card does would bring, if the rest of the hand were these cards."""
    gist, knack = card.gist, card.knack
    takes = knack.takes
    cards = rest if takes is None else [each for each in rest if takes(each)]
    if knack.aim == MERGE:
        return merge(hand, cards).worth
    if knack.aim == STORE:
        itself = hand.deck.taste.lasting * hand.deck.par * hand.deck.horizon
        return itself + (max([store(hand, each) for each in cards]) if cards else 0.0)
    if knack.aim == CASH:
        return max([0.0, *[hand.riddance(each, False) for each in cards]])
    if knack.aim not in (GIVE, SALVAGE) and not gist.upgrades:
        count = gist.trashes * times
        return batch(hand, cards, 0 if gist.may else count, count).worth
    gains = sorted([_one(hand, card, each) for each in (cards if times > 1 else ordered(cards, True))])
    worth = 0.0
    for gain in gains[-times:]:
        worth += gain
    return worth


def _one(hand: Hand, source: Card, card: Card) -> float:
    aim = source.knack.aim
    if aim == GIVE:
        return give(hand, card)
    if aim == SALVAGE:
        return salvage(hand, card, source)
    if not source.gist.trashes and card.types & TREASURE:
        return 2 * refine(hand, card, source.gist.upgrades)
    return trade(hand, card, source.gist.upgrades, aim == UPGRADE_EXACTLY)
