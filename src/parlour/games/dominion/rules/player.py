# parlour: compiled
"""The verbs that cards are written in: what a player does that may ask a question or trigger an ability."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import mypyc_attr

from parlour.games.dominion.model import log
from parlour.games.dominion.model.costs import Cost, as_cost
from parlour.games.dominion.model.pieces import (
    DISCARDED,
    DURATION,
    GAINED,
    NOTHING,
    ON_VICTIMS,
    TRASHED,
    Card,
    Gist,
    Trigger,
    ordered,
    place_of,
)
from parlour.games.dominion.model.state import (
    BUY_PHASE,
    CLEAN_UP,
    NEXT_TURN,
    THIS_TURN,
    DominionState,
    Effect,
    ExtraTurn,
    Played,
)
from parlour.games.dominion.model.zones import TAVERN, Aside
from parlour.games.dominion.rules.hooks import Hooks
from parlour.games.dominion.rules.moments import Discarding, Gain, Trashing
from parlour.games.dominion.rules.purse import Purse
from parlour.games.dominion.rules.questions import (
    GET,
    HARM,
    LOSE,
    OUTSIDE,
    SUPPLY,
    TRASH,
    UPGRADE,
    UPGRADE_EXACTLY,
    Pick,
)
from parlour.games.dominion.rules.triggers import settle
from parlour.games.dominion.rules.zones import ASIDE, DECK, DISCARD, HAND, NOWHERE, REVEALED
from parlour.kernel.asks import Asking, Flow

ANY_NUMBER: Final = 10_000
_DESTINATIONS: Final = {DISCARD: "", HAND: " into hand", DECK: " onto the deck", ASIDE: " and set it aside"}

_GAINED_TO: Final = {
    DISCARD: "",
    HAND: ", into your hand",
    DECK: ", onto your deck",
    ASIDE: ", and set it aside",
}


def of_type(types: int) -> Callable[[Card], bool]:
    return lambda card: card.has(types)


@mypyc_attr(free_list_len=1)
class Player(Purse):
    """A player as a resolving card addresses them. `card` is that card, and `this` its copy in play."""

    def __init__(
        self, state: DominionState, seat: int, card: Card | None = None, this: Played | None = None
    ) -> None:
        super().__init__(state, seat, card)
        self.this: Final = this
        self.anchor = this  # the card that stays in play with a Duration that this one replays
        self.attacked = False  # whether this is a victim, addressed by another's Attack
        self.replay = False
        self.immune = 0
        self.effect: Effect | None = None

    def at(self, seat: int) -> Player:
        """Another player, addressed by the same card."""
        return Player(self.state, seat % self.state.players, self.card)

    def acting(self, card: Card, this: Played | None) -> Player:
        return Player(self.state, self.seat, card, this)

    def giving_to(self, seat: int) -> Player:
        """Whoever is to gain a card in this player's place, which may be this player."""
        if seat == self.seat:
            return self
        gainer = self.at(seat)
        gainer.giver = self.seat
        return gainer

    def others(self) -> list[Player]:
        """The other players, starting on the left."""
        return [self.at(self.seat + step) for step in range(1, self.state.players)]

    def victims(self) -> list[Player]:
        """The other players whom this Attack touches, starting on the left."""
        victims = [other for other in self.others() if not self.immune >> other.seat & 1]
        for victim in victims:
            victim.attacked = True
        return victims

    def left_neighbour(self) -> Player:
        return self.at(self.seat + 1)

    def right_neighbour(self) -> Player:
        return self.at(self.seat - 1)

    def resolve(self, flow: Any) -> Flow:
        """See this card's effect through. One that asks nothing has already run, and is `None`."""
        if flow is not None:
            interrupted, self.state.resolving = self.state.resolving, self.card
            yield from flow
            self.state.resolving = interrupted

    def this_turn(self, trigger: Trigger, about: Card | None = None, amount: int = 0) -> None:
        self.leave_behind(trigger, THIS_TURN, about, amount)

    def leave_behind(
        self, trigger: Trigger, lasts: str = NEXT_TURN, about: Card | None = None, amount: int = 0
    ) -> None:
        """Set up an effect. For later turns a Duration's needs its card in play, and keeps it there."""
        this = self.this
        if lasts != THIS_TURN and not trigger.card.types & DURATION:
            this = None
        elif lasts != THIS_TURN and this not in self.zones.in_play:
            return
        users = 1 << self.seat
        if trigger.where == ON_VICTIMS:
            users = (1 << self.state.players) - 1 & ~(users | self.immune)
        effect = Effect(trigger, self.seat, lasts, this, self.replay, users, about, amount)
        self.state.set_effects((*self.state.effects, effect))

    def has_effect(self, trigger: Trigger) -> bool:
        return any(effect.trigger is trigger and effect.seat == self.seat for effect in self.state.effects)

    def grant_turn(self, possessor: int = -1) -> None:
        """Queue an extra turn for this player. Whether they get it is tested when it is due."""
        assert self.card is not None
        self.state.extra_turns = (*self.state.extra_turns, ExtraTurn(self.seat, self.card, possessor))

    def to_tavern(self) -> None:
        """Put this card on the Tavern mat, if it is still in play."""
        this = self.this
        if this is not None and self.leave_play(this):
            self.set_aside(this.card, NOWHERE, TAVERN, True)

    def leave_tavern(self) -> Card:
        """Take a copy of this card off the Tavern mat."""
        return self.take_aside([aside for aside in self.asides(TAVERN) if aside.card is self.card][-1])

    def call(self) -> Player:
        """Call this card into play, which is not a play, and return its owner as it addresses them there."""
        played = Played(self.leave_tavern())
        self.zones.in_play.append(played)
        self.state.say(log.CALLED, self.seat, played.card)
        return self.acting(played.card, played)

    def discard(self, cards: list[Card], place: str, openly: bool = False) -> Asking[list[Card]]:
        """Discard cards together. Return those that were seen, and that no trigger has used or moved."""
        moved, state, zones = cards.copy(), self.state, self.zones
        seen = moved if self.drop(moved, place, openly) else moved[-1:]
        if not (moved and state.heard & DISCARDED) or state.phase == CLEAN_UP:
            return seen
        zones.unsettled += len(moved) - len(seen)
        happening = Discarding(self, seen)
        yield from settle(self, happening)
        zones.unsettled = 0
        return happening.lying()

    def discard_revealed(self, but: list[Card] | None = None) -> Asking[list[Card]]:
        return self.discard([card for card in self.zones.revealed if not but or card not in but], REVEALED)

    def discard_all(self, place: str) -> Asking[list[Card]]:
        return self.discard(ordered(self.cards_in(place))[::-1], place)

    def discard_from_hand(
        self, count: int, optional: bool = False, aim: str = LOSE, amount: int = 0, reward: Gist = NOTHING
    ) -> Asking[int]:
        cards = yield from self.pick_several("discard", count, HAND, optional, aim, amount, reward)
        if self.state.heard & DISCARDED:
            yield from self.discard(cards, HAND)
        else:
            self.drop(cards, HAND)
        return len(cards)

    def discard_down_to(self, size: int) -> Flow:
        if len(self.zones.hand) > size:
            yield from self.discard_from_hand(len(self.zones.hand) - size)

    def in_play(self, types: int) -> list[Played]:
        return [played for played in self.zones.in_play if played.card.types & types]

    def in_hand(self, types: int) -> list[Card]:
        """A secret, unless the hand has just been shown."""
        return [card for card in self.zones.hand if card.types & types]

    def return_this(self) -> bool:
        """Return this card from play to its pile, if it can get there."""
        this = self.this
        if this is None or not self.state.has_pile(this.card) or not self.leave_play(this):
            return False
        self.return_to_pile(this.card)
        return True

    def can_exchange(self, new: Card) -> bool:
        this = self.this
        return this is not None and this in self.zones.in_play and self.can_swap(this.card, new)

    def exchange_this(self, new: Card) -> None:
        this = self.this
        if this is not None and self.can_exchange(new):
            self.leave_play(this)
            self.swap(this.card, new)

    def trash(self, cards: list[Card], place: str) -> Flow:
        """Trash cards together from one of this player's places."""
        moved = cards.copy()
        for card in moved:
            self.take(card, place)
        yield from self.send_to_trash(moved)

    def send_to_trash(self, cards: list[Card], owned: bool = True) -> Flow:
        """Trash cards that have just been taken from wherever they were."""
        if cards:
            self.state.trash.extend(cards)
            self.state.say(log.TRASHED, self.seat, tuple(cards))
            if self.state.heard & TRASHED:
                yield from settle(self, Trashing(self, cards, owned))

    def trash_from_supply(self, card: Card) -> Asking[bool]:
        """Trash a card from its Supply pile, if it is on top there."""
        if not self.state.left(card):
            return False
        yield from self.send_to_trash([self.state.take_from_pile(card)], False)
        return True

    def trash_from_play(self, doomed: list[Played]) -> Flow:
        """Trash together those of these cards that are still in play."""
        return self.send_to_trash([played.card for played in doomed if self.leave_play(played)])

    def trash_several(
        self, count: int, optional: bool = False, aim: str = LOSE, reward: Gist = NOTHING
    ) -> Asking[list[Card]]:
        cards = yield from self.pick_several("trash", count, HAND, optional, aim, 0, reward)
        yield from self.trash(cards, HAND)
        return cards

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
        exactly: bool = False,
        what: str = "a card",
    ) -> Asking[Gain | None]:
        """Trash a card from the hand, and gain one of the same sort that costs up to `more` coins more."""
        aim = UPGRADE_EXACTLY if exactly else UPGRADE
        trashed = yield from self.trash_from_hand(text, only, optional, aim, more)
        if trashed is None:
            return None
        limit = self.state.price(trashed).plus(more)
        if exactly:
            return (yield from self.gain_costing(limit, only, what))
        gain = yield from self.gain_costing_up_to(limit, only, to, False, what)
        return gain

    def gain(self, card: Card, to: str = DISCARD, copies: int = 1) -> Asking[Gain | None]:
        """Gain copies of a card from the Supply, one at a time, while there are any. Return the last gain."""
        gain: Gain | None = None
        for _ in range(copies):
            if self.state.left(card):
                gainer = yield from self._gainer(card, to)
                gain = yield from gainer.receive(self.state.take_from_pile(card), to)
        return gain

    def gain_top_of(self, pile: Card) -> Flow:
        top = self.state.top_of(pile)
        if top is not None:
            yield from self.gain(top)

    def gain_spare(self, pile: Card, to: str = DISCARD) -> Asking[Gain | None]:
        """Gain the top card of a pile outside the Supply, if there is one."""
        card = self.state.top_spare(pile)
        if card is None:
            return None
        gainer = yield from self._gainer(card, to)
        self.state.take_spare(card)
        gain = yield from gainer.receive(card, to)
        return gain

    def gain_named(self, card: Card) -> Asking[Gain | None]:
        """Gain a Kingdom card that an effect names, whether its pile is in the Supply or outside it."""
        return self.gain_spare(card) if card in self.state.spare else self.gain(card)

    def gain_any_spare(self, text: str, types: int, to: str = DISCARD) -> Flow:
        """Pick a card of these types from outside the Supply, and gain it."""
        cards = [card for card, left in self.state.spare.items() if left and card.types & types]
        card = yield from self.pick_among("gain", text, cards, GET, False, OUTSIDE)
        if card is not None:
            yield from self.gain_spare(card, to)

    def _gainer(self, card: Card, to: str) -> Asking[Player]:
        hooks: Hooks[Player] | None = self.state.hooks
        if hooks is None:
            return self
        seat = yield from hooks.gainer(self, card, to)
        return self.giving_to(seat)

    def gain_costing_up_to(
        self,
        limit: int | Cost,
        only: Callable[[Card], bool] | None = None,
        to: str = DISCARD,
        optional: bool = False,
        what: str = "a card",
    ) -> Asking[Gain | None]:
        """`what` puts `only` into words."""
        text = (
            f"{'you may ' if optional else ''}gain {what} that costs up to {as_cost(limit)}{_GAINED_TO[to]}."
        )
        return self.gain_one_of(text, self._costing(as_cost(limit), False, only), to, optional)

    def gain_costing(
        self,
        cost: int | Cost,
        only: Callable[[Card], bool] | None = None,
        what: str = "a card",
        to: str = DISCARD,
        optional: bool = False,
    ) -> Asking[Gain | None]:
        text = (
            f"{'you may ' if optional else ''}gain {what} that costs exactly {as_cost(cost)}{_GAINED_TO[to]}."
        )
        return self.gain_one_of(text, self._costing(as_cost(cost), True, only), to, optional)

    def gain_cheaper_than(
        self, cost: Cost, only: Callable[[Card], bool] | None = None, what: str = "a card"
    ) -> Asking[Gain | None]:
        if cost.only_coins:
            return self.gain_costing_up_to(cost.plus(-1), only, DISCARD, False, what)
        cards = [card for card in self._costing(cost, False, only) if self.state.price(card).below(cost)]
        return self.gain_one_of(f"gain {what} that costs less than {cost}.", cards)

    def gain_any(self, text: str, types: int) -> Asking[Gain | None]:
        return self.gain_one_of(text, [card for card in self.state.on_offer() if card.types & types])

    def _costing(self, limit: Cost, exactly: bool, only: Callable[[Card], bool] | None) -> list[Card]:
        cards: list[Card] = []
        for card in self.state.on_offer():
            price = self.state.price(card)
            if price.within(limit) and not (exactly and price.below(limit)) and (only is None or only(card)):
                cards.append(card)
        return cards

    def gain_one_of(
        self, text: str, cards: list[Card], to: str = DISCARD, optional: bool = False, place: str = SUPPLY
    ) -> Asking[Gain | None]:
        """Pick one of these cards, and gain it from the Supply if it is there."""
        if not cards:
            return None
        state, seat = self.state, self.seat
        ask = Pick(seat, "gain", self.card, text, GET, optional)
        ask.among, ask.place = cards, place
        card: Card | None
        hooks: Hooks[Player] | None = state.hooks
        if hooks is None:
            card = yield ask
        else:
            card, seat = yield from hooks.pick_gain(self, ask, to)
        if card is None or not state.left(card):
            return None
        gain = yield from self.giving_to(seat).receive(state.take_from_pile(card), to)
        return gain

    def inflict(self, victim: Player, cost: Cost) -> Flow:
        """Pick a card of exactly this cost for a victim to gain."""
        text = f"pick the card of {cost} that they gain."
        card = yield from self.pick_among("gain", text, self._costing(cost, True, None), HARM, False, SUPPLY)
        if card is not None:
            yield from victim.gain(card)

    def gain_from_trash(
        self, text: str, cards: list[Card], to: str = DISCARD, optional: bool = False
    ) -> Asking[Card | None]:
        """Pick one of these cards in the trash, and gain it."""
        card = yield from self.pick_among("gain", text, cards, GET, optional, TRASH)
        if card is not None:
            self.state.trash.pop(place_of(self.state.trash, card))
            yield from self.receive(card, to, False, False)
        return card

    def receive(
        self, card: Card, to: str, bought: bool = False, from_pile: bool = True, overpaid: Cost | None = None
    ) -> Asking[Gain | None]:
        """Gain a card that has just been taken from wherever it was. A possessed player gains nothing."""
        state, zones = self.state, self.zones
        if zones.possessor >= 0:
            yield from self.at(zones.possessor).receive(card, DISCARD, False, from_pile)
            return None
        if card.arrives and to == DISCARD:
            to = card.arrives
        if to == ASIDE:
            zones.aside = (*zones.aside, Aside(card, str(self.card), True, self.this))
        else:
            self.put(card, to)
        if not bought:
            state.say(log.GAINED, self.seat, card, _DESTINATIONS[to])
        if self.seat == state.active:
            state.gained_now += (card,)
        if state.layout.recalls and self.seat == state.active:
            zones.gained = (*zones.gained, card)
            if state.phase == BUY_PHASE:
                state.gained_buying = (*state.gained_buying, card)
                state.phase_gains += 1
        gain = Gain(self, card, to, bought, from_pile)
        gain.cause, gain.overpaid, gain.giver = self.card, overpaid, self.giver
        if state.heard & GAINED:
            yield from settle(self, gain)
        return gain
