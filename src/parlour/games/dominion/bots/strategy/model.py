"""A strategy, whichever kind of file it came from."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from parlour.games.dominion.bots.heuristic import Heuristic
from parlour.games.dominion.bots.strategy.bot import Policy, StrategyBot
from parlour.games.dominion.bots.strategy.dead_rules import dead_rules
from parlour.games.dominion.bots.strategy.findings import Finding
from parlour.games.dominion.bots.strategy.language import (
    FIRST_TERMS,
    group_named,
    parts_of,
    read_opening,
    read_rule,
)
from parlour.games.dominion.bots.strategy.manner import RuledManner
from parlour.games.dominion.bots.strategy.offers import unoffered
from parlour.games.dominion.bots.strategy.opening import Opening
from parlour.games.dominion.bots.strategy.rules import Rule, Term
from parlour.games.dominion.bots.strategy.terms import Group
from parlour.games.dominion.starting_cards import read_starting_cards

FORMAT = 2
"""The second adds keys and terms. A strategy that uses none of them is written in the first."""
LARGEST_FILE = 2 * 2**20
MOST_RULES = 500
TEXTS = ("name", "author", "description", "start", "bane")
SWITCHES = ("careful", "penultimate", "finish")
SECTIONS = ("buy", "gain", "play", "trash", "discard", "topdeck", "choose")
HEURISTIC = "heuristic"
STANDARD_DISCARDS = ("Province", "Duchy", "Estate", "Curse", "Copper", "Silver", "Gold")


@dataclass(frozen=True)
class Strategy:
    """Calling one with a seed makes a bot. A section whose rules are `None` is left to the heuristic."""

    name: str
    sections: Mapping[str, list[Rule] | None]
    author: str = ""
    description: str = ""
    careful: bool = False
    penultimate: bool = False
    needs: tuple[Group, ...] = ()
    """Cards that belong in its kingdom, though no rule names them."""
    source: str = ""
    """Its file, as messages name it."""
    remarks: tuple[Finding, ...] = ()
    heuristic: Callable[[int], Heuristic] = field(default=Heuristic, repr=False)
    styles: tuple[tuple[Group, str], ...] = ()
    """How the heuristic is to play certain cards. The last one for a card holds."""
    opening: tuple[Opening, ...] = ()
    """The first of these that its first two hands allow is bought."""
    finish: bool = False
    start: str = ""
    """Starting cards of its own, as the game's setting has them."""
    bane: str = ""

    def __call__(self, seed: int = 0) -> StrategyBot:
        heuristic = self.heuristic(seed)
        heuristic.manner = self._manner
        return StrategyBot(self._policy, heuristic)

    @cached_property
    def _manner(self) -> RuledManner:
        styles = {card: style for group, style in self.styles for card in group.cards}
        return RuledManner(self.wanted(), styles)

    @cached_property
    def _policy(self) -> Policy:
        policy, sections = Policy(), self.sections
        policy.buy = sections["buy"] or []
        policy.gain = sections.get("gain", policy.buy) or []
        policy.play = sections.get("play") or []
        policy.plays_all = "play" not in sections
        if not policy.plays_all:
            bought = (rule.group.only for rule in policy.buy)
            policy.choosy = next((card for card in bought if card and card.unbuyable), None)
        policy.trash = sections.get("trash")
        policy.discards_on_own_turn = "discard" in sections
        policy.discard = sections.get("discard", [read_rule(name) for name in STANDARD_DISCARDS]) or []
        policy.topdeck, policy.choose = sections.get("topdeck") or [], sections.get("choose") or []
        policy.openings = list(self.opening)
        policy.careful, policy.penultimate, policy.finish = self.careful, self.penultimate, self.finish
        return policy

    def rules(self) -> Iterator[Rule]:
        for rules in self.sections.values():
            yield from rules or ()

    def wanted(self) -> list[Rule]:
        """The rules by which it buys and gains."""
        return [*(self.sections["buy"] or ()), *(self.sections.get("gain") or ())]

    def opening_rules(self) -> list[Rule]:
        return [read_rule(card.name, opening.line) for opening in self.opening for card in opening.cards]

    def named(self) -> list[Group]:
        """All that it buys, gains, needs, counts or starts with."""
        parts = (part for rule in self.wanted() for part in parts_of(rule.condition))
        counted = (part.group for part in parts if isinstance(part, Term))
        bought = (rule.group for rule in self.opening_rules() + self.wanted())
        held = (group_named(card.name) for card in read_starting_cards(self.start).cards())
        return [*bought, *self.needs, *counted, *held]

    def doubts(self) -> list[Finding]:
        """What its author should know, whatever the kingdom. It plays regardless."""
        dead = [each for rules in self.sections.values() for each in dead_rules(rules or [])]
        dead += unoffered(self.sections.get("choose") or [])
        never = [
            Finding(rule.line, f"This rule for {rule.group.name} can never fire: {why}.")
            for rule, why in dead
        ]
        dear = [
            Finding(opening.line, f"The first two hands cannot pay for {opening.text()}.")
            for opening in self.opening
            if not opening.fits(5, 2) and not opening.fits(4, 3)
        ]
        return [*self.remarks, *never, *dear]

    def warnings(self) -> list[str]:
        return [finding.told(self.source or self.name) for finding in self.doubts()]

    def opened(self, text: str) -> "Strategy":
        """The same, but for opening with these cards whenever the hands allow."""
        return replace(self, opening=(read_opening(text), *self.opening))

    def _format(self) -> int:
        """The oldest that can say all of it."""
        parts = (part for rule in self.rules() for part in parts_of(rule.condition))
        terms = {part.name for part in parts if isinstance(part, Term)}
        keys = (self.styles, self.opening, self.finish, self.start, self.bane)
        return FORMAT if any(keys) or {"topdeck", "choose"} & set(self.sections) or terms - FIRST_TERMS else 1

    def toml(self) -> str:
        """The text of a file that plays the same."""
        lines = [f"format = {self._format()}"]
        lines += [f"{name} = {_string(getattr(self, name))}" for name in TEXTS if getattr(self, name)]
        lines += [f"{name} = true" for name in SWITCHES if getattr(self, name)]
        if self.needs:
            lines.append(f"needs = [{', '.join(_string(group.name) for group in self.needs)}]")
        if self.styles:
            styles = (_string(f"{group.name}: {style}") for group, style in self.styles)
            lines.append(f"styles = [{', '.join(styles)}]")
        if self.opening:
            lines.append(f"opening = [{', '.join(_string(each.text()) for each in self.opening)}]")
        lines += [f'{name} = "{HEURISTIC}"' for name, rules in self.sections.items() if rules is None]
        for name, rules in self.sections.items():
            if rules is not None:
                lines += ["", f"{name} = [", *(f"    {_string(rule.text)}," for rule in rules), "]"]
        return "\n".join(lines) + "\n"


def _string(text: str) -> str:
    """JSON's strings are TOML's too, but for the delete character."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
