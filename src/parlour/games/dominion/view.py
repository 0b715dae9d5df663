"""What a seat may know, built up from nothing."""

from collections import Counter
from collections.abc import Iterable

from parlour.games.dominion.card import Card, ordered
from parlour.games.dominion.knowledge import known_to
from parlour.games.dominion.state import DominionState, Zones
from parlour.kernel.game import Json


def names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]


def tally(cards: list[Card]) -> dict[str, int]:
    return dict(Counter(names(ordered(cards))))


def view(state: DominionState, seat: int | None) -> Json:
    viewer = state.players if seat is None else seat
    return {
        "seat": seat,
        "active": state.active,
        "phase": "over" if state.ending else state.phase,
        "actions": state.actions,
        "buys": state.buys,
        "coins": state.coins,
        "has_bought": state.has_bought,
        "resolving": None if state.resolving is None else state.resolving.name,
        "kingdom": names(state.layout.kingdom),
        "supply": {
            pile.name: {"count": count, "cost": state.cost(pile.card)}
            for pile, count in zip(state.layout.piles, state.supply, strict=True)
        },
        "piles_to_end": state.layout.piles_to_end,
        "trash": tally(state.trash),
        "effects": [
            {"card": each.trigger.card.name, "seat": each.seat, "lasts": each.lasts} for each in state.effects
        ],
        "players": [_public(state, zones, viewer) for zones in state.zones],
        **({} if seat is None else _private(state.zones[seat])),
    }


def _public(state: DominionState, zones: Zones, viewer: int) -> Json:
    owned = zones.owned()
    marks = sorted(zones.deck_marks.items(), reverse=True)
    return {
        "turns": zones.turns,
        "score": state.score(zones.seat),
        "points": [
            {"card": card.name, "count": owned.count(card), "each": state.points(card, zones.seat)}
            for card in ordered(owned, distinct=True)
            if card.points or card.score
        ],
        "owns": tally(owned),
        "hand_count": len(zones.hand),
        "deck_count": len(zones.deck),
        "discard_count": len(zones.discard) + len(zones.buried),
        "discard_top": zones.discard[-1].name if zones.discard else None,
        "in_play": names(played.card for played in zones.in_play),
        "revealed": names(zones.revealed),
        "looking_count": len(zones.looking),
        "known_hand": names(ordered(known_to(zones.hand_facts, viewer))),
        "known_deck": [
            {"depth": len(zones.deck) - 1 - place, "card": zones.deck[place].name}
            for place, mark in marks
            if mark >> viewer & 1
        ],
        "known_discard": tally(zones.discard),
    }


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
