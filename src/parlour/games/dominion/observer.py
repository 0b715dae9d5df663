# parlour: compiled
"""A seat's knowledge as numbers, and the slices in which they lie."""

from typing import Final

from parlour.games.dominion.model.knowledge import known_to
from parlour.games.dominion.model.pieces import Card
from parlour.games.dominion.model.state import BUY_PHASE, SHARED_MAT, DominionState, as_known_to
from parlour.games.dominion.model.zones import Zones
from parlour.games.dominion.rules.questions import CardAsk, Choose, Pick, cards_about, unproxied
from parlour.games.dominion.tally import Tally
from parlour.kernel.asks import Ask
from parlour.kernel.slices import Numbers, Slice, Slices

SEAT_COLUMNS: Final = ("owned", "in play", "aside", "known hand", "known top", "revealed")


class Observer:
    """Most slices have a column for each of `cards`, and a last one for cards that the seat cannot name."""

    def __init__(self, players: int, cards: list[Card], kinds: list[str]) -> None:
        self.players = players
        self.kinds = {kind: place for place, kind in enumerate(kinds)}
        # By a card's number. The last place serves `UNKNOWN`, whose number is -1.
        self._column = [len(cards)] * (max([card.number for card in cards]) + 2)
        for column, card in enumerate(cards):
            self._column[card.number] = column
        self._tallies: list[Tally] = []
        """Those that no thread is using."""
        self.slices = slices = Slices()
        self.turn, self.kind = slices.add("turn", 10), slices.add("kind", len(kinds))
        self.seats, width = slices.add("seats", players, 9), len(cards) + 1
        self.supply, self.cost = slices.add("supply", width), slices.add("cost", width)
        self.tokens, self.trash = slices.add("pile tokens", width), slices.add("trash", width)
        self.banned, self.source = slices.add("banned", width), slices.add("source", width)
        self.about, self.hand = slices.add("about", width), slices.add("hand", width)
        self.deck, self.discard = slices.add("deck", width), slices.add("discard", width)
        self.picked, self.looking = slices.add("picked", width), slices.add("looking", width)
        self.by_seat = [
            [slices.add(f"{name} {step}", width) for name in SEAT_COLUMNS] for step in range(players)
        ]

    def count(self, out: Numbers, part: Slice, cards: list[Card], each: float) -> None:
        for card in cards:
            part.add(out, each, self._column[card.number])

    def observe(self, state: DominionState, seat: int, ask: Ask | None, out: Numbers) -> None:
        tally = self._tallies.pop() if self._tallies else Tally(self._column)
        self._table(state, out)
        tally.add(state.trash)
        tally.write_fifths(out, self.trash)
        self._own(state.zones[seat], tally, out)
        known: DominionState | None = None
        for step in range(self.players):
            zones = state.zones[(seat + step) % self.players]
            tally.add_owned(zones, seat, bool(state.ending))
            # Printed points need no copy of the state as the seat knows it.
            if known is None and (state.layout.talliers or not tally.is_simply_scored()):
                known = as_known_to(state, seat)
            score = tally.score(state if known is None else known, zones)
            tally.write_fifths(out, self.by_seat[step][0])
            self._shown(zones, zones.eyes(seat), step, out)
            self._counters(state, zones, score, step, out)
        if ask is not None:
            ask = unproxied(ask)
            self._question(ask, ask.seat, out)
        self._tallies.append(tally)

    def _table(self, state: DominionState, out: Numbers) -> None:
        column = self._column
        for slot, left in enumerate(state.supply):
            top = state.top(slot)
            if top is not None:
                place = column[top.number]
                self.supply.put(out, left / 12 if left < 12 else 1.0, place)
                self.cost.put(out, state.cost(top) / 8, place)
        if state.tokens:
            for (source, slot), tokens in state.tokens.items():
                holder = source if slot == SHARED_MAT else state.layout.piles[slot].card
                self.tokens.add(out, tokens / 2, column[holder.number])
        if state.banned:
            self.count(out, self.banned, list(state.banned), 1.0)
        turn = self.turn
        turn.put(out, state.actions / 4, 0)
        turn.put(out, state.buys / 4, 1)
        turn.put(out, state.coins / 8, 2)
        turn.put(out, 1.0 if state.phase == BUY_PHASE else 0.0, 3)
        turn.put(out, 1.0 if state.has_bought else 0.0, 4)
        turn.put(out, 1.0 if state.extra_turn else 0.0, 5)
        turn.put(out, len(state.plays) / 10, 6)
        turn.put(out, state.empty_piles() / state.layout.piles_to_end, 7)

    def _own(self, own: Zones, tally: Tally, out: Numbers) -> None:
        tally.add(own.hand)
        tally.write_halves(out, self.hand)
        tally.add(own.deck)
        tally.write_fifths(out, self.deck)
        tally.add(own.discard)
        tally.add(own.buried)
        tally.write_fifths(out, self.discard)
        self.count(out, self.looking, own.looking, 0.5)
        if own.picked:
            self.count(out, self.picked, own.picked[len(own.picked) - own.picks :], 0.5)

    def _counters(self, state: DominionState, zones: Zones, score: int, step: int, out: Numbers) -> None:
        seats = self.seats
        seats.put(out, 1.0 if zones.seat == state.active else 0.0, step, 0)
        seats.put(out, score / 30, step, 1)
        seats.put(out, zones.turns / 20, step, 2)
        seats.put(out, len(zones.hand) / 5, step, 3)
        seats.put(out, len(zones.deck) / 20, step, 4)
        seats.put(out, (len(zones.discard) + len(zones.buried)) / 20, step, 5)
        seats.put(out, len(zones.aside) / 5, step, 6)
        seats.put(out, zones.tokens / 10, step, 7)
        seats.put(out, zones.coin_tokens / 5, step, 8)

    def _shown(self, zones: Zones, seat: int, step: int, out: Numbers) -> None:
        """Those of a player's cards whose place the seat knows."""
        _, in_play, aside, known_hand, known_top, revealed = self.by_seat[step]
        for played in zones.in_play:
            in_play.add(out, 0.5, self._column[played.card.number])
        if zones.aside:
            own = seat == zones.seat
            seen = [each.card for each in zones.aside if own or each.face_up or each.card.own_back]
            self.count(out, aside, seen, 0.5)
        if zones.hand_facts:
            self.count(out, known_hand, known_to(zones.hand_facts, seat), 0.5)
        if zones.deck_marks:
            for place in sorted(zones.deck_marks):
                if zones.deck_marks[place] >> seat & 1:
                    self.count(out, known_top, [zones.deck[place]], 1 / (len(zones.deck) - place))
        self.count(out, revealed, zones.revealed, 0.5)

    def _question(self, ask: Ask, seat: int, out: Numbers) -> None:
        self.kind.put(out, 1.0, self.kinds[ask.kind])
        if isinstance(ask, CardAsk) and ask.source is not None:
            self.count(out, self.source, [ask.source], 1.0)
        # The turn's last two counters: how many picks may come, and whether the cards are another's.
        if isinstance(ask, Pick):
            self.turn.put(out, min(ask.count, 8) / 4, 8)
            self.turn.put(out, 1.0 if ask.owner is not None and ask.owner.seat != seat else 0.0, 9)
        elif isinstance(ask, Choose):
            self.turn.put(out, 1.0 if ask.whose != seat else 0.0, 9)
        self.count(out, self.about, cards_about(ask), 1.0)
