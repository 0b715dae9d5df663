# parlour: compiled, optimised
"""Playing a card, from putting it in play to the abilities that follow it."""

from typing import Final

from mypy_extensions import i64

from parlour.games.dominion.model import log
from parlour.games.dominion.model.knowledge import without_card
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    ATTACKING,
    DURATION,
    FOLLOWING,
    PLAYED,
    PLAYING,
    RESOLVED,
    SHUFFLING,
    Card,
    Gist,
    Trigger,
)
from parlour.games.dominion.model.state import THIS_TURN, DominionState, Effect, Played, Replay
from parlour.games.dominion.model.tokens import PLUS_ACTION, PLUS_BUY, PLUS_CARD, PLUS_COIN
from parlour.games.dominion.rules.hooks import Hooks
from parlour.games.dominion.rules.moments import Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.questions import is_plain_treasure
from parlour.games.dominion.rules.triggers import settle
from parlour.games.dominion.rules.zones import HAND
from parlour.kernel.asks import Flow

_INTERRUPTIONS: Final = PLAYING | FOLLOWING | PLAYED | RESOLVED | SHUFFLING
"""If a match hears none of these, a card that has only bonuses is played without a flow."""
_TOKEN_BONUSES: Final = {
    PLUS_CARD: Gist(cards=1),
    PLUS_ACTION: Gist(actions=1),
    PLUS_BUY: Gist(buys=1),
    PLUS_COIN: Gist(coins=1),
}


def play(by: Player, card: Card, place: str = HAND, times: int = 1, then_trash: bool = False) -> Flow:
    """Move a card into play and play it. Replays always work, even if the card has left by then."""
    by.take(card, place)
    played = Played(card, by.anchor if times > 1 else None)
    by.zones.in_play.append(played)
    state = by.state
    if times == 1:
        state.say(log.PLAYED, by.seat, card)
        yield from carry_out(by.acting(card, played), card)
    else:
        outer = state.replays
        for number in range(1, times + 1):
            state.replays = (*outer, Replay(by.seat, played, number, times))
            state.say(log.REPLAYED if number > 1 else log.FIRST_OF_SEVERAL, by.seat, card, number, times)
            you = by.acting(card, played)
            you.replay = number > 1
            yield from carry_out(you, card)
        state.replays = outer
    if then_trash:
        yield from by.trash_from_play([played])


def play_from_hand(you: Player, card: Card) -> Flow | None:
    """Play a card: at once if it has only bonuses and nothing can trigger, else by the flow returned."""
    state = you.state
    plain = card.effect is None and not card.later and not card.types & (ATTACK | DURATION)
    if not plain or state.heard & _INTERRUPTIONS or you.zones.placed:
        return play(you, card)
    you.take(card, HAND)
    you.zones.in_play.append(_plainly_played(state, card))
    state.say(log.PLAYED, you.seat, card)
    if you.seat == state.active:
        state.plays.append(card)
    state.log_depth += 1
    _give_bonuses(you, card)
    state.log_depth -= 1
    return None


def _plainly_played(state: DominionState, card: Card) -> Played:
    """No classic card tells one copy from another that has no ability, and whose play nothing could see."""
    return card.any_copy if state.layout.classic and not card.triggers else Played(card)


def play_in_place(by: Player, card: Card) -> Flow:
    """Play a card that stays where it lies. It cannot move itself, and `by` stays in play in its stead."""
    by.state.say(log.PLAYED, by.seat, card)
    you = by.acting(card, None)
    you.anchor = by.anchor
    yield from carry_out(you, card)


def play_once_more(by: Player, played: Played, note: Trigger) -> Flow:
    """Replay a card that is in play. By its `note`, `by` stays in play for as long as that card does."""
    state, card = by.state, played.card
    state.say(log.PLAYED, by.seat, card)
    you = by.acting(card, played)
    you.replay = True
    yield from carry_out(you, card)
    lasting = [
        effect.lasts for effect in state.effects if effect.played is played and effect.lasts != THIS_TURN
    ]
    if lasting and by.this in by.zones.in_play:
        state.set_effects((*state.effects, Effect(note, by.seat, lasting[-1], by.this, False, 0, None)))


def _give_bonuses(you: Player, card: Card) -> None:
    if card.cards:
        you.draw_at_once(card.cards)
    _give_counters(you, card)


def _give_counters(you: Player, card: Card) -> None:
    you.add_counters(card.actions, card.buys, card.coins)
    if card.potions and you.seat == you.state.active:
        you.state.potions += card.potions


def _give_token_bonuses(you: Player, card: Card) -> Flow:
    for token in _TOKEN_BONUSES:
        if you.has_token_on(token, card):
            yield from you.get(_TOKEN_BONUSES[token])


def carry_out(you: Player, card: Card) -> Flow:
    """One full play of a card, wherever it lies."""
    state = you.state
    if you.seat == state.active:
        state.plays.append(card)
    state.log_depth += 1
    if you.zones.placed:
        yield from _give_token_bonuses(you, card)
    if state.heard & PLAYING:
        yield from settle(you, _moment(PLAYING, you, card))
    proceeds = True
    hooks: Hooks[Player] | None = state.hooks
    if hooks is not None and card.types & (ATTACK | DURATION):
        interrupted, state.resolving = state.resolving, card
        proceeds = yield from hooks.opening(you, card)
        state.resolving = interrupted
    elif card.types & ATTACK and state.heard & ATTACKING:
        yield from you.resolve(react(you, card))
    if proceeds and state.heard & FOLLOWING:
        following = _moment(FOLLOWING, you, card)
        yield from settle(you, following)
        proceeds = not following.replaced
    if proceeds:
        if state.heard & SHUFFLING:
            yield from you.draw(card.cards)
            _give_counters(you, card)
        else:
            _give_bonuses(you, card)
        for trigger in card.later:
            you.leave_behind(trigger)
        if card.effect is not None:
            yield from you.resolve(card.effect(you))
    if state.heard & PLAYED:
        yield from settle(you, _moment(PLAYED, you, card))
    state.log_depth -= 1
    if state.heard & RESOLVED and card.types & ACTION:
        yield from settle(you, _moment(RESOLVED, you, card))


def react(you: Player, card: Card) -> Flow:
    """Let the others react to an Attack, and note who is immune to it."""
    attack = _moment(ATTACKING, you, card)
    yield from settle(you, attack)
    you.immune |= attack.immune


def _moment(moment: int, you: Player, card: Card) -> Occasion:
    happening = Occasion(moment, you.seat, [card])
    if you.this is not None:
        happening.played = [you.this]
    return happening


def play_treasures(you: Player) -> Flow | None:
    """Play every plain Treasure in the hand: at once if nothing can trigger, else by the flow returned.

    They go into play together, so that no rule holds a part of the hand while others are asked.
    """
    zones, state = you.zones, you.state
    treasures = _take_plain_treasures(you)
    if state.events is not None:
        state.say(log.PLAYED_TREASURES, you.seat, tuple(treasures))
    if state.heard & _INTERRUPTIONS or zones.placed:
        played = [Played(card) for card in treasures]
        zones.in_play.extend(played)
        return _carry_out_each(you, played)
    state.plays = state.plays + treasures if state.plays else treasures
    only_coins = state.layout.classic and not zones.markers
    for card in treasures:
        zones.in_play.append(_plainly_played(state, card))
        if only_coins and not (card.cards or card.actions or card.buys):
            state.coins += card.coins
        else:
            _give_bonuses(you, card)
    return None


def _take_plain_treasures(you: Player) -> list[Card]:
    zones = you.zones
    # The hand's own list becomes the Treasures', sorted as it is read, since a new list costs more than that.
    taken = zones.hand
    kept: list[Card] = []
    count: i64 = 0
    for card in taken:
        if is_plain_treasure(card):
            place = count
            while place > 0 and taken[place - 1].number > card.number:
                taken[place] = taken[place - 1]
                place -= 1
            taken[place] = card
            count += 1
        else:
            kept.append(card)
    while len(taken) > count:
        taken.pop()
    if zones.hand_facts:
        for card in taken:
            zones.hand_facts = without_card(zones.hand_facts, card)
    zones.hand = kept
    you.inform_others()
    return taken


def _carry_out_each(you: Player, treasures: list[Played]) -> Flow:
    for played in treasures:
        yield from carry_out(you.acting(played.card, played), played.card)
