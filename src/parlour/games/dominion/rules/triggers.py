# parlour: compiled
"""Settling all that a moment triggers: the active player first, and each player in the order they choose."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from parlour.games.dominion.model.pieces import (
    ATTACKING,
    BUY_PHASE_START,
    BUYING,
    CLEAN_UP_START,
    DISCARDED,
    GAINED,
    IN_GAME,
    IN_HAND,
    IN_PLAY,
    ITSELF,
    LEAVING_PLAY,
    ON_TAVERN,
    ON_VICTIMS,
    PLAYED,
    PLAYING,
    RESOLVED,
    TRASHED,
    TURN_START,
    Card,
    Trigger,
)
from parlour.games.dominion.model.state import Effect, Played
from parlour.games.dominion.model.zones import TAVERN
from parlour.games.dominion.rules.moments import Discarding, Occasion
from parlour.games.dominion.rules.questions import PLAY, Respond
from parlour.kernel.asks import Asking, Flow
from parlour.kernel.narration import listing

if TYPE_CHECKING:
    # A player's gains settle triggers, which address players. A protocol would make each compiled call slow.
    from parlour.games.dominion.rules.player import Player

_PROMPTS: Final = {
    TURN_START: "Your turn starts. What happens next?",
    PLAYING: "{} is being played. Respond?",
    ATTACKING: "{} is attacking. React?",
    PLAYED: "{} was played. Respond?",
    BUYING: "{} is being bought. What happens next?",
    GAINED: "{} was gained. Respond?",
    TRASHED: "{} went to the trash. Respond?",
    LEAVING_PLAY: "Your cards are about to be discarded. Use one first?",
    RESOLVED: "{} has done its work. Respond?",
    DISCARDED: "You have discarded. Use one of those cards?",
    BUY_PHASE_START: "Your Buy phase starts. What happens next?",
    CLEAN_UP_START: "Clean-up starts. What happens next?",
}


class Ability:
    """One chance to use a trigger, with the card in play or the effect that it belongs to."""

    def __init__(self, trigger: Trigger, played: Played | None = None, effect: Effect | None = None) -> None:
        self.trigger: Final = trigger
        self.played: Final = played
        self.effect: Final = effect


def settle(anybody: Player, happening: Occasion) -> Flow:
    state = anybody.state
    seats = [(state.active + step) % state.players for step in range(state.players)]
    # Gathered before anything resolves: an effect that is set up later does not see this moment.
    waiting = [_abilities(anybody, seat, happening) for seat in seats]
    for place in range(len(seats)):
        if waiting[place]:
            yield from _settle_for(anybody.at(seats[place]), happening, waiting[place])


def _abilities(anybody: Player, seat: int, happening: Occasion) -> list[Ability]:
    state = anybody.state
    found: list[Ability] = []
    for trigger in state.layout.triggers:
        if not trigger.moment & happening.moment:
            continue
        concerned = seat == happening.seat and (trigger.where == IN_GAME or trigger.moment == DISCARDED)
        if trigger.where in (IN_HAND, ON_TAVERN) or concerned:
            found.append(Ability(trigger))
        elif trigger.where == IN_PLAY:
            found += [
                Ability(trigger, each) for each in state.zones[seat].in_play if each.card is trigger.card
            ]
        elif trigger.where == ITSELF and seat == happening.seat:
            for place, card in enumerate(happening.cards):
                if card is trigger.card:
                    found.append(Ability(trigger, happening.played[place] if happening.played else None))
    for effect in state.effects:
        if effect.trigger.moment & happening.moment and effect.users >> seat & 1:
            found.append(Ability(effect.trigger, effect.played, effect))
    return found


def _user(owner: Player, ability: Ability) -> Player:
    you = owner.acting(ability.trigger.card, ability.played)
    you.effect = ability.effect
    you.attacked = ability.trigger.where == ON_VICTIMS
    return you


def _usable(owner: Player, ability: Ability, happening: Occasion) -> bool:
    """Judged by public facts alone: a player with any cards at all might hold the Reaction."""
    trigger = ability.trigger
    if trigger.where == IN_HAND and not owner.zones.hand:
        return False
    if trigger.where == IN_PLAY and ability.played not in owner.zones.in_play:
        return False
    if trigger.where == ON_TAVERN and trigger.card not in [aside.card for aside in owner.asides(TAVERN)]:
        return False
    if isinstance(happening, Discarding) and not happening.may_hold(trigger.card):
        return False
    if ability.effect is not None and ability.effect not in owner.state.effects:
        return False
    return trigger.applies(_user(owner, ability), happening)


def _unasked(usable: list[Ability]) -> Ability | None:
    """The ability that comes next, where the player has no real say in that."""
    for ability in usable:
        if ability.trigger.plain:
            return ability
    compulsory = [ability for ability in usable if not ability.trigger.optional]
    if compulsory and all(ability.trigger.early for ability in compulsory):
        return compulsory[0]
    first = usable[0].trigger
    return usable[0] if not first.optional and all(each.trigger is first for each in usable) else None


def _first_of_its_like(owner: Player, ability: Ability, usable: list[Ability]) -> Asking[Ability]:
    """Where one ability is due to play several cards, the player says which comes first."""
    due: dict[Card, Ability] = {}
    for each in usable:
        if each.trigger is ability.trigger and each.effect is not None and each.effect.about is not None:
            due.setdefault(each.effect.about, each)
    if len(due) < 2:
        return ability
    card = yield from _user(owner, ability).pick_among("play", "play one of these first.", list(due), PLAY)
    return ability if card is None else due[card]


def _settle_for(owner: Player, happening: Occasion, waiting: list[Ability]) -> Flow:
    happening.used = []
    while True:
        usable = [ability for ability in waiting if _usable(owner, ability, happening)]
        if not usable:
            return
        ability = _unasked(usable)
        if ability is None:
            triggers = [each.trigger for each in usable]
            cards = happening.cards
            text = _PROMPTS.get(happening.moment, "What happens next?")
            text = text.format(cards[0].name if len(cards) == 1 else listing(cards))
            chosen = yield Respond(owner, happening, triggers, text)
            if chosen is None:
                return
            ability = usable[triggers.index(chosen)]
        if happening.moment == TURN_START and not ability.trigger.early and len(usable) > 1:
            ability = yield from _first_of_its_like(owner, ability, usable)
        if not ability.trigger.repeats:
            waiting.remove(ability)
        happening.used.append(ability.trigger)
        if isinstance(happening, Discarding):
            happening.use(ability.trigger.card)
        you = _user(owner, ability)
        if you.seat == happening.seat:
            you.giver = happening.giver
        yield from you.resolve(ability.trigger.resolve(you, happening))
