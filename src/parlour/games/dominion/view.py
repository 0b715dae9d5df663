# parlour: compiled
"""What a seat may know, built up from nothing."""

from collections.abc import Iterable

from parlour.games.dominion.model.pieces import IN_HAND, UNKNOWN, Card, ordered
from parlour.games.dominion.model.state import (
    SHARED_MAT,
    START,
    DominionState,
    Effect,
    Played,
    Replay,
    as_known_to,
)
from parlour.games.dominion.model.zones import Zones
from parlour.games.dominion.rules.questions import CardAsk, Pick, Proxy, Respond, cards_about
from parlour.kernel.asks import Ask
from parlour.kernel.game import Json


def names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]


def tally(cards: list[Card]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for card in ordered(cards):
        counts[card.name] = counts.get(card.name, 0) + 1
    return counts


def view(state: DominionState, seat: int | None) -> Json:
    viewer = state.players if seat is None else seat
    known, layout, active = as_known_to(state, viewer), state.layout, state.zones[state.active]
    return {
        "seat": seat,
        "active": state.active,
        "phase": "over" if state.ending else state.phase,
        "actions": state.actions,
        "buys": state.buys,
        "coins": state.coins,
        "has_bought": state.has_bought,
        "resolving": None if state.resolving is None else state.resolving.name,
        "replays": [_replay(state, replay) for replay in state.replays],
        "kingdom": names(state.layout.kingdom),
        "supply": {pile.name: _pile(state, slot) for slot, pile in enumerate(layout.piles)},
        "spare": {card.name: count for card, count in state.spare.items()},
        "mats": _tokens(state, SHARED_MAT, empty=True),
        "costs": {card.name: state.cost(card) for card in layout.cards if state.cost(card) != card.cost},
        "banned": names(state.banned),
        "retyped": {card.alters.name: card.alters.type_names() for card in layout.kingdom if card.alters},
        "extra_turn": state.extra_turn,
        "piles_to_end": state.layout.piles_to_end,
        "trash": tally(state.trash),
        "effects": [shown_effect(state, effect) for effect in state.effects],
        "players": [_public(state, known, zones, viewer) for zones in state.zones],
        **({} if seat is None else _private(state.zones[seat])),
        **shown_turns(state),
        **({} if layout.classic else _beside_the_supply(state)),
        **({"possessed": _private(active)} if active.possessor == seat else {}),
    }


def _unless_empty(keys: Json) -> Json:
    return {name: value for name, value in keys.items() if value}


def shown_turns(state: DominionState) -> Json:
    """What is out of the ordinary in the order of turns. Each key is there only when it applies."""
    possessor = state.zones[state.active].possessor
    shown: Json = {
        name: seat for name, seat in (("possessor", possessor), ("resumes", state.resumes)) if seat >= 0
    }
    if state.repeated != state.extra_turn:
        shown["repeated"] = state.repeated
    if state.barred_by is not None:
        shown["barred_by"] = state.barred_by.name
    if state.extra_turns:
        shown["extra_turns"] = [
            {
                "seat": turn.seat,
                "card": turn.source.name,
                "possessor": None if turn.possessor < 0 else turn.possessor,
            }
            for turn in state.extra_turns
        ]
    return shown


def shown_purse(state: DominionState, zones: Zones) -> Json:
    """A player's Coffers, Debt and own tokens. Each key is there only when they have any."""
    placed = {token: state.layout.piles[slot].name for token, slot in sorted(zones.placed.items())}
    return _unless_empty(
        {"coffers": zones.coffers, "debt": zones.debt, "markers": list(zones.markers), "placed": placed}
    )


def _cost_parts(card: Card) -> Json:
    return _unless_empty(
        {"potion_cost": card.price.potions, "debt_cost": card.price.debt, "overpay": card.overpay}
    )


def _beside_the_supply(state: DominionState) -> Json:
    extras, market, twin = state.layout.extras, state.market, state.retyped
    landscapes = {
        card.name: {"cost": card.cost, **_cost_parts(card)} if card in extras.events else {}
        for card in extras.landscapes
    }
    shown = {
        "potions": state.potions,
        "landscapes": landscapes,
        "bought_events": names(state.bought_events),
        "bane": extras.bane and extras.bane.name,
        "ferried": extras.ferried and extras.ferried.name,
        "pile_points": _unless_empty({card.name: count for card, count in state.pile_points.items()}),
        "types_now": twin and {twin.name: twin.type_names()},
        "market": market
        and {
            "cards": names(ordered(market.cards)),
            "bottom": names(reversed(market.cards[: market.known])),
            "shown": names(market.shown),
        },
    }
    return _unless_empty(shown)


def details(ask: Ask) -> Json:
    """Which cards a question concerns, and where they lie."""
    if isinstance(ask, Proxy):
        return {**details(ask.plain), "possessed": True}
    if isinstance(ask, Pick):
        return {"place": ask.place, "owner": None if ask.owner is None else ask.owner.seat, "aim": ask.aim}
    if isinstance(ask, Respond):
        in_hand = [trigger.option for trigger in ask.triggers if trigger.where == IN_HAND]
        return {"about": names(cards_about(ask)), "in_hand": in_hand}
    return {"about": names(cards_about(ask))} if isinstance(ask, CardAsk) else {}


def place_in_play(zones: Zones, played: Played | None) -> int | None:
    return zones.in_play.index(played) if played is not None and played in zones.in_play else None


def _seats_in(mask: int, players: int) -> list[int]:
    return [seat for seat in range(players) if mask >> seat & 1]


def _tokens(state: DominionState, slot: int, empty: bool = False) -> dict[str, int]:
    lying = {card.name: count for (card, where), count in state.tokens.items() if where == slot}
    return {name: count for name, count in sorted(lying.items()) if count or empty}


def _pile(state: DominionState, slot: int) -> Json:
    top, pile = state.top(slot), state.layout.piles[slot].card
    shown: Json = {
        "count": state.supply[slot],
        "cost": state.cost(top or pile),
        "top": None if top is None else top.name,
        "tokens": _tokens(state, slot) if state.tokens else {},
    }
    if not pile.classic:
        shown |= _cost_parts(top or pile)
    if pile.split:
        shown["cards"] = names(reversed(state.stacks[slot].cards))
    return shown


def shown_effect(state: DominionState, effect: Effect) -> Json:
    return {
        "card": effect.trigger.card.name,
        "seat": effect.seat,
        "lasts": effect.lasts,
        "about": None if effect.about is None else effect.about.name,
        "on": _seats_in(effect.users, state.players),
        "in_play": place_in_play(state.zones[effect.seat], effect.played),
        **({"amount": effect.amount} if effect.amount else {}),
    }


def _replay(state: DominionState, replay: Replay) -> Json:
    return {
        "card": replay.played.card.name,
        "seat": replay.seat,
        "number": replay.number,
        "times": replay.times,
        "in_play": place_in_play(state.zones[replay.seat], replay.played),
    }


def _times(state: DominionState, played: Played) -> int:
    """How many plays of a card still have something to do."""
    again = [effect.trigger for effect in state.effects if effect.replay and effect.played is played]
    return 1 + max(map(again.count, again), default=0)


def _public(state: DominionState, known: DominionState, zones: Zones, viewer: int) -> Json:
    """`known` stands in for the state wherever the answer rests on who owns what."""
    everything = known.zones[zones.seat].owned()
    owned = [card for card in everything if card is not UNKNOWN]
    eyes, marks = zones.eyes(viewer), zones.deck_marks
    backs = state.layout.backs
    places = range(len(zones.deck)) if backs else sorted(marks)
    staying = state.staying()
    playing = zones.seat == state.active and state.phase != START
    return {
        "turns": zones.turns,
        "score": known.score(zones.seat),
        "points": [
            {"card": card.name, "count": owned.count(card), "each": known.points(card, zones.seat)}
            for card in ordered(owned, distinct=True)
            if card.points or card.score
        ],
        "tokens": zones.tokens,
        "coin_tokens": zones.coin_tokens,
        "owns": tally(owned),
        "unknown_count": len(everything) - len(owned),
        "gained": names(zones.gained),
        "hand_count": len(zones.hand),
        "deck_count": len(zones.deck),
        "discard_count": len(zones.discard) + len(zones.buried),
        "discard_top": zones.discard[-1].name if zones.discard else None,
        "in_play": [played.card.name for played in zones.in_play],
        "staying": [place for place, played in enumerate(zones.in_play) if played in staying],
        "times": [_times(state, played) for played in zones.in_play],
        "earlier": sum(not playing or played in state.earlier for played in zones.in_play),
        "aside": [
            {
                "where": aside.where,
                "card": aside.card.name
                if aside.face_up or eyes == zones.seat or aside.card.own_back
                else None,
                "in_play": place_in_play(zones, aside.played),
            }
            for aside in zones.aside
        ],
        "revealed": names(zones.revealed),
        "looking_count": len(zones.looking),
        "known_hand": [] if viewer == zones.seat else names(zones.seen_in_hand(viewer)),
        "known_deck": [
            {"depth": len(zones.deck) - 1 - place, "card": zones.deck[place].name}
            for place in reversed(places)
            if marks.get(place, 0) >> eyes & 1 or zones.deck[place].own_back
        ],
        "known_discard": tally(zones.discard + [card for card in zones.buried if card.own_back]),
        **shown_purse(state, zones),
        **({"tallies": _tallies(known, zones.seat)} if state.layout.talliers else {}),
    }


def _tallies(known: DominionState, seat: int) -> dict[str, int]:
    return {card.name: card.tally(known, seat) for card in known.layout.talliers if card.tally}


def _private(zones: Zones) -> Json:
    def unpicked(cards: list[Card]) -> list[str]:
        return names(ordered(cards[: len(cards) - zones.picks] if cards is zones.picked else cards))

    picked = zones.picked or []
    return {
        "hand": unpicked(zones.hand),
        "looking": unpicked(zones.looking),
        "picked": names(picked[len(picked) - zones.picks :]),
        "discard": tally(zones.discard + zones.buried),
        "deck": tally(zones.deck),
    }
