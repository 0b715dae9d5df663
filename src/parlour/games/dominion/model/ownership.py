# parlour: compiled
"""Who owns what, once cards have changed hands face down.

A viewer is sure of a lower bound on each card that a player owns. `Zones.doubts` holds what the player owns
beyond that bound, so gains and trashings, which everybody sees, need no book-keeping. Whatever lies open is
certain whatever the doubts say.
"""

from parlour.games.dominion.model.knowledge import known_to, less, with_card
from parlour.games.dominion.model.pieces import Card, ordered
from parlour.games.dominion.model.state import DominionState, Zones
from parlour.kernel.redealing import dealt, shuffled


def take_stock(zones: Zones, players: int) -> None:
    """Let everybody remember what lies open now, before it is shuffled away."""
    zones.doubts = tuple([(who, card) for who in zones.viewers(players) for card in zones.unsure(who)])


def hand_over(state: DominionState, passes: list[tuple[int, Card, int]]) -> None:
    """Put cards that have just left their owners unseen into other hands: each is (giver, card, taker)."""
    if not state.keeps_doubts:
        for _, card, taker in passes:
            state.zones[taker].hand.append(card)
        return
    for giver, card, taker in passes:
        if card.own_back:
            continue
        zones = state.zones[giver]
        doubts = list(zones.doubts)
        for viewer in zones.viewers(state.players):
            if viewer != taker:
                # Any kind may have been the one to go, so the viewer is sure of one fewer of each.
                doubts += [
                    (viewer, kind) for kind in ordered(zones.unplaced(viewer), True) if kind is not card
                ]
        zones.doubts = tuple(doubts)
        take_stock(zones, state.players)
    for giver, card, taker in passes:
        zones = state.zones[taker]
        zones.hand.append(card)
        zones.hand_facts = with_card(zones.hand_facts, [giver], card)
        bystanders = [viewer for viewer in zones.viewers(state.players) if viewer != giver]
        zones.doubts = with_card(zones.doubts, bystanders, card)
        take_stock(zones, state.players)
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
            before = known_to(zones.doubts, seat if viewer == seat else state.players)
            doubts += [(viewer, card) for card in ordered(less(before + got, lost))]
        zones.doubts = tuple(doubts)
    return swaps
