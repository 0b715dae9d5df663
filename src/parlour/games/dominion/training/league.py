"""The rivals that keep the network honest: for each card, the plans around it that do best against it."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from parlour.authoring import Json, ParlourError, Rng
from parlour.games.dominion.optimizer.plans import Clause, Gene
from parlour.games.dominion.training.members import MOST_CARDS, Member, newcomer

FORMAT = 1
PER_CARD = 4
CARD_COST = 0.02
"""The share that each card of a plan must earn, when plans compete for a place."""
AMPLE = 0.7
"""A plan is met more often by the fourth power of its share, up to this share."""
MEMORY = 0.85
"""How much of its past counts when a plan is tried again, since the network has moved on."""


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
            return newcomer(None, rng)
        while True:
            member = rng.pick(self.members)
            if rng.below(1000) <= int(1000 * (min(member.share(), AMPLE) / AMPLE) ** 4):
                return member

    def parent(self, rng: Rng) -> Member | None:
        """For a newcomer: none, or the best of a few plans. Simple ones, which combine best, come often."""
        if not self.members or not rng.below(4):
            return None
        most = rng.pick([1, 1, 2, MOST_CARDS, MOST_CARDS])
        plans = [each for each in self.members if len(each.cards()) <= most] or self.members
        return max((rng.pick(plans) for _ in range(rng.pick([4, 16]))), key=Member.share)

    def record(self, results: Iterable[tuple[Member, float, int]]) -> None:
        """Note how many of its games each plan has won.

        The best stay, but only one of those with mostly the same cards, or one good plan with idle extras
        would fill the league. A plan of one card gives way only to its like.
        """
        for member, wins, games in results:
            if not member.games:
                self.members.append(member)
            member.wins, member.games = MEMORY * member.wins + wins, MEMORY * member.games + games
        ranked = sorted(self.members, key=lambda each: CARD_COST * len(each.cards()) - each.share())
        places, kept = Counter[tuple[str, bool]](), defaultdict[tuple[str, bool], list[set[str]]](list)
        self.members = []
        for member in ranked:
            cards, place = set(member.cards()), (member.key, member.rushes)
            others = (other for card in cards for other in kept[card, member.rushes])
            crowded = places[place] >= PER_CARD and len(cards) > 1
            if not crowded and not any(2 * len(cards & other) > len(cards | other) for other in others):
                self.members.append(member)
                places[place] += 1
                for card in cards:
                    kept[card, member.rushes].append(cards)
