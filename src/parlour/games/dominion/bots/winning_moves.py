# parlour: compiled
"""The moves that can matter to a win in this turn, and the answers that can spoil one."""

from __future__ import annotations

from parlour.games.dominion.bots.bounds import play_of
from parlour.games.dominion.bots.piles import scorers, to_empty, to_pile_out
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    CURSE,
    REACTION,
    TREASURE,
    VICTORY,
    Card,
    Trigger,
    ordered,
)
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.questions import (
    BURY,
    CASH,
    DRAW_NEXT,
    END_ACTIONS,
    END_TURN,
    GET,
    GUESS,
    LOSE,
    PLAY_TREASURES,
    REDRAW,
    REPAY_DEBT,
    SPEND_COFFERS,
    SUPPLY,
    ActionPhase,
    Amount,
    BuyPhase,
    Pick,
    Respond,
    is_plain_treasure,
)
from parlour.games.dominion.rules.turn import ending
from parlour.games.dominion.rules.zones import HAND
from parlour.kernel.asks import Ask


def tries(state: DominionState, ask: Ask, reach: Reach, side: list[int], first: bool) -> list[object]:
    if isinstance(ask, ActionPhase):
        return _plays(state)
    if isinstance(ask, BuyPhase):
        return _spending(state, ask, reach, side)
    if isinstance(ask, Pick):
        return _picks(state, ask, reach, side, first)
    if isinstance(ask, Amount) and ask.aim == BURY:
        return [0, ask.most()] if ask.most() else [0]
    return _fresh(ask) if isinstance(ask, Respond) else list(ask.moves().values())


def replies(state: DominionState, ask: Ask) -> list[object]:
    """Which cards a rival puts down hardly matters, so long as they keep their defences."""
    if isinstance(ask, Respond):
        return _fresh(ask)
    if not state.layout.classic:
        # Any card may then be a defence: one that triggers as it is discarded, or that is shown.
        return list(ask.moves().values())
    if isinstance(ask, Pick) and ask.kind in ("discard", "topdeck") and ask.aim in (LOSE, DRAW_NEXT):
        cards = ask.cards()
        spare = [card for card in cards if not card.has(REACTION | CURSE)] or cards
        if spare and not ask.optional:
            return [spare[0]]
    return list(ask.moves().values())


def _fresh(ask: Respond) -> list[object]:
    """An ability that could be used without end is tried twice."""
    used = ask.happening.used
    moves = ask.moves().values()
    return [
        each for each in moves if not (isinstance(each, Trigger) and each.repeats and used.count(each) > 1)
    ]


def _ranked(cards: list[Card], ranks: list[int]) -> list[Card]:
    """The cards by falling rank."""
    result: list[Card] = []
    placed: list[int] = []
    for number, card in enumerate(cards):
        place = len(result)
        while place and placed[place - 1] < ranks[number]:
            place -= 1
        result.insert(place, card)
        placed.insert(place, ranks[number])
    return result


def _plays(state: DominionState) -> list[object]:
    """Money alone is soonest tried. Then come cards that give Actions, those that replay, and the dearest."""
    hand = state.zones[state.active].hand
    cards = ordered([card for card in hand if card.types & ACTION], True) if state.actions > 0 else []
    ranks = [LOTS * min(card.actions, 2) + LOTS // 4 * card.gist.replays + card.cost for card in cards]
    moves: list[object] = [card.playing for card in _ranked(cards, ranks)]
    return [END_ACTIONS, *moves]


def _spending(state: DominionState, ask: BuyPhase, reach: Reach, side: list[int]) -> list[object]:
    moves: list[object] = [END_TURN] if ending(state) else []
    hand = [] if state.has_bought else state.zones[ask.seat].hand
    treasures = ordered([card for card in hand if card.types & TREASURE], True)
    plain = [card for card in treasures if is_plain_treasure(card)]
    moves += [card.playing for card in treasures if card not in plain]
    if plain:
        moves.append(PLAY_TREASURES)
        # Only a card that is not sold to everybody is a reason to hold a plain Treasure back.
        choosy = [card for card in state.layout.kingdom if card.unbuyable is not None and state.left(card)]
        if not choosy or not _useful(state, choosy, reach, side):
            return moves
        moves += [card.playing for card in plain]
    zones = ask.you.zones
    if zones.debt and state.coins:
        return [*moves, REPAY_DEBT]
    if zones.coffers:
        return [*moves, SPEND_COFFERS]
    moves += [event.buying for event in ask.events()]
    affordable = [card for card in state.on_offer() if ask.can_buy(card)]
    return moves + [card.buying for card in _useful(state, affordable, reach, side)]


def _useful(state: DominionState, cards: list[Card], reach: Reach, side: list[int]) -> list[Card]:
    """Those that score or whose pile may run out, best first. One cheap card stands for the rest."""
    spare = reach.takes(state.players - 1) - to_pile_out(state)
    counts = sorted(state.supply)
    low = counts[state.layout.piles_to_end - 1] + spare if spare >= 0 else 0
    counted = scorers(state, side) > 0 if len(side) == 1 else _has_scorers(state)
    useful: list[Card] = []
    ranks: list[int] = []
    fillers: dict[int, Card] = {}
    for card in cards:
        slot = state.layout.slot(card)
        left = state.supply[slot]
        if left <= low or card.types & VICTORY or to_empty(state, slot) < LOTS:
            useful.append(card)
            ranks.append(
                card.points + (LOTS - left if left <= low else 0) + LOTS * (to_empty(state, slot) < 3)
            )
        elif (
            counted
            or not state.layout.classic
            or reach.perks
            or reach.tokens
            or (spare >= 0 and card.triggers)
        ):
            # A card may score by the types that are gained, or by a basic Treasure.
            kind = -1 - card.number if card.triggers or (counted and card.types == TREASURE) else card.types
            if kind not in fillers or state.cost(card) < state.cost(fillers[kind]):
                fillers[kind] = card
    return _ranked(useful, ranks) + list(fillers.values())


def _has_scorers(state: DominionState) -> bool:
    """What a teammate owns may be a secret, so this goes by the kingdom."""
    return any(card.score is not None for card in state.layout.kingdom)


def _picks(state: DominionState, ask: Pick, reach: Reach, side: list[int], first: bool) -> list[object]:
    cards = ask.cards()
    moves: list[object] = [None] if ask.optional or not cards else []
    if ask.aim == GET and ask.place == SUPPLY:
        useful = _useful(state, cards, reach, side)
        return [*useful, *_handy(state, ask, [card for card in cards if card not in useful]), *moves]
    zones = state.zones[ask.seat]
    if ask.aim == GUESS:
        pile = zones.deck or zones.discard + zones.buried
        cards = [card for card in cards if card in pile]
    if ask.place == HAND and not _may_be_used(state, zones.hand):
        idle = [card for card in cards if _is_idle(card)]
        if ask.kind == "trash" and ask.aim == LOSE and ask.optional:
            cards = [card for card in cards if card.points < 0 or card.triggers]
        elif ask.kind != "trash" and ask.aim in (LOSE, REDRAW, CASH, BURY) and idle:
            return [idle[0]]
    if zones.picks and zones.picked is not None and not first and not _is_idle(zones.picked[-1]):
        # Cards that are picked together are tried in one order only.
        latest = zones.picked[-1].number
        cards = [card for card in cards if card.number >= latest or _is_idle(card)]
    dearest = _ranked(cards, [card.cost for card in cards])
    return [*moves, *dearest] if ask.aim == LOSE else [*dearest, *moves]


def _is_idle(card: Card) -> bool:
    return not card.types & (ACTION | TREASURE | REACTION)


def _may_be_used(state: DominionState, hand: list[Card]) -> bool:
    """Whether a card that may yet be played could make something of one that cannot be played."""
    for card in hand:
        if card.effect is not None and (state.actions > 0 or card.types & TREASURE) and play_of(card).trashes:
            return True
    return False


def _handy(state: DominionState, ask: Pick, cards: list[Card]) -> list[Card]:
    """Of gains that neither score nor empty a pile, those that might be of use later in the turn."""
    cards = _ranked(cards, [card.cost for card in cards])
    zones = state.zones[ask.seat]
    source = ask.source
    if source is not None and source.gist.discards:
        return cards  # the gain may go into the hand
    for card in zones.hand + [played.card for played in zones.in_play if played.card.gist.replays]:
        if card.has(ACTION) and play_of(card).cards and (not zones.deck or state.actions > 0):
            return cards
    return [card for card in cards if card.has(ACTION)][:1] + [
        card for card in cards if not card.has(ACTION)
    ][:2]
