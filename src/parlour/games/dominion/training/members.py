"""A plan of the league, and where new ones come from: drafts, and changed copies of those that do well."""

from dataclasses import dataclass, replace
from functools import lru_cache

from parlour.authoring import Json, Rng, Setup
from parlour.games.dominion.bots.strategy import settings_for
from parlour.games.dominion.components.catalogue import CATALOGUE, LANDSCAPES, card_named
from parlour.games.dominion.components.kingdoms import classic_cards, kingdom_cards
from parlour.games.dominion.model.pieces import EVENT, KINGDOM, LANDSCAPE, Card
from parlour.games.dominion.optimizer.breeding import MOST_RULES, Breeder
from parlour.games.dominion.optimizer.drafts import Drafter
from parlour.games.dominion.optimizer.plans import Plan, strategy_of, tidied
from parlour.kernel.registry import find_game

MOST_CARDS, MOST_EVENTS = 7, 2
PRIOR_SHARE, PRIOR_GAMES = 0.25, 6


def by_chance(rng: Rng) -> str:
    """A random kingdom. The cards of plain `random` are the most played, and so come more often."""
    return "random from all" if rng.below(10) < 7 else "random"


@lru_cache(maxsize=8192)
def _named_in(plan: Plan) -> list[str]:
    names = dict.fromkeys(rule.card for rule in plan)
    return [name for name in names if card_named(name).role in (KINGDOM, LANDSCAPE)]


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
        return _named_in(self.plan)

    def settings(self, rng: Rng) -> Json:
        """Mostly its cards among random others, so that what is learned against it holds wherever they meet.

        Else it is the kingdom that the plan would get as a strategy file.
        """
        kingdom = f"{by_chance(rng)} with {', '.join(self.cards())}"
        own = {} if rng.below(3) else settings_for([strategy_of(self.plan)], {})
        return {"kingdom": kingdom, "colonies": "on" if self.colonies else "off", **own}


def newcomer(parent: Member | None, rng: Rng) -> Member:
    """A changed copy of the parent, or else a first draft."""
    pool = list(filter(CATALOGUE.is_shipped, kingdom_cards())) if rng.below(4) else classic_cards()
    while True:
        member = _drafted(pool, rng) if parent is None else _changed(parent, pool, rng)
        cards = member.cards()
        events = sum(card_named(name).role == LANDSCAPE for name in cards)
        fits = len(cards) <= MOST_CARDS and events <= MOST_EVENTS and len(member.plan) <= MOST_RULES
        if fits and member.key in cards and (parent is None or member.plan != parent.plan):
            return member


def _drafted(pool: list[Card], rng: Rng) -> Member:
    key, colonies, kind = rng.pick(pool), not rng.below(6), rng.below(8)
    if kind < 2:
        key, plan = Drafter(rng, False, pool).rush()
        return Member(key.name, plan, False, rushes=True)
    if kind == 2:
        return Member(key.name, Drafter(rng, False, pool).slog(key), False, rushes=True)
    if kind < 6:
        return Member(key.name, Drafter(rng, False, pool).alone(key), False)
    return Member(key.name, Drafter(rng, colonies, pool).draft(key), colonies)


def _changed(parent: Member, pool: list[Card], rng: Rng) -> Member:
    """Combinations are found a card at a time: a plan takes up an Event or a card from any set, or trades one
    of its cards for a similar one."""
    setup = Setup(find_game("dominion"), 2, parent.settings(rng))
    breeder = Breeder(setup.game.setup(2, setup.settings, rng), rng)
    key, plan, change = parent.key, parent.plan, rng.below(10)
    old = card_named(rng.pick([name for name in parent.cards() if card_named(name).role == KINGDOM]))
    new = Drafter(rng, parent.colonies, pool).alike(old)
    if change < 3:
        events = [each for each in LANDSCAPES.values() if each.has(EVENT) and CATALOGUE.is_shipped(each)]
        plan = breeder.taking_up(plan, rng.pick(events))
    elif change == 3:
        plan = breeder.taking_up(plan, rng.pick(pool))
    elif change == 4:
        at = [rule.card for rule in plan].index(old.name)
        plan = (*plan[:at], plan[at]._replace(card=new.name), *plan[at:])
    elif change == 5:
        key = new.name if key == old.name else key
        plan = tuple(rule._replace(card=new.name) if rule.card == old.name else rule for rule in plan)
    else:
        plan = breeder.child(plan, plan)
    if not any(card_named(rule.card).price.potions for rule in plan):
        plan = tuple(rule for rule in plan if rule.card != "Potion")
    return replace(parent, key=key, plan=tidied(plan), games=0, wins=0)
