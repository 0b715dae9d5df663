# parlour: compiled, optimised
"""Where one player's cards lie, and what the others know of them."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.model.knowledge import known_to
from parlour.games.dominion.model.pieces import (
    UNKNOWN,
    Card,
    Played,
    add_in_order,
    count_of,
    ordered,
    place_of,
)

TAVERN: Final = "Tavern"
"""The `where` of a card on the Tavern mat."""

_NO_PLACED: Final[dict[str, int]] = {}
_NO_DOUBTS: Final[dict[Card, list[int]]] = {}
_NO_MARKS: Final[dict[int, int]] = {}


class Aside:
    """A card that is set aside or on a mat, which `where` names. `played` is the card that it lies under."""

    def __init__(self, card: Card, where: str, face_up: bool, played: Played | None) -> None:
        self.card: Final = card
        self.where: Final = where
        self.face_up: Final = face_up
        self.played: Final = played


class Zones:
    """One player's cards. The top of a pile is the end of its list.

    A discard pile's order has no meaning in the rules, so it is kept in two parts: `discard` holds the cards
    that everybody saw go there, with the visible one last, and `buried` those that only the owner saw.
    """

    def __init__(
        self, seat: int, hand: list[Card], deck: list[Card], discard: list[Card], buried: list[Card]
    ) -> None:
        self.seat: Final = seat
        self.hand = hand
        self.deck = deck
        self.discard = discard
        self.buried = buried
        self.in_play: list[Played] = []
        self.turns = 0
        self.tokens = 0  # victory tokens
        self.coin_tokens = 0
        self.coffers = 0
        self.debt = 0
        self.markers: tuple[str, ...] = ()  # with the name of each once-a-game Event that has been bought
        self.placed: dict[str, int] = _NO_PLACED  # a token -> its pile's slot; replaced, never changed
        self.possessor = -1  # the seat that decides for this player and sees what they see, for one turn
        self.aside: tuple[Aside, ...] = ()
        self.gained: tuple[Card, ...] = ()  # in this player's latest turn, if a card recalls that
        # Knowledge is replaced, never changed in place, so that copies can share it. Viewers are the seats,
        # and one more for spectators.
        self.deck_marks: dict[int, int] = _NO_MARKS  # place in the deck -> a bit for each viewer who knows it
        self.hand_facts: tuple[tuple[int, Card], ...] = ()  # (viewer, a card that is surely in the hand)
        self.doubts = _NO_DOUBTS  # a card -> for each viewer, how many copies they cannot tell are owned
        # The rest is empty between turns.
        self.revealed: list[Card] = []
        self.looking: list[Card] = []
        self.picked: list[Card] | None = None  # the zone whose last `picks` cards are chosen, but not moved
        self.picks = 0
        self.unsettled = 0  # how many of the last buried cards may still trigger for being discarded
        self.shuffles = 0
        self.deck_moves = 0

    def copy(self) -> Zones:
        twin = Zones(self.seat, self.hand.copy(), self.deck.copy(), self.discard.copy(), self.buried.copy())
        if self.in_play:
            twin.in_play = self.in_play.copy()
        twin.turns = self.turns
        twin.tokens = self.tokens
        twin.coin_tokens = self.coin_tokens
        twin.coffers = self.coffers
        twin.debt = self.debt
        twin.markers = self.markers
        twin.placed = self.placed
        twin.possessor = self.possessor
        twin.aside = self.aside
        twin.gained = self.gained
        twin.doubts = self.doubts
        twin.deck_marks = self.deck_marks
        twin.hand_facts = self.hand_facts
        return twin

    def owned(self) -> list[Card]:
        owned = self.hand + self.deck
        owned += self.discard
        owned += self.buried
        for played in self.in_play:
            owned.append(played.card)
        if self.revealed or self.looking:
            owned += self.revealed + self.looking
        for aside in self.aside:
            owned.append(aside.card)
        return owned

    def count(self, card: Card) -> int:
        """How many copies the player owns."""
        total = count_of(self.hand, card) + count_of(self.deck, card)
        total += count_of(self.discard, card) + count_of(self.buried, card)
        for played in self.in_play:
            if played.card is card:
                total += 1
        for aside in self.aside:
            if aside.card is card:
                total += 1
        for other in card.kin:
            total += self.count(other)
        return total + count_of(self.revealed, card) + count_of(self.looking, card)

    def hidden(self, card: Card) -> int:
        """How many copies of a card lie face down."""
        if card.own_back:
            return 0
        total = count_of(self.hand, card) + count_of(self.deck, card)
        total += count_of(self.buried, card) + count_of(self.looking, card)
        for aside in self.aside:
            if aside.card is card and not aside.face_up:
                total += 1
        return total

    def located(self, card: Card, viewer: int) -> int:
        """How many of those a viewer can place all the same."""
        total = 0
        for who, known in self.hand_facts:
            if known is card and who == viewer:
                total += 1
        if total:
            total = min(total, count_of(self.hand, card))
        if self.deck_marks:
            for place, mark in self.deck_marks.items():
                if mark >> viewer & 1 and place < len(self.deck) and self.deck[place] is card:
                    total += 1
        return total

    def eyes(self, viewer: int) -> int:
        """The viewer as whom one sees these cards: a possessor sees them as their owner does."""
        return self.seat if viewer == self.possessor else viewer

    def seen_in_hand(self, viewer: int) -> list[Card]:
        """The cards of the hand that another is sure of, by memory or by their backs."""
        known = [card for card in known_to(self.hand_facts, viewer) if not card.own_back]
        return ordered(known + [card for card in self.hand if card.own_back])

    def unsure(self, viewer: int) -> list[Card]:
        """The player's cards of which this viewer cannot tell who owns them."""
        unsure: list[Card] = []
        if self.eyes(viewer) != self.seat:
            for card, doubted in self.doubts.items():
                if doubted[viewer]:
                    for _ in range(min(doubted[viewer], self.hidden(card) - self.located(card, viewer))):
                        add_in_order(unsure, card, False)
        return unsure

    def doubted(self, viewer: int) -> list[Card]:
        """The same as the viewer last took stock of them, so some may have been shown since."""
        return ordered([card for card, copies in self.doubts.items() for _ in range(copies[viewer])])

    def set_doubts(self, doubted: list[tuple[int, Card]], players: int) -> None:
        """Each is a viewer, and one copy of a card."""
        self.doubts = {card: [0] * (players + 1) for _, card in doubted}
        for viewer, card in doubted:
            self.doubts[card][viewer] += 1

    def blur(self, owned: list[Card], viewer: int) -> list[Card]:
        """In a list of the player's cards, put `UNKNOWN` for each of which the viewer is unsure."""
        for card in self.unsure(viewer):
            owned[place_of(owned, card)] = UNKNOWN
        return owned

    def viewers(self, players: int) -> list[int]:
        """Everybody but the owner, spectators included."""
        return [viewer for viewer in range(players + 1) if viewer != self.seat]
