# parlour: compiled
"""What a team game adds to Dominion's observation."""

from typing import Final, cast

from parlour.games.dominion.card import TURN_START
from parlour.games.dominion.observer import Observer
from parlour.games.dominion.state import DominionState
from parlour.games.team_dominion import costs
from parlour.games.team_dominion.asks import TeamAsk
from parlour.games.team_dominion.durations import REDIRECTABLE, is_redirected
from parlour.games.team_dominion.state import TRANSIT, TeamState, team_of
from parlour.kernel.asks import Ask
from parlour.kernel.encoding import Numbers

DEBTS: Final = (costs.NEXT_ACTION, costs.NEXT_BUY, costs.NEXT_CARD)


def observe(plain: Observer, state: DominionState, seat: int, ask: Ask | None, out: Numbers) -> None:
    team, at = cast(TeamState, state), plain.at
    if isinstance(ask, TeamAsk):
        plain.count(out, at["about"], [ask.about] if ask.about else [], 1.0)
        ask = ask.plain or ask
    plain.observe(state, seat, ask, out)
    if team.kept_price is not None:
        out[at["kept price"]], out[at["kept price"] + 1] = 1, team.kept_price / 8
    for step in range(2):
        out[at["clean slate"] + step] = (
            team.rules.clean_slate and team_of(seat + step) not in team.slates_used
        )
    steps = [(other - seat) % plain.players for other in range(plain.players)]
    for zones in state.zones:
        for aside in zones.aside:
            if aside.where == TRANSIT:
                out[at["in transit"] + steps[zones.seat]] += 1
    for payer, cost in team.owed:
        out[at["owed"] + steps[payer] * len(DEBTS) + DEBTS.index(cost)] = 1
    for effect in state.effects:
        if is_redirected(effect) and effect.trigger.moment == TURN_START:
            column = REDIRECTABLE.index(effect.trigger.card)
            out[at["redirected"] + steps[effect.seat] * len(REDIRECTABLE) + column] += 1
