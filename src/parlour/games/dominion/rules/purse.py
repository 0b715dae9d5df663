# parlour: compiled
"""What a player counts rather than holds: coins, Coffers, Debt, victory tokens and their own tokens."""

from __future__ import annotations

from parlour.games.dominion.model import log
from parlour.games.dominion.model.pieces import ACTION, Card, Gist
from parlour.games.dominion.model.tokens import JOURNEY_DOWN
from parlour.games.dominion.rules.chooser import Chooser
from parlour.games.dominion.rules.questions import BENEFIT, BOOST, PAY, SUPPLY
from parlour.kernel.asks import Flow
from parlour.kernel.narration import counted


def in_words(gist: Gist) -> str:
    """The plain bonuses of a gist."""
    counts = [(gist.cards, "Card"), (gist.actions, "Action"), (gist.buys, "Buy")]
    words = [f"+{counted(count, noun)}" for count, noun in counts if count]
    return ", ".join([*words, f"+${gist.coins}"] if gist.coins else words)


class Purse(Chooser):
    giver: int = -1
    """While this player takes a gift: the seat that gave it, which gets the victory tokens that it earns."""

    def get(self, bonus: Gist) -> Flow:
        """Take the cards, Actions, Buys and coins of a gist."""
        state = self.state
        if state.events is not None and (bonus.cards or bonus.actions or bonus.buys or bonus.coins):
            state.say(log.BONUS, self.seat, in_words(bonus), self.card)
        if bonus.cards:
            yield from self.draw(bonus.cards)
        self.add_counters(bonus.actions, bonus.buys, bonus.coins)

    def get_coins(self, coins: int) -> None:
        self.add_counters(0, 0, coins)
        self.state.say(log.BONUS, self.seat, f"+${coins}", self.card)

    def lose_coins(self, coins: int) -> int:
        """Lose coins as far as there are any, and say how many."""
        state = self.state
        lost = min(coins, state.coins) if self.seat == state.active else 0
        if lost:
            state.coins -= lost
            state.say(log.LOST_COINS, self.seat, lost)
        return lost

    def get_tokens(self, tokens: int) -> None:
        if tokens:
            earner = self.seat if self.giver < 0 else self.giver
            self.state.zones[earner].tokens += tokens
            self.state.say(log.TOKENS, earner, tokens, self.card)

    def gather_points(self, card: Card, count: int = 1) -> None:
        """Add victory tokens to a Landmark, or to a card's pile."""
        before = self.state.points_on(card)
        self.state.add_points(card, count)
        if self.state.points_on(card) > before:
            self.state.say(log.GATHERED, self.seat, count, self.state.layout.pile_of(card))

    def take_points(self, card: Card, most: int = -1) -> None:
        """Take victory tokens from a Landmark or from a card's pile: all, or as many as `most`."""
        lying = self.state.points_on(card)
        count = lying if most < 0 else min(most, lying)
        if count:
            self.state.add_points(card, -count)
            self.get_tokens(count)

    def get_coffers(self, count: int) -> None:
        if count:
            self.zones.coffers += count
            self.state.say(log.BONUS, self.seat, f"+{count} Coffers", self.card)

    def spend_coffers(self, count: int, for_coins: bool = True) -> None:
        if count:
            self.zones.coffers -= count
            self.state.say(log.SPENT_COFFERS, self.seat, count)
            self.add_counters(0, 0, count if for_coins else 0)

    def take_debt(self, count: int) -> None:
        """A possessed player's new Debt goes to the possessor."""
        if count:
            debtor = self.seat if self.zones.possessor < 0 else self.zones.possessor
            self.state.zones[debtor].debt += count
            self.state.say(log.TOOK_DEBT, debtor, count)

    def repay(self, most: int) -> None:
        count = min(most, self.zones.debt, self.state.coins)
        if count:
            self.zones.debt -= count
            self.state.coins -= count
            self.state.say(log.REPAID, self.seat, count)

    def settle_accounts(self) -> Flow:
        """Offer to spend Coffers and to repay Debt in the middle of a card that goes on to count coins."""
        state, zones, card = self.state, self.zones, self.card
        if card is None or self.seat != state.active:
            return
        source: Card = card
        if zones.coffers:
            text = "spend how many Coffers first?"
            count = yield from self.choose_amount("spend", text, lambda: zones.coffers, lambda: source, PAY)
            self.spend_coffers(count)
        most = min(zones.debt, state.coins)
        if most:
            text = "repay how much Debt first?"
            count = yield from self.choose_amount("repay", text, lambda: most, lambda: source, BENEFIT)
            self.repay(count)

    def take_marker(self, marker: str) -> bool:
        """Take the -1 Card or the -$1 token, and say whether the player did not hold it yet."""
        if marker in self.zones.markers:
            return False
        self.zones.markers = tuple(sorted([*self.zones.markers, marker]))
        self.state.say(log.TOOK_MARKER, self.seat, marker)
        return True

    def flip_journey(self) -> bool:
        """Turn the Journey token over, and say whether it is face up now."""
        zones = self.zones
        up = JOURNEY_DOWN in zones.markers
        others = [each for each in zones.markers if each != JOURNEY_DOWN]
        zones.markers = tuple(others if up else sorted([*others, JOURNEY_DOWN]))
        self.state.say(log.FLIPPED, self.seat, "up" if up else "down")
        return up

    def has_token_on(self, token: str, card: Card) -> bool:
        placed = self.zones.placed
        return token in placed and placed[token] == self.state.layout.slot(card)

    def put_token(self, token: str, card: Card) -> None:
        """Move one of the player's tokens to a card's Supply pile."""
        layout = self.state.layout
        self.zones.placed = {**self.zones.placed, token: layout.slot(card)}
        self.state.say(log.PLACED, self.seat, token, layout.pile_of(card))

    def place_token(self, token: str, unmarked: bool = False) -> Flow:
        """Move a token to an Action Supply pile of the player's choice; if `unmarked`, to one that has none
        of theirs."""
        taken = list(self.zones.placed.values()) if unmarked else []
        piles = [
            pile.card
            for slot, pile in enumerate(self.state.layout.piles)
            if pile.card.types & ACTION and slot not in taken
        ]
        pile = yield from self.pick_among(
            "mark", f"put your {token} token on a pile.", piles, BOOST, False, SUPPLY
        )
        if pile is not None:
            self.put_token(token, pile)
