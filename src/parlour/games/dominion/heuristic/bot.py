"""The bot itself, which hands each kind of question to the judgement that fits it."""

from typing import Any

from parlour.games.dominion.card import ACTION, TREASURE, Card, ordered
from parlour.games.dominion.heuristic import choices, order, picks, spending, standing
from parlour.games.dominion.heuristic.hand import Hand
from parlour.games.dominion.heuristic.outlook import Outlook
from parlour.games.dominion.mover import Mover
from parlour.games.dominion.questions import (
    END_ACTIONS,
    END_TURN,
    GET,
    PLAY,
    PLAY_TREASURES,
    ActionPhase,
    BuyPhase,
    Choose,
    Pick,
    Respond,
    is_plain_treasure,
)
from parlour.games.dominion.state import DominionState
from parlour.kernel.asks import Ask
from parlour.kernel.direct import DirectBot


class Heuristic(DirectBot):
    """Plays by what cards and questions declare. It uses no chance, so the seed changes nothing.

    A game that extends Dominion overrides `answer` for its own questions, `lead` for its way of winning,
    and `outlook` for its idea of what a card is worth.
    """

    def __init__(self, seed: int = 0) -> None:
        pass

    def answer(self, state: Any, ask: Ask) -> object:
        if isinstance(ask, BuyPhase):
            return self._spend(ask)
        if isinstance(ask, ActionPhase):
            cards = [card for card in ask.you.zones.hand if card.types & ACTION]
            card = self.to_play(ask.you, ordered(cards, True), False) if cards else None
            return END_ACTIONS if card is None else card.playing
        if isinstance(ask, Pick):
            return self._pick(state, ask)
        if isinstance(ask, Choose):
            return choices.choose(Hand(self.outlook(state, ask.seat)), ask)
        assert isinstance(ask, Respond)
        return choices.respond(ask)

    def outlook(self, state: DominionState, seat: int) -> Outlook:
        return Outlook(state, seat)

    def lead(self, state: DominionState, seat: int, gained: list[Card]) -> float:
        """Above 0 if the seat would win a game that ended once it had gained these cards; 0 for a tie."""
        return standing.lead(state, seat, gained)

    def to_play(self, you: Mover, cards: list[Card], must: bool) -> Card | None:
        """The Action or Treasure to play next, of these distinct cards."""
        if len(cards) == 1 and cards[0].effect is None:
            return cards[0]
        return order.to_play(Hand(self.outlook(you.state, you.seat)), cards, must)

    def _spend(self, ask: BuyPhase) -> object:
        you, state = ask.you, ask.you.state
        treasures = [] if state.has_bought else [card for card in you.zones.hand if card.types & TREASURE]
        if treasures:
            if all(map(is_plain_treasure, treasures)):
                return PLAY_TREASURES
            treasure = self.to_play(you, ordered(treasures, True), False)
            if treasure is not None:
                return PLAY_TREASURES if is_plain_treasure(treasure) else treasure.playing
        card = spending.to_buy(
            self.outlook(state, you.seat),
            [card for card in state.on_offer() if ask.can_buy(card)],
            lambda gained: self.lead(state, you.seat, gained),
        )
        return END_TURN if card is None else card.buying

    def _pick(self, state: DominionState, ask: Pick) -> Card | None:
        cards = ask.cards()
        if len(cards) <= (0 if ask.optional else 1):
            return cards[0] if cards else None
        deck = self.outlook(state, ask.seat)
        if ask.aim == GET:

            def lead(gained: list[Card]) -> float:
                return self.lead(state, ask.seat, gained)

            return picks.best_of(cards, lambda card: spending.merit(deck, card, lead), ask.optional)
        hand = Hand(deck)
        if ask.aim == PLAY:
            best = order.to_replay(hand, cards, hand.actions)
            return best if best is not None or ask.optional else order.to_play(hand, cards, True)
        return picks.pick(hand, ask, cards)
