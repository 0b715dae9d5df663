# parlour: compiled, optimised
"""Moving one player's cards, and keeping track of who saw what. Nothing here asks or triggers anything.

Cards use the verbs of the same sense in `Chooser` and `Player`, which do.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from parlour.games.dominion.model import log
from parlour.games.dominion.model.knowledge import after_showing, with_card, without_card
from parlour.games.dominion.model.pieces import Card, ordered, place_of
from parlour.games.dominion.model.state import THIS_TURN, DominionState, Played
from parlour.games.dominion.model.tokens import MINUS_CARD, MINUS_COIN
from parlour.games.dominion.model.zones import Aside, Zones

HAND: Final = "hand"
DECK: Final = "deck"
DISCARD: Final = "discard"
REVEALED: Final = "revealed"
"""Lifted off the deck for all to see."""
LOOKING: Final = "looking"
"""Lifted off the deck for the owner alone."""
ASIDE: Final = "aside"
"""Set aside face up."""
NOWHERE: Final = ""
"""For a card that has already been taken from its place."""


class CardMover:
    """A handle on one seat. The state holds no handles, so that the collector has no cycles to find."""

    def __init__(self, state: DominionState, seat: int) -> None:
        self.state: Final = state
        self.seat: Final = seat
        self.zones: Final[Zones] = state.zones[seat]

    def cards_in(self, place: str) -> list[Card]:
        zones = self.zones
        if place == HAND:
            return zones.hand
        if place == DISCARD:
            return zones.buried + zones.discard
        if place == ASIDE:
            return [aside.card for aside in zones.aside if aside.face_up]
        if place == NOWHERE:
            return []
        return zones.revealed if place == REVEALED else zones.looking

    def inform_others(self) -> None:
        seat: i64 = self.seat
        self.state.informed |= ~(1 << seat)

    def return_marker(self, marker: str) -> bool:
        """Give a marker back, and say whether the player held it."""
        zones = self.zones
        if marker not in zones.markers:
            return False
        zones.markers = tuple([each for each in zones.markers if each != marker])
        self.state.say(log.RETURNED_MARKER, self.seat, marker)
        return True

    def add_counters(self, actions: int, buys: int, coins: int) -> None:
        """They are lost in another player's turn."""
        state = self.state
        if self.zones.markers and coins > 0 and self.return_marker(MINUS_COIN):
            coins -= 1
        if self.seat == state.active:
            state.actions += actions
            state.buys += buys
            state.coins += coins

    def to_draw(self, count: int) -> int:
        """What is left of a draw once the -1 Card token has been given back for it."""
        return count - 1 if self.zones.markers and count > 0 and self.return_marker(MINUS_CARD) else count

    def refill(self, needed: int) -> int:
        """Shuffle if the deck holds fewer cards than are needed, and say how many of them it can give."""
        zones = self.zones
        if len(zones.deck) < needed and zones.discard:
            fresh = zones.buried
            fresh += zones.discard
            self.state.rng.shuffle(fresh)
            if zones.deck_marks:
                zones.deck_marks = {place + len(fresh): mark for place, mark in zones.deck_marks.items()}
            fresh += zones.deck
            zones.deck, zones.discard, zones.buried = fresh, [], []
            zones.shuffles += 1
            zones.unsettled = 0
            self.state.say(log.SHUFFLED, self.seat)
        return min(needed, len(zones.deck))

    def _unmark_top(self) -> int:
        """Forget the place from which the top card has just gone, and return who knew that card."""
        zones = self.zones
        zones.deck_moves += 1
        if not zones.deck_marks:
            return 0
        marks = zones.deck_marks = zones.deck_marks.copy()
        return marks.pop(len(zones.deck), 0)

    def draw_at_once(self, count: int) -> None:
        """Only for a game in which no shuffle can ask."""
        self.deal_to_hand(self.refill(self.to_draw(count)))

    def deal_to_hand(self, count: int) -> None:
        """Draw cards that the deck is known to hold."""
        zones, state = self.zones, self.state
        if count <= 0:
            return
        if zones.deck_marks:
            for _ in range(count):
                self._draw_marked()
        else:
            hand, deck = zones.hand, zones.deck
            left: i64 = count
            while left:
                hand.append(deck.pop())
                left -= 1
            zones.deck_moves += count
            state.inform(self.seat)
        if state.events is not None:
            state.say(log.DREW, self.seat, tuple(zones.hand[-count:]))

    def _draw_marked(self) -> None:
        """Draw one card from a deck of which somebody knows a part."""
        zones = self.zones
        card = zones.deck.pop()
        zones.hand.append(card)
        mark = self._unmark_top()
        if mark:
            viewers = [viewer for viewer in zones.viewers(self.state.players) if mark >> viewer & 1]
            zones.hand_facts = with_card(zones.hand_facts, viewers, card)
        if not mark >> self.seat & 1:
            self.state.inform(self.seat)

    def lift(self, count: int, onto: list[Card]) -> list[Card]:
        lifted: list[Card] = []
        for _ in range(count):
            lifted.append(self.zones.deck.pop())
            self._unmark_top()
        onto.extend(lifted)
        return lifted

    def _show(self, cards: list[Card]) -> None:
        zones = self.zones
        zones.hand_facts = after_showing(zones.hand_facts, zones.viewers(self.state.players), cards)
        self.inform_others()

    def show(self, card: Card) -> None:
        """Show a card from the hand, where it stays."""
        self._show([card])
        self.state.say(log.SHOWED, self.seat, card)

    def show_hand(self) -> None:
        hand = ordered(self.zones.hand)
        self._show(hand)
        self.state.say(log.SHOWED_HAND, self.seat, tuple(hand))

    def take(self, card: Card, place: str, openly: bool = True) -> bool:
        """Remove a card from a place, and say whether the others saw which it was."""
        zones = self.zones
        if openly:
            self.inform_others()
        if place == HAND:
            zones.hand.pop(place_of(zones.hand, card))
            if zones.hand_facts:
                zones.hand_facts = without_card(zones.hand_facts, card if openly else None)
        elif place == DECK:
            zones.deck.pop()
            self._unmark_top()
        elif place == DISCARD:
            return self._take_from_discard(card, openly)
        elif place == ASIDE:
            self.take_aside([aside for aside in zones.aside if aside.face_up and aside.card is card][-1])
        elif place != NOWHERE:
            cards = self.cards_in(place)
            cards.pop(place_of(cards, card))
        return openly or place == REVEALED

    def _take_from_discard(self, card: Card, openly: bool) -> bool:
        zones = self.zones
        if not openly or card not in zones.discard:
            zones.unsettled = 0
        beneath = ordered(zones.discard[:-1], True)
        if not openly and (card in beneath or card in zones.buried):
            # It may have been any of the cards that the others knew to be there, but for the top one.
            for doubtful in beneath:
                zones.discard.remove(doubtful)
                zones.buried.append(doubtful)
            zones.buried.remove(card)
            return False
        self.inform_others()
        pile = zones.discard if card in zones.discard else zones.buried
        pile.pop(place_of(pile, card))
        self.keep_a_top_card()
        return True

    def keep_a_top_card(self) -> None:
        zones = self.zones
        if zones.buried and not zones.discard:
            zones.discard.append(ordered(zones.buried)[0])
            zones.buried.remove(zones.discard[0])
            self.inform_others()

    def put(self, card: Card, place: str, openly: bool = True) -> None:
        zones = self.zones
        if place == DISCARD:
            zones.discard.append(card)
        elif place == DECK:
            everybody = (2 << self.state.players) - 1
            zones.deck_marks = {**zones.deck_marks, len(zones.deck): everybody if openly else 1 << self.seat}
            zones.deck.append(card)
            zones.deck_moves += 1
        else:
            self.cards_in(place).append(card)
            if place == HAND and openly:
                zones.hand_facts = with_card(zones.hand_facts, zones.viewers(self.state.players), card)

    def topdeck(self, card: Card, place: str, openly: bool = False) -> None:
        openly = self.take(card, place, openly)
        self.put(card, DECK, openly)
        self.state.say(log.TOPDECKED if openly else log.TOPDECKED_UNSEEN, self.seat, card)

    def insert(self, card: Card, place: str, depth: int) -> None:
        """Slide a card into the deck unseen, beneath `depth` others."""
        zones = self.zones
        self.take(card, place, False)
        spot = len(zones.deck) - depth
        marks = {old + 1 if old >= spot else old: mark for old, mark in zones.deck_marks.items()}
        marks[spot] = 1 << self.seat
        zones.deck_marks = marks
        zones.deck.insert(spot, card)
        zones.deck_moves += 1
        self.state.say(log.INSERTED, self.seat, card, depth)

    def set_aside(
        self, card: Card, place: str, where: str, face_up: bool, played: Played | None = None
    ) -> Aside:
        self.take(card, place, face_up)
        aside = Aside(card, where, face_up, played)
        self.zones.aside = (*self.zones.aside, aside)
        self.state.say(log.STORED if face_up else log.STORED_UNSEEN, self.seat, card, where)
        return aside

    def asides(self, where: str) -> list[Aside]:
        return [aside for aside in self.zones.aside if aside.where == where]

    def take_aside(self, taken: Aside) -> Card:
        self.zones.aside = tuple([aside for aside in self.zones.aside if aside is not taken])
        return taken.card

    def fetch(self, asides: list[Aside]) -> None:
        """Take set-aside cards into the hand."""
        for aside in asides:
            self.take_into_hand(self.take_aside(aside), NOWHERE, aside.face_up)

    def take_into_hand(self, card: Card, place: str, openly: bool = False) -> None:
        openly = self.take(card, place, openly)
        self.put(card, HAND, openly)
        self.state.say(log.TOOK if openly else log.TOOK_UNSEEN, self.seat, card)

    def drop(self, cards: list[Card], place: str, openly: bool = False) -> bool:
        """Move cards to the discard pile together, and say whether the others saw more than the last."""
        if not cards:
            return True
        moved, top = tuple(cards), cards[-1]
        openly = openly or place == REVEALED or len(moved) == 1
        self.take(top, place)
        for card in moved[:-1]:
            self.take(card, place, openly)
            (self.zones.discard if openly else self.zones.buried).append(card)
        self.zones.discard.append(top)
        self.state.say(log.DISCARDED if openly else log.DISCARDED_UNSEEN, self.seat, moved, top)
        return openly

    def discard_deck(self) -> None:
        """Put the whole deck into the discard pile, unseen."""
        zones = self.zones
        zones.buried.extend(zones.deck)
        zones.unsettled = 0
        zones.deck, zones.deck_marks = [], {}
        zones.deck_moves += 1
        self.keep_a_top_card()
        self.state.say(log.DISCARDED_DECK, self.seat)

    def take_everything(self) -> None:
        """Take the whole deck and discard pile into the hand."""
        zones = self.zones
        zones.hand.extend(ordered(zones.deck + zones.buried + zones.discard))
        zones.deck, zones.deck_marks, zones.discard, zones.buried, zones.unsettled = [], {}, [], [], 0
        zones.deck_moves += 1
        zones.shuffles += 1
        self.state.inform(self.seat)
        self.state.say(log.TOOK_EVERYTHING, self.seat)

    def lift_discards(self) -> None:
        """Pick up the whole discard pile, so that nobody else sees which cards are taken from it."""
        zones = self.zones
        zones.looking.extend(ordered(zones.buried + zones.discard))
        zones.discard, zones.buried, zones.unsettled = [], [], 0
        zones.shuffles += 1

    def leave_in_discard(self, cards: list[Card]) -> None:
        """Return lifted discards unseen, which is no discard. `keep_a_top_card` must follow before a draw."""
        for card in cards:
            self.take(card, LOOKING, False)
            self.zones.buried.append(card)
        if cards:
            self.state.say(log.LEFT_IN_DISCARD, self.seat, tuple(cards))

    def mix_into_deck(self, place: str) -> None:
        """Add all the cards of a place to the deck, and shuffle the deck."""
        zones = self.zones
        zones.deck.extend(self.cards_in(place))
        if place == DISCARD:
            zones.discard, zones.buried, zones.unsettled = [], [], 0
            zones.shuffles += 1
        else:
            self.cards_in(place).clear()
        if place == HAND:
            zones.hand_facts = ()
        zones.deck_marks = {}
        zones.deck_moves += 1
        self.state.rng.shuffle(zones.deck)
        self.state.say(log.SHUFFLED, self.seat)

    def topdeck_from_play(self, played: Played | None) -> bool:
        if played is None or not self.leave_play(played):
            return False
        self.topdeck(played.card, NOWHERE, True)
        return True

    def return_to_pile(self, card: Card) -> None:
        """Put back a card that has a pile, and has just been taken from wherever it was."""
        self.state.return_to_pile(card)
        self.state.say(log.RETURNED, self.seat, card)

    def can_swap(self, old: Card, new: Card) -> bool:
        state = self.state
        return state.has_pile(old) and (state.spare.get(new, 0) > 0 or state.left(new) > 0)

    def swap(self, old: Card, new: Card) -> None:
        """Exchange a card that has just been taken from its place. It is neither a gain nor a trashing."""
        state = self.state
        if not state.take_spare(new):
            new = state.take_from_pile(new)
        state.return_to_pile(old)
        self.put(new, DISCARD)
        state.say(log.EXCHANGED, self.seat, old, new)

    def leave_play(self, played: Played | None) -> bool:
        """Take a card out of play if it is still there, which cancels what it would do in later turns."""
        if played is None or played not in self.zones.in_play:
            return False
        self.zones.in_play.remove(played)
        state = self.state
        kept = []
        for effect in state.effects:
            source = effect.played
            rests_on_it = source is not None and (
                source is played or (effect.replay and source.holder is played)
            )
            if effect.lasts == THIS_TURN or not rests_on_it:
                kept.append(effect)
        state.set_effects(tuple(kept))
        return True
