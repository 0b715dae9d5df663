# parlour: compiled
"""A seat's knowledge as numbers, in named slices. Seats are counted from its own."""

from typing import Final

from parlour.games.village.model.offers import HAND, Offer
from parlour.games.village.model.state import LAST_ROUND, Player, VillageState
from parlour.kernel.slices import Numbers, Slice, Slices

_CARD: Final = 0.25
"""What one copy of a card adds to its count."""


class Observer:
    def __init__(self, players: int, rank: dict[str, int]) -> None:
        self.players, self.rank = players, rank
        self.slices = slices = Slices()
        names, offer = len(rank), Slices()
        self._partner = offer.add("partner", players)
        self._picks = offer.add("given and wanted, from hand and from village", 2, 2, names)
        self.match = slices.add("match", 8)
        self.seats = slices.add("seats", players, 5)
        self.hand = slices.add("hand", 1, names)
        self.kept = slices.add("kept", 1, names)
        self.discarded = slices.add("discarded", 1, names)
        self.villages = slices.add("villages", players, names)
        self.free = slices.add("free", players, names)
        self.known = slices.add("known", players, names)
        self.offers = slices.add("offers", players, offer.size)
        self.draft = slices.add("draft", 1, 2 + offer.size)

    def __reduce__(self) -> tuple[object, ...]:
        return Observer, (self.players, self.rank)

    def observe(self, state: VillageState, seat: int, out: Numbers) -> None:
        me = state.seats[seat]
        self._match(state, seat, out)
        self._count_sorted(self.hand, 0, me.hand, out)
        if me.kept:
            self._count_sorted(self.kept, 0, list(me.kept), out)
        self._count_sorted(self.discarded, 0, list(me.discarded), out)
        for step in range(self.players):
            other = (seat + step) % self.players
            player = state.seats[other]
            self._standing(state, other, step, out)
            self._cards(player, step, out)
            if player.offer is not None:
                self._offer(player.offer, seat, self.offers, step, 0, out)
        if me.draft is not None:
            self.draft.put(out, 1.0 if me.draft.counters else 0.0, 0, 0)
            self.draft.put(out, 1.0 if me.draft.dropped else 0.0, 0, 1)
            self._offer(me.draft.offer, seat, self.draft, 0, 2, out)

    def _match(self, state: VillageState, seat: int, out: Numbers) -> None:
        match, has_thieves = self.match, len(state.kit.cards) == len(self.rank)
        match.put(out, state.round / LAST_ROUND, 0)
        match.put(out, 1.0 if state.phase == "keep" else 0.0, 1)
        match.put(out, 1.0 if state.last_round else 0.0, 2)
        match.put(out, len(state.pile) / state.kit.size, 3)
        match.put(out, state.draw / 6, 4)
        match.put(out, state.keep / 6, 5)
        match.put(out, 1.0 if has_thieves else 0.0, 6)
        match.put(out, min(state.changes_left(seat), 24) / 12, 7)

    def _standing(self, state: VillageState, seat: int, step: int, out: Numbers) -> None:
        seats, player = self.seats, state.seats[seat]
        seats.put(out, (state.target - player.score) / 20, step, 0)
        seats.put(out, len(player.hand) / 8, step, 1)
        seats.put(out, 1.0 if player.done else 0.0, step, 2)
        seats.put(out, min(state.offers_left(seat), 12) / 6, step, 3)
        seats.put(out, 1.0 if seat == state.lead else 0.0, step, 4)

    def _cards(self, player: Player, step: int, out: Numbers) -> None:
        self._count_sorted(self.known, step, player.known, out)
        for name, count in player.built.items():
            self.villages.put(out, count * _CARD, step, self.rank[name])
        for name, count in player.free.items():
            if count:
                self.free.put(out, count * _CARD, step, self.rank[name])

    def _count_sorted(self, part: Slice, row: int, cards: list[str], out: Numbers) -> None:
        """Copies lie together, so each kind is written once."""
        kind, count = "", 0.0
        for name in cards:
            if count and name != kind:
                part.put(out, count, row, self.rank[kind])
                count = 0.0
            kind = name
            count += _CARD
        if count:
            part.put(out, count, row, self.rank[kind])

    def _offer(self, offer: Offer, seat: int, part: Slice, row: int, start: int, out: Numbers) -> None:
        """It lies in a row of the part, from the column `start`."""
        part.put(out, 1.0, row, start + self._partner.at((offer.to - seat) % self.players))
        for side in range(2):
            for pick in offer.want if side else offer.give:
                column = self._picks.at(side, 0 if pick.place == HAND else 1, self.rank[pick.card])
                part.add(out, 0.5, row, start + column)
