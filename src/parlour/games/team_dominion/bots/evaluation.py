# parlour: compiled
"""What cards are worth to a team, in which one player carries the score and the other feeds them."""

from typing import Final

from parlour.games.dominion.bots.heuristic import standing
from parlour.games.dominion.bots.heuristic.evaluation import Evaluation, Taste
from parlour.games.dominion.model.pieces import ACTION, Card
from parlour.games.dominion.model.state import DominionState, as_known_to
from parlour.games.team_dominion.model.state import TEAMS, mate_of, team_of

HEAD_START: Final = 10
"""The points by which the later of two teammates must lead before the score is left to them."""
FEEDERS_POINTS: Final = 0.7
"""The share of a feeder's points that will reach the carrier, while there is time to pass them on."""
FEEDERS_DECK: Final = 0.6
"""What a coin in the feeder's deck is worth, beside one in the carrier's."""

TASTE: Final = Taste()
TASTE.horizon = 0.6


def _as_known(state: DominionState, team: int, viewer: int) -> DominionState:
    """The state for scoring one team. Teammates mostly know all of each other's cards, which saves work."""
    for seat in TEAMS[team]:
        if seat != viewer and state.zones[seat].doubts and state.zones[seat].doubted(viewer):
            return as_known_to(state, viewer)
    return state


def carries(state: DominionState, seat: int, viewer: int) -> bool:
    """Whether a seat carries its team's score. Both teammates work it out alike, with no need to talk."""
    known, (first, later) = _as_known(state, team_of(seat), viewer), TEAMS[team_of(seat)]
    return seat == (later if known.score(later) - known.score(first) > HEAD_START else first)


class TeamEvaluation(Evaluation):
    """A player's view of cards that go to the `receiver`. Their own deck stands in for the teammate's."""

    def __init__(self, state: DominionState, seat: int, receiver: int, carrying: bool) -> None:
        super().__init__(state, seat, TASTE)
        self.receiver = receiver
        self.carrying = carrying
        self._mate: TeamEvaluation | None = None
        self._known: DominionState | None = None

    def of_mate(self) -> "TeamEvaluation":
        if self._mate is None:
            self._mate = TeamEvaluation(self.state, self.seat, mate_of(self.seat), not self.carrying)
        return self._mate

    def points(self, card: Card) -> int:
        if self.state.layout.talliers:
            if self._known is None:
                self._known = as_known_to(self.state, self.seat)
            tallied = standing.Tallies(self._known, self.receiver).added_by(card)
            return self._known.points(card, self.receiver) + tallied
        if card.score is None:
            return card.points
        if self._known is None:
            self._known = _as_known(self.state, team_of(self.seat), self.seat)
        return self._known.points(card, self.receiver)

    def value(self, card: Card, held: int = 0) -> float:
        return self._in_role(card, held, self.carrying)

    def _in_role(self, card: Card, held: int, carrying: bool) -> float:
        value = Evaluation.value(self, card, held)
        if carrying:
            return value
        points = self.points(card)
        return FEEDERS_DECK * (value - points) + FEEDERS_POINTS * min(self.horizon, 1) * max(points, 0)

    def lead(self, gained: list[Card]) -> float:
        """Each team stands or falls by its best score, and among equals by its fewest turns."""
        known = as_known_to(self.state, self.seat)
        best = [-1000.0, -1000.0]
        for zones in known.zones:
            score = standing.score_with(known, zones.seat, gained if zones.seat == self.receiver else [])
            behind = known.zones[0].turns - zones.turns
            best[team_of(zones.seat)] = max(best[team_of(zones.seat)], score + behind / 2)
        return best[team_of(self.seat)] - best[1 - team_of(self.seat)]

    def gift(self, card: Card, held: int = 0) -> float:
        """What the team wins if the teammate has the card instead. An Action stays in the deck it fits."""
        if card.has(ACTION) and card.outlay > 1 and not card.points:
            return -1.0
        if card.score is None and not self.state.layout.talliers:
            return self._in_role(card, 0, not self.carrying) - self.value(card, held)
        return self.of_mate().value(card) - self.value(card, held)
