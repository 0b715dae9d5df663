# parlour: compiled
"""Reading the map: who rules where, what things cost there, and how far each claim reaches."""

from __future__ import annotations

from parlour.games.rurik.model.constants import (
    AMBUSH,
    BUILD_TRACK,
    INCITE,
    NONE,
    OVERRULE,
    RULE_TRACK,
    STEWARD,
    STRONGHOLD,
)
from parlour.games.rurik.model.state import Player, RurikState


def members(regions: int) -> list[int]:
    """A set of regions as a list."""
    found: list[int] = []
    region = 0
    while regions:
        if regions & 1:
            found.append(region)
        regions >>= 1
        region += 1
    return found


def size(regions: int) -> int:
    count = 0
    while regions:
        regions &= regions - 1
        count += 1
    return count


def overruled(state: RurikState, player: Player, region: int) -> bool:
    """Whether an opposing leader robs the player's structures here of their abilities."""
    return any(other is not player and other.wields(OVERRULE, region) for other in state.seats)


def served(state: RurikState, player: Player, structure: int, region: int) -> bool:
    """Whether the player has a working structure of this kind here."""
    return player.built[structure] >> region & 1 == 1 and not overruled(state, player, region)


def standing(state: RurikState, structure: int) -> int:
    """The regions that have this kind of structure, whoever owns it."""
    regions = 0
    for player in state.seats:
        regions |= player.built[structure]
    return regions


def strength(state: RurikState, player: Player, region: int) -> int:
    total = player.troops(region)
    if served(state, player, STRONGHOLD, region):
        total += 1
    if player.wields(INCITE, region) and state.rebels[region] != NONE:
        total += 1
    return total


def ruler(state: RurikState, region: int) -> int:
    """The seat that rules a region, or `NONE`."""
    # Strengths are doubled, so that winning ties can count for a half. A rebel who sides with a leader
    # may still be counted as a side, since that leader is then stronger.
    best = 0 if state.rebels[region] == NONE else 2
    seat = NONE
    for player in state.seats:
        if not (player.occupied | player.built[STRONGHOLD]) >> region & 1:
            continue
        claim = 2 * strength(state, player, region) + (1 if player.wields(OVERRULE, region) else 0)
        if claim > best:
            best, seat = claim, player.seat
        elif claim == best:
            seat = NONE
    return seat


def ruled(state: RurikState, player: Player) -> int:
    regions = 0
    for region in members(player.occupied | player.built[STRONGHOLD]):
        if ruler(state, region) == player.seat:
            regions |= 1 << region
    return regions


def effort(state: RurikState, player: Player, region: int) -> int:
    """The points that it takes to tax or build in a region."""
    if ruler(state, region) == player.seat:
        return 1
    return min(2, player.leader.amount) if player.wields(STEWARD, region) else 2


def risk(state: RurikState, attacker: Player, defender: Player, region: int) -> int:
    """The cards that an ordinary attack reveals. Below zero counts as zero."""
    cards = 2 if ruler(state, region) == defender.seat else 1
    if served(state, defender, STRONGHOLD, region):
        cards += 1
    return cards - attacker.leader.amount if attacker.wields(AMBUSH, region) else cards


def largest_group(state: RurikState, regions: int) -> int:
    """The size of the largest part of a set of regions that is joined by its own borders."""
    largest = 0
    while regions:
        group, grown = 0, regions & -regions
        while grown != group:
            group, fresh = grown, grown & ~group
            for region in members(fresh):
                grown |= state.kit.regions[region].near & regions
        largest = max(largest, size(group))
        regions &= ~group
    return largest


def settled(player: Player) -> int:
    """The regions in which the player has any structure."""
    return player.built[0] | player.built[1] | player.built[2]


def aboard(state: RurikState, player: Player) -> int:
    total = 0
    for good, spaces in enumerate(state.kit.boat):
        total += min(player.goods[good], spaces)
    return total


def progress(state: RurikState, player: Player, track: int) -> int:
    """What a track counts: regions ruled, connected regions built in, or goods on the boat."""
    if track == RULE_TRACK:
        return size(ruled(state, player))
    if track == BUILD_TRACK:
        return largest_group(state, settled(player))
    return aboard(state, player)


def claim(state: RurikState, player: Player, track: int) -> int:
    """The level at which a marker would stand after a claim now."""
    count, reached = progress(state, player, track), player.markers[track]
    for place, level in enumerate(state.kit.levels):
        if place < reached or count < level.needs[track]:
            continue
        if track != RULE_TRACK or not level.including or not level.including & ~ruled(state, player):
            reached = place + 1
    return reached


def income(state: RurikState, player: Player) -> int:
    coins = player.markers.count(0) + (0 if player.warfare else 1)
    for good, spaces in enumerate(state.kit.boat):
        if player.goods[good] >= spaces:
            coins += 1
    return coins
