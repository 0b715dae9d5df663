# parlour: compiled
"""A seat's knowledge as numbers, in named slices. Seats are counted from its own."""

from typing import Final

from parlour.games.rurik.model import constants, knowledge
from parlour.games.rurik.model import options as verbs
from parlour.games.rurik.model.constants import KINDS, NONE
from parlour.games.rurik.model.options import HIGHEST_ADVISER, Move
from parlour.games.rurik.model.pieces import Kit
from parlour.games.rurik.model.state import Player, RurikState
from parlour.games.rurik.rules.control import ruler, size
from parlour.kernel.asks import Ask
from parlour.kernel.slices import Numbers, Slices, places_of

_IN_REGION: Final = (verbs.MOVE_WARRIOR, verbs.ATTACK_SEAT, verbs.TAX_REGION, verbs.BUILD_STRUCTURE)


class Observer:
    def __init__(self, players: int, kit: Kit) -> None:
        self.players, self.kit = players, kit
        self.slices = slices = Slices()
        self._kinds, self._events = places_of(KINDS), places_of(kit.events)
        self._leaders = places_of(kit.leaders)
        regions, schemes, deeds = len(kit.regions), len(kit.schemes), len(kit.deeds)
        self.round = slices.add("round", constants.ROUNDS)
        self.phase = slices.add("phase", len(constants.PHASES))
        self.question = slices.add("question", len(KINDS))
        self.active = slices.add("active", players)
        self.bear = slices.add("bear", players)
        self.events = slices.add("events", constants.ROUNDS, len(kit.events))
        self.stocked = slices.add("stocked", regions)
        self.rebels = slices.add("rebels", regions)
        self.rulers = slices.add("rulers", players, regions)
        self.warriors = slices.add("warriors", players, regions)
        self.leaders_at = slices.add("leaders_at", players, regions)
        self.structures = slices.add("structures", players, len(constants.STRUCTURES), regions)
        self.board = slices.add("board", len(kit.spaces), 2 + players)
        self.counts = slices.add("counts", players, 6 + len(constants.GOODS) + len(constants.TRACKS))
        self.tokens = slices.add("tokens", players, len(kit.tokens))
        self.advisers = slices.add("advisers", players, HIGHEST_ADVISER)
        self.leaders = slices.add("leaders", players, len(kit.leaders))
        self.deeds = slices.add("deeds", players, deeds)
        self.accomplished = slices.add("accomplished", players, deeds)
        self.deed_row = slices.add("deed_row", deeds)
        self.decks = slices.add("decks", 2)
        self.discard = slices.add("discard", schemes)
        self.hands = slices.add("hands", players, schemes)
        self.deck_tops = slices.add("deck_tops", 2, schemes)
        self.drawn = slices.add("drawn", schemes)
        self.agendas = slices.add("agendas", len(kit.agendas))
        self.points = slices.add("points", constants.COIN)
        self.done = slices.add("done", len(constants.ONCE))
        self.picked_adviser = slices.add("picked_adviser", HIGHEST_ADVISER)
        self.picked_column = slices.add("picked_column", len(constants.COLUMNS))
        self.move_verb = slices.add("move_verb", verbs.SELL)
        self.move_region = slices.add("move_region", regions)
        self.move_target = slices.add("move_target", regions)
        self.move_seat = slices.add("move_seat", players)
        self.move_deed = slices.add("move_deed", deeds)

    def __reduce__(self) -> tuple[object, ...]:
        return Observer, (self.players, self.kit)

    def observe(self, state: RurikState, seat: int, ask: Ask | None, out: Numbers) -> None:
        seats = self.players
        self.round.put(out, 1.0, state.round - 1)
        self.phase.put(out, 1.0, state.phase)
        self.active.put(out, 1.0, (state.active - seat) % seats)
        self.bear.put(out, 1.0, (state.bear - seat) % seats)
        if ask is not None:
            self.question.put(out, 1.0, self._kinds[ask.kind])
        wait = 2 - state.round
        for card in state.event_row:
            if wait >= 0:
                self.events.put(out, 1.0, wait, self._events[card])
            wait += 1
        self.stocked.mark(out, state.stocked)
        for region, rebel in enumerate(state.rebels):
            if rebel != NONE:
                self.rebels.put(out, 1.0, region)
            if (owner := ruler(state, region)) != NONE:
                self.rulers.put(out, 1.0, (owner - seat) % seats, region)
        for space, adviser in enumerate(state.board):
            if adviser is not None:
                self.board.put(out, adviser.number / 5, space, 0)
                self.board.put(out, adviser.influence / 8, space, 1)
                self.board.put(out, 1.0, space, 2 + (adviser.seat - seat) % seats)
        for player in state.seats:
            self._player(player, (player.seat - seat) % seats, out)
            self._counts(player, (player.seat - seat) % seats, out)
        self._cards(state, state.seats[seat], out)
        self._turn(state, seat, out)

    def _player(self, player: Player, place: int, out: Numbers) -> None:
        for region, warriors in enumerate(player.warriors):
            if warriors:
                self.warriors.put(out, warriors / 4, place, region)
        if player.leader_at != NONE:
            self.leaders_at.put(out, 1.0, place, player.leader_at)
        for kind, built in enumerate(player.built):
            self.structures.mark(out, built, place, kind)
        self.tokens.mark(out, player.used_tokens, place)
        for number in player.advisers:
            self.advisers.add(out, 1.0, place, number - 1)
        if player.leader.name:
            self.leaders.put(out, 1.0, place, self._leaders[player.leader])
        for deed in player.deeds:
            self.deeds.put(out, 1.0, place, deed)
        for deed in player.accomplished:
            self.accomplished.put(out, 1.0, place, deed)

    def _counts(self, player: Player, place: int, out: Numbers) -> None:
        counts, column = self.counts, 5
        counts.put(out, player.coins / 5, place, 0)
        counts.put(out, player.reserve / 5, place, 1)
        counts.put(out, player.warfare / 5, place, 2)
        counts.put(out, player.rebels / 5, place, 3)
        counts.put(out, len(player.hand) / 5, place, 4)
        for count in player.goods:
            counts.put(out, count / 5, place, column)
            column += 1
        for count in player.markers:
            counts.put(out, count / 5, place, column)
            column += 1
        if player.used_ability:
            counts.put(out, 1.0, place, column)

    def _cards(self, state: RurikState, own: Player, out: Numbers) -> None:
        for deed in state.deed_row:
            self.deed_row.put(out, 1.0, deed)
        for deck, pile in enumerate(state.decks):
            self.decks.put(out, len(pile) / 16, deck)
        for card in state.discard:
            self.discard.add(out, 1.0, card)
        for card in own.hand:
            self.hands.add(out, 1.0, 0, card)
        if own.seat == state.active:
            for card in state.drawn:
                self.drawn.add(out, 1.0, card)
        for card in own.dealt:
            self.agendas.put(out, 1.0 if card == own.agenda else 0.5 if own.agenda == NONE else 0.0, card)
        for card, places in own.clues:
            share = 1 / size(places)
            for seat in range(self.players):
                if places & knowledge.in_hand(seat):
                    self.hands.add(out, share, (seat - own.seat) % self.players, card)
            for deck, pile in enumerate(state.decks):
                if pile and places & knowledge.in_deck(deck, len(pile) - 1):
                    self.deck_tops.add(out, share, deck, card)

    def _turn(self, state: RurikState, seat: int, out: Numbers) -> None:
        picks = state.picks
        if state.phase == constants.STRATEGY:
            if picks:
                self.picked_adviser.put(out, 1.0, picks[0].a - 1)
            if len(picks) > 1:
                self.picked_column.put(out, 1.0, picks[1].a)
            return
        for kind, count in enumerate(state.points):
            self.points.put(out, count / 2, kind)
        self.done.mark(out, state.done)
        if picks:
            self._move(picks[0], seat, out)
        if len(picks) > 1:
            self.move_target.put(out, 1.0, picks[1].a)

    def _move(self, move: Move, seat: int, out: Numbers) -> None:
        self.move_verb.put(out, 1.0, move.verb)
        if move.verb in _IN_REGION:
            self.move_region.put(out, 1.0, move.a)
        if move.verb == verbs.ACCOMPLISH:
            self.move_deed.put(out, 1.0, move.a)
        if move.verb in (verbs.ATTACK_SEAT, verbs.DISPLACE_TROOP):
            victim = move.b if move.verb == verbs.ATTACK_SEAT else move.a
            self.move_seat.put(out, 1.0, (victim - seat) % self.players)
