# parlour: compiled
"""Picking a card, by what the question says that the pick is for."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

from parlour.games.dominion.bots.heuristic import order, plays, replays, standing, trashing
from parlour.games.dominion.bots.heuristic.draws import known_top
from parlour.games.dominion.bots.heuristic.evaluation import is_dead, is_terminal
from parlour.games.dominion.bots.heuristic.hand import Hand, total
from parlour.games.dominion.bots.heuristic.manner import CHEAPEST_FIRST
from parlour.games.dominion.bots.heuristic.trashing import NEVER
from parlour.games.dominion.model.pieces import KINGDOM, TREASURE, VICTORY, Card
from parlour.games.dominion.model.state import as_known_to
from parlour.games.dominion.rules import questions
from parlour.games.dominion.rules.questions import Pick
from parlour.games.dominion.rules.zones import HAND, LOOKING, REVEALED

Appeal: TypeAlias = Callable[[Hand, Pick, Card], float]
"""What picking a card is worth, where picking none is worth 0."""


def pick(hand: Hand, ask: Pick, cards: list[Card]) -> Card | None:
    if ask.aim == questions.PLAY:
        best = replays.best(hand, cards, ask.amount, hand.actions)
        return best if best is not None or ask.optional else order.to_play(hand, cards, True)
    theirs = ask.owner is not None and ask.owner.seat != ask.seat
    if ask.place == HAND and not theirs:
        if ask.aim == questions.MERGE:
            return trashing.merge(hand, hand.cards).first
        if ask.aim == questions.LOSE and ask.kind == "trash":
            if ask.source is not None and hand.own_turn:
                hand.coming += plays.pay_for_trashing(hand, ask.source)
            held = [card for card in hand.cards if card in cards]
            return trashing.batch(hand, held, 0 if ask.optional else ask.count, ask.count).first
        if ask.aim == questions.LOSE and _is_about_to_sweep(hand, ask):
            return trashing.worst_first(hand, hand.cards)[-1]
    appeal = _deprive if theirs else APPEALS.get(ask.aim, _lose)
    appeals = [appeal(hand, ask, card) for card in cards]
    most = max(appeals)
    return None if ask.optional and most <= 0 else cards[appeals.index(most)]


def _is_about_to_sweep(hand: Hand, ask: Pick) -> bool:
    source = ask.source
    return source is not None and source.knack.sweeps and trashing.sweep(hand, ask.count) > source.gist.coins


def _deprive(hand: Hand, ask: Pick, card: Card) -> float:
    return 0.0 if ask.kind != "trash" and is_dead(card) else card.outlay + 1.0


def _lose(hand: Hand, ask: Pick, card: Card) -> float:
    if ask.kind == "trash":
        return hand.riddance(card, ask.place == HAND)
    if ask.kind == "topdeck" and hand.own_turn:
        return hand.saving(card)
    return -hand.use(card) if ask.place == HAND else -hand.next_use(card)


def _bury(hand: Hand, ask: Pick, card: Card) -> float:
    return max(hand.deck.worth(card, 1) - hand.deck.par, 0.0) - hand.loss(card)


def _redraw(hand: Hand, ask: Pick, card: Card) -> float:
    if ask.place != HAND:
        return hand.deck.density + 0.15 - hand.next_use(card)
    if ask.source is not None and plays.cashes(ask.source) and hand.use(card) <= 1:
        # Whatever comes in its place can be cashed in, if nothing better.
        return 2 - hand.use(card) if len(standing.picked(hand.zones)) < hand.draws().size else -1.0
    picked, draws = len(standing.picked(hand.zones)), hand.draws()
    if picked >= draws.size:
        return -hand.use(card)
    fresh = draws.worth(picked + 1, hand.actions) - draws.worth(picked, hand.actions)
    if hand.coins >= hand.prize() > hand.coins - card.coins:
        fresh /= 2
    return fresh + 0.1 - hand.use(card)


def _draw_next(hand: Hand, ask: Pick, card: Card) -> float:
    if ask.place in (LOOKING, REVEALED):
        return -hand.next_use(card)
    return hand.next_use(card) - hand.deck.par


def _skip(hand: Hand, ask: Pick, card: Card) -> float:
    return 1.0 if hand.actions == 0 or (is_terminal(card) and hand.spare <= 0) else -1.0


def _upgrade(hand: Hand, ask: Pick, card: Card) -> float:
    if ask.only is None or not card.has(TREASURE):
        return trashing.trade(hand, card, ask.amount, ask.aim == questions.UPGRADE_EXACTLY)
    coins = trashing.refine(hand, card, ask.amount)
    if coins > 0 and ask.source is not None and hand.manner.style(ask.source) == CHEAPEST_FIRST:
        return 100.0 - card.outlay
    return coins


def _salvage(hand: Hand, ask: Pick, card: Card) -> float:
    return trashing.salvage(hand, card, ask.source)


def _cash(hand: Hand, ask: Pick, card: Card) -> float:
    if ask.kind == "trash":
        coins = ask.amount - (card.coins if card.types & TREASURE else 0)
        return coins + hand.build().riddance(card) - (0.0 if card.types & TREASURE else hand.loss(card))
    if ask.only is not None:
        return float(ask.amount)
    dumper = hand.dumper()
    if dumper is not None and hand.actions and _will_dump(hand, dumper):
        # One other card has to be left, for that one to give up.
        last = len(hand.cards) <= 2 or (card is dumper and hand.cards.count(card) == 1)
        return NEVER if last else 1 / (1 + hand.use(card))
    if card.types & TREASURE and card.outlay == 0 and card.coins <= ask.amount:
        # A Copper brings as much either way, and is discarded unless something counts those that are played.
        counted = card in hand.build().fodder or [
            each for each in hand.cards if order.treasure_rank(each) != 2
        ]
        return -0.01 if counted else 0.01
    return ask.amount + 0.001 - hand.use(card)


def _will_dump(hand: Hand, dumper: Card) -> bool:
    kept = hand.state.coins + len(standing.picked(hand.zones)) + len(hand.cards) - 2
    return plays.dumping(hand, dumper.gist, kept) > 0


def _trade(hand: Hand, ask: Pick, card: Card) -> float:
    """The first card is judged together with the others that would have to follow it, and the worst leads."""
    others = hand.without(card)
    if len(others) < ask.count - 1:
        return NEVER
    rest = sorted([_lose(hand, ask, each) for each in others], reverse=True)[: ask.count - 1]
    return plays.option(hand, ask.reward) + _lose(hand, ask, card) * 1.01 + total(rest)


def _spend(hand: Hand, ask: Pick, card: Card) -> float:
    return replays.spent(hand, card, ask.amount, hand.actions)


def _give(hand: Hand, ask: Pick, card: Card) -> float:
    return trashing.give(hand, card) if ask.kind == "show" else hand.riddance(card) - card.points / 2


def _harm(hand: Hand, ask: Pick, card: Card) -> float:
    return -hand.deck.value(card) - card.points / 2


def _stock(hand: Hand, ask: Pick, card: Card) -> float:
    """A good card is not left in the trash for a rival who may get to it first."""
    state, source = hand.state, ask.source
    if standing.would_end(state, card):
        return NEVER
    if source is not None and source not in hand.cards:
        known = as_known_to(state, ask.seat)
        if any(known.zones[seat].count(source) for seat in standing.rivals(state, ask.seat)):
            return -hand.deck.value(card)
    return hand.gain(card)


def _guess(hand: Hand, ask: Pick, card: Card) -> float:
    """A player knows which cards their deck holds, and the order only of those that they saw go there."""
    zones = hand.zones
    known = known_top(zones)
    if known:
        return 1.0 if card is known[0] else 0.0
    count = (zones.deck or zones.discard + zones.buried).count(card)
    if not count or (is_terminal(card) and hand.spare <= 0):
        return float(count)
    return count * (hand.next_use(card) + 1)


def _deny(hand: Hand, ask: Pick, card: Card) -> float:
    state, value = hand.state, hand.deck.value(card)
    if ask.kind != "name":
        # A lasting mark on a pile binds us too, so it goes where others may want to buy and we do not.
        return card.outlay - 3 * max(value, 0.0) if card.role == KINGDOM and state.top_of(card) else NEVER
    means = ask.amount or state.coins + len(state.zones[state.active].hand)
    return value if state.left(card) and state.cost(card) <= means and card not in state.banned else NEVER


def _protect(hand: Hand, ask: Pick, card: Card) -> float:
    """The Victory card that is most often met among those that could only be traded for their like."""
    state, zones = hand.state, hand.zones
    costs = [
        state.cost(each) for each in hand.deck.offers() if each.has(VICTORY) and each.points > card.points
    ]
    if not card.has(VICTORY) or any(cost <= state.cost(card) + ask.amount for cost in costs):
        return NEVER
    return float((zones.deck + zones.discard + zones.buried).count(card))


APPEALS: Final[dict[str, Appeal]] = {
    questions.LOSE: _lose,
    questions.SAVE: lambda hand, ask, card: hand.saving(card),
    questions.BURY: _bury,
    questions.STORE: lambda hand, ask, card: trashing.store(hand, card),
    questions.REDRAW: _redraw,
    questions.DRAW_NEXT: _draw_next,
    questions.FETCH: lambda hand, ask, card: hand.next_use(card) + 0.01,
    questions.SKIP: _skip,
    questions.UPGRADE: _upgrade,
    questions.UPGRADE_EXACTLY: _upgrade,
    questions.SALVAGE: _salvage,
    questions.CASH: _cash,
    questions.TRADE: _trade,
    questions.SPEND: _spend,
    questions.GIVE: _give,
    questions.HARM: _harm,
    questions.STOCK: _stock,
    questions.GUESS: _guess,
    questions.DENY: _deny,
    questions.PROTECT: _protect,
    questions.VARIED: lambda hand, ask, card: float(int(card.types).bit_count()),
    questions.BOOST: lambda hand, ask, card: hand.zones.count(card) + card.outlay / 100,
    questions.ESCAPE: lambda hand, ask, card: 1.0,
    questions.BENEFIT: lambda hand, ask, card: 1.0,
}
