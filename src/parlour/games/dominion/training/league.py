"""The rivals that keep the network honest: for each card, the plans around it that do best against it.

Fresh drafts and changed copies keep coming, so the league turns to whatever the network handles worst.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from parlour.authoring import Json, ParlourError, Rng, Setup
from parlour.games.dominion.bots.strategy import settings_for
from parlour.games.dominion.components.catalogue import CATALOGUE, card_named
from parlour.games.dominion.components.kingdoms import classic_cards, kingdom_cards
from parlour.games.dominion.model.pieces import KINGDOM, LANDSCAPE
from parlour.games.dominion.optimizer.breeding import Breeder
from parlour.games.dominion.optimizer.drafts import Drafter
from parlour.games.dominion.optimizer.plans import Clause, Gene, Plan, strategy_of
from parlour.kernel.registry import find_game

FORMAT = 1
PER_CARD = 4
MOST_CARDS = 7
PRIOR_SHARE, PRIOR_GAMES = 0.25, 6
AMPLE = 0.65
"""A plan is met more often by the cube of its share, up to this share."""
MEMORY = 0.85
"""How much of its past counts when a plan is tried again, since the network has moved on."""


def by_chance(rng: Rng) -> str:
    """A random kingdom. The cards of plain `random` are the most played, and so come more often."""
    return "random from all" if rng.below(10) < 7 else "random"


@dataclass(eq=False)
class Member:
    """A plan that was drafted around the card `key`, and the share of games that it has lately won."""

    key: str
    plan: Plan
    colonies: bool
    games: float = 0
    wins: float = 0
    rushes: bool = False
    """Rushes compete only with each other for a place."""

    def share(self) -> float:
        return (self.wins + PRIOR_SHARE * PRIOR_GAMES) / (self.games + PRIOR_GAMES)

    def cards(self) -> list[str]:
        return [
            name
            for name in dict.fromkeys(rule.card for rule in self.plan)
            if card_named(name).role in (KINGDOM, LANDSCAPE)
        ]

    def settings(self, rng: Rng) -> Json:
        """Mostly its cards among random others, so that what is learned against it holds wherever they meet.

        Else it is the kingdom that the plan would get as a strategy file.
        """
        kingdom = f"{by_chance(rng)} with {', '.join(self.cards())}"
        own = {} if rng.below(3) else settings_for([strategy_of(self.plan)], {})
        return {"kingdom": kingdom, "colonies": "on" if self.colonies else "off", **own}


class League:
    def __init__(self, stored: Json | None = None) -> None:
        if stored is not None and stored.get("format") != FORMAT:
            raise ParlourError(f"The league is not of format {FORMAT}, which this Parlour reads.")
        self.members = [
            Member(key, tuple(Gene(card, tuple(map(Clause._make, rest))) for card, rest in plan), *others)
            for key, plan, *others in (stored["members"] if stored else ())
        ]

    def stored(self) -> Json:
        members = [[m.key, m.plan, m.colonies, m.games, m.wins, m.rushes] for m in self.members]
        return {"format": FORMAT, "members": members}

    def pick(self, rng: Rng) -> Member:
        """The better a plan does, the likelier."""
        if not self.members:
            return self.newcomer(rng)
        while True:
            member = rng.pick(self.members)
            if rng.below(1000) <= int(1000 * (min(member.share(), AMPLE) / AMPLE) ** 3):
                return member

    def newcomer(self, rng: Rng) -> Member:
        pool = list(filter(CATALOGUE.is_shipped, kingdom_cards())) if rng.below(3) else classic_cards()
        if self.members and rng.below(2):
            parent = self.pick(rng)
            setup = Setup(find_game("dominion"), 2, parent.settings(rng))
            breeder = Breeder(setup.game.setup(2, setup.settings, rng), rng)
            member = replace(parent, plan=breeder.child(parent.plan, parent.plan), games=0, wins=0)
        elif not rng.below(4):
            key, plan = Drafter(rng, False, pool).rush()
            member = Member(key.name, plan, False, rushes=True)
        else:
            key, colonies = rng.pick(pool), not rng.below(6)
            member = Member(key.name, Drafter(rng, colonies, pool).draft(key), colonies)
        cards = member.cards()
        return member if member.key in cards and len(cards) <= MOST_CARDS else self.newcomer(rng)

    def record(self, results: Iterable[tuple[Member, float, int]]) -> None:
        """Note how many of its games each plan has won, and keep the best."""
        for member, wins, games in results:
            if not member.games:
                self.members.append(member)
            member.wins, member.games = MEMORY * member.wins + wins, MEMORY * member.games + games
        self.members.sort(key=lambda each: (each.key, each.rushes, -each.share()))
        groups = groupby(self.members, lambda each: (each.key, each.rushes))
        self.members = [member for _, group in groups for member in list(group)[:PER_CARD]]
