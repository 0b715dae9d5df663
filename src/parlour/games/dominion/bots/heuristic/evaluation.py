# parlour: compiled
"""What cards are worth to one player's deck, judged by what they declare.

A play is valued in coins. Owning a card is valued in points: those that it scores, and for the rest of the
game the coins by which it beats the card that would have been drawn in its place.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from parlour.games.dominion.bots.heuristic import standing
from parlour.games.dominion.model.pieces import ACTION, CURSE, NOTHING, TREASURE, Card, Gist, ordered
from parlour.games.dominion.model.state import DominionState


class Taste:
    """The weights of the judgement, fitted by self-play on random kingdoms."""

    def __init__(self) -> None:
        # The horizon: the points that one more coin in the deck will bring before the game ends.
        self.horizon = 0.47  # for each gain that is left to each player
        self.patience = 1.0  # how much longer it is for a deck that is too poor for the best card
        self.bulk = 7.0  # the size of deck that halves it
        self.prize = 1.35  # the factor on the best card's points, since each one brings the end nearer
        self.par = 1.23  # the fewest coins that a card must bring to deserve its place
        # This turn against the rest of the game.
        self.lasting = 1.3  # the coins now that a point of a card's value is worth
        self.tempo = 0.77  # the share of a spoiled purchase that counts against giving up a Treasure
        self.thin = 0.25  # what being rid of a poor Treasure brings beyond its value, by the horizon
        self.thinning = 2.0  # the factor on that, in a deck that is built to be thin
        self.paid = 0.2  # for each coin that an Action cost, the least by which it beats an average draw
        self.haste = 0.05  # what a card drawn brings by hastening the next shuffle, by the horizon
        self.floor = 6  # the least money that trashing leaves a deck: the price of a Gold
        # Factors on what Actions do to each other.
        self.draw = 1.15  # on what a terminal card draws
        self.cycle = 0.85  # on each card after the first that any other draws
        self.clash = 1.5  # on the risk of having no Action left for a terminal card
        self.caution = 0.8  # on the risk of being drawn by one
        self.action = 0.25  # on what a spare Action saves from those risks
        self.replay = 0.6
        self.repeat = 0.8  # on the copies owned, which lessen the appeal of another
        # The coins that each unit of a gist is worth.
        self.buy = 0.11
        self.point = 0.55
        self.trash = 0.6
        self.gain = 0.65
        self.upgrade = 0.6
        self.sift = 0.12
        self.discard = 0.95
        self.junk = 3.5
        self.strip = 0.52
        self.wreck = 1.2
        self.room = 0.3  # what a terminal card costs by leaving less room for a better one
        self.price = 0.02  # for each coin of a card's cost, which hints at what it cannot declare


TASTE: Final = Taste()


def actions_of(card: Card) -> int:
    return card.actions + card.gist.actions


def is_terminal(card: Card) -> bool:
    return card.types & ACTION != 0 and actions_of(card) == 0


def is_dead(card: Card) -> bool:
    return card.types & (ACTION | TREASURE) == 0


def is_junk(card: Card) -> bool:
    """Whether it is cheap, and does no more than a Copper."""
    return card.outlay <= 2 and card.gist is NOTHING and card.cards + card.actions + card.coins <= 1


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluation:
    """One player's deck at one moment. It counts in whole numbers, so that no order of cards can show."""

    def __init__(self, state: DominionState, seat: int, taste: Taste = TASTE) -> None:
        self.taste: Final = taste
        self.state: Final = state
        self.seat: Final = seat
        self.owned: Final = state.zones[seat].owned()
        self.size: Final = max(len(self.owned), 5)
        self.money = self.treasure = self.junk = self.trashers = self.gainers = self.strippers = 0
        self.terminals = self.terminal_draw = self.spare_actions = self.extra_buys = self.cycled = 0
        self.action_cards: Final[list[Card]] = []
        for card in self.owned:
            self._count(card)
        self.stops: Final = max(float(self.size - self.cycled), self.size / 3)
        self.density: Final = min(self.money / self.stops, 2.6)
        self.par: Final = max(self.density, self.taste.par)
        self.gains_left: Final = standing.gains_to_end(state)
        self.best: Final = _best_prize(state)
        self.horizon: Final = self._horizon()
        self._typical = -1.0
        self._offers: list[Card] = []
        self._values: dict[int, float] = {}
        self._tallies: standing.Tallies | None = None

    def lead(self, gained: list[Card]) -> float:
        """Above 0 if the player would win a game that ended once they had gained these cards; 0 for a tie."""
        return standing.lead(self.state, self.seat, gained)

    def points(self, card: Card) -> int:
        state = self.state
        points = state.points(card, self.seat)
        if not state.layout.talliers:
            return points
        if self._tallies is None:
            self._tallies = standing.Tallies(state, self.seat)
        return points + self._tallies.added_by(card)

    def points_held(self, card: Card) -> int:
        """What a card that is owned scores. A Landmark may make that differ from what one more would."""
        state = self.state
        if not state.layout.talliers:
            return self.points(card)
        return state.points(card, self.seat) + standing.tallied_by(state, self.seat, card)

    def offers(self) -> list[Card]:
        if not self._offers:
            self._offers = self.state.on_offer()
        return self._offers

    def _count(self, card: Card) -> None:
        gist = card.gist
        coins = card.coins + gist.coins
        self.money += coins
        if card.types & TREASURE:
            self.treasure += coins
        if is_junk(card):
            self.junk += 1 if coins else 2  # in halves
            return
        self.extra_buys += card.buys
        self.trashers += gist.trashes
        self.gainers += 1 if gist.gains or gist.upgrades else 0
        self.strippers += 1 if gist.strips else 0
        if card.types & ACTION:
            self.action_cards.append(card)
            drawn = max(card.cards + gist.cards - gist.discards, 0)
            if actions_of(card):
                self.spare_actions += actions_of(card) - 1
                self.cycled += drawn
            elif not gist.replays:
                self.terminals += 1
                self.terminal_draw += drawn

    def _horizon(self) -> float:
        state, cost = self.state, self.best.cost
        horizon = self.taste.horizon * self.gains_left / state.players
        horizon *= max(1 + self.taste.patience * (cost / 7 - self.density), 0.5)
        horizon *= (self.taste.bulk + 22) / (self.taste.bulk + self.size)
        # However rich the others let it grow, it has to finish.
        return horizon * min(1.0, 25 / (state.zones[self.seat].turns + 1))

    def drawn(self, live: bool) -> float:
        """What a card drawn brings, when there is an Action left to play it with and when there is none."""
        if live:
            return self.par
        dead = self.treasure / self.size
        helped = min(self.spare_actions / (self.terminals + 1), 1.0)
        return self.taste.draw * (dead + (self.par - dead) * helped)

    def brings(self, card: Card) -> float:
        """What a play is worth, apart from the Action that it takes and those that it gives."""
        gist = card.gist
        coins = float(card.coins + gist.coins)
        if gist is NOTHING and card.types & ACTION == 0:
            return coins
        cards, live = card.cards + gist.cards, not is_terminal(card)
        coins += cards * self.drawn(live)
        if live and cards > 1:
            coins += (cards - 1) * (self.taste.cycle - 1) * self.par
        coins += (card.buys + gist.buys) * self.taste.buy * self.density / (1 + self.extra_buys)
        coins += self.taste.price * card.outlay
        return coins if gist is NOTHING else coins + self._own_effects(card, gist) + self.attack(card)

    def _own_effects(self, card: Card, gist: Gist) -> float:
        ahead = min(self.horizon / 2, 1.0)
        coins = (
            gist.points * self.taste.point
            + gist.sifts * self.taste.sift
            - min(gist.discards, 4) * self.taste.discard
        )
        if gist.trashes:
            found = min(float(gist.trashes), 2 * self.junk / self.size)
            coins += self.taste.trash * found * ahead * ahead / (1 + self.trashers)
        if gist.gains or gist.upgrades:
            gained = self.taste.gain * max(gist.gains - 2, 0) * ahead + self.taste.upgrade * gist.upgrades
            coins += gained / (1 + self.gainers / 2)
        if gist.replays and card.types & TREASURE:
            coins += gist.replays * self.par
        elif gist.replays:
            found = min(3 * (len(self.action_cards) - 1) / self.stops, 1.0)
            coins += self.taste.replay * gist.replays * max(found, 0.0) * self.typical_action()
        return coins

    def attack(self, card: Card) -> float:
        gist = card.gist
        coins = gist.strips * self.taste.strip / (1 + self.strippers / 3) + gist.wrecks * self.taste.wreck
        if gist.junks:
            left = min(self.junk_left(card) / (8 * (self.state.players - 1)), 1.0)
            coins += self.taste.junk * (gist.junks + 2) / 3 * left
        return coins

    def junk_left(self, attack: Card) -> int:
        """The size of the pile that an Attack hands out: one that it brings into the game, or the Curses."""
        state = self.state
        for pile in attack.needs:
            if state.layout.slot(pile) >= 0:
                return standing.pile_size(state, pile)
        for card in self.offers():
            if card.types & CURSE:
                return state.left(card)
        return 0

    def typical_action(self) -> float:
        """What a play of one of the deck's Actions brings on average."""
        if self._typical < 0:
            cards = [card for card in ordered(self.action_cards) if not card.gist.replays]
            total = 0.0
            for card in cards:
                total += self.brings(card)
            self._typical = max(total / len(cards), 0.0) if cards else 0.0
        return self._typical

    def worth(self, card: Card, held: int = 0) -> float:
        """What the card adds to a hand. `held` is 1 if the copy in question is in the deck already."""
        if is_dead(card):
            return 0.0
        coins = self.brings(card)
        if card.types & ACTION:
            coins = self._as_an_action(card, coins, held)
        if card.gist.once:
            coins = self.par + (coins - self.par) / 3
        if coins > self.par and (card.gist is not NOTHING or card.types & ACTION):
            copies = self.state.zones[self.seat].count(card) - held
            coins = self.par + (coins - self.par) / (1 + self.taste.repeat * copies)
        return coins

    def _as_an_action(self, card: Card, coins: float, held: int) -> float:
        terminal = is_terminal(card) and not card.gist.replays
        others = self.terminals - (held if terminal else 0)
        if terminal and not held:
            coins -= self.taste.room
        if others <= 0:
            return coins
        drawn_dead = max(self.terminal_draw - 2 * self.spare_actions, 0) / self.size
        crowding = max(4 * others - 3 * self.spare_actions, 0) / self.stops
        typical = self.typical_action()
        if terminal:
            coins -= min(self.taste.clash * crowding, 1.0) * min(coins, typical)
        elif actions_of(card) > 1:
            coins += self.taste.action * min(max(crowding - 4 / self.stops, 0.0) + drawn_dead, 1.0) * typical
        return coins * max(1 - self.taste.caution * drawn_dead, 0.3)

    def value(self, card: Card, held: int = 0) -> float:
        """What owning the card is worth, in points."""
        value = self._values.get(2 * card.number + held)
        if value is None:
            points = float(self.points_held(card) if held else self.points(card))
            if card is self.best and self.gains_left:
                points *= self.taste.prize
            value = points + (self.worth(card, held) - self.par) * self.horizon
            if card.knack.value is not None:
                value = card.knack.value(self, value)
            if not held:
                for source in self.state.layout.bounties:
                    if source.knack.bounty is not None:
                        value += source.knack.bounty(self, card)
            self._values[2 * card.number + held] = value
        return value


def _best_prize(state: DominionState) -> Card:
    """The dearest of the cards whose pile ends the game."""
    best = state.layout.piles[0].card
    for pile in state.layout.piles:
        if pile.decides and pile.card.outlay > best.outlay:
            best = pile.card
    return best
