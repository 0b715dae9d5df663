"""Reading the XML of Geronimoo's simulator, by saying each of its rules in our own language."""

import re
from pathlib import Path
from typing import TypeVar

from parlour.games.dominion.bots.heuristic import manner
from parlour.games.dominion.bots.strategy.findings import Finding, Proofreader, at_line, refusal
from parlour.games.dominion.bots.strategy.language import (
    find_group,
    group_named,
    near_names,
    read_choice,
    read_rule,
)
from parlour.games.dominion.bots.strategy.model import MOST_RULES, Strategy
from parlour.games.dominion.bots.strategy.rules import Rule
from parlour.games.dominion.bots.strategy.terms import Group
from parlour.games.dominion.bots.strategy.xml_elements import Element, read_markup
from parlour.games.dominion.components.catalogue import find_card, key
from parlour.games.dominion.components.kingdom_text import pile_named
from parlour.games.dominion.model.pieces import BUY_PHASE_END
from parlour.games.dominion.starting_cards import read_starting_cards
from parlour.kernel.errors import ParlourError, quoted, suggestion

T = TypeVar("T")

_OPERANDS = {
    "constant": "",
    "countCardsInDeck": "owned({})",
    "countCardTypeInDeck": "owned({})",
    "countCardsInOpponentsDecks": "rivals_own({})",
    "countCardsInSupply": "supply({})",
    "countCardsInHand": "hand({})",
    "countCardsInPlay": "in_play({})",
    "countAllCardsInDeck": "cards",
    "countAllCardsInOpponentsDeck": "rival_cards",
    "countCardsLeftInDrawDeck": "undrawn",
    "getTotalMoney": "money",
    "countAvailableMoney": "(coins + coffers)",
    "countBuysLeft": "buys",
    "actionsLeft": "actions",
    "isActionPhase": "(not buying)",
    "countTurns": "turn",
    "countVP": "score",
    "countMAXOpponentVP": "(rival_score * (rival_score > 0))",
    "countEmptyPiles": "empty_piles",
    "countCardsLeftInSmallestPile": "smallest_pile",
    "gainsNeededToEndGame": "gains_to_end",
    "countGainedCards": "gains",
    "countCardsInDeckNoMats": "(owned({0}) - aside({0}))",
    "getTotalMoneyExcludingMats": "(money - money_aside)",
    "countOnTavernMat": "tavern({})",
    "isPlusOneCardTokenSet": "card_token(Action)",
    "isPlusOneActionTokenSet": "action_token(Action)",
    "isPlusOneBuyTokenSet": "buy_token(Action)",
    "isPlusOneCoinTokenSet": "coin_token(Action)",
    "isTrashingTokenPlaced": "trashing_token(Action)",
    "isMinus$2TokenSet": "cost_token({})",
    "isEstateTokenPlaced": "inherited({})",
    "isTravellingFairActive": "(bought(Travelling Fair) > 0)",
    "countVPon": "points_on({})",
    "tokensOnDefiledShrine": "points_on(Defiled Shrine)",
    "tokensOnBaths": "points_on(Baths)",
    "tokensOnTemple": "points_on(Temple)",
    "doesNotSpendCoffers": "0",
}
_OPERATORS = {
    "smallerThan": "<",
    "smallerOrEqualThan": "<=",
    "equalTo": "==",
    "greaterOrEqualThan": ">=",
    "greaterThan": ">",
}
_EXTRAS = {"plus": "+", "minus": "-", "multiplyWith": "*", "divideBy": "/"}
_CLASSES = {"village": "Splitter", "cycler": "Cantrip"}
_STYLES = {
    "standard": "",
    "goodDeckTracker": "",
    "aggressiveTrashing": manner.TRASH_HARD,
    "removeAllCoppers": manner.TRASH_HARD,
    "ambassadorWar": manner.TRASH_HARD,
    "modestTrashing": manner.TRASH_GENTLY,
    "keepPayload": manner.KEEP_MONEY,
    "forEngines": manner.KEEP,
    "trashWhenObsolete": manner.EXPENDABLE,
    "playIfNotBuyingTopCard": manner.ONLY_IF_NEEDED,
    "mineCopperFirst": manner.CHEAPEST_FIRST,
    "bigTurnBridge": manner.BIG_TURN,
    "MarketSquareCombo": manner.BIG_TURN,
}
_PLACED_BY = {"isMinus$2TokenSet": "Ferry", "isEstateTokenPlaced": "Inheritance"}
"""A file that asks whether such a token is on a card means it to go there."""
_MOST_REMARKS = 20
_IMPERFECT_SHUFFLES = ("shuffleoverhand", "riffleshuffle")


def read_xml(text: str, source: str, wanted: str = "") -> Strategy:
    """The file's one player, or the one with the `wanted` name."""
    players = _players(read_markup(text, source))
    names = [player.get("name") for player in players]
    if not players:
        raise ParlourError(f"{source} holds no <player>.")
    if not wanted and len(players) > 1:
        example = quoted(f"{Path(source).name}#{names[0]}")
        raise ParlourError(f"{source} holds {len(players)} strategies. Name one, as in {example}.")
    for spelling in (str, str.casefold, key):
        for player, name in zip(players, names, strict=True):
            if not wanted or spelling(name) == spelling(wanted):
                return _Reader(source).strategy(player)
    raise ParlourError(f"{source} holds no strategy {quoted(wanted)}.{suggestion(wanted, names)}")


def _players(element: Element) -> list[Element]:
    if element.tag == "player":
        return [element]
    return [player for child in element.children for player in _players(child)]


class _Reader:
    """Reads one player. All that Parlour lacks for it is told together."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.lacking: dict[str, int] = {}
        self.hint = ""
        self.remarks: list[Finding] = []
        self.styles: dict[str, str] = {}
        self.choices: dict[str, Rule] = {}
        self.bane = ""

    def strategy(self, player: Element) -> Strategy:
        name, buys = player.get("name") or Path(self.source).stem, player.all("buy")
        with at_line(self.source, player.line):
            if not 0 < len(buys) <= MOST_RULES:
                raise ParlourError(f"A player has 1 to {MOST_RULES} <buy> rules, not {len(buys)}.")
        texts, reader = [], Proofreader(self.source)
        for buy in buys:
            with reader.at(buy.line):
                texts.append(self._rule(buy))
        reader.finish()
        needs = [group for board in player.all("board") for group in self._board(board)]
        start = "".join(map(self._start, player.all("start_state")[:1]))
        labels = {label.get("name").casefold(): label for label in player.all("type")}
        for label in _IMPERFECT_SHUFFLES:
            if label in labels:
                self._remark(labels[label], "Parlour's shuffles are all perfect.")
        self._refuse_what_is_lacking(name)
        rules: list[Rule] = []
        for text, buy in zip(texts, buys, strict=True):
            with reader.at(buy.line):
                rules.append(read_rule(text, buy.line))
        reader.finish()
        return Strategy(
            name,
            {"buy": rules, "play": None, "discard": None}
            | ({"choose": list(self.choices.values())} if self.choices else {}),
            author=player.get("author"),
            description=player.get("description").replace("XXXX", "\n"),
            careful=True,
            penultimate="appliesppr" in labels,
            start=start,
            bane=self.bane,
            needs=tuple(needs),
            styles=tuple((group_named(card), style) for card, style in self.styles.items() if style),
            source=self.source,
            remarks=tuple(self.remarks[:_MOST_REMARKS]),
        )

    def _refuse_what_is_lacking(self, name: str) -> None:
        if self.lacking:
            lacking = sorted(self.lacking, key=self.lacking.__getitem__)
            more = f" and {len(lacking) - 12} more" if len(lacking) > 12 else ""
            listed = f"{', '.join(lacking[:12])}{more}.{self.hint if len(lacking) == 1 else ''}"
            first = Finding(self.lacking[lacking[0]], f"{quoted(name)} needs what Parlour lacks: {listed}")
            others = (Finding(self.lacking[each], f"Parlour lacks {each}.") for each in lacking[1:12])
            raise refusal(self.source, first, *others)

    def _remark(self, element: Element, text: str) -> None:
        self.remarks.append(Finding(element.line, text))

    def _card(self, element: Element, name: str, noun: str = "card") -> str:
        name = name.replace("_", " ").replace("$", "'")
        with at_line(self.source, element.line):
            if not name:
                raise ParlourError(f"This <{element.tag}> names no {noun}.")
        group = find_group(name)
        if group is None and f"the {noun} {quoted(name)}" not in self.lacking:
            self.lacking[f"the {noun} {quoted(name)}"] = element.line
            self.hint = suggestion(name, near_names(name)) if len(self.lacking) == 1 else ""
        return "" if group is None else group.name

    def _board(self, board: Element) -> list[Group]:
        items = re.split(r",| and ", board.get("contents"))
        names = [self._card(board, name) for item in items if (name := item.strip().lstrip("0123456789 "))]
        if board.get("shelters").casefold() == "true":
            names.append("Shelter")
        self._note_bane(board)
        if board.get("mountain_pass_bid").lstrip("0").isdecimal():
            self._choose(board, "Mountain Pass", board.get("mountain_pass_bid").lstrip("0")[:9])
        if board.get("obelisk_choice"):
            self._remark(board, "Obelisk's pile is drawn by chance.")
        return [group_named(name) for name in names if name]

    def _note_bane(self, element: Element) -> None:
        if element.get("bane") and (name := self._card(element, element.get("bane"))):
            with at_line(self.source, element.line):
                self.bane = pile_named(name).name

    def _choose(self, element: Element, card: str, option: str) -> None:
        if option and self._card(element, card):
            self.choices.setdefault(card, read_choice(f"{card}: {option}", element.line))

    def _start(self, start: Element) -> str:
        self._remark_on_strangers(start, ("hand", "drawdeck", "discard"))
        zones = []
        for zone in (*start.all("hand"), *start.all("drawdeck"), *start.all("discard")):
            name = "deck" if zone.get("shuffle").casefold() == "true" else "top"
            zones.append(f"{name if zone.tag == 'drawdeck' else zone.tag}: {zone.get('contents')}")
        with at_line(self.source, start.line):
            return read_starting_cards("; ".join(zones).replace(" and ", ",")).text()

    def _rule(self, buy: Element) -> str:
        card = self._card(buy, buy.get("name"))
        style = _spelled(_STYLES, buy.get("strategy"))
        if style is not None:
            self.styles[card] = style
        elif buy.get("strategy"):
            self._remark(buy, f"The heuristic plays {card}, without the style {quoted(buy.get('strategy'))}.")
        self._remark_on_strangers(buy, ("condition",))
        self._note_bane(buy)
        clauses = [self._condition(condition) for condition in buy.all("condition")]
        lefts = [key(left.get("type")) for each in buy.all("condition") for left in each.all("left")]
        conditions = " and ".join(
            clauses + [f"coins >= cost({card})"] * (key("doesNotSpendCoffers") in lefts)
        )
        return f"{card} if {conditions}" if conditions else card

    def _remark_on_strangers(self, parent: Element, known: tuple[str, ...]) -> None:
        for child in parent.children:
            if child.tag not in known:
                self._remark(
                    child, f"A <{child.tag[:40]}> means nothing in a <{parent.tag}>, and is ignored."
                )

    def _condition(self, condition: Element) -> str:
        self._remark_on_strangers(condition, ("left", "operator", "right", "extra_operation"))
        left, operator, right = (self._one(condition, tag) for tag in ("left", "operator", "right"))
        text = f"{self._operand(left)} {self._sign(operator, _OPERATORS)} {self._operand(right)}"
        if condition.all("extra_operation"):
            extra = self._one(condition, "extra_operation")
            text += f" {self._sign(extra, _EXTRAS)} {self._number(extra)}"
        return text.removesuffix(" + 0")

    def _one(self, condition: Element, tag: str) -> Element:
        found = condition.all(tag)
        with at_line(self.source, condition.line):
            if len(found) != 1:
                raise ParlourError(f"A condition needs one <{tag}>, and this one has {len(found)}.")
        return found[0]

    def _sign(self, element: Element, signs: dict[str, str]) -> str:
        kind = element.get("type")
        sign = _spelled(signs, kind)
        with at_line(self.source, element.line):
            if sign is None:
                raise ParlourError(f"There is no {element.tag} {quoted(kind)}.{suggestion(kind, signs)}")
        return sign

    def _number(self, element: Element) -> str:
        text = element.get("attribute")
        found = re.fullmatch(r"\+?(-?[0-9]{1,15})(?:\.([0-9]*)|,([0-9]{1,2}))?", text)
        with at_line(self.source, element.line):
            if not found:
                raise ParlourError(f"The attribute {quoted(text)} should be a number, such as 4 or 2.5.")
        return f"{found[1]}.{(found[2] or found[3] or '').rstrip('0')}".rstrip(".")

    def _operand(self, element: Element) -> str:
        kind, argument = element.get("type"), element.get("attribute")
        pattern = _spelled(_OPERANDS, kind)
        if pattern is None:
            self.lacking.setdefault(f"the operand {quoted(kind)}", element.line)
            self.hint = suggestion(kind, _OPERANDS) if len(self.lacking) == 1 else ""
            return ""
        if not pattern:
            return self._number(element)
        if key(kind) == key("countCardTypeInDeck"):
            return pattern.format(self._card(element, _CLASSES.get(key(argument), argument), "card type"))
        if placer := _spelled(_PLACED_BY, kind):
            self._choose(element, placer, self._card(element, argument))
        if key(kind) == key("countCardsInSupply"):
            return _supply(self._card(element, argument))
        return pattern.format(self._card(element, argument)) if "{" in pattern else pattern


def _supply(name: str) -> str:
    """In that simulator, a card that turns into another at the end of a Buy phase is trashed. Here it goes
    back to its pile, where the file does not expect to count it."""
    card = find_card(name)
    if card is None or not card.needs or all(each.moment != BUY_PHASE_END for each in card.triggers):
        return f"supply({name})"
    return f"(supply({name}) - owned({card.needs[0]}) - rivals_own({card.needs[0]}))"


def _spelled(table: dict[str, T], name: str) -> T | None:
    return next((value for known, value in table.items() if known.casefold() == name.casefold()), None)
