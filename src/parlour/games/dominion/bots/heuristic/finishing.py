"""Finding a win that takes several Buys."""

from itertools import combinations

from parlour.games.dominion.bots.heuristic import standing
from parlour.games.dominion.bots.heuristic.evaluation import Evaluation
from parlour.games.dominion.model.pieces import Card


def winning_finish(deck: Evaluation, affordable: list[Card]) -> Card | None:
    """The first of some purchases that would end the game with a win, if there are any."""
    state = deck.state
    affordable = [card for card in affordable if card.price.only_coins]
    low = [
        card for card in affordable if standing.pile_size(state, card) <= (1 if card.mixed else state.buys)
    ]
    ways: list[tuple[Card, ...]] = [(card,) for card in low if standing.decides(state, card)]
    ways += combinations(low, max(state.layout.piles_to_end - state.empty_piles(), 1))
    for way in ways:
        cards = [card for card in way for _ in range(standing.pile_size(state, card))]
        coins = state.coins - sum(map(state.cost, cards))
        if coins >= 0 and len(cards) <= state.buys:
            # The points are bought first, so that the last card is seen to win when its moment comes.
            cards = _points_for(deck, affordable, cards, coins, state.buys - len(cards)) + cards
            if deck.lead(cards) > 0:
                return cards[0]
    return None


def _points_for(
    deck: Evaluation, affordable: list[Card], taken: list[Card], coins: int, buys: int
) -> list[Card]:
    """The Victory cards that score the most for the change."""
    state = deck.state
    # For each number of cards and price: the most points, and the cards that score them.
    best: dict[tuple[int, int], tuple[int, list[Card]]] = {(0, 0): (0, [])}
    for card in affordable:
        points, cost = deck.points(card), state.cost(card)
        copies = (1 if card.mixed else state.left(card)) - taken.count(card) if points > 0 else 0
        for _ in range(min(copies, buys)):
            for (count, price), (scored, cards) in list(best.items()):
                basket = count + 1, price + cost
                if count < buys and price + cost <= coins and scored + points > best.get(basket, (0,))[0]:
                    best[basket] = scored + points, [*cards, card]
    return max(best.values(), key=lambda basket: basket[0])[1]
