# parlour: compiled
"""What the second encoding adds to an observation: all that the further sets let a seat know."""

from typing import Final

from parlour.games.dominion.model.pieces import EVENT, LANDSCAPE, Card
from parlour.games.dominion.model.state import SHARED_MAT, DominionState
from parlour.games.dominion.model.tokens import MARKERS, PILE_TOKENS
from parlour.games.dominion.model.zones import TAVERN, Zones
from parlour.games.dominion.observer import Observer
from parlour.kernel.slices import Numbers

SEAT_COLUMNS: Final = ("tavern", "effects", "gained", "placed", "backs")
POSSESSED_COLUMNS: Final = ("hand", "deck", "discard", "picked", "looking")


class FurtherObserver:
    """Its slices follow those of the `plain` observer, and have the same columns."""

    def __init__(self, plain: Observer, cards: list[Card], once_a_game: list[str]) -> None:
        self.plain = plain
        self.markers = [*MARKERS, *once_a_game]
        slices, players, width = plain.slices, plain.players, len(cards) + 1
        self.turn = slices.add("further turn", 7)
        self.seats = slices.add("further seats", players, 6)
        self.held = slices.add("markers", players, len(self.markers))
        self.outside, self.drawn = slices.add("outside", width), slices.add("drawn", width)
        self.buried, self.points = slices.add("under the top", width), slices.add("pile points", width)
        self.bought, self.waiting = slices.add("events bought", width), slices.add("effects about", width)
        self.market, self.bottom = slices.add("market", width), slices.add("market bottom", width)
        self.by_events, self.by_landmarks = (
            slices.add("event tokens", width),
            slices.add("landmark tokens", width),
        )
        self.shown = slices.add("market shown", width)
        self.possessed = [slices.add(f"possessed {name}", width) for name in POSSESSED_COLUMNS]
        self.by_seat = [
            [slices.add(f"{name} {step}", width) for name in SEAT_COLUMNS] for step in range(players)
        ]

    def observe(self, state: DominionState, seat: int, out: Numbers) -> None:
        active = state.zones[state.active]
        counters = [
            state.potions / 2,
            state.next_hand / 5,
            state.phase_gains / 4,
            float(state.repeated),
            float(state.barred_by is not None),
            float(active.possessor >= 0),
            float(state.retyped is not None),
        ]
        self.turn.fill(out, counters)
        self._table(state, out)
        for step in range(state.players):
            self._player(state, state.zones[(seat + step) % state.players], step, out)
        if active.possessor == seat:
            self._possessed(active, out)

    def _table(self, state: DominionState, out: Numbers) -> None:
        plain, layout, market = self.plain, state.layout, state.market
        for card, left in state.spare.items():
            plain.count(out, self.outside, [card], min(left, 12) / 12)
        plain.count(out, self.outside, layout.extras.landscapes, 1.0)
        for event in layout.extras.events:
            plain.count(out, plain.cost, [event], event.cost / 8)
        if layout.extras.bane is not None:
            plain.count(out, self.drawn, [layout.extras.bane], 1.0)
        if layout.extras.ferried is not None:
            plain.count(out, self.drawn, [layout.extras.ferried], -1.0)
        for slot in layout.mixed:
            if layout.piles[slot].card.split:
                plain.count(out, self.buried, state.stacks[slot].cards[:-1], 0.2)
        for card, points in state.pile_points.items():
            plain.count(out, self.points, [card], points / 10)
        for (source, where), tokens in state.tokens.items():
            if source.role == LANDSCAPE and where != SHARED_MAT:
                part = self.by_events if source.has(EVENT) else self.by_landmarks
                plain.count(out, part, [layout.piles[where].card], tokens / 2)
        plain.count(out, self.bought, list(state.bought_events), 1.0)
        if market is not None:
            plain.count(out, self.market, market.cards, 1.0)
            plain.count(out, self.shown, market.shown, 1.0)
            for place in range(market.known):
                plain.count(out, self.bottom, [market.cards[place]], 1 / (len(market.cards) - place))
        for effect in state.effects:
            if effect.about is not None:
                plain.count(out, self.waiting, [effect.about], 0.5)

    def _player(self, state: DominionState, zones: Zones, step: int, out: Numbers) -> None:
        plain = self.plain
        tavern, effects, gained, placed, backs = self.by_seat[step]
        due = [turn for turn in state.extra_turns if turn.seat == zones.seat]
        counters = [
            zones.coffers / 5,
            zones.debt / 8,
            float(state.zones[state.active].possessor == zones.seat),
            float(state.resumes == zones.seat),
            float(len([turn for turn in due if turn.possessor < 0])),
            float(len([turn for turn in due if turn.possessor >= 0])),
        ]
        self.seats.fill(out, counters, step)
        for marker in zones.markers:
            out[self.held.at(step, self.markers.index(marker))] = 1
        plain.count(
            out, tavern, [each.card for each in zones.aside if each.where == TAVERN and each.face_up], 0.5
        )
        used = [effect.trigger.card for effect in state.effects if effect.users >> zones.seat & 1]
        plain.count(out, effects, used, 0.5)
        plain.count(out, gained, list(zones.gained), 0.5)
        for token, slot in zones.placed.items():
            plain.count(out, placed, [state.layout.piles[slot].card], (1 << PILE_TOKENS.index(token)) / 16)
        if state.layout.backs:
            plain.count(out, backs, [card for card in zones.hand if card.own_back], 1.0)
            for place, card in enumerate(zones.deck):
                if card.own_back:
                    plain.count(out, backs, [card], 1 / (1 + len(zones.deck) - place))

    def _possessed(self, zones: Zones, out: Numbers) -> None:
        plain = self.plain
        hand, deck, discard, picked, looking = self.possessed
        plain.count(out, hand, zones.hand, 0.5)
        plain.count(out, deck, zones.deck, 0.25)
        plain.count(out, discard, zones.discard + zones.buried, 0.25)
        plain.count(out, looking, zones.looking, 0.5)
        if zones.picked:
            plain.count(out, picked, zones.picked[len(zones.picked) - zones.picks :], 0.5)
