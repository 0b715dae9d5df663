# parlour: compiled
"""A seat's knowledge as numbers, and the slices in which they lie."""

from array import array
from typing import Final

from parlour.games.dominion.model.knowledge import known_to
from parlour.games.dominion.model.pieces import Card
from parlour.games.dominion.model.state import BUY_PHASE, SHARED_MAT, DominionState, Zones, as_known_to
from parlour.games.dominion.rules.questions import CardAsk, Choose, Pick, cards_about, unproxied
from parlour.kernel.asks import Ask
from parlour.kernel.slices import Numbers, Slice, Slices

SEAT_COLUMNS: Final = ("owned", "in play", "aside", "known hand", "known top", "revealed")


def _fifths(most: int) -> list[float]:
    """What adding 0.2 again and again comes to in an observation's single precision."""
    sums = array("f", [0.0])
    for _ in range(most):
        sums.append(sums[-1] + 0.2)
    return list(sums)


_FIFTHS: Final = _fifths(200)


def _simply_scored(decks: list[list[Card]]) -> bool:
    """Whether every card owned is worth its printed points, so that no copy of the state need be scored."""
    for owned in decks:
        for card in owned:
            if card.score is not None:
                return False
    return True


def _put(out: Numbers, place: int, count: int, scale: int) -> None:
    """Most counters stand at zero. Unlike `Slice.fill`, this makes no float for those."""
    if count:
        out[place] = float(count) / float(scale)


def _counters(state: DominionState, zones: Zones, score: int, start: int, out: Numbers) -> None:
    _put(out, start, zones.seat == state.active, 1)
    _put(out, start + 1, score, 30)
    _put(out, start + 2, zones.turns, 20)
    _put(out, start + 3, len(zones.hand), 5)
    _put(out, start + 4, len(zones.deck), 20)
    _put(out, start + 5, len(zones.discard) + len(zones.buried), 20)
    _put(out, start + 6, len(zones.aside), 5)
    _put(out, start + 7, zones.tokens, 10)
    _put(out, start + 8, zones.coin_tokens, 5)


class Observer:
    """Most slices have a column for each of `cards`, and a last one for cards that the seat cannot name."""

    def __init__(self, players: int, cards: list[Card], kinds: list[str]) -> None:
        self.players = players
        self.kinds = {kind: place for place, kind in enumerate(kinds)}
        # By a card's number. The last place serves `UNKNOWN`, whose number is -1.
        self._column = [len(cards)] * (max([card.number for card in cards]) + 2)
        for column, card in enumerate(cards):
            self._column[card.number] = column
        self._none = [0] * len(self._column)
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
        column = self._column
        for card in cards:
            place = part.start + column[card.number]
            # Compiled, this adds two native floats, which `+=` would not.
            out[place] = out[place] + each

    def _tally(self, out: Numbers, part: Slice, cards: list[Card], copies: list[int]) -> None:
        """Count 0.2 a card into an empty slice, with one write for each kind.

        `copies` is room to count in, by a card's number. It holds zeros before and after.
        """
        if len(cards) >= len(_FIFTHS):
            self.count(out, part, cards, 0.2)
            return
        kinds: list[Card] = []
        for card in cards:
            before = copies[card.number]
            copies[card.number] = before + 1
            if before == 0:
                kinds.append(card)
        for card in kinds:
            out[part.start + self._column[card.number]] = _FIFTHS[copies[card.number]]
            copies[card.number] = 0

    def observe(self, state: DominionState, seat: int, ask: Ask | None, out: Numbers) -> None:
        own, copies = state.zones[seat], self._none.copy()
        self._table(state, out)
        self._tally(out, self.trash, state.trash, copies)
        self.count(out, self.hand, own.hand, 0.5)
        self._tally(out, self.deck, own.deck, copies)
        self._tally(out, self.discard, own.discard + own.buried, copies)
        if own.looking:
            self.count(out, self.looking, own.looking, 0.5)
        if own.picked:
            self.count(out, self.picked, own.picked[len(own.picked) - own.picks :], 0.5)
        decks = [zones.owned() for zones in state.zones]
        known = None if _simply_scored(decks) and not state.layout.talliers else as_known_to(state, seat)
        for step in range(self.players):
            zones = state.zones[(seat + step) % self.players]
            if known is None:
                owned, score = decks[zones.seat], zones.tokens
                if step and zones.doubts and not state.ending:
                    zones.blur(owned, seat)
                for card in owned:
                    score += card.points
            else:
                owned, score = known.zones[zones.seat].owned(), known.score(zones.seat)
            self._tally(out, self.by_seat[step][0], owned, copies)
            self._shown(zones, zones.eyes(seat), step, out)
            _counters(state, zones, score, self.seats.at(step), out)
        if ask is not None:
            self._question(unproxied(ask), unproxied(ask).seat, out)

    def _table(self, state: DominionState, out: Numbers) -> None:
        column = self._column
        for slot, left in enumerate(state.supply):
            top = state.top(slot)
            if top is not None:
                out[self.supply.start + column[top.number]] = left / 12 if left < 12 else 1.0
                _put(out, self.cost.start + column[top.number], state.cost(top), 8)
        for (source, slot), tokens in state.tokens.items():
            holder = source if slot == SHARED_MAT else state.layout.piles[slot].card
            out[self.tokens.at(column[holder.number])] += tokens / 2
        if state.banned:
            self.count(out, self.banned, list(state.banned), 1.0)
        start = self.turn.start
        _put(out, start, state.actions, 4)
        _put(out, start + 1, state.buys, 4)
        _put(out, start + 2, state.coins, 8)
        _put(out, start + 3, state.phase == BUY_PHASE, 1)
        _put(out, start + 4, state.has_bought, 1)
        _put(out, start + 5, state.extra_turn, 1)
        _put(out, start + 6, len(state.plays), 10)
        _put(out, start + 7, state.empty_piles(), state.layout.piles_to_end)

    def _shown(self, zones: Zones, seat: int, step: int, out: Numbers) -> None:
        """Those of a player's cards whose place the seat knows."""
        _, in_play, aside, known_hand, known_top, revealed = self.by_seat[step]
        if zones.in_play:
            self.count(out, in_play, [played.card for played in zones.in_play], 0.5)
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
        out[self.kind.at(self.kinds[ask.kind])] = 1
        if isinstance(ask, CardAsk) and ask.source is not None:
            self.count(out, self.source, [ask.source], 1.0)
        # The turn's last two counters: how many picks may come, and whether the cards are another's.
        if isinstance(ask, Pick):
            out[self.turn.stop - 2] = min(ask.count, 8) / 4
            out[self.turn.stop - 1] = ask.owner is not None and ask.owner.seat != seat
        elif isinstance(ask, Choose):
            out[self.turn.stop - 1] = ask.whose != seat
        self.count(out, self.about, cards_about(ask), 1.0)
