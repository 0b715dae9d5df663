# parlour: compiled
"""Which card to play next."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.bots.heuristic import holding, plays, replays
from parlour.games.dominion.bots.heuristic.hand import Hand
from parlour.games.dominion.model.pieces import (
    ACTION,
    ANY_TIME,
    BIG_HAND,
    DURATION,
    LAST,
    SMALL_HAND,
    Card,
    count_of,
)

# The kinds of Action, from the last to be played to the first.
_DUMP: Final = 0
_LAST_ACTION: Final = 1
_RENEWAL: Final = 2
_RESERVE: Final = 3
_CASHING: Final = 4
_FILLING_LATER: Final = 5
_PAYLOAD: Final = 6
_DISCOUNT: Final = 7
_FILLING: Final = 8
_CHOICE: Final = 9
_FEEDING: Final = 10
_DRAW: Final = 11
_STOCKING: Final = 12
_WAITING: Final = 13
_SPLITTER: Final = 14
_DOUBLING: Final = 15
_CANTRIP: Final = 16
_REPLAY: Final = 17
_TIER: Final = 1000.0
"""More than any play brings, so that the kind of card decides before its worth does."""


def is_harmless(card: Card) -> bool:
    """Whether a play can cost nothing: no card is given up, and none is gained or handed out."""
    gist = card.gist
    if gist.trashes or gist.upgrades or gist.gains or gist.junks or gist.replays or gist.once:
        return False
    return (gist.may > 0 or not gist.discards) and card.knack.thrives_on is None


def plain_choice(cards: list[Card]) -> Card | None:
    """The next of some distinct Actions, where it takes no weighing."""
    best: Card | None = None
    tricky = False
    for card in cards:
        if card.gist.replays:
            return None
        if (card.knack.survives or card.knack.reaps is not None) and [
            each for each in cards if each.gist.trashes
        ]:
            return None
        if card.knack.timing != ANY_TIME or card.knack.now is not None:
            tricky = True
        free = card.actions > 0 and card.knack.timing == ANY_TIME and not card.gist.discards
        if free and is_harmless(card) and (best is None or _ease(card) > _ease(best)):
            best = card
    if best is not None:
        return best if best.cards or not tricky else None
    return cards[0] if len(cards) == 1 and cards[0].knack.now is None and is_harmless(cards[0]) else None


def _ease(card: Card) -> int:
    """Those that draw go first, and the weakest of them: a card to replay the others may turn up."""
    return (100 if card.cards else 0) + (20 if card.actions > 1 else 0) - card.outlay


def to_play(hand: Hand, cards: list[Card], must: bool) -> Card | None:
    """The best of some Actions. Unless one `must` be played, those that do harm are not."""
    willing: list[tuple[float, int]] = []
    for place, card in enumerate(cards):
        coins = _worth(hand, card)
        if must or (coins >= 0 and not holding.holds_back(hand, card)):
            willing.append((-coins, place))
    best: Card | None = None
    first, terminals = 0.0, 0
    for against, place in sorted(willing):
        card = cards[place]
        kind = _kind(hand, card) if against <= 0 else _DUMP
        if _gives(hand, card) == 0 and not card.gist.replays:
            # Only the best of the terminal cards will be played.
            if terminals >= max(hand.actions, 1):
                continue
            terminals += 1 if card.knack.timing == LAST else count_of(hand.cards, card)
        # Of two cards that may give an Action, the weaker gives it, and leaves the other free to do more.
        rank = kind * _TIER + (against if kind == _CHOICE and not card.gist.replays else -against)
        if best is None or rank > first:
            best, first = card, rank
    return best


def _worth(hand: Hand, card: Card) -> float:
    if card.gist.replays:
        # The lesser goes first, to replay the greater.
        return _TIER / 2 - card.gist.replays if replays.has_a_use(hand, card) else -1.0
    return plays.play(hand, card)


def _gives(hand: Hand, card: Card) -> int:
    gist = hand.gist(card)
    return card.actions + (0 if card.types & DURATION else gist.actions)


def _kind(hand: Hand, card: Card) -> int:
    gist, timing = hand.gist(card), card.knack.timing
    if gist.replays:
        return _replaying(hand, card)
    if timing == LAST:
        return _RENEWAL if card.actions else _DUMP
    draws = card.cards + (0 if card.types & DURATION else gist.cards) > 0 and hand.draws().size > 0
    if card.knack.survives and [each for each in hand.cards if each.actions and each.gist.upgrades]:
        # It is played once it has been traded up, and has come back.
        return _CHOICE
    if card.knack.reaps is not None and _awaits_a_trashing(hand):
        return _DUMP
    if card.actions:
        if timing == BIG_HAND and gist.cards:
            return _DOUBLING
        if timing == BIG_HAND or ((gist.trashes or gist.discards) and not (gist.sifts and gist.may)):
            return _FEEDING
        if timing == SMALL_HAND:
            return _WAITING if draws or (hand.actions < 2 and hand.spare < 2) else _RESERVE
        return _CANTRIP if card.cards else _SPLITTER
    if _gives(hand, card):
        if card.knack.now is not None:
            return _WAITING
        return _DRAW if draws and hand.actions > 1 else _CHOICE
    if hand.actions < 2:
        return _LAST_ACTION
    if gist.gains and not draws and _would_be_drawn(hand, card):
        return _STOCKING
    if timing == SMALL_HAND and draws:
        return _FILLING if hand.actions == 2 and hand.draws().spare else _FILLING_LATER
    if timing == BIG_HAND and not gist.cards:
        return _CASHING
    return _DRAW if draws else _DISCOUNT if card.knack.lowers else _PAYLOAD


def _awaits_a_trashing(hand: Hand) -> bool:
    trashers = [each for each in hand.cards if each.types & ACTION and each.gist.trashes]
    return hand.harvest() > 0 and any(plays.play(hand, each) > hand.harvest() / 2 for each in trashers)


def _would_be_drawn(hand: Hand, gainer: Card) -> bool:
    """Whether the hand's other Actions would go on to draw what this one gains."""
    if gainer.gist.pairs:
        return hand.spare >= -1 and hand.to_draw() > 0
    return hand.spare >= 0 and hand.to_draw() > hand.draws().size


def _replaying(hand: Hand, card: Card) -> int:
    """To replay a terminal card, it waits for the Actions and the draws that should come before that one."""
    target = replays.intended(hand, card)
    if target is None or target.gist.replays or _gives(hand, target):
        return _REPLAY
    kind = _kind(hand, target)
    return _REPLAY if kind == _DRAW else kind


def treasure_rank(card: Card) -> int:
    """Those that use the hand go first. Those that count what is in play, or are used up, go last."""
    gist = card.gist
    if gist.replays or gist.discards or gist.trashes:
        return 4 if gist.replays else 3
    return 0 if gist.once else 1 if gist.coins and not card.coins else 2


def first_treasure(cards: list[Card]) -> Card:
    best = cards[0]
    for card in cards:
        if treasure_rank(card) > treasure_rank(best):
            best = card
    return best


def is_costly(card: Card) -> bool:
    """Whether a Treasure is used up, or uses up another card, so that it may be better kept."""
    return card.gist.once > 0 or (card.gist.trashes > 0 and not card.gist.may)


def is_worth_its_cost(hand: Hand, card: Card) -> bool:
    if card.gist.once:
        # It may take several to reach a better card, and the more are owned the less each is missed.
        held = count_of(hand.cards, card)
        without = hand.coins - held * card.coins
        price = 0.3 * min(hand.deck.horizon, 2.0) / hand.zones.count(card)
        bar = hand.basket(without)
        return any(hand.basket(without + n * card.coins) > bar + n * price for n in range(1, held + 1))
    return plays.play(hand, card) >= 0
