"""Dominion for the learning environments. Each card has a column of its own, whatever the kingdom."""

from pathlib import Path
from typing import ClassVar

from parlour.authoring import Ask, Encoding, Numbers, Settings
from parlour.games.dominion.components.catalogue import CATALOGUE, card_named
from parlour.games.dominion.further_observer import FurtherObserver
from parlour.games.dominion.model.pieces import ACTION, CURSE, EVENT, LANDSCAPE, PER_GAME, TREASURE, Card
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.observer import Observer


def _lines(name: str) -> list[str]:
    return (Path(__file__).parent / "data" / name).read_text(encoding="utf-8").splitlines()


NAMES = _lines("encoding-1.txt")
"""The cards of version 1 in the order of their columns, and then its mixed piles. New cards never join."""
KINDS = (
    "action buy react choose amount discard embargo gain insert keep name pass play show skip topdeck trash"
)
CARD_VERBS = "buy discard embargo gain insert keep name pass show topdeck trash"
PHRASES = (
    "attack rivals, discard 2, discard all, discard deck, discard hand, done, end actions, end turn, "
    "gain 3 Estates, gain from trash, keep all, keep deck, name nothing, play treasures, show hand, "
    "stow card, take +$1, take +$2, take +$3, take +1 Action, take +1 Buy, take +1 Card, take +2 Actions, "
    "take +2 Buys, take +2 Cards, take +3 Cards, take all, take card, take coins, take mat, topdeck 1, "
    "trash 2, trash an Action, trash from Supply, trash hand"
)
AMOUNTS = {"insert": 40, "take": 40, "return": 2}
"""The last word of each stands for the greatest amount on offer."""


FURTHER_KINDS = "mark purchase return take"
FURTHER_VERBS = "give purchase return take"
FURTHER_PHRASES = (
    "cheaper first, dearer first, discard 2 Curses, discard 6 cards, discard an Attack, discard nothing, "
    "draw 3, draw 3 cards, gain 2 Silvers, gain 4 Silvers, gain a Prize, gain a card, match next gain, "
    "place +$1, place +1 Action, place +1 Buy, place +1 Card, repay debt, spend coffers, stow Copper, "
    "trade up, trash a Castle, trash a card, trash another, trash this, use Mission, use Outpost, "
    "use Possession"
)
COMPOUND_PHRASES = ("take +1 Buy, +$2", "take +2 Cards, +1 Action")
FURTHER_AMOUNTS = {"bid": 40, "overpay": 40, "pour": 16, "repay": 40, "spend": 40, "trash": 2}
TAKE_COINS, MOST_COINS = "take +$", 40
ANY_CARD = "{card}"


class DominionEncoding(Encoding[DominionState]):
    amounts: ClassVar[dict[str, int]] = AMOUNTS

    def __init__(self, players: int, settings: Settings) -> None:
        self.named = self.known_cards(settings)
        self.piles = [card for card in self.named if card.mixed and card.kin]
        self.cards = [card for card in self.named if card not in self.piles and card.role != LANDSCAPE]
        self.make_observers(players)
        super().__init__(players, settings)

    def known_cards(self, settings: Settings) -> list[Card]:
        return [card_named(name) for name in NAMES]

    def make_observers(self, players: int) -> None:
        self.observer = Observer(players, self.cards, self.decision_kinds())

    def lacks(self, state: DominionState | None = None) -> str:
        if state is None:
            unknown = self.settings["kingdom"].beyond_classic()
        else:
            unknown = [
                card for card in (*state.layout.cards, *state.layout.extras.landscapes) if not card.classic
            ]
        return f"the card {unknown[0]}" if unknown else ""

    def decision_kinds(self) -> list[str]:
        return KINDS.split()

    def vocabulary(self) -> list[str]:
        words = PHRASES.split(", ")
        words += [f"{verb} {number}" for verb, most in self.amounts.items() for number in range(most + 1)]
        words += [f"play {card}" for card in self.cards if card.has(ACTION | TREASURE | CURSE)]
        words += [f"skip {card}" for card in self.cards if card.has(ACTION)]
        words += [f"{verb} {card}" for verb in CARD_VERBS.split() for card in self.cards]
        words += [f"embargo {pile}" for pile in self.piles]
        words += sorted({trigger.option for card in self.cards for trigger in card.triggers})
        return list(dict.fromkeys(words))

    def word(self, option: str, seat: int) -> str:
        if option[-1].isdigit():
            verb, _, number = option.partition(" ")
            if verb in self.amounts and number.isdigit():
                return f"{verb} {min(int(number), self.amounts[verb])}"
        return option

    def lengths(self) -> dict[str, int]:
        return self.observer.slices.lengths

    def observe(self, state: DominionState, seat: int, ask: Ask | None, out: Numbers) -> None:
        self.observer.observe(state, seat, ask, out)


class SecondEncoding(DominionEncoding):
    """All shipped cards, piles, Events and Landmarks; then those of any expansion that the kingdom needs."""

    version = 2
    amounts = AMOUNTS | FURTHER_AMOUNTS

    def __init__(self, players: int, settings: Settings) -> None:
        needs = settings["kingdom"].needs
        self.added = [each for name in needs for each in CATALOGUE.added if each.name == name]
        self.own_words = [word for expansion in self.added for word in expansion.words]
        super().__init__(players, settings)

    def known_cards(self, settings: Settings) -> list[Card]:
        shipped = [card_named(name) for name in _lines("encoding-2.txt")]
        return shipped + [card for expansion in self.added for card in expansion.cards]

    def make_observers(self, players: int) -> None:
        self.observer = Observer(players, self.named, self.decision_kinds())
        once_a_game = [card.name for card in self.named if card.once == PER_GAME]
        self.further = FurtherObserver(self.observer, self.named, once_a_game)

    def lacks(self, state: DominionState | None = None) -> str:
        known = {card.number for card in self.named}
        if state is None:
            cards = self.settings["kingdom"].possible()
        else:
            cards = [*state.layout.cards, *state.layout.extras.landscapes]
        return next((f"the card {card}" for card in cards if card.number not in known), "")

    def decision_kinds(self) -> list[str]:
        """A pick is of the kind of its verb."""
        own = [word.removesuffix(f" {ANY_CARD}") for word in self.own_words if word.endswith(f" {ANY_CARD}")]
        return list(dict.fromkeys([*super().decision_kinds(), *FURTHER_KINDS.split(), *own]))

    def vocabulary(self) -> list[str]:
        words = [*super().vocabulary(), *FURTHER_PHRASES.split(", "), *COMPOUND_PHRASES]
        words += [f"{TAKE_COINS}{coins}" for coins in range(MOST_COINS + 1)]
        words += [f"{verb} {card}" for verb in FURTHER_VERBS.split() for card in self.cards]
        words += [f"buy {card}" for card in self.named if card.has(EVENT)]
        # An inherited Estate is an Action.
        words += ["play Estate", "skip Estate"]
        words += [f"mark {card}" for card in (*self.cards, *self.piles)]
        words += sorted({trigger.option for card in self.named for trigger in card.triggers})
        words += [word.replace(ANY_CARD, card.name) for word in self.own_words for card in self.cards]
        return list(dict.fromkeys(words))

    def word(self, option: str, seat: int) -> str:
        coins = option.removeprefix(TAKE_COINS)
        return f"{TAKE_COINS}{min(int(coins), MOST_COINS)}" if coins.isdigit() else super().word(option, seat)

    def observe(self, state: DominionState, seat: int, ask: Ask | None, out: Numbers) -> None:
        super().observe(state, seat, ask, out)
        self.further.observe(state, seat, out)


ENCODING = DominionEncoding
LATER = [SecondEncoding]
