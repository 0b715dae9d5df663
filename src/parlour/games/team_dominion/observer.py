# parlour: compiled
"""What a team game adds to Dominion's observation."""

from typing import Final, cast

from parlour.games.dominion.model.pieces import TURN_START, Card
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.observer import Observer
from parlour.games.dominion.rules.questions import unproxied
from parlour.games.team_dominion.model.state import TRANSIT, TeamState, team_of
from parlour.games.team_dominion.rules import costs
from parlour.games.team_dominion.rules.durations import is_redirected
from parlour.games.team_dominion.rules.questions import TeamAsk
from parlour.kernel.asks import Ask
from parlour.kernel.encoding import Numbers

DEBTS: Final = (costs.NEXT_ACTION, costs.NEXT_BUY, costs.NEXT_CARD)


class TeamObserver:
    """Its slices follow those of the `plain` observer. `durations` are the cards that can be redirected."""

    def __init__(self, plain: Observer, durations: list[Card]) -> None:
        self.plain, self.durations = plain, durations
        slices, players = plain.slices, plain.players
        self.kept_price, self.clean_slate = slices.add("kept price", 2), slices.add("clean slate", 2)
        self.in_transit, self.owed = (
            slices.add("in transit", players),
            slices.add("owed", players, len(DEBTS)),
        )
        self.redirected = slices.add("redirected", players, len(durations))

    def observe(self, state: DominionState, seat: int, ask: Ask | None, out: Numbers) -> None:
        team, plain, players = cast(TeamState, state), self.plain, state.players
        if ask is not None:
            ask = unproxied(ask)
        if isinstance(ask, TeamAsk):
            if ask.about is not None:
                plain.count(out, plain.about, [ask.about], 1.0)
            ask = ask.plain or ask
        plain.observe(state, seat, ask, out)
        kept = team.kept_price
        if kept is not None:
            self.kept_price.put(out, 1.0, 0)
            self.kept_price.put(out, kept / 8, 1)
        if team.rules.clean_slate:
            for step in range(2):
                self.clean_slate.put(out, 0.0 if team_of(seat + step) in team.slates_used else 1.0, step)
        for zones in state.zones:
            for aside in zones.aside:
                if aside.where == TRANSIT:
                    self.in_transit.add(out, 1.0, (zones.seat - seat) % players)
        for payer, cost in team.owed:
            self.owed.put(out, 1.0, (payer - seat) % players, DEBTS.index(cost))
        for effect in state.effects:
            if is_redirected(effect) and effect.trigger.moment == TURN_START:
                column = self.durations.index(effect.trigger.card)
                self.redirected.add(out, 1.0, (effect.seat - seat) % players, column)
