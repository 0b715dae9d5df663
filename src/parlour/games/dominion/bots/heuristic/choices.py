# parlour: compiled
"""Choosing among a card's options, a card's fate, an amount, and among abilities."""

from __future__ import annotations

from collections.abc import Callable
from itertools import combinations

from parlour.games.dominion.bots.heuristic import holding, plays, replays, trashing
from parlour.games.dominion.bots.heuristic.evaluation import actions_of, is_terminal
from parlour.games.dominion.bots.heuristic.hand import Hand, total
from parlour.games.dominion.bots.heuristic.manner import BIG_TURN
from parlour.games.dominion.model.pieces import ACTION, LAST, TREASURE, Card, Gist, Trigger, ordered
from parlour.games.dominion.model.state import HAND_SIZE
from parlour.games.dominion.rules.questions import (
    BURY,
    DRAW_NEXT,
    GIVE,
    LOSE,
    OFFER,
    PAY,
    REDRAW,
    RESHUFFLE,
    SORT,
    TRADE,
    Amount,
    Choose,
    Fate,
    Respond,
)


def _is_good(hand: Hand, card: Card) -> bool:
    return hand.next_use(card) >= hand.deck.par


def choose(hand: Hand, ask: Choose) -> str:
    if ask.aim == OFFER:
        worths = [_offer(hand, gist, ask.source) for gist in ask.gists]
        return ask.options[
            worths.index(max(worths)) if ask.count == 1 and not ask.taken else _leading(hand, ask, worths)
        ]
    first = True
    if ask.aim == RESHUFFLE:
        # The cards just bought come sooner, which is welcome until they are Victory cards.
        first = hand.deck.horizon > 1 or hand.draws().deck.coins(1) < hand.draws().discards.coins(1)
    elif ask.aim == REDRAW and ask.about is not None:
        first = _is_good(hand, ask.about) != (ask.whose == ask.seat)
    elif ask.aim == REDRAW:
        seen = ordered(hand.zones.looking)
        if ask.source is not None and ask.source.gist.cards and not hand.actions:
            coins = sum([card.coins + card.gist.coins for card in seen if card.types & TREASURE])
            first = hand.cash(coins, 0) < hand.spendable(hand.draws().worth(len(seen), 0), 0)
        else:
            first = total([hand.next_use(card) for card in seen]) < len(seen) * hand.deck.density
    return ask.options[0 if first else 1]


def _leading(hand: Hand, ask: Choose, worths: list[float]) -> int:
    """The place of an option that belongs to the best set of them."""
    sets = list(combinations(range(len(worths)), ask.count))
    sums = [
        total([worths[place] for place in places])
        + plays.together(hand, [*ask.taken, *[ask.gists[place] for place in places]])
        for places in sets
    ]
    return sets[sums.index(max(sums))][0]


def _offer(hand: Hand, gist: Gist, source: Card | None) -> float:
    if source is None:
        return plays.option(hand, gist)
    stored = ordered([aside.card for aside in hand.zones.aside if aside.where == source.name])
    if gist.cards and stored:
        return _fetching(hand, source, stored)
    if gist.discards and source.knack.timing == LAST and replays.to_come(hand.state, hand.deck.seat, source):
        return 0.0
    if gist.gains and source.knack.finds is not None:
        return plays.find(hand, source)
    coins = plays.option(hand, gist, source)
    if source.knack.sweeps and (gist.discards or gist.junks):
        # The price comes first, and may put good cards out of the way of the trashing.
        swept = trashing.sweep(hand, gist.discards) - source.gist.coins
        coins = max(coins, swept + (coins if gist.junks else 0.0))
    if gist.once:
        # It costs the card that offers it, which is not spent on coins that buy nothing better.
        if gist.coins:
            better = hand.basket(hand.coins + gist.coins) - hand.basket(hand.coins)
            coins = min(coins, better / 2 if hand.waiting and hand.actions else better)
        coins += hand.riddance(source, False) - 0.01
    return coins


def _fetching(hand: Hand, source: Card, stored: list[Card]) -> float:
    """Cards that were put by are taken up once they are many and good, or bring the best card."""
    if hand.manner.style(source) == BIG_TURN:
        return 1.0 if holding.is_ripe(hand, hand.cards + stored) else 0.0
    coins = sum([card.coins + card.gist.coins for card in stored if card.types & TREASURE])
    if hand.coins < hand.prize() <= hand.coins + coins:
        return 1.0
    worth = coins + total([hand.next_use(card) for card in stored if card.types & ACTION])
    wanted = 0.5 if hand.deck.gains_left <= 2 else max(2.5, 0.75 * hand.deck.density * len(stored))
    return 1.0 if hand.spendable(worth, hand.actions) >= wanted else 0.0


def fate(hand: Hand, ask: Fate) -> str:
    card = ask.card()
    wishes = ["trash"] if hand.riddance(card, False) > 0 else []
    if "play" in ask.verbs() and plays.play(hand, card, 1, hand.actions) > 0:
        wishes.append("play")
    wishes += ["topdeck", "keep", "discard"] if _is_good(hand, card) else ["discard", "keep", "topdeck"]
    return next(verb for verb in wishes if verb in ask.verbs())


def amount(hand: Hand, ask: Amount) -> int:
    card, most = ask.about_card(), ask.most()
    if ask.aim == PAY or most < ask.least:
        return 0
    if ask.aim == BURY and _is_good(hand, card):
        return 0
    if ask.aim == GIVE:
        worths = [trashing.batch(hand, [card] * count, count, count).worth for count in range(most + 1)]
        return worths.index(max(worths))
    return most


def respond(ask: Respond, hand: Callable[[], Hand]) -> Trigger | None:
    """What is worth using comes before what is compulsory. Most abilities need no look at the hand."""
    open_to_us: list[Trigger | None] = list(ask.moves().values())
    for trigger in open_to_us:
        if trigger is not None and trigger.optional and _is_worth_using(trigger, ask, hand):
            return trigger
    return min([each for each in open_to_us if each is None or not each.optional], key=_lateness)


def _lateness(trigger: Trigger | None) -> int:
    """Cards are drawn before any are given up, so that there are more to choose from."""
    return 3 if trigger is None else 0 if trigger.early else 2 if trigger.aim == LOSE else 1


def _would_clash(hand: Hand, card: Card) -> bool:
    """Whether the next hand is known to have no Action for this card."""
    zones, actions = hand.zones, 1
    for place, mark in zones.deck_marks.items():
        if (
            mark >> zones.seat & 1
            and place > len(zones.deck) - HAND_SIZE
            and zones.deck[place].types & ACTION
        ):
            actions += actions_of(zones.deck[place]) - 1
    return actions <= 0 and is_terminal(card)


def _lacks(hand: Hand, trasher: Card) -> bool:
    """Whether the deck has junk enough for one more of these."""
    return hand.deck.junk >= 4 + 8 * hand.zones.count(trasher)


def _is_worth_using(trigger: Trigger, ask: Respond, hand: Callable[[], Hand]) -> bool:
    if trigger.wanted is not None:
        return trigger.wanted(hand(), ask.happening)
    if trigger.aim == TRADE:
        return _lacks(hand(), trigger.card.needs[0])
    if trigger.aim not in (DRAW_NEXT, SORT):
        return True
    held, card = hand(), ask.happening.card
    return (_is_good(held, card) and not _would_clash(held, card)) or (
        trigger.aim == SORT and held.riddance(card, False) > 0
    )
