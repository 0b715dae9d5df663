# parlour: compiled
"""A choice among cards as the network reads it: small whole numbers, from what the seat knows.

Each number is a signed byte, in which `UNIT` stands for 1. Trained weights rest on their order.
"""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.bots.heuristic import accounts, spending, standing
from parlour.games.dominion.bots.heuristic.evaluation import Evaluation
from parlour.games.dominion.bots.heuristic.hand import Hand
from parlour.games.dominion.bots.heuristic.manner import OWN_MANNER
from parlour.games.dominion.model.pieces import EVENT, Card
from parlour.games.dominion.model.state import DominionState, as_known_to
from parlour.games.dominion.model.supply import SupplyPlan
from parlour.games.dominion.rules.questions import GET, LOSE, TRASH, UPGRADE_EXACTLY, Pick
from parlour.games.dominion.rules.zones import HAND

UNIT: Final = 32
SCENE: Final = 64
"""The numbers that describe the moment as a whole."""
PLACES: Final = 8
"""The numbers for each card of the match: where its copies are."""
OPTION: Final = 20
"""The numbers for each option: first whether the heuristic picks it, then twice what it makes of it."""

BUYING: Final = 0
GAINING: Final = 1
TRASHING: Final = 2
"""The kinds of choice, which are also the first places of the scene."""

_COUNTS: Final = [
    min(round(38 * ((1 + count) ** 0.5 - 1)) if count < 9 else 60 + 2 * count, 127) for count in range(40)
]


def _count(count: int) -> int:
    """The first copies matter most."""
    return _COUNTS[count] if count < 40 else 127


def _within(number: int, most: int, scale: int) -> int:
    return (most if number > most else -most if number < -most else number) * scale & 255


def _flag(true: bool) -> int:
    return UNIT if true else 0


def rows_of(layout: SupplyPlan) -> list[Card]:
    """All that the network reads of a match: its cards, and then its Events and Landmarks."""
    return layout.cards + layout.extras.landscapes


class Index:
    """The cards of a match, each with its row. Row 0 is for choosing no card."""

    def __init__(self, layout: SupplyPlan) -> None:
        self.layout: Final = layout
        self.cards: Final = rows_of(layout)
        self.rows: Final = [0] * (max([card.number for card in self.cards]) + 1)
        for row in range(len(self.cards)):
            self.rows[self.cards[row].number] = row + 1

    def tally(self, cards: list[Card]) -> list[int]:
        """A card that the viewer cannot name counts in row 0."""
        counts = [0] * (len(self.cards) + 1)
        for card in cards:
            counts[self.rows[card.number] if card.number >= 0 else 0] += 1
        return counts

    def score(self, state: DominionState, seat: int, counts: list[int]) -> int:
        total = state.zones[seat].tokens + state.tallied(seat)
        for row in range(len(self.cards)):
            if counts[row + 1]:
                total += counts[row + 1] * state.points(self.cards[row], seat)
        return total


class Choice:
    """A question for the network. `answers` are what each option means to the rules, `rows` its card."""

    def __init__(self, index: Index, seat: int, kind: int, answers: list[object]) -> None:
        self.index: Final = index
        self.seat: Final = seat
        self.kind: Final = kind
        self.answers: Final = answers
        self.rows: list[int] = []
        self.numbers = b""
        """The scene, then each card's places, then the options."""


class Reading:
    """What one seat knows of everybody's cards. `mate` is its teammate, or -1."""

    def __init__(self, index: Index, deck: Evaluation, mate: int, carrying: bool) -> None:
        state, seat = deck.state, deck.seat
        self.index: Final = index
        self.deck: Final = deck
        self.state: Final = state
        self.teamed: Final = mate >= 0
        self.carrying: Final = carrying
        self.mine: Final = index.tally(deck.owned)
        self.theirs: Final = [0] * len(self.mine)
        self.mates = self.theirs.copy()
        self.rivals = self.rival_cards = self.mate_cards = self.mate_score = self.waiting = 0
        self.rival_score = -1000
        self.last_score = 1000
        known = state
        for zones in state.zones:
            if zones.doubts:
                known = as_known_to(state, seat)
                break
        self.score: Final = index.score(known, seat, self.mine)
        for zones in known.zones:
            if zones.seat == seat:
                continue
            owned = zones.owned()
            counts = index.tally(owned)
            score = index.score(known, zones.seat, counts)
            if zones.seat == mate:
                self.mates, self.mate_cards, self.mate_score = counts, len(owned), score
                continue
            self.rivals += 1
            self.rival_cards += len(owned)
            self.rival_score, self.last_score = max(self.rival_score, score), min(self.last_score, score)
            self.waiting += 1 if zones.turns < state.zones[seat].turns else 0
            for row in range(len(counts)):
                self.theirs[row] += counts[row]
        self.lead: Final = (max(self.score, self.mate_score) if mate >= 0 else self.score) - self.rival_score

    def choice(
        self, kind: int, ask: Pick | None, cards: list[Card | None], answers: list[object], usual: Card | None
    ) -> Choice:
        """`usual` is the heuristic's pick among the cards."""
        index = self.index
        choice = Choice(index, self.deck.seat, kind, answers)
        if kind == TRASHING:
            for gone in standing.picked(self.state.zones[self.deck.seat]):
                self.mine[index.rows[gone.number]] -= 1
        numbers = self._scene(kind, ask)
        self._places(numbers, None if ask is None else ask.source)
        from_supply = kind == BUYING or (ask is not None and ask.aim == GET and ask.place != TRASH)
        for card in cards:
            numbers.append(_flag(card is usual))
            choice.rows.append(0 if card is None else index.rows[card.number])
            if card is None:
                numbers.extend([0] * (OPTION - 1))
            elif card.types & EVENT:
                self._event(numbers, card)
            else:
                self._option(numbers, card, kind, from_supply)
        choice.numbers = bytes(numbers)
        return choice

    def _scene(self, kind: int, ask: Pick | None) -> list[int]:
        state, deck, lead = self.state, self.deck, self.lead
        zones, own_turn = state.zones[deck.seat], state.active == deck.seat
        coins, buys = (state.coins, state.buys) if own_turn else (0, 0)
        held = 0
        for card in standing.unpicked(zones):
            held += card.coins
        prizes, others = 99, [99] * 3
        for slot in range(len(state.supply)):
            left = state.supply[slot]
            if state.layout.piles[slot].decides:
                prizes = min(prizes, left)
            elif left < others[2]:
                others[2] = left
                others.sort()
        empty, ending = state.empty_piles(), deck.gains_left
        return [
            _flag(kind == BUYING),
            _flag(kind == GAINING),
            _flag(kind == TRASHING),
            0 if ask is None else _within(ask.amount, 6, 16),
            0 if ask is None else _within(ask.count, 4, 16),
            _flag(ask is not None and ask.aim == LOSE),
            _flag(ask is not None and ask.aim == UPGRADE_EXACTLY),
            _flag(ask is not None and ask.place == HAND),
            _flag(own_turn),
            _within(coins, 30, 4),
            _within(coins, 8, 8),
            _within(coins + held, 15, 6),
            _flag(coins + held >= deck.best.cost),
            _within(buys, 7, 16),
            _flag(buys > 1),
            _flag(own_turn and state.has_bought),
            _within(state.actions, 4, 12) if own_turn else 0,
            _count(len(zones.in_play)) // 2,
            _within(zones.turns, 40, 3),
            _within(zones.turns, 8, 6),
            _flag(zones.turns <= 1),
            _flag(zones.turns <= 2),
            _within(state.players - 2, 2, 24),
            _flag(self.teamed),
            _flag(self.carrying),
            UNIT * self.waiting // self.rivals,
            _within(lead, 2, 16),
            _within(lead, 7, 8),
            _within(lead, 20, 4),
            _within(lead, 60, 2),
            _within(self.score, 120, 1),
            _within(self.score - self.mate_score, 30, 2) if self.teamed else 0,
            _within(self.rival_score - self.last_score, 30, 2),
            _within(ending, 12, 6),
            _flag(ending == 0),
            _flag(ending <= 1),
            _flag(ending <= 2),
            _flag(ending <= 3),
            _flag(ending <= 5),
            _flag(ending <= buys),
            _within(prizes, 12, 6),
            _flag(deck.best.cost > 8),
            _within(empty, 3, 24),
            _within(others[0], 10, 5),
            _within(others[1], 10, 5),
            _within(others[2], 10, 5),
            _within(deck.size, 60, 2),
            _within(self.rival_cards // self.rivals, 60, 2),
            _within(self.mate_cards, 60, 2),
            _within(len(zones.deck), 15, 5),
            _flag(len(zones.deck) < 5),
            _within(int(deck.density * 32), 127, 1),
            _within(deck.money, 60, 2),
            _within(deck.money, 10, 4),
            _within(int(deck.stops), 40, 3),
            _within(deck.terminals, 10, 10),
            _within(deck.spare_actions, 10, 10),
            _within(deck.terminals - deck.spare_actions, 5, 16),
            _within(deck.size - deck.cycled - deck.terminal_draw - 5, 20, 4),
            _within(deck.junk, 40, 3),
            _within(deck.extra_buys, 4, 16),
            _within(deck.trashers, 4, 12),
            _within(zones.tokens + zones.coin_tokens, 30, 4),
            _within(int(deck.horizon * 16), 127, 1),
        ]

    def _places(self, numbers: list[int], source: Card | None) -> None:
        state, index, size = self.state, self.index, self.deck.size
        undrawn = index.tally(state.zones[self.deck.seat].deck)
        for row in range(1, len(state.layout.cards) + 1):
            card, mine = index.cards[row - 1], self.mine[row]
            slot, left = state.layout.slot(card), state.left(card)
            whole = state.layout.sizes[slot] if slot >= 0 and (left or not card.mixed) else 0
            numbers.append(_count(mine))
            numbers.append(min(4 * UNIT * mine // size, 127))
            numbers.append(_count(undrawn[row]) // 2)
            numbers.append(_count(self.theirs[row]) * 2 // (self.rivals + 1))
            numbers.append(_count(self.mates[row]))
            numbers.append(UNIT // 2 if left else 0)
            numbers.append(max(UNIT * (whole - left) // whole, 0) if whole else 0)
            numbers.append(_flag(card is source))
        for card in state.layout.extras.landscapes:
            mine = theirs = 0
            for zones in state.zones:
                if card.knack.token in zones.placed:
                    mine += zones.seat == self.deck.seat
                    theirs += zones.seat != self.deck.seat
            numbers.extend([UNIT * mine, 0, 0, UNIT * theirs // (state.players - 1), 0])
            numbers.extend([UNIT // 2, 0, _flag(card is source)])

    def _event(self, numbers: list[int], event: Card) -> None:
        """As a card in a pile that never runs out. It is owned once its token has been placed."""
        value = int(8 * accounts.event_value(Hand(self.deck, OWN_MANNER), event))
        owned = _flag(event.knack.token in self.state.zones[self.deck.seat].placed)
        again = _count(self.state.bought_events.count(event))
        numbers.extend([_within(value, 100, 1), _within(value, 8, 4), owned, 0, owned, again, 0, 0, 48, 0, 0])
        numbers.extend([_within(event.outlay, 12, 8), _within(self.state.coins - event.outlay, 8, 10)])
        numbers.extend([0] * 6)

    def _option(self, numbers: list[int], card: Card, kind: int, from_supply: bool) -> None:
        state, deck, row = self.state, self.deck, self.index.rows[card.number]
        mine, cost, points = self.mine[row], state.cost(card) + card.outlay - card.cost, deck.points(card)
        left, slot = standing.pile_size(state, card), state.layout.slot(card)
        ends = from_supply and deck.gains_left == 1 and standing.would_end(state, card)
        margin = deck.lead([card]) if ends or (from_supply and deck.gains_left == 0) else 0.0
        borrowing = spending.borrowing(deck, card) if kind == BUYING else 0.0
        value = int(8 * (deck.value(card, 1 if kind == TRASHING else 0) - borrowing))
        marks = 0
        if state.tokens:
            for (_, marked), count in state.tokens.items():
                marks += count if marked == slot else 0
        # The seat's own tokens draw it to a pile, as the others keep it away.
        for marked in state.zones[deck.seat].placed.values():
            marks -= 1 if marked == slot else 0
        numbers.append(_within(value, 100, 1))
        numbers.append(_within(value, 8, 4))
        numbers.append(_count(mine))
        numbers.append(_flag(mine == 0))
        numbers.append(_flag(mine == 1))
        numbers.append(min(4 * UNIT * mine // deck.size, 127))
        numbers.append(_count(self.theirs[row]) * 2 // (self.rivals + 1))
        numbers.append(_count(self.mates[row]))
        numbers.append(_within(left, 12, 4))
        numbers.append(_flag(left == 1))
        numbers.append(_flag(left == 2))
        numbers.append(_within(cost, 12, 8))
        numbers.append(_within(state.coins - cost, 8, 10) if kind == BUYING else 0)
        numbers.append(_within(points, 12, 10))
        numbers.append(_within(self.lead + points, 8, 6) if deck.gains_left <= 3 else 0)
        numbers.append(_flag(ends))
        numbers.append(_flag(margin > 0))
        numbers.append(_flag(margin < 0))
        numbers.append(_within(marks, 3, UNIT))
