"""A keyframe as a person writes it. Piles are written top first."""

from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator

from parlour.games.dominion.card import LEFT_BEHIND, Card, ordered
from parlour.games.dominion.catalogue import card_named
from parlour.games.dominion.dealing import layout_for, starting_zones
from parlour.games.dominion.kingdoms import ten_cards
from parlour.games.dominion.state import DominionState, Effect, Played, Zones
from parlour.games.dominion.view import names
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.forms import Form, checked
from parlour.kernel.game import Json, Settings
from parlour.kernel.rng import Rng

MOST_CARDS = 1000
"""The most cards that a written zone or pile may hold."""

Named = Annotated[Any, PlainValidator(card_named, json_schema_input_type=str)]
Cards = Annotated[list[Named], Field(max_length=MOST_CARDS)]
Count = Annotated[int, Field(ge=0, le=MOST_CARDS)]
Viewer = int | None
"""A seat, or `None` for spectators."""


class SeatForm(Form):
    hand: Cards = []
    deck: Cards = []
    discard: Cards = []
    buried: Cards = []
    in_play: Cards = []
    replayed_by: dict[Count, Count] = {}
    turns: Count = 0
    known_hand: list[tuple[Viewer, Named]] = []
    known_deck: dict[Count, list[Viewer]] = {}


class EffectForm(Form):
    card: Named
    ability: str
    seat: Count
    lasts: Literal["this turn", "next turn", "for good"]
    in_play: Count | None = None
    replay: bool = False


class PositionForm(Form):
    kingdom: Cards | None = None
    supply: dict[str, Count] = {}
    trash: Cards = []
    seats: list[SeatForm | None] = []
    effects: list[EffectForm] = Field([], max_length=MOST_CARDS)
    active: Count = 0
    phase: Literal["start", "action", "buy"] = "start"
    actions: Count = 1
    buys: Count = 1
    coins: Count = 0


def write_position(state: DominionState) -> Json:
    return {
        "kingdom": names(state.layout.kingdom),
        "supply": {pile.name: count for pile, count in zip(state.layout.piles, state.supply, strict=True)},
        "trash": names(state.trash),
        "seats": [_write_seat(zones, state.players) for zones in state.zones],
        "effects": [_write_effect(effect, state.zones[effect.seat]) for effect in state.effects],
        "active": state.active,
        "phase": state.phase,
        "actions": state.actions,
        "buys": state.buys,
        "coins": state.coins,
    }


def _write_seat(zones: Zones, players: int) -> Json:
    viewers = [*range(players), None]
    written = {
        "deck": names(reversed(zones.deck)),
        "discard": names(reversed(zones.discard)),
        "buried": names(zones.buried),
        "in_play": names(played.card for played in zones.in_play),
        "replayed_by": {
            str(place): zones.in_play.index(played.holder)
            for place, played in enumerate(zones.in_play)
            if played.holder is not None and played.holder in zones.in_play
        },
        "turns": zones.turns,
        "known_hand": [[viewers[viewer], card.name] for viewer, card in zones.hand_facts],
        "known_deck": {
            str(len(zones.deck) - 1 - place): [who for bit, who in enumerate(viewers) if mark >> bit & 1]
            for place, mark in sorted(zones.deck_marks.items())
        },
    }
    return {"hand": names(zones.hand)} | {name: value for name, value in written.items() if value}


def _write_effect(effect: Effect, zones: Zones) -> Json:
    played = effect.played
    return {
        "card": effect.trigger.card.name,
        "ability": effect.trigger.name,
        "seat": effect.seat,
        "lasts": effect.lasts,
        "in_play": zones.in_play.index(played) if played is not None and played in zones.in_play else None,
        "replay": effect.replay,
    }


def read_position(
    kind: type[DominionState], players: int, settings: Settings, rng: Rng, position: Json
) -> DominionState:
    form = checked(PositionForm, position)
    if len(form.seats) > players:
        raise ParlourError(f"The position has {len(form.seats)} seats, but the match has {players} players.")
    kingdom = settings["kingdom"].deal(rng) if form.kingdom is None else ten_cards(form.kingdom)
    written = form.seats + [None] * (players - len(form.seats))
    zones = [
        starting_zones(seat, rng) if each is None else _read_seat(each, seat, players)
        for seat, each in enumerate(written)
    ]
    present = ordered(form.trash + [card for each in zones for card in each.owned()], distinct=True)
    layout = layout_for(kingdom, players, settings)
    strays = tuple(card for card in present if card not in layout.cards)
    state = kind(layout_for(kingdom, players, settings, strays), zones, rng)
    for name, count in form.supply.items():
        slot = layout.slot(card_named(name))
        if slot < 0:
            raise ParlourError(f"The position's supply has {quoted(name)}, which is not in its kingdom.")
        state.supply[slot] = count
    state.trash = list(form.trash)
    state.set_effects(tuple(_read_effect(effect, zones) for effect in form.effects))
    state.active = _seat(form.active, players)
    state.phase, state.actions, state.buys, state.coins = form.phase, form.actions, form.buys, form.coins
    return state


def _seat(seat: int, players: int) -> int:
    if not 0 <= seat < players:
        raise ParlourError(f"The position names seat {seat}, but the seats are 0 to {players - 1}.")
    return seat


def _read_seat(form: SeatForm, seat: int, players: int) -> Zones:
    def viewer(who: Viewer) -> int:
        return players if who is None else _seat(who, players)

    def refuse(cause: str) -> ParlourError:
        return ParlourError(f"Seat {seat} of the position {cause}.")

    zones = Zones(seat, list(form.hand), form.deck[::-1], form.discard[::-1], list(form.buried))
    if zones.buried and not zones.discard:
        raise refuse("has buried cards, but no discard to lie on top of them")
    for place, card in enumerate(form.in_play):
        holder = form.replayed_by.get(place)
        if holder is not None and holder >= place:
            raise refuse("has a card replayed by one that is not in play before it")
        zones.in_play.append(Played(card, None if holder is None else zones.in_play[holder]))
    zones.turns = form.turns
    zones.hand_facts = tuple((viewer(who), card) for who, card in form.known_hand)
    if any(zones.hand_facts.count(fact) > zones.hand.count(fact[1]) for fact in set(zones.hand_facts)):
        raise refuse("has a known_hand card that is not in its hand")
    if any(depth >= len(zones.deck) for depth in form.known_deck):
        raise refuse("has a known_deck place beneath its deck")
    zones.deck_marks = {
        len(zones.deck) - 1 - depth: sum({1 << viewer(who) for who in viewers})
        for depth, viewers in form.known_deck.items()
    }
    return zones


def _read_effect(form: EffectForm, zones: list[Zones]) -> Effect:
    card: Card = form.card
    in_play = zones[_seat(form.seat, len(zones))].in_play
    trigger = next(
        (each for each in card.triggers if each.name == form.ability and each.where == LEFT_BEHIND), None
    )
    if trigger is None:
        raise ParlourError(
            f"The position has an effect {quoted(form.ability)}, which {card} does not leave behind."
        )
    if form.in_play is not None and form.in_play >= len(in_play):
        raise ParlourError(f"The position has an effect of a {card} that is not in play.")
    return Effect(
        trigger, form.seat, form.lasts, None if form.in_play is None else in_play[form.in_play], form.replay
    )
