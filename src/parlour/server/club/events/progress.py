"""What moves an event on: joining, starting, results and drops. Nothing here does input or output."""

from random import SystemRandom
from secrets import token_hex

from parlour.kernel.errors import ParlourError
from parlour.kernel.registry import find_game
from parlour.server.club import limits
from parlour.server.club.events.event import Entrant, Event, Pairing
from parlour.server.club.events.pairing import next_round
from parlour.server.errors import Missing, NotNow


def room_for(event: Event) -> int:
    return {"series": 2, "round-robin": limits.ROUND_ROBIN, "swiss": limits.ENTRANTS}[event.format]


def join(event: Event, profile: str, name: str) -> Entrant:
    """Joining twice is joining once."""
    if (known := event.entrant_of(profile)) is not None:
        return event.entrants[known]
    if event.started:
        raise NotNow("The event has started.")
    if len(event.entrants) >= room_for(event):
        raise NotNow(f"The event is full: it takes {room_for(event)} players.")
    if not name:
        raise ParlourError("Give a name to play under.")
    if name.casefold() in (each.name.casefold() for each in event.entrants.values()):
        raise NotNow("Somebody in this event has that name already.")
    event.joined += 1
    event.entrants[event.joined] = Entrant(profile=profile, name=name, key=token_hex(32))
    return event.entrants[event.joined]


def start(event: Event) -> None:
    if event.started:
        raise NotNow("The event has started.")
    if len(event.entrants) < min(event.sizes):
        raise NotNow(f"The event needs at least {min(event.sizes)} players.")
    if event.format == "swiss" and event.length is None:
        event.length = max(1, (len(event.entrants) - 1).bit_length())
    advance(event)


def drop(event: Event, number: int) -> None:
    """Before the start they are struck off. Afterwards their results stand, and they lose their open game."""
    if number not in event.entrants:
        raise Missing("There is no such player in this event.")
    if event.over:
        raise NotNow("The event is over.")
    if not event.started:
        del event.entrants[number]
        return
    event.entrants[number].dropped = True
    for pairing in event.pairings():
        if number in pairing.entrants and not pairing.done:
            pairing.chore = True
            _forfeit_if_unopposed(event, pairing)
    advance(event)


def correct(event: Event, round: int, table: int, places: list[int]) -> None:
    """Rounds that have been paired stay as they are."""
    if not (1 <= round <= len(event.rounds) and 1 <= table <= len(event.rounds[round - 1])):
        raise Missing("There is no such table in this event.")
    pairing = event.rounds[round - 1][table - 1]
    seats = len(pairing.entrants)
    if pairing.bye:
        raise ParlourError("A bye has no result to correct.")
    if places and (len(places) != seats or not all(1 <= place <= seats for place in places)):
        raise ParlourError(f"Give a place from 1 to {seats} for each of the {seats} seats.")
    pairing.chore |= not pairing.done
    pairing.places, pairing.decided_by = places, "organiser"
    advance(event)


def advance(event: Event) -> None:
    """Pair the next round once every table of this one has its result."""
    while not event.over and all(pairing.done for pairing in event.pairings()):
        groups = next_round(event, SystemRandom())
        event.over = groups is None
        if groups:
            event.rounds.append([_paired(event, group) for group in groups])


def _paired(event: Event, group: list[int]) -> Pairing:
    pairing = Pairing(entrants=group)
    if not pairing.bye:
        _forfeit_if_unopposed(event, pairing)
    if not pairing.done:
        pairing.table, pairing.chore = token_hex(12), True
    return pairing


def _forfeit_if_unopposed(event: Event, pairing: Pairing) -> None:
    staying = [not event.entrants[each].dropped for each in pairing.entrants]
    sides = find_game(event.game).teams(len(staying))
    if sum(any(staying[seat] for seat in side) for side in sides) < 2:
        pairing.places = [1 if each else 2 for each in staying] if any(staying) else []
        pairing.decided_by = "forfeit"
