# parlour: compiled, optimised
"""Playing by a strategy's rules. The heuristic answers what they leave open."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from parlour.games.dominion.bots.heuristic import holding, spending, standing
from parlour.games.dominion.bots.heuristic.bot import Heuristic
from parlour.games.dominion.bots.heuristic.finishing import winning_finish
from parlour.games.dominion.bots.strategy.opening import Opening, opening_move
from parlour.games.dominion.bots.strategy.options import option_with
from parlour.games.dominion.bots.strategy.rules import Rule
from parlour.games.dominion.bots.strategy.terms import Seat
from parlour.games.dominion.model.pieces import ACTION, EVENT, TREASURE, Card, Move, ordered
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.questions import (
    BOOST,
    DRAW_NEXT,
    END_ACTIONS,
    END_TURN,
    GET,
    LOSE,
    PLAY,
    PLAY_TREASURES,
    REPAY_DEBT,
    SPEND_COFFERS,
    TRASH,
    ActionPhase,
    BuyPhase,
    CardAsk,
    Fate,
    Pick,
    Respond,
    is_plain_treasure,
)
from parlour.games.dominion.rules.zones import HAND, LOOKING, REVEALED
from parlour.kernel.asks import Ask
from parlour.kernel.direct_bot import DirectBot


class Policy:
    """A strategy's rules, as its bots share them."""

    def __init__(self) -> None:
        self.buy: list[Rule] = []
        self.gain: list[Rule] = []
        self.play: list[Rule] = []
        self.trash: list[Rule] | None = None
        self.discard: list[Rule] = []
        self.topdeck: list[Rule] = []
        self.choose: list[Rule] = []
        self.openings: list[Opening] = []
        self.plays_all = True
        self.discards_on_own_turn = False
        self.choosy: Card | None = None
        self.careful = False
        self.penultimate = False
        self.finish = False


class StrategyBot(DirectBot):
    def __init__(self, policy: Policy, heuristic: Heuristic) -> None:
        self.policy: Final = policy
        self.heuristic: Final = heuristic

    def answer(self, state: Any, ask: Ask) -> object:
        if isinstance(ask, BuyPhase):
            treasure = None if ask.you.state.has_bought else self._treasure(ask)
            return self._buy(ask) if treasure is None else treasure
        if isinstance(ask, ActionPhase):
            hand = ask.you.zones.hand
            if not any(card.types & ACTION for card in hand):
                return END_ACTIONS
            card = self._to_play(Seat(state, ask.seat), _of_type(hand, ACTION))
            return END_ACTIONS if card is None else card.playing
        option = self._chosen(Seat(state, ask.seat), ask) if self.policy.choose else None
        if option is not None:
            return ask.moves()[option]
        if isinstance(ask, Pick):
            return self._pick(Seat(state, ask.seat), ask)
        if isinstance(ask, Fate):
            return self._fate(Seat(state, ask.seat), ask)
        return self.heuristic.answer(state, ask)

    def _chosen(self, you: Seat, ask: Ask) -> str | None:
        """The option that a rule for the asking card calls for."""
        asking: list[Card] = []
        if isinstance(ask, Respond):
            asking = [trigger.card for trigger in ask.triggers]
        elif isinstance(ask, CardAsk) and ask.source is not None:
            asking = [ask.source]
        you.gone = ask.kind == "trash"
        for rule in self.policy.choose:
            if rule.group.among(asking) and rule.holds(you):
                option = option_with(rule.option, _options(ask, rule))
                if option is not None:
                    return option
        return None

    def _to_play(self, you: Seat, cards: list[Card]) -> Card | None:
        """The first card that a rule calls for; failing that, the best of those that no rule names."""
        policy = self.policy
        if policy.play:
            ruled = _first(policy.play, you, ordered(cards, True))
            if ruled is not None:
                return ruled
            cards = [card for card in cards if not _named(policy.play, card)]
        return self.heuristic.to_play(you.state, you.seat, cards, policy.plays_all) if cards else None

    def _treasure(self, ask: BuyPhase) -> Move | None:
        policy, state = self.policy, ask.you.state
        found: i64 = 0
        plain: i64 = 0
        for card in ask.you.zones.hand:
            if card.types & TREASURE:
                found += 1
                if is_plain_treasure(card) and not (policy.play and _named(policy.play, card)):
                    plain += 1
        if not found:
            return None
        if plain < found:
            treasure = self._to_play(Seat(state, ask.seat), _of_type(ask.you.zones.hand, TREASURE))
            if treasure is None or policy.play or not is_plain_treasure(treasure):
                return None if treasure is None else treasure.playing
        return PLAY_TREASURES if policy.choosy is None else self._treasure_for(ask, policy.choosy)

    def _treasure_for(self, ask: BuyPhase, choosy: Card) -> Move | None:
        """Keep the poorest Treasures back, if all of them would only buy a card that they rule out."""
        state, treasures = ask.you.state, _of_type(ask.you.zones.hand, TREASURE)
        if state.left(choosy) and not ask.objection(choosy):
            dearest = standing.dearest(treasures)
            if dearest.cost:
                return dearest.playing
            within_reach = [
                card for card in state.on_offer() if state.cost(card) <= state.coins + len(treasures)
            ]
            if ask.can_buy(choosy) and _first(self.policy.buy, Seat(state, ask.seat), within_reach) is choosy:
                return None
        return PLAY_TREASURES

    def _buy(self, ask: BuyPhase) -> Move:
        you = Seat(ask.you.state, ask.seat)
        state, zones = you.state, you.zones
        if zones.debt:
            # Coffers go to repay it only if they leave something to buy with.
            spends = zones.coffers > zones.debt and state.buys > 0
            return REPAY_DEBT if state.coins else SPEND_COFFERS if spends else END_TURN
        move = opening_move(self.policy.openings, ask) if self.policy.openings else None
        if move is not None:
            return move
        if self.policy.finish and standing.gains_to_end(you.state) <= you.state.buys:
            last = winning_finish(self.heuristic.outlook(you.state, you.seat), spending.affordable(ask))
            if last is not None:
                return last.buying
        plain = not zones.coffers and not state.layout.extras.events
        for rule in self.policy.buy:
            for card in rule.group.cards:
                within_reach = ask.can_buy(card) if plain else _within_reach(ask, card)
                if within_reach and rule.holds(you) and self._dares(you, card):
                    if self._abstains(you, card):
                        return END_TURN
                    if not plain and state.cost(card) > state.coins:
                        return SPEND_COFFERS
                    # Another card may have altered the pile's cards.
                    top = state.top_of(card) if card.kin or card.mixed else None
                    return card.buying if top is None else top.buying
        return END_TURN

    def _abstains(self, you: Seat, card: Card) -> bool:
        """Whether to go without a card, for the sake of a big turn."""
        heuristic = self.heuristic
        if not heuristic.manner.styles:
            return False
        return holding.abstains(heuristic.hand(you.state, you.seat), card)

    def _dares(self, you: Seat, card: Card) -> bool:
        """Whether the strategy's care for the end of the game lets it take a card from the Supply."""
        state = you.state
        if self.policy.careful and standing.would_end(state, card):
            return self.heuristic.outlook(state, you.seat).lead([card]) >= 0
        if self.policy.penultimate and standing.is_penultimate(state, card):
            return not self._can_overtake_without(state, you.seat, card)
        return True

    def _can_overtake_without(self, state: DominionState, seat: int, card: Card) -> bool:
        deck = self.heuristic.outlook(state, seat)
        behind = -int(deck.lead([]))
        for other in state.on_offer():
            if other is not card and 0 < behind < deck.points(other) and _named(self.policy.buy, other):
                return True
        return False

    def _pick(self, you: Seat, ask: Pick) -> object:
        policy = self.policy
        card: Card | None = None
        own = ask.owner is not None and ask.owner.seat == you.seat
        if ask.aim == GET:
            cards = [each for each in ask.cards() if ask.place == TRASH or self._dares(you, each)]
            card = _first(policy.gain, you, cards)
        elif ask.aim == BOOST:
            card = _most_wanted(policy.buy + policy.gain, ask.cards())
        elif ask.aim == PLAY and policy.play:
            cards = ask.cards()
            if [each for each in cards if _named(policy.play, each)]:
                card = self._to_play(you, cards)
                if card is None and ask.optional:
                    return None
        elif own and ask.kind == "trash" and policy.trash is not None:
            you.gone = True
            card = _first(policy.trash, you, ask.cards())
            if card is None and ask.optional and ask.aim == LOSE:
                return None
        elif own and ask.kind == "discard" and ask.place == HAND and not ask.optional:
            card = self._discard(you, ask.cards())
        elif own and ask.kind == "topdeck" and policy.topdeck:
            card = self._topdeck(you, ask)
        return self.heuristic.answer(you.state, ask) if card is None else card

    def _topdeck(self, you: Seat, ask: Pick) -> Card | None:
        rules, cards = self.policy.topdeck, ask.cards()
        if ask.aim != DRAW_NEXT or ask.place not in (LOOKING, REVEALED):
            return _first(rules, you, cards)
        # All of these go back, and the last one ends on top, so the least wanted goes first.
        card = _first(rules, you, cards)
        while card is not None and len(cards) > 1:
            cards.remove(card)
            card = _first(rules, you, cards)
            if card is None:
                return cards[0]
        return card

    def _fate(self, you: Seat, ask: Fate) -> object:
        verbs, card, trash = ask.verbs(), [ask.card()], self.policy.trash
        if "trash" in verbs and trash is not None and _first(trash, you, card) is not None:
            return "trash"
        if "topdeck" in verbs and _first(self.policy.topdeck, you, card) is not None:
            return "topdeck"
        verb = self.heuristic.answer(you.state, ask)
        return verb if verb != "trash" or trash is None else "discard" if "discard" in verbs else "topdeck"

    def _discard(self, you: Seat, cards: list[Card]) -> Card | None:
        if self.policy.discards_on_own_turn:
            return _first(self.policy.discard, you, cards)
        if you.state.active == you.seat:
            return None
        for card in cards:
            # The standard order knows only the basic cards, and must not keep a Colony at the cost of a Gold.
            if not card.types & (ACTION | TREASURE) and not _named(self.policy.discard, card):
                return None
        return _first(self.policy.discard, you, cards)


def _within_reach(ask: BuyPhase, card: Card) -> bool:
    """Whether a card or an Event could be bought, with the Coffers if need be."""
    state = ask.you.state
    if not (card in state.layout.extras.events if card.types & EVENT else state.left(card) > 0):
        return False
    paid = state.cost(card) <= state.coins + ask.you.zones.coffers and card.price.potions <= state.potions
    return paid and state.buys > 0 and not ask.objection(card)


def _most_wanted(rules: list[Rule], piles: list[Card]) -> Card | None:
    """The first pile that a rule names, whatever its condition."""
    for rule in rules:
        for pile in piles:
            if rule.group.has(pile) or rule.group.among(list(pile.kin)):
                return pile
    return None


def _options(ask: Ask, rule: Rule) -> list[str]:
    """Where several cards' abilities wait, those of the rule's card, and declining."""
    moves = ask.moves()
    if not isinstance(ask, Respond):
        return list(moves)
    return [option for option, trigger in moves.items() if trigger is None or rule.group.has(trigger.card)]


def _of_type(cards: list[Card], types: i64) -> list[Card]:
    return [card for card in cards if card.types & types]


def _first(rules: list[Rule], you: Seat, cards: list[Card]) -> Card | None:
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
