# parlour: compiled
"""Dealing afresh all that one seat cannot know. Cards keep their owners, unless those are in doubt."""

from parlour.games.dominion.model.knowledge import known_to, less
from parlour.games.dominion.model.ownership import reshare
from parlour.games.dominion.model.pieces import Card, ordered
from parlour.games.dominion.model.state import DominionState, Market, Stack
from parlour.games.dominion.model.zones import Aside, Zones
from parlour.kernel.redealing import shuffled
from parlour.kernel.rng import Rng


def redeal(state: DominionState, seat: int) -> None:
    swaps = reshare(state, seat) if any(zones.doubts for zones in state.zones) else None
    for zones in state.zones:
        eyes = zones.eyes(seat)
        unknown = [
            place
            for place in range(len(zones.deck))
            if not (zones.deck_marks.get(place, 0) >> eyes & 1 or zones.deck[place].own_back)
        ]
        pool = [zones.deck[place] for place in unknown]
        if zones.seat == eyes:
            # The owner knows what was buried, but not in which order a whole deck went there.
            settled = len(zones.buried) - zones.unsettled
            zones.buried = ordered(zones.buried[:settled]) + ordered(zones.buried[settled:])
            pool = shuffled(ordered(pool), state.rng)
        else:
            pool = _redeal_another(zones, pool, seat, state.rng, None if swaps is None else swaps[zones.seat])
        for place in unknown:
            zones.deck[place] = pool.pop()
        if zones.hand_facts:
            _forget_what_others_saw(zones, seat, state.players)
    if state.stacks:
        state.stacks = {slot: _restacked(state.stacks[slot], state.rng) for slot in state.layout.mixed}
    market = state.market
    if market is not None:
        unseen = shuffled(ordered(market.cards[market.known :]), state.rng)
        state.market = Market(market.cards[: market.known] + unseen, market.known, market.shown)


def _restacked(stack: Stack, rng: Rng) -> Stack:
    unseen = len(stack.cards) - stack.seen
    return Stack(shuffled(ordered(stack.cards[:unseen]), rng) + stack.cards[unseen:], stack.seen)


def _redeal_another(
    zones: Zones, from_deck: list[Card], seat: int, rng: Rng, swap: tuple[list[Card], list[Card]] | None
) -> list[Card]:
    """Refill a rival's hand and other hidden places, and return the cards that are left for the deck."""
    known = [card for card in zones.seen_in_hand(seat) if not card.own_back] if zones.hand_facts else []
    pool = from_deck + zones.hand + zones.buried + zones.looking
    for aside in zones.aside:
        if not aside.face_up:
            pool.append(aside.card)
    # A card with its own back is seen wherever it lies, and so stays there.
    pool = [card for card in pool if not card.own_back]
    if swap is not None:
        pool = less(pool, swap[0]) + swap[1]
    pool = shuffled(ordered(pool), rng, known)
    # Waiting rules hold these very lists, so they are refilled in place.
    for cards in (zones.hand, zones.buried, zones.looking):
        for place in range(len(cards)):
            if not cards[place].own_back:
                cards[place] = known.pop() if known else pool.pop()
    if zones.aside:
        anew = [
            old if old.face_up or old.card.own_back else Aside(pool.pop(), old.where, False, old.played)
            for old in zones.aside
        ]
        zones.aside = tuple(anew)
    if zones.picks:
        rng.shuffle(zones.hand)
    return pool


def _forget_what_others_saw(zones: Zones, seat: int, players: int) -> None:
    facts: list[tuple[int, Card]] = []
    for viewer in zones.viewers(players):
        known = known_to(zones.hand_facts, seat if viewer == seat else players)
        facts += [(viewer, card) for card in ordered(known)]
    zones.hand_facts = tuple(facts)
