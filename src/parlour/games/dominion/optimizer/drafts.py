"""First drafts of plans around a card, from what the cards declare: money, stacks, rushes, slogs, engines."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from parlour.authoring import Rng
from parlour.games.dominion.bots.heuristic.evaluation import actions_of, is_terminal
from parlour.games.dominion.components.catalogue import CATALOGUE, card_named
from parlour.games.dominion.components.kingdoms import kingdom_cards
from parlour.games.dominion.model.pieces import ACTION, ATTACK, VICTORY, Card
from parlour.games.dominion.optimizer import plans
from parlour.games.dominion.optimizer.plans import Clause, Gene, Plan, gene, tidied


def _draws(card: Card) -> int:
    return card.cards + card.gist.cards - min(card.gist.discards, 4)


_ROLES: dict[str, Callable[[Card], object]] = {
    "any": lambda card: True,
    "trasher": lambda card: card.gist.trashes and not card.gist.upgrades,
    "thinner": lambda card: card.gist.trashes > 1,
    "attack": lambda card: card.has(ATTACK),
    "buy": lambda card: card.buys,
    "replay": lambda card: card.gist.replays and card.has(ACTION),
    "splitter": lambda card: actions_of(card) > 1,
    "draw": lambda card: is_terminal(card) and _draws(card) > 1,
    "chain": lambda card: actions_of(card) == 1 and _draws(card) + card.coins + card.gist.coins > 1,
    "gainer": lambda card: card.gist.gains and card.outlay <= 4,
    "cheap": lambda card: card.outlay <= 4,
    "filler": lambda card: (
        card.outlay <= 4 and (card.gist.gains or card.buys or card.coins + card.gist.coins > 2)
    ),
    "land": lambda card: card.has(VICTORY) and card.outlay <= 5,
    "growing land": lambda card: card.score is not None,
}


@lru_cache(maxsize=4)
def _by_role(cards: tuple[Card, ...]) -> dict[str, list[Card]]:
    return {role: list(filter(fits, cards)) for role, fits in _ROLES.items()}


class Drafter:
    """It draws on the given `cards`, or else on all Kingdom cards."""

    def __init__(self, rng: Rng, colonies: bool, cards: Sequence[Card] = ()) -> None:
        self._rng = rng
        self._colonies = colonies
        self._roles = _by_role(tuple(cards or filter(CATALOGUE.is_shipped, kingdom_cards())))

    def draft(self, key: Card) -> Plan:
        """Money, a stack or an engine that buys this card."""
        return tidied(self._rng.pick([self._money, self._stack, *[self._engine] * 4])(key))

    def _between(self, least: int, most: int) -> int:
        return least + self._rng.below(most - least + 1)

    def _card(self, role: str) -> Card:
        return self._rng.pick(self._roles[role] or self._roles["any"])

    def _copies(self, card: Card, most: int) -> Gene:
        return gene(card.name, plans.FEWER, self._between(1, most))

    def _potions(self, rules: list[Gene]) -> list[Gene]:
        needed = any(card_named(rule.card).price.potions for rule in rules)
        return [gene("Potion", plans.FEWER, self._between(1, 2))] if needed else []

    def _around(self, rules: list[Gene], ready: Clause) -> Plan:
        """The rules from the dearest card down, below the land that is bought once the deck is `ready`."""
        prize = "Colony" if self._colonies else "Province"
        land = [Gene(prize, (ready,)), gene("Province", plans.LATE, self._between(5, 6))]
        land += [gene("Duchy", plans.LATE, self._between(2, 4)), gene("Estate", plans.LATE, 2)]
        rules = [gene("Platinum")] * self._colonies + rules + self._potions(rules)
        return (*land, *sorted(rules, key=lambda rule: -card_named(rule.card).outlay))

    def _money(self, key: Card) -> Plan:
        cards = [key, *[self._card("any")] * self._rng.below(2)]
        rules = [self._copies(card, 2 if is_terminal(card) else 5) for card in cards]
        return self._around([*rules, gene("Gold"), gene("Silver")], Clause(plans.RICH, self._between(12, 22)))

    def _stack(self, key: Card) -> Plan:
        rules = [gene(key.name, plans.FEWER, self._between(4, 9))]
        if is_terminal(key) and self._rng.below(4):
            rules.append(gene(self._card("splitter").name, plans.CROWDED, self._between(-1, 1)))
        if self._rng.below(2):
            rules.insert(0, self._copies(self._card("trasher"), 1))
        rules += [
            gene("Gold", plans.FEWER, self._between(1, 4)),
            gene("Silver", plans.FEWER, self._between(2, 5)),
        ]
        return self._around(rules, Clause(plans.AFTER, self._between(4, 10)))

    def rush(self) -> tuple[Card, Plan]:
        """A plan that takes cheap points and empties three piles, with the card that helps it to."""
        rng = self._rng
        helper = self._card(rng.pick(["gainer", "gainer", "filler", "filler", "cheap"]))
        lands = [self._card(rng.pick(["land", "growing land"])) for _ in range(1 + (not rng.below(3)))]
        rules = [gene(helper.name, plans.FEWER, self._between(1, 7))]
        for land in lands:
            slow = [gene("Duchy", plans.AFTER, self._between(2, 6)), gene(land.name, plans.AFTER, 6)]
            rules += slow if land.cost > 4 else [gene(land.name)]
        rules += self._potions(rules)
        rules += [gene("Duchy")] * rng.below(2) + [gene("Estate", plans.LATE, self._between(5, 9))]
        rules += [gene(helper.name)] * (rng.below(4) > 0) + [gene(self._card("cheap").name)] * (
            not rng.below(4)
        )
        rules += [gene("Silver")] * rng.below(2) + [gene("Estate", plans.AFTER, self._between(2, 12))]
        rules += [gene("Silver")] + [gene("Copper")] * rng.below(2)
        return helper, tidied((gene("Province", plans.AFTER, 6), *rules))

    def alone(self, key: Card) -> Plan:
        """Money with no other Kingdom card than this one."""
        most = self._rng.pick([1, 2, 2, 5] if is_terminal(key) else [2, 5, 9])
        rules = [gene(key.name, plans.FEWER, most), gene("Gold"), gene("Silver")]
        return tidied(self._around(rules, Clause(plans.RICH, self._between(8, 16))))

    def slog(self, key: Card) -> Plan:
        """A plan that takes all it can of a card, and then of a land whose points grow with the deck."""
        rng, land = self._rng, self._card("growing land")
        paid = (Clause(plans.FLUSH, key.cost + self._between(1, 3)),) if key.overpay else ()
        rules = [Gene(key.name, (Clause(plans.FEWER, self._between(2, 9)), *paid))]
        rules.insert(rng.below(2), gene(land.name, plans.AFTER, self._between(2, 12)))
        rules += self._potions(rules)
        rules += [gene("Duchy", plans.AFTER, self._between(6, 14)), Gene(key.name, paid)][: 1 + rng.below(2)]
        rules += [gene("Estate", plans.LATE, self._between(3, 9)), gene("Silver")]
        return tidied((gene("Province", plans.AFTER, self._between(6, 14)), *rules))

    def alike(self, card: Card) -> Card:
        """A card that could take one of this one's parts in a plan."""
        return self._card(self._rng.pick([role for role, fits in _ROLES.items() if fits(card)]))

    def _engine(self, key: Card) -> Plan:
        rng, opening = self._rng, list[Gene]()
        chained = not rng.below(3)
        chances = {"attack": 5, "buy": 6, "replay": 2, "chain": 10 if chained else 2}
        chances |= {"draw": 1 if chained else 10, "splitter": 3 if chained else 10}
        cards = {
            role: key if _ROLES[role](key) else self._card(role)
            for role, tenths in chances.items()
            if _ROLES[role](key) or (rng.below(10) < tenths and self._roles[role])
        }
        if rng.below(4) and self._roles["trasher"]:
            trasher = key if _ROLES["trasher"](key) else self._trasher()
            early = Clause(plans.BEFORE, 4 if trasher.outlay < 5 else 8)
            opening.append(Gene(trasher.name, (Clause(plans.FEWER, 1), early)))
        rules = [self._copies(key, 3)] if key not in cards.values() and not _ROLES["trasher"](key) else []
        rules += [self._part(role, card) for role, card in cards.items()]
        rules.insert(0, gene("Silver", plans.FEWER, self._between(1, 2)))
        rules += [gene("Gold", plans.FEWER, self._between(1, 3))] * (rng.below(4) > 0)
        if "splitter" in cards:
            rules.insert(0, gene(cards["splitter"].name, plans.CROWDED, -1))
            # A deck that is short of Actions mends that before it buys anything dearer.
            opening.append(gene(cards["splitter"].name, plans.CROWDED, -2))
        ready = Clause(plans.BUILT, self._between(6, 12))
        return (*opening, *self._around(rules, ready), gene("Gold"), gene("Silver", plans.FEWER, 3))

    def _trasher(self) -> Card:
        role = self._rng.pick(["trasher", "thinner"])
        return self._card(role if self._roles[role] else "trasher")

    def _part(self, role: str, card: Card) -> Gene:
        if role == "splitter":
            return gene(card.name, plans.CROWDED, self._between(0, 2))
        if role == "draw":
            return gene(card.name, plans.ROOM, self._between(1, 2))
        if role == "replay":
            return Gene(card.name, (Clause(plans.FEWER, self._between(2, 4)), Clause(plans.BUILT, 3)))
        return gene(card.name, plans.FEWER, 9) if role == "chain" else self._copies(card, 3)
