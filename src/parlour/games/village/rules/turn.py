# parlour: compiled
"""A round: deal, work, keep."""

from collections.abc import Callable
from typing import Any, Final

from parlour.games.village.model import log
from parlour.games.village.model.options import Move
from parlour.games.village.model.state import LAST_ROUND, VillageState
from parlour.games.village.rules import trading
from parlour.games.village.rules.questions import asked_again, questions
from parlour.kernel.asks import Ask, Flow, Resumable

STRETCH: Final = 24
"""Choices between keyframes: one after each would swell a record, and one a round would slow a take-back."""
_PRIVATE: Final = frozenset(["offer", "counter", "give", "want", "ungive", "unwant", "cancel"])
"""The moves that touch nothing but the mover's draft."""


class _Everybody(Resumable):
    def __init__(self, asks: list[Ask], left: int) -> None:
        super().__init__(asks)
        self.left = left

    def rest(self, state: Any) -> Flow:
        return stretch(state, self.left)


def stretch(state: VillageState, left: int = STRETCH) -> Flow:
    asks: list[Ask] = []
    while left:
        if not asks:
            _move_on(state)
            if state.ending:
                return
            if state.phase == "deal":
                deal(state)
                return
            asks = questions(state)
        answer: tuple[int, Move] = yield _Everybody(asks, left)
        seat, move = answer
        left -= 1
        _EFFECTS[move.verb](state, seat, move)
        if move.verb in _PRIVATE:
            trading.review_draft(state, state.seats[seat])
            asks = asked_again(state, asks, seat)
        else:
            watch_target(state)
            trading.review(state)
            asks = []


def _move_on(state: VillageState) -> None:
    if state.phase == "work" and all(player.done for player in state.seats):
        end_work(state)
    if state.phase == "keep" and all(player.done for player in state.seats):
        end_round(state)


def deal(state: VillageState) -> None:
    state.say(log.ROUND, a=state.round)
    drawn: dict[int, list[str]] = {seat: [] for seat in state.clockwise()}
    for seat in state.clockwise() * state.draw:
        if not state.pile:
            _shuffle_discards(state)
        if not state.pile:
            state.say(log.RAN_OUT)
            break
        drawn[seat].append(state.pile.pop())
    for seat, names in drawn.items():
        player = state.seats[seat]
        player.hand = state.kit.sorted(player.hand + names)
        player.begin_round()
        state.say(log.DREW, seat, tuple(state.kit.sorted(names)))
    state.phase = "work"
    state.commit()


def _shuffle_discards(state: VillageState) -> None:
    state.pile = state.kit.sorted(state.discards())
    state.unseen = ()
    for player in state.seats:
        player.discarded = ()
    if state.pile:
        state.rng.shuffle(state.pile)
        state.say(log.SHUFFLED)


def build(state: VillageState, seat: int, move: Move) -> None:
    player, requires = state.seats[seat], state.kit.cards[move.card].requires
    player.let_go(move.card)
    state.add_to_village(player, move.card)
    state.say(log.BUILT_ON if requires else log.BUILT, seat, move.card, requires)


def send_thieves(state: VillageState, seat: int, move: Move) -> None:
    state.seats[seat].let_go(move.card)
    state.seats[seat].thieves_sent += (move.card,)
    state.add_to_village(state.seats[move.other], move.card)
    state.say(log.ROBBED, seat, move.card, move.other)


def watch_target(state: VillageState) -> None:
    """Reaching the target makes this round the last, even if that village falls below it again."""
    for seat, player in enumerate(state.seats):
        if player.score >= state.target and not state.last_round:
            state.last_round = True
            state.say(log.REACHED, seat, player.score)


def finish(state: VillageState, seat: int, move: Move) -> None:
    state.seats[seat].done = True
    state.say(log.FINISHED, seat)


def resume(state: VillageState, seat: int, move: Move) -> None:
    state.seats[seat].done = False
    state.seats[seat].resumes += 1
    state.say(log.RESUMED, seat)


def end_work(state: VillageState) -> None:
    state.say(log.ALL_DONE)
    state.commit()
    for player in state.seats:
        player.draft = None
    if state.last_round:
        state.end(f"A village reached {state.target} points.")
    elif exhausted(state):
        state.end("No village could build any card that was left.")
    elif state.round >= LAST_ROUND:
        state.end(f"Round {LAST_ROUND} was the last.")
    else:
        state.phase = "keep"
        for player in state.seats:
            player.done = not (player.hand and state.keep)


def exhausted(state: VillageState) -> bool:
    """Whether no village could build any card still outside the villages, trades aside."""
    for card in state.kit.cards.values():
        if not card.attack and any(player.can_build(card.requires) for player in state.seats):
            built = sum([player.built.get(card.name, 0) for player in state.seats])
            if built < card.copies:
                return False
    return True


def keep(state: VillageState, seat: int, move: Move) -> None:
    """The hand stays whole until everybody has chosen, so that its size gives nothing away."""
    player = state.seats[seat]
    player.kept = tuple(state.kit.sorted([*player.kept, move.card]))
    player.done = len(player.kept) == min(state.keep, len(player.hand))


def keep_no_more(state: VillageState, seat: int, move: Move) -> None:
    state.seats[seat].done = True


def end_round(state: VillageState) -> None:
    for seat in state.clockwise():
        player = state.seats[seat]
        unkept = player.hand.copy()
        for name in player.kept:
            unkept.remove(name)
        rest = tuple(unkept)
        if player.hand:
            state.say(log.KEPT, seat, player.kept, rest)
        if rest:
            player.known = []
        player.hand = list(player.kept)
        player.discarded = tuple(state.kit.sorted(player.discarded + rest))
    state.round += 1
    state.phase = "deal"


_EFFECTS: Final[dict[str, Callable[[VillageState, int, Move], None]]] = {
    "build": build,
    "rob": send_thieves,
    "done": finish,
    "resume": resume,
    "offer": trading.start_offer,
    "counter": trading.start_counter,
    "give": trading.edit,
    "want": trading.edit,
    "ungive": trading.edit,
    "unwant": trading.edit,
    "send": trading.send,
    "insist": trading.send,
    "cancel": trading.cancel,
    "withdraw": trading.withdraw,
    "accept": trading.accept,
    "decline": trading.decline,
    "keep": keep,
    "discard": keep_no_more,
}
