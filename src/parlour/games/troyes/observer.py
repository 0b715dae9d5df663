# parlour: compiled
"""A seat's knowledge as numbers, in named slices. Owners are counted from its own seat, with gray last."""

from parlour.games.troyes.model.pieces import EMPTY, GRAY, Kit, colour_of, has, owner_of, value_of
from parlour.games.troyes.model.state import TroyesState
from parlour.games.troyes.rules.questions import PROMPTS
from parlour.kernel.slices import Numbers, Slice, Slices, places_of


class Observer:
    def __init__(self, players: int, kit: Kit) -> None:
        self.players, self.kit = players, kit
        self.slices = slices = Slices()
        events, owners = [kit.permanent, *kit.events], players + 1
        self._steps, self._events = places_of(list(PROMPTS)), places_of(events)
        self._activities, self._characters = places_of(kit.activities), places_of(kit.characters)
        self._orders = [
            [(owner - seat) % players for owner in range(GRAY)] + [players] for seat in range(players)
        ]
        self.round = slices.add("round", 6)
        self.step = slices.add("step", len(PROMPTS))
        self.start = slices.add("start", players)
        self.turn = slices.add("turn", players)
        self.holdings = slices.add("players", players, 6)
        self.points = slices.add("points")
        self.characters = slices.add("characters", len(kit.characters))
        self.dice = slices.add("dice", owners, 3, 6)
        self.picked = slices.add("picked", owners, 3, 6)
        self.black = slices.add("black", 6)
        self.faced = slices.add("faced", 6)
        self.buildings = slices.add("buildings", owners, 18)
        self.lying = slices.add("lying", owners, 3)
        self.cathedral = slices.add("cathedral", owners, 18)
        self.activities = slices.add("activities", len(kit.activities))
        self.tradesmen = slices.add("tradesmen", players, 9)
        self.cubes = slices.add("cubes", players, 9)
        self.queue = slices.add("queue", len(events))
        self.banners = slices.add("banners", owners, len(events))
        self.beaten = slices.add("beaten", len(events))
        self.group = slices.add("group", 2, 3)
        self.cube = slices.add("cube", 9)
        self.working = slices.add("working", 9)
        self.left = slices.add("left")

    def __reduce__(self) -> tuple[object, ...]:
        return Observer, (self.players, self.kit)

    def observe(self, state: TroyesState, seat: int, out: Numbers) -> None:
        order = self._orders[seat]
        self.round.put(out, 1.0, state.round - 1)
        self.start.put(out, 1.0, order[state.start])
        self.turn.put(out, 1.0, order[state.turn])
        self.points.put(out, state.points(seat) / 30)
        for character in state.characters[seat]:
            self.characters.put(out, 1.0, self._characters[character])
        for each in range(self.players):
            self._player(state, each, order[each], out)
        self._board(state, order, out)
        self._cards(state, order, out)
        self._move(state, out)

    def _player(self, state: TroyesState, seat: int, row: int, out: Numbers) -> None:
        holdings = self.holdings
        holdings.put(out, state.deniers[seat] / 20, row, 0)
        holdings.put(out, state.influence[seat] / 20, row, 1)
        holdings.put(out, state.supply[seat] / 6, row, 2)
        holdings.put(out, state.reserve[seat] / 8, row, 3)
        holdings.put(out, state.waiting[seat] / 4, row, 4)
        holdings.put(out, state.events_won(seat) / 4, row, 5)
        for slot in range(9):
            if state.posts[seat * 9 + slot] != EMPTY:
                self.tradesmen.put(out, (1 + state.post_points(seat, slot)) / 4, row, slot)
            if cubes := state.cubes[seat * 9 + slot]:
                self.cubes.put(out, cubes / 4, row, slot)

    def _board(self, state: TroyesState, order: list[int], out: Numbers) -> None:
        picked = state.group.picked | state.picked
        for die in state.dice:
            part = self.picked if picked & 1 else self.dice
            part.add(out, 0.5, order[owner_of(die)], colour_of(die), value_of(die) - 1)
            picked >>= 1
        for place, value in enumerate(state.black):
            (self.faced if has(state.faced, place) else self.black).add(out, 0.5, value - 1)
        _owners(self.buildings, state.spaces, order, out)
        _owners(self.cathedral, state.cathedral, order, out)
        if state.lying:
            for owner in range(GRAY + 1):
                for colour in range(3):
                    if state.lies(owner, colour):
                        self.lying.put(out, 1.0, order[owner], colour)

    def _cards(self, state: TroyesState, order: list[int], out: Numbers) -> None:
        for slot in range(state.face_up):
            self.activities.put(out, 1.0, self._activities[state.cards[slot]])
        for place, event in enumerate(state.queue):
            number = self._events[event]
            self.queue.put(out, 1 - place / 16, number)
            for owner in state.banners[place]:
                self.banners.add(out, 1 / event.banners, order[owner], number)
        for event, _ in state.beaten:
            self.beaten.put(out, 1.0, self._events[event])

    def _move(self, state: TroyesState, out: Numbers) -> None:
        group = state.group
        if state.step:
            self.step.put(out, 1.0, self._steps[state.step])
        if group.size:
            self.group.put(out, 1.0, 0, group.colour)
            self.group.put(out, group.size / 3, 1, 0)
            self.group.put(out, group.value / 18, 1, 1)
            self.group.put(out, group.price / 18, 1, 2)
            if group.cube != EMPTY:
                self.cube.put(out, 1.0, group.cube)
        if state.working != EMPTY:
            self.working.put(out, 1.0, state.working)
            self.left.put(out, state.left / 6)


def _owners(part: Slice, owners: list[int], order: list[int], out: Numbers) -> None:
    for space, owner in enumerate(owners):
        if owner != EMPTY:
            part.put(out, 1.0, order[owner], space)
