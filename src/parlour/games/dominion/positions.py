"""A keyframe as a person writes it. Piles are written top first."""

from collections import Counter
from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator

from parlour.authoring import (
    Form,
    Json,
    ParlourError,
    Rng,
    Settings,
    checked,
    every_seat,
    known_seat,
    quoted,
    shuffled,
    written_limit,
)
from parlour.games.dominion.components.cards.prosperity import colony
from parlour.games.dominion.components.catalogue import CATALOGUE, card_named, key
from parlour.games.dominion.components.kingdoms import written as written_kingdom
from parlour.games.dominion.dealing import (
    DealtKingdom,
    deal_kingdom,
    layout_for,
    printed,
    set_up,
    starting_zones,
)
from parlour.games.dominion.model.pieces import LANDSCAPE, ON_VICTIMS, PER_GAME, Card, ordered
from parlour.games.dominion.model.state import (
    SHARED_MAT,
    DominionState,
    Effect,
    ExtraTurn,
    Market,
    Played,
    Stack,
)
from parlour.games.dominion.model.supply import SupplyPlan
from parlour.games.dominion.model.tokens import MARKERS, PILE_TOKENS
from parlour.games.dominion.model.zones import Aside, Zones
from parlour.games.dominion.view import names, place_in_play, shown_effect, shown_purse, shown_turns

MOST_CARDS = 1000
"""The most cards that a written zone or pile may hold."""

MAT = "mat"


def _single_card(name: object) -> Card:
    card = card_named(name)
    if card.mixed and card.kin:
        raise ParlourError(f"{card} is a pile; name one of its cards, such as {card.kin[0]}.")
    if card.role == LANDSCAPE:
        raise ParlourError(f"{card} is not a card that anybody can hold.")
    return card


def _landscape(name: object) -> Card:
    card = card_named(name)
    if card.role != LANDSCAPE:
        raise ParlourError(f"{card} is neither an Event nor a Landmark.")
    return card


Landscape = Annotated[Any, PlainValidator(_landscape, json_schema_input_type=str)]
PileName = Annotated[Any, PlainValidator(card_named, json_schema_input_type=str)]
Named = Annotated[Any, PlainValidator(_single_card, json_schema_input_type=str)]
Cards = Annotated[list[Named], written_limit(MOST_CARDS)]
Count = Annotated[int, Field(ge=0), written_limit(MOST_CARDS)]
Viewer = int | None
"""A seat, or `None` for spectators."""


class AsideForm(Form):
    card: Named
    where: str = Field(max_length=40)
    face_up: bool = False
    in_play: Count | None = None


class StackForm(Form):
    cards: Cards = []
    seen: Count = 1


class SeatForm(Form):
    hand: Cards = []
    deck: Cards = []
    discard: Cards = []
    buried: Cards = []
    in_play: Cards = []
    replayed_by: dict[Count, Count] = {}
    turns: Count = 0
    tokens: Annotated[int, Field(ge=0), written_limit(1_000_000)] = 0
    coin_tokens: Count = 0
    coffers: Count | None = None
    debt: Count = 0
    markers: Annotated[list[Annotated[str, Field(max_length=40)]], written_limit(MOST_CARDS)] = []
    placed: dict[str, str] = {}
    aside: Annotated[list[AsideForm], written_limit(MOST_CARDS)] = []
    gained: Cards = []
    doubted: Annotated[list[tuple[Viewer, Named]], written_limit(10 * MOST_CARDS)] = []
    known_hand: list[tuple[Viewer, Named]] = []
    known_deck: dict[Count, list[Viewer]] = {}


class MarketForm(Form):
    cards: Cards = []
    known: Count = 0


class TurnForm(Form):
    seat: Count
    card: PileName
    possessor: Count | None = None


class EffectForm(Form):
    card: PileName
    ability: str = "next_turn"
    seat: Count
    lasts: Literal["this turn", "any turn", "next turn", "for good"] = "next turn"
    on: list[Count] | None = None
    about: Named | None = None
    in_play: Count | None = None
    replay: bool = False
    amount: Count = 0


class NeedsForm(Form):
    expansions: list[str] = []
    """Those of its cards that are not Parlour's own."""


class PositionForm(NeedsForm):
    kingdom: Annotated[list[PileName], written_limit(MOST_CARDS)] | None = None
    colonies: bool | None = None
    supply: dict[str, Count] = {}
    stacks: dict[str, StackForm] = {}
    spare: dict[str, Count] = {}
    tokens: dict[str, dict[str, Count]] = {}
    landscapes: Annotated[list[Landscape], written_limit(MOST_CARDS)] = []
    bane: PileName | None = None
    ferried: PileName | None = None
    market: MarketForm | None = None
    pile_points: dict[str, Count] = {}
    set_up: bool = False
    """Whether the position has all its tokens. Otherwise the set-up adds those of which it says nothing."""
    extra_turn: bool = False
    repeated: bool | None = None
    resumes: Count | None = None
    extra_turns: Annotated[list[TurnForm], written_limit(MOST_CARDS)] = []
    barred_by: PileName | None = None
    possessor: Count | None = None
    potions: Count = 0
    trash: Cards = []
    seats: list[SeatForm | None] = []
    effects: Annotated[list[EffectForm], written_limit(MOST_CARDS)] = []
    active: Count = 0
    phase: Literal["start", "action", "buy"] = "start"
    actions: Count = 1
    buys: Count = 1
    coins: Count = 0


def write_position(state: DominionState) -> Json:
    piles, extras, market = state.layout.piles, state.layout.extras, state.market
    tokens: dict[str, dict[str, int]] = {}
    for (card, slot), count in state.tokens.items():
        tokens.setdefault(card.name, {})[MAT if slot == SHARED_MAT else piles[slot].name] = count
    needs = CATALOGUE.needed_for([*state.layout.cards, *extras.landscapes]) if CATALOGUE.added else ()
    rare = {
        "expansions": list(needs),
        "stacks": {
            piles[slot].name: {"cards": names(reversed(stack.cards)), "seen": stack.seen}
            for slot, stack in state.stacks.items()
        },
        "spare": {card.name: count for card, count in state.spare.items()},
        "tokens": tokens,
        "extra_turn": state.extra_turn,
        "landscapes": names(extras.landscapes),
        "bane": extras.bane and extras.bane.name,
        "ferried": extras.ferried and extras.ferried.name,
        "market": market and {"cards": names(reversed(market.cards)), "known": market.known},
        "pile_points": {card.name: count for card, count in state.pile_points.items()},
        "set_up": not state.layout.classic,
        "potions": state.potions,
    }
    present = {name: value for name, value in rare.items() if value}
    return (
        present
        | shown_turns(state)
        | {
            "kingdom": names(card for card in state.layout.kingdom if card is not extras.bane),
            "colonies": state.layout.slot(colony) >= 0,
            "supply": {
                pile.name: count for pile, count in zip(state.layout.piles, state.supply, strict=True)
            },
            "trash": names(state.trash),
            "seats": [_write_seat(zones, state.players) | shown_purse(state, zones) for zones in state.zones],
            "effects": [write_effect(effect, state) for effect in state.effects],
            "active": state.active,
            "phase": state.phase,
            "actions": state.actions,
            "buys": state.buys,
            "coins": state.coins,
        }
    )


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
        "tokens": zones.tokens,
        "coin_tokens": zones.coin_tokens,
        "aside": [
            {
                "card": aside.card.name,
                "where": aside.where,
                "face_up": aside.face_up,
                "in_play": place_in_play(zones, aside.played),
            }
            for aside in zones.aside
        ],
        "gained": names(zones.gained),
        "doubted": [[who, card.name] for viewer, who in enumerate(viewers) for card in zones.doubted(viewer)],
        "known_hand": [[viewers[viewer], card.name] for viewer, card in zones.hand_facts],
        "known_deck": {
            str(len(zones.deck) - 1 - place): [who for bit, who in enumerate(viewers) if mark >> bit & 1]
            for place, mark in sorted(zones.deck_marks.items())
        },
    }
    return {"hand": names(zones.hand)} | {name: value for name, value in written.items() if value}


def write_effect(effect: Effect, state: DominionState) -> Json:
    return {**shown_effect(state, effect), "ability": effect.trigger.name, "replay": effect.replay}


def read_position(
    kind: type[DominionState], players: int, settings: Settings, rng: Rng, position: Json
) -> DominionState:
    if "expansions" in position:
        # First, or the fault would be taken for a misspelt card.
        CATALOGUE.require(checked(NeedsForm, {"expansions": position["expansions"]}).expansions)
    form = checked(PositionForm, position)
    written = every_seat(form.seats, players, None)
    plan = _read_plan(form, settings, rng)
    bare = layout_for(plan._replace(shelters=False), players, settings)
    zones = [
        starting_zones(seat, rng, plan.shelters) if each is None else _read_seat(each, seat, players, bare)
        for seat, each in enumerate(written)
    ]
    trash = [bare.own(card) for card in form.trash]
    loose = trash + [card for each in zones for card in each.owned()]
    spare = {_single_card(name): count for name, count in form.spare.items()}
    strays = tuple(card for card in ordered([*loose, *spare], distinct=True) if card not in bare.cards)
    state = kind(layout_for(plan._replace(shelters=False), players, settings, strays), zones, rng)
    state.trash = trash
    _read_piles(form, state, spare, loose)
    _read_tokens(form, state)
    _read_turns(form, state)
    if form.market is not None:
        state.market = Market(form.market.cards[::-1], min(form.market.known, len(form.market.cards)), [])
    elif plan.market:
        state.market = Market(shuffled((card for card in plan.market if card not in loose), rng), 0, [])
    state.set_effects(tuple(read_effect(effect, state) for effect in form.effects))
    state.active, state.extra_turn = known_seat(form.active, players), form.extra_turn
    state.phase, state.actions, state.buys, state.coins = form.phase, form.actions, form.buys, form.coins
    return state


def _read_plan(form: PositionForm, settings: Settings, rng: Rng) -> DealtKingdom:
    kingdom = settings["kingdom"]
    if form.kingdom is not None:
        kingdom = written_kingdom(form.kingdom, form.landscapes, form.bane, form.ferried)
    elif form.landscapes or form.bane or form.ferried:
        raise ParlourError(
            "A position that has landscapes, a bane or a ferried pile must have its kingdom too."
        )
    wares = form.market.cards if form.market is not None else [] if form.set_up else None
    plan = deal_kingdom(kingdom, settings, rng, wares)
    if wares is not None:
        if len(set(wares)) < len(wares) or set(wares) & set(plan.piles()):
            raise ParlourError(
                "The position's market may hold only one copy each of cards that have no pile."
            )
        plan = plan._replace(market=tuple(ordered(wares)))
    return plan if form.colonies is None else plan._replace(colonies=form.colonies)


def _read_turns(form: PositionForm, state: DominionState) -> None:
    def seat(number: int | None) -> int:
        return -1 if number is None else known_seat(number, state.players)

    turns = [ExtraTurn(seat(each.seat), each.card, seat(each.possessor)) for each in form.extra_turns]
    if form.possessor == form.active or any(turn.seat == turn.possessor for turn in turns):
        raise ParlourError("The position has a player who possesses themselves.")
    state.repeated = form.extra_turn if form.repeated is None else form.repeated
    state.resumes, state.extra_turns, state.barred_by = seat(form.resumes), tuple(turns), form.barred_by
    state.zones[seat(form.active)].possessor, state.potions = seat(form.possessor), form.potions


def _slot(layout: SupplyPlan, name: str, key_name: str) -> int:
    card = card_named(name)
    slot = layout.slot(card)
    if slot < 0 or layout.piles[slot].name != card.name:
        raise ParlourError(f"The position's {key_name} has {quoted(name)}, which is not in its kingdom.")
    return slot


def _read_piles(form: PositionForm, state: DominionState, spare: dict[Card, int], loose: list[Card]) -> None:
    layout = state.layout
    counts = {_slot(layout, name, "supply"): count for name, count in form.supply.items()}
    stacks = {_slot(layout, name, "stacks"): stack for name, stack in form.stacks.items()}
    if not stacks.keys() <= set(layout.mixed):
        raise ParlourError("The position's stacks may hold only the mixed piles, such as Knights and Ruins.")
    if not spare.keys() <= layout.spare.keys():
        raise ParlourError("The position's spare may hold only the piles outside the Supply.")
    state.spare = layout.spare | spare
    for slot, count in counts.items():
        state.set_pile(slot, count)
    for slot in layout.mixed:
        pile, stack = layout.piles[slot], stacks.get(slot, StackForm())
        if not set(stack.cards) <= set(pile.card.kin):
            raise ParlourError(f"The position's {pile.name} pile holds a card that does not belong to it.")
        rest = Counter(printed(pile.card, state.players)) - Counter(loose + stack.cards)
        if not pile.card.split:
            cards = shuffled(rest.elements(), state.rng) + stack.cards[::-1]
        else:
            cards = (stack.cards if slot in stacks else list(rest.elements()))[::-1]
        if counts.get(slot, 0) > len(cards):
            raise ParlourError(f"The position's {pile.name} pile can hold at most {len(cards)} cards.")
        left = min(state.supply[slot], len(cards))
        state.set_pile(slot, left)
        read = Stack(cards[:left], left) if pile.card.split else Stack(cards, min(max(stack.seen, 1), left))
        state.stacks = {**state.stacks, slot: read}


def _read_tokens(form: PositionForm, state: DominionState) -> None:
    layout = state.layout
    written = {card_named(name): lying for name, lying in form.tokens.items()}
    if not form.set_up:
        set_up(state, but=written)
    for zones, seat in zip(state.zones, form.seats, strict=False):
        if seat is not None and seat.coffers is not None:
            zones.coffers = seat.coffers
    for name, count in form.pile_points.items():
        holder = card_named(name)
        if not (state.has_pile(holder) or holder in (*layout.extras.landscapes, layout.extras.ferried)):
            raise ParlourError(f"The position's pile_points has {quoted(name)}, which is not in its kingdom.")
        state.pile_points = {**state.pile_points, layout.pile_of(holder): count}
    for card, lying in written.items():
        for name, count in lying.items():
            state.add_tokens(card, SHARED_MAT if key(name) == MAT else _slot(layout, name, "tokens"), count)


def _read_seat(form: SeatForm, seat: int, players: int, layout: SupplyPlan) -> Zones:
    def own(cards: list[Card]) -> list[Card]:
        return [layout.own(card) for card in cards]

    def viewer(who: Viewer) -> int:
        return players if who is None else known_seat(who, players)

    def refuse(cause: str) -> ParlourError:
        return ParlourError(f"Seat {seat} of the position {cause}.")

    zones = Zones(seat, own(form.hand), own(form.deck)[::-1], own(form.discard)[::-1], own(form.buried))
    if zones.buried and not zones.discard:
        raise refuse("has buried cards, but no discard to lie on top of them")
    for place, card in enumerate(own(form.in_play)):
        holder = form.replayed_by.get(place)
        if holder is not None and holder >= place:
            raise refuse("has a card replayed by one that is not in play before it")
        zones.in_play.append(Played(card, None if holder is None else zones.in_play[holder]))
    zones.turns, zones.tokens, zones.coin_tokens = form.turns, form.tokens, form.coin_tokens
    known = [*MARKERS, *(event.name for event in layout.extras.events if event.once == PER_GAME)]
    for tokens, allowed in ((form.markers, known), (list(form.placed), list(PILE_TOKENS))):
        if strange := [token for token in tokens if token not in allowed]:
            raise refuse(f"has the token {quoted(strange[0])}, which is none of {', '.join(allowed)}")
    zones.debt, zones.markers = form.debt, tuple(sorted(set(form.markers)))
    if form.placed:
        zones.placed = {token: _slot(layout, pile, "placed") for token, pile in form.placed.items()}
    zones.gained = tuple(own(form.gained))
    asides: list[Aside] = []
    for aside in form.aside:
        if aside.in_play is not None and aside.in_play >= len(zones.in_play):
            raise refuse("has a card set aside under one that is not in play")
        under = None if aside.in_play is None else zones.in_play[aside.in_play]
        asides.append(Aside(layout.own(aside.card), aside.where, aside.face_up, under))
    zones.aside = tuple(asides)
    zones.set_doubts([(viewer(who), layout.own(card)) for who, card in form.doubted], players)
    zones.hand_facts = tuple((viewer(who), layout.own(card)) for who, card in form.known_hand)
    if any(zones.hand_facts.count(fact) > zones.hand.count(fact[1]) for fact in set(zones.hand_facts)):
        raise refuse("has a known_hand card that is not in its hand")
    if any(depth >= len(zones.deck) for depth in form.known_deck):
        raise refuse("has a known_deck place beneath its deck")
    zones.deck_marks = {
        len(zones.deck) - 1 - depth: sum({1 << viewer(who) for who in viewers})
        for depth, viewers in form.known_deck.items()
    }
    return zones


def read_effect(form: EffectForm, state: DominionState) -> Effect:
    card: Card = form.card
    seat = known_seat(form.seat, state.players)
    in_play = state.zones[seat].in_play
    trigger = next((each for each in card.triggers if each.name == form.ability and each.left_behind), None)
    if trigger is None:
        raise ParlourError(
            f"The position has an effect {quoted(form.ability)}, which {card} does not leave behind."
        )
    if form.in_play is not None and form.in_play >= len(in_play):
        raise ParlourError(f"The position has an effect of a {card} that is not in play.")
    usual = [each for each in range(state.players) if (each != seat) == (trigger.where == ON_VICTIMS)]
    users = sum({1 << known_seat(each, state.players) for each in (usual if form.on is None else form.on)})
    played = None if form.in_play is None else in_play[form.in_play]
    about = None if form.about is None else state.layout.own(form.about)
    return Effect(trigger, seat, form.lasts, played, form.replay, users, about, form.amount)
