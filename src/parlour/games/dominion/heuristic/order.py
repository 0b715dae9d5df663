"""Which card to play next."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.card import ACTION, Card
from parlour.games.dominion.heuristic.gists import gist_of
from parlour.games.dominion.heuristic.hand import Hand
from parlour.games.dominion.heuristic.outlook import actions_of

_TIER: Final = 100.0
"""More than any play brings, so that the kind of card decides before its worth does."""


def to_play(hand: Hand, cards: list[Card], must: bool) -> Card | None:
    """The best of some Actions or Treasures. Unless one `must` be played, those that do harm are not."""
    best: Card | None = None
    first = 0.0
    for card in cards:
        coins = payoff(hand, card)
        if must or coins >= 0:
            rank = _rank(hand, card, coins) if card.types & ACTION else _treasure_rank(card)
            if best is None or rank > first:
                best, first = card, rank
    return best


def payoff(hand: Hand, card: Card) -> float:
    """What playing a card would bring now."""
    coins = card.coins + card.cards * hand.deck.drawn(actions_of(card) + hand.actions > 1) + card.buys * 0.1
    return coins if card.effect is None else coins + hand.effect(gist_of(card), card)


def _rank(hand: Hand, card: Card, coins: float) -> float:
    gist = gist_of(card)
    if gist.replays:
        target = to_replay(
            hand, [each for each in hand.cards if each.types & ACTION and not gist_of(each).replays]
        )
        return -1.0 if target is None else _rank(hand, target, 2 * payoff(hand, target)) + gist.replays
    if card.actions:
        # What feeds on the hand waits until the hand is as large as it will get.
        feeds = gist.trashes or gist.discards or gist.sifts
        return (5 if card.actions > 1 else 3 if feeds else 4) * _TIER + coins
    if gist.actions:
        return 2 * _TIER + coins
    return coins + (_TIER if hand.actions > 1 and card.cards + gist.cards > 0 else 0.0)


def _treasure_rank(card: Card) -> float:
    """Those that use the hand go first, and those that count what is in play go last."""
    gist = gist_of(card)
    if gist.replays or gist.discards or gist.trashes:
        return 2.0
    return 0.0 if gist.coins else 1.0


def to_replay(hand: Hand, cards: list[Card], left: int = -1) -> Card | None:
    """The card to play more than once. `left` is the number of Actions that remain meanwhile."""
    left = hand.actions - 1 if left < 0 else left
    plain = len([card for card in hand.cards if card.types & ACTION and not gist_of(card).replays])
    best: Card | None = None
    most = 0.0
    for card in cards:
        if gist_of(card).replays:
            coins = _TIER + gist_of(card).replays if plain > 1 else 0.01
        else:
            coins = payoff(hand, card) + 0.01
            if coins > 0 and card.actions and left == 0 and plain > 1:
                coins += 3
        if coins > most:
            best, most = card, coins
    return best
