# parlour: compiled
"""Asking a player about cards, without ever holding a secret while somebody else is asked."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from parlour.games.dominion.model import log
from parlour.games.dominion.model.pieces import NOTHING, SHUFFLING, Card, Gist, ordered, place_of
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.questions import (
    BENEFIT,
    BURY,
    DRAW_NEXT,
    LOSE,
    OFFER,
    TRADE,
    Amount,
    Choose,
    Fate,
    Pick,
)
from parlour.games.dominion.rules.zones import HAND, LOOKING, REVEALED, CardMover
from parlour.kernel.asks import Asking, Flow
from parlour.kernel.narration import counted


def _depth_for(seat: int, card: Card, most: int) -> Amount:
    text = "how many of the shuffled cards lie above it?"
    return Amount(seat, card, text, BURY, "insert", lambda: most, lambda: card)


class Chooser(CardMover):
    """A player as a resolving card, `card`, questions them."""

    def __init__(self, state: DominionState, seat: int, card: Card | None = None) -> None:
        super().__init__(state, seat)
        self.card: Final = card

    def restock(self, needed: int) -> Asking[int]:
        """Shuffle if the deck holds fewer cards than are needed, and say how many of them it can give."""
        kept = len(self.zones.deck)
        count = self.refill(needed)
        if self.state.heard & SHUFFLING and len(self.zones.deck) > kept:
            yield from self._place_backs(kept)
        return count

    def shuffle_in(self, place: str) -> Flow:
        """Add all the cards of a place to the deck, and shuffle the deck."""
        self.mix_into_deck(place)
        if self.state.heard & SHUFFLING:
            yield from self._place_backs(0)

    def _place_backs(self, kept: int) -> Flow:
        """Let the cards with their own backs be placed among those just shuffled, under `kept` others."""
        zones = self.zones
        fresh = len(zones.deck) - kept
        backs = ordered([card for card in zones.deck[:fresh] if card.own_back])
        if not backs:
            return
        # They wait at the bottom, so that where the shuffle left them tells nothing.
        others = [card for card in zones.deck[:fresh] if not card.own_back]
        zones.deck = backs + others + zones.deck[fresh:]
        marks = zones.deck_marks.copy()
        for place in range(fresh, fresh + kept):
            marks[place] = marks.get(place, 0) | 1 << self.seat
        zones.deck_marks = marks
        self.state.inform(self.seat)
        for done in range(len(backs)):
            card, depth = zones.deck[0], 0
            if others:
                depth = yield _depth_for(self.seat, card, len(others) + done)
            zones.deck.pop(0)
            zones.deck.insert(fresh - 1 - depth, card)
            self.state.say(log.SLID, self.seat, card, kept + depth)

    def draw(self, count: int) -> Asking[int]:
        """Draw cards, and say how many there were."""
        count = self.to_draw(count)
        if self.state.heard & SHUFFLING:
            yield from self.restock(count)
        count = max(self.refill(count), 0)
        self.deal_to_hand(count)
        return count

    def draw_up_to(self, size: int) -> Flow:
        """Fill the hand, which makes up for the -1 Card token."""
        if len(self.zones.hand) < size:
            self.to_draw(1)
            yield from self.draw(size - len(self.zones.hand))

    def reveal(self, count: int) -> Asking[list[Card]]:
        """Lift cards off the deck for all to see."""
        count = yield from self.restock(count)
        cards = self.lift(count, self.zones.revealed)
        if cards:
            self.state.commit()
            self.state.say(log.REVEALED, self.seat, tuple(cards))
        return cards

    def look(self, count: int) -> Asking[int]:
        """Lift cards off the deck for the owner alone, and say how many there were."""
        count = yield from self.restock(count)
        cards = self.lift(count, self.zones.looking)
        if cards:
            self.state.inform(self.seat)
            self.state.say(log.LOOKED, self.seat, tuple(cards))
        return len(cards)

    def look_at_bottom(self) -> Asking[bool]:
        """Lift the bottom card of the deck for the owner alone, if there is one."""
        zones = self.zones
        found = yield from self.restock(1)
        if not found:
            return False
        zones.looking.append(zones.deck.pop(0))
        zones.deck_marks = {place - 1: mark for place, mark in zones.deck_marks.items() if place}
        self.state.inform(self.seat)
        self.state.say(log.LOOKED_AT_BOTTOM, self.seat, zones.looking[-1])
        return True

    def dig(self, wanted: Callable[[Card], bool], count: int = 1) -> Asking[list[Card]]:
        """Reveal cards until enough wanted ones turn up, and return those. All stay revealed."""
        zones = self.zones
        dug: list[Card] = []
        found: list[Card] = []
        while len(found) < count and (zones.deck or zones.discard):
            if not zones.deck:
                yield from self.restock(1)
            self.state.commit()
            dug += self.lift(1, zones.revealed)
            if wanted(dug[-1]):
                found.append(dug[-1])
        if dug:
            self.state.say(log.REVEALED, self.seat, tuple(dug))
        return found

    def choose(
        self,
        text: str,
        options: tuple[str, ...],
        aim: str = BENEFIT,
        about: Card | None = None,
        whose: int = -1,
    ) -> Asking[str]:
        ask = Choose(self.seat, self.card, text, aim, options)
        ask.about = about
        ask.whose = self.seat if whose < 0 else whose
        option: str = yield ask
        return option

    def choose_among(
        self, text: str, offers: dict[str, Gist], count: int = 1, taken: tuple[Gist, ...] = ()
    ) -> Asking[str]:
        """Have one option chosen by what each brings. Any may be taken, even one that will do nothing."""
        ask = Choose(self.seat, self.card, text, OFFER, tuple(offers))
        ask.gists, ask.count, ask.taken = tuple(offers.values()), count, taken
        option: str = yield ask
        return option

    def choose_fate(
        self, text: str, verbs: tuple[str, ...], place: str, about: Card | None = None
    ) -> Asking[str]:
        verb: str = yield Fate(self, self.card, text, verbs, place, about)
        return verb

    def choose_amount(
        self,
        verb: str,
        text: str,
        most: Callable[[], int],
        about: Callable[[], Card],
        aim: str,
        least: int = 1,
    ) -> Asking[int]:
        """Have 0 chosen, or a number from `least` to `most()`."""
        ask = Amount(self.seat, self.card, text, aim, verb, most, about)
        ask.least = least
        number: int = yield ask
        return number

    def name_a_card(self, text: str, aim: str, amount: int = 0) -> Asking[Card | None]:
        """Have a card named. `None` stands for all those that are not in this game."""
        ask = Pick(self.seat, "name", self.card, text, aim, True)
        ask.among, ask.amount, ask.refusal = self.state.layout.cards, amount, "name nothing"
        card: Card | None = yield ask
        self.state.say(log.NAMED, self.seat, "no card of this game" if card is None else card)
        return card

    def pick(
        self,
        kind: str,
        text: str,
        place: str = HAND,
        only: Callable[[Card], bool] | None = None,
        optional: bool = False,
        aim: str = LOSE,
        amount: int = 0,
        by: CardMover | None = None,
        refusal: str = "",
        count: int = 1,
        reward: Gist = NOTHING,
    ) -> Asking[Card | None]:
        """Have a card of this player's picked. Move or show it before anything else is asked: it is a secret.

        From a hidden place the question is put even when no card qualifies, for silence would tell so.
        """
        ask = Pick(self.seat if by is None else by.seat, kind, self.card, text, aim, optional)
        ask.owner, ask.place, ask.only, ask.amount = self, place, only, amount
        ask.refusal, ask.count, ask.reward = refusal or ask.refusal, count, reward
        if place == REVEALED:
            cards = ask.cards()
            if len(cards) <= (0 if optional else 1):
                return cards[0] if cards else None
        elif not self.cards_in(place):
            return None
        card: Card | None = yield ask
        return card

    def pick_among(
        self,
        kind: str,
        text: str,
        cards: list[Card],
        aim: str,
        optional: bool = False,
        place: str = "",
        amount: int = 1,
    ) -> Asking[Card | None]:
        """Have one of some public cards picked."""
        if not cards:
            return None
        ask = Pick(self.seat, kind, self.card, text, aim, optional)
        ask.among, ask.place, ask.amount = cards, place, amount
        card: Card | None = yield ask
        return card

    def pick_several(
        self,
        kind: str,
        count: int,
        place: str = HAND,
        optional: bool = False,
        aim: str = LOSE,
        amount: int = 0,
        reward: Gist = NOTHING,
        only: Callable[[Card], bool] | None = None,
        purpose: str = "",
    ) -> Asking[list[Card]]:
        """Have `count` cards picked one by one, or up to that many. They gather at the end of their zone.

        A trade, once begun, is seen through. The `purpose` ends each question.
        """
        zones, cards = self.zones, self.cards_in(place)
        if not optional and count >= len(cards) and only is None:
            return ordered(cards)[::-1]
        while zones.picks < min(count, len(cards)):
            left = count - zones.picks
            may_stop = optional and not (aim == TRADE and zones.picks)
            if aim == TRADE and may_stop:
                text = f"you may {kind} {counted(left, 'card')}{purpose}."
            elif may_stop and left > len(cards):
                text = f"{kind} any number of cards{purpose}."
            else:
                text = f"{kind} {'up to ' if may_stop else ''}{counted(left, 'card')}{purpose}."
            card = yield from self.pick(
                kind, text, place, only, may_stop, aim, amount, None, "", left, reward
            )
            if card is None:
                break
            self.hold(card, place)
        return self.release()

    def hold(self, card: Card, place: str) -> None:
        """Keep a picked card at the end of its zone, where a resample can deal it afresh."""
        zones = self.zones
        cards = zones.picked = self.cards_in(place)
        cards.append(cards.pop(place_of(cards[: len(cards) - zones.picks], card)))
        zones.picks += 1

    def release(self) -> list[Card]:
        """The cards that were held. Move them before anything else is asked."""
        zones = self.zones
        cards = zones.picked or []
        picked = cards[len(cards) - zones.picks :]
        zones.picked, zones.picks = None, 0
        return picked

    def topdeck_from_hand(self, count: int = 1) -> Flow:
        for done in range(count):
            text = "put a card from your hand on your deck."
            card = yield from self.pick("topdeck", text, count=count - done)
            if card is not None:
                self.topdeck(card, HAND)

    def put_back(self, place: str) -> Flow:
        """Return lifted cards to the deck in an order that the owner chooses, and nobody else sees."""
        zones = self.zones
        if place == REVEALED and len(ordered(zones.revealed, True)) > 1:
            zones.looking.extend(zones.revealed)
            zones.revealed.clear()
            place = LOOKING
        cards = self.cards_in(place)
        while cards:
            card: Card | None = cards[0]
            if len(cards) > 1:
                text = "put a card back on your deck; the last one ends on top."
                card = yield from self.pick("topdeck", text, place, aim=DRAW_NEXT, count=len(cards))
            assert card is not None
            self.topdeck(card, place)
