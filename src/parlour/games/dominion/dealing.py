# parlour: compiled
"""Setting up: the Supply for a number of players, and the starting decks."""

from collections.abc import Container
from functools import lru_cache
from typing import Final, NamedTuple

from parlour.games.dominion.components import kingdom_text
from parlour.games.dominion.components.cards.alchemy import potion
from parlour.games.dominion.components.cards.basic import copper, curse, duchy, estate, gold, province, silver
from parlour.games.dominion.components.cards.dark_ages_piles import SHELTERS
from parlour.games.dominion.components.cards.prosperity import colony, platinum
from parlour.games.dominion.components.catalogue import CATALOGUE
from parlour.games.dominion.components.kingdoms import Kingdom, kingdom_cards, may_be_drawn
from parlour.games.dominion.model.pieces import (
    BANE,
    BASIC,
    FERRIED,
    IN_GAME,
    KINGDOM,
    MARKET,
    SPARE,
    VICTORY,
    Card,
    ordered,
)
from parlour.games.dominion.model.state import HAND_SIZE, DominionState, Market, Stack
from parlour.games.dominion.model.supply import Extras, Pile, SupplyPlan
from parlour.games.dominion.model.zones import Zones
from parlour.games.dominion.starting_cards import hand_out, pileless
from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Settings
from parlour.kernel.redealing import shuffled
from parlour.kernel.rng import Rng

_MARKET_SIZE: Final = 60


class DealtKingdom(NamedTuple):
    """A kingdom with nothing left to chance."""

    cards: tuple[Card, ...]
    colonies: bool
    shelters: bool
    landscapes: tuple[Card, ...] = ()
    bane: Card | None = None
    ferried: Card | None = None
    market: tuple[Card, ...] = ()
    """The cards of the Black Market deck, in the order of options."""

    def piles(self) -> list[Card]:
        """Every Kingdom pile of the game, in the Supply or not."""
        return [*self.cards, *filter(None, (self.bane, self.ferried))]


def deal(kind: type[DominionState], players: int, settings: Settings, rng: Rng) -> DominionState:
    plan = deal_kingdom(settings["kingdom"], settings, rng)
    openings, starts = settings["opening"], settings["start"]
    layout = layout_for(plan, players, settings, pileless(starts) if starts else ())
    if len(openings) not in (1, players):
        raise ParlourError(f"The setting opening lists {len(openings)} seats, but the match has {players}.")
    zones = [
        starting_zones(seat, rng, plan.shelters, openings[seat % len(openings)]) for seat in range(players)
    ]
    state = kind(layout, zones, rng)
    for slot in layout.mixed:
        pile = layout.piles[slot].card
        cards = printed(pile, players)
        stack = Stack(cards[::-1], len(cards)) if pile.split else Stack(shuffled(cards, rng), 1)
        state.stacks = {**state.stacks, slot: stack}
    if plan.market:
        state.market = Market(shuffled(plan.market, rng), 0, [])
    if starts:
        hand_out(state, starts)
    set_up(state)
    return state


def set_up(state: DominionState, but: Container[Card] = ()) -> None:
    """Lay out the tokens that the kingdom starts with."""
    for card in state.layout.setters:
        if card.sets_up is not None and card not in but:
            card.sets_up(state)


def deal_kingdom(
    kingdom: Kingdom, settings: Settings, rng: Rng, market: list[Card] | None = None
) -> DealtKingdom:
    cards, landscapes = kingdom.deal(rng)
    colonies, shelters = kingdom.colonies, kingdom.shelters
    if kingdom.pool:
        colonies = colonies or rng.pick(list(cards)).expansion == colony.expansion
        shelters = shelters or rng.pick(list(cards)).expansion == SHELTERS[0].expansion
        colonies &= kingdom_text.COLONY not in kingdom.refused
        shelters &= kingdom_text.SHELTERS not in kingdom.refused
    colonies, shelters = _used(settings["colonies"], colonies), _used(settings["shelters"], shelters)
    plan = DealtKingdom(
        cards, colonies, shelters, tuple(ordered(list(landscapes))), kingdom.bane, kingdom.ferried
    )
    return _with_draws(plan, kingdom, rng, market) if any(card.draws for card in cards) else plan


def _with_draws(plan: DealtKingdom, kingdom: Kingdom, rng: Rng, market: list[Card] | None) -> DealtKingdom:
    """Draw from the unused piles of the chosen sets. One that is drawn may itself need a later draw."""
    sets = {card.expansion for card in plan.cards}
    everything = [
        card for card in kingdom_cards() if CATALOGUE.is_shipped(card) or card.expansion in kingdom.needs
    ]
    chosen = [card for card in kingdom.pool if card.role == KINGDOM] or [
        card for card in everything if card.expansion in sets
    ]

    def wanted(kind: str) -> bool:
        return any(card.draws == kind for card in plan.piles())

    def drawn(kind: str) -> Card:
        fits = [card for card in everything if may_be_drawn(card, kind) and card not in plan.piles()]
        pile: Card = rng.pick([card for card in fits if card in chosen] or fits)
        return pile

    if wanted(FERRIED) and plan.ferried is None:
        plan = plan._replace(ferried=drawn(FERRIED))
    if wanted(BANE) and plan.bane is None:
        plan = plan._replace(bane=drawn(BANE))
    if wanted(MARKET) and market is None:
        present = _brought_by(plan.piles())
        wares = [card for card in chosen if card not in present and _stands_alone(card, present)]
        plan = plan._replace(market=tuple(ordered(shuffled(wares, rng)[:_MARKET_SIZE])))
    return plan


def _stands_alone(card: Card, present: list[Card]) -> bool:
    """Whether a single copy works in a game that was not set up for it."""
    if card.mixed or card.sets_up or card.alters or card.draws:
        return False
    return set(_needs(card)) <= set(present) and all(each.where != IN_GAME for each in card.triggers)


def _used(setting: str, by_the_kingdom: bool) -> bool:
    return by_the_kingdom if setting == "auto" else setting == "on"


def printed(pile: Card, players: int) -> list[Card]:
    """All the cards of a mixed pile, from the top down."""
    return [card for card in pile.kin for _ in range(card.copies_at(players))]


def layout_for(
    plan: DealtKingdom, players: int, settings: Settings, strays: tuple[Card, ...] = ()
) -> SupplyPlan:
    published = settings["victory_piles"] == "published"
    return _layout(plan, players, published, settings["turn_limit"], settings["goal"], strays)


@lru_cache(maxsize=256)
def _layout(
    plan: DealtKingdom, players: int, published: bool, turn_limit: int, goal: int, strays: tuple[Card, ...]
) -> SupplyPlan:
    boxes = 1 if players <= 4 else 2
    victory, junk = 8 if players == 2 else 12, 10 * (players - 1)
    provinces = victory if players <= 4 else 3 * players
    cards = sorted([*plan.cards, *filter(None, [plan.bane])], key=lambda card: (card.outlay, card.name))
    basics = [card for card in _brought_by(plan.piles()) if card.role == BASIC]

    def size(card: Card) -> int:
        if card.split:
            return len(printed(card, players))
        if card.has(VICTORY) and card.role == KINGDOM:
            return victory if published else 12
        return card.copies_at(players) or 10

    piles = [
        Pile(copper, 60 * boxes - 7 * players),
        Pile(silver, 40 * boxes),
        Pile(gold, 30 * boxes),
        *([Pile(platinum, platinum.copies)] if plan.colonies else []),
        *([Pile(potion, potion.copies)] if potion in basics else []),
        Pile(estate, victory),
        Pile(duchy, victory),
        Pile(province, provinces, decides=True, goal=max(provinces - goal, 0) if goal else 0),
        *([Pile(colony, victory, decides=True)] if plan.colonies else []),
        Pile(next((card.alters for card in cards if card.alters), curse), junk),
        *(Pile(card, junk) for card in basics if card is not potion),
        *(Pile(card, size(card)) for card in cards),
    ]
    spare = {card: size(card) for card in _brought_by([*plan.piles(), *strays]) if card.role == SPARE}
    if ferried := plan.ferried:
        spare |= {card: card.copies_at(players) for card in ferried.kin} or {ferried: size(ferried)}
    loose = [*strays, *plan.market, *(SHELTERS if plan.shelters else ())]
    extras = Extras(list(plan.landscapes), plan.bane, plan.ferried)
    return SupplyPlan(cards, piles, spare, loose, 3 if players <= 4 else 4, turn_limit, extras)


CATALOGUE.on_change(_layout.cache_clear)


def _needs(card: Card) -> tuple[Card, ...]:
    return (*card.needs, potion) if card.price.potions else card.needs


def _brought_by(cards: list[Card]) -> list[Card]:
    """These cards, those that they need, and so on."""
    needed = [each for card in cards for each in _needs(card)]
    return ordered(cards + (_brought_by(needed) if needed else []), distinct=True)


def starting_zones(seat: int, rng: Rng, shelters: bool = False, coppers: int = 0) -> Zones:
    cards = [copper] * 7 + (list(SHELTERS) if shelters else [estate] * 3)
    rng.shuffle(cards)
    while coppers and cards[:HAND_SIZE].count(copper) != coppers:
        rng.shuffle(cards)
    return Zones(seat, cards[:HAND_SIZE], cards[HAND_SIZE:], [], [])
