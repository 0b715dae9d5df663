"""Positions: a state in names that a person can write, with defaults for all that is left out."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import Field

from parlour.authoring import (
    Form,
    Json,
    ParlourError,
    Rng,
    checked,
    every_seat,
    known_seat,
    require,
    shuffled,
    unplaced,
    written_limit,
)
from parlour.games.rurik.components.sheets import word
from parlour.games.rurik.dealing import copies, hidden_schemes
from parlour.games.rurik.model import constants, knowledge
from parlour.games.rurik.model.constants import COLUMNS, DECKS, GAINS, GOODS, NONE, PHASES, STRUCTURES, TRACKS
from parlour.games.rurik.model.pieces import Kit
from parlour.games.rurik.model.state import Adviser, Player, RurikState, without
from parlour.games.rurik.rules.control import size, standing
from parlour.games.rurik.rules.rounds import event_of
from parlour.games.rurik.rules.strategy_phase import influence_of
from parlour.games.rurik.settings import EVENT_ROW, event_row, named_events
from parlour.games.rurik.view import known_to, place_names, region_names, turn_of

Count = Annotated[int, Field(ge=0), written_limit(9999)]
Words = Annotated[list[str], written_limit(250)]


class ClueForm(Form):
    card: str
    places: Words


class SeatForm(Form):
    leader: str | None = None
    leader_at: str | None = None
    ability_used: bool = False
    warriors: dict[str, Count] = Field(default={})
    structures: dict[str, Words] = Field(default={})
    coins: Count | None = None
    goods: dict[str, Count] = Field(default={})
    markers: dict[str, Count] = Field(default={})
    warfare: Count = 0
    rebels: Count = 0
    used_tokens: Words = Field(default=[])
    advisers: list[int] | None = None
    hand: Words = Field(default=[])
    known: Annotated[list[ClueForm], written_limit(200)] = Field(default=[])
    deeds: Words = Field(default=[])
    accomplished: Words = Field(default=[])
    agendas: Words = Field(default=[])
    agenda: str | None = None


class AdviserForm(Form):
    seat: Count
    number: int
    bribe: Count = 0


class TurnForm(Form):
    begun: bool = False
    points: dict[str, Count] = Field(default={})
    done: Words = Field(default=[])


class PositionForm(Form):
    round: int = Field(default=1, ge=1, le=constants.ROUNDS)
    phase: str = "strategy"
    active: Count | None = None
    bear: Count = 0
    events: Words | None = None
    stocked: Words | None = None
    rebels: dict[str, str] = Field(default={})
    boxed_rebels: Words | None = None
    board: dict[str, list[AdviserForm | None]] = Field(default={})
    turn: TurnForm = TurnForm()
    decks: dict[str, Words] = Field(default={})
    discard: Words = Field(default=[])
    deed_row: Words | None = None
    deed_deck: Words = Field(default=[])
    seats: list[SeatForm] = Field(default=[])


def write(state: RurikState) -> Json:
    kit = state.kit
    return {
        "round": state.round,
        "phase": PHASES[state.phase],
        "active": state.active,
        "bear": state.bear,
        "events": [card.name for card in state.event_row],
        "stocked": region_names(kit, state.stocked),
        "rebels": {
            kit.regions[region].name: kit.rebels[rebel].name
            for region, rebel in enumerate(state.rebels)
            if rebel != NONE
        },
        "boxed_rebels": _names(kit.rebels, state.boxed_rebels),
        "board": {
            name: [
                there and {"seat": there.seat, "number": there.number, "bribe": there.bribe}
                for there in state.board[column * kit.depth : (column + 1) * kit.depth]
            ]
            for column, name in enumerate(COLUMNS)
        },
        "turn": {"begun": state.begun, **turn_of(state)},
        "decks": {
            name: _names(kit.schemes, deck[::-1]) for name, deck in zip(DECKS, state.decks, strict=True)
        },
        "discard": _names(kit.schemes, state.discard),
        "deed_row": _names(kit.deeds, state.deed_row),
        "deed_deck": _names(kit.deeds, state.deed_deck[::-1]),
        "seats": [_write_seat(state, player) for player in state.seats],
    }


def _names(things: Sequence[Any], numbers: Iterable[int]) -> list[str]:
    return [things[number].name for number in numbers]


def _write_seat(state: RurikState, player: Player) -> Json:
    kit = state.kit
    return {
        "leader": player.leader.name or None,
        "leader_at": None if player.leader_at == NONE else kit.regions[player.leader_at].name,
        "ability_used": player.used_ability,
        "warriors": {
            kit.regions[region].name: count for region, count in enumerate(player.warriors) if count
        },
        "structures": {name: region_names(kit, player.built[kind]) for kind, name in enumerate(STRUCTURES)},
        "coins": player.coins,
        "goods": {GOODS[good]: count for good, count in enumerate(player.goods) if count},
        "markers": dict(zip(TRACKS, player.markers, strict=True)),
        "warfare": player.warfare,
        "rebels": player.rebels,
        "used_tokens": [token.name for bit, token in enumerate(kit.tokens) if player.used_tokens >> bit & 1],
        "advisers": list(player.advisers),
        "hand": _names(kit.schemes, player.hand),
        "known": known_to(state, player),
        "deeds": _names(kit.deeds, player.deeds),
        "accomplished": _names(kit.deeds, player.accomplished),
        "agendas": _names(kit.agendas, player.dealt),
        "agenda": None if player.agenda == NONE else kit.agendas[player.agenda].name,
    }


def read(players: int, rng: Rng, kit: Kit, events: bool | Sequence[str], written: Json) -> RurikState:
    form = checked(PositionForm, written)
    form.seats = every_seat(form.seats, players, SeatForm())
    state = RurikState(players, rng, kit)
    state.round, state.phase = form.round, _find(form.phase, PHASES, "phase")
    require(
        state.phase != constants.DEEDS or state.round < constants.ROUNDS, "takes deeds after the last round"
    )
    state.bear = known_seat(form.bear, state.players)
    state.active = state.bear if form.active is None else known_seat(form.active, state.players)
    if form.events is None:
        state.event_row = event_row(kit, events, rng)
    else:
        require(len(form.events) in (0, EVENT_ROW), "must list three events or none")
        state.event_row = tuple(named_events(kit, form.events))
    state.event = event_of(state)
    if form.stocked is not None:
        state.stocked = _bits(form.stocked, kit.regions, "region")
    for player, seat in zip(state.seats, form.seats, strict=True):
        _pieces(state, player, seat)
        _belongings(state, player, seat)
    for part in (_turn, _board, _rebels, _schemes, _deeds, _agendas):
        part(state, form)
    return state


def _find(name: str, things: Sequence[Any], noun: str) -> int:
    names = [getattr(thing, "name", thing) for thing in things]
    try:
        return names.index(name if name in names else word(name, names))
    except ValueError as error:
        raise ParlourError(f"In the position, the {noun} {error}") from None


def _all(names: Iterable[str], things: Sequence[Any], noun: str) -> tuple[int, ...]:
    return tuple(_find(name, things, noun) for name in names)


def _bits(names: Iterable[str], things: Sequence[Any], noun: str) -> int:
    return sum(1 << place for place in set(_all(names, things, noun)))


def _rest(whole: Iterable[int], used: Iterable[int], things: Sequence[Any]) -> list[int]:
    return sorted(unplaced(whole, used, lambda thing: things[thing].name))


def _pieces(state: RurikState, player: Player, seat: SeatForm) -> None:
    kit = state.kit
    if seat.leader is not None:
        leader = kit.leaders[_find(seat.leader, kit.leaders, "leader")]
        require(all(other.leader is not leader for other in state.seats), f"gives {leader.name} to two seats")
        player.leader = leader
    if seat.leader_at is not None:
        player.put_leader(_find(seat.leader_at, kit.regions, "region"))
    for name, count in seat.warriors.items():
        player.add_warriors(_find(name, kit.regions, "region"), count)
    require(player.reserve >= 0, f"gives seat {player.seat} more than {kit.warriors} warriors")
    for name, places in seat.structures.items():
        kind, regions = _find(name, STRUCTURES, "structure"), _bits(places, kit.regions, "region")
        require(not regions & standing(state, kind), f"has a second {STRUCTURES[kind]} in one region")
        player.built[kind] |= regions
        too_many = f"gives seat {player.seat} more than {kit.structures} of the structure {STRUCTURES[kind]}"
        require(size(player.built[kind]) <= kit.structures, too_many)


def _belongings(state: RurikState, player: Player, seat: SeatForm) -> None:
    kit = state.kit
    player.coins = kit.starting_coins if seat.coins is None else seat.coins
    player.warfare, player.rebels, player.used_ability = seat.warfare, seat.rebels, seat.ability_used
    player.used_tokens = _bits(seat.used_tokens, kit.tokens, "token")
    for name, count in seat.goods.items():
        player.goods[_find(name, GOODS, "good")] = count
    for name, level in seat.markers.items():
        require(level <= len(kit.levels), f"has a marker beyond level {len(kit.levels)}")
        player.markers[_find(name, TRACKS, "track")] = level
    player.hand = tuple(sorted(_all(seat.hand, kit.schemes, "scheme card")))
    player.deeds = _all(seat.deeds, kit.deeds, "deed")
    player.accomplished = _all(seat.accomplished, kit.deeds, "deed")


def _turn(state: RurikState, form: PositionForm) -> None:
    kinds = [GAINS[kind] for kind in range(constants.COIN) if kind != constants.SCHEME]
    for name, count in form.turn.points.items():
        state.points[GAINS.index(kinds[_find(name, kinds, "kind of point")])] = count
    state.done = _bits(form.turn.done, constants.ONCE, "step of a turn")
    state.begun = form.turn.begun or bool(state.done)
    require(
        state.phase == constants.ACTION or not (state.begun or any(state.points)),
        "has a turn outside the action phase",
    )


def _board(state: RurikState, form: PositionForm) -> None:
    depth = state.kit.depth
    for player in state.seats:
        player.advisers = state.kit.advisers[state.round - 1]

    def take(advisers: tuple[int, ...], number: int, seat: int) -> tuple[int, ...]:
        require(
            number in advisers, f"gives seat {seat} an adviser {number} that it lacks in round {state.round}"
        )
        return without(advisers, number)

    for name, column in form.board.items():
        top = _find(name, COLUMNS, "column") * depth
        require(len(column) <= depth, f"has more than {depth} spaces in {name}")
        for rank, there in enumerate(column):
            if there is not None:
                require(
                    state.phase in (constants.STRATEGY, constants.ACTION),
                    f"has advisers out in the {form.phase} phase",
                )
                owner = state.seats[known_seat(there.seat, state.players)]
                influence = influence_of(state, there.number, there.bribe)
                above = state.board[top + rank - 1] if rank else None
                ordered = (
                    not rank or state.phase == constants.ACTION or (above and above.influence >= influence)
                )
                require(ordered, f"must fill {name} from the top, in order of influence")
                owner.advisers = take(owner.advisers, there.number, owner.seat)
                state.board[top + rank] = Adviser(owner.seat, there.number, there.bribe, influence)
    for player, seat in zip(state.seats, form.seats, strict=True):
        if seat.advisers is not None:
            for number in seat.advisers:
                player.advisers = take(player.advisers, number, player.seat)
            player.advisers = tuple(sorted(seat.advisers))
        elif state.phase > constants.STRATEGY:
            player.advisers = ()


def _rebels(state: RurikState, form: PositionForm) -> None:
    kit = state.kit
    for name, reward in form.rebels.items():
        state.rebels[_find(name, kit.regions, "region")] = _find(reward, kit.rebels, "rebel reward")
    state.boxed_rebels = _all(form.boxed_rebels or (), kit.rebels, "rebel reward")
    placed = [rebel for rebel in state.rebels if rebel != NONE] + list(state.boxed_rebels)
    rest = _rest(copies(kit.rebels), placed, kit.rebels)
    if form.boxed_rebels is None:
        defeated = sum(player.rebels for player in state.seats)
        state.boxed_rebels = tuple(shuffled(rest, state.rng)[defeated:])


def _schemes(state: RurikState, form: PositionForm) -> None:
    """The cards that are listed for a deck lie on top of those that are not listed anywhere."""
    kit = state.kit
    state.discard = _all(form.discard, kit.schemes, "scheme card")
    for name, cards in form.decks.items():
        state.decks[_find(name, DECKS, "deck")] = _all(cards[::-1], kit.schemes, "scheme card")
    placed = [
        card for pile in (*state.decks, state.discard, *(each.hand for each in state.seats)) for card in pile
    ]
    for card in shuffled(_rest(copies(kit.schemes), placed, kit.schemes), state.rng):
        deck = int(len(state.decks[1]) < len(state.decks[0]))
        state.decks[deck] = (card, *state.decks[deck])
    for player, seat in zip(state.seats, form.seats, strict=True):
        if seat.known:
            _clues(state, player, seat.known)


def _clues(state: RurikState, player: Player, known: Sequence[ClueForm]) -> None:
    places = place_names(state)
    del places["drawn"], places[constants.COLOURS[player.seat]]
    names, bits = list(places), list(places.values())
    player.clues = tuple(
        (
            _find(clue.card, state.kit.schemes, "scheme card"),
            sum(bits[place] for place in set(_all(clue.places, names, "place"))),
        )
        for clue in known
    )
    hidden = hidden_schemes(state, [other for other in state.seats if other is not player])

    def fits(slot: int, card: int, where: int) -> bool:
        return hidden[slot][0] == card and bool(hidden[slot][1] & where)

    true = knowledge.matched(player.clues, range(len(hidden)), fits) is not None
    require(true, f"says that seat {player.seat} knows of a card where there is none")


def _deeds(state: RurikState, form: PositionForm) -> None:
    kit = state.kit
    state.deed_row = _all(form.deed_row or (), kit.deeds, "deed")
    listed = _all(form.deed_deck[::-1], kit.deeds, "deed")
    held = [deed for player in state.seats for deed in player.deeds + player.accomplished]
    rest = shuffled(_rest(range(len(kit.deeds)), [*state.deed_row, *listed, *held], kit.deeds), state.rng)
    if form.deed_row is None:
        state.deed_row, rest = tuple(rest[: kit.deed_row]), rest[kit.deed_row :]
    state.deed_deck = (*rest, *listed)


def _agendas(state: RurikState, form: PositionForm) -> None:
    kit = state.kit
    for player, seat in zip(state.seats, form.seats, strict=True):
        dealt = set(_all(seat.agendas, kit.agendas, "agenda"))
        if seat.agenda is not None:
            player.agenda = _find(seat.agenda, kit.agendas, "agenda")
            dealt.add(player.agenda)
        require(
            len(dealt) <= kit.agendas_dealt, f"deals seat {player.seat} more than {kit.agendas_dealt} agendas"
        )
        player.dealt = tuple(sorted(dealt))
    cards = [card for player in state.seats for card in player.dealt]
    require(len(cards) == len(set(cards)), "deals one agenda to two seats")
