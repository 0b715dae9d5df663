# parlour: compiled, optimised
"""The questions that Dominion asks. Each says what its answer is for, so a bot need not know the card."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from parlour.games.dominion.model.pieces import (
    ACTION,
    IN_HAND,
    NOTHING,
    PER_GAME,
    PER_TURN,
    TREASURE,
    Card,
    Gist,
    Move,
    Trigger,
    ordered,
    place_of,
)
from parlour.games.dominion.rules.moments import Discarding, Occasion
from parlour.games.dominion.rules.zones import CardMover
from parlour.kernel.asks import Ask, Listing

END_ACTIONS: Final = Move("end", None, "end actions")
PLAY_TREASURES: Final = Move("play", None, "play treasures")
END_TURN: Final = Move("end", None, "end turn")
SPEND_COFFERS: Final = Move("spend", None, "spend coffers")
REPAY_DEBT: Final = Move("repay", None, "repay debt")
DONE: Final = "done"
_MOST_LISTINGS: Final = 512

# The places of picks that belong to no player.
SUPPLY: Final = "supply"
TRASH: Final = "trash"
OUTSIDE: Final = "outside"
"""The piles that are not in the Supply."""
FOR_SALE: Final = "market"
"""The cards that have been turned up from the market's deck."""

# Aims: what a pick or a choice is for.
LOSE: Final = "lose"
"""The card is given up, for this turn or for good, and nothing comes of it."""
REDRAW: Final = "redraw"
"""The card is replaced by an unknown one from the deck. For a choice about no card, the first option does
that to all the cards that are being looked at."""
UPGRADE: Final = "upgrade"
"""The card is trashed for one that costs up to `amount` more."""
UPGRADE_EXACTLY: Final = "upgrade exactly"
"""The card is trashed for one that costs exactly `amount` more."""
MERGE: Final = "merge"
"""The cards are trashed for one that costs exactly their sum."""
SALVAGE: Final = "salvage"
"""The card is trashed, and the dearer it is the more it brings."""
TRADE: Final = "trade"
"""Giving up all `count` cards brings the `reward`."""
ESCAPE: Final = "escape"
"""Giving up the card spares its owner something worse."""
GIVE: Final = "give"
"""The card leaves its owner's deck, and a rival gets it or its like."""
HARM: Final = "harm"
"""A rival gains the card."""
SAVE: Final = "save"
"""The card leaves the hand, to be back in it next turn."""
STORE: Final = "store"
"""The card leaves the deck for good, but still scores."""
VARIED: Final = "varied"
"""The more types the card has, the more it brings."""
STOCK: Final = "stock"
"""The card goes from the Supply to the trash, from where it may be gained."""
GUESS: Final = "guess"
"""The top card of the deck is drawn if it is the one named."""
DENY: Final = "deny"
"""A rival is kept from the card: from buying it or, with an `amount`, from a gain of up to that cost."""
PROTECT: Final = "protect"
"""The named Victory card is passed over, and another is upgraded by `amount`."""
BURY: Final = "bury"
"""The card goes from the hand into the deck, as deep as its owner likes."""
SORT: Final = "sort"
"""A card's fate is decided."""
OFFER: Final = "offer"
"""Each option brings what its place in `gists` says."""
CASH: Final = "cash"
"""The card is given up for `amount` coins."""
DRAW_NEXT: Final = "draw next"
"""The card goes on the deck from outside the hand."""
FETCH: Final = "fetch"
"""The card joins the hand."""
PLAY: Final = "play"
"""The card is played `amount` times without using an Action."""
SPEND: Final = "spend"
"""The card is played `amount` times, and then trashed."""
GET: Final = "get"
"""The card, or a copy of it, is gained."""
SKIP: Final = "skip"
"""An Action about to be drawn is passed over for the next card."""
RESHUFFLE: Final = "reshuffle"
"""The first option puts the deck into the discard pile."""
BOOST: Final = "boost"
"""The pile's cards will do more for whoever is asked."""
PAY: Final = "pay"
"""The amount is given up, for what the card that asks makes of it."""
BENEFIT: Final = "benefit"
"""The first option, or the highest amount, is good for whoever is asked."""


def is_plain_treasure(card: Card) -> bool:
    """Whether `play treasures` includes the card: nothing about it depends on the order of play."""
    return card.types & TREASURE != 0 and card.effect is None and not card.later


class Phase(Ask):
    """What to do next in one's own turn. The answer is a `Move`.

    Most questions are these, and the same few come again and again, so the layout keeps their listings.
    """

    def __init__(self, you: CardMover, kind: str) -> None:
        super().__init__(you.seat, kind)
        self.you: Final = you

    def resumable(self) -> bool:
        return True

    def situation(self) -> int:
        """A number for all that the prompt and the moves depend on, or -1 where that is too much to say."""
        raise NotImplementedError

    def held(self, types: i64) -> int:
        """A bit for each Supply pile whose card is in the hand and of these types; -1 if one has no pile."""
        layout = self.you.state.layout
        held: i64 = 0
        for card in self.you.zones.hand:
            if card.types & types:
                slot = layout.slot(card)
                if slot < 0 or layout.piles[slot].card is not card:
                    return -1
                held |= 1 << slot
        return held

    def add_accounts(self, moves: dict[str, Any]) -> None:
        """One Coffers is spent at a time. Debt is repaid as far as the coins go."""
        zones = self.you.zones
        if zones.coffers:
            moves[SPEND_COFFERS.option] = SPEND_COFFERS
        if zones.debt and self.you.state.coins:
            moves[REPAY_DEBT.option] = REPAY_DEBT

    def listing(self) -> Listing:
        state, zones = self.you.state, self.you.zones
        situation = -1 if zones.coffers or zones.debt else self.situation()
        if situation < 0:
            return super().listing()
        key, known = situation * state.players + self.seat, state.layout.listings
        listing = known.get(key)
        if listing is None:
            if len(known) >= _MOST_LISTINGS:
                known.clear()
            listing = known[key] = super().listing()
        return listing


@mypyc_attr(free_list_len=1)
class ActionPhase(Phase):
    def __init__(self, you: CardMover) -> None:
        super().__init__(you, "action")

    def situation(self) -> int:
        actions = self.you.state.actions
        return self.held(ACTION) * 8 if actions > 0 else 4 if actions == 0 else -1

    def prompt(self) -> str:
        return "Play an Action, or go on to buying." if self.you.state.actions else "You have no Action left."

    def moves(self) -> dict[str, Any]:
        moves: dict[str, Any] = {}
        if self.you.state.actions > 0:
            for card in ordered([card for card in self.you.zones.hand if card.types & ACTION], True):
                moves[card.playing.option] = card.playing
        self.add_accounts(moves)
        moves[END_ACTIONS.option] = END_ACTIONS
        return moves


@mypyc_attr(free_list_len=1)
class BuyPhase(Phase):
    def __init__(self, you: CardMover) -> None:
        super().__init__(you, "buy")

    def situation(self) -> int:
        state = self.you.state
        if state.buys < 0 or state.discounts or state.banned or not state.layout.steady:
            return -1
        if state.barred_by is not None or self.you.zones.placed:
            return -1
        held = 0 if state.has_bought else self.held(TREASURE)
        if state.buys == 0:
            return held * 8 + 3
        choices = held << len(state.supply) | state.layout.within(state.coins) & ~int(state.exhausted)
        return choices * 8 + (2 if state.has_bought else 1)

    def prompt(self) -> str:
        state = self.you.state
        if state.buys == 0:
            return "You have no Buy left."
        if self.you.zones.debt:
            return "You can buy nothing until your Debt is repaid."
        return "Buy another card, or end your turn." if state.has_bought else "Play Treasures, then buy."

    def can_buy(self, card: Card) -> bool:
        state = self.you.state
        if state.buys <= 0 or state.cost(card) > state.coins or state.left(card) == 0:
            return False
        if state.layout.classic and card.unbuyable is None and not state.banned and not self.you.zones.debt:
            return True
        return self.can_pay(card)

    def can_pay(self, card: Card) -> bool:
        """Whether the card or Event could be had, given a Buy and a copy to take."""
        state = self.you.state
        enough = state.cost(card) <= state.coins and card.price.potions <= state.potions
        return enough and not self.objection(card)

    def events(self) -> list[Card]:
        """Those that can be bought."""
        state = self.you.state
        return [event for event in state.layout.extras.events if state.buys > 0 and self.can_pay(event)]

    def objection(self, card: Card) -> str:
        """Why a card may not be bought however rich the buyer, or nothing."""
        state = self.you.state
        if self.you.zones.debt:
            return "You can buy nothing until your Debt is repaid."
        if card.once == PER_TURN and card in state.bought_events:
            return f"{card.name} can be bought only once a turn."
        if card.once == PER_GAME and card.name in self.you.zones.markers:
            return f"{card.name} can be bought only once a game."
        if state.barred_by is not None and card not in state.layout.extras.events:
            return f"No card can be bought in a turn that {state.barred_by.name} gave."
        for banned in state.banned:
            if banned.number == card.number:
                return f"{card.name} was named, so you cannot buy it this turn."
        return "" if card.unbuyable is None else card.unbuyable(state)

    def moves(self) -> dict[str, Any]:
        moves: dict[str, Any] = {}
        state = self.you.state
        if not state.has_bought:
            treasures = ordered([card for card in self.you.zones.hand if card.types & TREASURE], True)
            for card in treasures:
                if is_plain_treasure(card):
                    moves[PLAY_TREASURES.option] = PLAY_TREASURES
            for card in treasures:
                moves[card.playing.option] = card.playing
        for slot in range(len(state.supply)):
            top = state.top(slot)
            if top is not None and self.can_buy(top):
                moves[top.buying.option] = top.buying
        for event in self.events():
            moves[event.buying.option] = event.buying
        self.add_accounts(moves)
        moves[END_TURN.option] = END_TURN
        return moves


class CardAsk(Ask):
    """A question that a card, its `source`, asks while it resolves."""

    def __init__(self, seat: int, kind: str, source: Card | None, text: str, aim: str) -> None:
        super().__init__(seat, kind)
        self.source: Final = source
        self.text: Final = text
        self.aim: Final = aim

    def prompt(self) -> str:
        return self.text if self.source is None else f"{self.source.name}: {self.text}"


class Pick(CardAsk):
    """One card, chosen as `kind Card`. The answer is that card, or `None` for the `refusal` option, which is
    there if the pick is optional or no card qualifies.

    The cards are those of `owner` in `place`; with no owner they are `among`, which must be public.
    """

    def __init__(
        self, seat: int, kind: str, source: Card | None, text: str, aim: str, optional: bool
    ) -> None:
        super().__init__(seat, kind, source, text, aim)
        self.optional: Final = optional
        self.refusal: str = DONE
        self.amount = 0
        self.count = 1  # how many picks may still come, this one included
        self.reward: Gist = NOTHING
        self.owner: CardMover | None = None
        self.place = ""
        self.among: list[Card] = []
        self.only: Callable[[Card], bool] | None = None

    def cards(self) -> list[Card]:
        """The distinct cards that may be picked."""
        owner, cards, only = self.owner, self.among, self.only
        if owner is not None:
            cards = owner.cards_in(self.place)
            if owner.zones.picked is cards:
                cards = cards[: len(cards) - owner.zones.picks]
        return ordered(cards if only is None else [card for card in cards if only(card)], True)

    def moves(self) -> dict[str, Any]:
        moves: dict[str, Any] = {card.option(self.kind): card for card in self.cards()}
        if self.optional or not moves:
            moves[self.refusal] = None
        return moves


class Choose(CardAsk):
    """One of a few options, which are the answers too. They concern the card `about`, of the seat `whose`."""

    def __init__(self, seat: int, source: Card | None, text: str, aim: str, options: tuple[str, ...]) -> None:
        super().__init__(seat, "choose", source, text, aim)
        self.options: Final = options
        self.about: Card | None = None
        self.whose = seat
        self.gists: tuple[Gist, ...] = ()
        self.count = 1  # how many of the options are yet to be chosen, one by one
        self.taken: tuple[Gist, ...] = ()  # what those bring that have been chosen already

    def moves(self) -> dict[str, Any]:
        return {option: option for option in self.options}


class Fate(CardAsk):
    """What becomes of one card, chosen as `verb Card`. The answer is the verb.

    It is the card `about` or, without one, the card that the seat is looking at.
    """

    def __init__(
        self,
        you: CardMover,
        source: Card | None,
        text: str,
        verbs: tuple[str, ...],
        place: str,
        about: Card | None,
    ) -> None:
        super().__init__(you.seat, "choose", source, text, SORT)
        self.you: Final = you
        self.place: Final = place
        self._verbs: Final = verbs
        self._about: Final = about

    def card(self) -> Card:
        return self.you.zones.looking[-1] if self._about is None else self._about

    def verbs(self) -> list[str]:
        return [verb for verb in self._verbs if verb != "play" or self.card().has(ACTION | TREASURE)]

    def moves(self) -> dict[str, Any]:
        return {f"{verb} {self.card().name}": verb for verb in self.verbs()}


class Amount(CardAsk):
    """0 or a number from `least` to `most()`, chosen as `verb 3`. It concerns `about_card()`."""

    def __init__(
        self,
        seat: int,
        source: Card | None,
        text: str,
        aim: str,
        verb: str,
        most: Callable[[], int],
        about_card: Callable[[], Card],
    ) -> None:
        super().__init__(seat, "amount", source, text, aim)
        self.verb: Final = verb
        self.least = 1
        self._most: Final = most
        self._about_card: Final = about_card

    def most(self) -> int:
        return self._most()

    def about_card(self) -> Card:
        return self._about_card()

    def moves(self) -> dict[str, Any]:
        return {f"{self.verb} {number}": number for number in [0, *range(self.least, self.most() + 1)]}


class Respond(Ask):
    """Which ability to use next. The answer is a `Trigger`, or `None` when no compulsory one is left."""

    def __init__(self, you: CardMover, happening: Occasion, triggers: list[Trigger], text: str) -> None:
        super().__init__(you.seat, "react")
        self.you: Final = you
        self.happening: Final = happening
        self.triggers: Final = triggers
        self.text: Final = text

    def prompt(self) -> str:
        return self.text

    def moves(self) -> dict[str, Any]:
        moves: dict[str, Any] = {}
        for trigger in self.triggers:
            held = trigger.where != IN_HAND or place_of(self.you.zones.hand, trigger.card) >= 0
            if isinstance(self.happening, Discarding):
                held = self.happening.holds(trigger.card)
            if held and (trigger.allows is None or trigger.allows(self.you, self.happening)):
                moves.setdefault(trigger.option, trigger)
        if all(trigger.optional for trigger in self.triggers):
            moves[DONE] = None
        return moves


class Proxy(Ask):
    """A question to a possessed player, which their possessor answers."""

    def __init__(self, seat: int, plain: Ask) -> None:
        super().__init__(seat, plain.kind)
        self.plain: Final = plain

    def prompt(self) -> str:
        return self.plain.prompt()

    def moves(self) -> dict[str, Any]:
        return self.plain.moves()


def unproxied(ask: Ask) -> Ask:
    return ask.plain if isinstance(ask, Proxy) else ask


def cards_about(ask: Ask) -> list[Card]:
    """The cards that a question concerns, other than those to pick from."""
    if isinstance(ask, Choose):
        return [ask.about] if ask.about else []
    if isinstance(ask, Fate):
        return [ask.card()]
    if isinstance(ask, Amount):
        return [ask.about_card()]
    return ask.happening.cards if isinstance(ask, Respond) else []
