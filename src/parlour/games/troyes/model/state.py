# parlour: compiled
"""The state of a match: flat lists of small numbers, so that a copy is cheap."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from parlour.games.troyes.model import log
from parlour.games.troyes.model.pieces import (
    COLOURS,
    EMPTY,
    Activity,
    Character,
    Event,
    Kit,
    colour_of,
    has,
    owner_of,
    value_of,
)
from parlour.kernel.rng import Rng
from parlour.kernel.state import State

PLACEMENT: Final = 0
INCOME: Final = 1
EVENTS: Final = 2
DEFENCE: Final = 3
ACTIONS: Final = 4
PHASES: Final = ("placement", "income", "events", "defence", "actions")

# Where the points won in play came from.
FROM_ACTIVITIES: Final = 0
FROM_CATHEDRAL: Final = 1
FROM_EVENTS: Final = 2
FROM_PENALTIES: Final = 3
SOURCES: Final = ("activities", "cathedral", "events", "penalties", "earlier")

CITIZENS: Final = 12
GRAY_CITIZENS: Final = 8
MOST_INFLUENCE: Final = 20
PENALTY: Final = 2

DIE_NAMES: Final = [f"{COLOURS[colour_of(die)]} {value_of(die)}" for die in range(192)]


class Group:
    """Dice picked for an action, as they count once any cube is applied. It never changes.

    `picked` is a set of places among the dice, `sellers` one of owners, and `cube` a card's slot or `EMPTY`.
    """

    def __init__(
        self,
        picked: int,
        size: int,
        colour: int,
        value: int,
        bought: int,
        sellers: int,
        price: int,
        cube: int,
    ) -> None:
        self.picked = picked
        self.size = size
        self.colour = colour
        self.value = value
        self.bought = bought
        self.sellers = sellers
        self.price = price
        self.cube = cube


NO_GROUP: Final = Group(0, 0, EMPTY, 0, 0, 0, 0, EMPTY)


@mypyc_attr(serializable=True)
class TroyesState(State):
    """Troyes at one moment. Copies share `cards`, `characters` and `decks`, so those are replaced whole."""

    def __init__(self, players: int, rng: Rng, kit: Kit) -> None:
        super().__init__(players, rng)
        self.kit = kit
        self.round = 1
        self.phase = PLACEMENT
        self.start = 0
        self.turn = 0

        self.deniers = [5] * players
        self.influence = [4] * players
        self.ledger = [0] * (players * 5)  # seat * 5 + source
        self.supply = [8 - players] * players
        self.reserve = [CITIZENS - 8 + players] * players
        self.waiting = [0] * players  # The deniers on a district: none until its owner passes.
        self.characters: list[list[Character]] = []

        self.dice: list[int] = []  # sorted
        self.black: tuple[int, ...] = ()  # highest first
        self.spaces = [EMPTY] * 18  # colour * 6 + space
        self.lying = 0  # A set of colour * 5 + owner: protection allows one citizen of each at most.
        self.cathedral = [EMPTY] * 18  # level * 6 + column

        self.cards: list[Activity] = []
        self.face_up = 0
        self.posts = [EMPTY] * 36  # seat * 9 + slot: a VP space, or past them all for the picture
        self.cubes = [0] * 36  # seat * 9 + slot

        self.decks: list[list[Event]] = []  # top first
        self.queue = [kit.permanent]
        self.banners: list[tuple[int, ...]] = [()]
        self.beaten: tuple[tuple[Event, int], ...] = ()  # with its keeper
        self.uses: tuple[tuple[str, int], ...] = ()  # a card's name and its user

        # The move under way.
        self.step = ""
        self.group = NO_GROUP
        self.picked = 0
        self.faced = 0
        self.working = EMPTY
        self.left = 0

    def copy(self) -> TroyesState:
        twin = self.blank()
        twin.kit = self.kit
        twin.round = self.round
        twin.phase = self.phase
        twin.start = self.start
        twin.turn = self.turn
        twin.deniers = self.deniers.copy()
        twin.influence = self.influence.copy()
        twin.ledger = self.ledger.copy()
        twin.supply = self.supply.copy()
        twin.reserve = self.reserve.copy()
        twin.waiting = self.waiting.copy()
        twin.characters = self.characters
        twin.dice = self.dice.copy()
        twin.black = self.black
        twin.spaces = self.spaces.copy()
        twin.lying = self.lying
        twin.cathedral = self.cathedral.copy()
        twin.cards = self.cards
        twin.face_up = self.face_up
        twin.posts = self.posts.copy()
        twin.cubes = self.cubes.copy()
        twin.decks = self.decks
        twin.queue = self.queue.copy()
        twin.banners = self.banners.copy()
        twin.beaten = self.beaten
        twin.uses = self.uses
        twin.step = self.step
        twin.group = self.group
        twin.picked = self.picked
        twin.faced = self.faced
        twin.working = self.working
        twin.left = self.left
        return twin

    def rounds(self) -> int:
        return self.players + 2

    def roll(self) -> int:
        return int(self.rng.below(6)) + 1

    def points(self, seat: int) -> int:
        """The points won in play, which lie face down."""
        total = 0
        for place in range(seat * 5, seat * 5 + 5):
            total += self.ledger[place]
        return total

    def post_points(self, seat: int, slot: int) -> int:
        """What a seat's tradesman on a card will score."""
        post, spaces = self.posts[seat * 9 + slot], self.cards[slot].spaces
        return spaces[post] if EMPTY < post < len(spaces) else 0

    def score(self, seat: int, source: int, points: int) -> None:
        self.ledger[seat * 5 + source] += points

    def penalise(self, seat: int) -> None:
        taken = min(PENALTY, self.points(seat))
        self.score(seat, FROM_PENALTIES, -taken)
        self.say(log.PENALTY, seat, PENALTY, taken)

    def gain_influence(self, seat: int, amount: int) -> None:
        total = self.influence[seat] + amount
        self.influence[seat] = min(MOST_INFLUENCE, total)
        if total > MOST_INFLUENCE:
            self.say(log.OVER_LIMIT, seat, total - MOST_INFLUENCE, MOST_INFLUENCE)

    def standing(self, owner: int, colour: int) -> int:
        """How many citizens an owner has on the spaces of one building."""
        count = 0
        for space in range(colour * 6, colour * 6 + 6):
            if self.spaces[space] == owner:
                count += 1
        return count

    def lies(self, owner: int, colour: int) -> bool:
        return has(self.lying, colour * 5 + owner)

    def in_buildings(self, owner: int) -> int:
        """An owner's citizens in the three buildings, standing or lying."""
        count = self.spaces.count(owner)
        for colour in range(3):
            if self.lies(owner, colour):
                count += 1
        return count

    def tradesmen(self, seat: int) -> int:
        return 9 - self.posts[seat * 9 : seat * 9 + 9].count(EMPTY)

    def height(self, column: int) -> int:
        """The cubes in a column of the cathedral, counting columns from 0."""
        level = 0
        while level < 3 and self.cathedral[level * 6 + column] != EMPTY:
            level += 1
        return level

    def events_joined(self, seat: int) -> int:
        """The events in the queue that hold a cube of this seat's."""
        count = 0
        for cubes in self.banners:
            if seat in cubes:
                count += 1
        return count

    def events_won(self, seat: int) -> int:
        count = 0
        for _, keeper in self.beaten:
            if keeper == seat:
                count += 1
        return count

    def own_dice(self, seat: int) -> int:
        """The places in `dice` of a district's dice, as a set."""
        places = 0
        for place, die in enumerate(self.dice):
            if owner_of(die) == seat:
                places |= 1 << place
        return places

    def remove_dice(self, picked: int) -> list[int]:
        """Take these dice off the city square."""
        taken: list[int] = []
        kept: list[int] = []
        for place, die in enumerate(self.dice):
            if has(picked, place):
                taken.append(die)
            else:
                kept.append(die)
        self.dice = kept
        return taken


def named(dice: list[int]) -> tuple[str, ...]:
    return tuple([DIE_NAMES[die] for die in dice])
