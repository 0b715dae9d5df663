"""Where the variant steps in while a card resolves: gifts, and the opening of Attacks and Durations."""

from parlour.authoring import Asking
from parlour.games.dominion.card import ATTACK, Card
from parlour.games.dominion.mover import ASIDE
from parlour.games.dominion.player import Player
from parlour.games.dominion.playing import react
from parlour.games.dominion.questions import Pick
from parlour.games.dominion.seams import Seams
from parlour.games.team_dominion import durations, passing
from parlour.games.team_dominion.asks import GAIN_FOR_MATE, GIVE, KEEP, TeamAsk, TeamMove, extended
from parlour.games.team_dominion.state import mate_of, state_of


def _may_give(you: Player, to: str) -> bool:
    """A gain from the trash never comes here. One that a claimed Duration brings may not go back."""
    state = state_of(you)
    claimed = you.effect is not None and you.effect.seat != you.seat
    in_time = you.seat == state.active or state.rules.gifts_at_any_time
    return in_time and to != ASIDE and not you.attacked and not claimed


class TeamSeams(Seams):
    def opening(self, you: Player, card: Card) -> Asking[bool]:
        forfeited = yield from durations.forfeits(you, card)
        if card.has(ATTACK) and not forfeited:
            return (yield from passing.attack(you, card))
        if card.has(ATTACK):
            yield from react(you, card)
        return not forfeited

    def gainer(self, you: Player, card: Card, to: str) -> Asking[int]:
        if not _may_give(you, to):
            return you.seat
        card = you.state.layout.own(card)
        text = f"{you.card}: keep this {card}, or give it to your teammate?"
        move = yield TeamAsk(
            you.seat, "gift", text, lambda: [TeamMove(KEEP, card), TeamMove(GIVE, card)], card
        )
        return mate_of(you.seat) if move.verb == GIVE else you.seat

    def pick_gain(self, you: Player, ask: Pick, to: str) -> Asking[tuple[Card | None, int]]:
        if not _may_give(you, to):
            return (yield ask), you.seat
        answer = yield extended(ask, lambda: [TeamMove(GAIN_FOR_MATE, card) for card in ask.cards()])
        return (answer.card, mate_of(you.seat)) if isinstance(answer, TeamMove) else (answer, you.seat)
