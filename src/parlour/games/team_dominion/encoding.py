"""Team Dominion for the learning environments. A card in transit is among its passer's set-aside cards."""

from typing import cast

from parlour.authoring import Ask, Numbers
from parlour.games.dominion.card import REACTION, TURN_START
from parlour.games.dominion.encoding import DominionEncoding
from parlour.games.dominion.state import DominionState
from parlour.games.team_dominion import asks, costs
from parlour.games.team_dominion.asks import TeamAsk, TeamMove
from parlour.games.team_dominion.durations import REDIRECTABLE, is_redirected
from parlour.games.team_dominion.state import TRANSIT, TeamState, team_of

MOST_PLAYS = 3
"""How often one copy of a card can be played: by a King's Court."""
DEBTS = (costs.NEXT_ACTION, costs.NEXT_BUY, costs.NEXT_CARD)


class TeamEncoding(DominionEncoding):
    def decision_kinds(self) -> list[str]:
        return [*super().decision_kinds(), "attack", "block", "cost", "gift", "redirect"]

    def vocabulary(self) -> list[str]:
        verbs = (asks.BUY_FOR_MATE, asks.GAIN_FOR_MATE, asks.GIVE)
        moves = [
            asks.CLEAN_SLATE,
            asks.END_AND_PASS,
            asks.ATTACK_OPPONENTS,
            asks.ATTACK_EVERYBODY,
            *asks.STEALS,
            *costs.PAYMENTS.values(),
            *(TeamMove(verb, card) for verb in verbs for card in self.cards),
            *(TeamMove(asks.BLOCK, card) for card in self.cards if card.has(REACTION)),
            *(
                TeamMove(verb, card, plays)
                for verb in (asks.REDIRECT, asks.CLAIM)
                for card in REDIRECTABLE
                for plays in range(1, MOST_PLAYS + 1)
            ),
        ]
        return [*super().vocabulary(), *(move.option for move in moves)]

    def lengths(self) -> dict[str, int]:
        return {
            **super().lengths(),
            "kept price": 2,
            "clean slate": 2,
            "in transit": self.players,
            "owed": len(DEBTS) * self.players,
            "redirected": len(REDIRECTABLE) * self.players,
        }

    def observe(self, state: DominionState, seat: int, ask: Ask | None, out: Numbers) -> None:
        team, at = cast(TeamState, state), self.at
        if isinstance(ask, TeamAsk):
            self.count(out, at["about"], [ask.about] if ask.about else [], 1)
            ask = ask.plain or ask
        super().observe(state, seat, ask, out)
        if team.kept_price is not None:
            out[at["kept price"]], out[at["kept price"] + 1] = 1, team.kept_price / 8
        for step in range(2):
            out[at["clean slate"] + step] = (
                team.rules.clean_slate and team_of(seat + step) not in team.slates_used
            )
        steps = [(other - seat) % self.players for other in range(self.players)]
        for zones in state.zones:
            out[at["in transit"] + steps[zones.seat]] = sum(aside.where == TRANSIT for aside in zones.aside)
        for payer, cost in team.owed:
            out[at["owed"] + steps[payer] * len(DEBTS) + DEBTS.index(cost)] = 1
        for effect in state.effects:
            if is_redirected(effect) and effect.trigger.moment == TURN_START:
                column = REDIRECTABLE.index(effect.trigger.card)
                out[at["redirected"] + steps[effect.seat] * len(REDIRECTABLE) + column] += 1


ENCODING = TeamEncoding
