"""Positions: a keyframe in names, with defaults for all that is left out."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from parlour.authoring import (
    Form,
    Json,
    ParlourError,
    Rng,
    checked,
    every_seat,
    find,
    known_seat,
    quoted,
    require,
    shuffled,
    written_limit,
)
from parlour.games.troyes import dealing
from parlour.games.troyes.model.pieces import (
    COLOURS,
    EMPTY,
    GRAY,
    Activity,
    Event,
    Kit,
    colour_of,
    die_of,
    owner_of,
    value_of,
)
from parlour.games.troyes.model.state import (
    CITIZENS,
    DEFENCE,
    EVENTS,
    GRAY_CITIZENS,
    MOST_INFLUENCE,
    PHASES,
    PLACEMENT,
    SOURCES,
    TroyesState,
)
from parlour.games.troyes.rules import effects, scoring

Count = Annotated[int, Field(ge=0), written_limit(100_000)]
Owner = StrictInt | Literal["gray"]
Dice = Annotated[str, Field(max_length=200)]

_DIE = re.compile(r"([RWY])([1-6])")


class SeatForm(Form):
    deniers: Count = 5
    influence: int = Field(default=4, ge=0, le=MOST_INFLUENCE)
    points: Count | dict[Literal["activities", "cathedral", "events", "penalties", "earlier"], int] = 0
    supply: Count | None = None
    waiting: Count = 0
    dice: Dice = ""
    characters: list[str] = Field(default=[], max_length=2)
    tradesmen: dict[str, Annotated[int, Field(ge=1)] | Literal["best", "picture"]] = {}
    cubes: dict[str, Count] = {}
    won: list[str] = []
    used: Annotated[dict[str, Annotated[int, Field(ge=0), written_limit(200)]], written_limit(100)] = {}


class PositionForm(Form):
    round: int | None = Field(default=None, ge=1)
    phase: Literal["placement", "income", "events", "defence", "actions"] | None = None
    start: Count = 0
    turn: Count | None = None
    seats: list[SeatForm] = []
    gray_dice: Dice = ""
    black: Annotated[list[Annotated[int, Field(ge=1, le=6)]], written_limit(100)] = []
    buildings: dict[str, Annotated[list[Owner | None], Field(max_length=6)]] | None = None
    lying: dict[str, list[Owner]] = {}
    cathedral: list[Annotated[list[Owner], Field(max_length=3)]] = Field(default=[], max_length=6)
    activities: list[str] = []
    events: dict[str, list[Owner]] | list[tuple[str, list[Owner]]] = {}
    decks: dict[Literal["red", "white", "yellow"], list[str]] = {}
    discarded: list[str] = []


def owner_name(owner: int) -> int | str | None:
    return None if owner == EMPTY else "gray" if owner == GRAY else owner


def owner_names(owners: Iterable[int]) -> list[int | str | None]:
    return [owner_name(owner) for owner in owners]


def lying_on(state: TroyesState, colour: int) -> list[int | str | None]:
    return owner_names(owner for owner in range(GRAY + 1) if state.lies(owner, colour))


def columns(state: TroyesState) -> list[list[int | str | None]]:
    return [owner_names(state.cathedral[column::6][: state.height(column)]) for column in range(6)]


def won_by(state: TroyesState, owner: int) -> list[str]:
    return [event.label for event, keeper in state.beaten if keeper == owner]


def write(state: TroyesState) -> Json:
    buildings = list(enumerate(state.kit.buildings))
    return {
        "round": state.round,
        "phase": PHASES[state.phase],
        "start": state.start,
        "turn": state.turn,
        "seats": [_write_seat(state, seat) for seat in range(state.players)],
        "gray_dice": _write_dice(state, GRAY),
        "black": list(state.black),
        "buildings": {each.name: owner_names(state.spaces[n * 6 : n * 6 + 6]) for n, each in buildings},
        "lying": {each.name: lying for n, each in buildings if (lying := lying_on(state, n))},
        "cathedral": columns(state),
        "activities": [card.name for card in state.cards],
        # A list, because a store need not keep the order of a mapping's keys.
        "events": [
            [each.label, owner_names(cubes)] for each, cubes in zip(state.queue, state.banners, strict=True)
        ],
        "decks": {COLOURS[colour]: [card.label for card in deck] for colour, deck in enumerate(state.decks)},
        "discarded": won_by(state, GRAY),
    }


def _write_seat(state: TroyesState, seat: int) -> Json:
    posts = [(card, state.posts[seat * 9 + card.slot]) for card in state.cards]
    return {
        "deniers": state.deniers[seat],
        "influence": state.influence[seat],
        "points": {source: points for source, points in scoring.in_play(state, seat).items() if points},
        "supply": state.supply[seat],
        "waiting": state.waiting[seat],
        "dice": _write_dice(state, seat),
        "characters": [character.name for character in state.characters[seat]],
        "tradesmen": {
            card.name: post + 1 if post < len(card.spaces) else "picture"
            for card, post in posts
            if post != EMPTY
        },
        "cubes": {card.name: cubes for card in state.cards if (cubes := state.cubes[seat * 9 + card.slot])},
        "won": won_by(state, seat),
        "used": dict(Counter(name for name, user in state.uses if user == seat)),
    }


def _write_dice(state: TroyesState, owner: int) -> str:
    return " ".join(f"{'RWY'[colour_of(die)]}{value_of(die)}" for die in state.dice if owner_of(die) == owner)


def read(players: int, kit: Kit, rng: Rng, written: Json) -> TroyesState:
    position, state = checked(PositionForm, written), TroyesState(players, rng, kit)
    seats = every_seat(position.seats, players, SeatForm())
    _read_moment(state, position)
    _read_buildings(state, position)
    _read_activities(state, position, seats)
    _read_events(state, position, seats)
    _read_characters(state, seats)
    for seat, each in enumerate(seats):
        _read_seat(state, seat, each)
    state.dice = sorted(state.dice + _read_dice(position.gray_dice, GRAY))
    for colour, count in Counter(map(colour_of, state.dice)).items():
        require(count <= 6, f"has {count} {COLOURS[colour]} dice, but a building has only 6 spaces")
    return state


def _owner(state: TroyesState, owner: int | str | None) -> int:
    if not isinstance(owner, int):
        return EMPTY if owner is None else GRAY
    return known_seat(owner, state.players)


def _read_moment(state: TroyesState, position: PositionForm) -> None:
    state.round = position.round or 1
    require(state.round <= state.rounds(), f"is in round {state.round} of a game of {state.rounds()}")
    usual = "defence" if position.black else "actions" if position.round else "placement"
    state.phase = PHASES.index(position.phase or usual)
    require(state.phase != PLACEMENT or state.round == 1, "has the initial placement after round 1")
    require(
        (state.phase == DEFENCE) == bool(position.black), "needs black dice in the defence, and only then"
    )
    state.black = tuple(sorted(position.black, reverse=True))
    state.start = _owner(state, position.start)
    state.turn = state.start if position.turn is None else _owner(state, position.turn)
    state.face_up = 3 * min(3, state.round if state.phase >= EVENTS else state.round - 1)
    passed = [each.waiting > 0 for each in position.seats] + [False] * state.players
    require(not any(passed) or state.phase > DEFENCE, "has a player who passed before the actions")
    over = all(passed[: state.players]) or not (
        position.gray_dice or any(each.dice for each in position.seats)
    )
    require(over or not passed[state.turn], f"gives the turn to seat {state.turn}, who has passed")


def _read_buildings(state: TroyesState, position: PositionForm) -> None:
    colours = {building.name: colour for colour, building in enumerate(state.kit.buildings)}
    if position.buildings is None and state.phase == PLACEMENT:
        dealing.seat_neutrals(state)
    for name, owners in (position.buildings or {}).items():
        for space, owner in enumerate(owners, find(name, colours, "building") * 6):
            state.spaces[space] = _owner(state, owner)
    for name, lying in position.lying.items():
        require(len(set(lying)) == len(lying), f"has two citizens of one colour lying on the {name}")
        for owner in lying:
            state.lying |= 1 << find(name, colours, "building") * 5 + _owner(state, owner)
    require(state.in_buildings(GRAY) <= GRAY_CITIZENS, f"has more than {GRAY_CITIZENS} neutral citizens")
    for column, cubes in enumerate(position.cathedral):
        for level, owner in enumerate(cubes):
            state.cathedral[level * 6 + column] = _owner(state, owner)


def _read_activities(state: TroyesState, position: PositionForm, seats: list[SeatForm]) -> None:
    """A card that holds a tradesman or a cube is in the game, whether it is listed or not."""
    known = {card.name: card for card in state.kit.activities}
    in_use = [find(name, known, "Activity card") for each in seats for name in (*each.tradesmen, *each.cubes)]
    chosen: dict[int, Activity] = {}
    for card in [find(name, known, "Activity card") for name in position.activities] + in_use:
        rival = chosen.setdefault(card.slot, card)
        require(rival is card, f"has both {rival.name} and {card.name}, which share a colour and a round")
    state.cards = [chosen.get(slot) or state.rng.pick(pile) for slot, pile in enumerate(state.kit.piles)]
    for card in in_use:
        require(card.slot < state.face_up, f"has pieces on {card.name}, which is still face down")
    hired = [(seat, name, post) for seat, each in enumerate(seats) for name, post in each.tradesmen.items()]
    for seat, name, post in sorted(hired, key=lambda hire: hire[2] == "best"):
        card = find(name, known, "Activity card")
        if isinstance(post, int):
            free = post <= len(card.spaces) and post - 1 not in state.posts[card.slot :: 9]
            require(free, f"puts a tradesman on space {post} of {card.name}, which is taken or missing")
            state.posts[seat * 9 + card.slot] = post - 1
        else:
            state.posts[seat * 9 + card.slot] = (
                effects.free_post(state, card) if post == "best" else len(card.spaces)
            )
    for seat, each in enumerate(seats):
        for name, cubes in each.cubes.items():
            card = find(name, known, "Activity card")
            require(card.delayed, f"has cubes on {card.name}, which is not a delayed card")
            state.cubes[seat * 9 + card.slot] = cubes


def _read_events(state: TroyesState, position: PositionForm, seats: list[SeatForm]) -> None:
    """Cards that the position does not mention are shuffled under those that it lists in their deck."""
    everything = {event.label: event for event in (state.kit.permanent, *state.kit.events)}
    unplaced = set(state.kit.events)

    def take(label: str) -> Event:
        event = find(label, everything, "event card")
        require(event in unplaced, f"has {event.label} in a place too many")
        unplaced.remove(event)
        return event

    for label, cubes in position.events.items() if isinstance(position.events, dict) else position.events:
        place = 0
        if find(label, everything, "event card") is not state.kit.permanent:
            place = len(state.queue)
            state.queue.append(take(label))
            state.banners.append(())
        require(len(cubes) < state.queue[place].banners, f"has enough cubes on {label} to have beaten it")
        state.banners[place] = tuple(_owner(state, owner) for owner in cubes)
    won = [(take(label), seat) for seat, each in enumerate(seats) for label in each.won]
    state.beaten = (*won, *((take(label), GRAY) for label in position.discarded))
    for colour, name in enumerate(COLOURS):
        top = [take(label) for deck, labels in position.decks.items() if deck == name for label in labels]
        for event in top:
            require(event.deck == colour, f"has {event.label} in the {name} deck")
        rest = [event for event in state.kit.decks[colour] if event in unplaced]
        state.decks.append(top + shuffled(rest, state.rng))


def _read_characters(state: TroyesState, seats: list[SeatForm]) -> None:
    known = {character.name: character for character in state.kit.characters}
    state.characters = [[find(name, known, "Character") for name in each.characters] for each in seats]
    held = [character for hand in state.characters for character in hand]
    require(len(set(held)) == len(held), "deals a Character twice")
    each = dealing.characters_each(state)
    require(all(len(hand) <= each for hand in state.characters), f"gives a player more than {each} Character")
    dealing.deal_characters(state)


def _read_seat(state: TroyesState, seat: int, written: SeatForm) -> None:
    state.deniers[seat], state.influence[seat] = written.deniers, written.influence
    state.waiting[seat] = written.waiting
    points = written.points
    for source, amount in points.items() if isinstance(points, dict) else [("earlier", points)]:
        state.score(seat, SOURCES.index(source), amount)
    require(state.points(seat) >= 0, f"gives seat {seat} fewer than 0 points")
    on_board = state.in_buildings(seat) + state.tradesmen(seat)
    unplaced = max(0, state.supply[seat] - on_board) if state.phase == PLACEMENT else 0
    state.supply[seat] = unplaced if written.supply is None else written.supply
    state.reserve[seat] = CITIZENS - on_board - state.supply[seat]
    require(state.reserve[seat] >= 0, f"gives seat {seat} more than {CITIZENS} citizens")
    state.dice += _read_dice(written.dice, seat)
    state.uses += tuple((name, seat) for name, count in written.used.items() for _ in range(count))


def _read_dice(text: str, owner: int) -> list[int]:
    dice = []
    for word in text.upper().replace(",", " ").split():
        found = _DIE.fullmatch(word)
        if found is None:
            raise ParlourError(f"The position has the die {quoted(word)}; write dice as in 'R4 W2 Y6'.")
        dice.append(die_of("RWY".index(found[1]), owner, int(found[2])))
    return dice
