"""Choosing the ten Kingdom piles: a recommended list, chance, or ten names as people type them."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from parlour.authoring import ParlourError, Rng, Setting, quoted, shuffled, suggestion
from parlour.games.dominion.components.catalogue import CARDS, CATALOGUE, LANDSCAPES, MIXED, find_card, key
from parlour.games.dominion.components.kingdom_text import (
    COLONY,
    DRAWN,
    EDITION,
    EVENTS,
    LANDMARKS,
    RANDOM,
    SET_ALIASES,
    SHELTERS,
    SIZE,
    Request,
    pile_named,
    read_request,
)
from parlour.games.dominion.model.pieces import (
    BANE,
    EVENT,
    FERRIED,
    KINGDOM,
    LANDMARK,
    LANDSCAPE,
    Card,
    ordered,
)

LONGEST = 5000
"""The most characters that a kingdom's text may have."""
ALL = "all"
DRAWN_COSTS = {BANE: (2, 3), FERRIED: (3, 4)}
_NEEDS = re.compile(r"\(needs ([^()]+)\)\s*$")
"""How a stored kingdom names the expansions that are not Parlour's own."""
_MOST_BY_CHANCE = 2
"""Of Events and Landmarks together."""


@dataclass(frozen=True)
class Kingdom:
    """A choice of piles. It has no slug if it was typed. Chance adds to its `cards` from its `pool`."""

    slug: str
    name: str
    cards: tuple[Card, ...]
    colonies: bool = False
    shelters: bool = False
    sets: str = ""
    pool: tuple[Card, ...] = ()
    refused: tuple[str, ...] = ()
    """Those of Colony and Shelters that chance may not add."""
    landscapes: tuple[Card, ...] = ()
    bane: Card | None = None
    ferried: Card | None = None
    needs: tuple[str, ...] = ()
    """The added expansions without which its text cannot be read."""

    def deal(self, rng: Rng) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        """The ten piles, and the Events and Landmarks: the first that chance meets on its way to ten."""
        if not self.pool:
            return self.cards, self.landscapes
        cards, landscapes = list(self.cards), list(self.landscapes)
        for card in shuffled(self.pool, rng):
            if len(cards) == SIZE:
                break
            if card.role != LANDSCAPE:
                cards.append(card)
            elif len(landscapes) < _MOST_BY_CHANCE:
                landscapes.append(card)
        return tuple(cards), tuple(landscapes)

    def listed(self) -> list[str]:
        drawn = [
            f"{DRAWN[kind]}: {pile}" for kind, pile in ((BANE, self.bane), (FERRIED, self.ferried)) if pile
        ]
        named = map(str, (*self.cards, *self.landscapes))
        return [*named, *drawn, *[COLONY] * self.colonies, *[SHELTERS] * self.shelters]

    def possible(self) -> list[Card]:
        """The piles, Events and Landmarks that it names or may deal."""
        return [*self.cards, *self.landscapes, *filter(None, (self.bane, self.ferried)), *self.pool]

    def beyond_classic(self) -> list[Card]:
        """Those that plain `random` never deals."""
        return [card for card in self.possible() if not card.classic]


def may_be_drawn(pile: Card, kind: str) -> bool:
    return pile.price.only_coins and pile.cost in DRAWN_COSTS[kind]


def kingdom_cards() -> list[Card]:
    """A card for each Kingdom pile."""
    return ordered([card for card in (*CARDS.values(), *MIXED.values()) if card.role == KINGDOM])


def classic_cards() -> list[Card]:
    """Those that `random` deals from when no set is named."""
    return [card for card in kingdom_cards() if card.classic]


def read_kingdoms(path: Path) -> dict[str, Kingdom]:
    with path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return {
        row["slug"]: replace(
            _typed(row["cards"].split("+")), slug=row["slug"], name=row["name"], sets=row["sets"]
        )
        for row in rows
    }


@cache
def recommended() -> dict[str, Kingdom]:
    """The publisher's recommended kingdoms, by slug."""
    return read_kingdoms(Path(__file__).parents[1] / "data" / "kingdoms.csv")


def written(piles: Iterable[object], landscapes: Iterable[Card], bane: object, ferried: object) -> Kingdom:
    """A kingdom as a position has it."""
    drawn = [f"{DRAWN[kind]}: {pile}" for kind, pile in ((BANE, bane), (FERRIED, ferried)) if pile]
    return _typed([*map(pile_named, piles), *landscapes, *drawn])


def _typed(names: Iterable[object]) -> Kingdom:
    request = Request()
    for name in names:
        request.add(name)
    return _granted(request)


def _with_drawn_piles(request: Request) -> tuple[tuple[Card, ...], dict[str, Card]]:
    """The Kingdom piles, and those drawn for one of them. An eleventh that ends a list is the Bane."""
    drawn = dict(request.drawn)
    cards = [card for card in request.cards if card not in drawn.values()]
    wanted = {card.draws for card in (*cards, *drawn.values())}
    if len(cards) == SIZE + 1 and BANE in wanted - drawn.keys() and may_be_drawn(cards[-1], BANE):
        drawn[BANE] = cards.pop()
    for kind, pile in drawn.items():
        if kind not in wanted:
            user = next(card for card in kingdom_cards() if card.draws == kind)
            raise ParlourError(f"The kingdom has a pile for {user}, {pile}, but not {user} itself.")
        if not may_be_drawn(pile, kind):
            least, most = DRAWN_COSTS[kind]
            raise ParlourError(
                f"The {DRAWN[kind]} pile must cost ${least} or ${most}, and {pile} costs {pile.price}."
            )
    if len(set(drawn.values())) < len(drawn):
        raise ParlourError(f"{drawn[BANE]} cannot be both the Bane and the Ferryman's pile.")
    return tuple(cards), drawn


def _granted(request: Request, slug: str = "") -> Kingdom:
    if request.problems:
        raise ParlourError(request.problems[0])
    cards, drawn = _with_drawn_piles(request)
    extras = request.extras
    kingdom = replace(
        Kingdom("", "Your own", cards, extras.get(COLONY, False), extras.get(SHELTERS, False)),
        landscapes=tuple(request.landscapes),
        bane=drawn.get(BANE),
        ferried=drawn.get(FERRIED),
        needs=CATALOGUE.needed_for([*cards, *request.landscapes, *drawn.values()]),
    )
    if not request.chance:
        if len(cards) != SIZE:
            raise ParlourError(f"A kingdom has {SIZE} cards, not {len(cards)}.")
        return kingdom
    if len(cards) > SIZE:
        raise ParlourError(f"A kingdom has {SIZE} cards, but this one requires {len(cards)}.")
    taken = {*cards, *request.landscapes, *drawn.values(), *request.banned}
    unwanted = EVENT * (EVENTS in extras) | LANDMARK * (LANDMARKS in extras)
    pool = tuple(card for card in _of_sets(request.sets) if card not in taken and not card.has(unwanted))
    allowed = len(cards) + sum(card.role == KINGDOM for card in pool)
    if allowed < SIZE:
        raise ParlourError(f"A kingdom has {SIZE} cards, but only {allowed} are allowed.")
    refused = tuple(name for name, wanted in extras.items() if not wanted)
    needs = CATALOGUE.needed_for([*taken, *_of_sets(request.sets)])
    return replace(kingdom, slug=slug, name="Random", pool=pool, refused=refused, needs=needs)


def set_named(item: str) -> tuple[str, int]:
    """The set and the edition in `Seaside`, `Base 2` or `2nd edition`; empty or 0 for what it leaves out."""
    sets = {key(card.expansion): card.expansion for card in (*kingdom_cards(), *LANDSCAPES.values())}
    sets[ALL] = ALL
    found = EDITION.fullmatch(key(item))
    name, edition = (found[1], 1 if found[2] in ("1", "1st", "first") else 2) if found else (key(item), 0)
    name = SET_ALIASES.get(name, name)
    if name and name not in sets:
        raise ParlourError(f"There is no set {quoted(item)}.{suggestion(item, sets.values())}")
    return sets.get(name, ""), edition


def _of_sets(items: list[str]) -> list[Card]:
    """The piles, Events and Landmarks of these sets. An edition alone goes for each set with none.

    `all` means the shipped sets, so that what it deals does not rest on what else is installed.
    """
    named = [set_named(item) for item in items]
    cards = [*kingdom_cards(), *LANDSCAPES.values()] if any(name for name, _ in named) else classic_cards()
    usual = next((edition for name, edition in reversed(named) if not name), 0)
    wanted = [(name, edition or usual) for name, edition in named if name] or [(ALL, usual)]
    return [
        card
        for card in cards
        if any(
            (name == card.expansion or (name == ALL and CATALOGUE.is_shipped(card)))
            and edition in (0, *card.editions)
            for name, edition in wanted
        )
    ]


@cache
def _anything() -> Kingdom:
    return Kingdom(RANDOM, "Random", (), pool=tuple(classic_cards()))


class KingdomSetting(Setting):
    def named(self) -> dict[str, Kingdom]:
        """The kingdoms that can be asked for by their slugs."""
        return recommended()

    def preset(self, text: str) -> Kingdom | None:
        """The named kingdom that a text asks for, or plain chance."""
        named, wanted = self.named(), key(text)
        if text in named:
            return named[text]
        if wanted == RANDOM:
            return _anything()
        spellings = ((slug, (key(slug), key(slug.replace("-and-", "-")))) for slug in named)
        return next((named[slug] for slug, keys in spellings if wanted in keys), None)

    def read(self, value: Any) -> Kingdom:
        if isinstance(value, list | tuple) and len(value) <= LONGEST:
            return _typed(value)
        if not isinstance(value, str) or len(value) > LONGEST:
            raise self.refuse(value, "a kingdom's name, 'random' or ten cards.")
        if needs := _NEEDS.search(value):
            CATALOGUE.require(map(str.strip, needs[1].split(",")))
            value = value[: needs.start()]
        if preset := self.preset(value):
            return preset
        request = read_request(value)
        if not (request.chance or request.cards or find_card(value)):
            if key(value).startswith(RANDOM):
                hint = " Limit chance like this: random from Base 2, Seaside with Witch without Chapel."
            else:
                hint = suggestion(value, [*self.named(), RANDOM]) or " Name ten cards, or say random."
            if len(request.problems) < 2 or key(value).startswith(RANDOM):
                raise ParlourError(f"There is no kingdom {quoted(value)}.{hint}")
        return _granted(request, " ".join(re.sub(r"[\r\n\t]+", ", ", value.strip()).split()))

    def write(self, value: Kingdom) -> str:
        text = value.slug or ", ".join(value.listed())
        return f"{text} (needs {', '.join(value.needs)})" if value.needs else text
