# parlour: compiled, optimised
"""What a card is. Copies are interchangeable, so one immutable `Card` stands for all of them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from parlour.games.dominion.model.bounds import Reach
from parlour.games.dominion.model.costs import Cost, as_cost

ACTION: Final = 1
TREASURE: Final = 2
VICTORY: Final = 4
CURSE: Final = 8
ATTACK: Final = 16
REACTION: Final = 32
DURATION: Final = 64
COMMAND: Final = 128
LOOTER: Final = 256
KNIGHT: Final = 512
RUINS: Final = 1024
SHELTER: Final = 2048
TRAVELLER: Final = 4096
RESERVE: Final = 1 << 13
GATHERING: Final = 1 << 14
CASTLE: Final = 1 << 15
PRIZE: Final = 1 << 16
REWARD: Final = 1 << 17
ANY_TYPE: Final = (1 << 18) - 1
"""Of a card, which an Event or a Landmark is not."""
EVENT: Final = 1 << 18
LANDMARK: Final = 1 << 19
TYPE_NAMES: Final = {
    ACTION: "Action",
    TREASURE: "Treasure",
    VICTORY: "Victory",
    CURSE: "Curse",
    DURATION: "Duration",
    ATTACK: "Attack",
    REACTION: "Reaction",
    COMMAND: "Command",
    LOOTER: "Looter",
    KNIGHT: "Knight",
    RUINS: "Ruins",
    SHELTER: "Shelter",
    TRAVELLER: "Traveller",
    RESERVE: "Reserve",
    GATHERING: "Gathering",
    CASTLE: "Castle",
    PRIZE: "Prize",
    REWARD: "Reward",
    EVENT: "Event",
    LANDMARK: "Landmark",
}

# How a card comes to be in a game.
KINGDOM: Final = "kingdom"
BASIC: Final = "basic"
"""A Supply pile besides the ten."""
SPARE: Final = "spare"
"""A pile outside the Supply."""
MEMBER: Final = "member"
"""One of the cards of a mixed pile."""
STARTING: Final = "starting"
LANDSCAPE: Final = "landscape"
"""An Event or a Landmark. It lies beside the Supply, and nobody ever owns it."""

# What a card may have drawn for it at set-up, from the Kingdom cards that the game does not use.
BANE: Final = "bane"
"""One more Supply pile, of $2 or $3."""
FERRIED: Final = "ferried"
"""A pile of $3 or $4 outside the Supply."""
MARKET: Final = "market"
"""A deck of single cards."""

# How often each player may buy an Event.
PER_TURN: Final = "turn"
PER_GAME: Final = "game"

# The moments at which abilities trigger.
NEVER: Final = 0
"""For an effect that only records something, or keeps its card in play."""
TURN_START: Final = 1
PLAYING: Final = 2
"""A card has been played, and nothing of it has happened yet."""
ATTACKING: Final = 4
PLAYED: Final = 8
BUYING: Final = 16
GAINED: Final = 32
TRASHED: Final = 64
BUY_PHASE_END: Final = 128
LEAVING_PLAY: Final = 256
"""Clean-up is about to discard cards from play."""
DAWN: Final = 1 << 9
"""Before all else that waits for the start of a turn."""
FOLLOWING: Final = 1 << 10
"""A played card's steps are about to be followed, unless an ability marks them as replaced."""
RESOLVED: Final = 1 << 11
"""The play of an Action is wholly over."""
DISCARDED: Final = 1 << 12
"""Outside Clean-up. Only the discarded card's own optional ability can wait for it."""
BUY_PHASE_START: Final = 1 << 13
CLEAN_UP_START: Final = 1 << 14
TURN_END: Final = 1 << 15
"""The next hand has been drawn."""
SHUFFLING: Final = 1 << 16
"""No ability waits for it. It is heard in a game with a card that is placed in a shuffle."""

# Where an ability has to be for it to trigger.
IN_HAND: Final = 0
IN_PLAY: Final = 1
ITSELF: Final = 2
"""The moment concerns the card itself: it is the one gained, trashed or discarded."""
LEFT_BEHIND: Final = 3
"""An effect that playing the card set up, for this turn or longer."""
ON_VICTIMS: Final = 4
"""An effect that an Attack set up, which its victims resolve."""
IN_GAME: Final = 5
"""A standing rule of any game that uses the card. It is resolved by the player whom the moment concerns."""
ON_TAVERN: Final = 6
"""On its owner's Tavern mat. It is offered for as long as a copy lies there."""


class Gist:
    """Roughly what a play or an option brings, this turn and next together. Bots go by it, not by names."""

    def __init__(
        self,
        *,
        cards: int = 0,
        actions: int = 0,
        buys: int = 0,
        coins: int = 0,
        points: int = 0,
        trashes: int = 0,
        gains: int = 0,
        upgrades: int = 0,
        sifts: int = 0,
        discards: int = 0,
        replays: int = 0,
        junks: int = 0,
        strips: int = 0,
        wrecks: int = 0,
        once: int = 0,
        may: int = 0,
        pairs: int = 0,
        saves: int = 0,
        gift: Card | None = None,
    ) -> None:
        self.cards: Final = cards
        self.actions: Final = actions
        self.buys: Final = buys
        self.coins: Final = coins
        self.points: Final = points  # victory tokens, or the points of a card gained
        self.trashes: Final = trashes  # of one's own cards
        self.gains: Final = gains  # the cost of the card gained
        self.upgrades: Final = upgrades  # how much dearer than the trashed card the new one is
        self.sifts: Final = sifts  # cards cycled or looked at
        self.discards: Final = discards  # cards given up from one's own hand
        self.replays: Final = replays
        self.junks: Final = junks  # bad cards that each rival gains; for an option, that the chooser gains
        self.strips: Final = strips  # cards that each rival loses from hand
        self.wrecks: Final = wrecks  # 1 if it trashes rivals' good cards
        self.once: Final = once  # 1 if the card leaves the deck when played
        self.may: Final = may  # 1 if its trashing and discarding are up to the player
        self.pairs: Final = pairs  # 1 if it needs another copy of itself in the hand
        self.saves: Final = saves  # 1 if its discard goes on the deck
        self.gift: Final = gift  # the card that is gained, where there is no choice


NOTHING: Final = Gist()

# When in a turn a card is best played.
ANY_TIME: Final = 0
SMALL_HAND: Final = 1
"""It does the more, the fewer cards are left in the hand."""
BIG_HAND: Final = 2
"""It does the more, the more cards have been drawn. An Event may be better bought before any Treasure."""
LAST: Final = 3
"""It may throw the rest of the hand away."""


USUAL: Final = object()
"""What a card's own `answer` gives to leave a question to the bot."""


class Knack:
    """How a card is best used, where its gist does not tell. Bots go by it when they play the card.

    `value`, `answer`, `appeal` and `bounty` are the card's own judgement. The module `judging` has the types
    of what they take.
    """

    def __init__(
        self,
        *,
        now: Callable[[Any, list[Card]], Gist] | None = None,
        timing: int = ANY_TIME,
        aim: str = "",
        takes: Callable[[Card], bool] | None = None,
        thrives_on: Card | None = None,
        lowers: int = 0,
        sweeps: bool = False,
        survives: bool = False,
        breeds: bool = False,
        options: tuple[Gist, ...] = (),
        finds: Callable[[Any], list[Card]] | None = None,
        reaps: Card | None = None,
        value: Callable[[Any, float], float] | None = None,
        answer: Callable[[Any, Any], object] | None = None,
        appeal: Callable[[Any], float] | None = None,
        bounty: Callable[[Any, Card], float] | None = None,
        most: Reach | None = None,
        token: str = "",
    ) -> None:
        self.now: Final = now  # the gist of a play at this moment, given the rest of the hand
        self.timing: Final = timing
        self.aim: Final = aim  # that of its pick from the hand, if more comes of it than a loss
        self.takes: Final = takes  # which cards that pick may be, if not any
        self.thrives_on: Final = thrives_on  # the poor card without which it does nothing
        self.lowers: Final = lowers  # how much cheaper it makes every card
        self.sweeps: Final = sweeps  # whether it offers to trash all that is left of the hand
        self.survives: Final = survives  # whether it comes back when it is trashed
        self.breeds: Final = breeds  # whether each play gains another copy
        self.options: Final = options  # what it may bring in place of its gist
        self.finds: Final = finds  # the cards that it may gain, if not the whole Supply
        self.reaps: Final = reaps  # what it gains by being in the hand when another card is trashed
        self.value: Final = value  # the points that owning it is worth, given the bot's own estimate
        self.answer: Final = answer  # to a question that it asks, of whichever player
        self.appeal: Final = appeal  # the coins that buying an Event now is worth, given the hand
        self.bounty: Final = bounty  # the points that it adds to the gain of any card just now
        self.most: Final = most  # that its effect can bring, for the solver
        self.token: Final = token  # that an Event puts on a pile, so that buying it again only moves it


NO_KNACK: Final = Knack()


class Move:
    """Something that a player may do in their own turn while no card is resolving."""

    def __init__(self, verb: str, card: Card | None, option: str) -> None:
        self.verb: Final = verb
        self.card: Final = card
        self.option: Final = option


class Played:
    """One physical card in a play area. An effect can move it only while this very object is still there.

    `holder` is the card that replayed it, which stays in play for as long as this one does.
    """

    def __init__(self, card: Card, holder: Played | None = None) -> None:
        self.card: Final = card
        self.holder: Final = holder


class Trigger:
    """An ability that waits for a moment. `applies` must look at public facts alone, since it decides who
    is asked; `allows` may look at the hand. An optional one is chosen as `verb Card`, for its `aim`.

    A `plain` one needs no place in the order. An `early` one only adds to the hand, so it needs none unless
    another compulsory one is waiting.
    """

    def __init__(
        self,
        card: Card,
        name: str,
        moment: int,
        where: int,
        applies: Callable[[Any, Any], bool],
        resolve: Callable[[Any, Any], Any],
        verb: str,
    ) -> None:
        self.card: Final = card
        self.name: Final = name
        self.moment: Final[i64] = moment
        self.where: Final = where
        self.applies: Final = applies
        self.resolve: Final = resolve
        self.optional: Final = bool(verb)
        self.option: Final = f"{verb or 'resolve'} {card.name}"
        self.left_behind: Final[bool] = where in (LEFT_BEHIND, ON_VICTIMS)
        self.plain = False
        self.early = False
        self.repeats = False
        self.aim = ""
        self.allows: Callable[[Any, Any], bool] | None = None
        self.wanted: Callable[[Any, Any], bool] | None = None  # whether a bot should use it


def _own(you: Any, happening: Any) -> bool:
    return bool(happening.seat == you.seat)


class Card:
    """A card's definition. Playing it gives its plain bonuses, cards first, and then its effect.

    Its functions take the player or the state. Those are built on cards, so `Details` has their types.
    """

    def __init__(self, name: str, expansion: str, cost: int | Cost, types: int) -> None:
        self.number: i64 = -1  # its place in the order of options, which the catalogue gives it
        self.name: Final = name
        self.expansion: Final = expansion
        self.price = as_cost(cost)
        self.cost = self.price.coins
        # All parts of the price as coins, roughly. Bots tell a poor card by it.
        self.outlay = self.cost + 3 * self.price.potions + self.price.debt
        self.types: Final[i64] = types
        self.editions: tuple[int, ...] = (1, 2)
        self.cards = 0
        self.actions = 0
        self.buys = 0
        self.coins = 0
        self.potions = 0
        self.points = 0
        self.text = ""
        self.gist: Gist = NOTHING
        self.knack: Knack = NO_KNACK
        self.effect: Callable[[Any], Any] | None = None
        self.score: Callable[[Any, int], int] | None = None
        self.discount: Callable[[Any], int] | None = None
        self.unbuyable: Callable[[Any], str] | None = None
        self.triggers: list[Trigger] = []
        self.later: list[Trigger] = []  # what every play leaves behind until its player's next turn
        self.role: str = KINGDOM
        self.copies = 0
        self.needs: tuple[Card, ...] = ()
        self.sets_up: Callable[[Any], None] | None = None
        self.recalls = False
        self.mixed = False  # a mixed pile's placeholder, or one of its cards
        self.kin: tuple[Card, ...] = ()  # the cards that count as this one: its members, or its altered twin
        self.alters: Card | None = None
        self.classic = False  # whether it is among the cards that plain `random` deals
        self.tally: Callable[[Any, int], int] | None = None
        self.copies_for_two = 0
        self.split = False  # a mixed pile that lies face up, in the order of its members
        self.draws = ""
        self.overpay = False
        self.once = ""
        self.arrives = ""
        self.own_back = False
        self.bars_buying = False
        self.retypes: Card | None = None
        self.stands_for: Card | None = None  # for the twin that another card `retypes` this one to
        self.playing = Move("play", self, f"play {name}")
        self.buying = Move("buy", self, f"buy {name}")
        self._options: dict[str, str] = {}
        self.any_copy = Played(self)  # for the copies in play that no rule can tell apart

    def __repr__(self) -> str:
        return self.name

    def __str__(self) -> str:
        return self.name

    def __deepcopy__(self, memo: object) -> Card:
        return self

    def has(self, types: i64) -> bool:
        """Whether the card is of any of these types."""
        return self.types & types != 0

    def option(self, verb: str) -> str:
        """The option that picks this card."""
        option = self._options.get(verb)
        if option is None:
            option = self._options[verb] = f"{verb} {self.name}"
        return option

    def copies_at(self, players: int) -> int:
        return self.copies_for_two if players == 2 and self.copies_for_two else self.copies

    def type_names(self) -> list[str]:
        return [name for bit, name in TYPE_NAMES.items() if self.types & bit]

    def on(
        self,
        name: str,
        moment: int,
        where: int,
        applies: Callable[[Any, Any], bool] = _own,
        verb: str = "",
        plain: bool = False,
        repeats: bool = False,
        early: bool = False,
        later: bool = False,
        aim: str = "benefit",
        allows: Callable[[Any, Any], bool] | None = None,
        wanted: Callable[[Any, Any], bool] | None = None,
    ) -> Callable[[Callable[[Any, Any], Any]], Trigger]:
        """Declare an ability: `@card.on(...)` over `def ability(you, happening)`.

        Positions and records store it by its `name`, which therefore never changes.
        By default it sees only what happens to its owner. It is used once for a moment, unless it `repeats`.
        Every play of the card leaves a `later` one behind, until its player's next turn.
        """

        def declare(resolve: Callable[[Any, Any], Any]) -> Trigger:
            trigger = self._add(Trigger(self, name, moment, where, applies, resolve, verb))
            trigger.plain, trigger.early = plain, early
            trigger.repeats = repeats or where == ON_TAVERN or moment == DISCARDED
            trigger.aim, trigger.allows, trigger.wanted = aim, allows, wanted
            if later:
                self.later.append(trigger)
            return trigger

        return declare

    def note(self, name: str) -> Trigger:
        """Declare an effect that never triggers: it records something, or keeps the card in play."""
        return self._add(Trigger(self, name, NEVER, LEFT_BEHIND, _own, _own, ""))

    def _add(self, trigger: Trigger) -> Trigger:
        if any(each.name == trigger.name for each in self.triggers):
            raise ValueError(f"{self.name} has two abilities named {trigger.name}.")
        self.triggers.append(trigger)
        return trigger


UNKNOWN: Final = Card("Unknown", "", 0, 0)
"""Stands for a card that a viewer cannot name."""


def count_of(cards: list[Card], wanted: Card) -> int:
    count: i64 = 0
    for card in cards:
        if card is wanted:
            count += 1
    return count


def place_of(cards: list[Card], wanted: Card) -> int:
    """Where the last copy lies, or -1."""
    place: i64 = len(cards) - 1
    while place >= 0 and cards[place] is not wanted:
        place -= 1
    return place


def ordered(cards: list[Card], distinct: bool = False) -> list[Card]:
    """The cards in the fixed order of options, views and resamples, which tells nothing of a shuffle."""
    result: list[Card] = []
    for card in cards:
        add_in_order(result, card, distinct)
    return result


def add_in_order(cards: list[Card], card: Card, distinct: bool) -> None:
    place: i64 = len(cards)
    while place > 0 and cards[place - 1].number > card.number:
        place -= 1
    if distinct and place > 0 and cards[place - 1] is card:
        return
    if place == len(cards):
        cards.append(card)
    else:
        cards.insert(place, card)
