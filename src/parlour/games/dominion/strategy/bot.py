"""Playing by a strategy's rules. The heuristic answers what they leave open."""

from __future__ import annotations

from typing import Any, Final

from parlour.games.dominion.card import ACTION, TREASURE, Card, ordered
from parlour.games.dominion.heuristic import standing
from parlour.games.dominion.mover import HAND, Mover
from parlour.games.dominion.questions import (
    END_ACTIONS,
    END_TURN,
    GET,
    LOSE,
    PLAY,
    PLAY_TREASURES,
    ActionPhase,
    BuyPhase,
    Pick,
    is_plain_treasure,
)
from parlour.games.dominion.state import DominionState
from parlour.games.dominion.strategy.rules import Rule
from parlour.kernel.asks import Ask
from parlour.kernel.direct import DirectBot


class Policy:
    """A strategy's rules, as its bots share them."""

    def __init__(self) -> None:
        self.buy: list[Rule] = []
        self.gain: list[Rule] = []
        self.play: list[Rule] = []
        self.trash: list[Rule] | None = None
        self.discard: list[Rule] = []
        self.plays_all = True
        self.discards_on_own_turn = False
        self.careful = False
        self.penultimate = False


class StrategyBot(DirectBot):
    def __init__(self, policy: Policy, heuristic: Any) -> None:
        self.policy: Final = policy
        self.heuristic: Final = heuristic

    def answer(self, state: Any, ask: Ask) -> object:
        if isinstance(ask, BuyPhase):
            return self._spend(ask)
        if isinstance(ask, ActionPhase):
            card = self._action(ask.you)
            return END_ACTIONS if card is None else card.playing
        if isinstance(ask, Pick):
            return self._pick(Mover(state, ask.seat), ask)
        return self.heuristic.answer(state, ask)

    def _action(self, you: Mover) -> Card | None:
        cards = [card for card in you.zones.hand if card.types & ACTION]
        return self._to_play(you, cards) if cards else None

    def _to_play(self, you: Mover, cards: list[Card]) -> Card | None:
        """The first card that a rule calls for; failing that, the best of those that no rule names."""
        policy = self.policy
        if policy.play:
            ruled = _first(policy.play, you, ordered(cards, True))
            if ruled is not None:
                return ruled
            cards = [card for card in cards if not _named(policy.play, card)]
        if not cards:
            return None
        if policy.plays_all and len(cards) == 1:
            return cards[0]
        best: Card | None = self.heuristic.to_play(you, ordered(cards, True), policy.plays_all)
        return best

    def _spend(self, ask: BuyPhase) -> object:
        you = ask.you
        if not you.state.has_bought:
            plain, special = False, False
            for card in you.zones.hand:
                if card.types & TREASURE:
                    if is_plain_treasure(card) and not _named(self.policy.play, card):
                        plain = True
                    else:
                        special = True
            if special:
                treasure = self._to_play(you, [card for card in you.zones.hand if card.types & TREASURE])
                if treasure is not None:
                    return treasure.playing
            elif plain:
                return PLAY_TREASURES
        for rule in self.policy.buy:
            for card in rule.group.cards:
                if ask.can_buy(card) and rule.holds(you) and self._dares(you, card):
                    return card.buying
        return END_TURN

    def _dares(self, you: Mover, card: Card) -> bool:
        """Whether the strategy's care for the end of the game lets it take a card from the Supply."""
        state = you.state
        if self.policy.careful and standing.would_end(state, card):
            return bool(self.heuristic.lead(state, you.seat, [card]) >= 0)
        if self.policy.penultimate and standing.is_penultimate(state, card):
            return not self._can_overtake_without(state, you.seat, card)
        return True

    def _can_overtake_without(self, state: DominionState, seat: int, card: Card) -> bool:
        behind = -int(self.heuristic.lead(state, seat, []))
        if behind > 0:
            for other in state.on_offer():
                if (
                    other is not card
                    and state.points(other, seat) > behind
                    and _named(self.policy.buy, other)
                ):
                    return True
        return False

    def _pick(self, you: Mover, ask: Pick) -> object:
        policy, card = self.policy, None
        own = ask.owner is not None and ask.owner.seat == you.seat
        if ask.aim == GET:
            card = _first(policy.gain, you, [each for each in ask.cards() if self._dares(you, each)])
        elif ask.aim == PLAY and policy.play:
            card = self._to_play(you, ask.cards())
            if card is None and ask.optional:
                return None
        elif own and ask.kind == "trash" and policy.trash is not None:
            card = _first(policy.trash, you, ask.cards())
            if card is None and ask.optional and ask.aim == LOSE:
                return None
        elif own and ask.kind == "discard" and ask.place == HAND and not ask.optional:
            card = self._discard(you, ask.cards())
        return self.heuristic.answer(you.state, ask) if card is None else card

    def _discard(self, you: Mover, cards: list[Card]) -> Card | None:
        if self.policy.discards_on_own_turn:
            return _first(self.policy.discard, you, cards)
        if you.state.active == you.seat:
            return None
        for card in cards:
            # The standard order knows only the basic cards, and must not keep a Colony at the cost of a Gold.
            if not card.types & (ACTION | TREASURE) and not _named(self.policy.discard, card):
                return None
        return _first(self.policy.discard, you, cards)


def _first(rules: list[Rule], you: Mover, cards: list[Card]) -> Card | None:
    for rule in rules:
        for card in cards:
            if rule.group.has(card) and rule.holds(you):
                return card
    return None


def _named(rules: list[Rule], card: Card) -> bool:
    for rule in rules:  # noqa: SIM110 (a loop compiles to much less than a generator)
        if rule.group.has(card):
            return True
    return False
