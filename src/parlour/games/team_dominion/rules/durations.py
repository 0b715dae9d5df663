# parlour: compiled
"""Redirecting a Duration's later part to the teammate.

While it waits to be claimed, its effects stay in the state with no user and no end. So the card stays in
play, and it loses the extra plays of a Throne Room that leaves, just as any Duration does.
"""

from parlour.games.dominion.model.pieces import ATTACKING, COMMAND, ON_VICTIMS, TURN_START, Card
from parlour.games.dominion.model.state import FOR_GOOD, NEXT_TURN, Effect, Played
from parlour.games.dominion.rules.moments import Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.questions import LOSE
from parlour.games.dominion.rules.zones import DISCARD
from parlour.games.team_dominion.model import log
from parlour.games.team_dominion.model.state import mate_of
from parlour.games.team_dominion.rules import costs
from parlour.games.team_dominion.rules.players import state_of, teammate
from parlour.games.team_dominion.rules.questions import CLAIM, DONE, REDIRECT, TeamAsk, TeamMove
from parlour.kernel.asks import Asking, Flow


def is_redirectable(card: Card) -> bool:
    """Whether all that every play leaves behind is a benefit at the next turn's start, or a shield.

    A card that sets something aside, lasts for good or gives a turn declares no `later` ability. One that
    lowers costs does so for a whole turn, which is no single benefit.
    """
    for trigger in card.later:
        if trigger.moment not in (TURN_START, ATTACKING) or trigger.aim == LOSE:
            return False
    return not card.knack.lowers and any(trigger.moment == TURN_START for trigger in card.later)


def is_redirected(effect: Effect) -> bool:
    return effect.lasts == FOR_GOOD and not effect.users and is_redirectable(effect.trigger.card)


def _changed(effect: Effect, lasts: str, users: int) -> Effect:
    return Effect(
        effect.trigger, effect.seat, lasts, effect.played, effect.replay, users, effect.about, effect.amount
    )


def _by_move(verb: str, effects: list[Effect]) -> dict[TeamMove, Played]:
    """The cards of these effects. Copies that were played equally often are one move."""
    cards = [effect.played for effect in effects if effect.played and effect.trigger.moment == TURN_START]
    return {TeamMove(verb, played.card, cards.count(played)): played for played in cards}


def _declarable(you: Player) -> dict[TeamMove, Played]:
    if not you.state.effects:
        return {}
    own = [effect for effect in you.state.effects if effect.seat == you.seat and effect.lasts == NEXT_TURN]
    return _by_move(REDIRECT, [effect for effect in own if is_redirectable(effect.trigger.card)])


def _waiting_for(you: Player) -> list[Effect]:
    return [
        effect for effect in you.state.effects if effect.seat == mate_of(you.seat) and is_redirected(effect)
    ]


def claims(you: Player) -> dict[TeamMove, Played]:
    waiting = _waiting_for(you) if you.state.effects else []
    return _by_move(CLAIM, waiting) if waiting and costs.can_pay(you) else {}


def _redirect(you: Player, played: Played) -> None:
    state = you.state
    state.set_effects(
        tuple(
            _changed(each, FOR_GOOD, 0) if each.played is played and each.lasts == NEXT_TURN else each
            for each in state.effects
        )
    )
    state.say(log.REDIRECTED, you.seat, played.card, mate_of(you.seat))


def declare(you: Player) -> Flow:
    """Let the owner redirect any of the Durations that they played this turn."""
    while not state_of(you).rules.forfeit_on_play_part and (cards := _declarable(you)):
        text = "Redirect a Duration's next-turn part to your teammate?"
        move = yield TeamAsk(you.seat, REDIRECT, text, lambda: [*cards, DONE])
        if move == DONE:
            return
        _redirect(you, cards[move])


def forfeits(you: Player, card: Card) -> Asking[bool]:
    """Where redirecting costs the on-play part, the owner decides on the first play, for replays too."""
    state, played = state_of(you), you.this
    if (
        not state.rules.forfeit_on_play_part
        or not is_redirectable(card)
        or you.seat != state.active
        or you.zones.possessor >= 0
        or not played
    ):
        return False
    if you.replay:
        redirected = any(effect.played is played and is_redirected(effect) for effect in state.effects)
    else:
        text = f"{card}: give up all of it, so that your teammate can claim its next-turn part?"
        redirected = (
            yield TeamAsk(you.seat, REDIRECT, text, lambda: [TeamMove(REDIRECT, card), DONE], card)
        ) != DONE
    if redirected:
        for trigger in card.later:
            you.leave_behind(trigger)
        _redirect(you, played)
    return redirected


def claim(you: Player, move: TeamMove) -> Flow:
    state, played = state_of(you), claims(you)[move]
    state.has_claimed = True
    state.say(log.CLAIMED, you.seat, played.card, mate_of(you.seat))
    yield from costs.pay(you, (yield from costs.choose_cost(you, f"Choose how to pay for {played.card}.")))
    effects = [effect for effect in _waiting_for(you) if effect.played is played]
    # What lasts, as a Lighthouse's shield does, serves the claimer until the owner's next turn.
    lasting = [
        _changed(each, NEXT_TURN, 1 << you.seat) for each in effects if each.trigger.moment != TURN_START
    ]
    state.set_effects((*(each for each in state.effects if each not in effects), *lasting))
    state.commanded = played.card.has(COMMAND)
    for effect in effects:
        if effect.trigger.moment == TURN_START:
            user = you.acting(played.card, None)
            user.effect = effect
            yield from user.resolve(effect.trigger.resolve(user, Occasion(TURN_START, you.seat, [])))
    state.commanded = False
    if not lasting:
        _retire(teammate(you), played)


def _retire(owner: Player, played: Played) -> None:
    """Discard a Duration, and the card that replayed it unless that holds another."""
    for each in (played, played.holder):
        if each and (each is played or each not in owner.state.staying()) and owner.leave_play(each):
            owner.put(each.card, DISCARD)


def lapse(you: Player) -> None:
    if not you.state.effects:
        return
    for played in dict.fromkeys(effect.played for effect in _waiting_for(you)):
        if played:
            you.state.say(log.LAPSED, you.seat, played.card)
            _retire(teammate(you), played)


def take_back_lent(you: Player) -> None:
    """As their owner's turn starts, discard the Durations that have been serving the teammate."""
    for effect in you.state.effects:
        lent = effect.users == 1 << mate_of(you.seat) and effect.trigger.where != ON_VICTIMS
        if effect.seat == you.seat and lent and effect.played:
            _retire(you, effect.played)
