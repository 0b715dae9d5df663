# parlour: compiled
"""Who owns what, once cards have changed hands face down.

A viewer is sure of a lower bound on each card that a player owns. `Zones.doubts` holds what the player owns
beyond that bound, so gains and trashings, which everybody sees, need no book-keeping. Whatever lies open is
certain whatever the doubts say.
"""

from parlour.games.dominion.model.knowledge import less, with_card
from parlour.games.dominion.model.pieces import Card, ordered
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.model.zones import Zones
from parlour.kernel.redealing import dealt, shuffled


def take_stock(zones: Zones) -> None:
    """Let everybody remember what lies open now, before it is shuffled away."""
    doubts = zones.doubts.copy()
    for card, before in zones.doubts.items():
        hidden, copies, total = zones.hidden(card), before, 0
        for viewer, doubted in enumerate(before):
            if doubted:
                sure = not hidden or zones.eyes(viewer) == zones.seat
                most = 0 if sure else hidden - zones.located(card, viewer)
                if most < doubted:
                    if copies is before:
                        copies = doubts[card] = before.copy()
                    copies[viewer] = most
                total += min(most, doubted)
        if not total:
            del doubts[card]
    zones.doubts = doubts


def _doubt(zones: Zones, kinds: list[Card], partner: int, players: int) -> None:
    """Everybody but the two in a pass is sure of one copy fewer of each kind."""
    doubts = zones.doubts.copy()
    for kind in kinds:
        before = doubts.get(kind)
        copies = doubts[kind] = [0] * (players + 1) if before is None else before.copy()
        for viewer in range(len(copies)):
            if viewer != partner and viewer != zones.seat:
                copies[viewer] = copies[viewer] + 1
    zones.doubts = doubts
    take_stock(zones)


def hand_over(state: DominionState, passes: list[tuple[int, Card, int]]) -> None:
    """Put cards that have just left their owners unseen into other hands: each is (giver, card, taker)."""
    if not state.keeps_doubts:
        for _, card, taker in passes:
            state.zones[taker].hand.append(card)
        return
    for giver, card, taker in passes:
        if not card.own_back:
            # Any other kind may have been the one to go.
            zones = state.zones[giver]
            kinds = [kind for kind in ordered(zones.owned(), True) if kind is not card]
            _doubt(zones, kinds, taker, state.players)
    for giver, card, taker in passes:
        zones = state.zones[taker]
        zones.hand.append(card)
        zones.hand_facts = with_card(zones.hand_facts, [giver], card)
        _doubt(zones, [card], giver, state.players)
        state.inform(taker)


def reshare(state: DominionState, seat: int) -> list[tuple[list[Card], list[Card]]]:
    """Deal the cards whose owners a seat cannot tell. For each player: those to give up, and those to get.

    What the other players know beyond a spectator is their secret, and is forgotten.
    """
    given_up = [zones.unsure(seat) for zones in state.zones]
    pool = shuffled(ordered([card for cards in given_up for card in cards]), state.rng)
    swaps: list[tuple[list[Card], list[Card]]] = []
    for zones in state.zones:
        lost = given_up[zones.seat]
        got = dealt(pool, len(lost))
        swaps.append((lost, got))
        doubts: list[tuple[int, Card]] = []
        for viewer in zones.viewers(state.players):
            before = zones.doubted(seat if viewer == seat else state.players)
            doubts += [(viewer, card) for card in ordered(less(before + got, lost))]
        zones.set_doubts(doubts, state.players)
    return swaps
