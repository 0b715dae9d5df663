"""Village in a Box for the learning environments."""

from parlour.authoring import Ask, Encoding, Numbers, Settings
from parlour.games.village.deck import Deck
from parlour.games.village.moves import SPELLINGS, Move, vocabulary
from parlour.games.village.state import HAND, LAST_ROUND, Offer, Village

_CARD = 0.25
"""What one copy of a card adds to its count."""


class VillageEncoding(Encoding[Village]):
    """Thieves have their places whether or not they are in play, so that no setting changes the shape."""

    def __init__(self, players: int, settings: Settings) -> None:
        self.deck: Deck = settings["components"].contents.with_thieves
        self.names = len(self.deck.cards)
        super().__init__(players, settings)
        moves = vocabulary(self.deck, players, settings["offers"])
        self._words = [
            {option: self._relative(move, seat) for option, move in moves.items()} for seat in range(players)
        ]

    def _relative(self, move: Move, seat: int) -> str:
        """A learner never clicks late, so an offer's number is left out."""
        spelling = SPELLINGS[move.verb].replace("{number} ", "")
        return spelling.format(
            card=move.card, place=move.place, other=f"+{(move.other - seat) % self.players}"
        )

    def vocabulary(self) -> list[str]:
        moves = vocabulary(self.deck, self.players, 1).values()
        return [self._relative(move, 0) for move in moves if move.other != 0]

    def word(self, option: str, seat: int) -> str:
        return self._words[seat][option]

    def lengths(self) -> dict[str, int]:
        names, players = self.names, self.players
        offer = players + 4 * names
        return {
            "match": 8,
            "seats": 5 * players,
            "hand": names,
            "kept": names,
            "discarded": names,
            "villages": names * players,
            "free": names * players,
            "known": names * players,
            "offers": offer * players,
            "draft": offer + 2,
        }

    def observe(self, state: Village, seat: int, ask: Ask | None, out: Numbers) -> None:
        at, rank, names, me = self.at, self.deck.rank, self.names, state.seats[seat]
        start = at["match"]
        out[start] = state.round / LAST_ROUND
        out[start + 1] = state.phase == "keep"
        out[start + 2] = state.last_round
        out[start + 3] = len(state.pile) / state.deck.size
        out[start + 4] = state.draw / 6
        out[start + 5] = state.keep / 6
        out[start + 6] = len(state.deck.cards) == names
        out[start + 7] = min(state.changes_left(seat), 24) / 12
        counted = [(at["hand"], me.hand), (at["kept"], me.kept), (at["discarded"], me.discarded)]
        for step in range(self.players):
            other = (seat + step) % self.players
            player, start, block = state.seats[other], at["seats"] + 5 * step, names * step
            out[start] = (state.target - player.score) / 20
            out[start + 1] = len(player.hand) / 8
            out[start + 2] = player.done
            out[start + 3] = min(state.offers_left(other), 12) / 6
            out[start + 4] = other == state.lead
            counted += [(at["villages"] + block, player.village), (at["known"] + block, player.known)]
            start = at["free"] + block
            for name, count in player.free.items():
                out[start + rank[name]] = count * _CARD
            if player.offer is not None:
                self._offer(player.offer, seat, at["offers"] + step * (self.players + 4 * names), out)
        for start, cards in counted:
            for name in cards:
                out[start + rank[name]] += _CARD
        if me.draft is not None:
            out[at["draft"]] = bool(me.draft.counters)
            out[at["draft"] + 1] = bool(me.draft.dropped)
            self._offer(me.draft.offer, seat, at["draft"] + 2, out)

    def _offer(self, offer: Offer, seat: int, start: int, out: Numbers) -> None:
        out[start + (offer.to - seat) % self.players] = 1
        start += self.players
        for picks in (offer.give, offer.want):
            for card, place in picks:
                out[start + self.deck.rank[card] + (0 if place == HAND else self.names)] += 0.5
            start += 2 * self.names


ENCODING = VillageEncoding
