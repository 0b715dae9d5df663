"""What a strategy editor shows beside the text: examples, the rules in plain words, and a kingdom's cards."""

import re

from parlour.authoring import Json, Setup, seeded
from parlour.games.dominion.bots.strategy.loading import shipped
from parlour.games.dominion.study.checking import strategy_in

FIRST_DRAFT = """\
name = "My strategy"

# Never end a game that I would lose.
careful = true

# The best card comes first.
buy = [
    "Province",
    "Duchy if supply(Province) <= 4",
    "Gold",
    "Smithy if owned(Smithy) < 1",
    "Silver",
]
"""
LISTS = {
    "buy": "Buy the first that I can afford",
    "gain": "Gain, when a card lets me choose",
    "play": "Play",
    "trash": "Trash",
    "discard": "Discard",
    "topdeck": "Put on my deck",
    "choose": "Choose",
}
ADDABLE = {
    name: title.split()[0].rstrip(",") for name, title in LISTS.items() if name not in ("topdeck", "choose")
}
"""The lists to which a form can add a rule."""
TERMS = {
    "owned(X)": "my number of X",
    "supply(X)": "the X pile",
    "gains_to_end": "the number of gains that would end the game",
    "money": "the money in my deck",
    "cards": "my number of cards",
    "turn": "the turn",
    "coins": "my money to spend",
    "buys": "my number of Buys left",
    "actions": "my number of Actions left",
    "lead": "my lead",
    "score": "my score",
    "rival_score": "the best rival's score",
    "rivals_own(X)": "my rivals' number of X",
    "rival_cards": "my rival's number of cards",
    "hand(X)": "the number of X in my hand",
    "in_play(X)": "the number of X in play",
    "deck(X)": "the number of X in my draw pile",
    "discard(X)": "the number of X in my discard pile",
    "cost(X)": "the cost of X",
    "hand_size": "the size of my hand",
    "deck_size": "the size of my draw pile",
    "discard_size": "the size of my discard pile",
    "undrawn": "the number of cards left to draw",
    "empty_piles": "the number of empty piles",
    "smallest_pile": "the smallest pile",
    "players": "the number of players",
    "gained(X)": "the number of X gained this turn",
    "gains": "the number of cards gained this turn",
    "bought(X)": "the number of X bought this turn",
    "tavern(X)": "the number of X on my Tavern mat",
    "aside(X)": "the number of X that I have set aside",
    "money_aside": "the money that I have set aside",
    "debt": "my Debt",
    "coffers": "my number of Coffers",
    "potions": "my number of Potions to spend",
    "victory_tokens": "my number of Victory tokens",
    "points_on(X)": "the number of Victory tokens on X",
}
"""Those that are numbers, the most used first. X is a card or a type."""
TRUTHS = {
    "buying": "it is my Buy phase",
    "resolving(X)": "X is asking",
    "inherited(X)": "my Estates play X",
    "journey": "my Journey token is face up",
    "minus_card": "I have my -1 Card token",
    "minus_coin": "I have my -$1 token",
    "card_token(X)": "my +1 Card token is on X",
    "action_token(X)": "my +1 Action token is on X",
    "buy_token(X)": "my +1 Buy token is on X",
    "coin_token(X)": "my +$1 token is on X",
    "cost_token(X)": "my -$2 cost token is on X",
    "trashing_token(X)": "my Trashing token is on X",
}
COMPARISONS = {
    "<": "is less than",
    "<=": "is at most",
    "==": "is",
    "!=": "is not",
    ">=": "is at least",
    ">": "is more than",
}

_WORDS = (
    TERMS
    | TRUTHS
    | COMPARISONS
    | {"=": "is", "not": "it is not true that", "*": "\N{MULTIPLICATION SIGN}", "/": "÷"}
)
_PART = re.compile(
    r"\b(?!(?:and|or|not)\b)([a-z_]+)(?:\s*\(([^()]*)\))?|\bnot\b|[<>=!]=?|[*/]", re.IGNORECASE
)
_IF = re.compile(r"\bif\b", re.IGNORECASE)


def examples() -> dict[str, str]:
    """The text of each shipped strategy that does something, by its title."""
    return {each.name: each.toml() for each in shipped().values() if each.wanted()}


def outline(text: str) -> Json:
    """The `openings` of a sound text, and its `lists`: each a `name`, a `title` and its `rules`."""
    strategy = strategy_in(text)
    lists = [
        {
            "name": name,
            "title": title,
            "rules": [
                {"line": rule.line, "card": rule.group.name, "option": rule.option, "when": _when(rule.text)}
                for rule in strategy.sections[name] or ()
            ],
        }
        for name, title in LISTS.items()
        if strategy.sections.get(name) is not None
    ]
    return {"openings": [each.text() for each in strategy.opening], "lists": lists}


def _when(rule: str) -> str:
    def worded(part: re.Match[str]) -> str:
        name, card = (part[1] or part[0]).casefold(), part[2]
        words = _WORDS.get(name if card is None else f"{name}(X)", part[0])
        return f" {words if card is None else words.replace('X', card.strip())} "

    condition = "".join(_IF.split(rule, maxsplit=1)[1:])
    return " ".join(_PART.sub(worded, condition).split()).replace("( ", "(").replace(" )", ")")


def piles(setup: Setup) -> tuple[list[str], list[str]]:
    """The Kingdom piles by cost with the landscapes, unless they are left to chance; and the other piles."""
    layout = setup.game.setup(setup.players, setup.settings, seeded(0)).layout
    basics = [pile.name for pile in layout.piles if pile.card not in layout.kingdom]
    kingdom = [*sorted(layout.kingdom, key=lambda card: card.cost), *layout.extras.landscapes]
    return [] if setup.settings["kingdom"].pool else [card.name for card in kingdom], basics
