# parlour: compiled
"""What the cards that a player holds are worth to the coming turn, and what losing them costs, in coins."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.bots.heuristic import standing
from parlour.games.dominion.bots.heuristic.build import Build
from parlour.games.dominion.bots.heuristic.draws import Draws, undrawn
from parlour.games.dominion.bots.heuristic.evaluation import (
    Evaluation,
    actions_of,
    is_dead,
    is_junk,
    is_terminal,
)
from parlour.games.dominion.bots.heuristic.manner import OWN_MANNER, Manner
from parlour.games.dominion.model.pieces import (
    ACTION,
    DURATION,
    LAST,
    TREASURE,
    Card,
    Gist,
    count_of,
    ordered,
)
from parlour.games.dominion.model.state import ACTION_PHASE, START

_PAIR: Final = 12.0
_DEFEAT: Final = 20.0
_SURPLUS: Final = 0.1
"""What a coin is worth that no Buy can spend."""
_SURE_PRIZE: Final = 1.5
_UNKNOWN: Final = -1e9


class Hand:
    """`actions` are those that the hand can still use: a fresh turn's one, when it is another's turn.
    `spare` is what would be left of them once all its Actions were played. With a card that is
    `played`, it is the hand as that card would find it."""

    def __init__(self, deck: Evaluation, manner: Manner = OWN_MANNER, played: Card | None = None) -> None:
        state = deck.state
        self.deck: Final = deck
        self.manner: Final = manner
        self.state: Final = state
        self.zones: Final = state.zones[deck.seat]
        self.cards: Final = ordered(standing.unpicked(self.zones))
        self.own_turn: Final = state.active == deck.seat
        self.actions = self.buys = 1
        self.coins = 0
        if self.own_turn:
            self.actions = state.actions if state.phase in (START, ACTION_PHASE) else 0
            self.coins, self.buys = state.coins, state.buys
        if played is not None and played in self.cards:
            self.cards.remove(played)
            self.actions = max(self.actions - 1, 0)
        self.spare = self.actions
        self.waiting = self.treasure = self.coming = 0
        for card in self.cards:
            if card.types & ACTION:
                self.waiting += 1
                if not self.actions:
                    self.spare -= 1
                elif not card.gist.replays:
                    self.spare += (card.actions if card.types & DURATION else actions_of(card)) - 1
            elif card.types & TREASURE:
                self.treasure += card.coins + card.gist.coins
                self.buys += card.buys
        self.coins += self.treasure
        if self.waiting and self.actions and self.own_turn:
            self.coming = self._coming()
        self._build: Build | None = None
        self._draws: Draws | None = None
        self._gains: list[float] = []
        self._promises: Final[dict[Card, float]] = {}

    def _coming(self) -> int:
        """The coins that the Actions of the hand are sure to bring, and one for each card that they add."""
        coins = cards = 0
        for card in self.cards:
            if card.types & ACTION and (card.actions or self.spare >= 0):
                coins += card.coins
                cards += card.cards
        return coins + min(cards, undrawn(self.zones))

    def build(self) -> Build:
        if self._build is None:
            self._build = Build(self.deck, self.manner)
        return self._build

    def draws(self) -> Draws:
        if self._draws is None:
            self._draws = Draws(self.zones)
        return self._draws

    def after(self, played: Card) -> Hand:
        hand = Hand(self.deck, self.manner, played)
        hand._build, hand._draws, hand._gains = self._build, self._draws, self._gains
        return hand

    def to_draw(self) -> int:
        """The cards that the Actions of the hand would draw."""
        return sum([card.cards for card in self.cards if card.types & ACTION])

    def without(self, card: Card) -> list[Card]:
        rest = self.cards.copy()
        if card in rest:
            rest.remove(card)
        return rest

    def gist(self, card: Card) -> Gist:
        """What a play of the card would bring now, beyond its plain bonuses."""
        now = card.knack.now
        return card.gist if now is None or not self.own_turn else now(self.state, self.without(card))

    def promise(self, card: Card) -> float:
        """Roughly what an Action of the hand would bring, if there were an Action to play it with."""
        coins = self._promises.get(card)
        if coins is None:
            coins = self._promises[card] = max(self._promise(card), 0.05)
        return coins

    def _promise(self, card: Card) -> float:
        deck, gist, needed = self.deck, card.gist, card.knack.thrives_on
        if gist.pairs:
            return _PAIR if count_of(self.cards, card) > 1 else 0.0
        if gist.replays:
            return gist.replays * deck.typical_action() + 1 if self.waiting > 1 else 0.0
        if needed is not None and card.knack.aim and needed not in self.cards:
            return 0.0
        coins = deck.brings(card)
        for option in card.knack.options:
            coins = max(coins, option.coins + option.cards * deck.drawn(False))
        if gist.trashes and not gist.sifts:
            riddances = [self.riddance(each, False) for each in self.cards if is_junk(each)]
            return max(coins, 0.4 * total([each for each in sorted(riddances)[-gist.trashes :] if each > 0]))
        if card.cards > 1 and self.own_turn and not undrawn(self.zones):
            return coins - card.cards * deck.drawn(not is_terminal(card))
        if gist.gains and self.build().rush:
            return coins + 3
        return coins if gist.junks else max(coins, 0.4 * card.outlay)

    def use(self, card: Card) -> float:
        """What a card of the hand would bring in the coming turn."""
        if not card.types & ACTION:
            coins = self.deck.brings(card) if card.types & TREASURE else 0.0
            return (
                max(coins, self._as_fodder(card))
                if self.waiting and self.actions and card.outlay <= 2
                else coins
            )
        if not self.actions:
            return 0.0
        coins = self.promise(card)
        if actions_of(card) > 1 and self.spare < actions_of(card) - 1:
            return coins + 1.5
        if self.spare < 0 and is_terminal(card) and not card.gist.replays and self._is_stranded(card, coins):
            return 0.1 + coins / 100
        return coins

    def _is_stranded(self, card: Card, coins: float) -> bool:
        """Whether it is among the terminal cards for which no Action will be left."""
        worse = 0
        for other in self.cards:
            if (
                other is not card
                and is_terminal(other)
                and not other.gist.replays
                and self.promise(other) < coins
            ):
                worse += 1
        return worse < -self.spare and not card.gist.pairs

    def _as_fodder(self, card: Card) -> float:
        """What a poor card is worth to an Action of the hand that would use it up."""
        for action in self.cards:
            if action.types & ACTION and (self.spare >= 0 or not is_terminal(action) or self.waiting == 1):
                if action.knack.thrives_on is card and action.knack.aim and count_of(self.cards, card) == 1:
                    return 2.5
                if action.gist.trashes and not action.gist.sifts and is_dead(card):
                    junk = len([each for each in self.cards if is_dead(each) and is_junk(each)])
                    return min(0.3 * self.riddance(card, False), 1.9) if junk <= action.gist.trashes else 0.0
        return 0.0

    def next_use(self, card: Card) -> float:
        """What a card would bring if it were drawn next."""
        if not card.types & ACTION or is_junk(card):
            return self.deck.worth(card, 1)
        terminal = is_terminal(card)
        if self.own_turn and self.actions and self.spare <= 0 and self._would_draw_dead(card):
            return 0.1
        coins = self.deck.worth(card, 1)
        if terminal and self.build().is_spent(card):
            return coins
        return max(coins, self.deck.par + 0.02 * card.outlay) + (0.0 if terminal else 0.5)

    def _would_draw_dead(self, card: Card) -> bool:
        """Whether a hand with no Action to spare would draw this one, and be unable to play it."""
        if [each for each in self.cards if each.cards and each.actions]:
            return is_terminal(card) and not card.gist.replays
        return self.to_draw() > 0

    def gain(self, card: Card) -> float:
        deck = self.deck
        if deck.gains_left == 1 and standing.would_end(self.state, card) and deck.lead([card]) < 0:
            return -_DEFEAT
        return deck.taste.lasting * self.manner.gain(deck, card)

    def best_gain(self, most: int, least: int = 0) -> float:
        """The worth of a gain, of a card within these costs, that cannot be refused."""
        place = self._best_offer(most, least)
        return 0.0 if place < 0 else self._gains[place]

    def forced_gain(self, most: int, least: int) -> float:
        """The same, where junk that has to be taken costs as much as it brings to be rid of it."""
        place = self._best_offer(most, least)
        if place < 0:
            return 0.0
        card, coins = self.deck.offers()[place], self._gains[place]
        if coins >= 0 or not (is_junk(card) or is_dead(card)):
            return coins
        return min(coins, -self.deck.horizon, -self.build().riddance(card))

    def _best_offer(self, most: int, least: int) -> int:
        offers = self.deck.offers()
        if not self._gains:
            self._gains = [_UNKNOWN] * len(offers)
        best = -1
        for place, card in enumerate(offers):
            if least <= self.state.cost(card) <= most and card.price.only_coins:
                if self._gains[place] == _UNKNOWN:
                    self._gains[place] = self.gain(card)
                if best < 0 or self._gains[place] > self._gains[best]:
                    best = place
        return best

    def purchase(self, coins: int) -> float:
        """The worth of the best card that so many coins would buy."""
        return max(self.best_gain(coins), 0.0)

    def basket(self, coins: int) -> float:
        """The worth of what all the Buys would get for so many coins."""
        worth, prize = 0.0, self.prize()
        for _ in range(self.buys):
            worth += self.purchase(min(coins, prize))
            coins -= prize
            if coins < 0:
                break
        return worth

    def prize(self) -> int:
        """What the best card costs."""
        return self.state.cost(self.deck.best)

    def spendable(self, more: float, actions: int) -> float:
        """What more coins are worth, given the Buys that the turn has or, with `actions` left, may find."""
        buys = self.buys
        if self.coins + more > self.prize() * buys and actions > 0:
            buys += self.draws().buys + sum([card.buys for card in self.cards])
        room = float(max(self.prize() * buys - self.coins, 0))
        return more if more <= room else room + _SURPLUS * (more - room)

    def cash(self, more: int, actions: int) -> float:
        """What more coins are worth that are sure to come."""
        return self.spendable(float(more), actions) + self.clinches(more)

    def clinches(self, more: int) -> float:
        """What it adds to their worth if they bring the best card within reach."""
        reaches = self.coins < self.prize() <= self.coins + more and self.gain(self.deck.best) > 0
        return _SURE_PRIZE if reaches else 0.0

    def poorer(self, coins: int) -> float:
        """What the turn's purchases lose with fewer coins."""
        if not coins or not self.own_turn:
            return float(coins)
        means = self.coins + self.coming
        spoiled = self.basket(means) - self.basket(means - coins)
        return coins / 4 + self.deck.taste.tempo * spoiled

    def loss(self, card: Card) -> float:
        """What the coming turn loses without a card of the hand."""
        if card.types & TREASURE:
            return self.poorer(card.coins + card.gist.coins) + (0.0 if is_junk(card) else card.outlay / 100)
        return self.use(card) if card.types & ACTION and not card.knack.survives else 0.0

    def saving(self, card: Card) -> float:
        """What is won by keeping a card for the next turn. One that this turn would waste is best."""
        later = self.deck.worth(card, 1)
        if card.types & ACTION and not is_junk(card) and not self.build().is_spent(card):
            later = max(later, self.deck.par)
        return 0.8 * later - self.loss(card)

    def riddance(self, card: Card, from_hand: bool = True) -> float:
        """What is won by no longer owning a card."""
        coins = self.build().riddance(card)
        if card.coins and card.points >= 0 and not self.can_spare(card.coins):
            coins = min(coins, 0.0) - 2 * min(self.deck.horizon, 1.0)
        if card.knack.reaps is None:
            coins += self.harvest()
        return coins - self.loss(card) if from_hand else coins

    def harvest(self) -> float:
        """What the cards of the hand that answer a trashing would win by one, over being played."""
        coins = 0.0
        for card in self.cards:
            crop = card.knack.reaps
            if crop is not None and self.state.left(crop) and not self.zones.picks:
                coins += self.deck.taste.lasting * self.deck.value(crop)
                if self.own_turn and self.actions:
                    coins += crop.coins if self._will_double() else -self.deck.par - self._short_of_buys()
        return max(coins, 0.0)

    def _will_double(self) -> bool:
        return bool([each for each in self.cards if each.gist.once and each.gist.cards])

    def _short_of_buys(self) -> float:
        return float(max(self.coins - self.prize() * self.buys, 0))

    def can_spare(self, coins: int) -> bool:
        return self.build().can_spare(coins)

    def dumper(self) -> Card | None:
        """A card of the hand that gives up all the others for a better turn to come."""
        for card in self.cards:
            if card.knack.timing == LAST and card.types & DURATION:
                return card
        return None


def total(values: list[float]) -> float:
    """Added in order, since `sum` rounds differently from one Python to the next."""
    result = 0.0
    for value in values:
        result += value
    return result
