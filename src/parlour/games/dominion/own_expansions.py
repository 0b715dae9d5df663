"""Finding the expansions that are installed or loaded, and checking them."""

import re
from collections.abc import Iterator
from warnings import warn

from parlour.authoring import ParlourError, quoted
from parlour.games.dominion.components.cards import EXPANSIONS
from parlour.games.dominion.components.catalogue import CATALOGUE, key
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.kingdom_text import SET_ALIASES
from parlour.games.dominion.components.kingdoms import ALL
from parlour.games.dominion.model.pieces import ANY_TYPE, EVENT, LANDMARK, Card
from parlour.kernel.plugins import fault_in_words
from parlour.kernel.registry import offered

GROUP = "parlour.dominion.expansions"
_LONGEST_NAME = 30
_NAME = re.compile(r"[^\W\d_]+([ '’-][^\W\d_]+)*")
# A kingdom's text is split at these.
_RESERVED = re.compile(r"\b(and|bane|from|no|nor|or|random|with|without)\b", re.IGNORECASE)


def find_expansions() -> None:
    """Bring the catalogue into line with what is on offer. One with a fault is left out with a warning."""
    found: dict[Expansion, str] = {}
    for name, load in sorted(offered(GROUP, Expansion).items()):
        try:
            expansion = load()
            if not isinstance(expansion, Expansion):
                raise ParlourError(f"it is a {type(expansion).__name__}, and no Expansion")
            found.setdefault(expansion, name)
        except Exception as error:
            _leave_out(name, error)
    for gone in [each for each in CATALOGUE.added if each not in found]:
        CATALOGUE.remove(gone)
    for expansion, name in found.items():
        if expansion not in (*EXPANSIONS, *CATALOGUE.added):
            try:
                if faults := list(faults_of(expansion)):
                    raise ParlourError(" ".join(faults))
                CATALOGUE.add(expansion)
            except Exception as error:
                _leave_out(name, error)


def _leave_out(name: str, error: Exception) -> None:
    warn(f"The expansion {name} does not load: {fault_in_words(error)}.", stacklevel=3)


def faults_of(expansion: Expansion) -> Iterator[str]:
    from parlour.games.dominion.display.pictures import scene_faults

    yield from _name_faults(expansion.name)
    if key(expansion.name) in (ALL, *SET_ALIASES, *(key(each.name) for each in EXPANSIONS)):
        yield f"The name {quoted(expansion.name)} is taken by a set of Parlour's."
    if not expansion.cards:
        yield f"{expansion.name} has no cards."
    for card in expansion.cards:
        yield from _name_faults(card.name)
        yield from _card_faults(card)
    for name, scene in expansion.scenes.items():
        yield from (f"The art of {name}: {fault}" for fault in scene_faults(scene))


def _name_faults(name: str) -> Iterator[str]:
    if len(name) > _LONGEST_NAME or not _NAME.fullmatch(name):
        yield f"The name {quoted(name)} must be words of letters, {_LONGEST_NAME} characters at most."
    elif word := _RESERVED.search(name):
        yield f"The name {quoted(name)} holds {quoted(word[0])}, which has a meaning in a kingdom's text."


def _card_faults(card: Card) -> Iterator[str]:
    if min(card.cost, card.price.potions, card.price.debt, card.cards, card.actions, card.buys) < 0:
        yield f"{card} has a cost or a bonus below 0."
    if not card.has(ANY_TYPE | EVENT | LANDMARK):
        yield f"{card} has no type."
    if not card.text and (card.effect or card.triggers or card.score or card.tally):
        yield f"{card} does more than its bonuses show, so it needs a text."
    if card.alters or card.retypes:
        yield f"{card} alters one of Parlour's cards, which only those may."
