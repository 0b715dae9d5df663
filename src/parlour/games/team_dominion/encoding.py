"""Team Dominion for the learning environments. A card in transit is among its passer's set-aside cards."""

import re
from typing import ClassVar, cast

from parlour.authoring import Ask, Numbers
from parlour.games.dominion.encoding import DominionEncoding, SecondEncoding
from parlour.games.dominion.model.pieces import REACTION
from parlour.games.dominion.model.state import DominionState
from parlour.games.team_dominion.model.state import TeamState
from parlour.games.team_dominion.observer import TeamObserver
from parlour.games.team_dominion.rules import costs, questions
from parlour.games.team_dominion.rules.durations import is_redirectable
from parlour.games.team_dominion.rules.questions import TeamMove

_PLAYS = re.compile(r"(.*) x([0-9]+)")


class TeamEncoding(DominionEncoding):
    most_plays: ClassVar[int] = 3
    """How often one copy of a card can be played: by a King's Court."""

    def make_observers(self, players: int) -> None:
        super().make_observers(players)
        self.team = TeamObserver(self.observer, [card for card in self.cards if is_redirectable(card)])

    def decision_kinds(self) -> list[str]:
        return [*super().decision_kinds(), "attack", "block", "cost", "gift", "redirect"]

    def vocabulary(self) -> list[str]:
        verbs = (questions.BUY_FOR_MATE, questions.GAIN_FOR_MATE, questions.GIVE)
        moves = [
            questions.CLEAN_SLATE,
            questions.END_AND_PASS,
            questions.ATTACK_OPPONENTS,
            questions.ATTACK_EVERYBODY,
            *questions.STEALS,
            *costs.PAYMENTS.values(),
            *(TeamMove(verb, card) for verb in verbs for card in self.cards),
            *(TeamMove(questions.BLOCK, card) for card in self.cards if card.has(REACTION)),
            *(
                TeamMove(verb, card, plays)
                for verb in (questions.REDIRECT, questions.CLAIM)
                for card in self.team.durations
                for plays in range(1, self.most_plays + 1)
            ),
        ]
        return [*super().vocabulary(), *(move.option for move in moves)]

    def observe(self, state: DominionState, seat: int, ask: Ask | None, out: Numbers) -> None:
        self.team.observe(state, seat, ask, out)


class SecondTeamEncoding(SecondEncoding, TeamEncoding):
    most_plays = 6
    """Royal Carriages set no limit, so the last word stands for more plays too."""

    def make_observers(self, players: int) -> None:
        super().make_observers(players)
        self.team = TeamObserver(self.observer, [card for card in self.cards if is_redirectable(card)])
        self.kept = self.observer.slices.add("kept costs", 2, 2)

    def word(self, option: str, seat: int) -> str:
        if plays := _PLAYS.fullmatch(option):
            return f"{plays[1]} x{min(int(plays[2]), self.most_plays)}"
        return super().word(option, seat)

    def observe(self, state: DominionState, seat: int, ask: Ask | None, out: Numbers) -> None:
        """Of the kept prices: the most Potions and the most Debt, each with the coins beside it."""
        super().observe(state, seat, ask, out)
        kept = cast(TeamState, state).kept
        potions = max([(price.potions, price.coins) for price in kept if price.potions], default=(0, 0))
        debt = max([(price.debt, price.coins) for price in kept if price.debt], default=(0, 0))
        self.kept.fill(out, [potions[0], potions[1] / 8, debt[0] / 8, debt[1] / 8])


ENCODING = TeamEncoding
LATER = [SecondTeamEncoding]
