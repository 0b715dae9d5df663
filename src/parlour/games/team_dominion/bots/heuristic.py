# parlour: compiled
"""The variant's own bot: Dominion's, which also passes, gives, redirects, steals and blocks."""

from typing import Any, Final, cast

from mypy_extensions import mypyc_attr

from parlour.games.dominion.bots.heuristic import Heuristic, plays, spending
from parlour.games.dominion.bots.heuristic.evaluation import Evaluation, is_dead, is_junk
from parlour.games.dominion.bots.heuristic.hand import Hand
from parlour.games.dominion.model.pieces import TREASURE, Card, ordered
from parlour.games.dominion.model.state import CLEAN_UP, DominionState
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.questions import END_ACTIONS, END_TURN, ActionPhase, BuyPhase, Pick
from parlour.games.team_dominion.bots.evaluation import TeamEvaluation, carries
from parlour.games.team_dominion.model.state import TRANSIT, TeamState
from parlour.games.team_dominion.rules import costs, questions
from parlour.games.team_dominion.rules.questions import TeamAsk, TeamMove
from parlour.kernel.asks import Ask

ARRIVAL: Final = 0.5
"""The points that a coin is worth when it joins the carrier's next hand."""
LOOT: Final = 4.5
"""The coins that a card stolen from a feeder is worth."""
_WORTH_PASSING: Final = 0.05
_SLATE_JUNK: Final = 4


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class TeamHeuristic(Heuristic):
    """The carrier buys the land and passes its junk. The feeder passes its best Treasure, or its land."""

    def outlook(self, state: DominionState, seat: int) -> TeamEvaluation:
        return TeamEvaluation(state, seat, seat, carries(state, seat, seat))

    def answer(self, state: Any, ask: Ask) -> object:
        if not isinstance(ask, TeamAsk):
            return super().answer(state, ask)
        plain = ask.plain
        if isinstance(plain, ActionPhase):
            return self._act(state, plain, ask.team_moves())
        if isinstance(plain, BuyPhase):
            return self._buy_or_pass(state, plain, ask)
        if isinstance(plain, Pick):
            return _gain(self.outlook(state, ask.seat), plain)
        moves = ask.team_moves()
        return moves[0] if len(moves) == 1 else _ANSWERS[ask.kind](self.hand(state, ask.seat), ask, moves)

    def _act(self, state: TeamState, plain: ActionPhase, moves: list[TeamMove]) -> object:
        for move in moves:
            if move.verb == questions.CLAIM and _has_a_cheap_cost(Player(state, plain.seat)):
                return move
        if questions.CLEAN_SLATE in moves and _is_hopeless(self.hand(state, plain.seat)):
            return questions.CLEAN_SLATE
        return super().answer(state, plain) if state.actions else END_ACTIONS

    def _buy_or_pass(self, state: TeamState, plain: BuyPhase, ask: TeamAsk) -> object:
        deck = self.outlook(state, ask.seat)
        hand = Hand(deck)
        treasures = [] if state.has_bought else [card for card in hand.cards if card.has(TREASURE)]
        passed = _to_pass(hand) if treasures else None
        if passed in treasures:
            treasures.remove(passed)
            treasure = self.to_play(state, ask.seat, treasures, False) if treasures else None
            if treasure is not None:
                return treasure.playing
            first = self.before_buying(plain)
        else:
            first = self.treasure(plain)
        if first is not None:
            return first
        affordable = spending.affordable(plain) if state.buys else []
        card = spending.to_buy(deck, affordable)
        if affordable and state.kept and not deck.carrying:
            mate = deck.of_mate()
            gift = spending.to_buy(mate, [each for each in affordable if state.may_give_bought(each)])
            if gift and deck.gift(gift) > 0 and (card is None or state.may_give_bought(card)):
                return TeamMove(questions.BUY_FOR_MATE, gift)
        return ending(deck, ask) if card is None else card.buying


def ending(deck: Evaluation, ask: TeamAsk) -> object:
    """The move that ends the turn, with a pass if a card is worth passing."""
    passes = questions.END_AND_PASS in ask.team_moves() and _to_pass(Hand(deck)) is not None
    return questions.END_AND_PASS if passes else END_TURN


def _has_a_cheap_cost(you: Player) -> bool:
    return bool(set(costs.payable(you)) - {costs.BUY, costs.NEXT_BUY})


def _deck(hand: Hand) -> TeamEvaluation:
    return cast(TeamEvaluation, hand.deck)


def _passing(hand: Hand, card: Card, bar: float) -> float:
    """What the team wins by passing a card of the hand, after what this turn's purchase loses by it.

    That loss is slow to find, so it is left out where the card falls short of the `bar` even without it.
    """
    deck, state = _deck(hand), hand.state
    points = deck.gift(card, 1)
    if not card.has(TREASURE):
        return points
    if deck.carrying and not hand.can_spare(card.coins):
        return -1.0
    arrival = ARRIVAL * card.coins * (0.2 if deck.carrying else 1)
    if points + arrival > bar and not state.has_bought and state.phase != CLEAN_UP:
        spoiled = hand.purchase(hand.coins) - hand.purchase(hand.coins - card.coins - card.gist.coins)
        points -= spoiled / deck.taste.lasting
    return points + arrival


def _to_pass(hand: Hand) -> Card | None:
    best: Card | None = None
    most = _WORTH_PASSING
    for card in ordered(hand.cards, True):
        points = _passing(hand, card, most)
        if points > most:
            best, most = card, points
    return best


def _is_hopeless(hand: Hand) -> bool:
    """Whether to be rid of the whole hand is worth the two turns that it costs."""
    dead = sum(map(is_dead, hand.cards))
    return (
        hand.deck.horizon > 1 and all(map(is_junk, hand.cards)) and dead >= _SLATE_JUNK and hand.can_spare(1)
    )


def _gain(deck: TeamEvaluation, ask: Pick) -> object:
    cards, mate = ask.cards(), deck.of_mate()
    kept = spending.to_gain(deck, cards, ask.optional, True)
    given = spending.to_gain(mate, [card for card in cards if deck.gift(card) > 0], ask.optional, True)
    if given and (kept is None or spending.merit(mate, [given]) > spending.merit(deck, [kept])):
        return TeamMove(questions.GAIN_FOR_MATE, given)
    return kept


def _keep_or_give(hand: Hand, ask: TeamAsk, moves: list[TeamMove]) -> TeamMove:
    assert ask.about is not None
    return TeamMove(questions.GIVE if _deck(hand).gift(ask.about) > 0 else questions.KEEP, ask.about)


def _pass(hand: Hand, ask: TeamAsk, moves: list[TeamMove]) -> TeamMove:
    return max(moves, key=lambda move: _passing(hand, move.card, 0.0) if move.card else 0)


def _pay(hand: Hand, ask: TeamAsk, moves: list[TeamMove]) -> TeamMove:
    """The cost that takes the fewest coins. At Clean-up, all that is left of this turn is free."""
    state, deck = cast(TeamState, hand.state), hand.deck
    over = state.phase == CLEAN_UP
    actions = 5 * len(deck.action_cards) / deck.size * deck.typical_action()
    if state.rules.trash_spare_card:
        card = -max((hand.riddance(each, not over) for each in hand.cards), default=0)
    else:
        card = 0.01 if over else min(map(hand.use, hand.cards), default=0)
    prices = {
        costs.CARD: card,
        costs.ACTION: 0 if over else 0.1 + actions / 2 + 2 * hand.waiting,
        costs.BUY: 0 if over else 0.3 if state.buys > 1 else 5,
        costs.NEXT_CARD: deck.density,
        costs.NEXT_ACTION: 0.1 + actions,
        costs.NEXT_BUY: 6,
    }
    payable = [cost for cost in prices if costs.PAYMENTS[cost] in moves]
    return costs.PAYMENTS[min(payable, key=prices.__getitem__)]


def _redirect(hand: Hand, ask: TeamAsk, moves: list[TeamMove]) -> TeamMove:
    forfeits = cast(TeamState, hand.state).rules.forfeit_on_play_part
    return questions.DONE if _deck(hand).carrying or forfeits else moves[0]


def _aim(hand: Hand, ask: TeamAsk, moves: list[TeamMove]) -> TeamMove:
    """Only a feeder's card is worth stealing: a carrier passes junk."""
    if questions.STEALS[0] in moves and ask.about and not carries(hand.state, (ask.seat - 1) % 4, ask.seat):
        keeps_the_rest = cast(TeamState, hand.state).rules.steal_replaces_only_harm
        if (hand.deck.attack(ask.about) if keeps_the_rest else plays.play(hand, ask.about)) < LOOT:
            return questions.STEALS[0]
    return questions.ATTACK_OPPONENTS


def _block(hand: Hand, ask: TeamAsk, moves: list[TeamMove]) -> TeamMove:
    """A thief is welcome to junk."""
    passed = [aside.card for aside in hand.zones.aside if aside.where == TRANSIT]
    return questions.DONE if all(map(is_junk, passed)) else moves[0]


_ANSWERS = {
    "gift": _keep_or_give,
    questions.PASS: _pass,
    "cost": _pay,
    questions.REDIRECT: _redirect,
    "attack": _aim,
    questions.BLOCK: _block,
}
