# parlour: compiled
"""Which of a team player's questions go to the expert's network."""

from __future__ import annotations

from typing import cast

from parlour.games.dominion.bots.expert.chooser import Chooser, bought_by
from parlour.games.dominion.bots.expert.features import Reading
from parlour.games.dominion.bots.heuristic import spending, standing
from parlour.games.dominion.bots.heuristic.evaluation import Evaluation
from parlour.games.dominion.model.pieces import TREASURE, Card, Move, ordered
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.questions import END_TURN, PLAY_TREASURES, BuyPhase, Pick
from parlour.games.team_dominion.bots.evaluation import TeamEvaluation
from parlour.games.team_dominion.bots.heuristic import ending
from parlour.games.team_dominion.model.state import mate_of
from parlour.games.team_dominion.rules.questions import END_AND_PASS, PASS, TeamAsk, TeamMove
from parlour.kernel.asks import Ask


class TeamChooser(Chooser):
    """The network chooses what the seat keeps. Gifts and passes are left to the heuristic."""

    def consider(self, state: DominionState, ask: Ask) -> object:
        usual = self.heuristic.answer(state, ask)
        plain = ask.plain if isinstance(ask, TeamAsk) else ask
        if isinstance(plain, Pick) and not isinstance(usual, TeamMove):
            return self.pick(state, plain, usual)
        if not isinstance(plain, BuyPhase) or not isinstance(ask, TeamAsk):
            return usual
        bought = bought_by(usual)
        if bought is None and usual is not END_TURN and usual is not END_AND_PASS:
            return usual
        deck = self.heuristic.outlook(state, ask.seat)
        refusal = usual if bought is None else ending(deck, ask)
        return self.purchase(deck, spending.affordable(plain) + plain.events(), bought, refusal)

    def doubts(self, state: DominionState, ask: Ask, answer: object) -> list[object]:
        """Whether to pass, what to pass, and whether to play a Treasure that would be held back."""
        if not isinstance(ask, TeamAsk):
            return []
        if ask.kind == PASS or ask.kind == "gift":
            return list(ask.team_moves())
        if not isinstance(ask.plain, BuyPhase):
            return []
        others: list[object] = []
        if END_AND_PASS in ask.team_moves() and (answer is END_TURN or answer is END_AND_PASS):
            others += [END_TURN, END_AND_PASS]
        if not state.has_bought and not (isinstance(answer, Move) and answer.verb == "play"):
            others += [card.playing for card in ordered(_treasures(state, ask.seat), True)]
        return others

    def compounds(self, state: DominionState, ask: Ask) -> list[list[object]]:
        """Where all the Treasures would be played: hold back the best, buy with the rest, and pass it."""
        if not isinstance(ask, TeamAsk) or self.heuristic.answer(state, ask) is not PLAY_TREASURES:
            return []
        treasures = _treasures(state, ask.seat)
        if not (state.layout.classic and standing.all_plain(treasures)):
            return []
        held = standing.dearest(treasures)
        treasures.remove(held)
        coins = state.coins + sum([card.coins for card in treasures])
        affordable = [card for card in state.on_offer() if state.cost(card) <= coins]
        bought = spending.to_buy(self.heuristic.outlook(state, ask.seat), affordable)
        line: list[object] = [card.playing for card in treasures]
        if bought is not None:
            line.append(bought.buying)
        return [[*line, END_AND_PASS, TeamMove(PASS, held)]]

    def read(self, deck: Evaluation) -> Reading:
        return Reading(self.index(deck.state), deck, mate_of(deck.seat), cast(TeamEvaluation, deck).carrying)


def _treasures(state: DominionState, seat: int) -> list[Card]:
    return [card for card in state.zones[seat].hand if card.has(TREASURE)]
