# parlour: compiled
"""A seat's knowledge as numbers, in the slices that the encoding lays out."""

from __future__ import annotations

from array import array
from typing import Final

from parlour.games.dominion.card import Card
from parlour.games.dominion.knowledge import known_to
from parlour.games.dominion.ownership import UNKNOWN, as_known_to, unplaced
from parlour.games.dominion.questions import Amount, CardAsk, Choose, Fate, Pick, Respond
from parlour.games.dominion.state import BUY_PHASE, SHARED_MAT, DominionState, Zones
from parlour.kernel.asks import Ask
from parlour.kernel.encoding import Numbers

SEAT_COLUMNS: Final = ("owned", "in play", "aside", "known hand", "known top", "revealed")
TURN_COUNTERS: Final = 10
SEAT_COUNTERS: Final = 9


def _fifths(most: int) -> list[float]:
    """What adding 0.2 again and again comes to in an observation's single precision."""
    sums = array("f", [0.0])
    for _ in range(most):
        sums.append(sums[-1] + 0.2)
    return list(sums)


_FIFTHS: Final = _fifths(200)


def _simply_scored(state: DominionState) -> bool:
    """Whether every card owned is worth its printed points, so that no copy of the state need be scored."""
    for zones in state.zones:
        owned = zones.owned()
        if len(owned) >= len(_FIFTHS):
            return False
        for card in owned:
            if card.score is not None:
                return False
    return True


class Observer:
    def __init__(self, players: int, cards: list[Card], at: dict[str, int], kinds: dict[str, int]) -> None:
        self.players = players
        self.cards = cards
        self.at = at
        self.kinds = kinds
        # By a card's number. The last place serves the card that a seat cannot name, whose number is -1.
        self._column = [len(cards)] * (max([card.number for card in cards]) + 2)
        for column, card in enumerate(cards):
            self._column[card.number] = column
        self._none = [0] * len(self._column)
        self._seat_starts = [[at[f"{name} {step}"] for name in SEAT_COLUMNS] for step in range(players)]

    def __reduce__(self) -> tuple[object, ...]:
        return Observer, (self.players, self.cards, self.at, self.kinds)

    def count(self, out: Numbers, start: int, cards: list[Card], each: float) -> None:
        column = self._column
        for card in cards:
            out[start + column[card.number]] += each

    def _tally(self, out: Numbers, start: int, cards: list[Card]) -> None:
        """Count 0.2 a card into an empty slice. A long pile is quicker with one write for each kind."""
        if not 8 < len(cards) < len(_FIFTHS):
            self.count(out, start, cards, 0.2)
            return
        self._write(out, start, cards, self._copies(cards))

    def _copies(self, cards: list[Card]) -> list[int]:
        """How many there are of each card, by its number."""
        copies = self._none.copy()
        for card in cards:
            copies[card.number] += 1
        return copies

    def _write(self, out: Numbers, start: int, cards: list[Card], copies: list[int]) -> None:
        for card in cards:
            if copies[card.number]:
                out[start + self._column[card.number]] = _FIFTHS[copies[card.number]]
                copies[card.number] = 0

    def _owned(self, out: Numbers, start: int, state: DominionState, zones: Zones, viewer: int) -> int:
        """Write what `as_known_to` has the player own, and return the printed points and tokens."""
        owned = zones.owned()
        score = zones.tokens
        copies = self._copies(owned)
        for card in owned:
            score += card.points
        if zones.doubts and viewer != zones.seat and not state.ending:
            hidden = self._copies(unplaced(zones, viewer))
            for who, card in zones.doubts:
                if who == viewer and hidden[card.number]:
                    hidden[card.number] -= 1
                    copies[card.number] -= 1
                    copies[UNKNOWN.number] += 1
                    score -= card.points
            owned.append(UNKNOWN)
        self._write(out, start, owned, copies)
        return score

    def observe(self, state: DominionState, seat: int, ask: Ask | None, out: Numbers) -> None:
        at, own = self.at, state.zones[seat]
        self._table(state, out)
        self.count(out, at["hand"], own.hand, 0.5)
        self._tally(out, at["deck"], own.deck)
        self._tally(out, at["discard"], own.discard + own.buried)
        self.count(out, at["looking"], own.looking, 0.5)
        if own.picked:
            self.count(out, at["picked"], own.picked[len(own.picked) - own.picks :], 0.5)
        known = None if _simply_scored(state) else as_known_to(state, seat)
        for step in range(self.players):
            self._player(state, known, state.zones[(seat + step) % self.players], seat, step, out)
        if ask is not None:
            self._question(ask, seat, out)

    def _table(self, state: DominionState, out: Numbers) -> None:
        at, column = self.at, self._column
        supply, cost = at["supply"], at["cost"]
        for slot, left in enumerate(state.supply):
            top = state.top(slot)
            if top is not None:
                out[supply + column[top.number]] = left / 12 if left < 12 else 1.0
                out[cost + column[top.number]] = state.cost(top) / 8
        for (source, slot), tokens in state.tokens.items():
            holder = source if slot == SHARED_MAT else state.layout.piles[slot].card
            out[at["pile tokens"] + column[holder.number]] += tokens / 2
        self._tally(out, at["trash"], state.trash)
        self.count(out, at["banned"], list(state.banned), 1.0)
        start = at["turn"]
        out[start] = state.actions / 4
        out[start + 1] = state.buys / 4
        out[start + 2] = state.coins / 8
        out[start + 3] = state.phase == BUY_PHASE
        out[start + 4] = state.has_bought
        out[start + 5] = state.extra_turn
        out[start + 6] = len(state.plays) / 10
        out[start + 7] = state.empty_piles() / state.layout.piles_to_end

    def _player(
        self,
        state: DominionState,
        known: DominionState | None,
        zones: Zones,
        seat: int,
        step: int,
        out: Numbers,
    ) -> None:
        owned, in_play, aside, known_hand, known_top, revealed = self._seat_starts[step]
        if known is None:
            score = self._owned(out, owned, state, zones, seat)
        else:
            score = known.score(zones.seat)
            self._tally(out, owned, known.zones[zones.seat].owned())
        self.count(out, in_play, [played.card for played in zones.in_play], 0.5)
        if zones.aside:
            self.count(out, aside, [each.card for each in zones.aside if each.face_up or step == 0], 0.5)
        if zones.hand_facts:
            self.count(out, known_hand, known_to(zones.hand_facts, seat), 0.5)
        if zones.deck_marks:
            for place in sorted(zones.deck_marks):
                if zones.deck_marks[place] >> seat & 1:
                    self.count(out, known_top, [zones.deck[place]], 1 / (len(zones.deck) - place))
        self.count(out, revealed, zones.revealed, 0.5)
        start = self.at["seats"] + step * SEAT_COUNTERS
        out[start] = zones.seat == state.active
        out[start + 1] = score / 30
        out[start + 2] = zones.turns / 20
        out[start + 3] = len(zones.hand) / 5
        out[start + 4] = len(zones.deck) / 20
        out[start + 5] = (len(zones.discard) + len(zones.buried)) / 20
        out[start + 6] = len(zones.aside) / 5
        out[start + 7] = zones.tokens / 10
        out[start + 8] = zones.coin_tokens / 5

    def _question(self, ask: Ask, seat: int, out: Numbers) -> None:
        at = self.at
        out[at["kind"] + self.kinds[ask.kind]] = 1
        if isinstance(ask, CardAsk) and ask.source is not None:
            self.count(out, at["source"], [ask.source], 1.0)
        about: list[Card] = []
        if isinstance(ask, Pick):
            out[at["turn"] + TURN_COUNTERS - 2] = min(ask.count, 8) / 4
            out[at["turn"] + TURN_COUNTERS - 1] = ask.owner is not None and ask.owner.seat != seat
        elif isinstance(ask, Choose):
            about = [ask.about] if ask.about else []
            out[at["turn"] + TURN_COUNTERS - 1] = ask.whose != seat
        elif isinstance(ask, Fate):
            about = [ask.card()]
        elif isinstance(ask, Amount):
            about = [ask.about_card()]
        elif isinstance(ask, Respond):
            about = ask.happening.cards
        self.count(out, at["about"], about, 1.0)
