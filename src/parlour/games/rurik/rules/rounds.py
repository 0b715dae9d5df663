# parlour: compiled
"""The frame of a match: the opening picks, each round's event, and the claim phase."""

from parlour.games.rurik.model import constants, log
from parlour.games.rurik.model.constants import NONE, ROUNDS, TRACKS
from parlour.games.rurik.model.options import PASS
from parlour.games.rurik.model.pieces import CALM, Intrigue
from parlour.games.rurik.model.state import Player, RurikState
from parlour.games.rurik.rules.actions import troop_name
from parlour.games.rurik.rules.card_text import event_text
from parlour.games.rurik.rules.control import claim, income, members
from parlour.games.rurik.rules.decks import take_deed
from parlour.games.rurik.rules.intrigue import Offering
from parlour.games.rurik.rules.questions import Choose, offered
from parlour.games.rurik.rules.scoring import agenda_met, scores
from parlour.games.rurik.rules.strategy_phase import placement
from parlour.games.rurik.rules.turn import step
from parlour.kernel.asks import Ask, Flow, Question, Together
from parlour.kernel.redealing import dealt, shuffled

LAST_CLAIM = "The last claims have been made."
TIE = "A tie goes to whoever rules more regions, and then to whoever has more coins."


def choose_leader(state: RurikState) -> Flow:
    kit, player = state.kit, state.seats[state.active]
    if not player.leader.name:
        taken = [other.leader for other in state.seats]
        free = [move for move in kit.options.choose if kit.leaders[move.a] not in taken]
        player.leader = kit.leaders[(yield Choose(player.seat, "leader", "Choose your leader.", free)).a]
        state.say(log.CHOSE_LEADER, player.seat, player.leader.name)
    state.pass_on(constants.AGENDAS)


def keep_agendas(state: RurikState) -> Flow:
    """All choose at once, since nobody's choice is seen."""
    if not all(player.dealt for player in state.seats):
        _deal_agendas(state)
    waiting = [_ask_agenda(state, player) for player in state.seats if player.agenda == NONE]
    if waiting:
        seat, move = yield Together(waiting)
        state.seats[seat].agenda = move.a
        state.say(log.KEPT_AGENDA, seat, state.kit.agendas[move.a].name)
    else:
        state.enter(constants.WARRIORS)


def _deal_agendas(state: RurikState) -> None:
    kit = state.kit
    deck = shuffled(range(len(kit.agendas)), state.rng, [card for each in state.seats for card in each.dealt])
    for player in state.seats:
        if not player.dealt:
            player.dealt = tuple(sorted(dealt(deck, kit.agendas_dealt)))
            state.say(log.DEALT_AGENDAS, player.seat, tuple(kit.agendas[card].name for card in player.dealt))


def _ask_agenda(state: RurikState, player: Player) -> Ask:
    pursue = state.kit.options.pursue
    return Question(
        player.seat,
        "agenda",
        "Keep one agenda in secret.",
        lambda: offered([pursue[c] for c in player.dealt]),
    )


def deploy_warrior(state: RurikState) -> Flow:
    kit, player = state.kit, state.seats[state.active]
    left = kit.warriors - kit.starting_warriors
    if player.reserve > left:
        text = f"Deploy a warrior in any region ({player.reserve - left} to go)."
        region = (yield Choose(player.seat, "deploy", text, kit.options.deploy)).a
        player.add_warriors(region, 1)
        state.say(log.DEPLOYED, player.seat, troop_name(player, False), kit.regions[region].name)
    state.pass_on(
        constants.WARRIORS if any(other.reserve > left for other in state.seats) else constants.STATIONS
    )


def station_leader(state: RurikState) -> Flow:
    kit, player = state.kit, state.seats[state.active]
    if player.occupied and player.leader_at == NONE:
        name = troop_name(player, True)
        homes = [kit.options.deploy[each] for each in members(player.occupied)]
        region = (yield Choose(player.seat, "station", f"Deploy {name} with one of your warriors.", homes)).a
        player.put_leader(region)
        state.say(log.DEPLOYED, player.seat, name, kit.regions[region].name)
    state.pass_on(constants.STRATEGY)
    if state.phase == constants.STRATEGY:
        _begin_round(state)


def event_of(state: RurikState) -> Intrigue:
    """The card that governs the round: none at first, then each of the row in turn."""
    return state.event_row[state.round - 2] if state.event_row and state.round > 1 else CALM


def _begin_round(state: RurikState) -> None:
    state.say(log.ROUND, a=state.round)
    state.event = event_of(state)
    if state.event.name:
        state.say(log.EVENT, a=state.event.name)
    state.enter(constants.EVENT if isinstance(state.event, Offering) else constants.STRATEGY)


def answer_event(state: RurikState) -> Flow:
    event, player = state.event, state.seats[state.active]
    if isinstance(event, Offering):
        offers = [*event.offers(state, player), state.kit.options.skip]
        move = yield Choose(player.seat, event.effect, f"{event.name}: {event_text(event)}", offers)
        if move.verb == PASS:
            state.say(log.DECLINED, player.seat)
        else:
            event.accept(state, player, move)
    state.pass_on(constants.STRATEGY)


def make_claims(state: RurikState) -> Flow:
    state.say(log.CLAIMS, a=state.round)
    for player in state.seats:
        for track, name in enumerate(TRACKS):
            level = claim(state, player, track)
            if level > player.markers[track]:
                player.markers[track] = level
                state.say(log.CLAIMED, player.seat, level, name)
    if state.round == ROUNDS:
        _end_match(state)
    else:
        for player in state.seats:
            coins = income(state, player)
            player.coins += coins
            state.say(log.INCOME, player.seat, coins)
        state.enter(constants.DEEDS)
    yield from ()


def _end_match(state: RurikState) -> None:
    for player in state.seats:
        if player.agenda != NONE:
            line = log.AGENDA_MET if agenda_met(state, player) else log.AGENDA_MISSED
            state.say(line, player.seat, state.kit.agendas[player.agenda].name)
    totals = scores(state)
    state.end(f"{LAST_CLAIM} {TIE}" if totals.count(max(totals)) > 1 else LAST_CLAIM)


def pick_deed(state: RurikState) -> Flow:
    yield from take_deed(state, state.seats[state.active])
    state.pass_on(constants.EVENT)
    if state.phase == constants.EVENT:
        _refresh(state)
        _begin_round(state)


def _refresh(state: RurikState) -> None:
    if state.event.refills():
        state.stocked = (1 << len(state.kit.regions)) - 1
    else:
        state.say(log.NO_REFILL, a=state.event.name)
    if state.event.name:
        state.say(log.EVENT_OVER, a=state.event.name)
    state.round += 1
    for player in state.seats:
        player.used_tokens, player.used_ability = 0, False
        player.advisers = state.kit.advisers[state.round - 1]


STRETCHES = (
    choose_leader,
    keep_agendas,
    deploy_warrior,
    station_leader,
    answer_event,
    placement,
    step,
    make_claims,
    pick_deed,
)
"""One stretch of play in each phase, in the order of the phases."""
