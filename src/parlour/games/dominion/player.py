# parlour: compiled
"""The verbs that cards are written in: what a player does that may ask a question or trigger an ability."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from parlour.games.dominion import lines
from parlour.games.dominion.card import GAINED, TRASHED, Card, Trigger, ordered, place_of
from parlour.games.dominion.happenings import Gain, Happening
from parlour.games.dominion.mover import DECK, DISCARD, HAND, REVEALED, Mover
from parlour.games.dominion.questions import BENEFIT, DRAW_NEXT, GET, LOSE, UPGRADE, Choose, Pick
from parlour.games.dominion.state import NEXT_TURN, THIS_TURN, DominionState, Effect, Played
from parlour.games.dominion.triggers import settle
from parlour.kernel.asks import Asking, Flow
from parlour.kernel.narration import counted

ANY_NUMBER: Final = 10_000
_DESTINATIONS: Final = {DISCARD: "", HAND: " into hand", DECK: " onto the deck"}


def of_type(types: int) -> Callable[[Card], bool]:
    return lambda card: card.has(types)


class Player(Mover):
    """A player as a resolving card addresses them. `card` is that card, and `this` its copy in play."""

    def __init__(
        self, state: DominionState, seat: int, card: Card | None = None, this: Played | None = None
    ) -> None:
        super().__init__(state, seat)
        self.card: Final = card
        self.this: Final = this
        self.replay = False
        self.immune = 0
        self.effect: Effect | None = None

    def at(self, seat: int) -> Player:
        """Another player, addressed by the same card."""
        return Player(self.state, seat % self.state.players, self.card)

    def acting(self, card: Card, this: Played | None) -> Player:
        return Player(self.state, self.seat, card, this)

    def others(self) -> list[Player]:
        """The other players, starting on the left."""
        return [self.at(self.seat + step) for step in range(1, self.state.players)]

    def victims(self) -> list[Player]:
        """The other players whom this Attack touches, starting on the left."""
        return [other for other in self.others() if not self.immune >> other.seat & 1]

    def resolve(self, flow: Any) -> Flow:
        """See this card's effect through. One that asks nothing has already run, and is `None`."""
        if flow is not None:
            interrupted, self.state.resolving = self.state.resolving, self.card
            yield from flow
            self.state.resolving = interrupted

    def get_coins(self, coins: int) -> None:
        self.state.coins += coins
        self.state.say(lines.BONUS, self.seat, f"+${coins}", self.card)

    def this_turn(self, trigger: Trigger) -> None:
        self.leave_behind(trigger, THIS_TURN)

    def leave_behind(self, trigger: Trigger, lasts: str = NEXT_TURN) -> None:
        """Set up an effect. One for later turns needs its card to be in play still."""
        if lasts == THIS_TURN or self.this in self.zones.in_play:
            self.state.set_effects(
                (*self.state.effects, Effect(trigger, self.seat, lasts, self.this, self.replay))
            )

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

    def pick(
        self,
        kind: str,
        text: str,
        place: str = HAND,
        only: Callable[[Card], bool] | None = None,
        optional: bool = False,
        aim: str = LOSE,
        amount: int = 0,
        by: Player | None = None,
        refusal: str = "",
    ) -> Asking[Card | None]:
        """Have a card of this player's picked. Move or show it before anything else is asked: it is a secret.

        From a hidden place the question is put even when no card qualifies, for silence would tell so.
        """
        ask = Pick(self.seat if by is None else by.seat, kind, self.card, text, aim, optional)
        ask.owner, ask.place, ask.only, ask.amount = self, place, only, amount
        ask.refusal = refusal or ask.refusal
        if place == REVEALED:
            cards = ask.cards()
            if len(cards) <= (0 if optional else 1):
                return cards[0] if cards else None
        elif not self.cards_in(place):
            return None
        card: Card | None = yield ask
        return card

    def pick_among(
        self, kind: str, text: str, cards: list[Card], aim: str, optional: bool = False
    ) -> Asking[Card | None]:
        """Have one of some public cards picked."""
        if not cards:
            return None
        ask = Pick(self.seat, kind, self.card, text, aim, optional)
        ask.among = cards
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
    ) -> Asking[list[Card]]:
        """Have `count` cards picked one by one, or up to that many. They gather at the end of their zone."""
        zones, cards = self.zones, self.cards_in(place)
        if not optional and count >= len(cards):
            return ordered(cards)[::-1]
        zones.picked = cards
        while zones.picks < min(count, len(cards)):
            left = count - zones.picks
            extent = (
                "any number of cards"
                if left > len(cards)
                else ("up to " if optional else "") + counted(left, "card")
            )
            card = yield from self.pick(kind, f"{kind} {extent}.", place, None, optional, aim, amount)
            if card is None:
                break
            cards.append(cards.pop(place_of(cards[: len(cards) - zones.picks], card)))
            zones.picks += 1
        picked = cards[len(cards) - zones.picks :]
        zones.picked, zones.picks = None, 0
        return picked

    def discard_from_hand(
        self, count: int, optional: bool = False, aim: str = LOSE, amount: int = 0
    ) -> Asking[int]:
        cards = yield from self.pick_several("discard", count, HAND, optional, aim, amount)
        self.discard(cards, HAND)
        return len(cards)

    def discard_down_to(self, size: int) -> Flow:
        if len(self.zones.hand) > size:
            yield from self.discard_from_hand(len(self.zones.hand) - size)

    def put_back(self, place: str) -> Flow:
        """Return lifted cards to the deck in an order of the owner's choosing."""
        cards = self.cards_in(place)
        while cards:
            card: Card | None = cards[0]
            if len(cards) > 1:
                text = "put a card back on your deck; the last one ends on top."
                card = yield from self.pick("topdeck", text, place, aim=DRAW_NEXT)
            assert card is not None
            self.topdeck(card, place)

    def trash(self, cards: list[Card], place: str) -> Flow:
        """Trash cards together from one of this player's places."""
        moved = cards.copy()
        for card in moved:
            self.take(card, place)
        yield from self.send_to_trash(moved)

    def send_to_trash(self, cards: list[Card]) -> Flow:
        """Trash cards that have just been taken from wherever they were."""
        if cards:
            self.state.trash.extend(cards)
            self.state.say(lines.TRASHED, self.seat, tuple(cards))
            if self.state.heard & TRASHED:
                yield from settle(self, Happening(TRASHED, self.seat, cards))

    def trash_this(self) -> Asking[bool]:
        this = self.this
        if this is None or not self.leave_play(this):
            return False
        yield from self.send_to_trash([this.card])
        return True

    def trash_from_hand(
        self,
        text: str = "trash a card.",
        only: Callable[[Card], bool] | None = None,
        optional: bool = False,
        aim: str = LOSE,
        amount: int = 0,
    ) -> Asking[Card | None]:
        card = yield from self.pick("trash", text, HAND, only, optional, aim, amount)
        if card is not None:
            yield from self.trash([card], HAND)
        return card

    def upgrade(
        self,
        text: str,
        more: int,
        only: Callable[[Card], bool] | None = None,
        optional: bool = False,
        to: str = DISCARD,
    ) -> Flow:
        """Trash a card from the hand, and gain one of the same sort that costs up to `more` coins more."""
        trashed = yield from self.trash_from_hand(text, only, optional, UPGRADE, more)
        if trashed is not None:
            yield from self.gain_costing_up_to(self.state.cost(trashed) + more, only, to)

    def gain(self, card: Card, to: str = DISCARD) -> Asking[Gain | None]:
        """Gain a card from the Supply, if there is one."""
        state = self.state
        if state.left(card) == 0:
            return None
        state.supply[state.layout.slot(card)] -= 1
        gain = yield from self.receive(card, to)
        return gain

    def gain_costing_up_to(
        self, limit: int, only: Callable[[Card], bool] | None = None, to: str = DISCARD
    ) -> Asking[Gain | None]:
        state = self.state
        cards = [
            card for card in state.on_offer() if state.cost(card) <= limit and (only is None or only(card))
        ]
        card = yield from self.pick_among("gain", f"gain a card that costs up to ${limit}.", cards, GET)
        if card is None:
            return None
        gain = yield from self.gain(card, to)
        return gain

    def gain_from_trash(self, card: Card, to: str = DISCARD) -> Flow:
        self.state.trash.pop(place_of(self.state.trash, card))
        yield from self.receive(card, to)

    def receive(self, card: Card, to: str, bought: bool = False) -> Asking[Gain]:
        """Gain a card that has just been taken from wherever it was."""
        self.put(card, to)
        if not bought:
            self.state.say(lines.GAINED, self.seat, card, _DESTINATIONS[to])
        gain = Gain(self, card, to, bought)
        if self.state.heard & GAINED:
            yield from settle(self, gain)
        return gain
