# parlour: compiled
"""What the solver needs to know of Dominion."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from parlour.bots.solver.endgame import Endgame
from parlour.games.dominion.bots import bad_deals, winning_moves
from parlour.games.dominion.bots.bounds import NONE, play_of
from parlour.games.dominion.bots.piles import best_gain, is_near, price, scorers, to_empty, to_pile_out
from parlour.games.dominion.bots.reach import hand_reach, turn_reach
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.pieces import BUYING, GAINED, Card, Move
from parlour.games.dominion.model.state import DominionState, as_known_to
from parlour.games.dominion.rules.questions import GET, Amount, CardAsk, Phase, Pick
from parlour.games.dominion.rules.turn import ending
from parlour.kernel.asks import Ask
from parlour.kernel.rng import seeded
from parlour.kernel.state import State

_NEVER: Final = -10_000
_CLOSE: Final = 2
"""The most gains from the end at which a quick bot counts on cards that it has yet to draw."""
_RIVALS_REACH: Final = 4
"""The most gains from the end at which a rival is expected to get there in one turn."""


def _weights() -> list[int]:
    rng = seeded(0, "weights")
    return [int(rng.word()) << 16 ^ int(rng.word()) for _ in range(1024)]


_WEIGHTS: Final = _weights()


def _weight(card: Card) -> int:
    return _WEIGHTS[card.number & 1023]


def _bag(cards: list[Card]) -> int:
    """A number for some cards, whatever their order."""
    total = 0
    for card in cards:
        total += _weight(card)
    return total


@mypyc_attr(allow_interpreted_subclasses=True)
class DominionEndgame(Endgame):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.turn_is_a_stretch = True

    def side(self, seat: int) -> list[int]:
        """The seats that win with this one."""
        return [seat]

    def reach(self, state: DominionState, ask: Ask, lucky: bool) -> Reach:
        return turn_reach(state, self.at_rest(ask), lucky)

    def within_reach(self, state: Any, ask: Ask, lucky: bool) -> bool:
        own: DominionState = state
        if ask.seat != own.active:
            return False
        return self._suffices(own, self.reach(state, ask, lucky))

    def is_promising(self, state: Any, ask: Ask) -> bool:
        if not state.layout.classic:
            # The bounds of Events and of unlisted cards are too loose to tell a promising turn.
            return _gains_to_end(state) <= _RIVALS_REACH
        return _gains_to_end(state) <= _CLOSE or self._suffices(state, hand_reach(state, self.at_rest(ask)))

    def _suffices(self, state: DominionState, reach: Reach) -> bool:
        rivals = state.players - 1
        if not is_near(state, reach.buys + reach.gains + reach.raids * rivals, reach.takes(rivals)):
            return False
        # The bounds on points know of no Landmark, and of no cost but coins.
        return not state.layout.classic or _may_win(state, self.side(state.active), reach)

    def tries(self, state: Any, ask: Ask, lucky: bool, first: bool) -> list[object]:
        return winning_moves.tries(state, ask, self.reach(state, ask, lucky), self.side(ask.seat), first)

    def replies(self, state: Any, ask: Ask) -> list[object]:
        return winning_moves.replies(state, ask)

    def key(self, state: Any, ask: Ask) -> object:
        question: object = None
        if not self.at_rest(ask):
            about = ask.about_card() if isinstance(ask, Amount) else None
            question = ask.text if isinstance(ask, CardAsk) else "", tuple(ask.moves()), about
        return _known(state, ask.seat), question

    def at_rest(self, ask: Ask) -> bool:
        return isinstance(ask, Phase)

    def snapshot(self, state: Any) -> State:
        own: DominionState = state
        return own.copy()

    def bad_deals(self, state: Any, seat: int) -> int:
        return bad_deals.count(state, seat)

    def stack(self, state: Any, seat: int, way: int) -> None:
        bad_deals.stack(state, seat, way)

    def scores_are_open(self, state: Any) -> bool:
        return not _in_doubt(state)

    def is_closing(self, state: Any) -> bool:
        return bool(ending(state))

    def may_end(self, state: Any, ask: Ask, move: object) -> bool:
        return _may_end(state, ask, move)

    def may_expose(self, state: Any, ask: Ask, move: object) -> bool:
        buys = isinstance(move, Move) and move.verb == "buy"
        if ask.seat != state.active or not (buys or (isinstance(ask, Pick) and ask.aim == GET)):
            return False
        return 0 < _gains_to_end(state) <= _RIVALS_REACH


ENDGAME: Final = DominionEndgame


def _may_win(state: DominionState, side: list[int], reach: Reach) -> bool:
    """Whether a turn of this reach might both end the game and make up the side's arrears."""
    known, takes = as_known_to(state, state.active), reach.takes(state.players - 1)
    coins = reach.coins + reach.lowers * reach.buys
    bought = best_gain(known, side, coins) * reach.buys if to_pile_out(state) <= takes else _NEVER
    for slot in range(len(state.supply)):
        needed = to_empty(state, slot)
        if needed < LOTS:
            card = state.layout.piles[slot].card
            cost = price(state, card)
            free = reach.raids * (state.players - 1) + (
                reach.gains if cost <= reach.up_to + reach.lowers else 0
            )
            needed = max(needed - free, 0)
            if needed <= reach.buys and needed * cost <= coins:
                rest = (reach.buys - needed) * best_gain(known, side, coins - needed * cost)
                bought = max(bought, needed * card.points + rest)
    if bought == _NEVER:
        return False
    points = bought + reach.points + reach.junks + reach.tokens * (reach.buys + reach.gains)
    if reach.gains:
        points += reach.gains * best_gain(known, side, reach.up_to + reach.lowers)
    if reach.trashes:
        points += min(
            reach.trashes, len([card for card in known.zones[state.active].owned() if card.points < 0])
        )
    return _lead(known, side) + points + scorers(known, side) * (takes + reach.trashes) >= 0


def _lead(state: DominionState, side: list[int]) -> int:
    """In whole points, by how much a side could fall back and still share the win."""
    scores = [2 * state.score(seat) for seat in range(state.players)]
    lead = _NEVER
    for seat in side:
        least, turns = -_NEVER, state.zones[seat].turns
        for other in range(state.players):
            if other not in side:
                least = min(least, scores[seat] - scores[other] - (turns > state.zones[other].turns))
        lead = max(lead, least)
    return lead // 2


def _in_doubt(state: DominionState) -> bool:
    for zones in state.zones:  # noqa: SIM110 (a loop compiles to much less than a generator)
        if zones.doubts:
            return True
    return False


def _gains_to_end(state: DominionState) -> int:
    fewest = to_pile_out(state)
    for slot in range(len(state.supply)):
        fewest = min(fewest, to_empty(state, slot))
    return fewest


def _may_end(state: DominionState, ask: Ask, move: object) -> bool:
    if ask.seat != state.active or not is_near(state, state.players, state.players) or ending(state):
        return False
    if isinstance(move, Move) and move.card in state.layout.extras.events:
        return True
    if isinstance(move, Move) and move.verb != "buy":
        reach, rivals = NONE if move.card is None else play_of(move.card), state.players - 1
        # What is gained by choice is judged when it is chosen.
        return is_near(state, reach.raids * rivals, reach.scraps + (reach.junks + reach.raids) * rivals)
    named = move if isinstance(move, Card) else getattr(move, "card", None)
    slot = -1 if named is None else state.layout.slot(named)
    if slot >= 0 and to_empty(state, slot) == 1:
        return True
    if isinstance(move, Move) and not state.heard & (BUYING | GAINED):
        return state.supply[slot] == 1 and to_pile_out(state) == 1
    return to_pile_out(state) <= state.players or (not isinstance(move, Move) and _raids(state.resolving))


def _raids(card: Card | None) -> bool:
    return card is not None and play_of(card).raids > 0


def _known(state: DominionState, seat: int) -> object:
    """What the seat knows that can bear on this turn."""
    zones = state.zones[seat]
    known = [
        _bag(zones.hand),
        _bag(zones.deck),
        _bag(zones.discard) + _bag(zones.buried),
        _bag([played.card for played in zones.in_play]),
        _bag([aside.card for aside in zones.aside]),
        _bag(zones.looking) + _bag(zones.revealed),
        0 if zones.picked is None else _bag(zones.picked[len(zones.picked) - zones.picks :]),
        _bag(state.plays),
        _bag(state.trash),
        _bag([effect.trigger.card for effect in state.effects]),
        _bag([effect.about for effect in state.effects if effect.about is not None]),
        state.actions,
        state.buys,
        state.coins,
        zones.coin_tokens,
    ]
    known.extend(state.supply)
    doubtful = _in_doubt(state)
    for each in state.zones:
        marked = 0
        for place, viewers in each.deck_marks.items():
            if viewers >> seat & 1:
                marked += _weight(each.deck[place]) * (place + 1)
        known.append(marked)
        known.append(len(each.hand))
        known.append(each.tokens)
        if each is not zones:
            known.append(_bag([card for viewer, card in each.hand_facts if viewer == seat]))
            known.append(len(each.owned()))
            known.append(0 if doubtful else state.score(each.seat))
    for slot in state.layout.mixed:
        known.append(_weight(state.stacks[slot].cards[-1]) if state.supply[slot] else 0)
    tokens = tuple(state.tokens.items()) if state.tokens else ()
    more = None if state.layout.classic else _known_beyond_classic(state)
    return tuple(known), state.phase, state.has_bought, state.discounts, state.banned, tokens, more


def _known_beyond_classic(state: DominionState) -> object:
    """All of it is public. What is not listed in `_known` for speed is listed here for safety."""
    market = state.market
    players = [
        (
            (zones.coffers, zones.debt, zones.markers, tuple(zones.placed.items()), zones.gained),
            tuple([(aside.card, aside.where) for aside in zones.aside if aside.face_up]),
            tuple([place for place, card in enumerate(zones.deck) if card.own_back]),
        )
        for zones in state.zones
    ]
    return (
        tuple(players),
        (state.potions, state.bought_events, state.gained_buying, state.phase_gains),
        (tuple(state.pile_points.items()), tuple(state.spare.items())),
        tuple([(effect.trigger, effect.users, effect.amount) for effect in state.effects]),
        None if market is None else (_bag(market.cards), tuple(market.cards[: market.known] + market.shown)),
    )
