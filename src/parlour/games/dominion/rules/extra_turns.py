"""The queue of extra turns, and a turn in which another player decides."""

from parlour.authoring import Asking, Flow
from parlour.games.dominion.model import log
from parlour.games.dominion.model.knowledge import after_showing
from parlour.games.dominion.model.pieces import ordered
from parlour.games.dominion.model.state import DominionState, ExtraTurn
from parlour.games.dominion.model.zones import Zones
from parlour.games.dominion.rules.chooser import Chooser
from parlour.games.dominion.rules.questions import Proxy


def _fails(state: DominionState, turn: ExtraTurn) -> bool:
    """Nobody gets a third turn running, nor a possessed turn straight after an extra one."""
    return turn.seat == state.active and (state.repeated if turn.possessor < 0 else state.extra_turn)


def next_extra_turn(state: DominionState) -> Asking[ExtraTurn | None]:
    """Take from the queue the turn that follows the one just played, and drop those that fail on the way."""
    for step in range(state.players):
        seat = (state.active + step) % state.players
        due = [turn for turn in state.extra_turns if turn.seat == seat]
        failed = [turn for turn in due if _fails(state, turn)]
        state.extra_turns = tuple(turn for turn in state.extra_turns if turn not in failed)
        for source in dict.fromkeys(turn.source for turn in failed if not turn.source.classic):
            state.say(log.NO_EXTRA_TURN, seat, source)
        offers = {f"use {turn.source}": turn for turn in due if turn not in failed}
        if offers:
            option = next(iter(offers))
            if len(offers) > 1:
                option = yield from Chooser(state, seat).choose(
                    "Which extra turn comes first?", tuple(offers)
                )
            taken = offers[option]
            # Another from the same card would fail as soon as this one is over.
            state.extra_turns = tuple(
                turn for turn in state.extra_turns if turn.seat != seat or turn.source is not taken.source
            )
            return taken
    return None


def by_proxy(state: DominionState, turn: Flow) -> Flow:
    """Put to the possessor all that a turn asks of the possessed player."""
    zones, answer = state.zones[state.active], None
    possessor = zones.possessor
    while True:
        try:
            ask = turn.send(answer)
        except StopIteration:
            return
        finally:
            if state.informed >> zones.seat & 1:
                state.inform(possessor)
        answer = yield Proxy(possessor, ask) if ask.seat == zones.seat and zones.possessor >= 0 else ask


def release(zones: Zones, players: int) -> None:
    """End a possession. The possessor remembers the hand, and what its owner knows of the deck."""
    seen_by, zones.possessor = zones.possessor, -1
    zones.hand_facts = after_showing(zones.hand_facts, [seen_by], ordered(zones.hand))
    zones.deck_marks = {
        place: mark | (mark >> zones.seat & 1) << seen_by for place, mark in zones.deck_marks.items()
    }
    others = [viewer for viewer in zones.viewers(players) if viewer != seen_by]
    zones.set_doubts([(viewer, card) for viewer in others for card in zones.doubted(viewer)], players)
