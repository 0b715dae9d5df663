"""Bringing strategies to a table: a kingdom that suits them, and warnings where it does not."""

from collections.abc import Sequence

from parlour.games.dominion.card import Card
from parlour.games.dominion.kingdoms import SIZE, kingdom_cards, recommended
from parlour.games.dominion.strategy.dead_rules import dead_rules
from parlour.games.dominion.strategy.model import Strategy
from parlour.kernel.bot import BotMaker
from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Settings, Setup
from parlour.kernel.narration import listing


def _piles(strategy: Strategy) -> list[Card]:
    named = [group.only for group in strategy.wanted()] + strategy.consulted()
    return [card for card in kingdom_cards() if card in named]


def settings_for(bots: Sequence[BotMaker], given: Settings) -> Settings:
    """Unless a kingdom is given: the cards that the strategies name, made up to ten from the first game's."""
    named = list(dict.fromkeys(card for bot in bots if isinstance(bot, Strategy) for card in _piles(bot)))
    usual = recommended()["first-game"].cards
    if "kingdom" in given or set(named) <= set(usual):
        return given
    if len(named) > SIZE:
        raise ParlourError(f"The strategies name more than {SIZE} Kingdom cards. Choose the kingdom.")
    return {**given, "kingdom": ", ".join(map(str, list(dict.fromkeys([*named, *usual]))[:SIZE]))}


def remarks(bot: BotMaker, setup: Setup) -> list[str]:
    """What its author should know of a strategy at this table. It plays regardless."""
    if not isinstance(bot, Strategy):
        return []
    found = list(bot.remarks)
    for rules in bot.sections.values():
        found += [
            f"{bot.place(rule)}: {rule.text!r} can never fire: {why}."
            for rule, why in dead_rules(rules or [])
        ]
    missing = [card for card in _piles(bot) if card not in setup.settings["kingdom"].cards]
    if missing:
        found.append(f"{bot.source} names {listing(missing)}, which the kingdom lacks.")
    return found
