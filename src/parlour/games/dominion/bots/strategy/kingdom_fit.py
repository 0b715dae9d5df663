"""Bringing strategies to a table: a kingdom that suits them, and warnings where it does not."""

from collections.abc import Iterator, Sequence

from parlour.games.dominion.bots.strategy.findings import Finding
from parlour.games.dominion.bots.strategy.model import Strategy
from parlour.games.dominion.bots.strategy.terms import Group
from parlour.games.dominion.components.cards.prosperity import colony, platinum
from parlour.games.dominion.components.kingdom_text import SIZE, pile_named
from parlour.games.dominion.components.kingdoms import kingdom_cards, recommended
from parlour.games.dominion.model.pieces import BANE, KINGDOM, LANDSCAPE, PRIZE, REWARD, SHELTER, Card
from parlour.games.dominion.model.supply import SupplyPlan
from parlour.kernel.bot import BotMaker
from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Settings, Setup
from parlour.kernel.narration import listing
from parlour.kernel.rng import seeded

_DEALS = 20
"""How many kingdoms are dealt to see whether chance can leave a card out."""


def _piles(group: Group) -> list[Card]:
    """The Kingdom pile that a name calls for. A type calls for one only if it holds all of that type."""
    if group.only and group.only.role == KINGDOM:
        return [group.only]
    return [pile for pile in kingdom_cards() if group.cards and set(group.cards) <= set(pile.kin)]


def settings_for(bots: Sequence[BotMaker], given: Settings) -> Settings:
    """Unless a kingdom is given: the cards that the strategies name, made up to ten from the first game's."""
    if "kingdom" in {str(name).casefold() for name in given}:
        return given
    strategies = [bot for bot in bots if isinstance(bot, Strategy)]
    piles = list(
        dict.fromkeys(pile for each in strategies for group in each.named() for pile in _piles(group))
    )
    banes = [pile_named(each.bane) for each in strategies if each.bane][:1]
    piles = [pile for pile in piles if pile not in banes or all(each.draws != BANE for each in piles)]
    if len(piles) > SIZE:
        raise ParlourError(
            f"The strategies name {len(piles)} Kingdom cards, and a kingdom has {SIZE}: {listing(piles)}. "
            "Choose the kingdom."
        )
    needs = [group for each in strategies for group in each.needs]
    wanted = [rule.group for each in strategies for rule in each.wanted()] + needs
    extras = ["Colony"] * any(group.only in (colony, platinum) for group in wanted)
    extras += ["Shelters"] * any(all(card.has(SHELTER) for card in group.cards) for group in needs)
    named = (group.only for each in strategies for group in each.named() if group.only)
    extras += dict.fromkeys(card.name for card in named if card.role == LANDSCAPE)
    extras += [f"Bane: {bane}" for bane in banes if any(pile.draws == BANE for pile in piles)]
    usual = recommended()["first-game"].cards
    if set(piles) <= set(usual) and not extras:
        return given
    ten = list(dict.fromkeys([*piles, *(card for card in usual if card not in banes)]))[:SIZE]
    return {**given, "kingdom": ", ".join([*map(str, ten), *extras])}


def remarks(bot: BotMaker, setup: Setup) -> list[str]:
    """What its author should know of a strategy at this table. It plays regardless."""
    if not isinstance(bot, Strategy):
        return []
    return [*bot.warnings(), *(finding.told(bot.source or bot.name) for finding in missing(bot, setup))]


def _offers(layout: SupplyPlan, card: Card) -> bool:
    """A rule for a Prize only ranks it among the others."""
    if card.has(PRIZE | REWARD):
        return card in layout.spare
    return layout.slot(card) >= 0 or card in layout.extras.events


def missing(strategy: Strategy, setup: Setup) -> Iterator[Finding]:
    """The cards that it would buy, and this set-up may lack."""
    deals = _DEALS if setup.settings["kingdom"].pool else 1
    layouts = [setup.game.setup(setup.players, setup.settings, seeded(deal)).layout for deal in range(deals)]
    told = set()
    for rule in strategy.opening_rules() + strategy.wanted():
        group = rule.group
        there = [any(_offers(layout, card) for card in group.cards) for layout in layouts]
        if all(there) or group in told:
            continue
        told.add(group)
        if deals > 1:
            yield Finding(rule.line, f"{group.name} is not in every random kingdom.")
        elif any(map(group.has, layouts[0].cards)):
            yield Finding(rule.line, f"{group.name} is not in the Supply, so it cannot be bought.")
        else:
            yield Finding(rule.line, f"{group.name} is not in this kingdom, so its rules do nothing.")
