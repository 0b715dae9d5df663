# parlour: compiled
"""Where the variant steps into Dominion's turn, and into a card as it resolves."""

from parlour.games.dominion.model.pieces import ATTACK, EVENT, Card, Move, ordered
from parlour.games.dominion.model.state import CLEAN_UP, HAND_SIZE
from parlour.games.dominion.rules.buying import buy
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.playing import react
from parlour.games.dominion.rules.questions import END_TURN, BuyPhase, Phase, Pick
from parlour.games.dominion.rules.turn import discard_play
from parlour.games.dominion.rules.zones import ASIDE, DISCARD, HAND
from parlour.games.team_dominion.model import log
from parlour.games.team_dominion.model.state import mate_of, team_of
from parlour.games.team_dominion.rules import costs, durations, passing, questions
from parlour.games.team_dominion.rules.players import state_of
from parlour.games.team_dominion.rules.questions import GAIN_FOR_MATE, GIVE, KEEP, TeamAsk, TeamMove, extended
from parlour.kernel.asks import Asking, Flow


class TeamHooks:
    """The variant's `Hooks`."""

    def turn_begins(self, you: Player) -> None:
        costs.apply_at_turn_start(you)
        durations.take_back_lent(you)
        passing.deliver(you)

    def extra_moves(self, you: Player, phase: Phase) -> list[TeamMove]:
        state = state_of(you)
        moves: list[TeamMove] = []
        if isinstance(phase, BuyPhase) and state.kept and state.buys > 0:
            for card in state.on_offer():
                if phase.can_buy(card) and state.may_give_bought(card):
                    moves.append(TeamMove(questions.BUY_FOR_MATE, card))
        if state.effects:
            moves += durations.claims(you)
        if isinstance(phase, BuyPhase):
            if passing.can_pass(you):
                moves.append(questions.END_AND_PASS)
        elif _may_wipe_the_slate(you):
            moves.append(questions.CLEAN_SLATE)
        return moves

    def next_move(self, you: Player, phase: Phase) -> Asking[Move | None]:
        state = state_of(you)
        move = yield extended(phase, lambda: self.extra_moves(you, phase))
        if isinstance(move, Move):
            if move.card is not None and move.verb == "buy":
                state.own_buys = 0
                if not move.card.has(EVENT):
                    state.keep_bought(move.card)
            elif move.card is not None and not isinstance(phase, BuyPhase):
                state.own_actions = 0
            return move
        if move.verb == questions.CLAIM:
            yield from durations.claim(you, move)
            return None
        if move.verb == questions.BUY_FOR_MATE:
            yield from buy(you, move.card, you.giving_to(mate_of(you.seat))) or ()
            return None
        state.passes = move == questions.END_AND_PASS
        if not state.passes:
            yield from _clean_slate(you)
        return END_TURN

    def clean_up_begins(self, you: Player) -> Flow:
        durations.lapse(you)
        yield from durations.declare(you)
        if state_of(you).passes and passing.can_pass(you):
            yield from passing.pass_a_card(you)

    def clean_up_ends(self, you: Player) -> None:
        costs.apply_to_new_hand(you)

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

    def customer(self, you: Player, card: Card) -> Asking[int]:
        state, seat = state_of(you), you.seat
        if state.may_give_bought(card):
            seat = yield from self.gainer(you, card, DISCARD)
        if seat == you.seat:
            state.keep_bought(card)
        return seat

    def pick_gain(self, you: Player, ask: Pick, to: str) -> Asking[tuple[Card | None, int]]:
        if not _may_give(you, to):
            return (yield ask), you.seat
        answer = yield extended(ask, lambda: [TeamMove(GAIN_FOR_MATE, card) for card in ask.cards()])
        return (answer.card, mate_of(you.seat)) if isinstance(answer, TeamMove) else (answer, you.seat)


def _may_give(you: Player, to: str) -> bool:
    """A gain from the trash never comes here. One that a claimed Duration brings may not go back."""
    state = state_of(you)
    claimed = state.commanded or (you.effect is not None and you.effect.seat != you.seat)
    in_time = you.seat == state.active or state.rules.gifts_at_any_time
    return (
        in_time
        and to != ASIDE
        and not you.attacked
        and not claimed
        and state.zones[state.active].possessor < 0
    )


def _may_wipe_the_slate(you: Player) -> bool:
    state = state_of(you)
    unused = state.rules.clean_slate and team_of(you.seat) not in state.slates_used
    # A gain can lead from the Buy phase back to the Action phase, with no card played.
    begun = bool(state.plays or state.gained_buying) or state.has_claimed
    return unused and len(you.zones.hand) >= HAND_SIZE and not begun


def _clean_slate(you: Player) -> Flow:
    state = state_of(you)
    state.slates_used += (team_of(you.seat),)
    state.say(log.CLEAN_SLATE, you.seat)
    yield from you.trash(ordered(you.zones.hand), HAND)
    for opponent in (you.left_neighbour(), you.right_neighbour()):
        yield from opponent.draw(1)
    durations.lapse(you)
    state.phase = CLEAN_UP
    discard_play(state, with_hand=state.rules.hand_after_clean_slate)
    if state.rules.hand_after_clean_slate:
        yield from you.draw(HAND_SIZE)
