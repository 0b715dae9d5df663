# parlour: compiled
"""The bot itself, which hands each kind of question to the judgement that fits it."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from parlour.games.dominion.bots.heuristic import accounts, choices, holding, order, picks, spending, standing
from parlour.games.dominion.bots.heuristic.evaluation import TASTE, Evaluation
from parlour.games.dominion.bots.heuristic.hand import Hand
from parlour.games.dominion.bots.heuristic.manner import OWN_MANNER, Manner
from parlour.games.dominion.model.pieces import ACTION, TREASURE, USUAL, Card, ordered
from parlour.games.dominion.model.state import BUY_PHASE, DominionState
from parlour.games.dominion.rules.questions import (
    END_ACTIONS,
    END_TURN,
    GET,
    PLAY_TREASURES,
    REPAY_DEBT,
    SPEND_COFFERS,
    TRASH,
    ActionPhase,
    Amount,
    BuyPhase,
    CardAsk,
    Choose,
    Fate,
    Pick,
    Proxy,
    Respond,
    is_plain_treasure,
)
from parlour.kernel.asks import Ask
from parlour.kernel.direct_bot import DirectBot

_SHORTLIST: Final = 4


def _are_treasures(cards: list[Card]) -> bool:
    return not [card for card in cards if not card.types & TREASURE]


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Heuristic(DirectBot):
    """Plays by what cards and questions declare. It uses no chance, so the seed changes nothing.

    A game that extends Dominion overrides `answer` for its own questions, and `outlook` for its way of
    winning and its idea of what a card is worth. A bot that chooses its own gains sets `manner`.
    """

    manner: Manner = OWN_MANNER

    def __init__(self, seed: int = 0) -> None:
        self.taste = TASTE

    def outlook(self, state: DominionState, seat: int) -> Evaluation:
        return Evaluation(state, seat, self.taste)

    def hand(self, state: DominionState, seat: int) -> Hand:
        return Hand(self.outlook(state, seat), self.manner)

    def answer(self, state: Any, ask: Ask) -> object:
        if isinstance(ask, BuyPhase):
            return self._spend(ask)
        if isinstance(ask, ActionPhase):
            cards = [card for card in ask.you.zones.hand if card.types & ACTION]
            card = self.to_play(state, ask.seat, cards, False) if cards else None
            return END_ACTIONS if card is None else card.playing
        if isinstance(ask, Proxy):
            return self._possess(state, ask)
        own = self.own_answer(state, ask)
        if own is not USUAL:
            return own
        if isinstance(ask, Pick):
            return self._pick(state, ask)
        if isinstance(ask, Respond):
            return self._respond(state, ask)
        hand = self.hand(state, ask.seat)
        if isinstance(ask, Fate):
            return choices.fate(hand, ask)
        if isinstance(ask, Amount):
            return choices.amount(hand, ask)
        assert isinstance(ask, Choose)
        return choices.choose(hand, ask)

    def own_answer(self, state: DominionState, ask: Ask) -> object:
        """What the card that asks would answer, or `USUAL`."""
        source = ask.source if isinstance(ask, CardAsk) else None
        if source is None or source.knack.answer is None:
            return USUAL
        return source.knack.answer(self.hand(state, ask.seat), ask)

    def _possess(self, state: DominionState, ask: Proxy) -> object:
        """The turn is played as its owner would play it, but what it gains is chosen for the possessor."""
        plain, deck = ask.plain, self.outlook(state, ask.seat)
        if isinstance(plain, BuyPhase):
            first = self._next_treasure(plain)
            zones = plain.you.zones
            if first is None and (zones.coffers or (zones.debt and state.coins)):
                first = SPEND_COFFERS if zones.coffers else REPAY_DEBT
            if first is not None:
                return first
            card = spending.to_buy(deck, spending.affordable(plain))
            return END_TURN if card is None else card.buying
        if isinstance(plain, Pick) and plain.aim == GET and plain.cards():
            return spending.to_gain(deck, plain.cards(), plain.optional, plain.place != TRASH)
        return self.answer(state, plain)

    def shortlist(self, state: Any, ask: Ask) -> list[object]:
        """The answers worth searching, best first. Only what to buy or gain is in real doubt."""
        answer, deck = self.answer(state, ask), self.outlook(state, ask.seat)
        others: list[object] = []
        if isinstance(ask, Pick) and ask.aim == GET:
            others += spending.contenders(deck, ask.cards())
        elif isinstance(ask, BuyPhase) and (answer is END_TURN or self.treasure(ask) is None):
            others += [card.buying for card in spending.contenders(deck, spending.affordable(ask))]
        return [answer, *[other for other in others if other is not answer]][:_SHORTLIST]

    def to_play(self, state: DominionState, seat: int, cards: list[Card], must: bool) -> Card | None:
        """The Action or Treasure to play next. Unless one `must` be played, it may be none."""
        cards = ordered(cards, True)
        if len(cards) == 1 and must:
            return cards[0]
        if not cards[0].types & ACTION or (state.phase == BUY_PHASE and _are_treasures(cards)):
            return self._treasure_among(state, seat, cards, must)
        plain = order.plain_choice(cards)
        if plain is not None and (must or not holding.is_in_doubt(state, seat, plain, self.manner)):
            return plain
        hand = self.hand(state, seat)
        if not must and hand.deck.gains_left < state.players:
            cards = [card for card in cards if not spending.would_curse_into_a_loss(hand.deck, card)]
        return order.to_play(hand, cards, must)

    def _treasure_among(self, state: DominionState, seat: int, cards: list[Card], must: bool) -> Card | None:
        while cards:
            card = order.first_treasure(cards)
            if must or not order.is_costly(card) or order.is_worth_its_cost(self.hand(state, seat), card):
                return card
            cards.remove(card)
        return None

    def _spend(self, ask: BuyPhase) -> object:
        treasure = self.treasure(ask)
        if treasure is not None:
            return treasure
        card = spending.to_buy(self.outlook(ask.you.state, ask.seat), spending.affordable(ask))
        return END_TURN if card is None else card.buying

    def treasure(self, ask: BuyPhase) -> object:
        """The move that plays the next Treasure or otherwise comes first; `None` when a card is next."""
        move, state = self._next_treasure(ask), ask.you.state
        if move is None:
            return self.before_buying(ask)
        if state.layout.extras.events:
            return accounts.before_treasures(self.hand(state, ask.seat), ask) or move
        return move

    def before_buying(self, ask: BuyPhase) -> object:
        state, zones = ask.you.state, ask.you.zones
        if zones.debt or zones.coffers or state.layout.extras.events:
            return accounts.first_move(self.hand(state, ask.seat), ask)
        return None

    def _next_treasure(self, ask: BuyPhase) -> object:
        state = ask.you.state
        treasures = [] if state.has_bought else [card for card in ask.you.zones.hand if card.types & TREASURE]
        if not treasures:
            return None
        if not standing.all_plain(treasures):
            card = self.to_play(state, ask.seat, treasures, False)
            if card is None or not is_plain_treasure(card):
                return None if card is None else card.playing
        choosy = standing.choosy_card(state)
        if choosy is not None and not ask.objection(choosy):
            dearest = standing.dearest(treasures)
            if dearest.outlay:
                return dearest.playing
            hand = self.hand(state, ask.seat)
            if ask.can_buy(choosy) and hand.best_gain(hand.coins) <= hand.best_gain(state.coins):
                return None
        return PLAY_TREASURES

    def _pick(self, state: DominionState, ask: Pick) -> Card | None:
        cards = ask.cards()
        if len(cards) <= (0 if ask.optional else 1):
            return cards[0] if cards else None
        if ask.aim == GET:
            return spending.to_gain(self.outlook(state, ask.seat), cards, ask.optional, ask.place != TRASH)
        return picks.pick(self.hand(state, ask.seat), ask, cards)

    def _respond(self, state: DominionState, ask: Respond) -> object:
        return choices.respond(ask, lambda: self.hand(state, ask.seat))
