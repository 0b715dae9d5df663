# parlour: compiled
"""How a card tells the solver the most that it can bring."""

from __future__ import annotations

from typing import Final

LOTS: Final = 100


class Reach:
    """Upper bounds on what one play of a card brings, or a whole turn."""

    def __init__(
        self,
        *,
        cards: int = 0,
        redraws: int = 0,
        sifts: int = 0,
        actions: int = 0,
        replays: int = 0,
        borrows: int = 0,
        buys: int = 0,
        coins: int = 0,
        cash: int = 0,
        lowers: int = 0,
        gains: int = 0,
        up_to: int = 0,
        upgrades: int = 0,
        scraps: int = 0,
        handy: int = 0,
        tops: int = 0,
        junks: int = 0,
        raids: int = 0,
        trashes: int = 0,
        points: int = 0,
        perks: int = 0,
        tokens: int = 0,
    ) -> None:
        self.cards = cards  # drawn; `LOTS` if it digs
        self.redraws = redraws  # drawn for each card in hand
        self.sifts = sifts  # passed over or arranged, for another card to draw
        self.actions = actions
        self.replays = replays  # further plays of one card
        self.borrows = borrows  # Actions played from the Supply
        self.buys = buys
        self.coins = coins
        self.cash = cash  # coins for each card in hand or in play
        self.lowers = lowers  # how much cheaper cards become
        self.gains = gains  # chosen from the Supply
        self.up_to = up_to  # the price of those
        self.upgrades = upgrades  # or how much dearer they are than a card in hand
        self.scraps = scraps  # other cards that leave the Supply, from piles that do not decide the game
        self.handy = handy  # new cards that may be played at once
        self.tops = tops  # new cards that go on the deck
        self.junks = junks  # cards that each rival takes from piles that do not decide the game
        self.raids = raids  # cards that each rival takes from any pile
        self.trashes = trashes  # own cards that leave the deck
        self.points = points  # added to the lead in any other way
        self.perks = perks  # more cards that leave the Supply with each buy or gain
        self.tokens = tokens  # more points that come with each

    def add(self, other: Reach, times: int = 1) -> None:
        self.cards += other.cards * times
        self.redraws += other.redraws * times
        self.sifts += other.sifts * times
        self.actions += other.actions * times
        self.replays += other.replays * times
        self.borrows += other.borrows * times
        self.buys += other.buys * times
        self.coins += other.coins * times
        self.cash += other.cash * times
        self.lowers += other.lowers * times
        self.gains += other.gains * times
        self.up_to = max(self.up_to, other.up_to)
        self.upgrades += other.upgrades * times
        self.scraps += other.scraps * times
        self.handy += other.handy * times
        self.tops += other.tops * times
        self.junks += other.junks * times
        self.raids += other.raids * times
        self.trashes += other.trashes * times
        self.points += other.points * times
        self.perks += other.perks * times
        self.tokens += other.tokens * times

    def cover(self, other: Reach) -> None:
        """Raise each bound to the other's."""
        self.cards = max(self.cards, other.cards)
        self.redraws = max(self.redraws, other.redraws)
        self.sifts = max(self.sifts, other.sifts)
        self.actions = max(self.actions, other.actions)
        self.replays = max(self.replays, other.replays)
        self.borrows = max(self.borrows, other.borrows)
        self.buys = max(self.buys, other.buys)
        self.coins = max(self.coins, other.coins)
        self.cash = max(self.cash, other.cash)
        self.lowers = max(self.lowers, other.lowers)
        self.gains = max(self.gains, other.gains)
        self.up_to = max(self.up_to, other.up_to)
        self.upgrades = max(self.upgrades, other.upgrades)
        self.scraps = max(self.scraps, other.scraps)
        self.handy = max(self.handy, other.handy)
        self.tops = max(self.tops, other.tops)
        self.junks = max(self.junks, other.junks)
        self.raids = max(self.raids, other.raids)
        self.trashes = max(self.trashes, other.trashes)
        self.points = max(self.points, other.points)
        self.perks = max(self.perks, other.perks)
        self.tokens = max(self.tokens, other.tokens)

    def takes(self, rivals: int) -> int:
        """How many cards may leave the Supply."""
        return (self.buys + self.gains) * (1 + self.perks) + self.scraps + (self.junks + self.raids) * rivals
