# parlour: compiled
"""Which questions go to the network. The heuristic answers the rest."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from parlour.games.dominion.bots.expert.features import BUYING, GAINING, TRASHING, Index, Reading
from parlour.games.dominion.bots.heuristic import Heuristic, spending
from parlour.games.dominion.bots.heuristic.evaluation import Evaluation
from parlour.games.dominion.model.pieces import BIG_HAND, EVENT, USUAL, Card, Move
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.questions import BOOST, END_TURN, GET, BuyPhase, Pick
from parlour.kernel.asks import Ask


def bought_by(move: object) -> Card | None:
    """The card or Event that a move buys, if the network has a say in it. It has none in an Event that may
    be bought before the Treasures are played."""
    card = move.card if isinstance(move, Move) and move.verb == "buy" else None
    return None if card is not None and card.types & EVENT and card.knack.timing == BIG_HAND else card


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Chooser:
    """A game that extends Dominion overrides `consider` for its own questions, and `read` for its teams."""

    def __init__(self, heuristic: Heuristic) -> None:
        self.heuristic: Final = heuristic
        self._index: Index | None = None

    def consider(self, state: DominionState, ask: Ask) -> object:
        """A `Choice`, or else the answer."""
        if isinstance(ask, BuyPhase):
            first = self.heuristic.treasure(ask)
            event = bought_by(first)
            if first is not None and event is None:
                return first
            deck, cards = self.heuristic.outlook(state, ask.seat), spending.affordable(ask)
            return self.purchase(deck, cards + ask.events(), event or spending.to_buy(deck, cards), END_TURN)
        answer = self.heuristic.answer(state, ask)
        return self.pick(state, ask, answer) if isinstance(ask, Pick) else answer

    def doubts(self, state: DominionState, ask: Ask, answer: object) -> list[object]:
        """Other moves that a search should try, where the heuristic has the say."""
        return []

    def compounds(self, state: DominionState, ask: Ask) -> list[list[object]]:
        """The moves of several choices that a search should try."""
        return []

    def index(self, state: DominionState) -> Index:
        index = self._index
        if index is None or index.layout is not state.layout:
            index = self._index = Index(state.layout)
        return index

    def read(self, deck: Evaluation) -> Reading:
        return Reading(self.index(deck.state), deck, -1, False)

    def purchase(
        self, deck: Evaluation, affordable: list[Card], usual: Card | None, refusal: object
    ) -> object:
        if not affordable:
            return refusal
        cards: list[Card | None] = [None]
        answers = [refusal]
        for card in affordable:
            cards.append(card)
            answers.append(card.buying)
        return self.read(deck).choice(BUYING, None, cards, answers, usual)

    def pick(self, state: DominionState, ask: Pick, usual: object) -> object:
        """Gains, trashing one's own cards, and the pile for a token, which is read as a gain."""
        if ask.aim != BOOST and self.heuristic.own_answer(state, ask) is not USUAL:
            return usual
        own = ask.owner is not None and ask.owner.seat == ask.seat
        gaining = ask.aim in (GET, BOOST)
        if not gaining and not (own and ask.kind == "trash"):
            return usual
        cards: list[Card | None] = [None] if ask.optional else []
        cards.extend(ask.cards())
        if len(cards) < 2:
            return usual
        reading = self.read(self.heuristic.outlook(state, ask.seat))
        kind = GAINING if gaining else TRASHING
        answers: list[object] = list(cards)
        usual_card = usual if isinstance(usual, Card) else None
        if ask.aim == BOOST:
            cards, usual_card = [_face(state, pile) for pile in cards], _face(state, usual_card)
        return reading.choice(kind, ask, cards, answers, usual_card)


def _face(state: DominionState, pile: Card | None) -> Card | None:
    """The network knows no pile of different cards, but only its cards."""
    return pile if pile is None or not pile.mixed else state.top_of(pile) or pile.kin[0]
