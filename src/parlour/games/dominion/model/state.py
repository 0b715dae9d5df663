# parlour: compiled, optimised
"""A match of Dominion as plain data."""

from __future__ import annotations

from typing import Any, Final, TypeVar

from mypy_extensions import i64, mypyc_attr

from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.knowledge import less
from parlour.games.dominion.model.pieces import VICTORY, Card, Trigger, ordered
from parlour.games.dominion.model.pieces import Played as Played
from parlour.games.dominion.model.supply import SupplyPlan
from parlour.games.dominion.model.tokens import CHEAPER
from parlour.games.dominion.model.zones import Zones
from parlour.kernel.rng import Rng
from parlour.kernel.state import State

D = TypeVar("D", bound="DominionState")

START: Final = "start"
ACTION_PHASE: Final = "action"
BUY_PHASE: Final = "buy"
CLEAN_UP: Final = "clean-up"

# How long an effect lasts.
THIS_TURN: Final = "this turn"
NEXT_TURN: Final = "next turn"
"""Until the start of its owner's next turn, which it still sees."""
ANY_TURN: Final = "any turn"
"""Until the start of the next turn, whoever's that is."""
FOR_GOOD: Final = "for good"

HAND_SIZE: Final = 5
SHARED_MAT: Final = -1
"""Where tokens lie that are on no pile."""


class Replay:
    """The `number`th of the `times` that a card is being played, as by a Throne Room."""

    def __init__(self, seat: int, played: Played, number: int, times: int) -> None:
        self.seat: Final = seat
        self.played: Final = played
        self.number: Final = number
        self.times: Final = times


class Effect:
    """An ability that a play left behind. One that outlasts the turn keeps `played` in play, and is cancelled
    if that card leaves or, when it came of a `replay`, if its holder does.

    It belongs to `seat`. `users` has a bit for each seat that resolves it, and it may be `about` a card.
    """

    def __init__(
        self,
        trigger: Trigger,
        seat: int,
        lasts: str,
        played: Played | None,
        replay: bool,
        users: int,
        about: Card | None,
        amount: int = 0,
    ) -> None:
        self.trigger: Final = trigger
        self.seat: Final = seat
        self.lasts: Final = lasts
        self.played: Final = played
        self.replay: Final = replay
        self.users: Final = users
        self.about: Final = about
        self.amount: Final = amount


class ExtraTurn:
    """A turn that `source` has promised to a seat. Unless the `possessor` is -1, that seat decides in it."""

    def __init__(self, seat: int, source: Card, possessor: int) -> None:
        self.seat: Final = seat
        self.source: Final = source
        self.possessor: Final = possessor


class Market:
    """A deck of single cards for sale, with its top last. Everybody knows the `known` cards at its bottom.
    Those that are `shown` have been turned up from it."""

    def __init__(self, cards: list[Card], known: int, shown: list[Card]) -> None:
        self.cards: Final = cards
        self.known: Final = known
        self.shown: Final = shown


class Stack:
    """A mixed pile, with its top last, and how many cards from the top everybody has seen. It has all of the
    pile's printed cards: those beyond its count in the Supply stay in the box, unseen."""

    def __init__(self, cards: list[Card], seen: int) -> None:
        self.cards: Final = cards
        self.seen: Final = seen


_NO_POINTS: Final[dict[Card, int]] = {}
_NO_STACKS: Final[dict[int, Stack]] = {}
_NO_TOKENS: Final[dict[tuple[Card, int], int]] = {}


@mypyc_attr(serializable=True)
class DominionState(State):
    def __init__(self, layout: SupplyPlan, zones: list[Zones], rng: Rng) -> None:
        super().__init__(len(zones), rng)
        self.layout = layout
        self.zones = zones
        self.supply = layout.sizes.copy()  # changed only by `set_pile`
        self.exhausted: i64 = 0  # a bit for each empty pile
        self.trash: list[Card] = []
        # What few games have is replaced, never changed in place, so that copies can share it.
        self.stacks: dict[int, Stack] = _NO_STACKS
        self.spare = layout.spare
        self.tokens: dict[tuple[Card, int], int] = _NO_TOKENS  # (the card that they belong to, a pile's slot)
        self.pile_points: dict[Card, int] = _NO_POINTS  # victory tokens on a pile or on a Landmark
        self.market: Market | None = None
        self.hooks: Any = None  # a variant's `Hooks`
        self.keeps_doubts = True  # only a search's playout does without
        self.effects: tuple[Effect, ...] = ()
        self.heard: i64 = layout.heard
        self.active = 0
        self.phase: str = START
        self.actions = 1
        self.buys = 1
        self.coins = 0
        self.extra_turn = False
        self.repeated = False  # whether the active player took the turn before this one too
        self.resumes = -1  # the seat that had the latest ordinary turn, unless that is the active one
        self.extra_turns: tuple[ExtraTurn, ...] = ()  # yet to be taken
        self.barred_by: Card | None = None  # what gave this turn, if no card may be bought in it
        self.retyped: Card | None = None  # the twin that has taken the place of a card for this turn
        self.potions = 0
        # The rest is empty between turns.
        self.has_bought = False
        self.plays: list[Card] = []
        self.gained_now: tuple[Card, ...] = ()  # by the active player, in every game
        self.discounts: tuple[tuple[int, int], ...] = ()  # (types, coins less)
        self.resolving: Card | None = None
        self.replays: tuple[Replay, ...] = ()  # the innermost last
        self.reserved: Card | None = None  # bought, and not yet gained
        self.banned: tuple[Card, ...] = ()
        self.gained_buying: tuple[Card, ...] = ()  # by the active player, if a card recalls that
        self.phase_gains = 0  # how many of those came in the present Buy phase
        self.next_hand: int = HAND_SIZE
        self.bought_events: tuple[Card, ...] = ()
        self.earlier: tuple[Played, ...] = ()  # what was in the active player's play area as the turn began

    def copy(self: D) -> D:
        """A copy of a keyframe, or of a turn in which nothing is resolving."""
        twin = self.blank()
        twin.layout = self.layout
        twin.zones = [zones.copy() for zones in self.zones]
        twin.supply = self.supply.copy()
        twin.exhausted = self.exhausted
        twin.trash = self.trash.copy()
        twin.stacks = self.stacks
        twin.spare = self.spare
        twin.tokens = self.tokens
        twin.pile_points = self.pile_points
        twin.market = self.market
        twin.hooks = self.hooks
        twin.keeps_doubts = self.keeps_doubts
        twin.effects = self.effects
        twin.heard = self.heard
        twin.active = self.active
        twin.phase = self.phase
        twin.actions = self.actions
        twin.buys = self.buys
        twin.coins = self.coins
        twin.extra_turn = self.extra_turn
        twin.repeated = self.repeated
        twin.resumes = self.resumes
        twin.extra_turns = self.extra_turns
        twin.barred_by = self.barred_by
        twin.retyped = self.retyped
        twin.potions = self.potions
        twin.forget_turn()
        if self.phase != START:
            twin.has_bought, twin.plays, twin.discounts = self.has_bought, self.plays.copy(), self.discounts
            twin.banned, twin.gained_buying, twin.earlier = self.banned, self.gained_buying, self.earlier
            twin.next_hand, twin.phase_gains = self.next_hand, self.phase_gains
            twin.bought_events, twin.gained_now = self.bought_events, self.gained_now
        return twin

    def forget_turn(self) -> None:
        """Empty what is empty between turns."""
        self.has_bought, self.plays, self.discounts, self.banned = False, [], (), ()
        self.gained_buying, self.next_hand, self.earlier = (), HAND_SIZE, ()
        self.phase_gains, self.bought_events, self.gained_now = 0, (), ()
        self.resolving, self.reserved, self.replays = None, None, ()

    def set_effects(self, effects: tuple[Effect, ...]) -> None:
        self.effects = effects
        self.heard = self.layout.heard
        for effect in effects:
            self.heard |= effect.trigger.moment

    def end_effect(self, ended: Effect | None) -> None:
        self.set_effects(tuple([effect for effect in self.effects if effect is not ended]))

    def staying(self) -> list[Played]:
        """The cards with something still to do in a later turn, and those that replayed them."""
        staying: list[Played] = []
        for effect in self.effects:
            played = effect.played
            if effect.lasts != THIS_TURN and played is not None:
                staying.append(played)
                if played.holder is not None:
                    staying.append(played.holder)
        return staying

    def tokens_on(self, source: Card, slot: int) -> int:
        return self.tokens.get((source, slot), 0)

    def add_tokens(self, source: Card, slot: int, count: int) -> None:
        self.tokens = {**self.tokens, (source, slot): self.tokens_on(source, slot) + count}

    def points_on(self, card: Card) -> int:
        """The victory tokens on a Landmark, or on a card's pile."""
        return self.pile_points.get(self.layout.pile_of(card), 0)

    def add_points(self, card: Card, count: int) -> None:
        """A card that has no pile gathers nothing."""
        pile = self.layout.pile_of(card)
        if self.has_pile(card) or card in self.layout.extras.landscapes:
            self.pile_points = {**self.pile_points, pile: self.points_on(card) + count}

    def current(self, card: Card) -> Card:
        """The card with the types that it has in this turn."""
        twin = self.retyped
        return twin if twin is not None and twin.stands_for is card else card

    def price(self, card: Card) -> Cost:
        """All that a card costs at this moment, wherever it is."""
        coins = self.cost(card)
        return card.price if coins == card.cost else card.price.plus(coins - card.cost)

    def costs_up_to(self, card: Card, coins: int) -> bool:
        """A limit in coins alone reaches no card with Potions or Debt in its cost."""
        return card.price.only_coins and self.cost(card) <= coins

    def cost(self, card: Card) -> int:
        """The coins in a card's price."""
        cost = card.cost
        if card.discount is None and not self.discounts and self.layout.classic:
            return cost
        card, placed = self.current(card), self.zones[self.active].placed
        if CHEAPER in placed and placed[CHEAPER] == self.layout.slot(card):
            cost -= 2
        if card.discount is not None:
            cost -= card.discount(self)
        for types, coins in self.discounts:
            if card.types & types:
                cost -= coins
        return max(cost, 0)

    def left(self, card: Card) -> int:
        """How many cards are in the Supply pile from which this one can be had just now."""
        slot = self.layout.slot(card)
        if slot < 0 or (card.mixed and self.top(slot) is not card):
            return 0
        return self.supply[slot]

    def top(self, slot: i64) -> Card | None:
        if self.exhausted >> slot & 1:
            return None
        card = self.layout.piles[slot].card
        return self.stacks[slot].cards[-1] if card.mixed else self.current(card)

    def top_of(self, card: Card) -> Card | None:
        """The top card of the Supply pile to which a card belongs."""
        slot = self.layout.slot(card)
        return None if slot < 0 else self.top(slot)

    def on_offer(self) -> list[Card]:
        """The top card of each Supply pile that has one."""
        cards: list[Card] = []
        for slot in range(len(self.supply)):
            card = self.top(slot)
            if card is not None:
                cards.append(card)
        return cards

    def set_pile(self, slot: i64, count: int) -> None:
        self.supply[slot] = count
        self.exhausted = self.exhausted & ~(1 << slot) if count else self.exhausted | 1 << slot

    def take_from_pile(self, card: Card) -> Card:
        """Take the top card of this one's Supply pile."""
        slot = self.layout.slot(card)
        self.set_pile(slot, self.supply[slot] - 1)
        if not card.mixed:
            return self.current(self.layout.piles[slot].card)
        stack = self.stacks[slot]
        seen = max(stack.seen - 1, min(self.supply[slot], 1))
        self.stacks = {**self.stacks, slot: Stack(stack.cards[:-1], seen)}
        self.commit()
        return stack.cards[-1]

    def take_spare(self, card: Card) -> bool:
        """Take a card from its pile outside the Supply, if there is one."""
        if self.spare.get(card, 0) == 0:
            return False
        self.spare = {**self.spare, card: self.spare[card] - 1}
        return True

    def top_spare(self, pile: Card) -> Card | None:
        """The top card of a pile outside the Supply."""
        for card in pile.kin if pile.mixed and pile.kin else (pile,):
            if self.spare.get(card, 0):
                return card
        return None

    def has_pile(self, card: Card) -> bool:
        return self.layout.slot(card) >= 0 or card in self.spare

    def return_to_pile(self, card: Card) -> None:
        slot = self.layout.slot(card)
        if slot < 0:
            self.spare = {**self.spare, card: self.spare[card] + 1}
            return
        self.set_pile(slot, self.supply[slot] + 1)
        if card.mixed:
            stack = self.stacks[slot]
            self.stacks = {**self.stacks, slot: Stack([*stack.cards, card], stack.seen + 1)}

    def empty_piles(self) -> int:
        empty, rest = 0, self.exhausted
        while rest:
            empty, rest = empty + 1, rest & (rest - 1)
        return empty

    def kingdom_owned(self, seat: int) -> dict[str, int]:
        """How many cards of each Kingdom pile a seat owns."""
        layout, counts = self.layout, self.layout.none_owned.copy()
        first: i64 = len(layout.piles) - len(layout.kingdom)
        for card in self.zones[seat].owned():
            slot = layout.slot(card)
            if slot >= first:
                name = layout.piles[slot].name
                counts[name] = counts[name] + 1
        return counts

    def leaders(self) -> list[int]:
        """The seats with the most points, and among those the fewest turns."""
        leaders: list[int] = []
        most = fewest = 0
        for zones in self.zones:
            score = self.score(zones.seat)
            if not leaders or score > most or (score == most and zones.turns < fewest):
                leaders, most, fewest = [zones.seat], score, zones.turns
            elif score == most and zones.turns == fewest:
                leaders.append(zones.seat)
        return leaders

    def deck_size(self, seat: int) -> int:
        """How many cards a seat counts as owning, for cards that score by that."""
        return len(self.zones[seat].owned())

    def land_size(self, seat: int) -> int:
        """How many Victory cards a seat counts as owning, for cards that score by that."""
        return len([card for card in self.zones[seat].owned() if card.types & VICTORY])

    def scored_cards(self, seat: int) -> list[Card]:
        """A seat's cards with the types that they have at the end of the game."""
        return [card.stands_for or card for card in self.zones[seat].owned()]

    def tallied(self, seat: int) -> int:
        """The points that are reckoned once for a seat, not for each copy of a card, as a Landmark's are."""
        total = 0
        for card in self.layout.talliers:
            if card.tally is not None:
                total += card.tally(self, seat)
        return total

    def points(self, card: Card, seat: int) -> int:
        """What one copy is worth to a seat."""
        return card.points if card.score is None else card.score(self, seat)

    def score(self, seat: int) -> int:
        total = self.zones[seat].tokens + self.tallied(seat)
        for card in self.zones[seat].owned():
            total += self.points(card, seat)
        return total

    def scores(self) -> list[int]:
        return [self.score(zones.seat) for zones in self.zones]

    def known_score(self, seat: int, viewer: int) -> int:
        """The score of the cards that a viewer is sure the seat owns."""
        for zones in self.zones:
            if zones.doubts:
                return as_known_to(self, viewer).score(seat)
        return self.score(seat)


def as_known_to(state: DominionState, viewer: int) -> DominionState:
    """The state for counting and scoring, with `UNKNOWN` for each card of which the viewer cannot be sure.

    It is the state itself if nothing is in doubt, and when the match is over and all cards are shown.
    """
    if state.ending or not any(zones.doubts for zones in state.zones):
        return state
    known = state.copy()
    for zones in state.zones:
        lying_open = [aside for aside in zones.aside if aside.face_up]
        rest = less(zones.blur(zones.owned(), viewer), [aside.card for aside in lying_open])
        stand_in = Zones(zones.seat, [], ordered(rest), [], [])
        stand_in.aside, stand_in.placed = tuple(lying_open), zones.placed
        stand_in.turns, stand_in.tokens = zones.turns, zones.tokens
        known.zones[zones.seat] = stand_in
    return known
