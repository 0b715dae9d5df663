"""Reading a kingdom's text as people type and paste it. It reads on past a mistake, for the picker's sake."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from parlour.authoring import ParlourError, quoted
from parlour.games.dominion.components.catalogue import CARDS, CATALOGUE, MIXED, card_named, find_card, key
from parlour.games.dominion.model.pieces import BANE, FERRIED, KINGDOM, LANDSCAPE, MEMBER, Card

SIZE = 10
RANDOM = "random"
COLONY, SHELTERS = "Colony", "Shelters"
EVENTS, LANDMARKS = "Events", "Landmarks"
DRAWN = {BANE: "Bane", FERRIED: "Ferryman"}
"""How a text labels the piles that are drawn for a card."""

_EXTRAS = dict.fromkeys(("colony", "colonies", "platinum", "platinums"), COLONY)
_EXTRAS |= dict.fromkeys(("shelter", "shelters"), SHELTERS)
_EXTRAS |= dict.fromkeys(("platinumandcolony", "colonyandplatinum"), COLONY)
_KINDS = {"events": EVENTS, "landmarks": LANDMARKS}
_ANSWERS = dict.fromkeys(("yes", "true", "on", "1"), True) | dict.fromkeys(("no", "false", "off", "0"), False)
SET_ALIASES = dict.fromkeys(("cornucopia", "guilds", "cornucopiaandguilds"), "cornucopiaguilds")
SET_ALIASES |= {"promos": "promo"}
_SET_NAMES = {key(card.expansion) for card in CARDS.values()} | {"baseset", "dominion", *SET_ALIASES}
# What a randomiser can add to a kingdom and this game lacks. To drop one in silence would change the game.
_LACKING = {"projects", "ways", "allies", "ally", "traits", "prophecies"}

EDITION = re.compile(r"(.*?)(?:edition)?(1st|2nd|first|second|1|2)(?:edition|ed|e)?")
_ADDRESS = re.compile(r"[?&#]((?:[^\s&#]*&)*supply=[^\s#]*)", re.IGNORECASE)
_NAME = r"[^\W\d][\w'’ /]{0,40}"
_LABELLED = re.compile(
    rf"\b(bane\b|ferryman(?:['’]s pile)?(?= ?[:=]))(?: card| pile)? ?[:=]? ?({_NAME}?)"
    r"(?= (?:with|without|from|no|and)\b| ?[^\w'’ /]| ?$)",
    re.IGNORECASE,
)
_MARKED = re.compile(rf"({_NAME})\((bane|ferryman)\)", re.IGNORECASE)
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_BREAKS = re.compile(r"[,;\t|•·]|\b\d+[.)]|\.(?!\w)")
_JOINS = re.compile(r"[/&+]|\s[-–—]\s|\b(?:and|or|nor)\b", re.IGNORECASE)
_TURNS = re.compile(r"\b(without|with|no)\b", re.IGNORECASE)
_CLAUSES = re.compile(r"\b(from|without|with|no)\b", re.IGNORECASE)
_EXTRA = r"\b(?:colony|colonies|platinums?|shelters?)\b"
_JOINED = rf"{_EXTRA}(?: ?(?:[/&+]|and) ?{_EXTRA}){{0,2}}"
# Other ways to ask for Colony and Shelters or to refuse them, each with its plain wording.
_REWORDINGS = {
    rf"({_JOINED})[-–—=:?(\[ \t]+(no|off|false|none|not used|0)[)\] ]*(?=[,;.\r\n]|$)": r"; without \1",
    rf"({_JOINED})[-–—=:?(\[ \t]+(yes|on|true|used|1)[)\] ]*(?=[,;.\r\n]|$)": r"; with \1",
    rf"\b(?:w/o|not|neither) (?={_EXTRA})": "without ",
    rf"\bw/ ?(?={_EXTRA})": "with ",
    r"\bbut (?=no\b|with)": "",
    rf"\b(without {_JOINED}), ?({_JOINED})(?:, ?({_JOINED}))?": r"\1/\2/\3",
}


@dataclass
class Request:
    """What a text asks for, and all that is wrong with it."""

    cards: list[Card] = field(default_factory=list)
    extras: dict[str, bool] = field(default_factory=dict)
    """Whether Colony and Shelters are wanted, where the text says."""
    chance: bool = False
    sets: list[str] = field(default_factory=list)
    banned: list[Card] = field(default_factory=list)
    landscapes: list[Card] = field(default_factory=list)
    drawn: dict[str, Card] = field(default_factory=dict)
    """The Bane and the Ferryman's pile, where the text names them."""
    problems: list[str] = field(default_factory=list)

    def draw(self, label: str, name: str) -> bool:
        """Take a pile that is labelled as the Bane or as the Ferryman's, unless the name is a set's."""
        if _is_set(name):
            return False
        try:
            kind, pile = BANE if key(label) == BANE else FERRIED, pile_named(name)
            if self.drawn.setdefault(kind, pile) is not pile:
                raise ParlourError(f"The kingdom names two {DRAWN[kind]} piles.")
        except ParlourError as error:
            self.problems.append(str(error))
        return True

    def add(self, name: object, wanted: bool = True) -> None:
        if (labelled := _LABELLED.fullmatch(str(name).strip())) and self.draw(labelled[1], labelled[2]):
            return
        try:
            if extra := _EXTRAS.get(_letters(name)) or (not wanted and _KINDS.get(_letters(name))):
                if self.extras.setdefault(extra, wanted) != wanted:
                    raise ParlourError(f"The kingdom both requires and bans {extra}.")
                return
            card = find_card(_letters(name)) or card_named(name)
            card = card if card.role == LANDSCAPE else pile_named(card)
            chosen = self.landscapes if card.role == LANDSCAPE else self.cards
            same, opposite = (chosen, self.banned) if wanted else (self.banned, chosen)
            if card in same:
                raise ParlourError(f"The kingdom names {card} twice.")
            if card in opposite:
                raise ParlourError(f"The kingdom both requires and bans {card}.")
            same.append(card)
        except ParlourError as error:
            self.problems.append(str(error))


def pile_named(name: object) -> Card:
    card = card_named(name)
    if card.role != KINGDOM:
        pile = next((pile for pile in MIXED.values() if card.role == MEMBER and card in pile.kin), None)
        if pile is not None and pile.split:
            return pile
        hint = f" It is in the pile {pile}." if pile else ""
        raise ParlourError(f"{card} is not a Kingdom card.{hint}")
    return card


def read_request(text: str) -> Request:
    """A randomiser's address, `random` with its clauses, or a list."""
    if address := _ADDRESS.search(text):
        return _from_address(address[1])
    labelled = Request()
    text = _MARKED.sub(lambda found: _marked(labelled, found), text)
    text = _LABELLED.sub(lambda found: "," if labelled.draw(found[1], found[2]) else found[0], text)
    request = _from_words(text)
    request.drawn |= labelled.drawn
    request.problems += labelled.problems
    return request


def _marked(labelled: Request, found: re.Match[str]) -> str:
    """`Moat (Bane)`, after whichever words of a clause come before it."""
    *before, name = re.split(r"\b(from|without|with|and)\b", found[1], flags=re.IGNORECASE)
    return "".join([*before, " ,"]) if labelled.draw(found[2], name) else found[0]


def _from_words(text: str) -> Request:
    for pattern, plain in _REWORDINGS.items():
        text = re.sub(pattern, plain, text, flags=re.IGNORECASE)
    if key(_CLAUSES.split(text)[0]) == RANDOM:
        return _by_chance(text)
    for title_end in (r"[\r\n]", r"\s[-–—]\s"):
        title, *rest = re.split(title_end, text.strip(), maxsplit=1)
        if rest and not any(map(_is_known, _pieces(title))):
            after = _from_list(rest[0].splitlines())
            if len(after.cards) == SIZE:
                return after
    return _from_list(text.splitlines())


def _letters(name: object) -> str:
    """No card has a digit in its name, so those are costs and numbering."""
    return "".join(filter(str.isalpha, key(name)))


def _is_known(name: str) -> bool:
    return _letters(name) in _EXTRAS or find_card(_letters(name)) is not None


def _is_set(name: str) -> bool:
    edition = EDITION.fullmatch(key(name))
    added = [key(expansion.name) for expansion in CATALOGUE.added]
    return (edition[1] if edition else key(name)) in (*_SET_NAMES, *added, "")


def _from_address(query: str) -> Request:
    request = Request()
    for name, value in parse_qsl(query.rstrip(".,;)>]").casefold()):
        if name in (BANE, "ferryman"):
            request.draw(name, value)
        elif name == "supply" or name in _KINDS:
            for card in filter(key, value.split(",")):
                request.add(card)
        elif name in _EXTRAS and value in _ANSWERS:
            request.add(name, _ANSWERS[value])
        elif name in _EXTRAS or name in _LACKING:
            request.problems.append(
                f"The address has {quoted(f'{name}={value}')}, which cannot be played here. Take it out."
            )
    return request


def _by_chance(text: str) -> Request:
    request, parts = Request(chance=True), _CLAUSES.split(text)[1:]
    for word, clause in zip(map(str.lower, parts[::2]), parts[1::2], strict=True):
        if word == "from":
            names = re.split(r"[,;\r\n\t]|\band\b", clause, flags=re.IGNORECASE)
            bare = (re.sub(r"^\W*\d+[.)]", "", name).strip() for name in names)
            request.sets += filter(key, bare)
        else:
            for piece in (piece for line in clause.splitlines() for piece in _pieces(line)):
                _add_piece(request, piece, word == "with")
    return request


def _from_list(lines: list[str]) -> Request:
    request = Request()
    for line in lines:
        for piece in _pieces(_untitled(line)):
            _add_piece(request, piece, True)
    return request


def _untitled(line: str) -> str:
    """A title before a colon may have commas and full stops of its own."""
    title, colon, rest = line.partition(":")
    return rest if colon and not any(map(_is_known, _names(title))) else line


def _pieces(line: str) -> list[str]:
    return [piece.strip() for piece in _BREAKS.split(_BRACKETS.sub(_unbracketed, line)) if _letters(piece)]


def _unbracketed(found: re.Match[str]) -> str:
    """Brackets hold a remark, such as a cost or the sets, unless they name something to play with."""
    inside = found[0][1:-1]
    return f",{inside}," if any(map(_is_known, _names(inside))) else ","


def _names(text: str) -> Iterator[str]:
    for piece in _BREAKS.split(text):
        for part in _TURNS.split(piece):
            yield from _JOINS.split(part)


def _add_piece(request: Request, piece: str, wanted: bool) -> None:
    """What stands between two commas: `Moat and Witch`, `no Colony/Platinum`, `Base: Moat`."""
    label, colon, rest = piece.rpartition(":")
    if colon and not _is_known(piece):
        piece = label if _is_known(label) and _is_set(rest) else rest
    for place, part in enumerate([piece] if _is_known(piece) else _TURNS.split(piece)):
        if place % 2:
            wanted = part.lower() == "with"
            continue
        for name in [part] if _is_known(part) else _JOINS.split(part):
            if _letters(name) and not _is_set(name):
                request.add(name.strip(" -*"), wanted)
