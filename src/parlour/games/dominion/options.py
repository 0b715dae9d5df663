"""Every option that a match of Dominion can offer, for callers that number them."""

from collections.abc import Iterable

from parlour.games.dominion.card import ACTION, ANY_TYPE, CURSE, TREASURE, Card, ordered
from parlour.games.dominion.catalogue import CARDS, MIXED

MOST_CARDS = 700
"""No set-up holds more cards than this, and so no deck does."""

_ALWAYS = ("end actions", "play treasures", "end turn", "done")
_VERBS = {
    # A Curse can be a Treasure.
    "play": ACTION | TREASURE | CURSE,
    **dict.fromkeys(("buy", "gain", "trash", "discard", "topdeck"), ANY_TYPE),
}


def _numbered(verb: str, most: int) -> list[str]:
    return [f"{verb} {number}" for number in range(most + 1)]


# The cards that bring options of their own. One that ends in a space stands for that verb with every card.
_BROUGHT_BY = {
    "Ambassador": ["show ", *_numbered("return", 2)],
    "Bureaucrat": ["show hand"],
    "Catacombs": ["discard all", "take all"],
    "Chancellor": ["discard deck", "keep deck"],
    "Contraband": ["name ", "name nothing"],
    "Count": ["discard 2", "topdeck 1", "take +$3", "trash hand"],
    "Counting House": _numbered("take", 120),
    "Courtier": ["show ", "take +1 Action", "take +1 Buy", "take +$3"],
    "Crystal Ball": ["keep "],
    "Death Cart": ["keep Death Cart"],
    "Embargo": ["embargo ", *(f"embargo {pile}" for pile in MIXED.values())],
    "Explorer": ["show Province"],
    "Graverobber": ["gain from trash", "trash an Action"],
    "Haven": ["keep "],
    "Hunting Grounds": ["gain 3 Estates"],
    "Investment": ["take +$1"],
    "Ironmonger": ["keep "],
    "Island": ["keep "],
    "Library": ["skip ", "take card"],
    "Lurker": ["trash from Supply", "gain from trash"],
    "Masquerade": ["pass "],
    "Mining Village": ["keep Mining Village"],
    "Minion": ["take +$2", "discard hand"],
    "Mint": ["show "],
    "Mystic": ["name ", "name nothing"],
    "Native Village": ["stow card", "take mat"],
    "Navigator": ["discard all", "keep all"],
    "Nobles": ["take +3 Cards", "take +2 Actions"],
    "Pawn": ["take +1 Card", "take +1 Action", "take +1 Buy", "take +$1"],
    "Pearl Diver": ["keep "],
    "Pirate Ship": ["take coins", "attack rivals"],
    "Rats": ["show hand"],
    "Rebuild": ["name ", "name nothing"],
    "Scavenger": ["discard deck", "keep deck"],
    "Secret Passage": ["insert ", *_numbered("insert", MOST_CARDS)],
    "Spy": ["keep "],
    "Squire": ["take +2 Actions", "take +2 Buys"],
    "Steward": ["take +2 Cards", "take +$2", "trash 2"],
    "Survivors": ["discard all", "keep all"],
    "Torturer": ["discard 2"],
    "War Chest": ["name ", "name nothing"],
    "Wishing Well": ["name ", "name nothing"],
}


def every_option(cards: Iterable[Card] | None = None) -> list[str]:
    """The options of a match with these cards, such as `state.layout.cards`; by default, of any match."""
    present = ordered(list(CARDS.values() if cards is None else cards))
    options = [
        *_ALWAYS,
        *(f"{verb} {card}" for verb, types in _VERBS.items() for card in present if card.has(types)),
    ]
    for card in present:
        options += [trigger.option for trigger in card.triggers if trigger.moment and not trigger.plain]
        for option in _BROUGHT_BY.get(card.name, ()):
            options += [f"{option}{each}" for each in present] if option.endswith(" ") else [option]
    return list(dict.fromkeys(options))
